"""Noisy neighbours: the costliest things that a user can ask for within the limits.

Each sets up a table of its own, yields, makes its noise, and yields again before it tidies up.
`scale` is 1 for the usual size, and 100 is as large as the limits allow.
The fault run plays beside them, and the benchmark times their stalls.
"""

import json
from contextlib import ExitStack, contextmanager, suppress

from websockets.exceptions import ConnectionClosed

from croupier.engine.model import limits as table_limits
from croupier.games.l5r.targets import MOST_TARGETS
from croupier.gateway import limits
from tests.support import Seat, Table, agent, samurai, traits
from tests.support.exports import exported, imported, in_parts, lengthened

_MOST_ABILITIES = 1_650  # Of the shortest kind, which nearly fills a sheet.


@contextmanager
def own_table(service, game="l5r"):
    """Ana has the character `a` and Ben `b`. Whatever they did, their GM can pause the table and delete it."""
    with Table(service, game) as table:
        for character, owner in (("a", "ana"), ("b", "ben")):
            table.put(character, samurai() if game == "l5r" else agent(), owner, points=1)
        yield table
        gm = table.join(table.gm.token)
        gm.do("settings.set", paused=True)
        gm.do("table.delete", table=table.id)


def edit_a_large_sheet(service, scale):
    with own_table(service) as table:
        yield
        _edit_sheet(table, scale, times=20)
        yield


def preview_a_take_back_behind_98_edits(service, scale):
    with own_table(service) as table:
        seq = table.ben.do("points.request", character="b")["seq"]
        _edit_sheet(table, scale, times=98)
        yield
        table.ben.ask("preview", name="take_back", args={"seq": seq})
        yield


def send_junk_from_ten_tabs(service, scale):
    """At scale 10 it is the costliest frame that is parsed, and at 100 the largest that is read."""
    frame = json.dumps({"type": "query", "id": "junk", "name": "usage", "args": {"a": _junk(scale)}}, separators=",:")
    with own_table(service) as table:
        tabs = [table.ana, *(table.join(table.ana.token) for _ in range(9))]
        yield
        for tab in tabs * 3:
            tab.socket.send(frame)
        for tab in tabs * 3:
            assert not tab.result("junk")["ok"]
        yield


def send_junk_as_ten_hellos(service, scale):
    frame = json.dumps({"type": "hello", "junk": _junk(scale)}, separators=",:")
    with ExitStack() as stack:
        sockets = [stack.enter_context(service.socket()) for _ in range(10)]
        yield
        for socket in sockets:
            socket.send(frame)
        for socket in sockets:
            with suppress(ConnectionClosed):
                raise AssertionError(f"junk was answered with {socket.recv()}")
        yield


def spend_a_last_point_beside_open_tests(service, scale):
    """It changes who may interfere in every test. Each owner of an NPC sees other moves, and is connected."""
    characters, owners, tests = min(20 * scale, 498), min(2 * scale, 50), min(3 * scale, table_limits.OPEN_ROLLS)
    with own_table(service, "world-trigger") as table:
        roster = [
            {"id": f"c{each}", "name": "C", "kind": "npc" if each < owners else "pc", "owners": [f"u{each % owners}"]}
            for each in range(characters)
        ]
        assert in_parts(table.gm, "character.import", characters=[each | {"sheet": agent()} for each in roster])["ok"]
        for each in range(owners):
            table.gm.do("gm.points", character=f"c{each}", set=1)
        for each in range(owners, owners + 2 * tests, 2):
            pool = {"traits": traits("calm"), "faces": [4]}
            roll = table.gm.do("test.roll", character=f"c{each}", against=f"c{each + 1}", **pool)["roll"]
            table.gm.do("test.react", roll=roll, **pool)
        for each in range(owners):
            table.invite(f"u{each}")
        yield
        table.ana.do("take_back", seq=table.ana.do("points.spend", character="a")["seq"])
        yield


def harm_twenty_targets(service, scale):
    """Each is incapacitated, so each also gets a critical strike to resist."""
    flame = {"name": "Flame", "kind": "invocation", "cost": 0, "effect": {"type": "damage", "base": 30}}
    with own_table(service) as table:
        targets = _fill_the_scene(table, scale)[: min(2 + scale, MOST_TARGETS)]
        table.put("a", samurai(abilities={"flame": flame}), "ana")
        table.gm.do("harm.deal", characters=targets, damage=30)
        check = {"character": "a", "technique": "flame", "action": "attack", "ring": "air", "tn": 1, "targets": targets}
        yield
        roll = table.ana.do("check.roll", **check, faces=[5, 5])["roll"]
        table.ana.do("check.keep", roll=roll, dice=[0, 1])
        table.gm.attempt("hit.land", roll=roll)
        assert table.gm.character(targets[-1])["fatigue"]
        yield


