"""The result of one check."""

from typing import Literal

from croupier.engine.views.shapes import Labelled
from croupier.text.message import Message, worded

Status = Literal["ok", "warning", "problem"]


class Finding(Labelled, frozen=True):
    check: str
    status: Status


def finding(check: str, status: Status, message: Message) -> Finding:
    return Finding(**worded(message), check=check, status=status)


def worst_first(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda each: ("problem", "warning", "ok").index(each.status))
