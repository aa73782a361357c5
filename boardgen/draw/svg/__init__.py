"""Reads SVG art: a file goes in, and vector marks or art for resvg to rasterise come out.

A file is parsed (`document`), styled (`css`), joined to the files that it links to (`links`) and
put in the plain form that both ways of drawing read as a browser would (`cleanup`). If all of it
is supported (`vocabulary`), it becomes `vectors`. If not, it becomes `rendered_art`.
"""

from boardgen.draw.svg.links import SUFFIXES
from boardgen.draw.svg.loader import Surroundings, load_svg
from boardgen.draw.svg.rendered_art import PRINT_DPI, RenderedArt
from boardgen.draw.svg.values import CURRENT_COLOR

__all__ = ["CURRENT_COLOR", "PRINT_DPI", "SUFFIXES", "RenderedArt", "Surroundings", "load_svg"]
