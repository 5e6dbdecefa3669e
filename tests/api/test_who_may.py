"""Every intent and query, crossed with every role and with another table's token. The registries drive it."""

import base64
import json

import pytest

from croupier.api.dispatch import OPERATIONS
from croupier.engine.intents.catalog import intents_of
from croupier.games.catalog import GAMES
from tests.support import Seat, Table, agent, samurai, traits

EVERYONE = {"host", "gm", "owner", "player", "spectator"}
SEATED, HOST, GM, OWNER = EVERYONE - {"host"}, {"host"}, {"gm"}, {"gm", "owner"}
ME, ROLL, OFFER = {"character": "aki"}, {"roll": "ROLL"}, {"offer": "OFFER"}
PUT = {"id": "new", "name": "New", "kind": "pc", "sheet": "SHEET"}

# Who is not `forbidden`, written out apart from the service's own declarations, and well-formed args.
EXPECTED = {
    "table.create": (HOST, {"name": "Another", "game": "l5r"}),
    "table.import": (HOST, {"text": ""}),
    "table.gm_link": (HOST, {"table": "TABLE"}),
    "tables": (HOST, {}),
    "table.check": (HOST, {"table": "TABLE"}),
    "host.status": (HOST, {}),
    "table.export": (HOST | GM, {"table": "TABLE"}),
    "table.delete": (HOST | GM, {"table": "TABLE"}),
    "table.rename": (GM, {"name": "Renamed"}),
    "invite.create": (GM, {"user": "eve", "name": "Eve", "role": "gm"}),
    "pairing.create": (GM, {}),
    "enrol.vouch": (GM, {"request": "none", "user": "eve", "name": "Eve", "role": "gm", "world": "w"}),
    "enrol.approve": (GM, {"code": "none"}),
    "user.set": (GM, {"user": "kim", "name": "Kimiko"}),
    "user.revoke": (GM, {"user": "kim"}),
    "user.readmit": (GM, {"user": "kim"}),
    "device.revoke": (GM, {"user": "kim", "device": "none"}),
    "character.put": (GM, PUT),
    "character.import": (GM, {"characters": [PUT]}),
    "character.remove": (GM, {"character": "extra"}),
    "character.edit": (GM, ME | {"name": "Akiko"}),
    "character.arrange": (GM, {"characters": ["aki"], "group": "Cranes"}),
    "character.copy": (GM, ME),
    "saved.put": (OWNER, ME | {"name": "Usual", "intent": "INTENT", "args": {}}),
    "saved.remove": (OWNER, {"saved": "SAVED"}),
    "portrait.set": (OWNER, ME | {"image": None}),
    "actor.sync": (GM, {"id": "new", "actor": {}}),
    "actor.read": (GM, {"file": "actor.json", "data": base64.b64encode(b"{}").decode()}),
    "actor.sets": (GM, {"actor": {}}),
    "tally.put": (GM, {"id": "score", "name": "Score"}),
    "tally.add": (GM, {"tally": "score", "add": 1}),
    "tally.remove": (GM, {"tally": "score"}),
    "access.reviewed": (GM, {}),
    "gm.points": (GM, ME | {"set": 2}),
    "gm.answer": (GM, OFFER | {"grant": False}),
    "gm.undo": (GM, {"seq": 1}),
    "gm.discard": (GM, ROLL),
    "gm.reveal": (GM, ROLL),
    "scene.end": (GM, {}),
    "session.start": (GM, {}),
    "settings.set": (GM, {"physical_dice": True}),
    "history.trim": (GM, {"before": 2}),
    "usage": (GM, {}),
    "qr": (HOST | GM, {"text": "A link"}),
    "sheet.edit": (OWNER, ME | {"sheet": {}}),
    "sheet.sync": (OWNER, ME | {"actor": {}}),
    "points.spend": (OWNER, ME),
    "points.request": (OWNER, ME),
    "take_back": ({"owner"}, {"seq": "SEQ"}),
    "history": (SEATED, {}),
    "recap": (SEATED, {}),
    "odds": (SEATED, {}),
    "preview": (OWNER, {"name": "points.spend", "args": ME}),
    "scribe.posted": (set(), {"seq": 1}),
    "check.call": (GM, ME | {"tn": 2}),
    "check.default_tn": (GM, {"tn": 2}),
    "scene.conflict": (GM, {"on": True}),
    "strike.inflict": (GM, ME | {"severity": 3}),
    "check.correct": (GM, ROLL | {"tn": 3}),
    "harm.deal": (GM, ME | {"damage": 3}),
    "abilities.free": (GM, {}),
    "check.opportunity": (OWNER, ROLL | {"use": "calm"}),
    "hit.land": (OWNER, ROLL),
    "fatigue.adjust": (OWNER, ME | {"add": 1}),
    "condition.set": (OWNER, ME | {"condition": "prone", "on": True}),
    "strife.unmask": (OWNER, ME),
    "void.undefended": (OWNER, ME),
    "void.wake": (OWNER, ME),
    "check.roll": (OWNER, ME | {"ring": "air"}),
    "ability.tell": (OWNER, ME | {"ability": "resolve"}),
    "check.channel": (OWNER, ROLL | {"dice": [0]}),
    "check.absorb": (OWNER, ROLL | ME),
    "challenge.answer": (OWNER, OFFER | {"accept": True}),
    "harm.heal": (GM, ME | {"amount": 1}),
    "check.traits": (OWNER, ROLL | {"traits": traits("passion")}),
    "check.reroll": (OWNER, ROLL | {"dice": [0]}),
    "check.keep": (OWNER, ROLL | {"dice": [0]}),
    "check.modify": (OWNER, ROLL | {"reason": "School", "extra_keep": 1}),
    "void.parry": (OWNER, ROLL | {"weapon": "katana"}),
    "void.ability": (OWNER, ME | {"ability": "resolve"}),
    "stance.set": (OWNER, ME | {"ring": "air"}),
    "strife.adjust": (OWNER, ME | {"add": 1}),
    "complication.offer": (OWNER, ME | {"text": "Rain"}),
    "complication.answer": (OWNER, OFFER | {"affected": False}),
    "initiative.set": (GM, ME | {"value": 3}),
    "turn.next": (GM, {}),  # And an owner, on their turn.
    "turn.set": (GM, ME | {"round": 1}),
    "dying.set": (GM, ME | {"rounds": 2}),
    "tag.add": (OWNER, ME | {"name": "Cover", "until": "scene"}),
    "tag.remove": (OWNER, ME | {"tag": "t1"}),
    "rest.night": (GM, {"characters": ["aki"]}),
    "duel.start": (GM, {"characters": ["aki", "extra"]}),
    "duel.end": (GM, {}),
    "duel.dismiss": (GM, {}),
    "duel.bid": (OWNER, ME | {"amount": 1}),
    "duel.predict": (OWNER, ME | {"ring": "air"}),
    "duel.center": (OWNER, ME | {"skill": "fitness"}),
    "duel.swap": (OWNER, ROLL | {"swaps": [{"die": 0, "held": 0}]}),
    "duel.decline": (OWNER, ME),
    "trouble.set": (GM, {"dice": [6]}),
    "test.close": (GM, ROLL),
    "test.modify": (GM, ROLL | {"side": 0, "reason": "Luck", "add": [6]}),
    "test.roll": (OWNER, ME | {"against": "trouble", "traits": traits("team")}),
    "test.react": (OWNER, ROLL | {"traits": traits("team")}),
    "test.pass": (OWNER, ROLL | ME),
    "plot.keep": (OWNER, ROLL | ME),
    "plot.aspect": (OWNER, ME | {"name": "Fog"}),
    "plot.complication": (OWNER, ROLL | ME | {"side": 0, "die": 0}),
    "plot.interfere": (OWNER, ROLL | ME | {"traits": traits("team")}),
    "plot.ignore": (OWNER, ROLL | ME),
    "plot.side_effect": (OWNER, ME),
    "test.mark": (OWNER, ROLL),
    "counter.adjust": (OWNER, ME | {"counter": "zone-1", "add": 1}),
    "counter.reset": (GM, {"characters": ["aki"]}),
    "agent.bail_out": (OWNER, ME),
    "agent.score": (GM, OFFER),
    "aspect.add": (GM, {"name": "Night"}),
    "aspect.remove": (GM, {"aspect": "ASPECT"}),
}
GAME_OF = {name: game.id for game in GAMES.values() for name in intents_of(game)} | dict.fromkeys(OPERATIONS, "l5r")


