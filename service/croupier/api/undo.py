"""Undo and taking back, with the recent history that they need from Redis."""

from typing import Annotated

from msgspec import Meta

from croupier.api.operation import GM_ONLY, PLAYING, Context, Seq, operation
from croupier.engine.actions.action import OPENING, Action
from croupier.engine.model.limits import UNDO_ACTIONS
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Id, Input, Reason
from croupier.engine.rules.intent import needs_one_of
from croupier.engine.rules.rolls import is_caused, opening_seq
from croupier.engine.undo.allowed import Past
from croupier.engine.undo.messages import UndoneAction
from croupier.engine.undo.record import UndoRecord, decode_undo_record, fixed_record
from croupier.engine.undo.replay import Replay, UndoRequest
from croupier.history.log import action_at, actions_between
from croupier.tables.commit import Plan, Result
from croupier.tables.live import LiveTable
from croupier.tables.work import in_slices
from croupier.text.message import say

_PAGE = 10  # An undo record can hold whole sheets.


class UndoArgs(Input, frozen=True):
    seq: Seq | None = None
    action: Id | None = None
    roll: Id | None = None
    reason: Reason | None = None
    dependents: Annotated[tuple[Seq, ...], Meta(max_length=UNDO_ACTIONS)] = ()

    def __post_init__(self) -> None:
        if (self.seq is None) == (self.roll is None) or (self.action and self.roll):
            raise needs_one_of("seq", "roll")


class TakeBack(Input, frozen=True):
    seq: Seq


@operation("intent", "gm.undo", GM_ONLY)
async def undo(context: Context, args: UndoArgs) -> Result:
    """Undo one action, or all of a roll's, with those `dependents` that cannot stand without it."""
    return await context.table.act(context.request, lambda: plan_undo(context, args))


@operation("intent", "take_back", PLAYING)
async def take_back(context: Context, args: TakeBack) -> Result:
    """Undo one's own latest action, if it rolled no dice, harmed nobody else and ended no concealed roll."""
    return await context.table.act(context.request, lambda: plan_take_back(context, args))


async def plan_undo(context: Context, args: UndoArgs) -> Plan:
    return await _plan("gm.undo", await _replay_without(context, args))


async def list_undone(context: Context, args: UndoArgs) -> list[UndoneAction]:
    replay = await _replay_without(context, args)
    await _plan("gm.undo", replay)
    return replay.listing()


async def _replay_without(context: Context, args: UndoArgs) -> Replay:
    table, by = context.table, context.as_gm()
    seq = args.seq or opening_seq(args.roll or "") or 0
    action = await action_at(table, seq)
    is_its_roll = action and (args.roll is None or args.roll == action.roll or is_caused(args.roll))
    is_another = action and (args.action not in {None, action.action} or not is_its_roll)
    if is_another or not 0 < seq <= table.head.seq:
        raise Refusal("not_found", say("refusals.no_such.rolls" if args.roll else "refusals.no_such.actions"))
    if await table.store.undone([seq]):
        raise Refusal("invalid", say("refusals.undo.roll_undone" if args.roll else "refusals.undo.action_undone"))
    past, request = await _past(table, seq), UndoRequest(by, args.reason, args.dependents)
    return past.undo_roll(request, args.roll) if args.roll else past.undo_action(request, seq)


async def plan_take_back(context: Context, args: TakeBack) -> Plan:
    context.require(PLAYING)
    past = await _past(context.table, args.seq)
    if args.seq not in past.actions and (old := await action_at(context.table, args.seq)):
        past = past._replace(actions={**past.actions, old.seq: old})
    return await _plan("take_back", past.take_back(context.login.viewer, args.seq))


async def _past(table: LiveTable, first: int) -> Past:
    state, last = table.state, table.head.seq
    seqs = range(max(first, last - UNDO_ACTIONS + 1), last + 1)
    records: dict[int, UndoRecord] = {}
    actions: dict[int, Action] = {}
    for page in (seqs[start : start + _PAGE] for start in range(0, len(seqs), _PAGE)):
        stored = map(decode_undo_record, await table.store.undo_records(page))
        records |= {record.seq: record for record in stored if record.seq in page}
        actions |= {each.seq: each for each in await actions_between(table, page[0], page[-1]) if each.name != OPENING}
    return Past(state, last, records, actions)


async def _plan(name: str, replay: Replay) -> Plan:
    await in_slices(replay.steps)
    undo = replay.result()
    draft = undo.decision.draft
    return Plan(undo.decision, fixed_record(draft.seq, name, draft.by.user), undo.records, undo.undone)
