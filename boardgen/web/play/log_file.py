"""The file that keeps the table's games. It is written whole after every event."""

import datetime
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from boardgen.base import limits
from boardgen.base.atomic_write import write_text
from boardgen.base.problems import InputError, Place, error
from boardgen.base.user_files import read_bytes, read_text
from boardgen.design import Design
from boardgen.design.revisions import FOLDER, revision_text
from boardgen.web.play.loaded_layout import LoadedLayout
from boardgen.web.play.log_text import LogText
from boardgen.web.play.match import Match, Note, Seat
from boardgen.web.play.saved_game import SavedGame, last_game

_FOLDER = Path("playtests")
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


class LogFile:
    """A file that someone else has changed is never written over: the game moves to a new one."""

    def __init__(self, path: Path | None, design: Design) -> None:
        self._is_named = path is not None
        self.path = path or _unused(_FOLDER / f"{design.name}-{datetime.date.today()}.log")
        if self.path.suffix.lower() in _SPREADSHEETS:
            hint = "name a file such as game.log"
            raise error("the page keeps its log as text, not as a sheet", Place("--log"), hint)
        if blocking := next((each for each in self.path.parents if each.is_file()), None):
            raise error(f"cannot write {self.path}: {blocking} is not a folder", Place("--log"))
        self.games = 0
        self.trouble = ""
        """What the table must be told about the last save."""
        self._on_disk = self._read()
        self._earlier = "" if self._on_disk is None else read_text(self.path, limits.PLAY_LOG_BYTES)
        self._game: LogText | None = None
        self._text, self._is_empty = "", True

    def unfinished(self, loaded: LoadedLayout) -> SavedGame | None:
        """Raises InputError unless the file is empty, or a log of this game."""
        if not self._earlier.strip():
            return None
        self.games, saved = last_game(self.path, self._earlier, loaded)
        if saved:
            self._earlier, self._game = saved.earlier, saved.text
            self._text, self._is_empty = saved.text.of(saved.match, saved.notes), False
        return saved

    def begin(self, design: Design, seats: Sequence[Seat]) -> None:
        """A game in which nothing happened gives way to the next."""
        if not self._is_empty:
            self._earlier = _joined(self._earlier, self._text)
        self._game, self._is_empty = LogText.begun(design, seats), True
        self.games += 1

    def save(self, match: Match, notes: Sequence[Note]) -> None:
        """A failure does not stop the game. It goes to `trouble`, and the next save tries again."""
        assert self._game
        self._text = self._game.of(match, notes)
        self._is_empty = not notes and all(entry.what is None for entry in match.entries)
        try:
            self._write(self._game.design)
        except InputError as mistake:
            self.trouble = f"The log is not being saved: {mistake.problems[0].message}"

    def _write(self, design: Design) -> None:
        if self._read() not in (self._on_disk, None):
            old, self.path, self._earlier = self.path, _unused(self.path), ""
            if self._is_named or self._on_disk is not None:
                self.trouble = f"{old} was changed elsewhere, so this game is now in {self.path}"
        elif self.trouble.startswith("The log is not"):
            self.trouble = ""
        revision = self.path.parent / FOLDER / f"{design.revision}.yaml"
        if not revision.exists():
            write_text(revision, revision_text(design))
        text = _joined(self._earlier, self._text)
        write_text(self.path, text)
        self._on_disk = text.encode()

    def _read(self) -> bytes | None:
        return read_bytes(self.path, limits.PLAY_LOG_BYTES) if self.path.exists() else None


def _joined(earlier: str, game: str) -> str:
    return f"{earlier.rstrip()}\n\n{game}" if earlier.strip() else game


def _unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in numbered if not each.exists()) if path.exists() else path
