"""The routes for practice, and what holds for all routes."""

import socket

import pytest

import grader
from grader.reports.prose import prose
from grader.web.app import MAX_BODY_BYTES
from tests.cli.classroom import run, write
from tests.web.serving import SPREAD, eventually, serving

INSURER = "/practice/lesson/insurer"


def checked(site, part, **answers):
    return site.post(f"{INSURER}/check", params={"part": part}, data=answers)


def test_a_topic_leads_to_another_problem_in_a_variant_that_can_be_shared(site):
    after = "/practice/pca/spot-the-tie"
    url = site.get("/another", params={"topic": "ties", "after": after}).url
    problem = grader.load_problem(f"bank:{url.path.removeprefix('/practice/')}")
    assert "ties" in problem.tags and url.path != after
    assert site.get("/another?topic=cookery").status_code == 404

    fresh = site.get(after)
    drawn = grader.load_problem("bank:pca/spot-the-tie").variant(fresh.url.params["seed"])
    assert prose(drawn.text) in fresh.text and site.get(fresh.url).text == fresh.text


def test_a_check_names_the_mistake_and_draws_it_without_giving_the_key_away(site):
    wrong = checked(site, "first", first="(1, 0)").text
    assert "A coordinate axis" in wrong and "<svg" in wrong
    assert "<ellipse" not in wrong and "Solution" not in wrong
    assert "<ellipse" in checked(site, "first", first="(1, 1)/√2", second="(1, -1)/√2").text


def test_a_check_follows_through_from_the_other_answers(site):
    reply = checked(site, "first\ncov", first="(1, 0)", second="(0, 1)", cov="2").text
    assert '<div class="incorrect" data-part="first">' in reply
    assert '<div class="correct" data-part="cov">' in reply
    assert checked(site, "third").status_code == 404


def test_nobody_is_promised_a_person_in_practice(site):
    reply = checked(site, "first", first="(1,,").text
    assert "Not understood" in reply and "person" not in reply


def test_markup_in_a_file_or_an_address_stays_text(site):
    for url in ("/", "/practice/own/marked up", "/homework/week3?student=<i>x</i>"):
        assert not (page := site.page(url)).find("i") and "<i>" in page.text
    drawn = site.page("/practice/pca/spot-the-tie", seed='"><i>x</i>', topic="<i>")
    assert not drawn.find("i") and 'Variant "><i>x</i>' in drawn.text
    assert "default-src 'none'" in site.get("/nothing").headers["content-security-policy"]


@pytest.mark.parametrize(
    "url",
    [
        "/practice/%2e%2e/outside",
        "/practice/own/..%2foutside",
        "/practice/own/%2e%2e/outside.yaml",
        "/practice/own/broken.yaml",
        "/practice/own/%00",
        "/homework/..%2foutside",
        "/static/..%2freport.html",
        "/static/base.html",
        f"{INSURER}/data?file=insurer.yaml",
        "/homework/quiz/data?problem=penguins&file=penguins.yaml",
        "/homework/quiz/data?problem=penguins&file=../../README.md",
        f"{INSURER}/findings",
        "/edition",
    ],
)
def test_only_what_is_served_can_be_reached(site, url):
    assert site.get(url).status_code == 404


def test_an_oversized_request_is_refused(site):
    url, chunk = f"{INSURER}/read?part=first", b"first=" + b"1" * (MAX_BODY_BYTES // 2)
    assert site.post(url, content=chunk * 2).status_code == 413
    assert site.post(url, content=iter([chunk] * 2)).status_code == 413
    assert site.post(url, content="a=1&" * 2000).status_code == 413
    assert site.get(INSURER, params={"seed": "1" * 3000}).status_code == 414
    assert "50,000" in site.post(url, content=chunk).text
    with socket.create_connection((site.base_url.host, site.base_url.port), 60) as endless:
        endless.sendall(b"GET / HTTP/1.1\r\nCookie: " + b"x" * 70_000)
        assert endless.recv(12) == b"HTTP/1.1 400"


def test_a_broken_file_is_told_to_the_instructor_and_not_to_students(site):
    assert "broken.yaml:2: not valid YAML" in site.printed
    assert "broken" not in site.get("/").text
    for name in ("broken", "no-key"):
        reply = site.get(f"/practice/own/{name}")
        assert reply.status_code == 500
        assert "has a fault" in reply.text and ".yaml" not in reply.text
    assert "no-key.yaml:2:" in site.printed


def test_a_problem_leaves_practice_once_an_assignment_is_saved_with_it(tmp_path):
    write(tmp_path / "c/spread.yaml", SPREAD)
    with serving(tmp_path, "c") as server:
        assert server.get("/practice/c/spread/solution?part=total").status_code == 200
        write(tmp_path / "c/later/exam.yaml", "problems: [../spread.yaml]\n")
        eventually(lambda: server.get("/practice/c/spread/solution?part=total").status_code == 404)
        assert server.get("/homework/exam").status_code == 404


def test_an_authors_server_answers_only_to_this_machines_names(tmp_path):
    write(tmp_path / "spread.yaml", SPREAD)
    with serving(tmp_path, "--author", "spread.yaml") as server:
        for host, status in {"localhost:1": 200, "rebound.example": 400}.items():
            assert server.get("/", headers={"host": host}).status_code == status


def test_a_wrong_call_says_why(tmp_path):
    assert "only for this machine" in run("serve", "--author", "--host", "0.0.0.0", status=2)
    assert "Did you mean ‘bank:lesson/insurer’" in run("serve", "bank:lesson/insure", status=2)
    assert "nothing to serve" in run("serve", tmp_path, "--port", 0, status=2)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in run("serve", "--port", taken.getsockname()[1], status=2)
