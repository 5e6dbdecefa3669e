"""How `written/RELEASE/` is made: `python -m tests.migrations.make PROGRAM`, with that release's `croupier` command.

It plays both games and is stopped in the middle. `data.tar.gz` is its data folder, and `seen.json.gz` holds each
user's token with the view and history that it last showed them. From 0.2.0 on, there are fights, a backup and the
exports. These stand for what users have on disk, so they are never made again with a later release.
"""

import gzip
import json
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tests.support import Seat, Service, Table, agent, samurai, traits
from tests.support.exports import exported
from tests.support.strangers import Stranger

WRITTEN = Path(__file__).with_name("written")
WORLD = "winter-court"


def play_l5r(table):
    gm, ana, ben = table.gm, table.ana, table.ben
    table.put("aki", samurai(), "ana")
    table.put("bo", samurai(), "ben")
    table.put("ninja", samurai(), kind="adversary", hidden=True)
    table.put("ronin", samurai(), kind="adversary")
    done = ana.do("check.roll", character="aki", ring="air", tn=1, faces=[5, 4])["roll"]
    ana.do("check.keep", roll=done, dice=[0, 1])
    gm.do("session.start")
    gm.do("gm.undo", seq=gm.do("gm.points", character="bo", set=0, reason="A slip")["seq"])
    gm.do("scene.conflict", on=True)
    ana.do("stance.set", character="aki", ring="fire")
    ana.do("strife.adjust", character="aki", add=3)
    ben.do("void.ability", character="bo", ability="resolve")
    adversity = traits("adversity")
    return {
        "keeping": ana.do("check.roll", character="aki", ring="fire", tn=2, seize=True, faces=[5, 5, 1, 2])["roll"],
        "rerolling": gm.do("check.roll", character="ronin", ring="air", tn=2, traits=adversity, faces=[5, 4])["roll"],
        "called": gm.do("check.call", character="bo", tn=3, concealed=True, ring="water")["roll"],
        "strike": gm.do("strike.inflict", character="ninja", severity=4)["roll"],
        "complication": ben.do("complication.offer", character="bo", text="His rival arrives")["offer"],
        "request": ana.do("points.request", character="aki", reason="A fine poem")["offer"],
    }


def play_world_trigger(table):
    gm, ana, ben = table.gm, table.ana, table.ben
    table.put("aya", agent(side_effect={"name": "Keen ears"}), "ana", points=3)
    table.put("bun", agent(), "ben", points=3)
    table.put("cho", agent(), kind="npc", points=2)
    gm.do("trouble.set", dice=[6, 8])
    ana.do("plot.aspect", character="aya", name="Thick fog")
    pool = traits("team", "skill", "asteroid")
    rolled = ben.do("test.roll", character="bun", against="cho", traits=pool, faces=[7, 5, 3])["roll"]
    gm.do("test.react", roll=rolled, traits=pool, faces=[8, 6, 2])
    return {
        "rolled": rolled,
        "reacting": gm.do("test.roll", character="cho", against="aya", traits=pool, faces=[4, 3, 2])["roll"],
        "request": ben.do("points.request", character="bun", reason="A good plan")["offer"],
    }


def fight_l5r(table):
    """Each step of an attack is under way at once."""
    gm, ana, ben = table.gm, table.ana, table.ben
    katana = {"name": "Katana", "readied": True, "qualities": ["razor_edged"], "damage": 4, "deadliness": 5}
    sheet = samurai(weapons={"katana": katana})
    for character, owner in (("aki", "ana"), ("bo", "ben")):
        table.put(character, sheet, owner)
    for character in ("ronin", "monk", "gone"):
        table.put(character, sheet | {"armor": {"name": "Robes", "physical": 1}}, kind="adversary")
    table.put("ninja", sheet, kind="adversary", hidden=True)
    gm.do("scene.conflict", on=True)

    def check(seat, character, ring, faces, keep=None, **args):
        roll = seat.do("check.roll", character=character, ring=ring, faces=faces, **args)["roll"]
        if keep:
            seat.do("check.keep", roll=roll, dice=keep)
        return roll

    strike = {"action": "attack", "item": "katana", "tn": 2}
    check(ana, "aki", "fire", [5, 5, 1], [0, 1], action="initiative")
    check(gm, "gone", "fire", [5, 5, 1], [0, 1], target="bo", **strike)
    gm.do("character.remove", character="gone")
    gm.do("stance.set", character="ronin", ring="air")
    gm.do("condition.set", character="bo", condition="dazed", on=True)
    gm.do("condition.set", character="monk", condition="bleeding", on=True)
    ana.do("saved.put", character="aki", name="Cut", intent="check.roll", args=strike | {"target": "ronin"})
    return {
        "landed": check(gm, "ronin", "air", [5, 5], [0, 1], target="aki", **strike),
        "spared": check(ana, "aki", "fire", [5, 5, 1], [0, 1], target="bo", **strike),
        "ability": check(gm, "monk", "earth", [5, 1], [0], item="resolve", tn=1, action="other"),
        "waiting": check(gm, "ninja", "void", [5, 5, 3], [0, 1, 2], target="monk", **strike),
        "keeping": check(ana, "aki", "fire", [5, 5, 5], target="ronin", **strike),
        "bare": check(ben, "bo", "water", [5, 5], tn=2),
        "called": gm.do("check.call", characters=["ronin", "ninja"], tn=3, purpose="Hold the bridge")["roll"],
        "strike": gm.do("strike.inflict", character="monk", severity=4)["roll"],
    }


