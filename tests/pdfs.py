"""Reading PDFs with a library that is not ours. Lengths are millimetres from the top left."""

from contextlib import closing
from functools import reduce
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium

MM = 25.4 / 72


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def center(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top


class Pdf:
    def __init__(self, path):
        self.path = Path(path)
        self.data = self.path.read_bytes()
        with self.open() as document:
            self.sizes = [tuple(side * MM for side in page.get_size()) for page in document]
            self.texts = [" ".join(p.get_textpage().get_text_bounded().split()) for p in document]
        self.text = " ".join(self.texts)
        self._rendered = {}

    def __len__(self):
        return len(self.sizes)

    def open(self):
        return closing(pdfium.PdfDocument(self.data))

    def pixels(self, page, per_mm=4):
        """Rows of RGB values."""
        if (page, per_mm) not in self._rendered:
            with self.open() as document:
                bitmap = document[page].render(scale=per_mm * MM, rev_byteorder=True)
                self._rendered[page, per_mm] = bitmap.to_numpy()[:, :, :3].copy()
        return self._rendered[page, per_mm]

    def find(self, page, text):
        """The box of each place where the text stands."""
        with self.open() as document:
            letters, boxes = document[page].get_textpage(), []
            search = letters.search(text, match_case=True)
            while hit := search.get_next():
                corners = np.array([self._letter(page, letters, hit[0] + n) for n in range(hit[1])])
                boxes.append(Box(*corners[:, :2].min(axis=0), *corners[:, 2:].max(axis=0)))
            return boxes

    def patch(self, page, color, per_mm=10):
        """The box around all the pixels of one RGB colour, or None."""
        pixels = self.pixels(page, per_mm)
        close = (np.abs(pixels[:, :, n].astype(np.int16) - color[n]) < 40 for n in range(3))
        return _around(reduce(np.logical_and, close), per_mm)

    def inked(self, page, per_mm=10):
        channels = np.moveaxis(self.pixels(page, per_mm), 2, 0)
        return _around(reduce(np.minimum, channels) < 250, per_mm)

    def clear_edge(self, page):
        """The least distance from any ink to the edge of the paper."""
        ink, (width, height) = self.inked(page), self.sizes[page]
        return min(ink.left, ink.top, width - ink.right, height - ink.bottom)

    def ink(self):
        """The darkness of every channel of every page, in pages' worth of black."""
        return sum(1 - self.pixels(page, 3).mean() / 255 for page in range(len(self)))

    def colliding_text(self, page):
        """Pairs of text runs that lie over each other."""
        with self.open() as document:
            runs = document[page].get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_TEXT], max_depth=1)
            boxes = [run.get_bounds() for run in runs]
        return [
            (a, b)
            for a, b in combinations(boxes, 2)
            if min(a[2], b[2]) - max(a[0], b[0]) > 1.5 and min(a[3], b[3]) - max(a[1], b[1]) > 1.5
        ]

    def _letter(self, page, letters, index):
        left, bottom, right, top = (edge * MM for edge in letters.get_charbox(index))
        return left, self.sizes[page][1] - top, right, self.sizes[page][1] - bottom


def _around(mask, per_mm):
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    if not len(rows):
        return None
    return Box(*(edge / per_mm for edge in (columns[0], rows[0], columns[-1] + 1, rows[-1] + 1)))
