"""Where the pictures go, and saving them small."""

from pathlib import Path

from PIL import Image

HERE = Path(__file__).parent
DOCS = HERE.parent
TABLE = "#dde6ef"
"""The colour behind pages and pieces."""


def save(picture: Image.Image, name: str, *, dither: bool = False) -> None:
    """In 256 colours. Dithering makes a larger file, but keeps broad gradients smooth."""
    path = HERE / f"{name}.png"
    path.parent.mkdir(exist_ok=True)
    picture = picture.convert("RGB")
    small = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    if dither:
        small = picture.quantize(palette=small)
    small.save(path, optimize=True)
    print(f"Wrote {path}")
