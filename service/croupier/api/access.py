"""Ways to get a token: an invitation, a pairing code, or an enrolment that a GM vouches for."""

import re
import secrets
from collections.abc import Callable

from msgspec import json

from croupier.api.operation import GM_ONLY, Context, Nothing, fixed_plan, operation
from croupier.engine.intents.users import admit, device_id
from croupier.engine.model.codec import encode
from croupier.engine.model.entries import Role
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Id, Input, Json, Name, Record
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.views.sight import Viewer
from croupier.store.store import Store
from croupier.tables import tokens
from croupier.tables.commit import Plan, Result
from croupier.tables.live import LiveTable
from croupier.text.message import say

WAIT_SECONDS = 600  # How long a pairing code or an enrolment lasts.
BAD_CODE = say("refusals.access.bad_code")


class Invite(Input, frozen=True):
    user: Id
    name: Name
    role: Role


class Vouch(Invite, frozen=True):
    request: Id
    world: Name


class Approve(Input, frozen=True):
    code: Name
    role: Role = "player"


class Enrolment(Record, frozen=True):
    """A waiting browser. Its token stays in the process that holds its connection; only the hash is here."""

    user: str
    name: str
    token_digest: str
    request: str
    code: str

    @property
    def notes(self) -> tuple[str, str]:
        return f"enrolment:{self.request}", f"enrolment-code:{self.code}"


class _Pairing(Record, frozen=True):
    by: str


async def mint(
    table: LiveTable, name: str, by: Callable[[], Viewer], invite: Invite, label: str, world: str | None = None
) -> tuple[Result, str]:
    """Commit a new token. The result is not remembered, because that would store the token."""
    token = tokens.new_token(table.id)
    device = tokens.new_device(tokens.digest(token), label, world)

    async def plan() -> Plan:
        return fixed_plan(table, by(), name, lambda draft: admit(draft, invite.user, invite.name, invite.role, device))

    return await table.act(None, plan), token


@operation("intent", "invite.create", GM_ONLY)
async def create_invite(context: Context, args: Invite) -> Result:
    """Give a new or known user a token. Gives `token`, `link` and `device`."""
    result, token = await mint(context.table, context.name, context.as_gm, args, "Invite link")
    return Result("", result.seq, result.action, {**context.link(token), "device": device_id(tokens.digest(token))})


@operation("intent", "pairing.create", GM_ONLY)
async def create_pairing(context: Context, args: Nothing) -> Json:
    """Make a single-use code with which a Foundry GM's browser gets a token. Gives `code`, `expires_in` and `url`."""
    await context.table.refresh()
    code = f"{context.table.id}-{tokens.random_code(6)}-{tokens.random_code(6)}"
    await context.services.tables.store.put_note(
        context.table.id, _pairing_note(code), encode(_Pairing(context.as_gm().user)), WAIT_SECONDS
    )
    return {"code": code.upper(), "expires_in": WAIT_SECONDS, "url": context.public_url}


def table_of_code(code: str) -> str:
    return code.strip().lower().partition("-")[0]


async def pair(store: Store, table: LiveTable, code: str, invite: Invite, world: str) -> str:
    """Use up a pairing code. Returns the token."""
    note = await store.note(table.id, _pairing_note(code), take=True)

    def maker() -> Viewer:
        user = table.state.users.get(json.decode(note, type=_Pairing).by) if note else None
        if user is None or not user.is_active_gm:
            raise Refusal("not_found", BAD_CODE)
        return Viewer(user.id, "gm")

    _, token = await mint(table, "pair", maker, invite, f"Foundry world {world}", world)
    return token


async def start_enrolment(store: Store, table: LiveTable, user_id: str, name: str, token: str) -> Enrolment:
    _require_welcome(table, user_id)
    enrolment = Enrolment(user_id, name, tokens.digest(token), secrets.token_hex(16), tokens.random_code(6))
    for note in enrolment.notes:
        await store.put_note(table.id, note, encode(enrolment), WAIT_SECONDS)
    return enrolment


async def end_enrolment(store: Store, table: LiveTable, enrolment: Enrolment) -> None:
    for note in enrolment.notes:
        await store.note(table.id, note, take=True)


@operation("intent", "enrol.vouch", GM_ONLY)
async def vouch(context: Context, args: Vouch) -> Result:
    """As a paired Foundry GM, say which Foundry user sent an enrolment request."""

    def accept(draft: AnyDraft, enrolment: Enrolment) -> None:
        if context.login.device.world != args.world:
            raise Refusal("forbidden", say("refusals.access.other_world"))
        if enrolment.user != args.user:
            raise Refusal("forbidden", say("refusals.access.other_user"))
        known = draft.state.users.get(args.user)
        # Foundry has no spectators, so its "player" does not overrule the console's choice.
        role = "spectator" if known and known.role == "spectator" and args.role == "player" else args.role
        admit(
            draft,
            args.user,
            args.name,
            role,
            tokens.new_device(enrolment.token_digest, f"Foundry world {args.world}", args.world),
        )

    return await _accept(context, f"enrolment:{args.request}", accept)


@operation("intent", "enrol.approve", GM_ONLY)
async def approve(context: Context, args: Approve) -> Result:
    """Let in the waiting browser that shows this code."""

    def accept(draft: AnyDraft, enrolment: Enrolment) -> None:
        known = draft.state.users.get(enrolment.user)
        if known and known.role != args.role:
            raise Refusal(
                "invalid", say("refusals.access.other_role", name=known.name, role=say(f"labels.role.{known.role}"))
            )
        admit(
            draft,
            enrolment.user,
            known.name if known else enrolment.name,
            args.role,
            tokens.new_device(enrolment.token_digest, "Approved browser"),
        )

    return await _accept(context, f"enrolment-code:{re.sub(r'[^a-z0-9]', '', args.code.lower())}", accept)


async def _accept(context: Context, note_name: str, accept: Callable[[AnyDraft, Enrolment], None]) -> Result:
    table = context.table

    async def plan() -> Plan:
        by = context.as_gm()
        if (note := await context.services.tables.store.note(table.id, note_name)) is None:
            raise Refusal("not_found", say("refusals.access.not_waiting"))
        enrolment = json.decode(note, type=Enrolment)
        _require_welcome(table, enrolment.user)
        is_in = tokens.holder(table.state, enrolment.token_digest)  # Two GMs may both have vouched.
        return fixed_plan(table, by, context.name, lambda draft: None if is_in else accept(draft, enrolment))

    return await table.act(context.request, plan)


def _require_welcome(table: LiveTable, user_id: str) -> None:
    if (user := table.state.users.get(user_id)) and user.revoked:
        raise Refusal("forbidden", say("refusals.access.revoked"))


def _pairing_note(code: str) -> str:
    return f"pairing:{tokens.digest(code.strip().lower())}"
