"""Zips, which are read in place and never unpacked to the disk."""

import io
import os
import stat
import struct
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import PureWindowsPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from grader.course.errors import Refused
from grader.course.intake.received import MEGABYTE, Received
from grader.reports.plain import one_line

MAX_DEPTH = 3
MAX_INNER_MEGABYTES = 100
MAX_RATIO = 100  # of what is unpacked to what is packed, once that is more than 100 MB

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, RuntimeError)


@dataclass
class Allowance:
    """What a zip may hold, together with the zips inside it."""

    max_files: int = 50_000
    max_megabytes: int = 4_000
    files: int = 0
    size: int = 0

    def check(self, files: int, size: int = 0) -> None:
        if self.files + files > self.max_files:
            raise Refused(f"It holds more than the limit of {self.max_files:,} files.")
        if self.size + size > self.max_megabytes * MEGABYTE:
            raise Refused(f"Unpacked, it is larger than the limit of {self.max_megabytes:,} MB.")

    def spend(self, files: int, size: int) -> None:
        self.check(files, size)
        self.files, self.size = self.files + files, self.size + size


class Member(Received):
    def __init__(self, outer: Received, archive: ZipFile, info: ZipInfo) -> None:
        self.parts = PureWindowsPath(_name_of(info)).parts  # which splits at either slash
        super().__init__(outer.path.joinpath(*self.parts))
        self.depth: int = outer.depth + 1 if isinstance(outer, Member) else 1
        self._archive, self._info = archive, info

    def size(self) -> int:
        return self._info.file_size

    def head(self, count: int) -> bytes:
        """Never more is inflated than is asked for, whatever the headers say."""
        try:
            with self._archive.open(self._info) as file:
                return file.read(count)
        except _DAMAGE:
            raise Refused("It is damaged, or the zip gives a false size for it.") from None

    def stream(self) -> IO[bytes]:
        return io.BytesIO(self.content(MAX_INNER_MEGABYTES))

    def checksum(self) -> int:
        return self._info.CRC


@contextmanager
def members_of(received: Received, allowance: Allowance) -> Iterator[list[Member]]:
    """Raises `Refused` before any member is read."""
    if isinstance(received, Member) and received.depth >= MAX_DEPTH:
        raise Refused(f"Zips are nested in it more than the limit of {MAX_DEPTH} deep.")
    with received.stream() as file, _opened(file, allowance) as archive:
        infos = archive.infolist()
        _check(infos, received.size(), allowance)
        members = (Member(received, archive, x) for x in infos if x.filename[-1:] not in "/\\")
        yield sorted(members, key=lambda member: member.parts)


def _opened(file: IO[bytes], allowance: Allowance) -> ZipFile:
    # The list of members is at the end. Counting its entries is far quicker than reading them.
    file.seek(max(0, file.seek(0, os.SEEK_END) - 32 * MEGABYTE))
    allowance.check(file.read().count(b"PK\x01\x02"))
    try:
        return ZipFile(file)
    except _DAMAGE:
        raise Refused("It is not a zip, or it is damaged or cut short.") from None


def _check(infos: Sequence[ZipInfo], packed: int, allowance: Allowance) -> None:
    for info in infos:
        if cause := _objection(info):
            raise Refused(cause.format(f"‘{one_line(info.filename[:100])}’"))
    size = sum(info.file_size for info in infos)
    if size > max(MAX_RATIO * packed, MAX_INNER_MEGABYTES * MEGABYTE):
        cause = f"Unpacked, it is {size // MEGABYTE:,} MB"
        raise Refused(f"{cause}, which is larger than the limit of {MAX_RATIO} times its own size.")
    allowance.spend(len(infos), size)


def _objection(info: ZipInfo) -> str:
    path = PureWindowsPath(info.filename)
    if path.anchor or ".." in path.parts:
        return "The path {} in it leads outside the zip."
    if stat.S_ISLNK(info.external_attr >> 16):
        return "{} in it is a link, which may lead outside the zip."
    if info.flag_bits & _ENCRYPTED:
        return "{} in it is encrypted. Zip it again without a password."
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others inflate without a bound
        return "{} in it is packed by an unusual method. Zip it again in the ordinary way."
    return ""


def _name_of(info: ZipInfo) -> str:
    """Many programs write UTF-8 without saying so."""
    if not info.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            return info.filename.encode("cp437").decode()
    return info.filename
