"""A report of `compare` on a laptop and a phone. Needs chromium."""

import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.support import run, write
from tests.web.running import browsing

WIDTHS, HEIGHT, BEZEL, MARGIN = (1020, 360), 760, 10, 24
VARIANT = "extends: pole-race\nrules: {wound_boxes: 2}\n"


def draw_report() -> None:
    screens = []
    with TemporaryDirectory() as folder, browsing() as browser:
        variant, report = write(Path(folder, "harsh.yaml"), VARIANT), Path(folder, "harsh.html")
        run("compare", "pole-race", variant, "--report", report, "--workers", 1)
        for width in WIDTHS:
            page = browser.new_page(viewport={"width": width, "height": HEIGHT})
            page.set_content(report.read_text(encoding="utf-8"))
            screen = Image.open(io.BytesIO(page.screenshot()))
            screens.append(ImageOps.expand(screen, BEZEL, "#22313f"))
    size = (
        sum(screen.width + MARGIN for screen in screens) + MARGIN,
        screens[0].height + 2 * MARGIN,
    )
    picture, left = Image.new("RGB", size, "#dde6ef"), MARGIN
    for screen in screens:
        picture.paste(screen, (left, MARGIN))
        left += screen.width + MARGIN
    path = Path(__file__).with_name("report.png")
    picture.quantize(dither=Image.Dither.NONE).save(path, optimize=True)
    print(f"Wrote {path}")


if __name__ == "__main__":
    draw_report()
