"""Words the plurals, lists and spelling suggestions in messages."""

from collections.abc import Iterable

from boardgen.base.problems import suggest


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count or 'no'} {one if count == 1 else many or f'{one}s'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *others, final = [str(item) for item in items] or ["none"]
    return f"{', '.join(others)} {last} {final}" if others else final


def spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def guess(word: str, known: Iterable[object]) -> str:
    """A sentence that names the nearest known word, or else lists them."""
    hint = suggest(word, known)
    return hint and hint[0].upper() + hint[1:] + "." * (not hint.endswith("?"))
