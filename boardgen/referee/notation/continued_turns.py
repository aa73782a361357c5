"""A turn that broke off with `...` may go on in the next line, which then starts with `...`."""

import re
from collections.abc import Iterable, Iterator

from boardgen.referee.input.lines import Line, read_line

_BREAKING_OFF = re.compile(r"(?:\.{2,}|…)\s*$")
_GOING_ON = re.compile(r"\s*(?:\.{2,}|…)(?=.*\w)")
_BEFORE_A_NAME = re.compile(r"\s*(?:\.{3}|…) +(?=[^\s:])")


def goes_on(line: Line) -> bool:
    """Whether the line starts with `...` and holds more of the turn above it."""
    if line.label is None:
        return bool(_GOING_ON.match(line.text))
    return bool(_BEFORE_A_NAME.match(line.source))


def with_turns_joined(lines: Iterable[Line]) -> Iterator[Line]:
    """Join the lines of each turn into one, which has the number of the last."""
    above: Line | None = None
    for line in lines:
        if line.label and goes_on(line):
            above, line = _handed_on(above, line)
        if above and (whole := _joined(above, line)):
            above = whole
            continue
        yield from filter(None, [above])
        above = line
    yield from filter(None, [above])


def _handed_on(above: Line | None, line: Line) -> tuple[Line | None, Line]:
    """Take the marks off a line such as `... Bob: 4`, and off one above it that broke off."""
    mark = _BEFORE_A_NAME.match(line.source)
    assert mark
    named = read_line(line.number, " " * mark.end() + line.source[mark.end() :]) or line
    if not (above and above.label and (end := _BREAKING_OFF.search(above.text))):
        return above, named
    if above.label == named.label:
        return above, read_line(line.number, f"... {named.source[named.start :]}") or named
    text = above.text[: end.start()].rstrip()
    return above._replace(text=text) if text else None, named


def _joined(above: Line, line: Line) -> Line | None:
    if not (above.label and goes_on(line) and (end := _BREAKING_OFF.search(above.text))):
        return None
    start = above.source[: above.start + end.start()].rstrip()
    whole = read_line(line.number, f"{start},{_GOING_ON.sub('', line.source, 1)}")
    return whole and whole._replace(is_continued=True)
