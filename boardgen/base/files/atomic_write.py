"""Writes a file whole or not at all, by renaming a finished draft over it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from boardgen.base.problems import InputError, error


def spare_name(path: Path) -> Path:
    """A hidden name beside `path`: on the same disk, so a rename cannot be cut short."""
    return path.with_name(f".boardgen-{os.urandom(6).hex()}.part")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write, which becomes `path` only if the block succeeds."""
    draft = spare_name(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        draft.replace(path)
    except BrokenPipeError:
        raise
    except OSError as cause:
        raise unwritable(path, cause) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")


def replace_end(path: Path, start: int, data: bytes) -> None:
    """Replace a file's bytes from `start` on, in place, so that its links and its mode stay.

    The bytes before `start` are not written at all. If the disk is full, the old end is put back.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch()
        with path.open("r+b", buffering=0) as file:
            file.seek(start)
            old = file.read()
            try:
                _write_end(file, start, data)
            except OSError:
                _write_end(file, start, old)
                raise
    except OSError as cause:
        raise unwritable(path, cause) from None


def _write_end(file: IO[bytes], start: int, data: bytes) -> None:
    file.seek(start)
    while data:
        data = data[file.write(data) :]
    file.truncate()


def unwritable(path: Path, cause: OSError) -> InputError:
    """The error to show when a file cannot be written."""
    hint = "choose another folder, or make room in this one"
    if isinstance(cause, PermissionError):
        hint = "close any program that has it open, and check that the folder can be written to"
    reason = os.strerror(cause.errno) if cause.errno else str(cause)
    return error(f"cannot write {path}: {reason}", hint=hint)
