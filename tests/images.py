"""Rendering SVG with a library that is not ours, and comparing pictures."""

import io

import numpy as np
import resvg_py
from PIL import Image, ImageFilter

from tests.support import build, built_pdf


def rendered_svg(path, per_mm=10):
    png = resvg_py.svg_to_bytes(
        svg_path=str(path), dpi=round(25.4 * per_mm), skip_system_fonts=True, background="white"
    )
    return np.array(Image.open(io.BytesIO(bytes(png))).convert("RGB"))


def mismatch(one, other):
    """The share of pixels that differ by more than two renderers' smoothing would explain."""
    height, width = np.minimum(one.shape, other.shape)[:2]
    assert np.abs(np.subtract(one.shape, other.shape)).max() <= 1
    first, second = (
        np.array(Image.fromarray(pixels[:height, :width]).filter(ImageFilter.BoxBlur(1)), np.int16)
        for pixels in (one, other)
    )
    return (np.abs(first - second).max(axis=2) > 90).mean()


def face_in_every_format(folder, layout):
    """The front of the component `a` from its PDF, PNG and SVG, at 10 pixels to the millimetre."""
    yield built_pdf(folder, layout, "--print-shop", "--bleed", "0").pixels(0, 10).astype(int)
    build(folder, layout, "--format", "png", "--format", "svg", "--dpi", "254")
    with Image.open(folder / "out" / "game" / "png" / "a-front.png") as image:
        yield np.array(image.convert("RGB"), int)
    yield rendered_svg(folder / "out" / "game" / "svg" / "a-front.svg").astype(int)
