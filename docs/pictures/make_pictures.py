"""Draw the pictures of the README and the manual as they build today: `make pictures`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from make_box_pictures import draw_examples, draw_table
from make_comparisons import draw_comparisons
from make_example_pictures import draw_gallery
from make_report_picture import draw_report
from make_screenshots import draw_screenshots
from PIL import Image, ImageFilter

import boardgen

SIZE, TABLE = (1800, 700), "#dde6ef"
SYSTEM_FONTS = Path("/usr/share/fonts")
PAGE_SCALE = 0.68
# From back to front: the game, the bookmark of the page, its centre and its tilt.
SPREAD = [
    ("polar-rollers", "Rules", (735, 365), -7),
    ("polar-rollers", "Tiles", (500, 340), -1),
    ("polar-rollers", "Cover", (245, 355), 6),
    ("pole-race", "Solo board", (1040, 365), 6),
    ("pole-race", "Cover", (1270, 340), 1),
    ("pole-race", "Personal board", (1560, 355), -5),
]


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


def draw_samples(layout: Path) -> None:
    """A picture of each component, under the component's name."""
    with TemporaryDirectory() as out:
        for face in boardgen.build(layout, out, format="png", dpi=200, allow=[SYSTEM_FONTS]):
            path = layout.with_name(face.name.replace("-front", ""))
            with Image.open(face) as picture:
                # Gradients and shadows would show bands in 256 colours.
                is_smooth = path.name.startswith("effect-")
                kept = picture if is_smooth else picture.quantize(method=Image.Quantize.FASTOCTREE)
                kept.save(path, optimize=True)
            print(f"Wrote {path}")


def main() -> None:
    for layout in sorted(Path(__file__).parent.glob("*.yaml")):
        draw_samples(layout)
    draw_comparisons()
    draw_screenshots()
    draw_report()
    draw_examples()
    draw_gallery()
    draw_table(lay_down)
    table = Image.new("RGB", (2 * SIZE[0], 2 * SIZE[1]), TABLE)
    with TemporaryDirectory() as out:
        games = {game for game, *_ in SPREAD}
        kits = {game: boardgen.build(game, out, paper="a4")[0] for game in games}
        for game, bookmark, center, tilt in SPREAD:
            lay_down(table, rendered_page(kits[game], bookmark), center, tilt)
    path = Path(__file__).with_name("kits.png")
    table.resize(SIZE, Image.Resampling.LANCZOS).save(path, optimize=True)
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
