import json
from random import Random

import pytest
from websockets.frames import Frame, Opcode

from croupier.gateway.peer import text_frame
from tests.api.test_who_may import EXPECTED, GAME_OF, set_scene
from tests.support import Seat, Table, has
from tests.support.fuzz import mangled


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "{",
        "[]",
        "null",
        '"\\ud800"',
        b"{}",
        '{"type": "shout"}',
        '{"type": "hello"}',
        "[" * 5_000,
        '{"type": "intent", "id": 7}',
    ],
    ids=lambda frame: repr(frame)[:30],
)
def test_an_unreadable_frame_is_refused_and_the_connection_lives(l5r, frame):
    l5r.ana.socket.send(frame)
    has(l5r.ana.result(None)["error"], code="invalid")
    l5r.ana.do("points.spend", character="aki")


@pytest.mark.parametrize("amount", [0, -1, True, "1", 1.5, 1_000_001, 10**30, None])
def test_a_wrong_number_is_refused_by_name(l5r, amount):
    assert "amount" in l5r.ana.refused("invalid", "points.spend", character="aki", amount=amount)["message"]


def test_an_unknown_arg_is_refused_by_name(l5r):
    assert "colour" in l5r.ana.refused("invalid", "points.spend", character="aki", colour="red")["message"]


def test_a_deep_or_large_frame_is_refused(l5r, closing):
    deep = json.loads("[" * 40 + "]" * 40)
    assert "nested" in l5r.ana.refused("invalid", "sheet.sync", character="aki", actor={"deep": deep})["message"]
    l5r.ana.refused("limit_reached", "points.spend", character="aki", reason="x" * 300_000)
    l5r.ana.socket.send(" " * 1_100_000)
    assert closing(l5r.ana).code == 1009


@pytest.mark.parametrize(("opening", "closing_mark"), [("[", "]"), ('{"a":', "}")])
def test_a_frame_may_be_nested_exactly_thirty_two_deep(l5r, opening, closing_mark):
    for depth, accepted in ((32, True), (33, False)):
        extra = json.loads(opening * (depth - 1) + "1" + closing_mark * (depth - 1))
        assert l5r.ana.result(l5r.ana.send("points.request", {"character": "aki"}, extra=extra))["ok"] is accepted


def test_only_a_gm_or_the_host_may_send_args_in_parts(l5r):
    for seat, accepted in ((l5r.gm, True), (l5r.ana, False)):
        for text in ('{"character"', ': "aki"}'):
            seat.socket.send(json.dumps({"type": "part", "id": "big", "text": text}))
        assert seat.result(seat.send("points.spend", {}, id="big", parts=2))["ok"] is accepted
    has(l5r.gm.result(l5r.gm.send("points.spend", {}, parts=2))["error"], code="invalid")


def test_the_sender_gets_each_update_before_its_result_and_results_in_order(border):
    sent = [border.ana.send("points.spend", {"character": "aya"}) for _ in range(5)]
    results = [border.ana.until("result") for _ in sent]
    assert [(result["id"], result["ok"]) for result in results] == list(
        zip(sent, [True] * 3 + [False] * 2, strict=True)
    )
    kinds = [json.loads(frame)["type"] for frame in border.ana.frames[-8:]]
    assert kinds == ["update", "result"] * 3 + ["result"] * 2


def test_a_resent_intent_gets_its_first_result_for_a_thousand_actions(border):
    def spend():
        return border.ana.result(border.ana.send("points.spend", {"character": "aya", "amount": 3}, id="once"))

    first = spend()
    for sent in [border.gm.send("gm.points", {"character": "cho", "add": 1}) for _ in range(1_000)]:
        assert border.gm.result(sent)["ok"]
    assert spend() == first
    border.gm.do("gm.points", character="cho", add=1)
    has(spend()["error"], code="no_points")


def test_an_id_belongs_to_one_user_and_one_content(l5r):
    assert l5r.ana.result(l5r.ana.send("points.spend", {"character": "aki"}, id="1"))["ok"]
    assert l5r.ben.result(l5r.ben.send("points.spend", {"character": "bo"}, id="1"))["ok"]
    has(l5r.ana.result(l5r.ana.send("points.request", {"character": "aki"}, id="1"))["error"], code="conflict")


def test_a_resent_table_create_makes_no_second_table(service):
    with Seat(service, service.host_key) as host:
        first, again, other = (
            host.result(host.send("table.create", {"name": name, "game": "l5r"}, id="make")) for name in "aab"
        )
    assert first["data"]["table"] == again["data"]["table"]
    assert first["data"]["token"] != again["data"]["token"]
    has(other["error"], code="conflict")


@pytest.mark.parametrize("game", ["l5r", "world-trigger"])
def test_each_mangled_frame_gets_one_answer_and_meets_no_bug(service, game):
    pick = Random(game)
    with Table(service, game) as table:
        text = json.dumps(
            {name: args for name, (_, args) in EXPECTED.items() if name in GAME_OF and name != "table.delete"}
        )
        for placeholder, value in set_scene(table, game).items():
            text = text.replace(f'"{placeholder}"', json.dumps(value))
        templates = list(json.loads(text).items())
        for seat in (table.gm, table.ana):
            for number in range(1_500):
                name, args = pick.choice(templates)
                frame = {
                    "type": pick.choice(["intent"] * 3 + ["query"]),
                    "id": f"f{number}",
                    "name": name,
                    "args": args,
                }
                frame = mangled(frame, pick) if pick.random() < 0.3 else frame | {"args": mangled(args, pick)}
                garbled = json.dumps(frame)
                seat.socket.send(garbled[: pick.randrange(len(garbled))] if pick.random() < 0.05 else garbled)
            seat.send("history", {}, "query", id="last")
            answers = []
            while (answer := seat.until("result"))["id"] != "last":
                answers.append(answer.get("error", {}).get("code"))
            assert len(answers) == 1_500
            assert "internal" not in answers


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_text_frame_has_the_bytes_that_websockets_would_send(size):
    assert text_frame(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)
