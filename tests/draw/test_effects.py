"""Text outlines, shadows, opacity, gradients and transparent files. Ten pixels are a millimetre."""

import numpy as np
import pytest
from PIL import Image

from tests.images import face_in_every_format
from tests.support import build, built_pdf, refusal, write

WHITE, RED, BLUE = (255, 255, 255), (255, 0, 0), (0, 0, 255)
LETTER = "text: I, font_size: 40, bold: true"
SQUARE = "size: 10, at: [5, 5]"


def piece(front):
    return f"components: {{a: {{size: 20, front: {{{front}}}}}}}"


def near(color):
    return pytest.approx(color, abs=10)


def bounds(pixels, color):
    """Left, top, right and bottom of a colour, in millimetres."""
    rows, columns = np.nonzero((np.abs(pixels.astype(int) - color) < 60).all(axis=2))
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / 10


def in_low_ink(folder, front):
    flags = "--ink", "low", "--print-shop", "--bleed", "0"
    return built_pdf(folder, piece(front), *flags).pixels(0, 10)


def test_a_stroke_lies_outside_the_letters(tmp_path):
    plain = bounds(next(face_in_every_format(tmp_path, piece(f"{LETTER}, color: blue"))), BLUE)
    outlined = piece(f"{LETTER}, color: blue, stroke: red, stroke_width: 1")
    for pixels in face_in_every_format(tmp_path, outlined):
        assert bounds(pixels, BLUE) == pytest.approx(plain, abs=0.21)
        assert bounds(pixels, RED) == pytest.approx(plain + np.array([-1, -1, 1, 1]), abs=0.21)


@pytest.mark.parametrize("blur", [0, 1])
def test_text_with_effects_is_copied_once(tmp_path, blur):
    front = f"text: Wyrm, stroke: red, shadow: true, shadow_blur: {blur}, opacity: 0.9"
    assert built_pdf(tmp_path, piece(front)).text.count("Wyrm") == 1


def test_a_stroke_answers_weak_contrast(tmp_path):
    assert "weak contrast" in build(tmp_path, piece("text: a, color: white")).err
    assert build(tmp_path, piece("text: a, color: white, stroke: black")).err == ""


@pytest.mark.parametrize(
    "caster", [LETTER + ", color: blue", "image: cut-out.png", "size: 5, fill: blue"]
)
def test_a_hard_shadow_has_the_shape_of_what_casts_it(tmp_path, caster):
    picture = Image.new("RGBA", (200, 200))
    picture.paste("blue", (60, 50, 110, 150))
    picture.save(tmp_path / "cut-out.png")
    front = piece(f"{caster}, shadow: red, shadow_offset: [6, -1], shadow_blur: 0")
    for pixels in face_in_every_format(tmp_path, front):
        moved = bounds(pixels, BLUE) + np.array([6, -1, 6, -1])
        assert bounds(pixels, RED) == pytest.approx(moved, abs=0.21)


def test_a_soft_shadow_fades_and_stays_outside_a_see_through_box(tmp_path):
    box = f"{SQUARE}, border: blue, shadow: '#ff000080', shadow_offset: [2, 0], shadow_blur: 1"
    for pixels in face_in_every_format(tmp_path, piece(f"stack: [{{{box}}}]")):
        row = [tuple(pixels[100, x]) for x in (100, 155, 170, 190)]
        assert row == [WHITE, near((255, 127, 127)), near((255, 193, 193)), WHITE]


def test_cards_share_one_picture_of_a_shadow(tmp_path):
    front = "{stack: [{size: 9, fill: red, shadow: true, text: '{item}'}]}"
    pdf = built_pdf(tmp_path, f"components: {{a: {{size: 20, each: 5, front: {front}}}}}")
    assert pdf.data.count(b"/SMask") == 1


def test_opacity_fades_an_element_as_a_whole(tmp_path):
    Image.new("RGB", (99, 99), "blue").save(tmp_path / "a.png")
    front = piece(f"opacity: 50%, fill: red, stack: [{{{SQUARE}, image: a.png}}]")
    for pixels in face_in_every_format(tmp_path, front):
        assert tuple(pixels[20, 20]) == near((255, 128, 128))
        assert tuple(pixels[100, 100]) == near((128, 128, 255))


@pytest.mark.parametrize(
    ("direction", "start", "middle", "end"),
    [
        ("", (100, 1), (30, 100), (100, 198)),
        ("gradient: left", (198, 100), (100, 30), (1, 100)),
        ("gradient: 45", (1, 198), (30, 30), (198, 1)),
        ("gradient: radial", (100, 100), (150, 100), (5, 5)),
    ],
)
def test_a_gradient_runs_the_way_that_it_is_told(tmp_path, direction, start, middle, end):
    for pixels in face_in_every_format(tmp_path, piece(f"fill: [red, blue], {direction}")):
        colors = [tuple(pixels[y, x]) for x, y in (start, middle, end)]
        assert colors == [near(RED), near((128, 0, 128)), near(BLUE)]


