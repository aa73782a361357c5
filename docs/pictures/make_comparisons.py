"""The pictures of docs/pictures.md that show what a flag does."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

import boardgen

HERE, GAP, SQUARE = Path(__file__).parent, 32, 16
CARD = """
components:
  card:
    size: [56, 42]
    front:
      background: dusk.svg
      border: navy
      radius: 3
      spread: true
      column:
        - valign: middle
          row:
            - {text: Dragon, font: heading, font_size: 22, color: gold, stroke: navy,
               stroke_width: 0.6, grow: 1}
            - {text: "3", bold: true, shape: circle, size: 9, fill: white, shadow: true}
        - {text: Fly over any two mountains., color: white, fill: [navy, teal], gradient: right,
           radius: 1.5, padding: 2.5, shadow: true}
"""
TOKENS = """
components:
  a: {size: [26, 30], front: {shape: hexagon, background: dusk.svg, border: navy}}
  b: {size: 30, front: {shape: circle, fill: [gold, orange], text: "5", font_size: 40, bold: true}}
  c: {size: [40, 30], front: {radius: 4, border: navy, text: Pass, font_size: 20}}
"""


def faces(layout: str, **options: object) -> list[Image.Image]:
    with TemporaryDirectory() as folder:
        shutil.copy(HERE / "dusk.svg", folder)
        (path := Path(folder, "sample.yaml")).write_text(layout)
        files = boardgen.build(path, folder, format="png", dpi=200, **options)
        return [Image.open(file).convert("RGBA") for file in files]


def save_in_a_row(name: str, pictures: list[Image.Image], squares: str) -> None:
    width = sum(picture.width + GAP for picture in pictures) + GAP
    ground = Image.new("RGB", (width, pictures[0].height + 2 * GAP), "white")
    for y in range(0, ground.height, SQUARE):
        for x in range(y % (2 * SQUARE), width, 2 * SQUARE):
            ground.paste(squares, (x, y, x + SQUARE, y + SQUARE))
    left = GAP
    for picture in pictures:
        ground.paste(picture, (left, GAP), picture)
        left += picture.width + GAP
    ground.save(HERE / name, optimize=True)
    print(f"Wrote {HERE / name}")


def draw_comparisons() -> None:
    save_in_a_row("transparent.png", faces(TOKENS, transparent=True), "#d5dae2")
    save_in_a_row("low-ink.png", faces(CARD) + faces(CARD, ink="low"), "white")
