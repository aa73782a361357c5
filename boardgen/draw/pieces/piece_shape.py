"""Finds the shape to which a piece is cut: that of the outermost element on its front."""

from boardgen.draw.elements.expansion import Expander, TooMuchError
from boardgen.layout.model.element import Element
from boardgen.layout.model.layout import Layout
from boardgen.layout.values import Scope


def may_be_shaped(front: Element, layout: Layout) -> bool:
    """Whether a component may have shaped pieces. It spares most decks a look at each card."""
    element: Element | None = front
    for _ in range(len(layout.fragments) + 1):
        if element is None:
            return False
        styles = (layout.styles[name] for name in element.style or () if name in layout.styles)
        for style in (element, *styles):
            if style.shape or {"shape", "style", "use"} & set(style.deferred or ()):
                return True
        element = layout.fragments.get(element.use or "")
    return False


def piece_shape(front: Element, scope: Scope, size: tuple[float, float], expander: Expander) -> str:
    """The name of the shape that fills the piece, or else "rect". It reports no mistakes."""
    expander.start_face([])
    try:
        roots = [element for element, _ in expander.expand([front], scope, 0)]
    except TooMuchError:
        return "rect"
    if len(roots) != 1 or roots[0].rotate:
        return "rect"
    (root,) = roots
    width, height = root.size if isinstance(root.size, tuple) else (root.size, root.size)
    sides = (root.width or width or size[0], root.height or height or size[1])
    is_small = {"icon", "die", "boxes"} & set(root.kinds)
    return root.shape if root.shape and sides == size and not is_small else "rect"
