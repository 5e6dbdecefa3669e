"""A restore takes play back, but not access: it gives nobody a right that they have lost since the backup.

Access is taken from the latest record of the table that there is: the live table, or else a later backup.
"""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from croupier.backups.copies import Copy, head_at, head_of
from croupier.engine.actions.action import iso_time
from croupier.engine.model.entries import Role, User
from croupier.engine.model.state import AnyState
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.game import game_of
from croupier.engine.rules.offers import drop_offer, offers_of_revoked
from croupier.store.table import Contents, Head, TableStore
from croupier.tables.stored_form import UnreadableEntry, decode_state, encode_state

_ROLES: tuple[Role, ...] = ("spectator", "player", "gm")  # By their rights.


class Version(NamedTuple):
    """A table at one point of its history."""

    contents: Contents
    has_action: Callable[[Head], Awaitable[bool]]

    @classmethod
    def of_copy(cls, copy: Copy) -> "Version":
        async def has_action(head: Head) -> bool:
            return copy.has_action(head)

        return cls(copy.contents(), has_action)

    @classmethod
    async def of_live(cls, table: TableStore) -> "Version | None":
        async def has_action(head: Head) -> bool:
            _, records = await table.actions(head.seq, head.seq)
            return [head_at(record) for record in records] == [head]

        contents = await table.contents()
        return cls(contents, has_action) if contents.state else None

    @property
    def at(self) -> int:
        """The time of its last action."""
        stored = self.contents.fields.get(b"at", b"")
        return int(stored) if stored.isdigit() else 0


class Access(NamedTuple):
    state: AnyState  # Only who may do what is read from it.
    last_change: str  # As `Contents.last_access_change`.
    is_certain: bool  # Whether it is known to have every change that was made.


async def latest_access(backup: Version, later_backup: Version | None, live: Version | None) -> Access:
    latest = backup
    access = Access(decode_state(backup.contents.entries), backup.contents.last_access_change, is_certain=False)
    for version in filter(None, (later_backup, live)):
        head, known = head_of(version.contents), head_of(latest.contents)
        follows = not (head and known) or await version.has_action(known)
        if not follows and head and await latest.has_action(head):
            continue  # It is an earlier point of the same history.
        try:
            state, is_whole = _decode_mended(version.contents.entries, access.state)
        except UnreadableEntry:
            continue
        last_change = version.contents.last_access_change
        if follows or (last_change and last_change == access.last_change):
            latest, access = version, Access(state, last_change, is_certain=version is live and is_whole)
        elif version.at >= latest.at:  # Their histories have parted, and each may have changes that the other lacks.
            latest, access = version, Access(_narrowed(state, access.state, latest.at), last_change, is_certain=False)
        else:
            access = access._replace(state=_narrowed(access.state, state, version.at))
    return access


def keep_users(draft: AnyDraft, access: Access) -> None:
    """Users, roles and links. Where a change may be missing, the GMs are asked to review them."""
    for user in {**draft.state.users, **access.state.users}.values():
        must_review = user.review_access or (user.is_active_gm and not access.is_certain)
        draft.write(("users", user.id), replace(user, review_access=must_review))
    for offer in offers_of_revoked(draft.state):
        drop_offer(draft, offer)


def keep_rights_in_play(draft: AnyDraft, access: Access) -> bool:
    """Characters' owners, who is hidden, and what players may no longer do. Returns whether any of it had changed."""
    before = draft.state
    for character in before.characters.values():
        if (latest := access.state.characters.get(character.id)) and latest.since == character.since:
            kept = replace(character, owners=latest.owners, hidden=character.hidden or latest.hidden)
            if kept != character:
                draft.put_character(kept)
    table, permissions = before.table, game_of(before).permissions - {"paused"}
    withdrawn = {name: False for name in permissions if getattr(access.state.table.settings, name) is False}
    if (settings := replace(table.settings, **withdrawn)) != table.settings:
        draft.put_table(replace(table, settings=settings))
    return draft.state is not before


def _decode_mended(entries: Mapping[str, bytes], earlier: AnyState) -> tuple[AnyState, bool]:
    """A table, with an earlier value or none in place of each entry that cannot be read; and whether all could be."""
    fields, mended = dict(entries), set[str]()
    while True:
        try:
            return decode_state(fields), not mended
        except UnreadableEntry as error:
            if error.field not in fields and error.field in mended:
                raise
            fields.pop(error.field, None)
            if error.field not in mended and (value := encode_state(earlier).get(error.field)):
                fields[error.field] = value
            mended.add(error.field)


def _narrowed(later: AnyState, earlier: AnyState, earlier_at: int) -> AnyState:
    """`later`, without the links that `earlier` had ended, and with the lower of each user's two roles."""

    def narrowed(user: User) -> User:
        if (then := earlier.users.get(user.id)) is None:
            return user
        devices = {
            key: device
            for key, device in user.devices.items()
            if key in then.devices or device.created > iso_time(earlier_at)
        }
        role = min(user.role, then.role, key=_ROLES.index)
        return replace(user, role=role, devices=devices, revoked=user.revoked or (then.revoked and not devices))

    users = {user.id: narrowed(user) for user in later.users.values()}
    if not _has_gm(users.values()):
        users = {key: replace(user, role=later.users[key].role) for key, user in users.items()}
    return replace(later, users=users)


def _has_gm(users: Iterable[User]) -> bool:
    return any(user.is_active_gm for user in users)
