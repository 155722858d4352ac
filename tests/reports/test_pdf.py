from io import BytesIO
from unicodedata import normalize

import pytest

from grader.reports.papers import Paper
from tests.helpers import problem, problem_from_text

as_pdf = pytest.importorskip("grader.reports.pdf", reason="needs the extra ‘pdf’").as_pdf
pypdf = pytest.importorskip("pypdf", reason="needs the extra ‘dev’")


def pages(page):
    reader = pypdf.PdfReader(BytesIO(as_pdf(page)))
    return [normalize("NFKC", each.extract_text()) for each in reader.pages]


def printed(wording):
    [text] = pages(Paper("Title", [problem({}, a={"ask": wording, "answer": "1"})]).questions())
    return "".join(text.split())


@pytest.mark.parametrize(
    "text", ['#panic("x")', "][@a<b>//c/*", '#import"@preview/a:1.0.0"', "=a", "<script>x</script>"]
)
def test_an_authors_text_stays_text(text):
    for wording in (text, f"`{text}`", rf"$\text{{{text}}}$"):
        assert text in printed(wording)


@pytest.mark.parametrize(
    "latex",
    [
        r"\left( x", r"\frac{1}", r"\sqrt{}", r"\hat{}", r"\foo{x}", r"\begin{matrix}\end{matrix}",
        r"\hspace{9999em}", r"\begin{array}{c|c|c}1\end{array}", r"\sqrt{1+" * 50 + "x" + "}" * 50,
    ],
)  # fmt: skip
def test_faulty_latex_costs_only_itself(latex):
    text = printed(f"Before ${latex}$ after.")
    assert "Before" in text and "after." in text


def test_markdown_keeps_its_structure():
    text = printed("3. one\n4. two\n\n| a | b |\n|---|---|\n| 5 | 6 |\n\n[see](there.html)")
    assert "3.one4.twoab56see(there.html)" in text


def test_every_page_is_numbered_and_no_heading_is_parted_from_its_first_question():
    source = "title: Heading\ntext: Wording\nparts:\n  a: {ask: First, answer: 1}\n  b: {answer: 2}"
    texts = pages(Paper("Title", [problem_from_text(source)] * 7, "s1").questions())
    assert len(texts) > 2
    for number, text in enumerate(texts, 1):
        assert f"Title: s1 {number} / {len(texts)}" in text
        assert text.count("Heading") == text.count("First")
