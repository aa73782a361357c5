"""python paint.py COUNT jpg|png writes illustrated.csv, and a different picture for each card."""

import sys
from pathlib import Path

from PIL import Image, ImageDraw

SIZE = (1500, 2100)


def painting() -> Image.Image:
    """Washes of colour with a grain, which compress about as a painting does."""
    washes = [Image.effect_noise((30, 42), 60).resize(SIZE, Image.BICUBIC) for _ in "RGB"]
    return Image.blend(Image.merge("RGB", washes), Image.effect_noise(SIZE, 30).convert("RGB"), 0.2)


count, suffix = int(sys.argv[1]), sys.argv[2]
base, rows = painting(), ["name,art"]
if suffix == "png":
    base.putalpha(Image.radial_gradient("L").resize(SIZE).point(lambda level: 700 - 3 * level))
for number in range(1, count + 1):
    rows.append(f"Relic no. {number},{number}.{suffix}")
    if not Path(f"{number}.{suffix}").exists():
        picture = base.copy()
        ImageDraw.Draw(picture).text((600, 900), str(number), "black", font_size=300)
        picture.save(f"{number}.{suffix}", quality=85, compress_level=1)
Path("illustrated.csv").write_text("\n".join(rows) + "\n")
