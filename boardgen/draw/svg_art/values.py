"""The numbers, colours and transforms of SVG attributes."""

import math
import re

from boardgen.draw.color import Color, css_color
from boardgen.draw.geometry import IDENTITY, Matrix, shift, turn
from boardgen.draw.path_data import FARTHEST
from boardgen.layout.error_messages import BadValueError

CURRENT_COLOR = Color(-1, -1, -1)
"""Stands for the `color` of the element that shows the art."""

_NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_LENGTH = re.compile(rf"\s*({_NUMBER})\s*(px|pt|pc|mm|cm|in|%|)\s*")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_CALL = re.compile(r"[\s,]*(\w+)\s*\(([^()]*)\)")


def unsupported(feature: str, hint: str = "") -> BadValueError:
    fix = hint or "flatten it in your drawing program, or export the picture as PNG"
    return BadValueError(f"boardgen cannot draw the SVG feature {feature}", fix)


def length(text: str, whole: float = 1) -> float:
    """`whole` is what 100% comes to."""
    if not (match := _LENGTH.fullmatch(text[:100])):
        raise BadValueError(f"'{text[:40]}' is not an SVG length")
    value = float(match[1]) * (whole / 100 if match[2] == "%" else _PIXELS[match[2]])
    if abs(value) >= FARTHEST:
        raise BadValueError(f"{text[:40]} is too large a number for SVG art")
    return value


def numbers(text: str) -> list[float]:
    if re.sub(rf"{_NUMBER}(?:px)?|[\s,]+", "", text):
        raise BadValueError(f"'{text[:40]}' is not a list of numbers")
    return list(map(length, re.findall(_NUMBER, text)))


def opacity(text: str) -> float:
    return min(1.0, max(0.0, length(text)))


def color(text: str) -> Color:
    if text.lower() == "currentcolor":
        return CURRENT_COLOR
    if (parsed := css_color(text)) is None:
        raise BadValueError(f"'{text[:40]}' is not a colour")
    return parsed


def transform(text: str) -> Matrix:
    matrix, position, text = IDENTITY, 0, text.strip().removeprefix("none")
    while position < len(text):
        if not (call := _CALL.match(text, position)):
            raise BadValueError(f"'{text[:40]}' is not an SVG transform")
        matrix = _transform_step(call[1], numbers(call[2].replace("deg", ""))).then(matrix)
        position = call.end()
        if not all(abs(value) < FARTHEST for value in matrix):
            raise BadValueError(f"the transform '{text[:40]}' is too large")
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
    raise BadValueError(f"{name} with {len(values)} numbers is not an SVG transform")
