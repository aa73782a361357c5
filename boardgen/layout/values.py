"""Looks a placeholder's value up by name, and reads it as text, a list or a yes or no."""

from collections.abc import Mapping, Sequence

from boardgen.base.problems import InputError, suggest
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.units import described

Scope = Mapping[str, object]
_NO = {"", "0", "false", "no", "off", "null", "~"}


class AlreadyReportedError(Exception):
    """What was asked for is broken, and the user has been told why."""


class NoValueError(InputError):
    """A constant of `play` fails under these rules. A placeholder may have a default for that."""


BROKEN = object()
"""Stands in the scope for a value with errors, so that its users add no more."""


class Labelled(dict[str, object]):
    """A map that can also be printed whole."""

    label = ""


def look_up(name: str, scope: Scope, *, optional: bool = False) -> object:
    """Follow a dotted name through maps and lists. It never reaches a Python attribute.

    An optional name that leads nowhere gives None.
    """
    if name in scope:
        value = scope[name]
    else:
        value, path = scope, name.split(".")
        for index, step in enumerate(path):
            value = step_into(value, step.strip(), ".".join(path[:index]), optional=optional)
    if value is BROKEN:
        raise AlreadyReportedError
    return value


def current_item(scope: Scope) -> object:
    """The item of the innermost `each`."""
    return scope.get("\0item")


def step_into(value: object, step: str, owner: str, *, optional: bool = False) -> object:
    if value is BROKEN:
        raise AlreadyReportedError
    if isinstance(value, list | tuple):
        value = {str(index): item for index, item in enumerate(value)}
    if not isinstance(value, Mapping):
        if optional:
            return None
        raise BadValueError(f"{owner} is a single value, with no {step}", f"write {{{owner}}}")
    if step in value:
        try:
            return value[step]
        except NoValueError:
            if optional:
                return None
            raise
    folded = step.casefold()
    for key in value:
        if str(key).casefold() == folded and str(key).isprintable():
            return value[key]
    if optional:
        return None
    keys = [key for key in value if str(key).isprintable()]
    what = f"{owner} has no {step}" if owner else f"nothing here is called {step}"
    raise BadValueError(what, suggest(step, keys))


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Labelled):
        return value.label
    if isinstance(value, Mapping):
        raise BadValueError("a map cannot be printed", f"name one key; {suggest('', value)}")
    if isinstance(value, list | tuple):
        return ", ".join(map(as_text, value))
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.10g}"
    return "" if value is None else str(value)


def as_list(value: object) -> Sequence[object]:
    if isinstance(value, Mapping):
        return list(value.values())
    if not isinstance(value, list | tuple):
        raise BadValueError(f"{described(value)} is not a list")
    return value


def is_true(value: object) -> bool:
    if isinstance(value, Labelled):
        return bool(value.label)
    return value.strip().lower() not in _NO if isinstance(value, str) else bool(value)
