"""Small pieces from which the compilers write Python source."""

from collections.abc import Iterable, Iterator

from boardgen.engine.language.names import variable
from boardgen.engine.language.statements import CodeLine


def plain(*codes: str) -> Iterator[CodeLine]:
    """Lines with no place of their own in the YAML. Leading spaces give their depth."""
    return (CodeLine(len(code) - len(code.lstrip()), code.lstrip()) for code in codes)


def indented(lines: Iterable[CodeLine], by: int = 1) -> Iterator[CodeLine]:
    return (line._replace(depth=line.depth + by) for line in lines)


def explained(function: Iterable[CodeLine]) -> Iterator[CodeLine]:
    """The same function, which now turns a failure into an InputError at the rule's line."""
    heading, *body = function
    yield from (heading, *plain(" try:"))
    yield from indented(body)
    yield from plain(" except FAILURES as failure: raise explain(failure) from None")


def arguments(reads: Iterable[str]) -> str:
    return ", ".join(map(variable, sorted(reads)))


def unpacked(names: Iterable[str]) -> str:
    """A tuple of these names, which can also stand on the left of an assignment."""
    return f"({''.join(f'{name}, ' for name in names)})"
