"""Copying a member from one zip to another without packing it again, for which `zipfile` has no call.

Packing is nearly all that it would cost to carry an unchanged table into the next backup.
"""

import copy
from zipfile import ZIP_STORED, ZipFile, ZipInfo


def copy_member(source: ZipFile, member: ZipInfo, target: ZipFile, name: str) -> None:
    as_stored = copy.copy(member)
    as_stored.compress_type, as_stored.file_size = ZIP_STORED, member.compress_size
    del as_stored.CRC  # It is of the unpacked bytes.
    packed = source.read(as_stored)

    assert target.fp
    new = ZipInfo(name)
    new.compress_type, new.CRC = member.compress_type, member.CRC
    new.compress_size, new.file_size, new.header_offset = len(packed), member.file_size, target.start_dir
    target.fp.seek(new.header_offset)
    target.fp.write(new.FileHeader() + packed)
    target.filelist.append(new)
    target.start_dir = target.fp.tell()
