"""Running compiled lines, and telling a failure in the designer's terms, at the YAML line."""

import re
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from boardgen.base.problems import InputError, Place, error
from boardgen.engine.language.functions import FUNCTIONS, GUARDS, TextError
from boardgen.engine.language.meter import METER, RuleError
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.language.values import FrozenMap, shown

FAILURES = (
    RuleError,
    ArithmeticError,
    LookupError,
    TypeError,
    ValueError,
    NameError,
    RecursionError,
)
"""All that running a checked expression can raise."""
_LONGEST_MESSAGE = 300
_KINDS = {
    "tuple": "a list",
    "FrozenMap": "a map",
    "Player": "a player",
    "NoneType": "null",
    "str": "text",
    **dict.fromkeys(("int", "float", "Seat"), "a number"),
    "bool": "true or false",
}
_KIND = re.compile(rf"\b(?:{'|'.join(_KINDS)})\b")
_PHRASES = {
    "index out of range": "the list has no item at this position",
    "by zero": "this divides by zero",
    "negative power": "this divides by zero",
    "recursion": "this is nested too deeply to be worked out",
    "as an integer": "a whole number belongs here; to divide into one, write //",
    "non-int": "a list or text can only be repeated a whole number of times",
    "is empty": "the list is empty, so it has no least or greatest; add default=0",
    "an empty": "the list is empty, so it has no least or greatest; add default=0",
    "values to unpack": "the list does not have one item for each name",
    "local variable": "a name is read here before it is set",
    "free variable": "a name is read here before it is set",
    "out of range": "this number is too large",
    "too large": "this number is too large",
    "unhashable": "a player cannot be kept or looked up; use the player's seat",
    "indices must be": "a list takes a whole number in brackets, not a key",
}


class Program:
    """A namespace of compiled functions. They see no builtins, only what is given here."""

    def __init__(self, given: Mapping[str, object], place: Place) -> None:
        """`place` is blamed for a failure in a line that has no place of its own."""
        self._place = place
        self._places: dict[str, Sequence[Place | None]] = {}
        self.names: dict[str, Any] = {
            "__builtins__": {},
            **{f"f_{name}": function.run for name, function in FUNCTIONS.items()},
            **GUARDS,
            "FrozenMap": FrozenMap,
            "tuple": tuple,
            "len": len,
            "meter": METER,
            **given,
        }

    def add(self, lines: Iterable[CodeLine], constants: Mapping[str, object]) -> None:
        lines = list(lines)
        name = f"<play {len(self._places)}>"
        self._places[name] = [line.place for line in lines]
        text = "\n".join(" " * line.depth + line.code for line in lines)
        self.names.update(constants)
        try:
            with warnings.catch_warnings(action="ignore"):  # Python foresees some type errors.
                code = compile(text, name, "exec")
        except (SyntaxError, RecursionError, MemoryError) as failure:  # Python's own limits.
            number = getattr(failure, "lineno", None)
            place = (number and lines[number - 1].place) or self._place
            hint = "give parts of it names under `define`"
            raise error("this is nested too deeply to be worked out", place, hint) from None
        exec(code, self.names)

    def explain(self, failure: Exception, otherwise: Place | None = None) -> InputError:
        if isinstance(failure, TextError):
            return InputError(failure.problem)
        place, frame = otherwise or self._place, failure.__traceback__
        while frame:
            if places := self._places.get(frame.tb_frame.f_code.co_filename):
                place = places[frame.tb_lineno - 1] or place
            frame = frame.tb_next
        message = _in_plain_words(failure)
        if len(message) > _LONGEST_MESSAGE:
            message = f"{message[:_LONGEST_MESSAGE]}..."
        hint = "a name is null until its throw, or until a `do` gives it a value"
        return error(message, place, hint if "NoneType" in str(failure) else "")


def _in_plain_words(failure: Exception) -> str:
    text = str(failure)
    if isinstance(failure, RuleError):
        return text
    if isinstance(failure, KeyError):
        return f"the map has no key {shown(failure.args[0])[:60]}"
    if phrase := next((words for sign, words in _PHRASES.items() if sign in text), None):
        return phrase
    kinds = list(dict.fromkeys(_KINDS[kind] for kind in _KIND.findall(text)))
    return f"this cannot be done with {' and '.join(kinds) or 'these values'}"
