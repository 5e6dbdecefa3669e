"""Short ways to play a test of Aya's. Unless a test says otherwise, each pool is a d10 and two d8."""

from tests.support.sheets import traits

THREE = traits("team", "skill", "gunner")
HINDERED = {"trait": "calm", "hinder": True}


def attack(table, faces=None, **args):
    args = {"character": "aya", "against": "bun", "traits": THREE, "attack": True, **args}
    return table.gm.do("test.roll", faces=faces, **args)["roll"]


def duel(table, actor, reactor, **args):
    test = attack(table, actor, **args)
    table.gm.do("test.react", roll=test, traits=THREE, faces=reactor)
    return test


def interfere(table, test, faces, character="cho", pool=THREE):
    table.gm.do("plot.interfere", roll=test, character=character, traits=pool, faces=faces)


def act(table, name, test, *characters, **args):
    for character in characters:
        table.gm.do(name, roll=test, character=character, **args)


def refused(table, code, name, test, character, **args):
    return table.gm.refused(code, name, roll=test, character=character, **args)


def close(table, test):
    table.gm.do("test.close", roll=test)
    return table.gm.roll(test)["outcome"]


def hit(table, zone, **args):
    """A closed attack that hits that zone."""
    test = duel(table, [zone + 2, zone + 1, 2], [2, 2, 2], **args)
    assert close(table, test)["zone"] == zone
    return test


def aspect(table, name="Wire zone"):
    return table.gm.do("plot.aspect", character="dio", name=name)["aspect"]


def dice(table, test, side=0, field="size"):
    return [die.get(field) for die in table.gm.roll(test)["sides"][side]["dice"]]


def totals(table, test):
    return [side["total"] for side in table.gm.roll(test)["sides"]]


def step(table, test):
    return table.gm.roll(test)["step"]


def trouble(table):
    return table.sam.view["table"]["trouble"]
