"""Parses the numbers, colours and transforms in SVG attributes."""

import math
import re
from functools import lru_cache

from boardgen.draw.color import Color, css_color
from boardgen.draw.geometry.path_data import FARTHEST, NUMBER
from boardgen.draw.geometry.rects import IDENTITY, Matrix, shift, turn
from boardgen.layout.error_messages import BadValueError

CURRENT_COLOR = Color(-1, -1, -1)
"""Stands for the `color` of the element that shows the art."""

_LENGTH = re.compile(rf"\s*({NUMBER})(px|pt|pc|mm|cm|in|%|)\s*")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
CALL = re.compile(r"[\s,]*(\w+)\s*\(([^()]*)\)")


class NotVectorError(BadValueError):
    """The art cannot stay vectors. The message names the feature that prevents it."""


@lru_cache(maxsize=4096)
def length(text: str, whole: float = 1) -> float:
    """A length in pixels. `whole` is what 100% comes to."""
    if not (match := _LENGTH.fullmatch(text[:100])):
        raise NotVectorError(f"the length '{text[:40]}'")
    value = float(match[1]) * (whole / 100 if match[2] == "%" else _PIXELS[match[2]])
    if abs(value) >= FARTHEST:
        raise NotVectorError(f"a number as large as {text[:40]}")
    return value


def numbers(text: str) -> list[float]:
    if re.sub(rf"{NUMBER}|[\s,]+", "", text):
        raise NotVectorError(f"the list of numbers '{text[:40]}'")
    return list(map(length, re.findall(NUMBER, text)))


def lengths(text: str, whole: float = 1) -> list[float]:
    return [length(word, whole) for word in text.replace(",", " ").split()]


@lru_cache(maxsize=256)
def opacity(text: str) -> float:
    return min(1.0, max(0.0, length(text)))


def color(text: str) -> Color:
    if text == "currentColor":
        return CURRENT_COLOR
    if (parsed := css_color(text)) is None:
        raise NotVectorError(f"the colour '{text[:40]}'")
    return parsed


@lru_cache(maxsize=1024)
def transform(text: str) -> Matrix:
    matrix, position, text = IDENTITY, 0, text.strip()
    while position < len(text):
        if not (call := CALL.match(text, position)):
            raise NotVectorError(f"the transform '{text[:40]}'")
        matrix = _transform_step(call[1], numbers(call[2])).then(matrix)
        position = call.end()
    return matrix


def _transform_step(name: str, values: list[float]) -> Matrix:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*values)
        case "translate", [_] | [_, _]:
            return shift(*[*values, 0][:2])
        case "scale", [_] | [_, _]:
            return Matrix(values[0], 0, 0, values[-1])
        case "rotate", [angle]:
            return turn(angle)
        case "rotate", [angle, x, y]:
            return turn(angle, (x, y))
        case "skewX", [angle]:
            return Matrix(c=math.tan(math.radians(angle)))
        case "skewY", [angle]:
            return Matrix(b=math.tan(math.radians(angle)))
    raise NotVectorError(f"the transform {name} with {len(values)} numbers")