def test_a_gradient_to_none_fades_without_turning_grey_or_fading_what_follows(tmp_path):
    layers = "[{fill: [none, red, none]}, {size: 2, at: [0, 0], fill: lime}]"
    for pixels in face_in_every_format(tmp_path, piece(f"fill: blue, stack: {layers}")):
        colors = [tuple(pixels[y, 100]) for y in (0, 50, 100, 150)]
        assert colors == [near(BLUE), near((128, 0, 128)), near(RED), near((128, 0, 128))]
        assert tuple(pixels[10, 10]) == (0, 255, 0)


def test_a_bleed_does_not_move_a_gradient(tmp_path):
    pixels = (
        built_pdf(tmp_path, piece("fill: [red, blue]"), "--print-shop").pixels(0, 10).astype(int)
    )
    colors = [tuple(pixels[y, 5]) for y in (5, 30, 80, 250)]
    assert colors == [near(RED), near(RED), near((191, 0, 64)), near(BLUE)]


def test_effects_take_their_values_from_a_spreadsheet(tmp_path):
    write(tmp_path / "a.csv", "name,top,bottom,fade\nOne,red,blue,\nTwo,red,,0.5\n")
    front = '{fill: ["{top}", "{bottom}"], opacity: "{fade}"}'
    layout = f"components: {{a: {{size: 20, each: a.csv, front: {front}}}}}"
    pdf = built_pdf(tmp_path, layout, "--print-shop")
    colors = [pdf.pixels(page, 10)[250, 99].tolist() for page in (0, 1)]
    assert colors == [near(BLUE), near((255, 128, 128))]


@pytest.mark.parametrize(
    ("front", "words"),
    [
        ("opacity: 50", "write 0.5 or 50%"),
        ("fill: [red, bleu]", "there is no colour bleu"),
        ("fill: [red, blue], gradient: rigth", "did you mean right"),
        ("fill: red, shadow: soft", "there is no colour soft"),
        ("die: 3, fill: [red, blue]", "a die has one colour"),
    ],
)
def test_a_wrong_effect_is_explained(tmp_path, front, words):
    assert words in refusal(tmp_path, piece(front))


def test_low_ink_drops_shadows_and_hollows_gradients(tmp_path):
    assert (in_low_ink(tmp_path, f"{LETTER}, shadow: true") == in_low_ink(tmp_path, LETTER)).all()
    hollow = in_low_ink(tmp_path, "fill: [black, navy], shape: circle")
    assert tuple(hollow[100, 100]) == WHITE
    assert hollow[100, :5].min() < 150


def test_low_ink_thins_a_stroke(tmp_path):
    pixels = in_low_ink(tmp_path, f"{LETTER}, color: blue, stroke: red, stroke_width: 2")
    assert bounds(pixels, BLUE)[0] - bounds(pixels, RED)[0] == pytest.approx(0.2, abs=0.11)


@pytest.mark.parametrize("backdrop", ["fill: navy", "fill: pink", "background: white.svg"])
@pytest.mark.parametrize(
    "thing",
    [
        "size: 8, shape: star, fill: white",
        "size: 14, fill: ivory",
        "size: 8, border: white",
        "size: 8, icon: white.svg",
        "lines: 1, width: 9, stroke: white",
    ],
)
def test_low_ink_outlines_what_was_white_on_a_backdrop(tmp_path, backdrop, thing):
    write(tmp_path / "white.svg", '<svg viewBox="0 0 9 9"><path d="M1 1h7v7z" fill="#fff"/></svg>')
    pixels = in_low_ink(tmp_path, f"{backdrop}, stack: [{{at: [3, 3], {thing}}}]")
    assert pixels[20:180, 20:180].min() < 150


def test_low_ink_leaves_white_text_on_a_picture_that_stays(tmp_path):
    Image.new("RGBA", (200, 200), "blue").save(tmp_path / "a.png")
    text = f"{{{LETTER}, color: white, anchor: center}}"
    assert tuple(in_low_ink(tmp_path, f"stack: [{{image: a.png}}, {text}]")[100, 100]) == WHITE


@pytest.mark.parametrize(
    ("front", "flags", "corner", "middle"),
    [
        ("shape: hexagon, fill: red", [], 0, (*RED, 255)),
        ("shape: circle", [], 0, (*WHITE, 255)),
        ("shape: circle, fill: red", ["--bleed", "3"], 0, (*RED, 255)),
        ("radius: 4, fill: red", [], 0, (*RED, 255)),
        ("image: disc.svg", [], 0, (*RED, 255)),
        ("stack: [{size: 5, shape: circle}]", [], 255, (*WHITE, 255)),
    ],
)
def test_the_outside_of_a_shaped_piece_can_be_transparent(tmp_path, front, flags, corner, middle):
    disc = '<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="red"/></svg>'
    write(tmp_path / "disc.svg", disc)
    build(tmp_path, piece(front), "--format", "png", "--transparent", *flags)
    with Image.open(tmp_path / "out" / "game" / "png" / "a-front.png") as image:
        assert image.convert("RGBA").getpixel((1, 1))[3] == corner
        assert image.convert("RGBA").getpixel((image.width // 2,) * 2) == middle


def test_a_pdf_cannot_be_transparent(tmp_path):
    assert "add --format png" in refusal(tmp_path, piece("fill: red"), "--transparent")
