"""The designer's own images and fonts."""

import io
import shutil

import numpy as np
import pytest
from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image

from tests.images import mismatch, rendered_svg
from tests.support import ROOT, build, built_pdf, refusal, write

PIECE = "components: {a: {size: 50, front: {image: %s}}}"
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    ' width="50mm" height="50mm" viewBox="-10 -10 100 100">\n%s</svg>'
)
STOPS = '<stop offset="0.2" stop-color="red"/><stop offset="90%" style="stop-color:#00f"/>'
DRAWINGS = {
    "shapes": '<rect width="40" height="30" rx="8" fill="teal"/><circle cx="60" cy="20" r="15"/>'
    '<ellipse cx="20" cy="60" rx="25" ry="10" fill="rgb(200,0,50)"/>'
    '<polygon points="50,50 80,50 65,80" fill="none" stroke="navy" stroke-width="5"/>',
    "paths": '<path d="M0 0h60v60H0zm15 15v30h30V15z l-5-20 9 0" fill-rule="evenodd"/>'
    '<path d="M5 80Q25 50 45 80T85 80a10 10 0 01-20-30" fill="none" stroke="red"'
    ' stroke-width="4" stroke-dasharray="9 7" stroke-linecap="round"/>',
    "groups": '<defs><rect id="r" width="20" height="10"/>'
    '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol></defs>'
    '<g fill="green" transform="translate(20 10) rotate(30) scale(2,1.5) skewX(10)">'
    '<use xlink:href="#r" x="5"/></g><use href="#s" y="50" width="30" height="30" opacity=".5"/>',
    "css": "<style>rect{fill:red} .a{fill:blue} #b{fill:gold} .c{display:none}</style>"
    '<rect width="30" height="30" class="a" fill="pink"/><rect id="b" class="a" x="40" width="30"'
    ' height="30"/><rect y="40" width="30" height="30" class="a" style="fill:lime"/>'
    '<rect class="c" width="99" height="99"/>',
    "gradients": f'<linearGradient id="a">{STOPS}</linearGradient>'
    '<radialGradient id="b" xlink:href="#a"/><rect width="80" height="30" fill="url(#a)"/>'
    '<rect y="40" width="80" height="40" fill="url(#b)"/>',
    "clips": '<clipPath id="c"><circle cx="40" cy="40" r="30"/></clipPath>'
    '<rect width="50" height="200" clip-path="url(#c)" transform="translate(5 5)"/>',
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_svg_art_prints_as_another_renderer_draws_it(tmp_path, name):
    art = write(tmp_path / "art.svg", SVG % DRAWINGS[name])
    expected = rendered_svg(art)
    pdf = built_pdf(tmp_path, PIECE % "art.svg", "--print-shop", "--bleed", "0")
    assert mismatch(pdf.pixels(0, 10), expected) < 0.002
    build(tmp_path, PIECE % "art.svg", "--format", "svg")
    assert mismatch(rendered_svg(next(tmp_path.rglob("a-front.svg"))), expected) < 0.002


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("<text>Hi</text>", "<text>"),
        ('<image href="../secret.png"/>', "<image>"),
        ('<use href="other.svg#a"/>', "a link to another file"),
        ('<rect width="9" height="9" filter="url(#f)"/>', "filter"),
        ('<g style="mask:url(#m)"/>', "mask"),
        ('<pattern id="p"/><rect width="9" height="9" fill="url(#p)"/>', "<pattern>"),
        ('<g id="a"><use href="#a"/></g>', "limit of 64"),
        ('<path d="M0 0 L"/>', "not SVG path data"),
        ("<g>", "not valid SVG"),
    ],
)
def test_what_cannot_be_drawn_is_named_at_its_line(tmp_path, body, words):
    write(tmp_path / "art.svg", SVG % body)
    message = refusal(tmp_path, PIECE % "art.svg")
    assert "art.svg:2:" in message
    assert words in message


def test_entities_are_refused_but_an_editors_doctype_is_not(tmp_path):
    doctype = '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [%s]>'
    art = SVG % '<metadata a="&ns_ai;"/><rect width="9" height="9"/>'
    write(tmp_path / "art.svg", doctype % '<!ENTITY ns_ai "http://example.invalid/ai">' + art)
    assert build(tmp_path, PIECE % "art.svg").status == 0
    write(tmp_path / "art.svg", doctype % '<!ENTITY a "aa"><!ENTITY ns_ai "&a;&a;">' + art)
    assert "XML entity" in refusal(tmp_path, PIECE % "art.svg")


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
