"""Rewrites CSS values in the SVG 1.1 form that both resvg and the vector reader take."""

import math
import re
from contextlib import suppress
from functools import lru_cache

from boardgen.draw.color import css_color
from boardgen.draw.geometry.path_data import NUMBER
from boardgen.draw.svg import values
from boardgen.draw.svg.document import split_url
from boardgen.draw.svg.values import NotVectorError
from boardgen.draw.svg.vocabulary import INHERITED, KEYWORDS, REFERENCES

_COLORS = {"color", "stop-color", "flood-color", "lighting-color", "background-color"}
_OPACITIES = {"opacity", "fill-opacity", "stroke-opacity", "stop-opacity", "flood-opacity"}
_STROKE_LENGTHS = {"stroke-width", "stroke-dasharray", "stroke-dashoffset"}
_QUANTITY = re.compile(rf"({NUMBER})([a-z%]*)")
_DEGREES = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_ALONG_ONE_AXIS = {
    "translateX": "translate({} 0)",
    "translateY": "translate(0 {})",
    "scaleX": "scale({} 1)",
    "scaleY": "scale(1 {})",
    "skew": "skewX({})",
    "rotateZ": "rotate({})",
}
_FONT = re.compile(
    r"((?:[\w-]+\s+){0,4}?)([0-9.]+(?:[a-z]+|%)|(?:x+-)?(?:small|large)|medium)(?:\s*/\s*\S+)?\s+(.+)"
)


def longhands(name: str, value: str) -> dict[str, str]:
    """A declaration, as the separate properties that it sets."""
    if name == "marker":
        return dict.fromkeys(("marker-start", "marker-mid", "marker-end"), value)
    if name == "background":
        return {"background-color": value}
    if name == "font" and (font := _FONT.fullmatch(value)):
        words = font[1].split()
        weights = [word for word in words if word.isdigit() or word.startswith("bold")]
        return {
            "font-style": "italic" if {"italic", "oblique"} & {*words} else "normal",
            "font-variant": "small-caps" if "small-caps" in words else "normal",
            "font-weight": weights[0] if weights else "normal",
            "font-size": font[2],
            "font-family": font[3],
        }
    return {name: value}


@lru_cache(maxsize=4096)
def respelt(name: str, value: str) -> str | None:
    """A value in SVG 1.1 form, or None if it cannot be read and is to be ignored."""
    word = value.lower()
    if word == "inherit" or (word == "unset" and name in INHERITED):
        return "inherit"
    if word == "initial" and name in INHERITED:
        return "black" if name == "color" else INHERITED[name]
    if name in KEYWORDS:
        return word if word in KEYWORDS[name] else None
    if name in _COLORS:
        return _color(value)
    if name in ("fill", "stroke"):
        return _paint(value)
    if name in REFERENCES and (link := split_url(value)):
        return f"{link[0]}url({link[1]}){link[2]}" if link[1].startswith("#") else value
    if name in ("transform", "gradientTransform", "patternTransform"):
        return _transform(value)
    if name in _OPACITIES or name in _STROKE_LENGTHS or name == "stroke-miterlimit":
        return _quantities(name, word)
    return word if name == "display" else value


def _paint(value: str) -> str | None:
    if value.lower() in ("none", "context-fill", "context-stroke"):
        return value.lower()
    if not (link := split_url(value)):
        return _color(value)
    before, address, after = link
    fallback = after.strip() and ("none" if after.strip() == "none" else _color(after.strip()))
    if before or fallback is None:
        return None
    return f"url({address}) {fallback}".strip() if address.startswith("#") else value


def _color(value: str) -> str | None:
    if value.lower() == "currentcolor":
        return "currentColor"
    # Inkscape writes a print colour after the screen colour.
    value = value.partition(" icc-color")[0]
    if value.startswith("hsl"):
        value = re.sub(r"(?<![.0-9])[1-9][0-9]{2,}(\.[0-9]*)?%", "100%", value)
    if not (color := css_color(value)):
        from tinycss2.color4 import Color, parse_color

        newer = parse_color(value[:100])
        if not isinstance(newer, Color) or newer.space not in ("srgb", "hsl", "hwb"):
            return None
        channels = (*newer.to("srgb").coordinates, newer.alpha)
        return "#" + "".join(f"{round(255 * min(1, max(0, c or 0))):02x}" for c in channels)
    return color.hex + (f"{round(color.alpha * 255):02x}" if color.alpha < 1 else "")


def _quantities(name: str, value: str) -> str | None:
    if name == "stroke-dasharray" and value == "none":
        return value
    found = [_QUANTITY.fullmatch(word) for word in value.replace(",", " ").split()]
    if not all(found) or not found or (len(found) > 1 and name != "stroke-dasharray"):
        return None
    numbers, units = zip(*((float(match[1]), match[2]) for match in found if match), strict=True)
    if name in _OPACITIES:
        return str(numbers[0] / (100 if units[0] else 1)) if units[0] in ("", "%") else None
    if name == "stroke-miterlimit":
        return str(max(1, numbers[0])) if numbers[0] >= 0 and not units[0] else None
    return value if min(numbers) >= 0 or name == "stroke-dashoffset" else None


def _transform(value: str) -> str | None:
    def call(match: re.Match[str]) -> str:
        numbers = _QUANTITY.sub(_plain_number, match[2])
        return " " + _ALONG_ONE_AXIS.get(match[1], match[1] + "({})").format(numbers)

    with suppress(NotVectorError):
        plain = "" if value == "none" else values.CALL.sub(call, value).strip()
        values.transform(plain)
        return plain
    return None


def _plain_number(quantity: re.Match[str]) -> str:
    if not quantity[2] or quantity[2] == "%":
        return quantity[0]
    if quantity[2] in _DEGREES:
        return f" {float(quantity[1]) * _DEGREES[quantity[2]]} "
    return f" {values.length(quantity[0])} "
