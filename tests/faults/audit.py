"""Comparing what the clients were told with what is stored."""

import asyncio
import time
from collections import Counter

from tests.support import Seat

_BEAT_AND_MORE_SECONDS = 30


async def audit_views(record, witness, parties):
    """Each client must come to hold a fresh snapshot's view without being prompted."""
    began = time.monotonic()
    clients = [client for party in parties for client in party.clients]
    fresh = await asyncio.to_thread(lambda: {client.token: _snapshot(witness, client.token) for client in clients})
    waiting_since = time.monotonic()
    while stale := [client for client in clients if (client.seq, client.view) != fresh[client.token]]:
        if record.problems or time.monotonic() - began > _BEAT_AND_MORE_SECONDS:
            break
        await asyncio.sleep(0.05)
    record.waited("for the views to settle", waiting_since)
    record.counts["views compared"] += len(clients)
    for client in stale:
        detail = f"{client.user} at {client.table} holds {client.seq}, and a snapshot is {fresh[client.token][0]}"
        record.problem("a view unlike a fresh snapshot", detail)


def audit_history(record, witness, party):
    with Seat(witness, party.gm.token) as gm:
        actions = _history(gm)
        if [action["seq"] for action in actions] != list(range(1, gm.seq + 1)):
            record.problem("a history with gaps or repeats", party.table)
        _audit_actions(record, party.table, [action for action in actions if action["seq"] >= party.first_seq])
        _audit_ledgers(record, party.table, actions, gm.view["characters"])


def _audit_actions(record, table, actions):
    """Clients resend until they are told, so stored actions and acknowledged intents must pair off."""
    stored = {(action["seq"], action["action"]): action for action in actions}
    record.counts["actions stored"] += len(actions)
    record.counts["actions acknowledged"] += len(record.acknowledged[table])
    unclaimed, times_stored = dict(stored), Counter()
    for told in record.acknowledged[table]:
        if unclaimed.pop((told.seq, told.action), None):
            times_stored[told.intent] += 1
        elif record.restore_explains(table, told):
            record.counts["actions taken back by a restore"] += 1
        else:
            record.problem("an acknowledged action is lost", f"{told.seq} at {table}")
    for intent, times in times_stored.items():
        if times > 1:
            record.problem("an intent is stored twice", f"{intent} at {table}")
    for action in unclaimed.values():
        if action["name"] == "table.restore" and record.restore_actions[table]:
            record.restore_actions[table] -= 1
            record.counts["actions that are a restore"] += 1
        elif record.stray_copies[key := (table, action["user"], action["name"])]:
            record.stray_copies[key] -= 1
            record.counts["actions from a copy left in a half-open socket"] += 1
        else:
            record.problem("an action that nobody was told of", f"{action['name']}, {action['seq']} at {table}")


def _audit_ledgers(record, table, actions, characters):
    balances = Counter()
    for action in actions:
        for event in action["events"]:
            if event["type"] == "points":
                record.counts["ledger events"] += 1
                balances[event["character"]] += event["delta"]
                if not balances[event["character"]] == event["balance"] >= 0:
                    record.problem("a ledger does not sum", f"{event['character']}, {action['seq']} at {table}")
    for character, entry in characters.items():
        record.counts["ledgers summed"] += 1
        if balances[character] != entry["points"]:
            record.problem("a ledger does not sum", f"{character} at {table}")


def _snapshot(witness, token):
    with Seat(witness, token) as seat:
        return seat.seq, seat.view


def _history(gm):
    """Paged by count, since the seqs of a damaged history are no guide."""
    pages = (gm.ask("history", after=after, limit=500) for after in range(0, gm.seq, 500))
    return [action for page in pages for action in page["actions"]]
