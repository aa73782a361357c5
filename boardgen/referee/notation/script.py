"""Parses a game's lines into a script of turns, corrections and gaps. Nothing is played yet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from boardgen.engine import Phase
from boardgen.interfaces.reading import Reading, UnreadableError
from boardgen.referee.input.lines import (
    LINE_TOO_LONG,
    ROW,
    TOO_LONG,
    Line,
    in_plain_marks,
    read_line,
    word,
)
from boardgen.referee.notation.continued_turns import with_turns_joined
from boardgen.referee.notation.game_notation import Notation
from boardgen.referee.notation.general.tokens import GAP
from boardgen.referee.notation.general.turn_reading import GeneralReading
from boardgen.referee.notation.names import (
    HASH_HINT,
    PlayerNames,
    split_at_and,
    split_names,
    unquoted,
)
from boardgen.referee.notation.phase_lines import PHASE_LABELS
from boardgen.referee.notation.set_lines import read_set
from boardgen.referee.notation.sheet_rows import row_lines
from boardgen.referee.notation.short_form import players_parts


@dataclass(slots=True)
class _Line:
    source: Line

    @property
    def line(self) -> int:
        return self.source.number


@dataclass(slots=True)
class Entry(_Line):
    """A player's line, or that of a phase such as a round's opening."""

    seat: int | None
    """None for a phase's line."""
    text: str
    reading: Reading
    number: int | None = None
    """The number of the round, if the line gives it."""
    phase: Phase = Phase.TURN
    """The phase that the label names. It is TURN for a player's line, wherever that stands."""
    is_short_form: bool = False
    """Whether it is one player's part of a line that holds several."""

    def reread(self, notation: Notation, names: Sequence[str], text: str) -> Reading:
        """How the line would read with another text, or under other rules."""
        return _reading(notation, names, text, self.phase, self.is_short_form)


@dataclass(slots=True)
class SetLine(_Line):
    """A `set` line, with which the referee adopts the table's figures."""

    seat: int
    figures: list[tuple[str, float]]


@dataclass(slots=True)
class Winners(_Line):
    seats: tuple[int, ...]


@dataclass(slots=True)
class Gap(_Line):
    """A line of `...`, for turns that were not written down."""

    resumes_with: Entry | None = None
    is_one_turn: bool = False


@dataclass(slots=True)
class LogEnd(_Line):
    """Stands after the last line where play can go on in silence, as at a final scoring."""


ScriptLine = Entry | SetLine | Winners | Gap | LogEnd


class Script(NamedTuple):
    said: Sequence[ScriptLine]
    """The parsed lines, up to the first that cannot be read."""
    unreadable: Sequence[tuple[Line, UnreadableError]]


def read_script(body: list[Line], names: PlayerNames, notation: Notation) -> Script:
    script: list[ScriptLine] = []
    unreadable = []
    if body and body[0].label == "winner":  # A log sheet has this field at its head.
        body = [*body[1:], body[0]]
    for line in with_turns_joined(in_words(body, names, notation)):
        try:
            parts = _read(line, names, notation)
        except UnreadableError as mistake:
            unreadable.append((line, mistake.with_traceback(None)))
            continue
        if not unreadable:
            script += parts
    following, is_last = None, True
    for said in reversed(script):
        if isinstance(said, Gap):
            said.resumes_with = following
        elif isinstance(said, Entry):
            if is_last and isinstance(said.reading, GeneralReading):
                said.reading.breaking_off()
            following = said
        is_last &= isinstance(said, SetLine)
    is_open = script and not (
        isinstance(script[-1], Winners) or notation.game.rules.has_fixed_order
    )
    if is_open and not _is_in_progress(script):
        script.append(LogEnd(script[-1].source))
    return Script(script, unreadable)


def _is_in_progress(script: Sequence[ScriptLine]) -> bool:
    return any(isinstance(said, Entry) and said.reading.is_in_progress for said in script)


