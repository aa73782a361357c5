"""Decodes a file's bytes, in the encoding that the user states or else in a detected one."""

import codecs
import logging
from collections.abc import Callable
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
    _warned_of: str | None = None
    """The encoding that a warning named, which then holds for the rest of the file."""

    def decode(self, data: bytes, first_line: int = 1) -> str:
        """The text of some bytes, with \\n line ends and no byte order mark."""
        data = data.removeprefix(codecs.BOM_UTF8).rstrip(b"\x1a")
        codec = self.stated or self._warned_of or detect(data)
        # Windows-1252 lacks five bytes, which the UTF-8 part of a mixed file may hold.
        is_assumed = codec == "cp1252" and not self.stated
        is_mixed = is_assumed and not data.decode(errors="ignore").isascii()
        try:
            text = data.decode(codec, "replace" if is_mixed else "strict")
        except UnicodeError as cause:
            raise self._undecodable(data, codec, cause, first_line) from None
        if "\0" in text:
            raise self.not_text()
        text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
        if not (data.isascii() or self._warned_of or codec.startswith("utf")):
            self._warn_if_unsure(data, text, codec, first_line)
        return text

    def not_text(self) -> NotTextError:
        hint = "save it as plain text, in UTF-8"
        return NotTextError(Problem("this is not a text file", Place(self.name), hint))

    def _warn_if_unsure(self, data: bytes, text: str, codec: str, first_line: int) -> None:
        if not self.stated:
            message = "this file is not UTF-8, so Windows-1252 was assumed"
            hint = f"if its letters come out wrong, {self.remedy}; if only some do, retype them"
        elif detect(data) == "utf-8":
            message = f"this file looks like UTF-8, but is read as {codec}"
            hint = "if its letters come out wrong, state no encoding"
        else:
            return
        lines = enumerate(text.split("\n"), first_line)
        number, source = next((line for line in lines if not line[1].isascii()), (0, ""))
        self.warn(Problem(message, Place(self.name, number, 0, source), hint, "warning"))
        self._warned_of = codec

    def _undecodable(self, data: bytes, codec: str, cause: UnicodeError, line: int) -> InputError:
        if b"\0" in data and not self.stated:
            return self.not_text()
        if isinstance(cause, UnicodeDecodeError):
            line += data.count(b"\n", 0, data.find(cause.object) + cause.start)
        expected = f"not {codec}" if self.stated else "neither UTF-8 nor Windows-1252"
        return error(f"this text is {expected}", Place(self.name, line), self.remedy)
