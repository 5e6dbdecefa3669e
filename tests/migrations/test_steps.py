"""The forms that the stored fixtures do not hold."""

import orjson

from croupier.engine.actions.action import OPENING
from croupier.migrations.actions import read_action
from croupier.tables.stored_form import decode_state, encode_state
from tests.games.table import rokugan
from tests.support import has, samurai


def stored_action(name, *events):
    variants = [[{"event": event}] for event in events]
    return orjson.dumps(
        {"seq": 4, "action": "a", "at": 0, "user": "ana", "name": name, "session": 1, "events": variants}
    )


def test_an_event_with_only_its_english_gets_a_key():
    joined = {"type": "character", "text": "Aki joins the table.", "character": "aki"}
    quoted = {"type": "undo", "text": "The GM undoes: Aki joins the table."}
    first, second = (each[0].event for each in read_action(stored_action("gm.undo", joined, quoted)).events)
    has(first, key="events.character.joined", params={"name": "Aki"})
    has(second, key="labels.verbatim", params={"text": quoted["text"]})


def test_opening_balances_lose_the_author_of_the_last_trimmed_action():
    assert read_action(stored_action(OPENING)).user == "@service"


def test_a_roll_that_was_left_with_a_removed_characters_id_does_not_pass_to_a_new_one():
    table = rokugan()
    fields = {field: entry for field, entry in encode_state(table.state).items() if not field.endswith("/oni")}
    fields["table/"] = fields["table/"].replace(b',"format":2', b"")
    check = {"id": "r3", "step": "discarded", "secret": True, "closed_at": 4, "character": "oni", "tn": 2}
    table.state = decode_state(fields | {"rolls/r3": orjson.dumps(check)})
    table.put("oni", samurai(), "ana")
    assert (table.ana.roll("r3"), table.gm.roll("r3")["step"]) == (None, "discarded")
