"""A game's lines, read into what they say. Nothing is played yet."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boardgen.base.wording import listed
from boardgen.games.refereeing import Entry, Notation, UnreadableError
from boardgen.referee.lines import LINE_TOO_LONG, ROW, TOO_LONG, Line, read_line, word
from boardgen.referee.names import HASH_HINT, ROUND, Names, split_at_and, split_names

_LAST_FIGURE = re.compile(r"[\s,|:]+([^\W\d]+) ?[=:]? ?([0-9]{1,9})$")


class Adoption(NamedTuple):
    """A `set` line."""

    seat: int
    figures: list[tuple[str, int]]


class Result(NamedTuple):
    """A `winner:` line."""

    winners: tuple[int, ...]


Said = Entry | Adoption | Result | UnreadableError


def read_script(body: list[Line], names: Names, notation: Notation) -> list[tuple[Line, Said]]:
    script: list[tuple[Line, Said]] = []
    previous = None
    if body and body[0].label == "winner":  # A log sheet has this field at its head.
        body = [*body[1:], body[0]]
    for line in in_words(body, names, notation):
        try:
            said: Said = _read(line, names, notation)
        except UnreadableError as mistake:
            said = mistake.with_traceback(None)
        if isinstance(said, Entry):
            if previous:
                previous.next = said
            previous = said
        script.append((line, said))
    return script


def in_words(body: Iterable[Line], names: Names, notation: Notation) -> Iterator[Line]:
    """The lines of a game, with each row of a log sheet as the text that it stands for."""
    above: dict[str, str] = {}
    for line in body:
        if line.label != ROW or line.cells is None:
            yield line
            continue
        texts = notation.sheet_lines(line.cells, above)
        if texts:
            above.update(line.cells)
        else:  # A row not yet played may hold a name or a number, but no word is skipped.
            texts = [c for c in line.cells.values() if not (c.isdigit() or word(c) in names.known)]
        yield from filter(None, (read_line(line.number, text) for text in texts))


def _read(line: Line, names: Names, notation: Notation) -> Said:
    label = line.label
    if label is None:
        if ":" in line.source.partition("#")[2] and word(line.text) in names.known:
            raise UnreadableError("# began a comment, which hides this line's colon", HASH_HINT)
        return _read_set(line.text, names, notation)
    if (seat := names.known.get(label)) is not None:
        return Entry(line.number, seat, notation.read_turn(line.text))
    if numbered := ROUND.fullmatch(label):
        number = int(numbered[1]) if numbered[1] else None
        return Entry(line.number, None, notation.read_round(number, line.text))
    if label == "winner":
        return _read_winners(line, names)
    if label == TOO_LONG:
        raise UnreadableError(LINE_TOO_LONG)
    try:
        seat = names.seat(label)
    except UnreadableError:
        if label.partition(" ")[0] == "set":
            return _read_set(f"{label} {line.text}", names, notation)
        raise
    return Entry(line.number, seat, notation.read_turn(line.text))


def _read_set(text: str, names: Names, notation: Notation) -> Adoption:
    keyword, _, rest = " ".join(text.split()).partition(" ")
    if keyword != "set":
        hint = "A turn starts with a name and a colon. For a remark, start with `note:` or #."
        raise UnreadableError("this line has no colon", hint)
    figures: list[tuple[str, int]] = []
    while (last := _LAST_FIGURE.search(rest)) and last[1] in notation.checkpoints:
        figures.insert(0, (last[1], int(last[2])))
        rest = rest[: last.start()]
    if not figures:
        example = f"set {names.names[0]} {notation.checkpoints[0]} 9"
        message = f"`set` takes a player, then {listed(notation.checkpoints, 'or')}, then a figure"
        raise UnreadableError(message, f"For example: `{example}`.")
    return Adoption(names.seat(word(rest)), figures)


def _read_winners(line: Line, names: Names) -> Result:
    keys = [
        word(part)
        for name in split_names(line.typed)
        for part in ([name] if names.has_beginning(word(name)) else split_at_and(name))
    ]
    advice = "After a lost solo game, write `none`. If the game broke off, leave the line out."
    if not keys:
        raise UnreadableError("the winner is missing", advice)
    try:
        return Result(() if keys == ["none"] else tuple(sorted(set(map(names.seat, keys)))))
    except UnreadableError as mistake:
        mistake.fault = mistake.fault._replace(hints=(*mistake.fault.hints, advice))
        raise
