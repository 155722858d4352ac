"""The pages in headless Chromium, at the width of a phone."""

from tests.cli.classroom import edit, results, run, write
from tests.web.serving import HOMEWORK, SPREAD, eventually, serving

INVERSES = """\
We have (A B)(B^-1 A^-1) = A (B B^-1) A^-1 = A A^-1 = I.
Also (B^-1 A^-1)(A B) = B^-1 (A^-1 A) B = B^-1 B = I.
"""


def test_a_tied_problem_is_solved_by_keyboard_and_survives_a_reload(site, tab, expect):
    tab.goto(f"{site.base_url}practice/pca/second-under-a-tie?seed=0")
    first, second = (tab.get_by_role("region", name=name) for name in ("first", "second"))
    first.get_by_role("textbox", name="Your answer for first").focus()
    tab.keyboard.type("(1, 1, 2)/*")
    expect(first.locator(".read")).to_contain_text("at character 11")
    expect(first.locator(".mirror mark")).to_have_text("*")
    tab.keyboard.press("Backspace")
    tab.keyboard.type("sqrt(6)\n")
    expect(first.locator(".read msqrt")).to_have_text("6")
    expect(first.locator(".feedback")).to_contain_text("Correct")

    for key in ["Tab", "Tab", "Enter", "Tab", "Enter"]:  # past Check, to the hint and the solution
        tab.keyboard.press(key)
    expect(first.get_by_text("One eigenvalue is repeated")).to_be_visible()
    expect(first.get_by_text("A right answer")).to_be_visible()
    second.get_by_role("textbox").focus()
    tab.keyboard.type("(1, -1, 0)\n")
    expect(second.locator(".mistake")).to_have_attribute("title", "not-unit")
    tab.keyboard.type("/√2")
    expect(second.locator(".feedback")).to_be_empty()

    tab.reload()
    expect(second.get_by_role("textbox")).to_have_value("(1, -1, 0)/√2")
    second.get_by_role("button", name="Check second").click()
    expect(second.locator(".feedback")).to_contain_text("Correct")
    tab.get_by_role("link", name="Try other numbers").click()
    expect(second.get_by_role("textbox")).to_have_value("")


def test_a_mark_that_follows_through_follows_an_edit_in_any_tab(site, tab, expect):
    other = tab.context.new_page()
    for each in (other, tab):
        each.goto(f"{site.base_url}practice/lesson/insurer")
    for box, text in zip(tab.get_by_role("textbox").all(), ["(1, 0)", "(0, 1)", "2"], strict=True):
        box.fill(text)
    tab.keyboard.press("Enter")
    expect(tab.locator(".feedback").last).to_contain_text("✓ Correct")
    other.get_by_role("textbox").first.fill("(0.6, 0.8)")
    expect(tab.get_by_role("textbox").first).to_have_value("(0.6, 0.8)")
    expect(tab.locator(".feedback").last).to_contain_text("Incorrect")


def test_a_browser_that_keeps_nothing_is_said_to(site, tab, expect):
    tab.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    tab.goto(f"{site.base_url}practice/lesson/insurer")
    expect(tab.get_by_role("alert")).to_have_count(0)
    tab.get_by_role("textbox").first.fill("1")
    expect(tab.get_by_role("alert")).to_contain_text("not keeping what you type")


def test_a_page_whose_numbers_were_edited_is_neither_marked_nor_saved(tab, expect, tmp_path):
    write(tmp_path / "own.yaml", SPREAD.replace("0, 1]", "0, 2]"))
    write(tmp_path / "spread.yaml", SPREAD)
    write(tmp_path / "week3.yaml", HOMEWORK)
    pages = {"own": ("practice", "Check total"), "spread": ("homework", "Save the answer sheet")}
    with serving(tmp_path, "own.yaml", "week3.yaml") as server:
        for name, (section, button) in pages.items():
            url = server.page("/").select_one(f"a[href^='/{section}']")["href"]
            url += "?seed=1&student=ann"
            tab.goto(str(server.base_url.join(url)))
            tab.get_by_role("textbox").nth(1).fill("42")
            edit(tmp_path / f"{name}.yaml", "0; 0,", "0; 0, 7770 +")
            eventually(lambda url=url: "777" in server.page(url).select("mn")[3].text)
            tab.get_by_role("button", name=button).click()
            expect(tab.locator(":is(.feedback, #saved) .complaint")).to_contain_text("have changed")
            expect(tab.get_by_role("textbox").nth(1)).to_have_value("42")


