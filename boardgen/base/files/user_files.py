"""Reads a user's file whole, and explains why if it cannot be read."""

import glob
from pathlib import Path

from boardgen.base import limits
from boardgen.base.bundled import LAYOUTS
from boardgen.base.files.text_encoding import Decoder
from boardgen.base.problems import InputError, Place, error, suggest


def read_bytes(path: Path, limit: int, named_at: Place | None = None) -> bytes:
    """Read a whole file. An error is reported at `named_at`, the line that asked for it."""
    try:
        check_file(path, limit, named_at)
        return path.read_bytes()
    except OSError as cause:
        raise unreadable(path, cause, named_at) from None


def check_file(path: Path, limit: int, named_at: Place | None) -> None:
    """Refuse a folder, a device, or a file of over `limit` bytes. May raise OSError."""
    if path.exists() and not path.is_file():
        raise error(f"{path} is not a file", named_at)
    if path.stat().st_size > limit:
        raise error(f"{path} is over the limit of {limit // limits.MB} MB", named_at)


def read_text(path: Path, limit: int, named_at: Place | None = None) -> str:
    """Read a whole file as text with \\n line ends. Warn if its encoding had to be assumed."""
    return Decoder(str(path), known_encoding(path)).decode(read_bytes(path, limit, named_at))


def known_encoding(path: Path) -> str | None:
    """UTF-8 for a file that boardgen ships, which then needs no detection."""
    return "utf-8" if path.absolute().is_relative_to(LAYOUTS) else None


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
