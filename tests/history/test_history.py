import json
from typing import get_args

import pytest

import croupier.games.catalog  # noqa: F401 (it adds the games' text to the catalogue)
from croupier.engine.rules.events import message_of
from croupier.text.message import Language
from tests.support import Seat, has, samurai
from tests.support.exports import exported


def seqs(page):
    return [action["seq"] for action in page["actions"]]


def test_history_pages_both_ways_and_gives_the_latest_by_default(border):
    made = [border.gm.do("gm.points", character="aya", add=1)["seq"] for _ in range(7)]
    latest = border.ana.ask("history", limit=3)
    assert (seqs(latest), latest["more"]) == (made[-3:], True)
    assert seqs(border.ana.ask("history", before=made[-3], limit=2)) == made[2:4]
    onward = border.ana.ask("history", after=made[3], limit=3)
    assert (seqs(onward), onward["more"]) == (made[-3:], False)


def test_a_long_run_of_hidden_actions_does_not_give_an_empty_page(border):
    border.put("spy", {}, kind="npc", hidden=True)
    first = border.ana.do("points.spend", character="aya")["seq"]
    for sent in [border.gm.send("gm.points", {"character": "spy", "add": 1}) for _ in range(150)]:
        assert border.gm.result(sent)["ok"]
    last = border.ana.do("points.spend", character="aya")["seq"]
    assert seqs(border.ana.ask("history", after=first, limit=1)) == [last]
    assert seqs(border.ana.ask("history", before=last, limit=1)) == [first]


def test_history_is_filtered_by_character_type_session_and_text(l5r):
    early = l5r.ana.do("points.spend", character="aki", reason="For the Ferry")["seq"]
    l5r.gm.do("session.start")
    late = l5r.ben.do("points.spend", character="bo")["seq"]
    assert seqs(l5r.gm.ask("history", text="ferry")) == [early]
    assert seqs(l5r.gm.ask("history", type="points", session=2)) == [late]
    assert seqs(l5r.gm.ask("history", character="aki", type="points"))[-1] == early


def test_a_search_finds_nothing_that_is_hidden(l5r):
    l5r.ana.do("check.roll", character="aki", ring="air", seize=True, secret=True, reason="Poison")
    assert len(seqs(l5r.ana.ask("history", text="poison"))) == 1
    assert seqs(l5r.ben.ask("history", text="poison")) == []


def test_unhiding_or_a_new_owner_shows_the_present_and_not_the_past(l5r):
    l5r.put("spy", samurai(), kind="adversary", hidden=True)
    l5r.gm.do("points.spend", character="spy", reason="Unseen")
    l5r.put("spy", samurai(), "ana", hidden=False)
    assert (l5r.ana.points("spy"), l5r.ana.ledger("spy"), l5r.ben.ledger("spy")) == (1, [], [])


def test_hiding_a_character_hides_their_past(l5r):
    assert l5r.ben.ledger("aki")
    l5r.put("aki", samurai(), "ana", hidden=True)
    assert l5r.ben.ledger("aki") == []
    assert "aki" not in l5r.ben.view["characters"]
    assert l5r.ana.ledger("aki")


def test_each_viewer_has_the_last_twenty_closed_rolls_that_they_see(l5r):
    def closed(seat, character, **args):
        roll = seat.do("check.roll", character=character, ring="air", faces=[1, 1], **args)["roll"]
        seat.do("check.keep", roll=roll, dice=[0])
        return roll

    public = [closed(l5r.ben, "bo") for _ in range(22)]
    secret = [closed(l5r.ana, "aki", secret=True) for _ in range(5)]
    for seat, expected in ((l5r.ben, public[-20:]), (l5r.ana, public[-15:] + secret), (l5r.gm, public[-15:] + secret)):
        assert set(seat.view["rolls"]) == set(l5r.join(seat.token).view["rolls"]) == set(expected)


def test_a_recap_sums_a_session_and_leaves_out_what_was_undone(l5r):
    l5r.ana.do("points.spend", character="aki")
    l5r.gm.do("session.start")
    l5r.gm.do("gm.points", character="aki", add=2, reason="Tea")
    l5r.ana.do("points.spend", character="aki", reason="For my lord")
    l5r.gm.do("gm.undo", seq=l5r.ana.do("points.spend", character="aki", reason="A slip")["seq"])
    accounts = {each["id"]: each for each in l5r.ben.ask("recap")["characters"]}
    has(accounts["aki"], opening=1, closing=2, earned=2, spent=1)
    assert [each["reason"] for each in accounts["aki"]["reasons"]] == ["Tea", "For my lord"]
    assert [each["balance"] for each in accounts["aki"]["series"]] == [3, 2, 1, 2]
    has(l5r.ben.ask("recap", session=1)["characters"][0], id="aki", opening=2, closing=1, spent=1)


