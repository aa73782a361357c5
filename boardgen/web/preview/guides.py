"""The cut and the safe zone of a piece, as SVG path data for the page to lay over it."""

from functools import lru_cache

from boardgen.draw.geometry.outline import named_shape
from boardgen.draw.geometry.rects import Rect, shift
from boardgen.kit.parts.listing import Part
from boardgen.press.services import SAFE_MARGIN


def guides(part: Part) -> list[str]:
    """The two paths. A whole page has none, and nor has a box, which shows its own cuts."""
    return [] if part.is_page or part.net else _guides(part.shape, part.size)


@lru_cache(maxsize=256)
def _guides(shape: str, size: tuple[float, float]) -> list[str]:
    cut = Rect(0, 0, *size)
    safe = cut.grown(-SAFE_MARGIN)
    if shape not in ("rect", "pill", "circle"):
        # Slanting edges stay parallel only if both sides shrink in proportion.
        share = 1 - 2 * SAFE_MARGIN / min(size)
        safe = cut.aligned(cut.width * share, cut.height * share, 0.5, 0.5)
    return [_path(shape, rect) for rect in (cut, safe) if min(rect.width, rect.height) > 0]


def _path(shape: str, rect: Rect) -> str:
    outline = named_shape(shape, rect.width, rect.height).transformed(shift(rect.x, rect.y))
    return "".join(
        verb + " ".join(f"{round(number, 1):g}" for number in numbers)
        for verb, numbers in outline.segments
    )
