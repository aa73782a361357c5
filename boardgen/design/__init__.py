"""A layout joined to its game: checked rules, their revision, and how two sets differ."""

from boardgen.design.differences import Difference, differences
from boardgen.design.loader import Design, load_design, play_of, with_settings
from boardgen.layout.yaml.source import find_layout

__all__ = [
    "Design",
    "Difference",
    "differences",
    "find_layout",
    "load_design",
    "play_of",
    "with_settings",
]
