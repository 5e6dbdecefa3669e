"""The dice that a check rolls, and how many of them may be kept."""

from typing import NamedTuple

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.rolls import require_pool_size
from croupier.games.l5r.dice import DieKind
from croupier.games.l5r.state import Check, Extra, Helpers, State
from croupier.text.message import arg, say


class Pool(NamedTuple):
    ring: int
    skill: int
    keep: int

    @property
    def kinds(self) -> list[DieKind]:
        return ["ring" if index < self.ring else "skill" for index in range(self.ring + self.skill)]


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
    pool = Pool(keep - skilled, max(0, sheet.skills.get(skill, 0) + skilled + extra.skill), keep)
    if pool.ring < 1:
        raise Refusal("invalid", say("l5r.refusals.extra.no_ring_die", field=arg("extra.ring")))
    require_pool_size(pool.ring + pool.skill)
    return pool
