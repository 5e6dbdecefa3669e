from tests.gateway.test_updates import last_update
from tests.support import samurai


def watch(seat, slot, name, /, **args):
    return seat.result(seat.send("preview", {"name": name, "args": args, "watch": slot}, "query"))


def test_an_update_says_when_a_watched_preview_or_its_refusal_has_changed(l5r):
    l5r.put("oni", samurai(), kind="adversary")
    l5r.gm.do("scene.conflict", on=True)
    attack = {"character": "aki", "ring": "fire", "action": "attack", "item": "katana", "target": "oni", "tn": 2}
    assert watch(l5r.ana, "form", "check.roll", **attack)["data"]["tn"] == 2
    assert watch(l5r.ana, "spend", "points.spend", character="aki", amount=3)["error"]["code"] == "no_points"
    for name, args, stale in (
        ("check.roll", {"character": "bo", "ring": "air"}, None),
        ("gm.points", {"character": "oni", "set": 0}, None),  # It read this entry, whose change is secret.
        ("stance.set", {"character": "oni", "ring": "air"}, ["form"]),
        ("stance.set", {"character": "oni", "ring": "earth"}, None),  # It is told once, until it asks again.
        ("gm.points", {"character": "aki", "set": 3}, ["spend"]),
    ):
        l5r.gm.do(name, **args)
        assert (last_update(l5r.ana).get("stale"), last_update(l5r.ben).get("stale")) == (stale, None), name


def test_a_preview_that_is_no_longer_watched_is_said_to_be_stale(border):
    for number in range(17):
        watch(border.ana, f"slot {number}", "points.spend", character="aya")
    border.ben.do("points.spend", character="bun")
    assert last_update(border.ana)["stale"] == ["slot 0"]
