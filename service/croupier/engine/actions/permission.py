"""Who may send a table's intents, checked in the order in which refusals are reported."""

from croupier.engine.model.references import references
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState, Key
from croupier.engine.rules.game import game_of
from croupier.engine.rules.intent import Args, Intent
from croupier.engine.views.sight import Sight, Viewer
from croupier.text.message import say


def authorise(state: AnyState, by: Viewer, intent: Intent, args: Args, *, enters_dice: bool) -> None:
    sight = Sight(state.characters, by.audience)
    for key in references(args):
        if not _is_visible(state, key, sight):
            # The id is left out, so that the answer is the same for what is hidden and what never was.
            own = game_of(state).sections.get(key[0])
            raise Refusal("not_found", own.missing if own else say(f"refusals.no_such.{key[0]}"))
    if by.role == "gm":
        return
    if by.role == "spectator":
        raise Refusal("forbidden", say("refusals.spectator"))
    if intent.who == "gm":
        raise Refusal("forbidden", say("refusals.only_gm"))
    character_id = args.acting_for(state)
    if character_id is None or not sight.owns(character_id):
        raise Refusal("forbidden", say("refusals.only_owner", name=sight.name(character_id or "")))
    if enters_dice and not state.table.settings.physical_dice:
        raise Refusal("forbidden", say("refusals.faces.only_gm"))
    require_unpaused(state, by)


def require_unpaused(state: AnyState, by: Viewer) -> None:
    if state.table.settings.paused and by.role != "gm":
        raise Refusal("wrong_step", say("refusals.paused"))


def _is_visible(state: AnyState, key: Key, sight: Sight) -> bool:
    entry = state.entry(key)
    match key[0]:
        case _ if entry is None:
            return False
        case "characters":
            return sight.knows(entry.id)
        case "rolls":
            return sight.sees_roll(entry)
        case "offers":
            return sight.sees_points(entry.character)
        case "saved":
            return sight.owns(entry.character)
        case "tallies":
            return not entry.hidden or sight.is_gm
        case _:
            return True
