"""Tokens. Each names its table, is shown once, and is stored only as a hash."""

import hashlib
import hmac
import re
import secrets

from croupier.engine.actions.action import iso_time, now
from croupier.engine.intents.users import device_id
from croupier.engine.model.entries import Device, User
from croupier.engine.model.state import AnyState

# Lower case, without the letters and digits that are easily mistaken for each other.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_TABLE_ID = re.compile(r"[a-z0-9]{1,32}")


def random_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def new_table_id() -> str:
    return random_code(10)


def is_table_id(text: str) -> bool:
    return bool(_TABLE_ID.fullmatch(text))


def new_token(table_id: str) -> str:
    return f"{table_id}.{secrets.token_urlsafe(24)}"


def table_of(token: str) -> str:
    return token.partition(".")[0]


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_device(token_digest: str, label: str, world: str | None = None) -> Device:
    return Device(digest=token_digest, label=label, created=iso_time(now()), world=world)


def holder(state: AnyState, token_digest: str) -> User | None:
    key = device_id(token_digest)
    for user in state.users.values():
        if key in user.devices and hmac.compare_digest(user.devices[key].digest, token_digest):
            return user
    return None
