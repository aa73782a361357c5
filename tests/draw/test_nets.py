"""Standees and tuck boxes fold into what they should."""

import math
import random
from collections import Counter

import numpy as np
import pytest

from boardgen.draw.pieces.tuck_net import TuckNet
from tests.support import built_pdf, refusal

RED, BLUE, LIME = (255, 0, 0), (0, 0, 255), (0, 255, 0)
_dice = random.Random(1)
NETS = [TuckNet(65.5, 90.9, 23.6), TuckNet(12, 12, 6), TuckNet(43, 65, 120)] + [
    TuckNet(*(_dice.uniform(12, 130) for _ in range(3))) for _ in range(7)
]


def folded(net):
    """Each panel's corners in space, once every hinge is bent away by a right angle."""
    panels = net.panels()
    frames = {"front": np.eye(4)}
    for panel in panels[1:]:
        parent = next(p for p in panels if p != panel and set(panel.hinge) <= set(p.corners))
        start, end = (np.array([*point, 0]) for point in panel.hinge)
        axis = (end - start) / np.linalg.norm(end - start)
        outward = np.array([*panel.bounds.center, 0]) - start
        axis *= np.sign(np.cross(axis, outward)[2])
        bend = np.eye(4)
        bend[:3, :3] = np.outer(axis, axis) + np.cross(np.eye(3), axis)
        bend[:3, 3] = start - bend[:3, :3] @ start
        frames[panel.name] = frames[parent.name] @ bend
    origin = np.array([*panels[0].corners[0], 0])
    return {
        p: [tuple(np.round((frames[p.name] @ (*xy, 0, 1))[:3] - origin, 5) + 0) for xy in p.corners]
        for p in panels
    }


@pytest.mark.parametrize("net", NETS)
def test_the_walls_close_and_edges_that_meet_are_the_same_length(net):
    meetings = Counter()
    for panel, corners in folded(net).items():
        if panel.kind == "wall":
            corners = corners[:1] + corners[-3:]  # without the thumb notch
            meetings.update(map(frozenset, zip(corners, corners[1:] + corners[:1], strict=True)))
    assert list(meetings.values()) == [2] * 12
    lengths = sorted(math.dist(*edge) for edge in meetings)
    assert lengths == pytest.approx(sorted(tuple(net) * 4), abs=1e-4)


@pytest.mark.parametrize("net", NETS)
def test_flaps_and_tabs_lie_flat_inside_a_wall(net):
    for panel, corners in folded(net).items():
        points = np.array(corners)
        assert (points > -1e-4).all(), panel.name
        assert (points < np.array(net) + 1e-4).all(), panel.name
        if panel.kind == "tab" or panel.name == "tuck":
            assert points[:, 2] == pytest.approx(net.depth, abs=1e-4)


@pytest.mark.parametrize("net", NETS)
def test_the_cut_is_one_closed_line_round_panels_that_do_not_overlap(net):
    cuts, _ = net.lines()
    assert set(Counter(point for edge in cuts for point in edge).values()) == {2}
    rects = [panel.bounds for panel in net.panels()]
    assert not any(a.overlaps(b) for n, a in enumerate(rects) for b in rects[:n])


BOX = """
    components:
      cards: {size: poker, each: [{count: 30}, {count: 24}], front: Card}
      box:
        tuck_box: {holds: cards, thickness: 0.5, side: {fill: blue}, top: {fill: lime}}
        front: {fill: red}
        back: Rear
"""


def test_a_box_is_sized_from_its_deck_even_when_built_alone(tmp_path):
    pdf = built_pdf(tmp_path, BOX, "--only", "box")
    width, height, depth = 63.5 + 2, 88.9 + 2, 54 * 0.5 + 2
    assert sorted(pdf.patch(0, RED).size) == pytest.approx([width, height], abs=0.35)
    assert sorted(pdf.patch(0, BLUE).size) == pytest.approx([height, width + 2 * depth], abs=0.35)
    assert sorted(pdf.patch(0, LIME).size) == pytest.approx([width, height + 2 * depth], abs=0.35)
    assert (len(pdf), pdf.text.count("Rear"), pdf.text.count("glue")) == (1, 1, 2)
    assert pdf.clear_edge(0) >= 6.3


def test_a_box_for_cards_that_the_layout_does_not_print(tmp_path):
    layout = "components: {box: {size: mini, tuck_box: {cards: 20, top: {fill: lime}}, front: A}}"
    size = built_pdf(tmp_path, layout).patch(0, LIME).size
    assert size == pytest.approx((46.45, 65.5 + 2 * 10), abs=0.35)


def test_a_standee_has_two_faces_head_to_head_between_its_feet(tmp_path):
    layout = """
        components:
          a:
            size: [30, 40]
            standee: {depth: 12, foot: {fill: blue}}
            front: {stack: [{fill: lime}, {fill: red, height: 5, width: 30, anchor: top}]}
    """
    pdf = built_pdf(tmp_path, layout)
    heads, figures, feet = (pdf.patch(0, colour) for colour in (RED, LIME, BLUE))
    assert heads.size == pytest.approx((30, 10), abs=0.3)
    assert figures.size == pytest.approx((30, 80), abs=0.3)
    assert feet.size == pytest.approx((30, 104), abs=0.3)
    assert heads.center == pytest.approx(feet.center, abs=0.2)


def test_a_standee_stays_one_strip_in_a_duplex_job(tmp_path):
    layout = "components: {a: {size: [30, 40], standee: true, front: Nose, back: Tail}}"
    pdf = built_pdf(tmp_path, layout, "--backs", "duplex")
    assert {"Nose", "Tail"} <= set(pdf.texts[0].split())
    assert pdf.inked(1) is None


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("tuck_box: card", "there is no component card"),
        ("tuck_box: box", "box is a box itself"),
        ("tuck_box: {}", "holds no cards"),
        ("tuck_box: cards, size: 50", "takes its size from what it holds"),
        ("tuck_box: cards, standee: true", "cannot be both"),
        ("tuck_box: {holds: cards, side: {fill: rde}}", "there is no colour rde"),
        ("standee: true, size: 30, backs: duplex", "printed on one side"),
        ("standee: {depth: 0}, size: 30", "at least 3 mm"),
    ],
)
def test_a_mistake_is_named_at_its_line(tmp_path, keys, words):
    layout = f"components:\n  cards: {{size: 50, front: A}}\n  box: {{{keys}, front: B}}"
    message = refusal(tmp_path, layout)
    assert "game.yaml:3:" in message
    assert words in message
