"""Pieces that are not rectangles."""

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


def test_low_ink_outlines_a_shape_that_only_its_background_showed(tmp_path):
    pixels = token(tmp_path, "background: green.png", "--ink", "low", "--bleed", "0")
    diagonal = pixels[:, :, 0].diagonal()
    assert abs(diagonal[:400].argmin() / 20 - (20 - 20 / 2**0.5)) < 0.15
    assert diagonal.min() < 200


def test_no_cut_line_runs_through_the_art_of_a_piece_with_bleed(tmp_path):
    assert (token(tmp_path, "fill: green")[460, 10:910] == GREEN).all()


def test_a_disc_in_a_stack_keeps_a_line_to_cut_along_on_a_home_printer(tmp_path):
    layout = "components: {a: {size: 40, front: {stack: [{shape: circle, fill: green}]}}}"
    pdf = built_pdf(tmp_path, layout, "--bleed", "3")
    disc = pdf.patch(0, GREEN)
    reds = pdf.pixels(0, 10)[round(disc.center[1] * 10), round(disc.left * 10) :, 0]
    assert abs(reds[10:200].argmax() + 10 - 30) <= 2
