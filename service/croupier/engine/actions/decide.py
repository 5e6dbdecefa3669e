"""From an intent to a decision, with no I/O: authorise, run the rule, record the events."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from croupier.engine.actions.permission import authorise
from croupier.engine.intents.catalog import intents_of
from croupier.engine.model.entries import TABLE_FORMAT
from croupier.engine.model.parsing import parse
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState, Key, State
from croupier.engine.model.values import Json
from croupier.engine.rules.dice import Dice
from croupier.engine.rules.draft import AnyDraft, Draft
from croupier.engine.rules.events import StoredEvent, record
from croupier.engine.rules.game import AnyGame, game_of
from croupier.engine.rules.intent import Args, Intent
from croupier.engine.rules.rolls import forget_old_rolls
from croupier.engine.views.sight import Viewer
from croupier.text.message import arg, say


class Decision(Struct, frozen=True):
    state: AnyState
    changes: dict[Key, Any]  # Only the entries that differ; None is a removal.
    events: list[StoredEvent]
    data: Json
    draft: AnyDraft

    @property
    def is_action(self) -> bool:
        return bool(self.changes or self.events)


def new_table(game: AnyGame, table_id: str, name: str) -> AnyState:
    settings = game.settings_type()
    return State(game, game.table_type(id=table_id, name=name, game=game.id, settings=settings, format=TABLE_FORMAT))


def parse_intent(game: AnyGame, name: str, args: object) -> tuple[Intent, Args]:
    intent = intents_of(game).get(name)
    if intent is None:
        raise Refusal("invalid", say("refusals.no_intent", field=arg("name"), game=game.title, name=name[:64]))
    return intent, parse(args, intent.args)


def decide(state: AnyState, by: Viewer, intent: Intent, args: Args, seq: int, dice: Dice) -> Decision:
    draft: AnyDraft = Draft(state, by, seq, dice)
    run(draft, intent, args)
    return conclude(state, draft)


def run(draft: AnyDraft, intent: Intent, args: Args) -> None:
    authorise(draft.state, draft.by, intent, args, enters_dice=draft.dice.entered)
    draft.roll_id = getattr(args, "roll", None)
    rolls = draft.state.rolls
    intent.rule(draft, args)
    game_of(draft.state).after_action(draft)
    if draft.dice.entered and not draft.rolled:
        draft.dice.roll(())  # Faces for an intent that rolls nothing are refused.
    if draft.state.rolls is not rolls and ((roll := draft.subject) is None or not roll.is_open):
        forget_old_rolls(draft)


def conclude(before: AnyState, draft: AnyDraft) -> Decision:
    changes = changes_of(before, draft.written)
    characters = draft.state.characters
    if None in changes.values() and any(entry is None and key[0] == "characters" for key, entry in changes.items()):
        characters = {**before.characters, **characters}  # Those who saw a character hear of their leaving.
    events = [event for build in draft.events if (event := record(build, characters, draft.state.users))]
    draft.events.clear()  # The builders refer to the draft, and only the garbage collector frees a cycle.
    state = replace(draft.state, is_migrated=False) if before.is_migrated else draft.state
    return Decision(state, changes, events, draft.data, draft)


def changes_of(before: AnyState, entries: Mapping[Key, Any]) -> dict[Key, Any]:
    return {key: entry for key, entry in entries.items() if entry != before.entry(key)}
