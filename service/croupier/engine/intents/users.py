"""A table's users: their roles, their devices, and revoking them."""

from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.entries import Device, Role, User
from croupier.engine.model.references import FreeId, UserId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Name
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.events import Event
from croupier.engine.rules.intent import Args, intent
from croupier.engine.rules.offers import drop_offer, offers_of_revoked
from croupier.text.message import Message, say

DEVICES_PER_USER = 100


class AccessEvent(Event, frozen=True):
    user: str


class OnUser(Args, frozen=True):
    user: UserId


class SetUser(OnUser, frozen=True):
    name: Name | None = None
    role: Role | None = None


class RevokeDevice(OnUser, frozen=True):
    device: FreeId


def device_id(digest: str) -> str:
    return digest[:12]


def admit(draft: AnyDraft, user_id: str, name: str, role: Role, device: Device) -> None:
    """Give a new or known user a device. Past the limit, their oldest one makes room."""
    known = draft.state.users.get(user_id)
    is_new_seat = role != "gm" and (known is None or known.revoked)  # A GM can always be let in.
    if is_new_seat and sum(not each.revoked for each in draft.state.users.values()) >= limits.USERS:
        raise Refusal("limit_reached", say("refusals.users.full", limit=limits.USERS))
    kept = list(known.devices.items())[1 - DEVICES_PER_USER :] if known else []
    devices = {**dict(kept), device_id(device.digest): device}
    user = User(id=user_id, name=name, role=role, devices=devices, review_access=bool(known and known.review_access))
    message = say("events.access.admitted", name=name, role=say(f"labels.role.{role}"), device=_device_name(device))
    _put_user(draft, user, message)


@intent("user.set", "gm")
def set_user(draft: AnyDraft, args: SetUser) -> None:
    """Change a user's name or role. It applies to their open connections."""
    old = draft.state.users[args.user]
    user = replace(old, name=args.name or old.name, role=args.role or old.role)
    role = say(f"labels.role.{user.role}")
    if user.role == old.role:
        _put_user(draft, user, say("events.access.renamed", old=old.name, name=user.name))
    elif user.name == old.name:
        _put_user(draft, user, say("events.access.new_role", name=user.name, role=role))
    else:
        _put_user(draft, user, say("events.access.renamed_in_role", old=old.name, name=user.name, role=role))


@intent("user.revoke", "gm")
def revoke_user(draft: AnyDraft, args: OnUser) -> None:
    """End all of a user's tokens and offers, and keep them from enrolling."""
    user = draft.state.users[args.user]
    _put_user(draft, replace(user, revoked=True, devices={}), say("events.access.revoked", name=user.name))
    for offer in offers_of_revoked(draft.state):
        drop_offer(draft, offer)


@intent("user.readmit", "gm")
def readmit_user(draft: AnyDraft, args: OnUser) -> None:
    """Let a revoked user enrol again. Their old tokens stay dead."""
    user = draft.state.users[args.user]
    _put_user(draft, replace(user, revoked=False), say("events.access.readmitted", name=user.name))


@intent("device.revoke", "gm")
def revoke_device(draft: AnyDraft, args: RevokeDevice) -> None:
    """End one token."""
    user = draft.state.users[args.user]
    devices = dict(user.devices)
    if (device := devices.pop(args.device, None)) is None:
        raise Refusal("not_found", say("refusals.users.no_device", name=user.name))
    message = say("events.access.device_revoked", name=user.name, device=_device_name(device))
    _put_user(draft, replace(user, devices=devices), message)


@intent("access.reviewed", "gm")
def confirm_review(draft: AnyDraft, args: Args) -> None:
    """Say that a GM has checked who has access, which a restore asked for."""
    if asked := [user for user in draft.state.users.values() if user.review_access]:
        for user in asked:
            draft.write(("users", user.id), replace(user, review_access=False))
        draft.emit_if(lambda sight: sight.is_gm, AccessEvent("access", say("events.access.reviewed"), draft.by.user))


def _device_name(device: Device) -> Message | str:
    """A device's label in the reader's language. It is stored in English."""
    if (world := device.label.removeprefix("Foundry world ")) != device.label:
        return say("labels.device.foundry", world=world)
    kind = {"Invite link": "invite", "Link from the host": "host", "Approved browser": "approved"}.get(device.label)
    return say(f"labels.device.{kind}") if kind else device.label


def _put_user(draft: AnyDraft, user: User, message: Message) -> None:
    if user == draft.state.users.get(user.id):
        return
    draft.write(("users", user.id), user)
    if not any(each.is_active_gm for each in draft.state.users.values()):
        raise Refusal("invalid", say("refusals.users.last_gm"))
    draft.is_final = True
    draft.emit_if(lambda sight: sight.is_gm, AccessEvent("access", message, user.id))
