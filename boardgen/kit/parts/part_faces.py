"""Draws the faces of one part, whatever its kind."""

from boardgen.base.problems import Problem
from boardgen.draw.color import Color
from boardgen.draw.faces import FaceDrawer
from boardgen.draw.pieces.net_faces import glue_label, net_face, with_foot
from boardgen.draw.scene import Face
from boardgen.kit.parts.listing import Part
from boardgen.layout.language import language_of
from boardgen.layout.model.element import Element
from boardgen.layout.sizes import Size
from boardgen.layout.values import Scope


def part_faces(
    part: Part, size: Size, scope: Scope, drawer: FaceDrawer, problems: list[Problem]
) -> tuple[Face, ...]:
    """Draw a part's front, and its back if it has one."""
    component = part.component
    if part.leaf:
        return (part.leaf.face,)
    if part.net:
        return (_tuck_box(part, scope, drawer, problems),)
    roots = filter(None, (component.front, component.back))
    faces = [drawer.draw(root, scope, size, part.is_page, problems) for root in roots]
    if not component.standee:
        return tuple(faces)
    foot = Face(size[0], part.foot, ())
    if element := component.standee.foot:
        foot = drawer.draw(element, scope, (size[0], part.foot), False, problems)
    return tuple(with_foot(face, foot, drawer.bleed) for face in (faces[0], faces[-1]))


def _tuck_box(part: Part, scope: Scope, drawer: FaceDrawer, problems: list[Problem]) -> Face:
    front, back, box = part.component.front, part.component.back, part.component.tuck_box
    assert part.net
    assert box
    assert front

    def draw(element: Element, size: Size, backdrop: Color | None) -> Face:
        return drawer.draw(element, scope, size, False, problems, backdrop)

    walls = {"front": front, "back": back or front, "left": box.side, "right": box.side}
    walls |= {"top": box.top, "bottom": box.bottom or box.top}
    art = {name: element for name, element in walls.items() if element}
    fill = drawer.builder.resources.color(box.fill) if box.fill else None
    label = glue_label(front, language_of(scope).say("glue"))
    return net_face(part.net, art, label, fill, drawer.bleed, draw, drawer.saves_ink)
