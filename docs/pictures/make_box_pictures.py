"""Draw Sky Post on a table, and the examples of pieces.md and rulebooks.md from their own text."""

import re
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageEnhance

import boardgen
from boardgen.kit.build import open_kit
from boardgen.kit.options import Options

HERE = Path(__file__).parent
GAME = HERE.parent.parent / "layouts" / "examples" / "sky-post.yaml"
NAMED_BLOCK = re.compile(r"`([\w.-]+)`:\n\n```\w+\n(.*?)```", re.DOTALL)
# Each picture, the layout that it shows, and the component.
EXAMPLES = [
    ("pieces-tiles", "tiles", "land,coins"),
    ("pieces-maps", "maps", "maps"),
    ("pieces-knights", "knights", "knights"),
    ("pieces-boxed", "boxed", "box"),
    ("rulebook", "market", "rulebook"),
]
SIZE, TABLE = (1800, 1060), "#dde6ef"
PER_MM = 7.2
"""Pixels, on a table that is drawn at twice `SIZE` and saved smaller."""
# From back to front: words of a face's file name, its centre and its tilt.
SPREAD = [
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

Lay = Callable[[Image.Image, Image.Image, tuple[int, int], int], None]


def draw_examples() -> None:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for page in ("pieces.md", "rulebooks.md"):
            for name, text in NAMED_BLOCK.findall((HERE.parent / page).read_text("utf-8")):
                (folder / name).write_text(text, "utf-8")
        for name, layout, only in EXAMPLES:
            (kit,) = boardgen.build(folder / layout, folder, paper="a4", only=only)
            with pdfium.PdfDocument(kit) as document:
                # Without the foot of the page, so that the picture can be trimmed to its ink.
                sheet = document[0].render(scale=1.5, crop=(0, 110, 0, 0)).to_pil().convert("RGB")
            left, top, right, bottom = ImageChops.invert(sheet).getbbox()
            save(sheet.crop((left - 12, top - 12, right + 12, bottom + 12)).quantize(128), name)


def draw_table(lay_down: Lay) -> None:
    table = Image.new("RGB", (2 * SIZE[0], 2 * SIZE[1]), TABLE)
    with TemporaryDirectory() as out:
        files = boardgen.build(GAME, out, format="png", dpi=round(PER_MM * 25.4), transparent=True)

        def face(words: str) -> Image.Image:
            path = next(file for file in files if all(w in file.name for w in words.split()))
            return Image.open(path).convert("RGBA")

        for words, center, tilt in SPREAD:
            lay_down(table, face(words), center, tilt)
        lay_down(table, folded_box(face("box")), (1625, 690), -6)
    save(table.reduce(3), "sky-post")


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


def save(picture: Image.Image, name: str) -> None:
    picture.save(path := HERE / f"{name}.png", optimize=True)
    print(f"Wrote {path}")