def test_trimming_leaves_opening_balances_for_those_who_may_see_them(l5r):
    l5r.put("the-spy", samurai(), kind="adversary", hidden=True)
    for _ in range(2):
        for change in (-1, 1) * 5:
            l5r.gm.do("gm.points", character="aki", add=change)
        used = l5r.gm.ask("usage")["bytes"]
        kept = l5r.ben.do("points.spend", character="bo")["seq"]
        l5r.gm.do("history.trim", before=kept)
        assert [action["seq"] for action in l5r.gm.history()] == [kept - 1, kept, kept + 1]
        for character in ("aki", "bo", "the-spy"):
            assert sum(event["delta"] for event in l5r.gm.ledger(character)) == l5r.gm.points(character)
        assert l5r.gm.ask("usage")["bytes"] < used
    has(l5r.ana.ledger("aki")[0], cause="opening", delta=2)
    assert "the-spy" not in "".join(l5r.ana.frames).lower()
    l5r.gm.refused("limit_reached", "gm.undo", seq=kept - 1)
    l5r.gm.do("gm.undo", seq=kept)


def test_a_trim_tells_nobody_a_balance_that_they_were_never_told(l5r):
    l5r.put("the-spy", samurai(), kind="adversary", hidden=True)
    l5r.gm.do("gm.points", character="the-spy", set=3)
    l5r.put("the-spy", samurai(), "ana", kind="pc", hidden=False)
    l5r.gm.do("history.trim", before=l5r.gm.do("gm.points", character="aki", add=1)["seq"])
    assert [event["balance"] for event in l5r.gm.ledger("the-spy")] == [3]
    assert l5r.ben.ledger("the-spy") == l5r.ana.ledger("the-spy") == []


@pytest.mark.parametrize("is_trimmed_first", [False, True])
def test_an_opening_balance_is_as_secret_as_its_character_has_become(l5r, is_trimmed_first):
    before = l5r.gm.do("gm.points", character="aki", add=1)["seq"]
    steps = [("character.edit", {"character": "bo", "hidden": True}), ("history.trim", {"before": before})]
    for name, args in reversed(steps) if is_trimmed_first else steps:
        l5r.gm.do(name, **args)
    assert [event["cause"] for event in l5r.ben.ledger("bo")] == ["opening"]
    assert l5r.ana.ledger("bo") == []


def test_opening_balances_have_no_author_and_are_never_undone(l5r):
    slip = l5r.ana.do("points.spend", character="aki")["seq"]
    l5r.gm.do("gm.undo", seq=slip)
    l5r.gm.do("history.trim", before=slip + 1)
    has(l5r.gm.history()[0], seq=slip, user="@service", user_name="Croupier", undone=None)
    assert seqs(l5r.gm.ask("history", text="ana")) == []


def test_search_ignores_accents_and_case_both_ways(l5r):
    marked = l5r.ana.do("points.spend", character="aki", reason="For Sōma’s sœur")["seq"]
    plain = l5r.ben.do("points.spend", character="bo", reason="SOMA again")["seq"]
    for text in ("soma", "SŌMA", "So\u0304ma"):
        assert seqs(l5r.gm.ask("history", text=text)) == [marked, plain]
    assert seqs(l5r.gm.ask("history", text="soma's soeur", language="fr")) == [marked]


@pytest.mark.parametrize("language", get_args(Language))
def test_search_finds_an_event_in_the_readers_language(l5r, language):
    seq = l5r.ana.do("points.spend", character="aki", amount=2)["seq"]
    [event] = l5r.gm.history()[-1]["events"]
    assert seqs(l5r.gm.ask("history", text=message_of(event).in_language(language), language=language)) == [seq]


def rows(seat, **args):
    found = {each["id"]: each for each in seat.ask("recap", **args)["characters"]}
    for row in found.values():
        assert row["opening"] + row["earned"] - row["spent"] + row["adjusted"] == row["closing"]
    return found


def test_a_session_begins_with_its_top_up_and_a_gms_removal_is_not_spent(border):
    border.gm.do("gm.points", character="aya", set=0)
    has(rows(border.gm)["aya"], spent=0, adjusted=-3, closing=0)
    border.gm.do("session.start")
    border.ana.do("points.spend", character="aya")
    has(rows(border.ben)["aya"], opening=1, earned=0, spent=1, adjusted=0, closing=0)


