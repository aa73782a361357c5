"""Printing one text, and reading back its ink and its lines."""

import io
import json

import numpy as np
import pypdf
import resvg_py
from PIL import Image

from tests.support import build, built_pdf

FORMATS = ("png", "svg")
"""A PNG is rendered from a PDF, so it stands for both."""
EM = 100
"""Pixels, at the size and the resolution of `pixels`."""


def layout(text, font=None, top="", **keys):
    theme = f"theme: {{fonts: {{own: {font}}}}}\n" if font else ""
    front = json.dumps(
        {"text": text, **({"font": "own"} if font else {}), **keys}, ensure_ascii=False
    )
    return f"{theme}{top}\ncomponents: {{a: {{size: [100, 80], front: {{column: [{front}]}}}}}}"


def pixels(folder, text, font, kind="png", **keys):
    """The face as rows of RGB values."""
    game = layout(text, font, **{"font_size": "10mm", "color": "black", "leading": 3} | keys)
    result = build(folder, game, "--format", kind, *(("--dpi", 254) if kind == "png" else ()))
    assert result.status == 0, result.err
    (path,) = (folder / "out").rglob(f"*.{kind}")
    data = path.read_bytes()
    if kind == "svg":
        data = bytes(resvg_py.svg_to_bytes(data.decode(), dpi=254, skip_system_fonts=True))
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGB")).astype(int)


def patch(image, color=(0, 0, 0)):
    """Left, top, width and height of the pixels of one colour, in thousandths of an em."""
    rows, columns = np.nonzero(np.abs(image - color).max(axis=2) < 100)
    box = columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1
    return tuple(int(edge) * 1000 // EM for edge in box)


def ink_size(folder, text, font, kind="png", **keys):
    return patch(pixels(folder, text, font, kind, **keys))[2:]


def lines(folder, text, font=None, top="", **keys):
    """As pypdf copies them, without the footer."""
    pdf = built_pdf(folder, layout(text, font, top, **keys), "--print-shop")
    return [line.strip() for line in reader(pdf).pages[0].extract_text().splitlines()]


def reader(pdf):
    return pypdf.PdfReader(io.BytesIO(pdf.data), strict=True)
