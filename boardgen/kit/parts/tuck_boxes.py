"""Works out the size of a tuck box from the cards that it holds."""

from collections.abc import Sequence

from boardgen.base import limits
from boardgen.base.problems import error
from boardgen.draw.pieces.tuck_net import TuckNet
from boardgen.layout.model.layout import Component
from boardgen.layout.model.nets import TuckBox
from boardgen.layout.sizes import Size

_CARD_THICKNESS = 0.4
"""Between a bought card and two layers of thin card glued together."""
_SLACK = 2.0
"""Each way, for cards that were cut by hand and for the flaps inside."""
_LEAST_DEPTH, _LEAST_SIDE = 6.0, 10.0


def sized_net(box: TuckBox, component: Component, held: Sequence[tuple[Size, int]]) -> TuckNet:
    """The net of a box. `held` has the size and the number of copies of each card."""
    if box.holds and component.size:
        message = "a tuck box takes its size from what it holds"
        raise error(message, component.place_of("size"), "remove size, or else holds")
    if component.size and box.cards:
        held = [(component.size, box.cards)]
    if not (held := [(size, copies) for size, copies in held if copies]):
        hint = "add holds: and a component's name, or else cards: and give the component a size"
        raise error("this tuck box holds no cards", box.place, hint)
    count = box.cards or sum(copies for _, copies in held)
    is_upright = all(width <= height for (width, height), _ in held)
    is_sideways = all(width >= height for (width, height), _ in held)
    sizes = [size if is_upright or is_sideways else sorted(size) for size, _ in held]
    width, height = (max(_LEAST_SIDE, *sides) + _SLACK for sides in zip(*sizes, strict=True))
    depth = max(_LEAST_DEPTH, count * (box.thickness or _CARD_THICKNESS) + _SLACK)
    if depth > limits.LENGTH_MM:
        raise error(f"this box's depth is over the limit of {limits.LENGTH_MM:,} mm", box.place)
    return TuckNet(width, height, depth)
