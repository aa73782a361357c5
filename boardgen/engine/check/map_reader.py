"""Reads the entries of `maps` into the values that expressions see."""

from typing import Any

from boardgen.engine.check.expression_reader import ExpressionReader
from boardgen.layout.model.play import PlaySection


def read_maps(play: PlaySection, expressions: ExpressionReader) -> dict[str, Any]:
    """Each map by its name. Mistakes go to `expressions.problems`."""
    return {}
