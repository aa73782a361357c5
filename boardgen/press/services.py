"""Lists the card sizes that print services offer, and the images that they ask for."""

import math
from typing import NamedTuple

from boardgen.layout.sizes import CARD_SIZES, Size

DPI = 300
BLEED = 4.0
"""Cards are drawn this far past the cut, and then cropped to the service's image."""
SAFE_MARGIN = 25.4 / 8
_SAME_SIZE = 0.5


class Service(NamedTuple):
    title: str
    pixels: dict[str, tuple[int, int]]
    """The size of an upright image with its bleed, by the name of the card's size."""

    def nearest(self, size: Size) -> str:
        return min(self.pixels, key=lambda name: _distance(size, name))

    def pixels_for(self, size: Size) -> tuple[int, int] | None:
        name = self.nearest(size)
        return self.pixels[name] if _distance(size, name) <= _SAME_SIZE else None


def _distance(size: Size, name: str) -> float:
    return math.dist(sorted(size), CARD_SIZES[name])


SERVICES = {
    "gamecrafter": Service(
        "The Game Crafter",
        {
            "poker": (825, 1125),
            "euro-poker": (825, 1125),
            "bridge": (750, 1125),
            "mini": (600, 825),
            "tarot": (900, 1500),
            "square": (1125, 1125),
        },
    ),
    "mpc": Service("MakePlayingCards", {"poker": (822, 1122), "euro-poker": (822, 1122)}),
}
