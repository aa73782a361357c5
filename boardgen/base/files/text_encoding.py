"""Decodes a file's bytes, in the encoding that the user states or else in a detected one."""

import codecs
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from boardgen.base.problems import InputError, Place, Problem, error

# Any other encoding has to be stated, as a guess among many goes wrong on short files.
_DETECTED = (
    *("utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)


class NotTextError(InputError):
    """A file that is text in no encoding, such as a picture."""


def detect(data: bytes) -> str:
    import chardet

    found = chardet.detect(
        data, include_encodings=_DETECTED, max_bytes=len(data) or 1, compat_names=False
    )
    return found["encoding"] or "utf-8"


def codec_named(name: str, named_at: Place) -> str:
    """Python's name for an encoding that the user stated."""
    try:
        "a".encode(name)
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        hint = "for example: utf-8, windows-1250, windows-1251, shift-jis, gbk or mac-roman"
        raise error(f"there is no encoding called {name}", named_at, hint) from None


@dataclass
class Decoder:
    """Decodes one file, whole or in blocks of lines, and warns at most once."""

    name: str
    stated: str | None = None
    remedy: str = "save the file as UTF-8"
    warn: Callable[[Problem], object] = logging.getLogger("boardgen").warning
    _has_warned: bool = False

    def decode(self, data: bytes, first_line: int = 1) -> str:
        """The text of some bytes, with \\n line ends and no byte order mark."""
        data = data.removeprefix(codecs.BOM_UTF8).rstrip(b"\x1a")
        found = "utf-8" if self.stated == "utf-8" else detect(data)
        codec = self.stated or found
        try:
            if self.stated or found != "cp1252":
                text = data.decode(codec)
            else:
                text = "".join(map(_pasted, data.splitlines(keepends=True)))
        except UnicodeError as cause:
            raise self._undecodable(data, codec, cause, first_line) from None
        if "\0" in text:
            raise self.not_text()
        text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
        if not (data.isascii() or self._has_warned):
            self._doubt(text, found, first_line)
        return text

    def not_text(self) -> NotTextError:
        hint = "save it as plain text, in UTF-8"
        return NotTextError(Problem("this is not a text file", Place(self.name), hint))

    def _doubt(self, text: str, found: str, first_line: int) -> None:
        if not self.stated and found == "cp1252":
            message = "this file is not UTF-8, so Windows-1252 was assumed"
            hint = f"if its letters come out wrong, {self.remedy}"
        elif found == "utf-8" and not (self.stated or found).startswith("utf"):
            message = f"this file looks like UTF-8, but is read as {self.stated}"
            hint = "if its letters come out wrong, state no encoding"
        else:
            return
        lines = enumerate(text.split("\n"), first_line)
        number, source = next((line for line in lines if not line[1].isascii()), (0, ""))
        self.warn(Problem(message, Place(self.name, number, 0, source), hint, "warning"))
        self._has_warned = True

    def _undecodable(self, data: bytes, codec: str, cause: UnicodeError, line: int) -> InputError:
        if b"\0" in data and not self.stated:
            return self.not_text()
        if isinstance(cause, UnicodeDecodeError):
            line += data.count(b"\n", 0, data.find(cause.object) + cause.start)
        expected = f"not {codec}" if self.stated else "neither UTF-8 nor Windows-1252"
        return error(f"this text is {expected}", Place(self.name, line), self.remedy)


def _pasted(line: bytes) -> str:
    """Decode a line of a Windows-1252 file, to which another editor may have added UTF-8.

    Stored logs of that kind must keep opening, and no library reads them without mistakes.
    """
    with suppress(UnicodeDecodeError):
        return line.decode()
    return line.decode("cp1252")
