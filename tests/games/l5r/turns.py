"""Short ways to run turns and duels."""


def start_turns(table, **initiatives):
    table.gm.do("scene.conflict", on=True)
    for character, value in initiatives.items():
        table.gm.do("initiative.set", character=character, value=value)
    table.gm.do("turn.next")


def pass_turns(table, count=1):
    for _ in range(count):
        table.gm.do("turn.next")


def turn(seat):
    now = seat.view["table"]["turn"]
    return now and (now["round"], now["character"])


def order(seat):
    return [each for place in seat.view["table"].get("order", ()) for each in place]


def start_duel(table, foe="bo", **args):
    """Aki, with initiative 5, against a foe with 7, up to the first staredown."""
    table.gm.do("duel.start", characters=["aki", foe], **args)
    start_turns(table, **{"aki": 5, foe: 7})


def bid(table, **amounts):
    for character, amount in amounts.items():
        seat = {"aki": table.ana, "bo": table.ben}.get(character, table.gm)
        seat.do("duel.bid", character=character, amount=amount)


def duel(seat):
    return seat.view["duels"].get("duel")


def duelist(seat, character):
    return next(each for each in duel(seat)["duelists"] if each["id"] == character)


def strife(table, *characters):
    return [table.gm.character(each)["strife"] for each in characters]