def test_a_proof_is_repaired(site, tab, expect):
    tab.goto(f"{site.base_url}practice/proofs/inverse-of-a-product")
    box, lines = tab.get_by_role("textbox"), tab.locator(".mirror > div")
    box.fill(f"{INVERSES}So (A B)^-1 = A^-1 B^-1.")
    expect(tab.get_by_role("status")).to_have_text("Line 3: False.")
    expect(lines).to_have_class(["step-proved", "step-proved", "step-refuted"])
    expect(tab.locator(".step-refuted .counterexample")).to_contain_text("Left side")

    box.fill(proof := f"{INVERSES}So A B is invertible and (A B)^-1 = B^-1 A^-1.")
    tab.get_by_text("Sentences that are understood").click()
    tab.get_by_role("button", name="QED.").click()
    expect(box).to_have_value(f"{proof}\nQED.")
    expect(tab.get_by_role("status")).to_have_text("Every step holds so far.")
    tab.keyboard.press("Control+Enter")
    expect(tab.locator(".feedback")).to_contain_text("Correct")


def test_typed_markup_stays_text(site, tab, expect):
    for problem in ("lesson/insurer", "proofs/inverse-of-a-product"):
        tab.goto(f"{site.base_url}practice/{problem}")
        tab.get_by_role("textbox").first.fill("<img src=x onerror=alert(1)> </textarea><i>so</i>")
        tab.reload()
        tab.get_by_role("button", name="Check").first.click()
        expect(tab.locator(".feedback .mark")).to_be_visible()
        expect(tab.locator(".read").first).to_contain_text("<i>so</i>")
        expect(tab.locator("img, i")).to_have_count(0)


def test_homework_is_typed_saved_and_graded(site, tab, expect, tmp_path):
    tab.goto(str(site.base_url))
    tab.get_by_role("link", name="Week 3").click()
    tab.get_by_label("Student id").fill("Ann")
    tab.keyboard.press("Enter")
    total = str(int(tab.locator(".wording mn").first.text_content()) + 1)
    proof = "Define c = 1.\nspread.total: 5\nSo c = 2."
    tab.get_by_label("Your answer for spread.total").fill(total)
    tab.get_by_label("Your answer for cauchy").fill(proof)
    expect(tab.locator(".mirror > .step-assumed")).to_have_count(2)
    tab.reload()
    with tab.expect_download() as saved:
        tab.get_by_role("button", name="Save the answer sheet").click()
    expect(tab.locator("#saved")).to_contain_text("2 of 3")
    saved.value.save_as(sheet := tmp_path / saved.value.suggested_filename)

    run("grade", site.folder / "set/week3.yaml", sheet, "--out", tmp_path / "marked")
    parts = results(tmp_path / "marked")["ann"]["parts"]
    assert parts["spread.total"]["verdict"] == "correct"
    assert parts["cauchy-schwarz.proof"]["answer"] == proof

    tab.once("dialog", lambda dialog: dialog.accept())
    tab.get_by_role("button", name="Erase my answers").click()
    tab.reload()
    expect(tab.get_by_label("Your answer for cauchy")).to_have_value("")


def test_an_author_edits_a_problem_file(tab, expect, tmp_path):
    write(file := tmp_path / "mine/spread.yaml", SPREAD)
    with serving(tmp_path, "--author", "mine") as server:
        tab.goto(str(server.base_url))
        tab.get_by_role("link", name="Spread").click()
        expect(tab.locator("#findings")).to_contain_text("0 faults")
        tab.get_by_label("Your answer for total").fill("42")

        edit(file, "trace(S)", "trase(S)")
        expect(tab.locator("#findings")).to_contain_text("spread.yaml:8: unknown function ‘trase’")
        expect(tab.locator("#findings mark")).to_contain_text("answer: trase(S)")

        edit(file, "trase(S)", "6 * 7")
        expect(tab.locator(".final").last).to_have_text("A right answer: 42")
        expect(tab.get_by_label("Your answer for total")).to_have_value("42")