def pass_turns_and_end_a_crowded_scene(service, scale):
    """Everyone has a place in the order, and a condition that ends with the scene."""
    with own_table(service) as table:
        crowd = _fill_the_scene(table, scale)
        table.gm.do("scene.conflict", on=True)
        for place, character in enumerate(crowd):
            table.gm.do("initiative.set", character=character, value=place % 20)
            table.gm.do("condition.set", character=character, condition="dazed", on=True)
        yield
        for _ in range(3):
            table.gm.do("turn.next")
        table.gm.do("turn.set", character=crowd[0], round=2)
        table.gm.do("rest.night", characters=crowd)
        table.gm.do("gm.undo", seq=table.gm.do("scene.end", force=True)["seq"])
        yield


def import_characters_and_start_a_session(service, scale):
    sheet = samurai(abilities={f"{each:016}": {"name": "The name of a technique"} for each in range(40)})
    roster = [{"id": f"c{each}", "name": "C", "kind": "pc", "sheet": sheet} for each in range(min(10 * scale, 498))]
    with own_table(service) as table:
        yield
        assert in_parts(table.gm, "character.import", characters=roster)["ok"]
        table.gm.do("session.start")
        yield


def import_full_sheets(service, scale):
    """At the largest scale, this is refused."""
    sheet = samurai(abilities=_abilities(_MOST_ABILITIES, "a"))
    roster = [{"id": f"c{each}", "name": "C", "kind": "pc", "sheet": sheet} for each in range(5 * scale // 2)]
    with own_table(service) as table:
        yield
        result = in_parts(table.gm, "character.import", characters=roster)
        assert result["ok"] or result["error"]["code"] == "limit_reached", result
        yield


def restore_search_and_trim_a_long_history(service, scale):
    with own_table(service) as table, Seat(service, service.host_key) as host:
        table.ana.do("strife.adjust", character="a", add=1, reason="I lose my temper at court 🎲")
        text = lengthened(exported(table.gm), 1_500 * scale)
        yield
        restored = imported(host, text)
        with Seat(service, restored["token"]) as gm:
            gm.ask("history", text="nowhere to be found")
            gm.ask("recap")
            exported(gm)
            gm.do("history.trim", before=gm.seq)
            gm.do("table.delete", table=restored["table"])
        yield


def crowd_a_table(service, scale):
    """Spectators come until they are turned away, and a player takes all the offers that they may."""
    with own_table(service) as table:
        crowd = min(10 * scale, limits.CONNECTIONS_PER_TABLE)
        guests = [{"user": f"u{each}", "name": "Guest", "role": "spectator"} for each in range(crowd // 5)]
        tokens = [table.gm.do("invite.create", **guest)["token"] for guest in guests]
        yield
        with suppress(ConnectionClosed):
            for token in tokens * 5:
                table.join(token)
        for _ in range(table_limits.OFFERS):
            table.ana.attempt("points.request", character="a")
        table.ben.do("points.request", character="b")
        yield


NEIGHBOURS = [
    edit_a_large_sheet,
    preview_a_take_back_behind_98_edits,
    send_junk_from_ten_tabs,
    send_junk_as_ten_hellos,
    spend_a_last_point_beside_open_tests,
    harm_twenty_targets,
    pass_turns_and_end_a_crowded_scene,
    import_characters_and_start_a_session,
    import_full_sheets,
    restore_search_and_trim_a_long_history,
    crowd_a_table,
]


def _fill_the_scene(table, scale):
    roster = [{"id": f"c{each}", "name": "C", "kind": "adversary"} for each in range(min(5 * scale, 498))]
    assert in_parts(table.gm, "character.import", characters=[each | {"sheet": samurai()} for each in roster])["ok"]
    return [each["id"] for each in roster]


def _abilities(count, name):
    return {f"{each:x}": {"name": name} for each in range(count)}


def _edit_sheet(table, scale, times):
    for turn in range(times):
        abilities = _abilities(_MOST_ABILITIES * scale // 100, "ab"[turn % 2])
        table.ana.do("sheet.edit", character="a", sheet={"abilities": abilities})


def _junk(scale):
    return [[]] * ((limits.READ_BYTES - 100) // 3 if scale == 100 else (limits.FRAME_BRACKETS - 10) // 10 * scale)
