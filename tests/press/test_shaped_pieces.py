"""Hexagons and circles are packed closely, and cut along their own edges."""

import math

import numpy as np
import pytest

from tests.support import built_pdf

SHAPES = {
    "pointed": ("hexagon", 38, 43.9, 0.75),
    "flat": ("hexagon", 43.9, 38, 0.75),
    "round": ("circle", 38, 38, math.pi / 4),
}
each_shape = pytest.mark.parametrize("name", SHAPES)


def tiles(name, count, front="fill: red", back=""):
    shape, width, height, _ = SHAPES[name]
    back = back and f", back: {{shape: {shape}, {back}}}"
    front = f"{{shape: {shape}, {front}}}"
    return f"components: {{a: {{size: [{width}, {height}], each: {count}, front: {front}{back}}}}}"


def red_area(pdf):
    """With the cut lines that cross it."""
    return sum((255 - pdf.pixels(page, 6)[:, :, 1] > 120).sum() for page in range(len(pdf))) / 36


@pytest.mark.parametrize(("name", "count"), [("pointed", 36), ("flat", 36), ("round", 36)])
def test_more_fit_on_a_sheet_than_in_a_grid(tmp_path, name, count):
    pdf = built_pdf(tmp_path, tiles(name, count, "text: '#{item}.'"))
    assert len(pdf) == 1
    assert [pdf.text.count(f"#{n + 1}.") for n in range(count)] == [1] * count
    assert pdf.clear_edge(0) >= 6.3


@pytest.mark.slow
@each_shape
@pytest.mark.parametrize("bleed", [0, 3])
@pytest.mark.parametrize("back", ["", "fill: red"], ids=["one-sided", "fold-over"])
def test_no_tile_covers_another(tmp_path, name, bleed, back):

    _, width, height, share = SHAPES[name]
    pdf = built_pdf(tmp_path, tiles(name, 15, back=back), "--bleed", bleed)
    lost_at_fold = bleed * (max(width, height) / 2 + 1.6 * bleed) * bool(back)
    area = share * (width + 2 * bleed) * (height + 2 * bleed) - lost_at_fold
    assert red_area(pdf) == pytest.approx(15 * (1 + bool(back)) * area, rel=0.02)
    assert min(map(pdf.clear_edge, range(len(pdf)))) >= 6.3


@each_shape
@pytest.mark.parametrize("bleed", [0, 3])
def test_the_cut_line_follows_the_shape(tmp_path, name, bleed):
    pdf = built_pdf(tmp_path, tiles(name, 1, "fill: white"), "--bleed", bleed)
    ys, xs = np.nonzero(pdf.pixels(0, 10)[:1500, :, 0] < 235)
    reach = np.hypot(xs - (xs.min() + xs.max()) / 2, ys - (ys.min() + ys.max()) / 2) / 10
    assert reach.min() == pytest.approx(19, abs=0.25)
    assert reach.max() == pytest.approx(max(SHAPES[name][1:3]) / 2, abs=0.25)


@each_shape
def test_duplex_backs_lie_behind_nested_fronts(tmp_path, name):
    layout = tiles(name, 12, "text: '#{item}.'", "text: '#{item}.'")
    pdf = built_pdf(tmp_path, layout, "--backs", "duplex")
    for number in range(1, 13):
        (x, y), back = (pdf.find(page, f"#{number}.")[0].center for page in (0, 1))
        assert back == pytest.approx((210 - x, y), abs=0.6)


def test_a_shape_from_a_style_or_a_fragment_counts(tmp_path):
    layout = """
        styles: {round: {shape: circle}}
        fragments: {token: {style: round, fill: red}}
        components: {a: {size: 38, copies: 36, front: {use: token}}}
    """
    assert len(built_pdf(tmp_path, layout)) == 1


def test_a_small_shape_on_a_card_is_only_a_drawing(tmp_path):
    layout = "components: {a: {size: 50, front: {shape: circle, size: 20, fill: red}}}"
    pixels = built_pdf(tmp_path, layout).pixels(0, 10)
    assert [x for x in range(60, 150) if pixels[200, 10 * x - 2 : 10 * x + 2].min() < 240] == [
        80,
        130,
    ]


def test_other_pieces_share_the_sheet_with_tiles(tmp_path):
    layout = """
        components:
          first: {size: poker, copies: 2, front: {fill: red}}
          tiles: {size: 25, copies: 23, front: {shape: circle, fill: red}}
          last: {size: 20, copies: 5, front: {fill: red}}
    """
    pdf = built_pdf(tmp_path, layout)
    assert len(pdf) == 1
    area = 2 * 63.5 * 88.9 + 23 * math.pi * 12.5**2 + 5 * 400
    assert red_area(pdf) == pytest.approx(area, rel=0.012)