def set_scene(table, game):
    """Ana's Aki has an open roll and a request. Returns what the placeholders in args stand for."""
    sheet = samurai() if game == "l5r" else agent()
    table.gm.do("invite.create", user="kim", name="Kim", role="player")
    table.put("aki", sheet, "ana", points=2)
    table.put("extra", sheet)
    table.gm.do("tally.put", id="score", name="Score")
    if game == "l5r":
        roll = table.ana.do("check.roll", character="aki", ring="air", faces=[1, 1])
    else:
        roll = table.gm.do("test.roll", character="extra", against="aki", traits=traits("team"))
    intent = "check.roll" if game == "l5r" else "test.roll"
    saved = table.ana.do("saved.put", character="aki", name="First", intent=intent, args={})["saved"]
    request = table.ana.do("points.request", character="aki")
    ids = {"TABLE": table.id, "ROLL": roll["roll"], "OFFER": request["offer"], "SEQ": request["seq"], "SAVED": saved}
    ids["ASPECT"] = None if game == "l5r" else table.gm.do("aspect.add", name="Smoke")["aspect"]
    return ids | {"SHEET": sheet, "INTENT": intent}


@pytest.fixture(scope="module")
def outsiders(service):
    """The host, and the GM of another table of each game."""
    with Seat(service, service.host_key) as host, Table(service, "l5r") as one, Table(service, "world-trigger") as two:
        yield {"host": host, "l5r": one.gm, "world-trigger": two.gm}


