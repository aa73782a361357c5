"""The designer's own images and fonts."""

import io
import shutil

import numpy as np
import pytest
from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image

from tests.support import ROOT, build, built_pdf, refusal, write

PIECE = "components: {a: {size: 50, front: {image: %s}}}"
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    ' width="50mm" height="50mm" viewBox="-10 -10 100 100">\n%s</svg>'
)


def test_an_icon_takes_the_colour_of_its_text(tmp_path):
    write(tmp_path / "dot.svg", SVG % '<circle cx="40" cy="40" r="50" fill="currentColor"/>')
    front = '{text: "Pay :dot:", color: red, font_size: 30}'
    pdf = built_pdf(
        tmp_path, f"art: {{dot: dot.svg}}\ncomponents: {{a: {{size: 50, front: {front}}}}}"
    )
    assert pdf.patch(0, (255, 0, 0)).right > pdf.find(0, "Pay")[0].right + 10


@pytest.mark.parametrize(
    ("name", "mode"), [("a.png", "RGB"), ("a.png", "P"), ("a.JPG", "RGB"), ("a.jpg", "CMYK")]
)
def test_a_raster_image_is_upright_and_keeps_its_proportions(tmp_path, name, mode):
    image = Image.new("RGB", (600, 300), "blue")
    image.paste("red", (0, 0, 300, 150))
    image.convert(mode).save(tmp_path / name)
    pdf = built_pdf(tmp_path, PIECE % name, "--print-shop", "--bleed", "0")
    assert pdf.patch(0, (255, 0, 0)) == pytest.approx((0, 12.5, 25, 25), abs=0.3)


def test_a_photo_is_turned_as_its_camera_says(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (600, 300), "red").save(tmp_path / "a.jpg", exif=exif)
    red = built_pdf(tmp_path, PIECE % "a.jpg").patch(0, (255, 0, 0))
    assert red.size == pytest.approx((25, 50), abs=0.4)


def test_transparency_shows_what_is_behind(tmp_path):
    Image.new("RGBA", (400, 400), (0, 0, 0, 0)).save(tmp_path / "a.png")
    assert built_pdf(tmp_path, PIECE % "a.png, fill: red").patch(0, (255, 0, 0)).size[0] > 49


@pytest.mark.slow
def test_a_coarse_image_is_a_warning_and_a_broken_or_huge_one_an_error(tmp_path):
    Image.new("RGB", (50, 50)).save(tmp_path / "a.png")
    assert "prints at 25 dpi" in build(tmp_path, PIECE % "a.png").err
    noise = np.random.default_rng(1).integers(0, 255, (99, 99), dtype=np.uint8)
    Image.fromarray(noise).save(whole := io.BytesIO(), "png")
    (tmp_path / "a.png").write_bytes(whole.getvalue()[:999])
    assert "not a whole PNG" in refusal(tmp_path, PIECE % "a.png")
    Image.new("1", (12_000, 12_000)).save(tmp_path / "a.png")
    assert "100,000,000 pixels" in refusal(tmp_path, PIECE % "a.png")


def test_later_fonts_supply_what_earlier_ones_lack(tmp_path):
    font, trimmer = TTFont(ROOT / "fonts" / "SourceSans3-Bold.ttf"), subset.Subsetter()
    trimmer.populate(text="AB")
    trimmer.subset(font)
    font.save(tmp_path / "few.ttf")
    font.close()
    shutil.copy(ROOT / "fonts" / "Vollkorn-Bold.ttf", tmp_path / "rest.ttf")
    layout = "theme: {fonts: {body: [few.ttf, rest.ttf]}}\ncomponents: {a: {size: 50, front: ABC}}"
    pdf = built_pdf(tmp_path, layout)
    assert pdf.text.startswith("ABC")
    assert b"SourceSans3-Bold" in pdf.data
    assert b"Vollkorn" in pdf.data


def test_a_file_that_is_no_font_is_refused(tmp_path):
    write(tmp_path / "a.ttf", "not a font")
    layout = "theme: {fonts: {body: a.ttf}}\ncomponents: {a: {size: 50, front: A}}"
    assert "game.yaml:1:23: a.ttf is not a font" in refusal(tmp_path, layout)
