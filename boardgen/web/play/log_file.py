"""The file that keeps the table's games. The page only ever adds to what someone typed in it."""

import datetime
import os
import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from boardgen.base.problems import InputError, Place, error
from boardgen.design import Design
from boardgen.design.revisions import save_revision
from boardgen.engine import Kind
from boardgen.table.actions import Dice, Pace
from boardgen.table.loaded_layout import LoadedLayout
from boardgen.table.logs.log_text import LogText
from boardgen.table.logs.saved_game import NOT_A_SHEET, SavedGame, last_log
from boardgen.table.match import Match, RefusedError, TableNote
from boardgen.web.play.bookmark import (
    ResumePoint,
    checksum_of,
    read_bookmark,
    remove_bookmark,
    write_bookmark,
)
from boardgen.web.play.text_file import TextFile
from boardgen.web.play.unfinished_game import unfinished_game

_FOLDER = Path("playtests")
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_NOT_SAVED = "The log is not being saved"


def new_log(design: Design) -> Path:
    """The name of a log for which the user gave none."""
    return _unused(_FOLDER / f"{design.name}-{datetime.date.today()}.log")


def recent_logs(design: Design) -> list[Path]:
    """The logs named by `new_log` that may hold an unfinished game, the latest first."""
    name = re.compile(rf"{re.escape(design.name)}-\d{{4}}-\d\d-\d\d(-\d+)*\.log")
    logs = [path for path in _FOLDER.glob("*.log") if name.fullmatch(path.name) and path.is_file()]
    logs.sort(key=lambda path: (path.stat().st_mtime_ns, len(path.name), path), reverse=True)
    return [*logs[:1], *filter(read_bookmark, logs[1:])]


class LogFile:
    """The table's `LogStorage`.

    A file that someone else has changed is never written over: the game moves to a new one.
    """

    def __init__(self, path: Path, encoding: str | None = None) -> None:
        if path.suffix.lower() in _SPREADSHEETS:
            raise error(NOT_A_SHEET, Place("--log"), "name a file such as game.log")
        if blocking := next((each for each in path.parents if each.is_file()), None):
            raise error(f"cannot write {path}: {blocking} is not a folder", Place("--log"))
        self._file = TextFile(path, encoding)
        if path.exists() and not os.access(path, os.W_OK):
            raise error(f"cannot write {path}: it is read-only", Place("--log"))
        self.games = 0
        self.trouble = ""
        self.bookmark: ResumePoint | None = None
        """The one that was left with the game that `unfinished` found."""
        self._kept = self._file.text
        """The text that the page never writes again."""
        self._earlier = ""
        """The games that the page has added since it started, before the present one."""
        self._game: LogText | None = None
        self._text, self._is_empty = "", True
        """The present game's lines after any typed ones, and whether it is just a header."""
        self._revisions: dict[tuple[Path, str], Path] = {}
        """The files of the rules that were saved, by folder and fingerprint."""

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def name(self) -> str:
        return str(self.path)

    def unfinished(self, loaded: LoadedLayout) -> SavedGame | None:
        """The game to go on with, if any. Raises InputError if the file is no log of this game."""
        if not self._kept.strip():
            return None
        bookmark = read_bookmark(self.path)
        if bookmark and bookmark.checksum != checksum_of(self._file.on_disk or b""):
            bookmark.own_lines = 0
        self.games, log = last_log(self.name, self._kept, loaded.design)
        bookmark = bookmark if bookmark and bookmark.game == self.games else None
        saved = unfinished_game(self.path, self._kept, log, loaded, bookmark) if log else None
        if saved:
            self.bookmark = bookmark
            self._file.release(saved.own_text)
            self._kept = self._kept.removesuffix(saved.own_text)
            self._game, self._text, self._is_empty = saved.text, saved.own_text, saved.is_empty
        return saved

    def check_encoding(self, text: str) -> None:
        """Refuse a name or a note that the file's encoding has no letters for."""
        if not self._file.can_hold(text):
            raise RefusedError(
                f"{self.path} is saved as {self._file.encoding}, which cannot hold “{text}”: "
                "save it as UTF-8, or start again with its --encoding or another --log"
            )

    def begin(self, text: LogText) -> None:
        """Start a new game. It replaces the one before, if nothing happened in that."""
        if not self._is_empty:
            self._earlier = self._ending()
        self.games += not (self._game and self._is_empty)
        self._game, self._is_empty = text, True

    def save(self, match: Match, notes: Sequence[TableNote], dice: Dice, pace: Pace) -> None:
        """Write the log and its bookmark. After a failure, the next save tries again."""
        assert self._game
        self._text = self._game.of(match, notes)
        self._is_empty = self._game.is_empty(match, notes)
        try:
            self._write(self._game)
        except InputError as mistake:
            self.trouble = f"{_NOT_SAVED}: {mistake.problems[0].message}"
            return
        if match.kind is Kind.END:
            remove_bookmark(self.path)
            return
        bookmark = ResumePoint(
            game=self.games,
            revision=self._game.design.revision,
            dice=dice,
            pace=pace,
            checksum=checksum_of(self._file.on_disk or b""),
            own_lines=self._text.count("\n"),
        )
        write_bookmark(self.path, bookmark)

    def _write(self, game: LogText) -> None:
        if self.trouble.startswith(_NOT_SAVED):
            self.trouble = ""
        if self._file.has_changed:
            self._move(game, "was changed elsewhere", self._file.encoding)
        if not self._file.can_hold(self._text):
            self._move(game, f"is saved as {self._file.encoding}, which lacks some letters", None)
        # The log can be reached by a link and by its own name, and either must lead to its rules.
        for folder in {self.path.parent.resolve(), self.path.resolve().parent}:
            key = folder, game.design.fingerprint
            if not (key in self._revisions and self._revisions[key].exists()):
                self._revisions[key] = save_revision(game.design, folder)
        self._file.write(self._ending())

    def _move(self, game: LogText, reason: str, encoding: str | None) -> None:
        """Take this game, with its typed lines, to a new file."""
        old = self.path
        is_unicode = encoding and encoding.startswith("utf")
        self._file = TextFile(_unused(old), None if is_unicode else encoding)
        if bookmark := read_bookmark(old):
            write_bookmark(old, bookmark.model_copy(update={"moved_to": self.path.name}))
        self._kept, self._earlier, self.games = "", game.typed, 1
        self.trouble = f"{old} {reason}, so this game is now in {self.path}"

    def _ending(self) -> str:
        """All that the page has to add. A game that it begins has a blank line above it."""
        assert self._game
        above, text = self._kept + self._earlier, self._text
        if text and above:
            wanted = 1 if self._game.typed else 2
            text = "\n" * (wanted - (len(above) - len(above.rstrip("\n")))) + text
        return self._earlier + text


def _unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in numbered if not os.path.lexists(each)) if path.exists() else path
