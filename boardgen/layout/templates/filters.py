"""Defines the filters that may follow a | in a placeholder. Each takes the value first."""

import re
from collections.abc import Callable, Sequence
from math import floor

from boardgen.layout.error_messages import BadValueError
from boardgen.layout.language import Language, language_of, lower, upper
from boardgen.layout.templates.markup import Markup, escape, with_line_breaks
from boardgen.layout.units import number
from boardgen.layout.values import Scope, as_list, as_text, is_true, step_into


def _dice(value: object) -> Markup:
    faces = value if isinstance(value, list | tuple) else [value]
    return Markup(" ".join(f":die{as_text(face)}:" for face in faces))


def _series(value: object, name: str, language: Language) -> Markup:
    items = [escape(as_text(item)) for item in as_list(value)]
    return Markup(language.series(items, escape(language.say(name))))


def _percent(value: object, language: Language) -> str:
    """A whole percentage. What is unlikely or likely is never rounded to impossible or sure."""
    exact = round(number(value) * 100, 12)  # Without the noise of floating point.
    shown = "<1" if 0 < exact < 0.5 else ">99" if 99.5 <= exact < 100 else str(floor(exact + 0.5))
    return language.say("percent", number=shown)


def _capital(value: object, language: Language) -> str:
    text = as_text(value)
    capitalised = upper(text[:1], language.code) + text[1:]
    return Markup(capitalised) if isinstance(text, Markup) else capitalised


def _signed(value: object) -> str:
    amount = number(value)
    return ("−" if amount < 0 else "+") + as_text(abs(amount))


def _pick(value: object, index: int) -> object:
    if not (items := as_list(value)):
        raise BadValueError("this list is empty")
    return items[index]


def _equal(value: object, other: object) -> bool:
    return as_text(value).casefold() == as_text(other).casefold()


_BY_LANGUAGE: dict[str, Callable[[object, Language], object]] = {
    "upper": lambda value, language: upper(as_text(value), language.code),
    "lower": lambda value, language: lower(as_text(value), language.code),
    "capital": _capital,
    "percent": _percent,
    "and": lambda value, language: _series(value, "and", language),
    "or": lambda value, language: _series(value, "or", language),
}
FILTERS: dict[str, Callable[..., object]] = {
    **_BY_LANGUAGE,
    "markup": lambda value: Markup(with_line_breaks(as_text(value))),
    "slug": lambda value: "-".join(re.findall("[a-z0-9]+", as_text(value).lower()))[:60],
    "dice": _dice,
    "signed": _signed,
    "plural": lambda value, one, many: one if number(value) == 1 else many,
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


def argument_count(name: str) -> int:
    return 0 if name in _BY_LANGUAGE else FILTERS[name].__code__.co_argcount - 1


def apply_filter(name: str, value: object, arguments: Sequence[object], scope: Scope) -> object:
    if name in _BY_LANGUAGE:
        return _BY_LANGUAGE[name](value, language_of(scope))
    return FILTERS[name](value, *arguments)
