from playwright.sync_api import expect

from tests.browser.play.person import press


def test_the_dialog_lists_by_roll_all_that_goes_and_follows_play(l5r, sit):
    gain = l5r.gm.do("gm.points", character="aki", add=1)["seq"]
    l5r.ana.do("points.spend", character="aki", amount=2)
    roll = l5r.ana.do("check.roll", character="aki", ring="air", seize=True, tn=2, faces=[5, 5, 1])["roll"]
    gm = sit(l5r.gm)
    gm.get_by_role("button", name="Undo: Aki gains 1 Void point").click()
    dialog = gm.get_by_role("dialog")
    expect(dialog.get_by_role("listitem")).to_have_count(1)

    l5r.ana.do("check.modify", roll=roll, reason="School", extra_keep=1)
    l5r.ana.do("check.keep", roll=roll, dice=[0, 1])
    steps = dialog.get_by_role("listitem").filter(has_text="Aki rolls").get_by_role("listitem")
    expect(steps).to_have_count(2)
    press(dialog, "Undo all of these")
    expect(dialog).to_have_count(0)
    assert [row["seq"] - gain for row in l5r.gm.history() if row.get("undone")] == [0, 2, 3, 4]
