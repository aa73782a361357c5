"""A hidden file beside an unfinished log, with what the page needs to go on after a restart."""

import hashlib
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, NonNegativeInt, ValidationError

from boardgen.base import limits
from boardgen.base.files.atomic_write import write_text
from boardgen.base.files.user_files import read_bytes
from boardgen.base.problems import InputError
from boardgen.table.actions import Dice, Pace


class ResumePoint(BaseModel):
    """What a bookmark holds. A game goes on without one too, but all its lines count as typed."""

    game: int
    """Which game of the log this is about, from 1."""
    revision: str
    dice: Dice
    pace: Pace
    checksum: str
    """The hash of the log as the page left it."""
    own_lines: NonNegativeInt
    """How many lines at the end of that log the page wrote, and so may write again."""
    moved_to: str = ""
    """The name of the file in which the game went on, if this one could not take it."""


def checksum_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def read_bookmark(log: Path) -> ResumePoint | None:
    with suppress(InputError, ValidationError):
        return ResumePoint.model_validate_json(read_bytes(_beside(log), limits.PLAY_LOG_BYTES))
    return None


def write_bookmark(log: Path, bookmark: ResumePoint) -> None:
    with suppress(InputError):
        write_text(_beside(log), bookmark.model_dump_json())


def remove_bookmark(log: Path) -> None:
    with suppress(OSError):
        _beside(log).unlink()


def _beside(log: Path) -> Path:
    real = log.resolve()
    return real.with_name(f".{real.name}.bookmark")
