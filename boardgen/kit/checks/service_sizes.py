"""Chooses those of a kit's pieces that a print service can make."""

from collections.abc import Iterable

from boardgen.base.problems import Problem
from boardgen.kit.parts.listing import Part
from boardgen.layout.sizes import CARD_SIZES, Size
from boardgen.press.services import Service


def offered_parts(parts: Iterable[Part], service: Service, problems: list[Problem]) -> list[Part]:
    """The parts that the service can make. Each of the others gets a warning."""
    offered, skipped = [], {}
    for part in parts:
        if reason := _refusal(part, service):
            message = f"{part.key} is skipped: {reason[0]}"
            skipped[message] = Problem(message, part.component.place, reason[1], "warning")
        else:
            offered.append(part)
    problems += skipped.values()
    return offered


def _refusal(part: Part, service: Service) -> tuple[str, str] | None:
    kinds: dict[str, object] = {
        "tuck box": part.net,
        "standee": part.foot,
        "document": part.component.document,
    }
    kinds[part.shape] = part.shape != "rect"
    if kind := next((name for name, is_one in kinds.items() if is_one), None):
        reason = f"it is a {kind}, and boardgen makes only cards for {service.title}"
        return reason, "print it at home, or use --print-shop"
    if service.pixels_for(part.size):
        return None
    nearest = service.nearest(part.size)
    return (
        f"{_spelt(part.size)} is not a size that boardgen makes for {service.title}; "
        f"the nearest is {nearest} ({_spelt(CARD_SIZES[nearest])})",
        f"to order it as a card, write size: {nearest}",
    )


def _spelt(size: Size) -> str:
    return "{:g} × {:g} mm".format(*(round(side, 2) for side in size))
