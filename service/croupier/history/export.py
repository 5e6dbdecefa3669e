"""Writing a table's export file, a piece at a time."""

from msgspec import Raw

from croupier.engine.model.codec import encode
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.sealed import without_sealed
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Json
from croupier.history.archive import FORMAT, VERSION, Line, without_tokens
from croupier.history.log import oldest_seq, pages
from croupier.tables.live import LiveTable
from croupier.tables.stored_form import encode_state
from croupier.tables.work import off_loop_if
from croupier.text.message import say

_PART_BYTES = 400 * 1024


async def export_part(table: LiveTable, cursor: str | None) -> Json:
    """The next piece of the file. Its cursor pins the moment of the first, so play can go on meanwhile."""
    if cursor is None:
        state, last = table.state, table.head.seq
        first = await oldest_seq(table)
        return _part(await off_loop_if(table.is_large, _opening_lines, state), first, first, last)
    first, start, last = map(int, cursor.split("-"))
    if await oldest_seq(table) != first or not first <= start <= last <= table.head.seq:
        raise Refusal("conflict", say("refusals.export.moved"))
    lines: list[bytes] = []
    size = 0
    async for records in pages(table, start, last):
        for record in records:
            if size <= _PART_BYTES:
                lines.append(encode(Line(action=Raw(record))))
                size += len(record)
        if size > _PART_BYTES:
            break
    following = start + len(lines)
    return _part([*lines, encode(Line(end=last))] if following > last else lines, first, following, last)


def _opening_lines(state: AnyState) -> list[bytes]:
    header = {"format": FORMAT, "version": VERSION, "name": state.table.name, "game": state.table.game}
    entries = encode_state(_without_sealed(without_tokens(state))).items()
    return [encode(header), *(encode(Line(entry=field, value=Raw(value))) for field, value in entries)]


def _part(lines: list[bytes], first: int, following: int, last: int) -> Json:
    return {
        "text": b"".join(line + b"\n" for line in lines).decode(),
        "cursor": f"{first}-{following}-{last}" if following <= last else None,
        "done": following - first,
        "total": last - first + 1,
    }


def _without_sealed(state: AnyState) -> AnyState:
    """A GM may export a table while a bid is sealed."""
    return state.patched({key: without_sealed(state.entry(key)) for key in state.keys() if key[0] != "sheets"})  # noqa: SIM118 (not a dict)
