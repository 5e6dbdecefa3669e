import asyncio
import json

import pytest

from croupier.client import ClientError, Disconnected, Refused, connect
from croupier.client.wire import LongText, frames_for
from tests.support import Service, Table, samurai


class Relay:
    """A TCP relay to the service that can lose the next answer, and the connection with it."""

    def __init__(self, service):
        self.service = service
        self.lose_next_answer = False
        self.connections = 0

    async def __aenter__(self):
        self.server = await asyncio.start_server(self.serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self.server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *error):
        self.server.close()

    async def serve(self, from_client, to_client):
        self.connections += 1
        from_service, to_service = await asyncio.open_connection("127.0.0.1", self.service.port)
        await asyncio.gather(self.pipe(from_client, to_service, False), self.pipe(from_service, to_client, True))

    async def pipe(self, reader, writer, answers):
        while data := await reader.read(1 << 16):
            if answers and self.lose_next_answer:
                self.lose_next_answer = False
                break
            writer.write(data)
        writer.close()


async def test_the_view_follows_the_table(service, l5r):
    async with connect(f"{service.url}/#token={l5r.ana.token}") as ana, connect(service.url, l5r.ben.token) as ben:
        before = ana.view
        heard = asyncio.ensure_future(anext(ben.updates()))
        result = await ana.intent("check.roll", {"character": "aki", "ring": "air", "seize": True}, faces=[5, 1, 1])
        assert (await heard)["seq"] == result.seq == ana.seq
        assert result.data["roll"] in ben.view["rolls"]
        assert (before["characters"]["aki"]["points"], ana.view["characters"]["aki"]["points"]) == (2, 1)
        assert ana.view == l5r.join(l5r.ana.token).view
        assert (await ana.query("history", {"limit": 1}))["actions"][0]["action"] == result.action


async def test_a_refusal_has_its_code_and_sentence(service, l5r):
    async with connect(service.url, l5r.ana.token) as ana:
        with pytest.raises(Refused, match="Aki") as refused:
            await ana.intent("points.spend", {"character": "aki", "amount": 3})
        assert refused.value.code == "no_points"


async def test_an_intent_whose_answer_was_lost_is_resent_and_paid_once(service, l5r):
    async with Relay(service) as relay, connect(relay.url, l5r.ana.token) as ana:
        relay.lose_next_answer = True
        await ana.intent("points.spend", {"character": "aki"})
        assert relay.connections == 2
        assert ana.view["characters"]["aki"]["points"] == 1


async def test_a_revoked_user_is_told_and_does_not_come_back(service, l5r):
    async with connect(service.url, l5r.ana.token) as ana:
        l5r.gm.do("user.revoke", user="ana")
        with pytest.raises(Disconnected) as ended:
            [frame async for frame in ana.updates()]
        assert ended.value.close_code == 4401
        with pytest.raises(Disconnected):
            await ana.query("history")


async def test_a_request_waits_out_a_restart_but_only_as_long_as_asked(tmp_path):
    with Service(tmp_path, CROUPIER_RATE_LIMIT=20) as service, Table(service, "l5r") as table:
        token = table.gm.token
        async with connect(service.url, token) as patient, connect(service.url, token, patience=0.2) as hasty:
            await asyncio.to_thread(service.stop)
            renamed = asyncio.ensure_future(patient.intent("table.rename", {"name": "After"}))
            with pytest.raises(Disconnected, match="may or may not"):
                await hasty.intent("scene.end")
            await asyncio.to_thread(service.start)
            await renamed
            assert patient.view["table"]["name"] == "After"

            beyond_a_burst = [patient.query("usage") for _ in range(110)]
            assert len(await asyncio.gather(*beyond_a_burst)) == 110


async def test_a_gm_sends_large_arguments_in_parts_and_a_player_cannot(service, l5r):
    traits = {f"t{number}": {"name": '🎲"' * 90, "kind": "passion"} for number in range(20)}
    characters = [{"id": f"c{n}", "name": "Crowd", "kind": "pc", "sheet": samurai(traits=traits)} for n in range(40)]
    steps = []
    async with connect(service.url, l5r.gm.token) as gm, connect(service.url, l5r.ana.token) as ana:
        await gm.intent("character.import", {"characters": characters}, progress=lambda *step: steps.append(step))
        assert gm.view["sheets"]["c39"]["traits"]["t19"]["name"] == '🎲"' * 90
        assert len(steps) > 2
        with pytest.raises(ClientError, match="limit"):
            await ana.intent("character.import", {"characters": characters})


@pytest.mark.parametrize("text", ["a", '"', "\\", "🎲", "é🎲\n"])
@pytest.mark.parametrize("in_pieces", [False, True])
def test_parts_fit_their_frames_and_join_up_again(text, in_pieces):
    args = {"name": "N", "text": text * 2000}
    sent = args | {"text": LongText(lambda: [text * 500] * 4, 2000)} if in_pieces else args
    *parts, last = frames = list(frames_for({"type": "intent", "id": "x" * 16}, sent, 1001)[0])
    assert max(map(len, frames)) <= 1001
    assert json.loads("".join(json.loads(part)["text"] for part in parts)) == args
    assert json.loads(last)["parts"] == len(parts)
