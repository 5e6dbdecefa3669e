"""What the clients were told, and what went wrong."""

import math
import time
from collections import Counter, defaultdict
from typing import NamedTuple


class Acknowledged(NamedTuple):
    intent: str
    sent: float
    seq: int
    action: str


class Restore(NamedTuple):
    at: float
    heads: dict[str, int]  # The last seq in the older copy, for each table that it holds.


class Record:
    def __init__(self):
        self.counts = Counter()
        self.faults = Counter()
        self.accepted = Counter()  # By the intent's name.
        self.refused = Counter()  # By the error's code.
        self.longest = Counter()  # Seconds, by what was waited for.
        self.problems = defaultdict(list)
        self.acknowledged = defaultdict(set)  # By table.
        self.restores = []
        self.restore_actions = Counter()  # By table: how many `table.restore` actions it may have.
        self.latest_fault = None
        self.left_out = []  # Faults that this machine cannot make.
        # By table, user and name: refused intents of which a copy was left in a half-open socket.
        self.stray_copies = Counter()

    def problem(self, kind, detail):
        self.problems[kind].append(detail)

    def waited(self, what, since):
        self.longest[what] = max(self.longest[what], round(time.monotonic() - since, 1))

    def restore_explains(self, table, lost):
        """A restore may take only what was sent before it and is newer than its copy."""
        return any(
            lost.sent < restore.at and lost.seq > restore.heads.get(table, math.inf) for restore in self.restores
        )

    def __str__(self):
        sections = {
            f"Faults: {self.faults.total():,}": self.faults,
            "Counts": self.counts,
            "Accepted": self.accepted,
            "Refused": self.refused,
            "Longest, in seconds": self.longest,
        }
        lines = []
        for title, counts in sections.items():
            lines += [title, *(f"  {count:>9,}  {name}" for name, count in sorted(counts.items()))]
        lines += [f"Left out: {fault}" for fault in self.left_out]
        lines.append(f"Problems: {sum(map(len, self.problems.values())):,}")
        lines += [f"  {len(found):>9,}  {kind}, such as: {found[0]}" for kind, found in self.problems.items()]
        return "\n".join(lines)
