"""What commands print. Data goes to standard output; progress and complaints go to standard error."""

import json
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.cells import cell_len
from rich.console import Console
from rich.progress import Progress

# Line breaks, terminal escapes, marks that reverse the reading order, and halves of characters.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Failure(Exception):
    """A command cannot go on. The message says why, and what to change."""


def one_line(text: str) -> str:
    """Text from users, made unable to start a line or steer a terminal."""
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def say(text: str = "") -> None:
    print(one_line(text), flush=True)


def complain(text: str) -> None:
    print(f"croupier: {one_line(text)}", file=sys.stderr)


def say_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def say_rows(rows: Sequence[Sequence[str]]) -> None:
    """Aligned columns. No cell is cut or wrapped, so ids can be copied and lines searched."""
    cells = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        say("  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)).rstrip())


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives `report(done, total)`. The bar is shown only on a terminal, and goes when the block ends."""
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
