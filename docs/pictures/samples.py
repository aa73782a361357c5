"""The pictures in samples/. Each is built from the code block above it on its page."""

import csv
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageOps
from png_files import DOCS, TABLE, save

from tests.manual import Sample, samples

FACE_DPI, SHEET_DPI, TALL_SHEET_PIXELS = 135, 100, 620
GAP, SQUARE = 10, 10
FOOTER_POINTS = 110


def draw_samples() -> None:
    for page in sorted(DOCS.glob("*.md")):
        for sample in samples(page):
            with TemporaryDirectory() as folder:
                sample.build(Path(folder))
                pdf = next(Path(folder).rglob("*.pdf"), None)
                picture = first_sheet(pdf) if pdf else faces_in_a_row(sample, Path(folder))
            save(picture, f"samples/{sample.name}")


def first_sheet(pdf: Path) -> Image.Image:
    """The whole sheet if it is full, and else just its ink, without the footer."""
    with pdfium.PdfDocument(pdf) as document:
        sheet = document[0].render(scale=SHEET_DPI / 72).to_pil().convert("RGB")
    ink = ImageChops.invert(sheet)
    above_footer = sheet.height - round(FOOTER_POINTS * SHEET_DPI / 72)
    bounds = ink.crop((0, 0, sheet.width, above_footer)).getbbox()
    if bounds[3] > 0.97 * above_footer:
        sheet.thumbnail((sheet.width, TALL_SHEET_PIXELS), Image.Resampling.LANCZOS)
        return ImageOps.expand(sheet, GAP, TABLE)
    return ImageOps.expand(sheet.crop(bounds), GAP, "white")


def faces_in_a_row(sample: Sample, folder: Path) -> Image.Image:
    (manifest,) = folder.rglob("manifest.csv")
    rows = csv.DictReader(manifest.read_text(encoding="utf-8").splitlines())
    faces = [face(manifest.with_name(name)) for row in rows for name in sides(row)]
    size = sum(one.width + GAP for one in faces) + GAP, max(one.height for one in faces) + 2 * GAP
    ground = Image.new("RGB", size, TABLE)
    if "--transparent" in sample.arguments:
        for y in range(0, ground.height, SQUARE):
            for x in range(y % (2 * SQUARE), ground.width, 2 * SQUARE):
                ground.paste("white", (x, y, x + SQUARE, y + SQUARE))
    left = GAP
    for one in faces:
        ground.paste(one, (left, GAP), one)
        left += one.width + GAP
    return ground


def sides(row: dict[str, str]) -> list[str]:
    return [name for name in (row["front"], row["back"]) if name]


def face(path: Path) -> Image.Image:
    with Image.open(path) as picture:
        return ImageOps.scale(picture.convert("RGBA"), FACE_DPI / 300, Image.Resampling.BOX)
