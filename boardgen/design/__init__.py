"""In goes a layout's file. Out comes a `Design`: its checked rules, its game and its revision."""

from boardgen.design.differences import Difference, differences
from boardgen.design.loader import load_design, read_design, with_settings
from boardgen.design.model import Design, play_of
from boardgen.layout.yaml.source import find_layout

__all__ = [
    "Design",
    "Difference",
    "differences",
    "find_layout",
    "load_design",
    "play_of",
    "read_design",
    "with_settings",
]
