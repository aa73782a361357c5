"""Writes to a file that the user names, without ever replacing work of theirs.

What is written carries a checksum of itself. So it is known again after it was moved or copied,
and it counts as the user's as soon as anything in it is changed.
"""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BufferedIOBase
from pathlib import Path
from typing import TextIO

from boardgen.base.files.atomic_write import replacing
from boardgen.base.files.user_files import unreadable
from boardgen.base.problems import InputError, error

CHECKSUM = "checksum ????????????????"
"""Put this in a comment near the start of the text. The digits are filled in on writing."""

_FILLED = re.compile(rb"checksum ([0-9a-f]{16})")
_START_BYTES = 4096


@dataclass(frozen=True)
class OwnFile:
    """An output file that may be replaced only while it is as boardgen wrote it.

    It raises InputError as soon as it is made, so that a refusal does not follow a long run.
    """

    path: Path
    kind: str
    """Such as "simulated log". Output of one kind never replaces that of another."""
    force: bool = False

    def __post_init__(self) -> None:
        self._check()

    @contextmanager
    def writing(self) -> Iterator[TextIO]:
        """Yield a text file, which takes the place of `path` only if the block succeeds."""
        # A link stays, and the file that it points to is replaced.
        with replacing(self.path.resolve() if self.path.is_symlink() else self.path) as draft:
            with draft.open("w", encoding="utf-8", newline="\n") as text:
                yield text
            with draft.open("r+b") as file:
                start = file.read(_START_BYTES)
                filled = f"checksum {self._digest(start, file)}"
                file.seek(start.index(CHECKSUM.encode()))
                file.write(filled.encode())
            self._check()  # The user may have saved something there in the meantime.

    def write(self, text: str) -> None:
        with self.writing() as file:
            file.write(text)

    def _check(self) -> None:
        try:
            if not self.path.exists():
                return
            if not self.path.is_file():
                raise error(f"{self.path} is not a file", hint="name a file to write")
            if not self.force and not self._is_replaceable():
                raise would_be_lost(self.path, self.kind)
        except OSError as cause:
            raise unreadable(self.path, cause) from None

    def _is_replaceable(self) -> bool:
        with self.path.open("rb") as file:
            start = file.read(_START_BYTES)
            if not (stated := _FILLED.search(start)):
                return not start
            blank = start.replace(stated[0], CHECKSUM.encode(), 1)
            return stated[1].decode() == self._digest(blank, file)

    def _digest(self, start: bytes, rest: BufferedIOBase) -> str:
        digest = hashlib.sha256(self.kind.encode() + start)
        return hashlib.file_digest(rest, lambda: digest).hexdigest()[:16]


def would_be_lost(path: Path, kind: str) -> InputError:
    message = f"{path} exists, and is not a {kind} as boardgen left it, so it is kept"
    return error(message, hint="move it or choose another name, or add --force to replace it")
