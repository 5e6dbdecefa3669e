"""A contest (p. 26): a group call that ranks by bonus successes, or by the least shortfall."""

from msgspec.structs import replace

from croupier.engine.rules.events import Event
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.call import group_of
from croupier.games.l5r.checks.parts import Outcome
from croupier.games.l5r.state import Check, Draft, changed_checks
from croupier.text.message import say


def rank_contests(draft: Draft) -> None:
    """Those in which this action closed a roll, by its outcome or by discarding it."""
    closed = {check.group: check for check in changed_checks(draft) if check.contest == "open" and not check.is_open}
    for check in closed.values():
        _rank(draft, group_of(draft.state, check))


def _score(outcome: Outcome) -> int:
    return outcome.bonus - outcome.shortfall


def _rank(draft: Draft, checks: list[Check]) -> None:
    scores = {check.id: _score(check.outcome) for check in checks if check.outcome}
    places = {key: 1 + sum(other > score for other in scores.values()) for key, score in scores.items()}
    is_decided = not any(check.is_open for check in checks)
    for check in checks:
        draft.put_roll(replace(check, place=places.get(check.id), contest="decided" if is_decided else "open"))
    winners = sorted(check.character for check in checks if places.get(check.id) == 1)

    def event_for(sight: Sight) -> Event:
        names = [sight.including(draft.state.removed).name(each) for each in winners]
        return Event("contest", say("l5r.events.contest", names=names, count=len(names)))

    if is_decided and winners:
        draft.emit(event_for)