def test_a_recap_says_when_its_session_was_trimmed(l5r):
    l5r.ana.do("points.spend", character="aki")
    second = l5r.gm.do("session.start")["seq"]
    spent = l5r.ben.do("points.spend", character="bo")["seq"]
    l5r.gm.do("history.trim", before=second)
    has(l5r.gm.ask("recap", session=1), trimmed=True, characters=[], started=None)
    has(l5r.gm.ask("recap"), trimmed=False)
    l5r.gm.do("history.trim", before=spent + 1)
    has(l5r.gm.ask("recap"), trimmed=True)
    has(rows(l5r.gm)["bo"], opening=1, spent=0, closing=1)


def as_stored_by_0_1_0(table):
    """The GM's seat at a copy of the table whose events have no keys and whose characters have no `since`."""

    def strip(value):
        if isinstance(value, dict):
            dropped = {"since"} | ({"key", "params"} if "text" in value else set())
            return {name: strip(each) for name, each in value.items() if name not in dropped}
        return [strip(each) for each in value] if isinstance(value, list) else value

    lines = exported(table.gm).splitlines()
    with Seat(table.service, table.service.host_key) as host:
        copy = host.do("table.import", text="".join(json.dumps(strip(json.loads(line))) + "\n" for line in lines))
    return Seat(table.service, copy["token"])


def test_holders_of_one_id_are_kept_apart_in_recap_and_filter(l5r):
    l5r.put("entry", samurai(), name="First")
    first = l5r.gm.do("points.spend", character="entry", reason="Of the first")["seq"]
    assert first in seqs(l5r.gm.ask("history", character="entry"))
    removal = l5r.gm.do("character.remove", character="entry")["seq"]
    assert first in seqs(l5r.gm.ask("history", character="entry"))
    l5r.put("entry", samurai(), name="A slip")
    l5r.gm.do("gm.undo", seq=removal + 1)
    l5r.put("entry", samurai(), "ana", name="Second")
    second = l5r.gm.do("gm.points", character="entry", add=1)["seq"]

    with as_stored_by_0_1_0(l5r) as old:
        for seat in (l5r.gm, l5r.ben, old):
            found = rows(seat)
            assert found.keys() == {"aki", "bo", "entry", f"removed.{removal}"}
            has(found[f"removed.{removal}"], name="First", spent=1, closing=0, removed=True)
            has(found["entry"], name="Second", opening=2, earned=1, spent=0, reasons=[])
            assert seqs(seat.ask("history", character="entry")) == [second - 1, second]
            page = seat.ask("history", character=f"removed.{removal}")
            assert (seqs(page), page["removed"]) == ([first - 1, first, removal], {f"removed.{removal}": "First"})


def test_a_removal_that_was_undone_parts_nothing(l5r):
    spent = l5r.ana.do("points.spend", character="aki")["seq"]
    removal = l5r.gm.do("character.remove", character="aki")["seq"]
    has(rows(l5r.gm)["aki"], removed=True)
    l5r.gm.do("gm.undo", seq=removal)
    has(rows(l5r.gm)["aki"], spent=1, adjusted=0, closing=1, removed=None)
    assert spent in seqs(l5r.gm.ask("history", character="aki"))


def test_a_hidden_newcomer_does_not_hide_the_past_of_the_ids_last_holder(l5r):
    l5r.gm.do("character.remove", character="aki")
    before = l5r.ben.history()
    l5r.put("aki", samurai(), name="Unseen", kind="adversary", hidden=True)
    assert l5r.ben.history() == before
    has(rows(l5r.ben)["aki"], name="Aki")


def test_rows_tell_a_gm_what_can_be_undone(l5r):
    last_session = l5r.ana.do("points.spend", character="aki")["seq"]
    l5r.gm.do("session.start")
    slip = l5r.ben.do("points.spend", character="bo")["seq"]
    l5r.gm.do("gm.undo", seq=slip)
    l5r.invite("cy")
    open_to_undo = l5r.gm.do("gm.points", character="aki", add=1)["seq"]
    assert [row["seq"] for row in l5r.gm.ask("history", undoable=True)["actions"] if row["undoable"]] == [open_to_undo]
    l5r.gm.refused("limit_reached", "gm.undo", seq=last_session)
    assert not any(row["undoable"] for row in l5r.ana.ask("history", undoable=True)["actions"])
