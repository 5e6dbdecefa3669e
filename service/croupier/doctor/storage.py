"""Whether the tables are safe: Redis, its disk, each table's data, and the latest backup."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime, timedelta

from croupier.doctor.finding import Finding, finding
from croupier.store import backup, keys
from croupier.store.disk import Disk
from croupier.store.errors import Damaged, StorageFull, Unavailable
from croupier.store.store import Store
from croupier.tables.damage import check_table
from croupier.tables.loading import load
from croupier.text.message import say

_MB = 1_000_000
_MEMORY_WARNING_SHARE = 0.8
_OVERDUE = timedelta(hours=2)  # From play to its backup.
_ROUNDING = timedelta(seconds=1)  # A backup's time has no fraction.


async def check_storage(store: Store, *, thorough: bool) -> list[Finding]:
    """`thorough` also reads every action and opens every table, which takes long on a large service."""
    findings = [check_disk(store.redis.disk)] if store.redis.disk else []
    try:
        async for each in _check_redis(store, thorough):
            findings.append(each)
    except StorageFull as error:
        if not findings:
            findings.append(finding("disk", "problem", error.message))
    except Unavailable as error:
        findings.append(finding("redis", "problem", say("doctor.redis.down", cause=str(error))))
    return findings


def check_disk(disk: Disk) -> Finding:
    if trouble := disk.trouble():
        return finding("disk", "problem" if disk.is_full else "warning", trouble)
    return finding("disk", "ok", say("doctor.disk.roomy", megabytes=disk.free // _MB))


async def _check_redis(store: Store, thorough: bool) -> AsyncIterator[Finding]:
    health, table_ids = store.health, await store.table_ids()
    key = "doctor.redis.cluster" if health.cluster else "doctor.redis.answers"
    yield finding("redis", "ok", say(key, product=health.product.title(), version=health.version))
    for warning in health.warnings:
        yield finding("durability", "warning", warning)
    if not health.warnings:
        yield finding("durability", "ok", say("doctor.durability.sound"))
    if not health.cluster and (memory := await _check_memory(store)):
        yield memory
    if notice := await store.redis.call("GET", keys.DATA_NOTICE):
        yield finding("data", "warning", say("doctor.data.notice", notice=notice.decode()))
    for each in await _check_tables(store, table_ids, thorough):
        yield each
    await store.ping()


async def _check_memory(store: Store) -> Finding | None:
    info = await store.redis.call("INFO", "memory")
    used, limit = info.get("used_memory", 0), info.get("maxmemory", 0)
    if not limit or used < _MEMORY_WARNING_SHARE * limit:
        return None
    if used >= limit:
        return finding("memory", "problem", say("storage.memory_full"))
    return finding("memory", "warning", say("doctor.memory.low", used=used // _MB, limit=limit // _MB))


async def _check_tables(store: Store, table_ids: list[str], thorough: bool) -> list[Finding]:
    damaged, last_played = [], []
    for table_id in sorted(table_ids):
        table = store.table(table_id)
        try:
            if summary := await table.summary():
                last_played.append(summary.at)
                await check_table(table, history=thorough)
            if thorough:
                await load(table)
        except Damaged as damage:
            damaged.append(finding("tables", "problem", damage.message))
    findings = damaged or [finding("tables", "ok", say("doctor.tables.sound"))]
    return [*findings, await _check_backup(store, last_played)] if table_ids else findings


async def _check_backup(store: Store, last_played: list[int]) -> Finding:
    """`last_played` has each table's last action, in milliseconds. A backup's age alone is no fault."""
    if trouble := await store.redis.call("GET", keys.BACKUP_TROUBLE):
        return finding("backup", "warning", say("doctor.backup.trouble", trouble=trouble.decode()))
    if (latest := await backup.latest(store)) is None:
        return finding("backup", "warning", say("doctor.backup.none"))
    saved_until, overdue_from = datetime.fromisoformat(latest.at) + _ROUNDING, datetime.now(UTC) - _OVERDUE
    if any(saved_until.timestamp() < at / 1000 < overdue_from.timestamp() for at in last_played):
        return finding("backup", "warning", say("doctor.backup.behind"))
    return finding("backup", "ok", say("doctor.backup.recent", file=latest.file))
