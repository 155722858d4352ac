import pytest

from grader.course.intake.markup import typed_text
from tests.course.intake.saving import canvas_page


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("<p>a: 1</p>\n<p>b:&nbsp;2 &lt; 3</p>", "a: 1\nb: 2 < 3"),
        ("<p><b>a</b>: 1<br />\n&nbsp; 2 <i>3</i></p><p>&nbsp;</p><div>b</div>", "a: 1\n  2 3\n\nb"),
        ("<p>a: 1\n   2</p>", "a: 1 2"),
        ("<p>a: 1 & 2</p><p>b<!-- c</p>", "a: 1 & 2\nb<!-- c</p> </div> </body> </html>"),
        ("a: 1\nb: 2", "a: 1\nb: 2"),
        ("<pre>a:\n  1  2\n  3  4</pre>", "a:\n  1  2\n  3  4"),
        ("<p>2<sup>10</sup> x<sub>1</sub> A<sup>-1</sup></p>", "2^10 x_1 A^(-1)"),
        ("<p>A<sup>T</sup>A</p>", "A^T A"),
        ("<table><tr><td><p>1</p></td>\n<td>2</td></tr><tr><td>3</td><td>4</td></tr></table>", "1  2\n3  4"),
        (r'<p>a: <img class="equation_image" data-equation-content="\frac12"><span class="hidden-readable"><math><mn>1</mn></math></span></p>', r"a: \frac12"),
        ("<h1>a: 1</h1><![if x]><script>b: 2</script><!-- c: 3 -->", "a: 1"),
    ],
)  # fmt: skip
def test_a_text_entry_reads_as_it_was_typed(body, text):
    assert typed_text(canvas_page(body), under_a_title=True) == text


@pytest.mark.parametrize(
    "unseen", ['<img src="photo.png">', "<s>1</s>2", "<math><mn>1</mn></math>"]
)
def test_what_is_no_text_goes_to_a_person(read, unseen):
    [got] = read("s1.html", f"<p>first: {unseen}</p><p>second: 1</p><p>cov: 1</p>")
    assert list(got.withheld) == ["insurer.first"]
