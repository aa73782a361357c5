"""PDF, SVG and PNG files."""

import io
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pypdf
import pytest
from PIL import Image

from tests.images import mismatch, rendered_svg
from tests.pdfs import Pdf
from tests.support import build, built_pdf, write

CARD = """
title: Łódź <&> market
rules: {tax: 1}
components:
  cards:
    title: The deck
    size: [63, 88]
    each: [{name: "R&D <b> {x}"}]
    copies: 2
    front:
      border: navy
      radius: 4
      background: art/polar-rollers/day.svg
      column:
        - {text: "{name}", font: heading, font_size: 18, color: white}
        - {text: "AVATAR To :die4: *Łódź* **Лес** Ле́з", fill: "#ffffff80"}
        - {text: Tilted, rotate: 10, border: black, dash: 1, shape: pill, fill: white}
        - {image: photo.png}
    back: {text: Back, fill: navy, color: white}
  help: {size: page, front: Help}
"""


@pytest.fixture
def folder(tmp_path):
    Image.radial_gradient("L").resize((500, 300)).save(tmp_path / "photo.png")
    return tmp_path


def test_a_pdf_is_set_up_for_printing(folder):
    pdf = built_pdf(folder, CARD)
    reader = pypdf.PdfReader(io.BytesIO(pdf.data), strict=True)
    assert reader.metadata.title == "Łódź <&> market"
    assert reader.viewer_preferences.print_scaling == "/None"
    bookmarks = [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline]
    assert bookmarks == [("The deck", 0), ("help", 1)]
    for font in reader.pages[0]["/Resources"]["/Font"].values():
        assert "/FontFile2" in font.get_object()["/FontDescriptor"]
    assert "R&D <b> {x}" in reader.pages[0].extract_text()
    assert "AVATAR To" in pdf.text


@pytest.mark.skipif(not shutil.which("qpdf"), reason="qpdf is not installed")
@pytest.mark.parametrize("flags", [[], ["--backs", "duplex", "--bleed", "3"], ["--print-shop"]])
def test_qpdf_finds_no_fault(folder, flags):
    check = subprocess.run(
        ["qpdf", "--check", built_pdf(folder, CARD, *flags).path], capture_output=True
    )
    assert check.returncode == 0, check.stdout


def test_another_run_gives_the_same_bytes(folder):
    first = built_pdf(folder, CARD)
    command = [sys.executable, "-m", "boardgen", "build", "game.yaml", "--out", "again"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    assert Pdf(folder / "again" / "game" / "game-a4.pdf").data == first.data


@pytest.mark.slow
def test_the_svg_and_png_of_a_face_match_its_pdf(folder):
    pdf = built_pdf(folder, CARD, "--print-shop", "--bleed", "0")
    build(folder, CARD, "--format", "svg")
    build(folder, CARD, "--format", "png", "--dpi", "254")
    for page, side in enumerate(["front", "back"]):
        (svg,), (png,) = (list(folder.rglob(f"cards-*-{side}.{kind}")) for kind in ("svg", "png"))
        assert mismatch(pdf.pixels(page, 10), rendered_svg(svg)) < 0.001
        with Image.open(png) as image:
            assert mismatch(pdf.pixels(page, 10), np.array(image.convert("RGB"))) < 0.001


def test_an_svg_stands_alone_and_keeps_text_as_text(folder):
    build(folder, CARD, "--format", "svg")
    tags = list(ElementTree.parse(next(folder.rglob("cards-*-front.svg"))).iter())
    assert "R&D <b> {x}" in [tag.get("aria-label") for tag in tags]
    links = [value for tag in tags for key, value in tag.items() if key.endswith("href")]
    assert all(link.startswith(("#", "data:")) for link in links)


@pytest.mark.parametrize(
    ("size", "flags", "pixels"),
    [
        ("[2.5in, 3.5in]", [], (750, 1050)),
        ("[2.5in, 3.5in]", ["--bleed", "0.125in"], (825, 1125)),
        ("[63, 88]", ["--dpi", "150"], (372, 520)),
        ("[45, 47]", ["--dpi", "97"], (172, 179)),
    ],
)
def test_a_png_has_the_exact_size(tmp_path, size, flags, pixels):
    build(
        tmp_path,
        f"components: {{a: {{size: {size}, front: {{fill: red}}}}}}",
        "--format",
        "png",
        *flags,
    )
    with Image.open(tmp_path / "out" / "game" / "png" / "a-front.png") as image:
        assert image.size == pixels
        assert image.convert("RGB").getcolors() == [(pixels[0] * pixels[1], (255, 0, 0))]


def test_file_names_are_safe_and_distinct(tmp_path):
    names = ["../../up", "CON", "con", "a/b", "a:b", "é", "É", "...", "x" * 300]
    pieces = "".join(f'\n  "{name}": {{size: 9, name: "{name}", front: {{}}}}' for name in names)
    assert build(tmp_path, f"components:{pieces}", "--format", "svg").status == 0
    files = list(tmp_path.rglob("*.svg"))
    assert {file.parent for file in files} == {tmp_path / "out" / "game" / "svg"}
    assert len({file.name.casefold() for file in files}) == len(names)
    for file in files:
        assert len(file.name) < 120
        assert file.stem.replace("-", "").replace("_", "").isalnum()


def test_a_rebuild_removes_its_own_stale_files_and_no_others(tmp_path):
    build(tmp_path, "components: {old: {size: 9, front: {}}}", "--format", "svg")
    mine = write(tmp_path / "out" / "game" / "svg" / "mine.svg", "mine")
    build(tmp_path, "components: {new: {size: 9, front: {}}}", "--format", "svg")
    assert sorted(file.name for file in mine.parent.glob("*.svg")) == ["mine.svg", "new-front.svg"]


def test_a_print_shop_gets_one_face_to_a_page_with_its_boxes(folder):
    pdf = built_pdf(folder, CARD, "--print-shop", "--only", "cards")
    assert [text.split()[0] for text in pdf.texts] == ["R&D", "Back"] * 2
    for page in pypdf.PdfReader(io.BytesIO(pdf.data)).pages:
        assert [edge * 25.4 / 72 for edge in page.trimbox] == pytest.approx(
            [3, 3, 66, 91], abs=0.01
        )
        assert [edge * 25.4 / 72 for edge in page.bleedbox] == pytest.approx(
            [0, 0, 69, 94], abs=0.01
        )


def test_low_ink_hollows_a_fill_and_keeps_its_text_readable(tmp_path):
    layout = (
        "components: {a: {size: 90, front: {text: Night, font_size: 40, fill: navy, color: white}}}"
    )
    full, low = (built_pdf(tmp_path, layout, "--ink", ink) for ink in ("full", "low"))
    assert low.ink() < full.ink() / 10
    left, top, right, bottom = (round(edge * 4) for edge in low.find(0, "Night")[0])
    assert low.pixels(0)[top:bottom, left:right].min() < 100
