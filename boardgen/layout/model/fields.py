"""Defines the kinds of value that keys take: how each is read, and how an editor checks it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic_core import CoreSchema, core_schema

from boardgen.base import limits
from boardgen.base.problems import InputError, suggest
from boardgen.layout import units
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.language import language_code
from boardgen.layout.sizes import piece_size
from boardgen.layout.templates.template import Recipe, Template
from boardgen.layout.units import Share, described
from boardgen.layout.yaml.tree import Map, Node, Scalar, Seq

T = TypeVar("T")
FIT = -1.0
"""The width or height of a box that hugs its content."""
ANCHORS = {
    "top-left": (0.0, 0.0),
    "top": (0.5, 0.0),
    "top-right": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottom-left": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottom-right": (1.0, 1.0),
}
SHAPES = ("rect", "pill", "circle", "diamond", "hexagon", "triangle", "star")
_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
_DIRECTIONS: dict[str, float | str] = {
    "down": 180,
    "up": 0,
    "right": 90,
    "left": 270,
    "radial": "radial",
}
_SPELLINGS = {"centre": "center", "ellipse": "circle", "square": "rect", "rectangle": "rect"}


@dataclass(frozen=True, eq=False)
class ReadWith:
    """Annotates a key with the function that reads its value, and with its JSON Schema.

    pydantic's `PlainValidator` would also build a serialiser, which slows the start.
    """

    read: Callable[[Any], object]
    schema: dict[str, Any] | None = None
    """By default, any single value."""

    def __get_pydantic_core_schema__(self, source_type: Any, handler: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        return dict(self.schema or of_types("string", "number", "boolean"))


def of_types(*types: str) -> dict[str, Any]:
    return {"type": [*types, "null"]}


def choice(*words: str) -> ReadWith:
    def read(value: object) -> str:
        word = _name(value).strip().lower()
        if (word := _SPELLINGS.get(word, word)) not in words:
            raise BadValueError(f"{described(value)} is not a choice here", suggest(word, words))
        return word

    placeholder = {"type": "string", "pattern": "\\{"}
    return ReadWith(read, {"anyOf": [{"enum": [*words, None]}, placeholder]})


def number_between(low: float, high: float) -> ReadWith:
    def read(value: object) -> float:
        if not low <= (amount := units.number(value)) <= high:
            raise BadValueError(f"{value} is not between {low:g} and {high:g}")
        return amount

    return ReadWith(read)


def whole_up_to(limit: int) -> ReadWith:
    return ReadWith(lambda value: units.whole(value, limit))


def _name(value: object) -> Scalar:
    if not isinstance(value, Scalar):
        raise BadValueError(f"one value belongs here, not {described(value)}", "add quotes")
    return value


def _names(value: object) -> tuple[Scalar, ...]:
    return tuple(map(_name, value if isinstance(value, list) else [value]))


def _flag(value: object) -> bool:
    if (flag := _FLAGS.get(_name(value).strip().lower())) is None:
        raise BadValueError(f"{described(value)} is neither true nor false", "write true or false")
    return flag


def is_yes(value: object) -> bool:
    return isinstance(value, str) and _FLAGS.get(value.strip().lower()) is True


def is_no(value: object) -> bool:
    return isinstance(value, str) and _FLAGS.get(value.strip().lower()) is False


def _extent(value: object) -> float | Share:
    if (share := units.share(value)) and share.fraction >= 0:
        return share
    return FIT if value == "fit" else units.length(value)


def _size(value: object) -> float | tuple[float, float]:
    if isinstance(value, list):
        width, height = map(units.length, units.pair(value))
        return width, height
    is_pair = isinstance(value, str) and re.search(r"^\s*[a-z]|(?<!p)[x×]", value, re.IGNORECASE)
    return piece_size(value) if is_pair else units.length(value)


def _font_size(value: object) -> float:
    if (size := units.length(value, "pt")) < units.PT:
        raise BadValueError(f"text cannot be as small as {value}", "write a size such as 9pt")
    return size


def _sides(value: object) -> tuple[float, ...]:
    parts = value if isinstance(value, list) else [value]
    if not 1 <= len(parts) <= 4:
        raise BadValueError("padding takes 1 to 4 lengths", "write [top, right, bottom, left]")
    top, right, bottom, left = ([*parts, parts[1]] if len(parts) == 3 else parts * 4)[:4]
    return tuple(map(units.length, (top, right, bottom, left)))


def _both_ways(read: Callable[[object], float]) -> Callable[[object], tuple[float, ...]]:
    """A reader for `[across, down]`, or for one length that serves for both."""
    return lambda it: tuple(map(read, units.pair(it) if isinstance(it, list) else [it, it]))


def _position(value: object) -> tuple[float | Share, ...]:
    return tuple(units.share(part) or units.offset(part) for part in units.pair(value))


def _fill(value: object) -> Scalar | tuple[Scalar, ...] | None:
    """Read one colour or a gradient. An empty cell of a spreadsheet adds no colour to it."""
    colors = tuple(filter(None, _names(value)))
    if len(colors) > limits.GRADIENT_COLORS:
        raise BadValueError(f"this is over the limit of {limits.GRADIENT_COLORS} colours")
    return colors[0] if len(colors) == 1 else colors or None


def _direction(value: object) -> float | str:
    word = _name(value).strip().lower()
    if word in _DIRECTIONS:
        return _DIRECTIONS[word]
    if word[:1].isalpha():
        hint = f"{suggest(word, _DIRECTIONS)} (or give an angle in degrees)"
        raise BadValueError(f"{described(value)} is not a direction", hint)
    return units.number(value) % 360


def _shadow(value: object) -> Scalar | bool:
    return _FLAGS.get((name := _name(value)).strip().lower(), name)


def _opacity(value: object) -> float:
    amount = share.fraction if (share := units.share(value)) else units.number(value)
    if not 0 <= amount <= 1:
        raise BadValueError(f"{value} is not between 0 and 1", "for half, write 0.5 or 50%")
    return amount


def _compiled(make: Callable[[Any], T], node: Node) -> T:
    try:
        return make(node)
    except InputError as mistake:
        problem = mistake.problems[0]
        raise BadValueError(problem.message, problem.hint, problem.place) from None


def _definitions(value: Node) -> dict[str, Recipe]:
    if not isinstance(value, Map):
        raise BadValueError("with takes names and values", "write with: {name: value}")
    return {key: _compiled(Recipe, node) for key, node in value.items()}


def _rows(value: Node) -> Template | Seq | Map:
    return _compiled(Template, value) if isinstance(value, Scalar) else value


_ANY = of_types("string", "number", "boolean", "array", "object")
_SCALARS = of_types("string", "number", "array")

Name = Annotated[Scalar | None, ReadWith(_name)]
Names = Annotated[tuple[Scalar, ...] | None, ReadWith(_names, _SCALARS)]
LanguageCode = Annotated[str | None, ReadWith(lambda value: language_code(_name(value)))]
Flag = Annotated[bool | None, ReadWith(_flag)]
Length = Annotated[float | None, ReadWith(units.length)]
Extent = Annotated[float | Share | None, ReadWith(_extent)]
Size = Annotated[float | tuple[float, float] | None, ReadWith(_size, _SCALARS)]
FontSize = Annotated[float | None, ReadWith(_font_size)]
Sides = Annotated[tuple[float, float, float, float] | None, ReadWith(_sides, _SCALARS)]
Gap = Annotated[tuple[float, float] | None, ReadWith(_both_ways(units.length), _SCALARS)]
Position = Annotated[tuple[float | Share, float | Share] | None, ReadWith(_position, _SCALARS)]
Fill = Annotated[Scalar | tuple[Scalar, ...] | None, ReadWith(_fill, _SCALARS)]
Direction = Annotated[float | str | None, ReadWith(_direction)]
Shadow = Annotated[Scalar | bool | None, ReadWith(_shadow)]
Displacement = Annotated[tuple[float, float] | None, ReadWith(_both_ways(units.offset), _SCALARS)]
Opacity = Annotated[float | None, ReadWith(_opacity)]
Count = Annotated[int | None, whole_up_to(limits.BOXES)]
PieceSize = Annotated[tuple[float, float] | None, ReadWith(piece_size, _SCALARS)]
Text = Annotated[Template | None, ReadWith(lambda value: _compiled(Template, _name(value)))]
Definitions = Annotated[dict[str, Recipe] | None, ReadWith(_definitions, of_types("object"))]
Rows = Annotated[
    Template | Seq | Map | None, ReadWith(_rows, of_types("string", "integer", "array", "object"))
]
Data = Annotated[Node | None, ReadWith(lambda value: value, of_types("object"))]
Value = Annotated[Node | None, ReadWith(lambda value: value, _ANY)]
"""An expression, or a list or map written in YAML."""
