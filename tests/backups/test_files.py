"""What a backup holds, and files that are not as they were written."""

import json
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec import msgpack

from croupier.backups.copies import Copy
from croupier.backups.file import BackupFile
from croupier.store.errors import BackupError
from croupier.store.keys import TableKeys
from tests.backups.conftest import rezipped
from tests.support import Table


def test_a_backup_taken_during_play_is_of_one_moment(host, l5r):
    def play():
        for number in range(150):
            l5r.gm.do("table.rename", name=f"Name {number}")

    seqs = set()
    with ThreadPoolExecutor(1) as thread:
        playing, is_last = thread.submit(play), False
        while not is_last:
            is_last = playing.done()
            with BackupFile(host.back_up()) as file:
                [table] = file.manifest.tables
                actions = [json.loads(record) for page in Copy(file, table).pages() for record in page]
                head = file.contents(table).fields[b"head"]
            assert [action["seq"] for action in actions] == list(range(1, table.seq + 1))
            assert head.decode() == f"{table.seq}:{actions[-1]['action']}"
            seqs.add(table.seq)
        playing.result()
    assert len(seqs) > 1


def in_page(change):
    return lambda data: msgpack.encode(change(msgpack.decode(data)))


EDITS = {
    "contents cut short": ("contents", lambda data: data[:-40]),
    "a name made longer": ("contents", lambda data: data.replace(b'"name":"Aki"', b'"name":"Akiko"')),
    "an entry that is not JSON": ("contents", lambda data: data.replace(b'"name":"Aki"', b'"name":#Aki"')),
    "a character with no sheet": ("contents", lambda data: data.replace(b"\x0asheets/aki", b"\x0asheets/ako")),
    "no head": ("contents", lambda data: data.replace(b"\x04head", b"\x04heap")),
    "a page left out": ("log/0", lambda data: None),
    "a page that is no list": ("log/0", lambda data: msgpack.encode({"a": 1})),
    "an action that is not JSON": ("log/0", in_page(lambda page: [*page[:2], b"{", *page[3:]])),
    "an action left out": ("log/0", in_page(lambda page: page[:2] + page[3:])),
    "the last action left out": ("log/0", in_page(lambda page: page[:-1])),
    "a page that unpacks to 100 MiB": ("log/0", lambda data: bytes(100 << 20)),
}


def test_a_file_that_was_edited_or_cut_changes_nothing(service, host, l5r, tmp_path):
    with Table(service, "l5r") as other:
        whole, bad = host.back_up(), tmp_path / "bad.zip"
        other.gm.do("scene.end")
    before = host.dump(l5r), host.dump(other)

    def refused(said):
        tracemalloc.start()
        with pytest.raises(BackupError, match=said):
            host.restore(bad)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert (host.dump(l5r), host.dump(other), peak < 20 << 20) == (*before, True)

    for member, edit in EDITS.values():
        path = f"tables/{l5r.id}/{member}"
        rezipped(whole, bad, lambda name, data: edit(data) if name == path else data)  # noqa: B023
        refused("is damaged")
    for old, new, said in [
        (l5r.id, other.id, "repeated"),
        (f'"id":"{l5r.id}"', '"id":"another"', "damaged at table/"),
        (f'"id":"{l5r.id}"', '"id":"a}b"', "malformed"),
        ('"at":"', '"at":"x', "is damaged"),
        ('"format":', '"format":9', "newer Croupier"),
    ]:
        rezipped(whole, bad, lambda name, data: data.replace(old.encode(), new.encode()) if "json" in name else data)  # noqa: B023
        refused(said)
    data = whole.read_bytes()
    for changed in (data[:-30], data[:100] + bytes(8) + data[108:], b'{"format":"croupier-table"}\n', b""):
        bad.write_bytes(changed)
        refused("damaged, cut short, or not from")


def test_a_backup_that_was_zipped_again_inside_a_folder_restores(host, l5r, tmp_path):
    file = rezipped(host.back_up(), tmp_path / "again.zip", folder="My backup/")
    assert [table.id for table in host.restore(file).tables] == [l5r.id]


def test_a_damaged_table_is_reported_and_each_backup_has_its_last_sound_copy(service, host, l5r):
    first, sound_seq = host.back_up(), l5r.head
    l5r.gm.do("scene.end")
    host.redis.hset(TableKeys.of(l5r.id).state, "characters/aki", b"#")
    with Table(service, "l5r") as other:
        for _ in range(2):
            latest = host.back_up()
            assert all(part in host.troubles for part in ("characters/aki", f"sound copy, at action {sound_seq}"))
            first.unlink()
            first = latest
        assert {table.id: table.seq for table in host.restore(latest).tables} == {
            l5r.id: sound_seq,
            other.id: other.head,
        }


def test_play_after_an_unreadable_action_is_saved_and_restored_on_request(host, l5r):
    host.redis.lset(TableKeys.of(l5r.id).log, 2, b"#")
    host.back_up()
    assert "log/3" in host.troubles
    with pytest.raises(BackupError, match=r"--damaged-history.*no sound copy"):
        host.restore()
    assert host.restore(damaged_history=True).tables[0].seq == l5r.head


def test_with_no_file_named_a_backup_that_has_rotted_gives_way_to_the_one_before(host, l5r, tmp_path):
    sound, rotten, cut = host.back_up(), host.back_up(), host.back_up()
    rezipped(rotten, tmp_path / "edited", lambda name, data: data.replace(b'"Aki"', b'#Aki"')).replace(rotten)
    cut.write_bytes(cut.read_bytes()[:-30])
    restored = host.restore()
    said = " ".join(restored.passed_over)
    assert (restored.file, rotten.name in said, cut.name in said) == (str(sound), True, True)
