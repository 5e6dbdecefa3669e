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
        warnings = await _durability_warnings(link)
        if info.get("cluster_enabled"):
            await link.close()
            link = Link.to_cluster(url)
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


async def _durability_warnings(link: Link) -> list[str]:
    try:
        settings = await link.call("CONFIG GET", *_DURABLE)
    except Unavailable as error:
        if not isinstance(error.__cause__, exceptions.ResponseError):
            raise
        return ["Redis does not tell its settings: make sure of appendonly yes, appendfsync always and noeviction."]
    return [
        f"Redis has {name} {settings.get(name)}, so {risk}: set it to {wanted}."
        for name, (wanted, risk) in _DURABLE.items()
        if settings.get(name) != wanted
    ]


def _place(url: str) -> str:
    """The address, without its password."""
    parts = urlsplit(url)
    return parts.netloc.rpartition("@")[2] or parts.path
