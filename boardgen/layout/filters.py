"""What may follow a | in a placeholder. Each takes the value, then its arguments."""

from collections.abc import Callable

from boardgen.layout.error_messages import BadValueError
from boardgen.layout.markup import Markup, escape
from boardgen.layout.units import number
from boardgen.layout.values import as_list, as_text, is_true, step_into


def _dice(value: object) -> Markup:
    faces = value if isinstance(value, list | tuple) else [value]
    return Markup(" ".join(f":die{as_text(face)}:" for face in faces))


def _series(value: object, word: str) -> Markup:
    *others, last = [escape(as_text(item)) for item in as_list(value)] or [""]
    return Markup(f"{', '.join(others)} {word} {last}" if others else last)


def _signed(value: object) -> str:
    amount = number(value)
    return ("−" if amount < 0 else "+") + as_text(abs(amount))


def _pick(value: object, index: int) -> object:
    if not (items := as_list(value)):
        raise BadValueError("this list is empty")
    return items[index]


def _equal(value: object, other: object) -> bool:
    return as_text(value).casefold() == as_text(other).casefold()


FILTERS: dict[str, Callable[..., object]] = {
    "markup": lambda value: Markup(as_text(value)),
    "dice": _dice,
    "upper": lambda value: as_text(value).upper(),
    "lower": lambda value: as_text(value).lower(),
    "signed": _signed,
    "percent": lambda value: f"{number(value):.0%}",
    "plural": lambda value, one, many: one if number(value) == 1 else many,
    "and": lambda value: _series(value, "and"),
    "or": lambda value: _series(value, "or"),
    "count": lambda value: len(as_list(value)),
    "sum": lambda value: sum(map(number, as_list(value))),
    "first": lambda value: _pick(value, 0),
    "last": lambda value: _pick(value, -1),
    "at": lambda value, key: step_into(value, as_text(key), "the value"),
    "plus": lambda value, other: number(value) + number(other),
    "minus": lambda value, other: number(value) - number(other),
    "times": lambda value, other: number(value) * number(other),
    "is": _equal,
    "over": lambda value, other: number(value) > number(other),
    "if": lambda value, yes, no: yes if is_true(value) else no,
    "default": lambda value, other: other if value in (None, "") else value,
}
