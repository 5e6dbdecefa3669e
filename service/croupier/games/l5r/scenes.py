"""What the end of a scene, and the start of a session, do to characters, and what the GM is told first."""

from collections.abc import Iterator

from croupier.engine.rules.game import game_of
from croupier.engine.rules.offers import drop_offer
from croupier.engine.views.shapes import Labelled, View
from croupier.games.l5r.checks.assistants import close_absorbing
from croupier.games.l5r.checks.opportunity import close_opportunities
from croupier.games.l5r.choices import labelled
from croupier.games.l5r.conditions import CONDITIONS
from croupier.games.l5r.duels.stored import running_duel
from croupier.games.l5r.endings import after
from croupier.games.l5r.fights.conditions import condition_name, end_conditions, rules_on, worst_first
from croupier.games.l5r.fights.fatigue import change_fatigue
from croupier.games.l5r.fights.stance import put_conflict
from croupier.games.l5r.fights.tags import end_tags
from croupier.games.l5r.sheet import half_rounded_up
from croupier.games.l5r.state import VOID, Draft, State
from croupier.games.l5r.strife import set_strife
from croupier.games.l5r.techniques.effects import cancel_held_effects
from croupier.text.message import Message, say


class SceneEndPreview(View, frozen=True):
    losses: list[Labelled]


def end_scene(draft: Draft) -> None:
    put_conflict(draft, on=False)
    draft.put_table(after("scene", draft.state.table))
    end_waiting_moves(draft)
    end_tags(draft, lambda *_: True)
    for offer in draft.state.offers.values():
        drop_offer(draft, offer)
    for character in draft.state.characters.values():
        if (rested := after("scene", character)) != character:
            draft.put_character(rested)
        end_conditions(draft, character.id, lambda rule: rule.ends_with == "scene")
        if not any(rule.stops_recovery for rule in rules_on(draft.state, character.id)):
            sheet = draft.state.sheets[character.id]
            set_strife(draft, character.id, min(character.strife, half_rounded_up(sheet.full_composure)), "scene")
            excess = max(0, character.fatigue - half_rounded_up(sheet.full_endurance))
            change_fatigue(draft, character.id, -excess, "scene")


def end_waiting_moves(draft: Draft, character_id: str | None = None) -> None:
    """End all that can still be done on finished checks, for one character or for all."""
    close_opportunities(draft, character_id)
    close_absorbing(draft, character_id)
    cancel_held_effects(draft, character_id)


def preview_scene_end(state: State) -> SceneEndPreview:
    return SceneEndPreview([labelled(each) for each in (*_in_need_of_care(state), *_dropped(state))])


def _in_need_of_care(state: State) -> Iterator[Message]:
    for character in state.characters.values():
        conditions = [
            each for each in worst_first(character, state.sheets[character.id]) if CONDITIONS[each].needs_care
        ]
        if conditions and not character.is_dead:
            yield say("l5r.labels.loss.still", name=character.name, conditions=list(map(condition_name, conditions)))


def _dropped(state: State) -> Iterator[Message]:
    if running_duel(state):
        yield say("l5r.labels.loss.duel")
    for character in state.characters.values():
        if character.defence and character.points and not character.is_dead:
            yield say("l5r.labels.loss.undefended", name=character.name)
        if character.channel:
            yield say("l5r.labels.loss.channel", name=character.name)
    for check in state.rolls.values():
        if (check.hit_waits or check.is_held or check.can_spend) and check.character in state.characters:
            name = state.characters[check.character].name
            if check.hit_waits or check.is_held:
                yield say("l5r.labels.loss.held" if check.is_held else "l5r.labels.loss.hit", name=name)
            if check.can_spend:
                yield say("l5r.labels.loss.opportunity", name=name, count=check.opportunity_left)


def start_session(draft: Draft) -> None:
    table = draft.state.table
    if table.settings.void_reset == "keep":
        return
    for character in draft.state.characters.values():
        start = game_of(draft.state).starting_points(table, character.kind, draft.state.sheets[character.id])
        if table.settings.void_reset == "start" or character.points < start:
            VOID.reset(draft, character.id, start, "session")
