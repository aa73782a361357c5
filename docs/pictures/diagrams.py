"""Pictures that show no example's text: one for each component of the layouts in this folder."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from png_files import HERE, save

import boardgen

SYSTEM_FONTS = Path("/usr/share/fonts")


def draw_diagrams() -> None:
    for layout in sorted(HERE.glob("*.yaml")):
        with TemporaryDirectory() as out:
            for face in boardgen.build(layout, out, format="png", dpi=200, allow=[SYSTEM_FONTS]):
                with Image.open(face) as picture:
                    save(picture, face.stem.removesuffix("-front"))
