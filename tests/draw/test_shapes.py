"""Pieces that are not rectangles."""

import pytest
from PIL import Image

from tests.support import built_pdf

GREEN = (0, 128, 0)


def token(folder, front, *flags):
    """A disc of 40 mm, and its pixels at 20 to the millimetre."""
    Image.new("RGB", (600, 300), GREEN).save(folder / "green.png")
    layout = f"components: {{a: {{size: 40, front: {{shape: circle, {front}}}}}}}"
    return built_pdf(folder, layout, "--print-shop", *flags).pixels(0, 20)


def test_a_shape_trims_a_picture(tmp_path):
    pixels = token(tmp_path, "image: green.png", "--bleed", "0")
    assert (tuple(pixels[20, 400]), tuple(pixels[60, 60])) == (GREEN, (255, 255, 255))


@pytest.mark.parametrize(
    ("front", "flags", "bleed"),
    [
        ("fill: white", (), 3),
        ("background: green.png", ("--ink", "low", "--bleed", "0"), 0),
    ],
)
def test_there_is_a_line_to_cut_along(tmp_path, front, flags, bleed):
    diagonal = token(tmp_path, front, *flags)[:, :, 0].diagonal()
    assert diagonal[:400].argmin() / 20 == pytest.approx(bleed + 20 - 20 / 2**0.5, abs=0.15)
    assert diagonal.min() < 200


@pytest.mark.parametrize("size", ["[30, 10]", "30x10mm", "['{values.w}', 1cm]"])
def test_an_element_takes_a_width_and_a_height_as_its_size(tmp_path, size):
    card = "values: {w: 30}\ncomponents: {a: {size: 50, front: [{fill: red, %s}]}}"
    expected = built_pdf(tmp_path, card % "width: 30, height: 10").data
    assert built_pdf(tmp_path, card % f"size: {size}").data == expected
    assert built_pdf(tmp_path, card % "size: [10, 30]").data != expected
