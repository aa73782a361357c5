"""Telling the games of a file apart."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise

from boardgen.base import limits
from boardgen.referee.lines import HEADERS, Line
from boardgen.referee.names import is_turn_like

_BARE_KEY = re.compile(r"\s*(game|players)\b")
_END = Line(0, "", "", 0, "")


@dataclass
class Log:
    """The lines of one game."""

    line: int
    header: dict[str, Line] = field(default_factory=dict)
    repeated: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)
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
    for line, following in pairwise(chain(lines, [_END])):
        is_bare_header = _bare_key(line) == "game" and _bare_key(following) == "players"
        if log and log.body and is_bare_header:
            yield log
            log, title = None, []
        if line.label in HEADERS:
            if log and _starts_another(log, line):
                yield log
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
        yield log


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
