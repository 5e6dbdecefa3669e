"""What the end of a scene, and the start of a session, do to characters."""

from msgspec.structs import replace

from croupier.engine.rules.game import game_of
from croupier.engine.rules.offers import drop_offer
from croupier.games.l5r.checks.opportunity import close_opportunities
from croupier.games.l5r.fights.conditions import put_condition
from croupier.games.l5r.fights.fatigue import change_fatigue
from croupier.games.l5r.fights.stance import out_of_conflict, put_conflict
from croupier.games.l5r.sheet import half_rounded_up
from croupier.games.l5r.state import VOID, Draft
from croupier.games.l5r.strife import change_strife


def end_scene(draft: Draft) -> None:
    put_conflict(draft, on=False)
    close_opportunities(draft)
    for offer in draft.state.offers.values():
        drop_offer(draft, offer)
    for character in draft.state.characters.values():
        rested = replace(out_of_conflict(character), foresight=(), defence=None, unmasked=False)
        if rested != character:
            draft.put_character(rested)
        put_condition(draft, character.id, "enraged", on=False)
        sheet = draft.state.sheets[character.id]
        if not sheet.exhausted:
            change_strife(draft, character.id, _down_to_half(character.strife, sheet.full_composure), "scene")
            change_fatigue(draft, character.id, _down_to_half(character.fatigue, sheet.full_endurance), "scene")


def _down_to_half(value: int, limit: int) -> int:
    return min(0, half_rounded_up(limit) - value)


def start_session(draft: Draft) -> None:
    table = draft.state.table
    if table.settings.void_reset == "keep":
        return
    for character in draft.state.characters.values():
        start = game_of(draft.state).starting_points(table, character.kind, draft.state.sheets[character.id])
        if table.settings.void_reset == "start" or character.points < start:
            VOID.reset(draft, character.id, start, "session")
