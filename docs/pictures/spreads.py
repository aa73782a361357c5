"""The kits, and the whole of Sky Post, laid out on a table."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from PIL import Image, ImageEnhance, ImageFilter
from png_files import DOCS, TABLE, save

import boardgen
from boardgen.kit.build.builder import open_kit
from boardgen.kit.options import Options

GAME = DOCS.parent / "layouts" / "examples" / "sky-post.yaml"
KITS_SIZE, BOX_SIZE = (1800, 700), (1800, 1060)
PAGE_SCALE = 0.68
PER_MM = 7.2
"""Pixels, on a table that is drawn at twice its size and saved smaller."""
# From back to front: words of a face's file name, its centre and its tilt.
PIECES = [
    ("rulebook-1", (315, 420), 5),
    ("map", (1120, 385), -2),
    ("rulebook-4", (350, 850), -4),
    ("cards 1 back", (745, 862), 18),
    ("cards thermal front", (875, 828), 9),
    ("cards night front", (1015, 815), 0),
    ("cards trade front", (1155, 828), -9),
    ("cards rainbow front", (1290, 862), -18),
    ("clouds storm front", (1172, 301), -2),
    ("clouds storm back", (925, 378), -2),
    ("clouds storm back", (1318, 392), -2),
    ("clouds albatross front", (1690, 130), 12),
    ("clouds tailwind front", (1715, 245), -10),
    ("letters beacon-4 front", (1560, 965), 10),
    ("letters herring-2 front", (1665, 385), -12),
    ("letters herring-2 back", (1680, 955), 15),
    ("balloons heart front", (1020, 345), 0),
    ("balloons star front", (1410, 505), 0),
]
# From back to front: the game, the bookmark of the page, its centre and its tilt.
PAGES = [
    ("polar-rollers", "Rules", (735, 365), -7),
    ("polar-rollers", "Tiles", (500, 340), -1),
    ("polar-rollers", "Cover", (245, 355), 6),
    ("pole-race", "Solo board", (1040, 365), 6),
    ("pole-race", "Cover", (1270, 340), 1),
    ("pole-race", "Personal board", (1560, 355), -5),
]


def draw_kits() -> None:
    table = Image.new("RGB", (2 * KITS_SIZE[0], 2 * KITS_SIZE[1]), TABLE)
    with TemporaryDirectory() as out:
        games = {game for game, *_ in PAGES}
        kits = {game: boardgen.build(game, out, paper="a4")[0] for game in games}
        for game, bookmark, center, tilt in PAGES:
            lay_down(table, rendered_page(kits[game], bookmark), center, tilt)
    save(table.reduce(2), "kits")


def draw_box() -> None:
    table = Image.new("RGB", (2 * BOX_SIZE[0], 2 * BOX_SIZE[1]), TABLE)
    with TemporaryDirectory() as out:
        files = boardgen.build(GAME, out, format="png", dpi=round(PER_MM * 25.4), transparent=True)

        def face(words: str) -> Image.Image:
            path = next(file for file in files if all(w in file.name for w in words.split()))
            return Image.open(path).convert("RGBA")

        for words, center, tilt in PIECES:
            lay_down(table, face(words), center, tilt)
        lay_down(table, folded_box(face("box")), (1625, 690), -6)
    save(table.reduce(3), "sky-post", dither=True)


def folded_box(net: Image.Image) -> Image.Image:
    """The front of the box, with its lid and one side slanting away."""
    (part,) = open_kit(GAME, Options(only="box")).parts
    walls = {}
    for panel in part.net.panels():
        x, y, width, height = panel.bounds.grown(-0.3)
        walls[panel.name] = net.crop([round(mm * PER_MM) for mm in (x, y, x + width, y + height)])
    (width, height), depth = walls["front"].size, walls["top"].height
    across, up = round(0.62 * depth), round(0.45 * depth)
    size = width + across, height + up
    # Each of these leads from a point of the picture to its place on the wall.
    slants = {
        "top": (1.25, (1, across / up, -across, 0, depth / up, 0)),
        "right": (
            0.75,
            (depth / across, 0, -width * depth / across, up / across, 1, -up - width * up / across),
        ),
    }
    box = Image.new("RGBA", size)
    for name, (light, slant) in slants.items():
        wall = ImageEnhance.Brightness(walls[name]).enhance(light)
        box.alpha_composite(
            wall.transform(size, Image.Transform.AFFINE, slant, Image.Resampling.BICUBIC)
        )
    box.alpha_composite(walls["front"], (0, up))
    return box


def rendered_page(kit: Path, bookmark: str) -> Image.Image:
    """At twice the size, as the whole picture is, so that tilted edges come out smooth."""
    with pdfium.PdfDocument(kit) as document:
        marks = {mark.get_title(): mark.get_dest().get_index() for mark in document.get_toc()}
        number = marks[bookmark]
        return document[number].render(scale=2 * PAGE_SCALE).to_pil().convert("RGBA")


def lay_down(table: Image.Image, page: Image.Image, center: tuple[int, int], tilt: int) -> None:
    page = page.rotate(tilt, Image.Resampling.BICUBIC, expand=True)
    left, top = 2 * center[0] - page.width // 2, 2 * center[1] - page.height // 2
    shadow = Image.new("L", table.size)
    shadow.paste(90, (left + 4, top + 10), page)
    table.paste("#16294a", mask=shadow.filter(ImageFilter.GaussianBlur(14)))
    table.paste(page, (left, top), page)
