"""Each piece gets its own back, the right way up."""

import numpy as np
import pytest

from tests.pdfs import Pdf
from tests.support import built_pdf, run

COLOURS = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255), "yellow": (255, 255, 0)}


def tiles(size, count=4):
    """A dot lies at the top left of each front and the top right of its back: the same corner."""
    face = '{{stack: [{{fill: "{{item}}", size: 8, at: [{}, 6], anchor: center}}]}}'
    front, back = face.format("6"), face.format(size[0] - 6)
    each = list(COLOURS)[:count]
    return f"components:\n  a: {{size: {size}, each: {each}, front: {front}, back: {back}}}"


def centre(pdf, page, colour):
    """To a small part of a pixel, from how much of each pixel the colour covers."""
    left, top, right, bottom = (round(edge * 10) for edge in pdf.patch(page, colour))
    area = pdf.pixels(page, 10)[top - 3 : bottom + 3, left - 3 : right + 3]
    cover = 255.0 - area.min(axis=2)
    ys, xs = np.indices(cover.shape)
    height, width = pdf.pixels(page, 10).shape[:2]
    x, y = np.average(xs, weights=cover) + left - 2.5, np.average(ys, weights=cover) + top - 2.5
    return x * pdf.sizes[page][0] / width, y * pdf.sizes[page][1] / height


@pytest.mark.slow
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("size", [[60, 60], [250, 45]], ids=["three to a row", "turned"])
def test_duplex_backs_mirror_their_fronts(tmp_path, flip, size):
    pdf = built_pdf(tmp_path, tiles(size), "--backs", "duplex", "--flip", flip)
    assert len(pdf) == 2
    assert f"DuplexFlip{flip.title()}Edge".encode() in pdf.data
    for colour in COLOURS.values():
        x, y = centre(pdf, 0, colour)
        mirrored = (210 - x, y) if flip == "long" else (x, 297 - y)
        assert centre(pdf, 1, colour) == pytest.approx(mirrored, abs=0.1)


def test_an_offset_moves_only_the_backs(tmp_path):
    plain = built_pdf(tmp_path, tiles([60, 60]), "--backs", "duplex")
    moved = built_pdf(tmp_path, tiles([60, 60]), "--backs", "duplex", "--offset=1.5,-2mm")
    assert (plain.pixels(0) == moved.pixels(0)).all()
    shift = np.subtract(centre(moved, 1, COLOURS["red"]), centre(plain, 1, COLOURS["red"]))
    assert tuple(shift) == pytest.approx((1.5, -2), abs=0.1)


def test_one_sided_pages_get_blank_backs(tmp_path):
    layout = tiles([60, 60]) + "\n  rules: {size: page, front: Rules}"
    pdf = built_pdf(tmp_path, layout, "--backs", "duplex")
    assert len(pdf) == 4
    assert pdf.texts[2].startswith("Rules")
    assert pdf.inked(3) is None


def test_the_back_of_a_tiled_board_mirrors_each_tile(tmp_path):
    pdf = built_pdf(tmp_path, tiles([340, 200], 1), "--backs", "duplex")
    x, y = centre(pdf, 0, COLOURS["red"])
    assert centre(pdf, 1, COLOURS["red"]) == pytest.approx((210 - x, y), abs=0.1)


@pytest.mark.parametrize("size", [[45, 45], [150, 40], [130, 100], [40, 200]])
@pytest.mark.parametrize("bleed", ["0", "3"])
def test_folding_brings_a_back_behind_its_front(tmp_path, size, bleed):
    pdf = built_pdf(tmp_path, tiles(size, 1), "--bleed", bleed)
    assert len(pdf) == 1
    # The two dots are mirror images across the fold, so they span one dot's width along it.
    along, across = sorted(pdf.patch(0, COLOURS["red"]).size)
    assert along == pytest.approx(8, abs=0.3)
    assert min(abs(across - (2 * side - 4)) for side in size) < 0.3


def test_a_piece_too_large_to_fold_has_its_back_on_the_next_sheet(tmp_path):
    pdf = built_pdf(tmp_path, "components: {a: {size: [180, 200], front: Heads, back: Tails}}")
    assert [text.split()[0] for text in pdf.texts] == ["Heads", "Tails"]


@pytest.mark.parametrize("offset", [(0, 0), (1.5, -3)])
def test_the_test_sheet_has_a_cross_in_front_of_its_scales(tmp_path, offset):
    flags = ["--paper", "a4", "--offset={},{}".format(*offset)]
    assert run("calibrate", "--out", tmp_path, *flags).status == 0
    pdf = Pdf(tmp_path / "calibration-a4.pdf")
    assert "--offset=X,Y" in pdf.texts[1]
    assert pdf.pixels(0, 10)[1300, 1048:1052].min() < 100
    # The front's cross is at the middle of the sheet, so it reads what the printer adds.
    longest_ticks = pdf.pixels(1, 10)[round(10 * (148.5 + offset[1] - 28.5)), :, 0]
    assert np.median(np.flatnonzero(longest_ticks < 150)) / 10 == pytest.approx(
        105 + offset[0], abs=0.15
    )
    assert ("Add 1.5 to X and -3 to Y" in pdf.texts[1]) == any(offset)