def fight_world_trigger(table):
    gm, ana, ben = table.gm, table.ana, table.ben
    sheet = agent(counters={"trion": {"name": "Trion", "max": 10}})
    for character, owner in (("aya", "ana"), ("bun", "ben")):
        table.put(character, sheet, owner, points=3)
    table.put("cho", sheet, kind="npc", points=2)
    ana.do("counter.adjust", character="aya", counter="trion", add=-3)
    ana.do("plot.aspect", character="aya", name="Thick fog")
    pool = traits("team", "skill", "asteroid")

    def attack(seat, character, faces, *, close):
        roll = seat.do("test.roll", character=character, against="cho", attack=True, traits=pool, faces=faces)["roll"]
        gm.do("test.react", roll=roll, traits=pool, faces=[3, 3, 2])
        if close:
            gm.do("test.close", roll=roll)
        return roll

    marked = attack(ana, "aya", [5, 4, 2], close=True)
    gm.do("test.mark", roll=marked, amount=2)
    return {
        "marked": marked,
        "unmarked": attack(ana, "aya", [6, 5, 2], close=True),
        "spending": attack(ben, "bun", [7, 5, 3], close=False),
        "reacting": gm.do("test.roll", character="cho", against="aya", traits=pool, faces=[4, 3, 2])["roll"],
    }


def pair(service, table):
    """A GM's browser in Foundry, and a player's that it vouches for."""
    code = table.gm.do("pairing.create")["code"]
    keeper = Stranger(service, pair={"code": code, "user": "keeper", "name": "Keeper", "world": WORLD}).read()["token"]
    browser = Stranger(service, enrol={"table": table.id, "user": "cy", "name": "Cy"})
    vouch = {"request": browser.read()["request"], "user": "cy", "name": "Cy", "role": "player", "world": WORLD}
    table.join(keeper).do("enrol.vouch", **vouch)
    return {"keeper": keeper, "cy": browser.read()["token"]}


def record(service, game, play, export_to):
    with Table(service, game, name=f"Old {game}") as table:
        tokens = {user: getattr(table, user).token for user in ("gm", "ana", "ben")} | pair(service, table)
        revoked = table.invite("eve").token
        table.gm.do("user.revoke", user="eve")
        ids, users = play(table), {}
        for user, token in tokens.items():
            with Seat(service, token) as seat:
                users[user] = {"token": token, "view": seat.view, "history": seat.history()}
        if export_to:
            (export_to / f"{game}.croupier.jsonl").write_text(exported(table.gm))
        return {"id": table.id, "seq": table.head, "ids": ids, "users": users, "revoked": revoked}


def anonymous(member):
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def make(program):
    release = subprocess.check_output([program, "--version"], text=True).split()[-1]
    target, has_fights = WRITTEN / release, release != "0.1.0"
    target.mkdir()
    plays = (fight_l5r, fight_world_trigger) if has_fights else (play_l5r, play_world_trigger)
    with tempfile.TemporaryDirectory() as folder:
        with Service(folder, program=program, CROUPIER_HOST_KEY=None) as service:
            seen = {"host_key": service.host_key}
            for game, play in zip(("l5r", "world-trigger"), plays, strict=True):
                seen[game] = record(service, game, play, has_fights and target)
            if has_fights:
                subprocess.run([program, "backup", "--data-dir", folder, "-o", f"{folder}/backup.zip"], check=True)
                (target / "backup.zip").write_bytes(Path(folder, "backup.zip").read_bytes())
        with tarfile.open(target / "data.tar.gz", "w:gz") as archive:
            for name in ("redis.json", "redis/appendonlydir"):
                archive.add(Path(folder, name), name, filter=anonymous)
    (target / "seen.json.gz").write_bytes(gzip.compress(json.dumps(seen).encode()))


if __name__ == "__main__":
    make(sys.argv[1])
