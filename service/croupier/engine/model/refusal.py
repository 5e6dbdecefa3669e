"""The error that every refused intent or query raises."""

from typing import Any, Literal

from msgspec import to_builtins

from croupier.text.message import Message

Code = Literal[
    "invalid",
    "forbidden",
    "not_found",
    "no_points",
    "wrong_step",
    "limit_reached",
    "conflict",
    "rate_limited",
    "unavailable",
    "internal",
]


class Refusal(Exception):
    """Why nothing happened. `message` is a sentence for the player: the cause, and what to do."""

    def __init__(self, code: Code, message: Message, **details: Any) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details

    def __str__(self) -> str:
        return str(self.message)

    def as_json(self) -> dict[str, Any]:
        return {"code": self.code, "message": str(self), **to_builtins(self.message), **self.details}
