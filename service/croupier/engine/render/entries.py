"""Each entry of a view, as one audience sees it."""

from collections.abc import Callable

from croupier.engine.model.codec import encode
from croupier.engine.model.state import AnyState, Key
from croupier.engine.rules.game import game_of
from croupier.engine.rules.rolls import opening_seq, visible_moves
from croupier.engine.rules.tallies import tally_view
from croupier.engine.views.shapes import (
    CharacterView,
    DeviceView,
    Move,
    OfferView,
    PointsView,
    PortraitView,
    RollView,
    SavedView,
    TableView,
    UserView,
)
from croupier.engine.views.sight import Sight

# The values whose fields make up one entry: the engine's, then the game's. Empty for an entry that is not shown.
Parts = tuple[object, ...]


def entry_view(state: AnyState, key: Key, sight: Sight) -> bytes | None:
    """As JSON, or None if this audience does not get it."""
    section, entry_id = key
    if own := game_of(state).sections.get(section):
        entry = state.entry(key)
        return None if entry is None else encode(own.view(entry, sight.including(state.removed)))
    parts = _PARTS[section](state, entry_id, sight)
    if not parts:
        return None
    # Not by orjson, whose results hold on to a buffer of several kilobytes however short they are.
    fields = [encode(part)[1:-1] for part in parts if part is not None]
    return b"{%b}" % b",".join(filter(None, fields))


def _table(state: AnyState, _: str, sight: Sight) -> Parts:
    game, table = game_of(state), state.table
    view = TableView(
        id=table.id,
        name=table.name,
        game=table.game,
        title=str(game.title),
        title_label=game.title,
        currency=str(game.currency.name),
        currency_label=game.currency.name,
        kinds=game.kinds,
        session=table.session,
        scene=table.scene,
        settings=table.settings,
    )
    return view, game.table_view(table, sight)


def _character(state: AnyState, character_id: str, sight: Sight) -> Parts:
    character = state.characters.get(character_id)
    if character is None or not sight.knows(character_id):
        return ()
    points = PointsView(character.owners, character.hidden, character.points, character.max_points)
    return (
        CharacterView(character_id, character.name, character.kind, character.group, character.in_scene),
        points if sight.sees_points(character_id) else None,
        game_of(state).character_view(character, state.sheets[character_id], sight),
    )


def _removed(state: AnyState, removed_id: str, sight: Sight) -> Parts:
    character = state.removed.get(removed_id)
    if character is None or not sight.including(state.removed).knows(removed_id):
        return ()
    return (CharacterView(removed_id, character.name, character.kind),)


def _portrait(state: AnyState, character_id: str, sight: Sight) -> Parts:
    portrait = state.portraits.get(character_id)
    return (PortraitView(portrait.image),) if portrait and sight.knows(character_id) else ()


def _saved(state: AnyState, saved_id: str, sight: Sight) -> Parts:
    saved = state.saved.get(saved_id)
    if saved is None or not sight.owns(saved.character):
        return ()
    return (SavedView(saved_id, saved.character, saved.name, saved.intent, saved.args),)


def _sheet(state: AnyState, character_id: str, sight: Sight) -> Parts:
    return (state.sheets[character_id],) if character_id in state.sheets and sight.owns(character_id) else ()


def _uses(state: AnyState, character_id: str, sight: Sight) -> Parts:
    if character_id not in state.characters or not sight.owns(character_id):
        return ()
    return (game_of(state).uses_view(state, character_id),)


def _roll(state: AnyState, roll_id: str, sight: Sight) -> Parts:
    roll, game = state.rolls.get(roll_id), game_of(state)
    if roll is None or not sight.sees_roll(roll):
        return ()
    moves = visible_moves(game.roll_moves(state, roll, sight), sight) if roll.is_live else []
    sight = sight.including(state.removed)
    if roll.is_open:
        moves.append(Move("gm.discard", "gm", {"roll": roll_id}, 0))
    aliases = {each: sight.alias(each, place) for place, each in enumerate(roll.rollers)}
    view = RollView(
        id=roll_id,
        step=roll.step,
        secret=roll.secret,
        open=roll.is_open,
        opened=opening_seq(roll_id),
        closed=roll.closed_at,
        rollers=list(aliases.values()),
        waiting_on=[aliases[each] for each in game.waiting_on(state, roll, sight)] if roll.is_open else [],
        moves=moves,
    )
    return view, game.roll_view(state, roll, sight)


def _offer(state: AnyState, offer_id: str, sight: Sight) -> Parts:
    offer = state.offers.get(offer_id)
    if offer is None or not sight.sees_points(offer.character):
        return ()
    if offer.kind == "request":
        moves = [Move("gm.answer", "gm", {"offer": offer_id, "grant": grant}, 0) for grant in (True, False)]
    else:
        moves = game_of(state).offer_moves(offer)
    by = (sight.alias(offer.by), sight.name(offer.by)) if offer.by else (None, None)
    return (OfferView(offer_id, offer.kind, offer.character, offer.text, offer.amount, moves, *by),)


def _tally(state: AnyState, tally_id: str, sight: Sight) -> Parts:
    view = tally_view(state.tallies[tally_id], sight) if tally_id in state.tallies else None
    return (view,) if view else ()


def _user(state: AnyState, user_id: str, sight: Sight) -> Parts:
    user = state.users.get(user_id)
    if user is None:
        return ()
    if sight.is_gm:
        devices = [DeviceView(key, device.label, device.created) for key, device in user.devices.items()]
        return (UserView(user_id, user.name, user.role, user.revoked, devices, user.review_access),)
    return () if user.revoked else (UserView(user_id, user.name, user.role),)


_PARTS: dict[str, Callable[[AnyState, str, Sight], Parts]] = {
    "table": _table,
    "characters": _character,
    "sheets": _sheet,
    "uses": _uses,
    "rolls": _roll,
    "offers": _offer,
    "users": _user,
    "saved": _saved,
    "portraits": _portrait,
    "tallies": _tally,
    "removed": _removed,
}
