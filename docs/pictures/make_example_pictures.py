"""Draw the pictures of examples.md: two pages of each example, and the general log sheet."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from make_box_pictures import NAMED_BLOCK, TABLE
from PIL import Image

import boardgen
from boardgen.base.bundled import EXAMPLES

HERE = Path(__file__).parent
GAP = 8
SECOND_PAGES = {"forage": 4, "sky-post": "Map"}
"""A page's index or bookmark, where the second page of the kit is not the one to show."""


def pages_of(layout: Path, wanted: list[int | str], scale: float) -> list[Image.Image]:
    with (
        TemporaryDirectory() as out,
        pdfium.PdfDocument(boardgen.build(layout, out, paper="a4")[0]) as kit,
    ):
        marks = {mark.get_title(): mark.get_dest().get_index() for mark in kit.get_toc()}
        pages = (kit[marks.get(page, page)] for page in wanted)
        return [page.render(scale=2 * scale).to_pil().convert("RGB").reduce(2) for page in pages]


def save(picture: Image.Image, name: str) -> None:
    path = HERE / f"example-{name}.png"
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)
    print(f"Wrote {path}")


def draw_gallery() -> None:
    for layout in sorted(EXAMPLES.glob("*.yaml")):
        left, right = pages_of(layout, [0, SECOND_PAGES.get(layout.stem, 1)], 0.45)
        size = (left.width + right.width + 3 * GAP, max(left.height, right.height) + 2 * GAP)
        table = Image.new("RGB", size, TABLE)
        table.paste(left, (GAP, GAP))
        table.paste(right, (left.width + 2 * GAP, GAP))
        save(table, layout.stem)
    ((name, text),) = NAMED_BLOCK.findall((HERE.parent / "examples.md").read_text(encoding="utf-8"))
    with TemporaryDirectory() as folder:
        (layout := Path(folder, name)).write_text(text, encoding="utf-8")
        (sheet,) = pages_of(layout, [0], 1.4)
    save(sheet.crop((0, 0, sheet.width, sheet.height * 2 // 5)), "log-sheet")
