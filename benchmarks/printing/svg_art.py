"""How SVG files print, beside how Chromium shows them.

    python -m benchmarks.printing.svg_art FOLDER [--sample 150] [--pictures OUT]

Each file is built as a piece, and its pixels are compared with those of the file in an <img>. The
browser is given the bundled fonts alone. --pictures keeps each pair that differs.
"""

import argparse
import base64
import io
import mimetypes
import os
import random
import re
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter
from playwright.sync_api import sync_playwright

from boardgen.base.problems import InputError
from boardgen.kit.build.builder import check_kit
from boardgen.kit.options import Options
from boardgen.press.images.image_files import ImageFile, encoded_images
from boardgen.press.sheet import Page

PIXELS, DPI, COLUMNS = 400, 300, 5
SIDE = PIXELS / DPI * 25.4
LEVELS, SHARE = 32, 0.005
"""Two pictures differ if, once softened, this share of their pixels is this far apart."""
FONTS = f"""<fontconfig><dir>{Path(__file__).resolve().parents[2] / "fonts"}</dir>
<cachedir>%s</cachedir><match><edit name="family" mode="append" binding="strong">
<string>Source Sans 3</string></edit></match></fontconfig>"""


def printed(file: Path, folder: Path, scratch: Path) -> tuple[str, Image.Image | None, str]:
    """How boardgen drew a file, the picture, and what `check` said."""
    layout = scratch / "piece.yaml"
    front = f"{{image: {str(file)!r}, color: black}}"
    layout.write_text(f"components: {{a: {{size: {SIDE}, front: {front}}}}}", encoding="utf-8")
    try:
        kit = check_kit(layout, Options(allow=[folder]))
    except InputError as mistake:
        return "refused", None, mistake.problems[0].message
    (face,), _ = kit.draw(kit.parts[0], kit.parts[0].size, None)
    (png,) = encoded_images([ImageFile("art.png", [Page(*face[:3])], (PIXELS, PIXELS), DPI)], 1)
    way = "pixels" if any("as pixels" in note.message for note in kit.notes) else "vectors"
    way += ", with a warning" if kit.warnings else ""
    said = "; ".join(problem.message for problem in (*kit.notes, *kit.warnings))
    return way, Image.open(io.BytesIO(png)).convert("RGB"), said


def address(file: Path) -> str:
    """A file as a data: address, with what an <img> needs: a namespace, and pictures inside it."""

    def embedded(link: re.Match) -> bytes:
        picture = file.parent / link[2].decode(errors="replace")
        is_there = picture.is_file() and picture != file
        return link[1] + address(picture).encode() if is_there else link[0]

    data = file.read_bytes()
    if file.suffix == ".svg":
        data = re.sub(rb'(<(?:image|feImage)[^>]*href=")([^":]+)', embedded, data)
        for prefix, name in ((b"", b"2000/svg"), (b":xlink", b"1999/xlink")):
            if b"xmlns%s=" % prefix not in data:
                data = re.sub(
                    rb"<svg\s",
                    b'<svg xmlns%s="http://www.w3.org/%s" ' % (prefix, name),
                    data,
                    count=1,
                )
    return f"data:{mimetypes.guess_type(file)[0]};base64,{base64.b64encode(data).decode()}"


def shown(files: list[Path], scratch: Path):
    """Yields Chromium's picture of each file."""
    (scratch / "fonts.conf").write_text(FONTS % scratch)
    environment = os.environ | {"FONTCONFIG_FILE": str(scratch / "fonts.conf")}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            env=environment,
            args=["--disable-lcd-text", "--font-render-hinting=none"],
        )
        side = PIXELS * COLUMNS
        page = browser.new_page(viewport={"width": side, "height": side}, offline=True)
        style = f"body{{margin:0}}img{{float:left;width:{PIXELS}px;height:{PIXELS}px}}"
        for start in range(0, len(files), COLUMNS**2):
            batch = files[start : start + COLUMNS**2]
            tags = "".join(f'<img src="{address(file)}">' for file in batch)
            sheet = scratch / "sheet.html"
            sheet.write_text(f"<style>{style}img{{object-fit:contain}}</style>{tags}")
            page.goto(sheet.as_uri(), timeout=0)
            whole = Image.open(io.BytesIO(page.screenshot(timeout=0))).convert("RGB")
            for number in range(len(batch)):
                y, x = (PIXELS * part for part in divmod(number, COLUMNS))
                yield whole.crop((x, y, x + PIXELS, y + PIXELS))
        browser.close()


def difference(one: Image.Image, other: Image.Image) -> float:
    """An edge may lie a pixel off, as each renderer smooths in its own way."""
    soft = [picture.filter(ImageFilter.BoxBlur(1)) for picture in (one, other)]
    apart = np.zeros((PIXELS, PIXELS), bool)
    for first, second in (soft, soft[::-1]):
        padded = np.pad(np.array(second, np.int16), ((1, 1), (1, 1), (0, 0)), "edge")
        around = [padded[y : y + PIXELS, x : x + PIXELS] for y in range(3) for x in range(3)]
        levels = np.array(first, np.int16)
        beyond = np.maximum(np.min(around, axis=0) - levels, levels - np.max(around, axis=0))
        apart |= beyond.max(axis=2) > LEVELS
    return apart.mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=lambda name: Path(name).resolve())
    parser.add_argument("--sample", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pictures", type=Path)
    given = parser.parse_args()
    files = sorted(given.folder.rglob("*.svg"))
    files = sorted(random.Random(given.seed).sample(files, min(given.sample, len(files))))
    tally = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for file, theirs in zip(files, shown(files, Path(scratch)), strict=True):
            way, ours, said = printed(file, given.folder, Path(scratch))
            share = difference(ours, theirs) if ours else 0
            tally[way + (", unlike Chromium" if share > SHARE else "")] += 1
            name = file.relative_to(given.folder)
            if share > SHARE or not ours:
                print(f"{name}: {way}, {share:.1%} differs: {said}")
            if share > SHARE and given.pictures:
                given.pictures.mkdir(parents=True, exist_ok=True)
                pair = Image.fromarray(np.hstack([ours, theirs]))
                pair.save(given.pictures / ("-".join(name.parts[-3:]) + ".png"))
    for way, count in sorted(tally.items()):
        print(f"{count:5} {way}")


if __name__ == "__main__":
    main()
