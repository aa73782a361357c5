"""Where the pictures go, and saving them small."""

from pathlib import Path

from PIL import Image

HERE = Path(__file__).parent
DOCS = HERE.parent
TABLE = "#dde6ef"
"""The colour behind pages and pieces."""


def save(picture: Image.Image, name: str) -> None:
    path = HERE / f"{name}.png"
    path.parent.mkdir(exist_ok=True)
    # The k-means pass keeps 256 colours from showing as bands in gradients and shadows.
    small = picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    small.save(path, optimize=True)
    print(f"Wrote {path}")
