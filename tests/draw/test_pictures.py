"""Pictures made of pixels: their formats, colours and damage, and what they cost."""

import io
import struct
import tracemalloc
import zlib

import numpy as np
import pypdf
import pytest
from PIL import Image, ImageFile, PngImagePlugin

from boardgen.base.problems import InputError
from boardgen.kit.build.builder import open_kit
from boardgen.kit.options import Options
from boardgen.kit.print_run import PrintRun
from tests.color_profiles import ADOBE_RGB, LINEAR_GREY, PRESS, SRGB
from tests.images import face_in_every_format
from tests.support import build, built_pdf, refusal, run, write

PIECE = "components: {a: {size: 5, front: {image: %s, fill: white}}}"
DECK = "components: {a: {size: [63, 88], each: %d, front: {background: '{item}.%s'}}}"
GREEN, VIVID_GREEN = (100, 170, 70), (37, 170, 61)


def flat(mode, color):
    return Image.new(mode, (64, 64), color)


def noise(width, height, mode="RGB", seed=1):
    levels = np.random.default_rng(seed).integers(0, 256, (height, width, len(mode)), np.uint8)
    return Image.frombytes(mode, (width, height), levels.tobytes())


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def png_file(width, height, depth, color_type, rows):
    header = struct.pack(">IIBBBBB", width, height, depth, color_type, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def with_gamma(gamma):
    (info := PngImagePlugin.PngInfo()).add(b"gAMA", struct.pack(">I", round(gamma * 100_000)))
    return info


def embedded(pdf):
    pages = pypdf.PdfReader(io.BytesIO(pdf.data), strict=True).pages
    links = {link.idnum: link for page in pages for link in page["/Resources"]["/XObject"].values()}
    return [link.get_object() for link in links.values()]


RGB, PALETTE = flat("RGB", GREEN), flat("RGB", GREEN).quantize()
TWO_FRAMES = {"save_all": True, "append_images": [flat("RGB", "red")]}
FILES = {
    "lossy.webp": (saved(RGB, "webp", quality=95), GREEN),
    "half.webp": (saved(flat("RGBA", (0, 0, 0, 128)), "webp", lossless=True), (127,) * 3),
    "moving.gif": (saved(RGB, "gif", **TWO_FRAMES), GREEN),
    "clear.gif": (saved(PALETTE, "gif", transparency=0), (255,) * 3),
    "keyed.png": (saved(RGB, "png", transparency=GREEN), (255,) * 3),
    "packed.tif": (saved(RGB, "tiff", compression="tiff_lzw"), GREEN),
    "phone.jpg": (saved(RGB, "mpo", **TWO_FRAMES), GREEN),
    "grey.jpg": (saved(flat("L", 90), "jpeg", progressive=True), (90,) * 3),
    "misnamed.jpg": (saved(RGB, "png"), GREEN),
    "adobe.png": (saved(RGB, "png", icc_profile=ADOBE_RGB), VIVID_GREEN),
    "adobe-palette.png": (saved(PALETTE, "png", icc_profile=ADOBE_RGB), VIVID_GREEN),
    "adobe-alpha.tif": (saved(RGB.convert("RGBA"), "tiff", icc_profile=ADOBE_RGB), VIVID_GREEN),
    "adobe.jpg": (saved(RGB, "jpeg", quality=100, icc_profile=ADOBE_RGB), VIVID_GREEN),
    "bad-profile.png": (saved(RGB, "png", icc_profile=ADOBE_RGB[:99]), GREEN),
    "linear.png": (saved(flat("L", 55), "png", icc_profile=LINEAR_GREY), (128,) * 3),
    "gamma.png": (saved(flat("RGB", (55,) * 3), "png", pnginfo=with_gamma(1)), (127,) * 3),
    "press.jpg": (saved(flat("CMYK", (255, 0, 0, 0)), "jpeg", icc_profile=PRESS), (0, 160, 224)),
    "deep-grey.png": (saved(flat("I;16", 0x4040), "png"), (64,) * 3),
    "deep-grey.tif": (saved(flat("I;16", 0x4040).convert("I").convert("I;16B"), "tiff"), (64,) * 3),
    "deep.png": (png_file(64, 64, 16, 2, (b"\0" + b"dd\xaa\xaaFF" * 64) * 64), GREEN),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", FILES)
def test_a_picture_has_its_true_colour_in_every_format(tmp_path, name):
    data, color = FILES[name]
    (tmp_path / name).write_bytes(data)
    for pixels in face_in_every_format(tmp_path, PIECE % name):
        assert tuple(pixels[25, 25]) == pytest.approx(color, abs=5)


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA"])
def test_a_png_keeps_every_pixel(tmp_path, mode):
    (picture := noise(61, 47, mode)).save(tmp_path / "a.png")
    (found,) = pypdf.PdfReader(built_pdf(tmp_path, PIECE % "a.png").path).pages[0].images
    shown = np.array(picture.convert("RGBA"))[:, :, 3] > 0
    assert (np.array(found.image)[shown] == np.array(picture)[shown]).all()


def test_a_see_through_edge_has_no_dark_fringe(tmp_path):
    picture = flat("RGBA", (0, 0, 0, 0))
    picture.paste("white", (15, 15, 48, 48))
    picture.save(tmp_path / "a.png")
    pdf = built_pdf(tmp_path, PIECE % "a.png", "--print-shop", "--bleed", "0")
    assert pdf.pixels(0, 30).min() > 250


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"icc_profile": SRGB}])
def test_a_jpeg_is_embedded_as_it_is_and_once(tmp_path, options):
    data = saved(noise(64, 64), "jpeg", **options)
    for name in ("1.jpg", "2.jpg"):
        (tmp_path / name).write_bytes(data)
    assert built_pdf(tmp_path, DECK % (2, "jpg")).data.count(data) == 1


