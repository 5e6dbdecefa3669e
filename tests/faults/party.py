"""The people at one table: a GM, two players, a second tab of one of them, and a spectator."""

import asyncio
import random

from tests.faults.client import Client, Intent
from tests.faults.moves import CHARACTERS, HIDDEN, SETTINGS, SHEETS, gm_move, player_move
from tests.support import Table

_DOUBLE_CLICKS = 0.2
_SECOND_THOUGHTS = 0.05
_TURNS_TOGETHER = 20


class Party:
    def __init__(self, record, seed, services, game):
        """Sets the table up, which blocks."""
        self._record = record
        self._rng = random.Random(seed)
        self._urls = [service.ws_url for service in services]
        with Table(services[0], game) as table:
            watcher = table.invite("cy", "spectator")
            for user, character in CHARACTERS.items():
                table.put(character, SHEETS[game], user)
            table.put(HIDDEN, SHEETS[game], hidden=True)
            table.gm.do("settings.set", **SETTINGS[game])
            table.gm.do("session.start")  # No undo reaches past this, to the characters themselves.
        self.table = table.id
        self.first_seq = table.head + 1
        seats = [("gm", table.gm), ("ana", table.ana), ("ana", table.ana), ("ben", table.ben), ("cy", watcher)]
        self.clients = [Client(record, self._rng, self._urls, table.id, user, seat.token) for user, seat in seats]
        self.gm, self._ana, self._anas_other_tab, ben, _ = self.clients
        self.actors = [self.gm, self._ana, ben]

    def sit(self):
        for place, client in enumerate(self.clients):
            client.start(self._urls[place % len(self._urls)])

    def leave(self):
        for client in self.clients:
            client.close()

    async def play(self, stop):
        """All act at once. None runs far ahead, because a result is remembered for only so many actions."""
        while not stop.is_set():
            await asyncio.gather(*(self._take_turns(client, stop) for client in self.actors))

    async def _take_turns(self, client, stop):
        for _ in range(_TURNS_TOGETHER):
            await client.is_seated.wait()
            if stop.is_set():
                return
            if client is self.gm:
                intent = Intent(*gm_move(self._rng, client.view, client.seq))
            elif client.take_back and self._rng.random() < _SECOND_THOUGHTS:
                intent = Intent("take_back", {"seq": client.take_back})
            else:
                intent = Intent(*player_move(self._rng, client.view, CHARACTERS[client.user]))
            tabs = [client]
            if client is self._ana and self._rng.random() < _DOUBLE_CLICKS:
                self._record.counts["intents sent from two tabs at once"] += 1
                tabs.append(self._anas_other_tab)
            results = await asyncio.gather(*(tab.do(intent) for tab in tabs))
            self._record.counts["intents"] += 1
            if any(result["ok"] for result in results):
                self._record.accepted[intent.name + " with a technique" * ("technique" in intent.args)] += 1
            else:
                self._record.refused[results[0]["error"]["code"]] += 1
