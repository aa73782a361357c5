"""The pictures of the gallery: two pages of each bundled game and example."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from PIL import Image
from png_files import TABLE, save

import boardgen
from boardgen.base.bundled import EXAMPLES, LAYOUTS

GAP = 8
GAMES = ("polar-rollers.yaml", "pole-race.yaml")
SECOND_PAGES = {
    "polar-rollers": "Tiles",
    "pole-race": "Personal board",
    "forage": 4,
    "lantern-quay": 6,
    "sky-post": "Map",
}
"""A page's index or bookmark, where the second page of the kit is not the one to show."""


def pages_of(layout: Path, wanted: list[int | str], scale: float) -> list[Image.Image]:
    with (
        TemporaryDirectory() as out,
        pdfium.PdfDocument(boardgen.build(layout, out, paper="a4")[0]) as kit,
    ):
        marks = {mark.get_title(): mark.get_dest().get_index() for mark in kit.get_toc()}
        pages = (kit[marks.get(page, page)] for page in wanted)
        return [page.render(scale=2 * scale).to_pil().convert("RGB").reduce(2) for page in pages]


def draw_gallery() -> None:
    for layout in [*map(LAYOUTS.joinpath, GAMES), *sorted(EXAMPLES.glob("*.yaml"))]:
        left, right = pages_of(layout, [0, SECOND_PAGES.get(layout.stem, 1)], 0.45)
        size = (left.width + right.width + 3 * GAP, max(left.height, right.height) + 2 * GAP)
        table = Image.new("RGB", size, TABLE)
        table.paste(left, (GAP, GAP))
        table.paste(right, (left.width + 2 * GAP, GAP))
        save(table, f"example-{layout.stem}")