def test_a_jpeg_that_viewers_cannot_read_is_converted(tmp_path):
    # With arithmetic coding, an empty scan is a whole picture.
    data = saved(flat("L", 0), "jpeg").replace(b"\xff\xc0", b"\xff\xc9")
    (tmp_path / "a.jpg").write_bytes(data[: data.index(b"\xff\xda") + 10] + b"\xff\xd9")
    with Image.open(tmp_path / "a.jpg") as picture:
        grey = picture.getpixel((32, 32))
    pdf = built_pdf(tmp_path, PIECE % "a.jpg", "--print-shop", "--bleed", "0")
    assert pdf.pixels(0, 10)[25, 25, 0] == pytest.approx(grey, abs=3) != 255


def cut_short(kind):
    data = saved(noise(99, 99), kind)
    return data[: len(data) // 2]


JPEG = saved(noise(99, 99), "jpeg")
DAMAGED = {
    **{f"half.{kind}": cut_short(kind) for kind in ("png", "jpeg", "gif", "webp", "tiff")},
    "32-bit.tif": saved(flat("I", 1 << 30), "tiff"),
    "empty.png": b"",
    "page.jpg": b"<html>Not found</html>",
    "few-rows.png": png_file(9, 9, 8, 0, bytes(10))[:-20],
    "bad-filter.png": png_file(9, 9, 8, 0, b"\x09" * 90),
    "no-tables.jpg": JPEG.replace(b"\xff\xdb", b"\xff\xfe"),
}


@pytest.mark.parametrize("name", DAMAGED)
def test_check_names_a_damaged_picture(tmp_path, name, capfd):
    (tmp_path / name).write_bytes(DAMAGED[name])
    result = run("check", write(tmp_path / "game.yaml", PIECE % name))
    assert result.status == 2
    assert "game.yaml:1:" in result.err
    assert f"{name} is not a whole" in result.err
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_an_enormous_picture_is_refused_from_its_header(tmp_path, side):
    (tmp_path / "a.png").write_bytes(png_file(side, side, 8, 2, b""))
    assert "a.png is over the limit of 100,000,000 pixels" in refusal(tmp_path, PIECE % "a.png")


def test_a_picture_that_changes_during_a_build_stops_it(tmp_path):
    RGB.save(tmp_path / "a.jpg")
    kit = open_kit(write(tmp_path / "game.yaml", PIECE % "a.jpg"), options := Options())
    print_run = PrintRun(kit, options.jobs[0])
    noise(9, 9).save(tmp_path / "a.jpg")
    with pytest.raises(InputError, match=r"a\.jpg changed while"):
        print_run.pdf()


def test_a_see_through_picture_is_decoded_once_for_all_papers(tmp_path, monkeypatch):
    noise(64, 64, "RGBA").save(tmp_path / "a.png")
    decoded, load = [], ImageFile.ImageFile.load
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda it: decoded.extend(it.tile) or load(it))
    assert build(tmp_path, PIECE % "a.png", "--paper", "a4", "--paper", "a5").status == 0
    assert len(decoded) == 1


