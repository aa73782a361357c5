"""A user's text file, to which the play page adds without touching a byte of what was there."""

import re
from pathlib import Path

from boardgen.base import limits
from boardgen.base.files.atomic_write import replace_end
from boardgen.base.files.text_encoding import Decoder, detect
from boardgen.base.files.user_files import read_bytes

_REMEDY = "name its encoding, as in --encoding windows-1251"
_LINE_END = re.compile(r"\r\n?|\n")
_DOS_END = b"\x1a"


class TextFile:
    """The file is a part that is kept as it is, and then an ending that each `write` replaces.

    The ending gets the file's own encoding and line ends.
    """

    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self.path = path
        self.on_disk = self._read()
        """The bytes as they were last read or written; None if there was no file."""
        data = self.on_disk or "".encode(encoding or "utf-8")
        self.text = Decoder(str(path), encoding, _REMEDY).decode(data) if self.on_disk else ""
        """What the file held at first, with \\n line ends."""
        self.encoding = _without_mark(encoding or (detect(data) if data else "utf-8"), data)
        line_end = _LINE_END.search(data.decode(self.encoding, "replace"))
        self._line_end = line_end[0] if line_end else "\n"
        is_wide = self.encoding.startswith(("utf-16", "utf-32"))
        self._kept = data if is_wide else data.rstrip(_DOS_END)
        self._end_mark = data[len(self._kept) :]

    @property
    def has_changed(self) -> bool:
        """Whether someone else has written to it. A file that is gone can be written again."""
        return self._read() not in (self.on_disk, None)

    def can_hold(self, text: str) -> bool:
        return text.encode(self.encoding, "replace").decode(self.encoding) == text

    def release(self, ending: str) -> None:
        """Move this text from the end of the kept part to the ending, so that it can change."""
        self._kept = self._kept.removesuffix(self._encoded(ending))

    def write(self, ending: str) -> None:
        data = self._kept + self._encoded(ending) + self._end_mark
        old = self._read()
        if data != old:
            start = len(self._kept) if old else 0
            replace_end(self.path, start, data[start:])
        self.on_disk = data

    def _encoded(self, text: str) -> bytes:
        return text.replace("\n", self._line_end).encode(self.encoding)

    def _read(self) -> bytes | None:
        return read_bytes(self.path, limits.PLAY_LOG_BYTES) if self.path.exists() else None


def _without_mark(encoding: str, data: bytes) -> str:
    """The encoding in which to add to this data, with no second byte order mark."""
    if encoding in ("utf-16", "utf-32"):
        is_big_endian = data.startswith("\ufeff".encode(f"{encoding}-be"))
        return f"{encoding}-{'be' if is_big_endian else 'le'}"
    return encoding.removesuffix("-sig")
