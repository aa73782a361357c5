"""Reading SVG files as vector art. A feature that cannot be drawn is an error that names it."""

from boardgen.draw.svg_art.reader import load_svg
from boardgen.draw.svg_art.values import CURRENT_COLOR

__all__ = ["CURRENT_COLOR", "load_svg"]
