"""Draws the pieces that fold: a standee with its feet, and a tuck box as one flat face."""

from collections.abc import Callable, Iterator, Mapping

from boardgen.draw.color import WHITE, Color
from boardgen.draw.geometry.outline import lines, polyline, rectangle
from boardgen.draw.geometry.rects import Matrix, Rect, shift, turn
from boardgen.draw.pieces.tuck_net import NetPanel, TuckNet
from boardgen.draw.scene import CUT_LINE, FOLD_GAPS, FOLD_LINE, Face, Group, Mark, Shape, Stroke
from boardgen.layout.model.element import Element, made_element

Size = tuple[float, float]
_TURNS = {"left": -90, "right": 90, "side tab": -90}
_CUT = CUT_LINE._replace(width=0.25, cap="round")
_FOLDS = [stroke._replace(width=0.12) for stroke in (FOLD_LINE, FOLD_GAPS)]
"""These lines are fine, as they stay on the edges of the finished box."""
_ROOM_FOR_A_WORD = 25.0


def with_foot(figure: Face, foot: Face, bleed: float) -> Face:
    """A standee's face with its foot hanging below it, where only a sheet shows it."""
    above = Rect(0, 0, figure.width, figure.height).grown(bleed).inset(0, 0, bleed, 0)
    below = Rect(0, 0, foot.width, foot.height).grown(bleed).inset(bleed, 0, 0, 0)
    marks = (
        Group(figure.marks, clip=rectangle(above)),
        Group(foot.marks, shift(0, figure.height), rectangle(below)),
    )
    return Face(figure.width, figure.height, marks)


def glue_label(owner: Element, word: str) -> Element:
    text = word.replace("{", "{{").replace("}", "}}")
    return made_element(owner.place, text=text, font_size="7", color="#5b606b", padding="0")


def net_face(
    net: TuckNet,
    art: Mapping[str, Element],
    label: Element,
    fill: Color | None,
    bleed: float,
    draw: Callable[[Element, Size, Color | None], Face],
    saves_ink: bool,
) -> Face:
    """Draw a tuck box's net. `art` has the element for each wall, by the wall's name."""
    under: list[Mark] = []
    over: list[Mark] = []
    for panel in net.panels():
        outline = polyline(panel.corners, closed=True)
        if fill and not saves_ink and panel.kind != "tab":
            spread = Stroke(fill, 2 * bleed, join="round") if bleed else None
            under.append(Shape(outline, fill, spread))
            over.append(Shape(outline, fill))
        matrix, size = _placement(panel)
        if panel.kind == "tab":
            over.append(Shape(outline, WHITE))
            if size[0] >= _ROOM_FOR_A_WORD:
                over.append(Group(draw(label, size, None).marks, matrix))
        elif panel.name in art:
            marks = (Group(draw(art[panel.name], size, fill).marks, matrix),)
            under += [Group(marks, clip=rectangle(panel.bounds.grown(bleed)))] * bool(bleed)
            over.append(Group(marks, clip=outline))
        elif panel.kind == "wall" and not fill:
            over.append(Shape(outline, WHITE))
    return Face(*net.size, (*under, *over, *_lines(net)))


def _placement(panel: NetPanel) -> tuple[Matrix, Size]:
    """The transform from a panel's own face to the net, and the size of that face."""
    bounds, degrees = panel.bounds, _TURNS.get(panel.name, 0)
    width, height = (bounds.height, bounds.width) if degrees else (bounds.width, bounds.height)
    matrix = shift(-width / 2, -height / 2).then(turn(degrees)).then(shift(*bounds.center))
    return matrix, (width, height)


def _lines(net: TuckNet) -> Iterator[Mark]:
    cuts, folds = map(lines, net.lines())
    yield from (Shape(folds, None, stroke) for stroke in _FOLDS)
    yield Shape(cuts, None, _CUT)
