"""Reading a user's file, however it was saved."""

import codecs
import glob
from pathlib import Path

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, error, suggest

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, limit: int, named_at: Place | None = None) -> bytes:
    """A whole file. `named_at` is the line that asked for it, which takes the blame."""
    try:
        if path.exists() and not path.is_file():
            raise error(f"{path} is not a file", named_at)
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as cause:
        raise unreadable(path, cause, named_at) from None
    if len(data) > limit:
        raise error(f"{path} is over the limit of {limit // limits.MB} MB", named_at)
    return data


def read_text(path: Path, limit: int, named_at: Place | None = None) -> str:
    return decode(read_bytes(path, limit, named_at), str(path))


def unreadable(path: Path, cause: OSError, named_at: Place | None = None) -> InputError:
    if not isinstance(cause, FileNotFoundError):
        return error(f"cannot read {path}: {cause.strerror}", named_at)
    try:
        neighbours = sorted(entry.name for entry in path.parent.iterdir() if entry.suffix)
        below = sorted(path.parent.glob(f"*/{glob.escape(path.name)}"))
    except (OSError, ValueError):
        neighbours, below = [], []
    hint = suggest(path.name, neighbours)
    if below:
        hint = f"did you mean {below[0].parent.name}/{path.name}?"
    return error(f"there is no file {path}", named_at, hint or "check the name and the folder")


def wide_encoding(start: bytes) -> str | None:
    """The UTF-16 or UTF-32 codec that a file's first bytes show, with or without a BOM."""
    for mark, codec in _BYTE_ORDER_MARKS:
        if start.startswith(mark):
            return codec
    sample = start[:400]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) // 8 and min(even, odd) * 10 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def decode_narrow(data: bytes) -> str:
    """UTF-8, or else Windows-1252. Raises UnicodeDecodeError if it is neither."""
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252")


def decode(data: bytes, name: str) -> str:
    """Text with \\n line ends and no BOM."""
    try:
        if codec := wide_encoding(data):
            text = data.decode(codec)
        else:
            # Line by line, as one file may hold lines pasted from two programs.
            text = "".join(map(decode_narrow, data.splitlines(keepends=True)))
    except UnicodeDecodeError:
        raise not_text(name) from None
    if "\0" in text:
        raise not_text(name)
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def not_text(name: str) -> InputError:
    return error("this is not a text file", Place(name), "save it as plain text, in UTF-8")
