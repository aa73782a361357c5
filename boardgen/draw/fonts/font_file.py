"""Reads, unpacks and checks a font file: TrueType, OpenType, a collection, WOFF or WOFF2."""

import hashlib
import io
import logging
import struct
import sys
from array import array
from functools import cached_property, lru_cache
from pathlib import Path

import uharfbuzz as hb

from boardgen.base import limits
from boardgen.base.files.user_files import read_bytes
from boardgen.base.problems import Place, error
from boardgen.layout.error_messages import BadValueError

_PLAIN = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_PACKED = (b"wOFF", b"wOF2")
_NEEDED = ("cmap", "head", "hhea", "hmtx", "maxp")
_OUTLINES = ("glyf", "CFF ", "CFF2")
_DAMAGED_HINT = "download or export the font again"


class FontFile:
    """The faces in a font file. Raises BadValueError, naming the file, if it is unusable."""

    def __init__(self, data: bytes, path: Path) -> None:
        self.path = path
        if data[:4] not in _PLAIN + _PACKED:
            hint = "use a .ttf, .otf, .ttc, .woff or .woff2 file"
            raise BadValueError(f"{path.name} is not a font", hint)
        try:
            self.data = self._unpacked(data) if data[:4] in _PACKED else data
            self._directories = [self._directory(start) for start in self._starts()]
        except struct.error:
            raise self.damaged("it is cut short") from None
        if not self._directories:
            raise self.damaged("the collection is empty")
        blob = hb.Blob(self.data)
        self.faces = [hb.Face(blob, index) for index in range(len(self._directories))]

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:16]

    def tags(self, index: int) -> set[str]:
        return set(self._directories[index])

    def damaged(self, how: str) -> BadValueError:
        return BadValueError(f"the font {self.path.name} is damaged: {how}", _DAMAGED_HINT)

    def outlines_are_intact(self, index: int) -> bool:
        """Whether the outlines match their checksums, which a few sound fonts get wrong."""
        return all(
            checksum(self.data[start : start + length]) == stated
            for tag, (stated, start, length) in self._directories[index].items()
            if tag in _OUTLINES
        )

    def _unpacked(self, data: bytes) -> bytes:
        if struct.unpack_from(">I", data, 16)[0] > limits.FONT_BYTES:
            limit = f"the limit of {limits.FONT_BYTES // limits.MB} MB"
            raise BadValueError(f"{self.path.name} is over {limit} when unpacked")
        if data[4:8] == b"ttcf":
            hint = "use the collection's .ttc file"
            raise BadValueError(f"{self.path.name} holds several fonts in one WOFF2 file", hint)
        from fontTools.ttLib import TTFont

        logging.getLogger("fontTools").setLevel(logging.CRITICAL)
        plain = io.BytesIO()
        try:
            font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
            font.flavor = None
            font.save(plain, reorderTables=None)
        except Exception:  # fontTools, zlib and brotli each fail in their own ways.
            raise self.damaged("it cannot be unpacked") from None
        return plain.getvalue()

    def _starts(self) -> tuple[int, ...]:
        if self.data[:4] != b"ttcf":
            return (0,)
        if (count := struct.unpack_from(">I", self.data, 8)[0]) > limits.FONT_FACES:
            raise BadValueError(f"{self.path.name} is over the limit of {limits.FONT_FACES} faces")
        return struct.unpack_from(f">{count}I", self.data, 12)

    def _directory(self, start: int) -> dict[str, tuple[int, int, int]]:
        """Each table's checksum, start and length. HarfBuzz would skip a broken one in silence."""
        tables = {}
        for number in range(struct.unpack_from(">H", self.data, start + 4)[0]):
            tag, *entry = struct.unpack_from(">4s3I", self.data, start + 12 + 16 * number)
            # Some fonts count padding that the file's last table does not have.
            if entry[1] + entry[2] > len(self.data) + 3:
                raise self.damaged("it is cut short")
            if not tag.isascii():
                raise self.damaged("its list of tables is garbled")
            tables[tag.decode()] = tuple(entry)
        if missing := [tag for tag in _NEEDED if tag not in tables]:
            raise self.damaged(f"it has no {missing[0]} table")
        return tables


def checksum(table: bytes | bytearray) -> int:
    numbers = array("I", table + bytes(-len(table) % 4))
    if sys.byteorder == "little":
        numbers.byteswap()
    return sum(numbers) % 2**32


def load_font_file(path: Path, named_at: Place | None = None) -> FontFile:
    try:
        return _font_file(read_bytes(path, limits.FONT_BYTES, named_at), path)
    except BadValueError as cause:
        raise error(str(cause), named_at, cause.hint) from None


_font_file = lru_cache(maxsize=32)(FontFile)