def in_words(body: Iterable[Line], names: PlayerNames, notation: Notation) -> Iterator[Line]:
    """The lines of a game, with each row of a log sheet as the text that it stands for."""
    above: dict[str, str] = {}
    for line in body:
        if line.label != ROW or line.cells is None:
            yield line
            continue
        texts = row_lines(notation, line.cells, above)
        if texts:
            above.update(line.cells)
        else:  # A row not yet played may hold a name or a number, but no word is skipped.
            texts = [c for c in line.cells.values() if not (c.isdigit() or word(c) in names.known)]
        lines = filter(None, (read_line(line.number, text) for text in texts))
        yield from (each for each in lines if each.label != "note")


def _read(line: Line, names: PlayerNames, notation: Notation) -> Sequence[ScriptLine]:
    if not names.is_short_form(line.label or ""):
        return [_read_one(line, names, notation)]
    return [
        Entry(part, seat, part.text, reading, is_short_form=True)
        for seat, part in players_parts(line, names, notation.context(names.names))
        for reading in [_read_part(line, part, names, notation)]
    ]


def _read_part(line: Line, part: Line, names: PlayerNames, notation: Notation) -> Reading:
    try:
        return _reading(notation, names.names, part.text, Phase.TURN, is_short_form=True)
    except UnreadableError as mistake:  # Its place is given in the part, and not in the line.
        start, end = mistake.fault.span or (0, len(part.text))
        offset = part.start - line.start
        mistake.fault = mistake.fault._replace(span=(start + offset, end + offset))
        raise


def _reading(
    notation: Notation, names: Sequence[str], text: str, phase: Phase, is_short_form: bool = False
) -> Reading:
    if phase not in (Phase.ROUND, Phase.TURN) or (is_short_form and not notation.shorthand):
        return notation.general(text, names, phase is not Phase.TURN, is_short_form)
    return notation.read(text, names, phase is Phase.ROUND)


def _phase_line(
    line: Line, phase: Phase, number: int | None, names: PlayerNames, notation: Notation
) -> Entry:
    rules = notation.game.rules
    if not (rules.steps_in(phase) or (phase is Phase.ROUND and rules.has_opening)):
        hint = "Start the line with # to keep it."
        raise UnreadableError(f"this game has no {PHASE_LABELS[phase]} lines", hint)
    if line.is_continued:
        reading: Reading = notation.general(line.text, names.names, is_opening=True)
    else:
        reading = _reading(notation, names.names, line.text, phase)
    return Entry(line, None, line.text, reading, number, phase)


def _read_one(line: Line, names: PlayerNames, notation: Notation) -> ScriptLine:
    label = line.label
    if label is None:
        if "#" in line.source and ":" in line.source and word(line.text) in names.known:
            raise UnreadableError("# began a comment, which hides this line's colon", HASH_HINT)
        if GAP.fullmatch(line.text.strip()):
            return Gap(line)
        return SetLine(line, *read_set(line.text, names, notation.game))
    read = notation.general if line.is_continued else notation.read
    if (seat := names.known.get(label)) is None:
        if named := names.phase_in(label, notation.game):
            return _phase_line(line, *named, names, notation)
        if label == "winner":
            return Winners(line, read_winners(line, names))
        if label == TOO_LONG:
            raise UnreadableError(LINE_TOO_LONG)
        typed = in_plain_marks(line.source[: line.start - 1])
        if typed.split()[:1] == ["set"] and not names.has_beginning(label):
            return SetLine(line, *read_set(f"{typed} {line.text}", names, notation.game))
        seat = names.seat(label)
    return Entry(line, seat, line.text, read(line.text, names.names))


def read_winners(line: Line, names: PlayerNames) -> tuple[int, ...]:
    keys = [word(part) for name in split_names(line.typed) for part in _winners_in(name, names)]
    advice = "After a lost solo game, write `none`. If the game broke off, leave the line out."
    if not keys:
        raise UnreadableError("the winner is missing", advice)
    try:
        return () if keys == ["none"] else tuple(sorted(set(map(names.seat, keys))))
    except UnreadableError as mistake:
        mistake.fault = mistake.fault._replace(hints=(*mistake.fault.hints, advice))
        raise


def _winners_in(text: str, names: PlayerNames) -> list[str]:
    whole = (name for name in (text, unquoted(text)) if names.has_beginning(word(name)))
    return list(islice(whole, 1)) or split_at_and(text)
