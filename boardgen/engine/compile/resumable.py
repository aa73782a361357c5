"""Rewrites the lines of a step so that they can stop for an action, and later go on from there.

Each call gets a number. To go on, the step is entered again with that number in `resume`: every
line on the way to the call is then passed over, and every `if` and loop around it is entered.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from boardgen.engine.compile.source_lines import indented, plain
from boardgen.engine.language.statements import CALL, CodeLine

_WORKING_VALUE = re.compile(r"\b(?:l_\w+|name)\b")
"""Matches the local variables that a step may still need once its action is over."""
_GOES_ON = re.compile(r"elif |else:|except ")
_LOOP = re.compile(r"for (.*?) in (each\(.*\)):")


class Clause(NamedTuple):
    """A line, and the statements that are indented under it."""

    line: CodeLine
    body: "list[Statement]"


class Statement(NamedTuple):
    """A line with all that belongs to it, such as an `if` with its `else`."""

    clauses: list[Clause]
    points: range
    """The numbers of the calls in it."""
    names: frozenset[str]
    """The working values that it mentions."""


class CallSite(NamedTuple):
    """One call of an action."""

    line: CodeLine
    point: int
    kept: Sequence[str]
    """The working values that the lines after it may need."""


CallWriter = Callable[[CallSite], tuple[Iterable[CodeLine], Iterable[CodeLine]]]
"""Gives the lines that leave for a call's action, and those that come back from it."""


class Resumable:
    """Rewrites the parts of one function, and numbers the calls in all of them from 1."""

    def __init__(self) -> None:
        self.next_point = 1

    def rewritten(self, lines: Iterable[CodeLine], write: CallWriter) -> list[CodeLine]:
        """These lines, which stand right inside the loop over the steps, with calls that work."""
        lines = list(lines)
        if not any(line.code.startswith(CALL) for line in lines):
            return lines
        self._write, self._kept = write, set[str]()
        body = list(self._block(self._parsed(lines[::-1], 0), frozenset(), "continue"))
        # What is kept becomes part of the state, so nothing may be left over from an earlier step.
        cleared = f"if not resume: {' = '.join(sorted(self._kept))} = None"
        return [*plain(*[cleared] * bool(self._kept)), *body]

    def _parsed(self, pending: list[CodeLine], depth: int) -> list[Statement]:
        """Takes the statements at one depth off the end of `pending`."""
        found = []
        while pending and pending[-1].depth >= depth:
            first, clauses, names = self.next_point, list[Clause](), set[str]()
            own_depth = pending[-1].depth
            while not clauses or (
                pending and pending[-1].depth == own_depth and _GOES_ON.match(pending[-1].code)
            ):
                line = pending.pop()._replace(depth=0)
                self.next_point += line.code.startswith(CALL)
                body = self._parsed(pending, own_depth + 1)
                names.update(_WORKING_VALUE.findall(line.code), *(each.names for each in body))
                clauses.append(Clause(line, body))
            found.append(Statement(clauses, range(first, self.next_point), frozenset(names)))
        return found

    def _block(
        self, body: list[Statement], later: frozenset[str], leave: str
    ) -> Iterator[CodeLine]:
        """`later` are the names that matter after the block, and `leave` is the way out of it."""
        needed = [later]
        for statement in reversed(body):
            needed.append(needed[-1] | statement.names)
        last = max((at for at, each in enumerate(body) if each.points), default=-1)
        for at, statement in enumerate(body):
            if at > last:
                yield from _unchanged([statement])
            elif not statement.points:
                yield from plain(*["if not resume:"] * (at == 0 or bool(body[at - 1].points)))
                yield from indented(_unchanged([statement]))
            else:
                yield from plain(*[f"if resume < {statement.points.stop}:"] * (at < last))
                lines = self._statement(statement, needed[len(body) - at - 1], leave)
                yield from indented(lines, at < last)

    def _statement(
        self, statement: Statement, later: frozenset[str], leave: str
    ) -> Iterator[CodeLine]:
        line, body = statement.clauses[0]
        if line.code.startswith(CALL):
            self._kept |= later
            going, coming = self._write(CallSite(line, statement.points[0], sorted(later)))
            yield from plain("if not resume:")
            yield from indented([*going, *plain(*["is_called = True"] * (leave == "break"), leave)])
            yield from (*coming, *plain("resume = 0"))
        elif loop := _LOOP.fullmatch(line.code):
            rest = f"rest_{sum(name.startswith('rest_') for name in later)}"
            yield line._replace(code=f"if not resume: {rest} = tuple({loop[2]})")
            yield from plain(f"while resume or {rest}:")
            yield CodeLine(
                1, f"if not resume: {loop[1]}, {rest} = {rest}[0], {rest}[1:]", line.place
            )
            in_body = frozenset().union(*(each.names for each in body))
            yield from indented(self._block(body, later | in_body | {rest}, "break"))
            yield CodeLine(0, "if is_called:")
            yield from plain(*[" is_called = False"] * (leave != "break"), f" {leave}")
        else:
            for line, body in statement.clauses:
                yield line._replace(code=_entered(line.code, body))
                yield from indented(self._block(body, later, leave))


def _entered(header: str, body: list[Statement]) -> str:
    """The first line of a branch, which is also taken on the way back to a call inside it."""
    if header == "else:":
        return header
    word, _, test = header.removesuffix(":").partition(" ")
    stop = max((each.points.stop for each in body if each.points), default=0)
    return f"{word} resume < {stop} if resume else ({test}):"


def _unchanged(body: list[Statement]) -> Iterator[CodeLine]:
    for statement in body:
        for line, inner in statement.clauses:
            yield line
            yield from indented(_unchanged(inner))
