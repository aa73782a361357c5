"""A turn that broke off with `...` may go on in the next line, which then starts with `...`."""

import re
from collections.abc import Iterable, Iterator

from boardgen.referee.input.lines import Line, read_line

_BREAKING_OFF = re.compile(r"(?:\.{2,}|…)\s*$")
_GOING_ON = re.compile(r"\s*(?:\.{2,}|…)(?=.*\w)")


def goes_on(line: Line) -> bool:
    """Whether the line starts with `...` and holds more of the turn above it."""
    return line.label is None and bool(_GOING_ON.match(line.text))


def with_turns_joined(lines: Iterable[Line]) -> Iterator[Line]:
    """Join the lines of each turn into one, which has the number of the last."""
    above: Line | None = None
    for line in lines:
        if above and (whole := _joined(above, line)):
            above = whole
            continue
        yield from filter(None, [above])
        above = line
    yield from filter(None, [above])


def _joined(above: Line, line: Line) -> Line | None:
    if not (above.label and goes_on(line) and (end := _BREAKING_OFF.search(above.text))):
        return None
    start = above.source[: above.start + end.start()].rstrip()
    whole = read_line(line.number, f"{start},{_GOING_ON.sub('', line.source, 1)}")
    return whole and whole._replace(is_continued=True)
