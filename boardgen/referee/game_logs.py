"""Splits the lines of a file into its games."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import chain, pairwise

from boardgen.base import limits
from boardgen.referee.input.lines import HEADERS, Line
from boardgen.referee.notation.names import is_turn_like

_BARE_KEY = re.compile(r"\s*(game|players)\b")
_END = Line(0, "", "", 0, "")


@dataclass
class Log:
    """The lines of one game."""

    line: int
    header: dict[str, Line] = field(default_factory=dict)
    repeated: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)
    notes: list[Line] = field(default_factory=list)
    is_cut_short: bool = False
    title: list[Line] = field(default_factory=list)
    """Lines with no colon above the game, if they look like its header."""

    @property
    def header_without_colon(self) -> Line | None:
        """A line such as "Players Ann, Bob", in a game that lacks that header line."""
        for line in (*self.title, *self.body[: len(HEADERS)]):
            if (key := _bare_key(line)) and key not in self.header:
                return line
        return None


def split_games(lines: Iterable[Line]) -> Iterator[Log]:
    log: Log | None = None
    title: list[Line] = []
    notes: list[Line] = []
    for line, following in pairwise(chain(_setting_notes_aside(lines, notes), [_END])):
        is_bare_header = _bare_key(line) == "game" and _bare_key(following) == "players"
        is_mistyped = following.label == "players" and _is_like_game(line.label)
        if log and log.body and (is_bare_header or is_mistyped):
            yield _with_notes(log, notes, line)
            log, title = None, []
        if line.label in HEADERS:
            if log and _starts_another(log, line):
                yield _with_notes(log, notes, line)
                log, title = None, []
            log = log or Log(line.number, title=title)
            if line.label not in log.header:
                log.header[line.label] = line
            elif len(log.repeated) < len(HEADERS):
                log.repeated.append(line)
        elif not log and line.label is None:
            title += [line] if _bare_key(line) and len(title) < len(HEADERS) else []
        else:
            log = log or Log((title or [line])[0].number, title=title)
            if len(log.body) < limits.LOG_GAME_LINES:
                log.body.append(line)
            else:
                log.is_cut_short = True
    if log:
        yield _with_notes(log, notes, None)


def _setting_notes_aside(lines: Iterable[Line], notes: list[Line]) -> Iterator[Line]:
    for line in lines:
        if line.label != "note":
            yield line
        elif len(notes) < limits.LOG_GAME_LINES:
            notes.append(line)


def _with_notes(log: Log, notes: list[Line], next_game: Line | None) -> Log:
    """Move the notes above the next game's first line into this one."""
    log.notes = [note for note in notes if not next_game or note.number < next_game.number]
    del notes[: len(log.notes)]
    return log


def _is_like_game(label: str | None) -> bool:
    return label not in (None, "game") and bool(get_close_matches(label or "", ["game"], 1, 0.7))


def _bare_key(line: Line) -> str:
    key = _BARE_KEY.match(line.text) if line.label is None else None
    return key[1] if key else ""


def _starts_another(log: Log, line: Line) -> bool:
    if line.label == "game" and "game" in log.header:
        return True
    if len(log.body) != 1 or not log.header or line.label in log.header:
        return bool(log.body)
    # One other line in a header, such as the winner or "place: the pub", is not a turn.
    players = log.header.get("players")
    return is_turn_like(log.body[0], players.typed if players else "")
