import csv
import io

from playwright.sync_api import expect

from tests.browser.console.pages import Line, confirm, download, entry, go, marked, press, sign_in
from tests.support import has, samurai


def test_the_ledger_is_live_without_asking_and_filters_without_losing_what_is_typed(new_page, service, table):
    page = new_page()
    line = Line(page, service)
    expect(entry(go(sign_in(page, service, table.gm.token), "Ledger"), "is set up")).to_be_visible()
    table.ana.do("points.spend", character="aki", reason=marked("bridge"))
    expect(entry(page, marked("bridge"))).to_contain_text(marked("Ana"))

    search = page.get_by_role("searchbox", name="Search")
    search.fill("BRIDGE")
    expect(page.locator(".entry")).to_have_count(1)
    asked = len(line.sent)
    table.ben.do("points.spend", character="bo", reason="a ford")
    table.ben.do("points.spend", character="bo", reason="another brídge")
    expect(page.locator(".entry")).to_contain_text(["another brídge", marked("bridge")])
    expect(page.locator(".entry")).to_have_count(2)
    expect(search).to_be_focused()
    assert [frame for frame in line.sent[asked:] if '"history"' in frame] == []

    page.get_by_role("combobox", name="Character").select_option(label=marked("Bo"))
    expect(page.locator(".entry")).to_have_count(1)
    page.get_by_role("combobox", name="Show").select_option(label="Settings")
    press(page, "Clear the filters")
    expect(search).to_have_value("")
    expect(entry(page, "a ford")).to_be_visible()

    table.gm.do("session.start")
    page.get_by_role("combobox", name="Session").select_option(label="Session 2")
    expect(page.locator(".entry")).to_have_count(1)
    expect(entry(page, "Session 2 starts")).to_be_visible()


def test_an_older_page_holds_still_while_play_goes_on(console, table):
    for number in range(60):
        table.gm.do("gm.points", character="aki", set=number % 2, reason=f"ruling {number}.")
    page = console(table.gm.token, "Ledger")
    expect(page.locator(".entry")).to_have_count(50)
    press(page, "Older")
    expect(page.locator(".entry").first).to_contain_text("ruling 9.")
    table.ana.do("points.request", character="aki", reason="the newest")
    expect(page.get_by_role("link", name="Play: 1 waiting")).to_be_visible()
    assert page.title().startswith("(1) Your move")
    expect(page.locator(".entry").first).to_contain_text("ruling 9.")
    press(page, "Newer")
    expect(page.locator(".entry").first).to_contain_text("the newest")


def test_undo_is_offered_while_it_can_work_and_strikes_rows_out_for_everyone(console, table):
    table.ana.do("points.spend", character="aki", reason=marked("misclick"))
    table.ben.do("points.spend", character="bo")
    page, ana = console(table.gm.token, "Ledger"), console(table.ana.token, "Ledger")
    expect(entry(ana, marked("misclick"))).to_be_visible()
    expect(ana.locator(".entry").get_by_role("button")).to_have_count(0)

    entry(page, marked("misclick")).get_by_role("button", name="Undo").click()
    page.get_by_role("dialog").get_by_role("textbox").fill(marked("slip"))
    confirm(page, "Undo")
    for each in (page, ana):
        expect(each.locator(".entry del")).to_contain_text([marked("misclick")])
    expect(entry(page, marked("slip"))).to_be_visible()
    expect(entry(page, "Undone").get_by_role("button")).to_have_count(0)
    assert table.gm.ledger("aki")[-1]["balance"] == 2
    assert table.gm.ledger("bo")[-1]["balance"] == 1

    roll = table.ana.do("check.roll", character="aki", ring="air", tn=1, seize=True, faces=[1, 1, 1])["roll"]
    table.ana.do("check.keep", roll=roll, dice=[0])
    page.get_by_role("button", name="Undo roll").click()
    confirm(page, "Undo")
    expect(page.locator(".entry del")).to_have_count(3)
    assert table.gm.ledger("aki")[-1]["balance"] == 2

    table.invite("cy")
    expect(entry(page, "Cy gets access")).to_be_visible()
    expect(page.locator(".entry").first.get_by_role("button")).to_have_count(0)
    table.gm.do("session.start")
    expect(entry(page, "Session 2 starts")).to_be_visible()
    expect(page.locator(".entry").get_by_role("button")).to_have_count(0)


