"""Operations: the queries, and the intents that need more than a table's state. Also who is asking."""

import inspect
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from types import ModuleType
from typing import Annotated, Any, Literal, Protocol

from msgspec import Meta, Struct

from croupier.api.watched_previews import WatchedPreviews
from croupier.doctor.reach import Setup
from croupier.engine.intents.users import device_id
from croupier.engine.model.entries import Device, User
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Input, Json
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.game import Odds
from croupier.engine.views.shapes import View
from croupier.engine.views.sight import Viewer
from croupier.foundry.scribe import Scribe
from croupier.tables import commit
from croupier.tables.cache import Tables
from croupier.tables.commit import Plan, Request, Result
from croupier.tables.live import LiveTable
from croupier.tables.presence import Present
from croupier.text.message import say

Answer = Result | Json | View
Kind = Literal["intent", "query"]
# A long campaign passes the million that bounds other numbers.
Seq = Annotated[int, Meta(ge=1, le=2**48)]

HOST = frozenset({"host"})
GM_ONLY = frozenset({"gm"})
PLAYING = frozenset({"gm", "player"})
SEATED = frozenset({"gm", "player", "spectator"})


class Nothing(Input, frozen=True):
    """The args of an operation that takes none."""


class Services(Protocol):
    """What operations need from the running service."""

    @property
    def tables(self) -> Tables: ...

    @property
    def config(self) -> Setup: ...

    async def calculate(self, odds: Odds, table_id: str, user_id: str) -> Json: ...

    async def present_at(self, table_id: str) -> list[Present]: ...


@dataclass(slots=True)
class Login:
    """One connection's token at one table. Its role is looked up at each use, so a change applies at once."""

    table: LiveTable
    user_id: str
    token_digest: str
    previews: WatchedPreviews = field(default_factory=WatchedPreviews)

    @property
    def user(self) -> User | None:
        user = self.table.state.users.get(self.user_id)
        return user if user and device_id(self.token_digest) in user.devices else None

    @property
    def viewer(self) -> Viewer:
        if (user := self.user) is None:
            raise Refusal("forbidden", say("refusals.access.ended"))
        return Viewer(user.id, user.role)

    @property
    def device(self) -> Device:
        return self.table.state.users[self.viewer.user].devices[device_id(self.token_digest)]


class Context(Struct):
    """One intent or query, and who sent it."""

    services: Services
    maybe_login: Login | None  # The host has none.
    public_url: str
    name: str
    request: Request
    progress: Callable[[int, int], None]
    scribe: Scribe | None  # If the sender is their table's scribe.
    is_large: bool  # Whether its args take long to check.
    text: deque[bytes] | None  # The arg `text` as UTF-8, if it was too long to leave among the others.

    @property
    def login(self) -> Login:
        assert self.maybe_login, "only an operation for seated roles may ask"
        return self.maybe_login

    @property
    def table(self) -> LiveTable:
        return self.login.table

    @property
    def role(self) -> str:
        return self.maybe_login.viewer.role if self.maybe_login else "host"

    def require(self, roles: frozenset[str]) -> None:
        if self.role not in roles:
            key = (
                "refusals.only_host"
                if roles == HOST
                else "refusals.only_gm"
                if roles <= HOST | GM_ONLY
                else "refusals.only_seated"
            )
            raise Refusal("forbidden", say(key))

    def as_gm(self) -> Viewer:
        self.require(GM_ONLY)
        return self.login.viewer

    def link(self, token: str) -> Json:
        return {"token": token, "link": f"{self.public_url}/#token={token}"}


@dataclass(frozen=True)
class Operation:
    name: str
    kind: Kind
    roles: frozenset[str]
    args: Any
    handle: Callable[..., Awaitable[Answer]]

    @property
    def summary(self) -> str:
        return inspect.getdoc(self.handle) or ""


def operation(kind: Kind, name: str, roles: frozenset[str]) -> Callable[[Callable[..., Awaitable[Answer]]], Operation]:
    """Makes a handler an operation. Its last parameter gives the args' type."""

    def declare(handle: Callable[..., Awaitable[Answer]]) -> Operation:
        *_, args = inspect.signature(handle).parameters.values()
        return Operation(name, kind, roles, args.annotation, handle)

    return declare


def operations_in(*modules: ModuleType) -> dict[str, Operation]:
    return {each.name: each for module in modules for each in vars(module).values() if isinstance(each, Operation)}


def fixed_plan(table: LiveTable, by: Viewer, name: str, change: Callable[[AnyDraft], None]) -> Plan:
    """The table's next action, which no undo touches."""
    return commit.fixed_plan(table.state, table.head.seq + 1, by, name, change)