def test_the_table_of_expectations_leaves_nothing_out():
    assert EXPECTED.keys() == GAME_OF.keys()


@pytest.mark.parametrize("name", sorted(GAME_OF))
def test_each_role_may_do_only_its_own(service, outsiders, name):
    (allowed, template), game = EXPECTED[name], GAME_OF[name]
    kind = OPERATIONS[name].kind if name in OPERATIONS else "intent"
    with Table(service, game) as table:
        seats = {"host": outsiders["host"], "gm": table.gm, "owner": table.ana, "player": table.ben}
        seats["spectator"] = table.invite("sam", "spectator")
        text = json.dumps(template)
        for placeholder, value in set_scene(table, game).items():
            text = text.replace(f'"{placeholder}"', json.dumps(value))

        def code(seat):
            return seat.result(seat.send(name, json.loads(text), kind)).get("error", {}).get("code")

        history = table.gm.history()
        refused = {role: code(seats[role]) for role in EVERYONE - allowed}
        if name == "saved.remove":  # Only its owners know that it exists.
            assert refused == {"host": "forbidden", "player": "not_found", "spectator": "not_found"}
        else:
            assert refused == dict.fromkeys(EVERYONE - allowed, "forbidden")
        foreign = code(outsiders[game])
        if template.keys() & {"table", "character", "roll", "offer"}:
            assert foreign in {"not_found", "forbidden"}
        assert table.gm.history() == history
        for role in sorted(allowed)[: 1 if name == "table.delete" else None]:
            assert code(seats[role]) not in {"forbidden", "internal"}, role
