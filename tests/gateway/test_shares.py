"""No user can take all of what a table has, and there is always room for the GM."""

import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from croupier.engine.model import limits
from tests.gateway.neighbours import long_sheet, with_aya
from tests.support import Seat, agent, eventually, has
from tests.support.exports import exported, imported, in_parts


def write_until_refused(seat, character):
    """Returns the refusal."""
    for _ in range(200):
        result = seat.attempt("points.spend", character=character, reason="x" * 2_000)
        if not result["ok"]:
            return result["error"]
    pytest.fail("never refused")


@pytest.fixture
def small(rigged):
    """A table of 200,000 bytes."""
    with with_aya(rigged) as table:
        table.put("bun", agent(), "ben", points=1_000)
        table.gm.do("gm.points", character="aya", set=1_000)
        yield table


def test_a_player_who_has_written_their_share_stops_nobody_else(small):
    has(write_until_refused(small.ana, "aya"), code="limit_reached", key="refusals.share_full")
    assert 90_000 < small.gm.ask("usage")["bytes"] < 110_000
    small.ben.do("points.spend", character="bun", reason="x" * 2_000)
    small.gm.do("settings.set", paused=True)


def test_a_share_outlasts_a_restart_and_ends_with_a_trim(small):
    write_until_refused(small.ana, "aya")
    small.service.stop()
    small.service.start()
    ana, gm = small.join(small.ana.token), small.join(small.gm.token)
    ana.refused("limit_reached", "points.spend", character="aya", reason="x" * 2_000)
    assert "shares" not in exported(gm)
    gm.do("history.trim", before=small.head)
    ana.do("points.spend", character="aya", reason="x" * 2_000)


def test_a_full_table_warns_first_and_keeps_a_reserve_for_the_gm(small):
    usages = []
    while not usages or usages[-1]["bytes"] <= usages[-1]["limit"]:
        last = small.gm.do("points.spend", character="aya", reason="x" * 2_000)["seq"]
        usages.append(small.gm.ask("usage"))
    assert (usages[0]["warning"], usages[-10]["warning"]) == (False, True)
    has(small.ben.refused("limit_reached", "points.spend", character="bun"), key="refusals.table_full")
    small.gm.do("gm.undo", seq=last)

    has(write_until_refused(small.gm, "aya"), key="refusals.table_full")
    for paused in (True, False) * 5:
        small.gm.do("settings.set", paused=paused)
    small.gm.do("user.revoke", user="ana")
    small.gm.do("history.trim", before=small.head)
    small.ben.do("points.spend", character="bun")


def test_the_bytes_of_a_replaced_or_removed_entry_are_given_back(border):
    def counted_afresh():
        lines = [json.loads(line) for line in exported(border.gm).splitlines()]
        stored = [line.get("value") or line.get("action") for line in lines[1:-1]]
        return sum(len(json.dumps(each, separators=(",", ":"), ensure_ascii=False).encode()) for each in stored)

    tokens = border.gm.ask("usage")["bytes"] - counted_afresh()  # An export leaves them out.
    for turn in range(3):
        last = border.ana.do("sheet.edit", character="aya", sheet=long_sheet(turn))["seq"]
    border.gm.do("gm.undo", seq=last)
    border.gm.do("character.remove", character="aya")
    border.gm.do("history.trim", before=last)
    assert border.gm.ask("usage")["bytes"] == counted_afresh() + tokens


def test_sheets_together_are_limited_for_new_writes_alone(border):
    def put(seat, number):
        return seat.attempt("character.put", id=f"c{number}", name="C", kind="pc", sheet=long_sheet(number))

    count = next(number for number in range(100) if not put(border.gm, number)["ok"])
    assert count == (limits.SHEETS_BYTES + limits.GM_RESERVE_SHEETS_BYTES) // len(
        json.dumps(border.gm.view["sheets"]["c0"], separators=(",", ":"))
    )
    error = border.ana.refused("limit_reached", "sheet.edit", character="aya", sheet=long_sheet(0, traits=10))
    has(error, key="refusals.sheets_full")

    lengthened = exported(border.gm).replace("x" * 190, "x" * 200)
    with Seat(border.service, border.service.host_key) as host:
        token = imported(host, lengthened)["token"]
    with Seat(border.service, token) as gm:
        gm.do("points.spend", character="aya")
        gm.do("sheet.edit", character="c0", sheet=long_sheet(0, traits=199))
        has(put(gm, count)["error"], key="refusals.sheets_full")


def test_five_hundred_characters_with_real_sheets_fit_in_one_import(service):
    traits = {f"{number:016}": {"name": "A trait's name", "category": "role", "die": 8} for number in range(40)}
    roster = [{"id": f"c{number}", "name": "C", "kind": "npc", "sheet": {"traits": traits}} for number in range(499)]
    with with_aya(service) as table:
        assert in_parts(table.gm, "character.import", characters=roster)["ok"]
        assert len(table.ben.view["characters"]) == limits.CHARACTERS


def test_a_crowd_locks_out_neither_the_gm_nor_a_player(l5r, knock, closing):
    def turned_away(token):
        close = closing(knock(l5r.service, token=token))
        return close.code, close.reason

    for _ in range(9):
        l5r.join(l5r.ana.token)
    assert turned_away(l5r.ana.token) == (4429, "Too many connections: a user may have 10. Close another tab.")
    watchers = [l5r.gm.do("invite.create", user=f"u{each}", name="W", role="spectator")["token"] for each in range(10)]
    for token in (watchers[:9] * 10)[:88]:
        l5r.join(token)
    assert turned_away(watchers[9])[0] == turned_away(l5r.ben.token)[0] == 4429
    l5r.join(l5r.gm.token)
    l5r.invite("cleo")

    def gets_in():
        with suppress(ConnectionClosed):
            return knock(l5r.service, token=watchers[9]).read()

    l5r.gm.do("user.revoke", user="u0")
    has(eventually(gets_in), type="snapshot")
