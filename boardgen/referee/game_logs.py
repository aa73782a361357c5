"""Telling the games of a file apart."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from boardgen.base import limits
from boardgen.referee.lines import HEADERS, Line
from boardgen.referee.names import is_turn_like


@dataclass
class Log:
    """The lines of one game."""

    line: int
    header: dict[str, Line] = field(default_factory=dict)
    repeated: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)
    is_cut_short: bool = False


def split_games(lines: Iterable[Line]) -> Iterator[Log]:
    log: Log | None = None
    for line in lines:
        if line.label in HEADERS:
            if log and _starts_another(log, line):
                yield log
                log = None
            log = log or Log(line.number)
            if line.label not in log.header:
                log.header[line.label] = line
            elif len(log.repeated) < len(HEADERS):
                log.repeated.append(line)
        elif log or line.label is not None:  # Otherwise it is a title.
            log = log or Log(line.number)
            if len(log.body) < limits.LOG_GAME_LINES:
                log.body.append(line)
            else:
                log.is_cut_short = True
    if log:
        yield log


def _starts_another(log: Log, line: Line) -> bool:
    if line.label == "game" and "game" in log.header:
        return True
    if len(log.body) != 1 or not log.header or line.label in log.header:
        return bool(log.body)
    # One other line in a header, such as the winner or "place: the pub", is not a turn.
    players = log.header.get("players")
    return is_turn_like(log.body[0], players.typed if players else "")
