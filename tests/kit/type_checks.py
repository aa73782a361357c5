"""What every page of a bundled kit must get right."""

import ctypes

import numpy as np
import pypdfium2 as pdfium


def type_sizes(pdf, page):
    """Each letter, with its size in points."""
    with pdf.open() as document:
        letters = document[page].get_textpage()
        for index in range(letters.count_chars()):
            matrix = pdfium.raw.FS_MATRIX()
            pdfium.raw.FPDFText_GetMatrix(letters, index, ctypes.byref(matrix))
            size = pdfium.raw.FPDFText_GetFontSize(letters, index) * np.hypot(matrix.a, matrix.b)
            yield chr(pdfium.raw.FPDFText_GetUnicode(letters, index)), round(size, 2)


def assert_well_set(pdf):
    for page in range(len(pdf)):
        assert not pdf.colliding_text(page)
        assert pdf.clear_edge(page) >= 6.35
        assert min(size for letter, size in type_sizes(pdf, page) if letter.strip()) >= 7
