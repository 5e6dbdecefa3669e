"""What kind of Redis this is, and whether it can keep Croupier's promises."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from redis import exceptions

from croupier.store import keys
from croupier.store.errors import StartupError, Unavailable
from croupier.store.link import Link

# The version of all that is stored in Redis. Raise it, with a migration, when old code could misread new data.
FORMAT_VERSION = 1

_OLDEST_MAJOR_VERSION = 7
_DURABLE = {
    "appendonly": ("yes", "a crash of Redis loses everything since its last snapshot"),
    "appendfsync": ("always", "a crash can lose actions that players saw accepted"),
    "maxmemory-policy": ("noeviction", "a full Redis may drop tables"),
}


@dataclass(frozen=True)
class Health:
    product: str
    version: str
    cluster: bool
    warnings: list[str]
    host_key: str | None


async def inspect(url: str) -> Health:
    link, health = await connect(url)
    await link.close()
    return health


async def connect(url: str) -> tuple[Link, Health]:
    """Reach Redis, writing nothing. The caller closes the link."""
    try:
        link = Link.to_server(url)
    except ValueError:
        raise StartupError("The Redis URL is not one that starts with redis://, rediss:// or unix://.") from None
    try:
        info = await link.call("INFO")
        product = "valkey" if "valkey_version" in info else "redis"
        version = str(info[f"{product}_version"])
        if int(version.split(".")[0]) < _OLDEST_MAJOR_VERSION:
            raise StartupError(
                f"Croupier needs Redis {_OLDEST_MAJOR_VERSION} or later, and {_place(url)} runs {version}."
            )
        if info.get("cluster_enabled"):
            await link.close()
            link = _to_cluster(url)
        elif info.get("role") == "slave":
            raise StartupError(f"The Redis at {_place(url)} is a replica: pass its master as --redis-url.")
        warnings = await _durability_warnings(link)
        require_known_format(await link.call("GET", keys.FORMAT))
        host_key = await link.call("GET", keys.HOST_KEY)
    except (Unavailable, StartupError) as error:
        await link.close()
        if isinstance(error, StartupError):
            raise
        cause = str(error.__cause__).rstrip(".") or "it timed out"
        raise StartupError(
            f"Cannot use Redis at {_place(url)} ({cause}): check that it runs, and check --redis-url."
        ) from None
    return link, Health(product, version, link.is_cluster, warnings, host_key.decode() if host_key else None)


def require_known_format(stored: bytes | None) -> None:
    if stored is not None and not (stored.isdigit() and int(stored) <= FORMAT_VERSION):
        raise StartupError(
            f"This Redis holds data in format {stored.decode(errors='replace')}, and this Croupier reads only up to "
            f"{FORMAT_VERSION}: upgrade Croupier (nothing was changed)."
        )


def _to_cluster(url: str) -> Link:
    try:
        return Link.to_cluster(url)
    except exceptions.RedisClusterException:
        raise StartupError(
            f"The Redis at {_place(url)} is part of a Cluster: name it by host and port, with no database number."
        ) from None


async def _durability_warnings(link: Link) -> list[str]:
    try:
        if link.is_cluster:
            masters = await link.ask_each_master("CONFIG GET", *_DURABLE)
            servers = {f"Redis at {address}": settings for address, settings in sorted(masters.items())}
        else:
            servers = {"Redis": await link.call("CONFIG GET", *_DURABLE)}
    except Unavailable:
        # Hosted services often forbid CONFIG, and one master that is down must not keep the service from starting.
        return ["Redis does not tell its settings: make sure of appendonly yes, appendfsync always and noeviction."]
    return [
        f"{server} has {name} {settings.get(name)}, so {risk}: set it to {wanted}."
        for server, settings in servers.items()
        for name, (wanted, risk) in _DURABLE.items()
        if settings.get(name) != wanted
    ]


def _place(url: str) -> str:
    """The address, without its password."""
    parts = urlsplit(url)
    return parts.netloc.rpartition("@")[2] or parts.path
