"""What kind of Redis this is, and whether it can keep Croupier's promises."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from redis import exceptions

from croupier.store import keys
from croupier.store.client import RedisClient, Script
from croupier.store.errors import StartupError, Unavailable
from croupier.text.message import Message, say

# The version of all that is stored in Redis. Raise it, with a migration, when old code could misread new data.
FORMAT_VERSION = 2
ACL = "~croupier:* &croupier:* +@all -@dangerous +info"

_OLDEST_MAJOR_VERSION = 7
_DURABLE = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
_ESSENTIAL = (
    "appendonly",
    "maxmemory-policy",
)  # Without these a Redis loses whole tables, and not only the last second.
_RIGHTS = Script("rights")
# Each command that Croupier sends or its scripts run, by how many arguments follow its key or channel.
_COMMANDS = {
    0: "EXISTS GET GETDEL HGETALL LLEN PERSIST SMEMBERS SSUBSCRIBE SUNSUBSCRIBE TYPE UNLINK",
    1: "EXPIRE HDEL HGET HMGET RENAME RPUSH SADD SET SMISMEMBER SPUBLISH SREM",
    2: "HSET LRANGE LSET LTRIM",
}


@dataclass(frozen=True)
class Health:
    product: str
    version: str
    cluster: bool
    warnings: list[Message]
    unsafe: list[Message]  # Those of the warnings for which a service refuses to start.
    folder: str | None  # Where a single server keeps its files, if it tells.


async def inspect(url: str) -> Health:
    client, health = await connect(url)
    await client.close()
    return health


async def connect(url: str) -> tuple[RedisClient, Health]:
    """Reach Redis, writing nothing. The caller closes the client."""
    client = _to_server(url)
    try:
        info = await client.call("INFO")
        product, version = _identify(info, _place(url))
        if info.get("cluster_enabled"):
            await client.close()
            client = _to_cluster(url)
        await _require_rights(client, _place(url))
        require_known_format(await client.call("GET", keys.FORMAT))
        servers = await _settings(client, _place(url), info)
    except (Unavailable, StartupError) as error:
        await client.close()
        if isinstance(error, StartupError):
            raise
        raise StartupError(_explain(error.__cause__, _place(url))) from None
    folder = servers.get(_place(url), {}).get("dir")
    warnings = _wrong_settings(servers, _DURABLE)
    if any(_DURABLE.keys() - settings.keys() for settings in servers.values()):
        warnings.append(say("doctor.durability.unknown"))
    return client, Health(product, version, client.is_cluster, warnings, _wrong_settings(servers, _ESSENTIAL), folder)


async def require_safe(url: str) -> None:
    if unsafe := (await inspect(url)).unsafe:
        raise StartupError(
            f"{' '.join(map(str, unsafe))} To use it as it is, and risk losing every table, pass --accept-unsafe-redis."
        )


def require_known_format(stored: bytes | None) -> None:
    if stored is not None and not (stored.isdigit() and int(stored) <= FORMAT_VERSION):
        raise StartupError(
            f"This Redis holds data in format {stored.decode(errors='replace')}, and this Croupier reads only up to "
            f"{FORMAT_VERSION}: upgrade Croupier (nothing was changed)."
        )


def _to_server(url: str) -> RedisClient:
    if not url.startswith(("redis://", "rediss://", "unix://")):
        raise StartupError("The Redis URL is not one that starts with redis://, rediss:// or unix://.")
    try:
        parts = urlsplit(url)
        # The address ends at the first / ? or #, so an @ beyond it shows that the password holds one.
        if parts.scheme != "unix" and "@" in parts.path + parts.query.partition("=")[0] + parts.fragment:
            raise ValueError
        return RedisClient.to_server(url)
    except ValueError:
        raise StartupError(
            "The Redis URL cannot be read as redis://USER:PASSWORD@HOST:PORT. In a password, write / as %2F, "
            "? as %3F, # as %23, [ as %5B and ] as %5D."
        ) from None


def _to_cluster(url: str) -> RedisClient:
    try:
        return RedisClient.to_cluster(url)
    except exceptions.RedisClusterException:
        raise StartupError(
            f"The Redis at {_place(url)} is part of a Cluster: name it by host and port, with no database number."
        ) from None


def _identify(info: dict[str, Any], place: str) -> tuple[str, str]:
    """The product and its version, if this is a server that Croupier can use."""
    product = "valkey" if "valkey_version" in info else "redis"
    version = str(info[f"{product}_version"])
    if "sentinel" in (info.get("redis_mode"), info.get("server_mode")):
        raise StartupError(f"{place} is a Sentinel, which holds no data: pass its master's address as --redis-url.")
    if int(version.split(".")[0]) < _OLDEST_MAJOR_VERSION:
        raise StartupError(f"Croupier needs Redis {_OLDEST_MAJOR_VERSION} or later, and {place} runs {version}.")
    if info.get("role") == "slave" and not info.get("cluster_enabled"):
        raise StartupError(f"The Redis at {place} is a replica: pass its master as --redis-url.")
    return product, version


async def _require_rights(client: RedisClient, place: str) -> None:
    key = keys.of_table("rights", "probe")
    commands = [name + f" {key}" * (1 + more) for more, names in _COMMANDS.items() for name in names.split()]
    if denied := await client.run(_RIGHTS, [keys.FORMAT], *commands, "TIME", "PING", "EVAL x 0"):
        names = b", ".join(denied).decode()
        raise StartupError(
            f"The user of the Redis at {place} may not run {names} on Croupier's keys and channels: "
            f"give it the ACL `{ACL}`."
        )


def _explain(cause: BaseException | None, place: str) -> str:
    said = str(cause).rstrip(".") or "it timed out"
    if isinstance(cause, exceptions.NoPermissionError):
        return f"The Redis at {place} denies its user a right ({said}): give that user the ACL `{ACL}`."
    if isinstance(cause, exceptions.AuthenticationError):
        advice = "check the user and password in --redis-url"
    elif "CERTIFICATE_VERIFY_FAILED" in said:
        advice = "if its certificate is from a private authority, add ?ssl_ca_certs=FILE to --redis-url"
    else:
        advice = "check that it runs, and check --redis-url"
    return f"Cannot use Redis at {place} ({said}): {advice}."


async def _settings(client: RedisClient, place: str, info: dict[str, Any]) -> dict[str, dict[str, str]]:
    """What each server tells of its settings, by its address."""
    servers = {place: _settings_in(info)}
    # Hosted services often forbid CONFIG, and one master that is down must not keep the service from starting.
    with suppress(Unavailable):
        if not client.is_cluster:
            return {place: servers[place] | await client.call("CONFIG GET", *_DURABLE, "dir")}
        servers = {name: _settings_in(each) for name, each in (await client.ask_each_master("INFO")).items()}
        for name, settings in (await client.ask_each_master("CONFIG GET", *_DURABLE)).items():
            servers[name] = servers.get(name, {}) | settings
    return servers


def _settings_in(info: dict[str, Any]) -> dict[str, str]:
    found = {"maxmemory-policy": info["maxmemory_policy"]} if "maxmemory_policy" in info else {}
    return found | ({"appendonly": "yes" if info["aof_enabled"] else "no"} if "aof_enabled" in info else {})


def _wrong_settings(servers: dict[str, dict[str, str]], names: Iterable[str]) -> list[Message]:
    return [
        say(f"doctor.setting.{name.replace('-', '_')}", server=server, value=settings[name])
        for server, settings in sorted(servers.items())
        for name in names
        if settings.get(name, _DURABLE[name]) != _DURABLE[name]
    ]


def _place(url: str) -> str:
    """The address, without its password."""
    parts = urlsplit(url)
    return parts.netloc.rpartition("@")[2] or parts.path
