"""The GM running the table: scenes, sessions, settings, and rolls to discard or reveal."""

from typing import Annotated

from msgspec.structs import replace

from croupier.engine.model.entries import Roll, Settings
from croupier.engine.model.parsing import given, partial
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Json, Name, Reason
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.endings import announce_endings
from croupier.engine.rules.events import Event, RollEvent
from croupier.engine.rules.game import AnyGame, game_of
from croupier.engine.rules.intent import Args, OnRoll, PerGame, intent
from croupier.engine.rules.offers import drop_offer
from croupier.engine.rules.rolls import discard, open_rolls
from croupier.engine.rules.sheet_changes import value_in_words
from croupier.engine.rules.uses import renew
from croupier.text.message import Message, Param, say


class MoveOn(Args, frozen=True):
    force: bool = False


class Rename(Args, frozen=True):
    name: Name


class SessionEvent(Event, frozen=True):
    session: int


class SettingsEvent(Event, frozen=True):
    settings: Json


class RuleOnRoll(OnRoll, frozen=True):
    reason: Reason | None = None


@intent("scene.end", "gm")
def end_scene(draft: AnyDraft, args: MoveOn) -> None:
    """End the scene. Open rolls stand in the way, unless `force` discards them."""
    draft.announce(Event("scene", say("events.scene", scene=draft.state.table.scene)))
    _close_scene(draft, force=args.force)
    draft.put_table(replace(draft.state.table, scene=draft.state.table.scene + 1))


@intent("session.start", "gm")
def start_session(draft: AnyDraft, args: MoveOn) -> None:
    """End the scene, drop all offers and start a session. Undo does not reach past it."""
    announce_endings(draft)
    session = draft.state.table.session + 1
    draft.announce(SessionEvent("session", say("events.session", session=session), session))
    _close_scene(draft, force=args.force)
    for offer in draft.state.offers.values():
        drop_offer(draft, offer)
    renew(draft, "session")
    draft.put_table(replace(draft.state.table, session=session, scene=1))
    game_of(draft.state).start_session(draft)


def _close_scene(draft: AnyDraft, *, force: bool) -> None:
    rolls = open_rolls(draft.state)
    if rolls and not force:
        raise Refusal("wrong_step", say("refusals.rolls.still_open", count=len(rolls)))
    for roll in rolls:
        discard(draft, roll)
    renew(draft, "scene")
    game_of(draft.state).end_scene(draft)


@intent("settings.set", "gm")
def set_settings(
    draft: AnyDraft, args: Annotated[Args, PerGame(lambda game: partial(game.settings_type, Args))]
) -> None:
    """Change any of the table's settings, by name."""
    table = draft.state.table
    changes = {name: value for name, value in given(args).items() if value != getattr(table.settings, name)}
    if not changes:
        return
    draft.put_table(replace(table, settings=replace(table.settings, **changes)))
    draft.is_final = not game_of(draft.state).permissions.isdisjoint(changes)
    if changes.keys() == {"paused"}:
        message = say("events.paused" if changes["paused"] else "events.resumed")
    else:
        each = [_setting_words(game_of(draft.state), name, value) for name, value in changes.items()]
        message = say("events.settings", settings=each)
    draft.announce(SettingsEvent("settings", message, changes))


def _setting_words(game: AnyGame, name: str, value: object) -> Message:
    common = name in Settings.__struct_fields__
    setting = say(f"labels.setting.{name}") if common else game.label(f"setting.{name}") or name.replace("_", " ")
    return say("labels.setting_to", setting=setting, value=_value_words(game, name, value))


def _value_words(game: AnyGame, name: str, value: object) -> Param:
    if value is None:
        return say("labels.no_limit")
    if isinstance(value, dict):
        pairs = [say("labels.pair", key=key, value=_value_words(game, name, item)) for key, item in value.items()]
        return pairs or say("labels.nothing")
    if isinstance(value, tuple):
        return [_value_words(game, name, item) for item in value] or say("labels.nothing")
    return game.setting_words(name, value) or value_in_words(game, value)


@intent("table.rename", "gm")
def rename(draft: AnyDraft, args: Rename) -> None:
    """Give the table another name."""
    if args.name != draft.state.table.name:
        draft.put_table(replace(draft.state.table, name=args.name))
        draft.announce(Event("table", say("events.table.renamed", name=args.name)))


@intent("gm.discard", "gm")
def discard_roll(draft: AnyDraft, args: RuleOnRoll) -> None:
    """Close an open roll with no outcome. Points stay as they are."""
    roll = draft.state.rolls[args.roll]
    if not roll.is_open:
        raise Refusal("wrong_step", say("refusals.rolls.over"))
    discard(draft, roll, args.reason)


@intent("gm.reveal", "gm")
def reveal(draft: AnyDraft, args: RuleOnRoll) -> None:
    """Show a secret roll, or its concealed target, to all."""
    draft.is_final = True
    for roll in game_of(draft.state).revealed(draft.state, replace(draft.state.rolls[args.roll], secret=False)):
        _put_revealed(draft, roll, args.reason)
        game_of(draft.state).after_reveal(draft, roll)


def _put_revealed(draft: AnyDraft, roll: Roll, reason: str | None) -> None:
    draft.put_roll(roll)
    draft.emit_for_roll(
        roll,
        lambda sight: RollEvent(
            "revealed", say("events.revealed", name=sight.name(roll.rollers[0])), roll.id, reason=reason
        ),
    )
