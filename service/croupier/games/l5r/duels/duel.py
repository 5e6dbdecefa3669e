"""Starting and ending a duel, and keeping it up with what happens to its duelists."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Name
from croupier.engine.rules.events import Event
from croupier.engine.rules.intent import Args, intent
from croupier.games.l5r.duels.events import announce_in_duel
from croupier.games.l5r.duels.finishing import give_opening, use_opening
from croupier.games.l5r.duels.score import count_deeds, score_of, verdict_of
from croupier.games.l5r.duels.staredown import close_staredown_if_all_are_in
from croupier.games.l5r.duels.stored import DUEL, Duel, Duelist, put_duelist, require_duel, running_duel
from croupier.games.l5r.fights.stance import put_conflict
from croupier.games.l5r.state import Draft, changed_checks
from croupier.games.l5r.turns.order import takes_part
from croupier.text.message import arg, say


class StartDuel(Args, frozen=True):
    characters: Annotated[tuple[CharacterId, ...], Meta(min_length=2, max_length=2)]
    objective: Name | None = None
    to_the_death: bool = False


class EndDuel(Args, frozen=True):
    achieved: CharacterId | None = None


class Dismiss(Args, frozen=True):
    pass


class DuelEvent(Event, frozen=True):
    characters: tuple[str, ...]
    over: bool
    winner: str | None = None
    reason: str | None = None  # The objective.


@intent("duel.start", "gm")
def start_duel(draft: Draft, args: StartDuel) -> None:
    """Start a duel, and a conflict if there is none. `turn.next` opens its first staredown."""
    one, other = (draft.state.characters[each] for each in args.characters)
    if one is other:
        raise Refusal("invalid", say("l5r.duel.refusals.two", field=arg("characters")))
    if running_duel(draft.state):
        raise Refusal("wrong_step", say("l5r.duel.refusals.running"))
    for character in (one, other):
        if not takes_part(character):
            raise Refusal("wrong_step", say("l5r.duel.refusals.absent", name=character.name))
    duelists, is_new = (Duelist(one.id), Duelist(other.id)), not draft.state.table.conflict
    draft.write(DUEL, Duel(duelists, objective=args.objective, to_the_death=args.to_the_death, began_conflict=is_new))
    key = "l5r.duel.events.begins_to_the_death" if args.to_the_death else "l5r.duel.events.begins"
    message = say(key, name=one.name, foe=other.name)
    announce_in_duel(draft, DuelEvent("duel", message, args.characters, over=False, reason=args.objective))
    put_conflict(draft, on=True)
    draft.put_table(replace(draft.state.table, turn=None))


@intent("duel.end", "gm")
def end_duel(draft: Draft, args: EndDuel) -> None:
    """End the duel and show its score. `achieved` is the duelist who met its objective."""
    duel = require_duel(draft.state)
    if args.achieved and args.achieved not in duel.ids:
        raise Refusal("invalid", say("l5r.duel.refusals.not_in_it"))
    _score(draft, args.achieved)
    if duel.began_conflict:
        put_conflict(draft, on=False)


@intent("duel.dismiss", "gm")
def dismiss(draft: Draft, args: Dismiss) -> None:
    """Put away the score of a duel that has ended. The end of the scene does that too."""
    if running_duel(draft.state):
        raise Refusal("wrong_step", say("l5r.duel.refusals.running"))
    draft.write(DUEL, None)


def _score(draft: Draft, achieved: str | None = None) -> None:
    """Bids and predictions that are still sealed are never shown."""
    duel, characters = require_duel(draft.state), draft.state.characters
    for duelist in duel.duelists:
        kills = duel.to_the_death and characters[duel.foe_of(duelist.id).id].is_dead
        deeds = replace(duelist.deeds, objective=duelist.id == achieved, kill=kills)
        put_duelist(draft, Duelist(duelist.id, deeds=deeds))
    duel = require_duel(draft.state)
    verdict, (ahead, behind) = verdict_of(duel), sorted(duel.duelists, key=score_of, reverse=True)
    message = say(
        f"l5r.duel.events.ends.{verdict.margin}",
        name=characters[ahead.id].name,
        foe=characters[behind.id].name,
        score=score_of(ahead),
        foes_score=score_of(behind),
    )
    announce_in_duel(draft, DuelEvent("duel", message, duel.ids, over=True, winner=verdict.winner))
    draft.write(DUEL, replace(duel, step="over"))
    draft.put_table(replace(draft.state.table, turn=None))


def follow_duel(draft: Draft) -> None:
    """Applies what any action means for the duel: deeds, a finishing blow, or its end."""
    before, state = draft.before, draft.state
    duel: Duel = state.entry(DUEL)
    if any(each not in state.characters or state.characters[each].hidden for each in duel.ids):
        _call_off(draft)
    elif duel.step != "over" and state.table.conflict and all(state.characters[each].in_scene for each in duel.ids):
        _follow_duelists(draft, duel)
    elif duel.step != "over":
        _score(draft)
    if (before.table.session, before.table.scene) != (state.table.session, state.table.scene):
        draft.write(DUEL, None)


def _call_off(draft: Draft) -> None:
    """A score would name the duelist who has been hidden or removed."""
    if running_duel(draft.state):
        draft.announce(Event("duel_off", say("l5r.duel.events.called_off")))
        draft.put_table(replace(draft.state.table, turn=None))
    draft.write(DUEL, None)


def _follow_duelists(draft: Draft, duel: Duel) -> None:
    checks = changed_checks(draft)
    if duel.step == "staredown" and not draft.is_preview:
        close_staredown_if_all_are_in(draft)  # One whose bid was awaited may have died.
    for character_id in duel.ids:
        count_deeds(draft, character_id, checks)
        use_opening(draft, character_id, checks)
    for character_id in duel.ids:
        give_opening(draft, character_id)