@pytest.mark.slow
@pytest.mark.parametrize(("suffix", "mode"), [("jpg", "RGB"), ("png", "RGBA")])
def test_memory_does_not_grow_with_the_pictures_of_a_deck(tmp_path, suffix, mode):
    for number in range(1, 31):
        noise(250, 350, mode, number).save(tmp_path / f"{number}.{suffix}", quality=100)

    def peak(cards):
        tracemalloc.start()
        assert build(tmp_path, DECK % (cards, suffix)).status == 0
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    build(tmp_path, DECK % (1, suffix))
    few, many = peak(3), peak(30)
    assert many - few < (tmp_path / "out" / "game" / "game-a4.pdf").stat().st_size / 5


def test_image_dpi_suits_the_largest_use_and_never_enlarges(tmp_path):
    noise(600, 300, "RGBA").save(tmp_path / "fine.png")
    noise(60, 30).save(tmp_path / "coarse.jpg")
    front = "[{image: fine.png, width: 1in}, {image: fine.png, width: 2in}, {image: coarse.jpg}]"
    layout = f"components: {{a: {{size: 90, front: {front}}}}}"
    whole, small = built_pdf(tmp_path, layout), built_pdf(tmp_path, layout, "--image-dpi", "100")
    found = {(image["/Width"], image["/Height"], "/SMask" in image) for image in embedded(small)}
    assert found == {(200, 100, True), (60, 30, False)}
    assert len(small.data) < len(whole.data) / 5
    assert np.abs(small.pixels(0, 1).astype(int) - whole.pixels(0, 1)).mean() < 0.5


ROUNDED = '<svg viewBox="0 0 50 50"><rect width="50" height="50" rx="%d" fill="#008000"/></svg>'


@pytest.mark.parametrize(
    ("front", "bleed", "is_warned"),
    [
        ("image: round.png", "3", True),
        ("background: round.svg", "3", True),
        ("image: round.png", "0", False),
        ("image: round.png, fill: green", "3", False),
        ("background: square.svg", "3", False),
    ],
)
def test_clear_corners_in_a_bleed_are_a_warning(tmp_path, front, bleed, is_warned):
    picture = Image.new("RGBA", (400, 400), "green")
    picture.paste((0, 0, 0, 0), (0, 0, 20, 20))
    picture.save(tmp_path / "round.png")
    write(tmp_path / "round.svg", ROUNDED % 4)
    write(tmp_path / "square.svg", ROUNDED % 0)
    result = build(
        tmp_path, f"components: {{a: {{size: 50, front: {{{front}}}}}}}", "--bleed", bleed
    )
    assert result.status == 0
    assert ('put fill: "#008000" behind it' in result.err) == is_warned
