"""The dice that a check rolls, and how many of them may be kept."""

from typing import NamedTuple

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.rolls import require_pool_size
from croupier.games.l5r.checks.parts import Extra, Helpers
from croupier.games.l5r.dice import Die, DieKind
from croupier.games.l5r.state import Check, State
from croupier.text.message import arg, say


class Pool(NamedTuple):
    ring: int
    skill: int
    keep: int
    held: tuple[Die, ...] = ()  # Channelled dice, which stand in for as many of their kind.

    @property
    def kinds_to_roll(self) -> list[DieKind]:
        held_ring = sum(die.kind == "ring" for die in self.held)
        ring, skill = max(0, self.ring - held_ring), max(0, self.skill - (len(self.held) - held_ring))
        return ["ring" if index < ring else "skill" for index in range(ring + skill)]


def rolls_no_dice(state: State, check: Check) -> bool:
    return check.action == "initiative" and state.characters[check.character].kind == "minion"


def pool_of(state: State, check: Check) -> Pool:
    if check.ring is None:
        raise Refusal("invalid", say("l5r.refusals.needs_ring", field=arg("ring")))
    if len({check.character, *check.assist}) <= len(check.assist):
        raise Refusal("invalid", say("l5r.refusals.assistants"))
    sheet, skill = state.sheets[check.character], check.skill or ""
    helpers, extra = check.helpers or Helpers(), check.extra or Extra()
    assistants = len(check.assist) + helpers.skilled + helpers.unskilled
    skilled = helpers.skilled + sum(state.sheets[each].skills.get(skill, 0) > 0 for each in check.assist)
    keep = sheet.rings.value(check.ring) + check.seized + assistants + extra.ring
    pool = Pool(
        keep - skilled, max(0, sheet.skills.get(skill, 0) + skilled + extra.skill), keep, _channelled(state, check)
    )
    if pool.ring < 1:
        raise Refusal("invalid", say("l5r.refusals.extra.no_ring_die", field=arg("extra.ring")))
    require_pool_size(pool.ring + pool.skill)
    require_pool_size(len(pool.kinds_to_roll) + len(pool.held))
    return pool


def _channelled(state: State, check: Check) -> tuple[Die, ...]:
    channel = state.characters[check.character].channel
    joins = check.technique_kind == "invocation" and not check.strike
    return channel.dice if joins and channel and channel.ring == check.ring else ()