def test_the_csv_holds_the_whole_ledger_and_keeps_formulas_as_text(console, table):
    formulas = ["=SUM(A1)", "+1", "-2+3", "@here"]
    prose = ['she said "no", twice\nand left', "虚空 é", marked("why")]
    table.put("cell", samurai(), name="=1+1")
    for number, reason in enumerate([*formulas, *prose, *["filler"] * 500]):
        table.gm.do("gm.points", character="cell", set=number % 2, reason=reason)
    page = console(table.gm.token, "Ledger")

    name, data = download(page, "Save as CSV")
    assert name.endswith("-ledger.csv")
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    assert len(rows) == sum(len(action["events"]) for action in table.gm.history())
    rulings = [row for row in rows if row["Cause"] == "override"]
    assert [row["Reason"] for row in rulings[:7]] == [*(f"'{text}" for text in formulas), *prose]
    has(rulings[0], Character="'=1+1", Change="-2", Balance="0", Session="1")
    assert rulings[0]["What happened"].startswith("'=1+1 loses")

    page.get_by_role("searchbox", name="Search").fill("虚空")
    assert download(page, "Save these as CSV")[1].count(b"\r\n") == 2


def test_a_recap_charts_each_session_and_saves_as_markdown_until_it_is_trimmed(console, table):
    table.ana.do("points.spend", character="aki", amount=2, reason=marked("a | b\n# leap"))
    offer = table.ana.do("points.request", character="aki", reason="a vow kept")["offer"]
    page = console(table.gm.token, "Recap")
    expect(page.get_by_role("img", name=f"The balance of {marked('Aki')}")).to_be_visible()
    expect(page.get_by_text(f"No change in points for {marked('Bo')}")).to_be_visible()
    table.gm.do("gm.answer", offer=offer, grant=True)
    expect(page.get_by_role("img", name="2, 0, 1")).to_be_visible()
    expect(page.get_by_role("article").filter(has_text="a vow kept")).to_contain_text(marked("a | b # leap"))

    start = table.gm.do("session.start")["seq"]
    go(page, "Ledger")
    go(page, "Recap")
    expect(page.get_by_text("No story to tell yet")).to_be_visible()
    page.get_by_role("combobox", name="Session").select_option(label="Session 1")
    expect(page.get_by_text("a vow kept")).to_be_visible()
    name, data = download(page, "Save as Markdown")
    assert name.endswith("-session-1.md")
    text = data.decode()
    assert r"\<b\>a \| b \# leap\</b\>" in text
    assert "<" not in text.replace(r"\<", "")
    totals = next(line for line in text.splitlines() if line.startswith(r"| \<b\>Aki"))
    assert totals.split(" | ")[1:6] == ["2", "1", "2", "0", "1"]

    table.gm.do("history.trim", before=start)
    expect(page.get_by_text("history was trimmed")).to_be_visible()
    expect(page.get_by_role("button", name="Save as Markdown")).to_have_count(0)


def test_namesakes_and_an_ids_earlier_holder_are_told_apart_everywhere(console, table):
    table.put("entry", samurai(), name="Old")
    table.gm.do("check.roll", character="entry", ring="air", faces=[2, 2])
    removal = table.gm.do("character.remove", character="entry")["seq"]
    for character in ("entry", "twin"):
        table.put(character, samurai(), name="Guard")
        table.gm.do("points.spend", character=character)
    page = console(table.gm.token, "Ledger")
    rows = list(csv.DictReader(io.StringIO(download(page, "Save as CSV")[1].decode("utf-8-sig"), newline="")))
    named = {(row["Character"], row["Character id"]) for row in rows if row["Character id"] not in ("", "aki", "bo")}
    assert named == {("Old", f"removed.{removal}"), ("Guard", "entry"), ("Guard", "twin")}

    page.get_by_role("combobox", name="Character").select_option(label="Old (no longer at the table)")
    expect(entry(page, "Guard")).to_have_count(0)
    expect(entry(page, "Old rolls Air")).to_be_visible()
    titles = go(page, "Recap").get_by_role("article").get_by_role("heading")
    expect(titles).to_have_text(["Old (no longer at the table)", "Guard (1)", "Guard (2)"])
