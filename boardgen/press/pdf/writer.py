"""Writes pages as a vector PDF. The same pages always give the same bytes."""

import io
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import IO

from reportlab.lib import colors

from boardgen.base import limits
from boardgen.draw.color import Color
from boardgen.draw.geometry.outline import Outline
from boardgen.draw.geometry.rects import IDENTITY, Matrix, Rect
from boardgen.draw.scene import Art, Gradient, Group, Mark, Picture, Shape, Stamp, Stroke, Text
from boardgen.layout.language import DEFAULT
from boardgen.layout.units import PT
from boardgen.press.bookmarks import Bookmark, nested
from boardgen.press.pdf.canvas import PdfCanvas
from boardgen.press.pdf.pictures import PictureStore
from boardgen.press.pdf.shadows import shadow_picture
from boardgen.press.pdf.text import TextSetter
from boardgen.press.sheet import Page

_VERBS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f " * 6 + "c", "Z": "h"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_ANYWHERE = Rect(0, 0, 0, 0).grown(2 * limits.LENGTH_MM)
_OWN_ENDING = re.compile(
    rb"\n% ReportLab generated PDF document[^\n]*\n\n/Info \d+ 0 R\n/Root \d+ 0 R\n/Size \d+\n>>\n"
    rb"startxref\n(\d+)\n%%EOF\n\Z"
)


def write_pdf(
    file: IO[bytes],
    pages: Iterable[Page],
    title: str,
    flip: str | None = None,
    *,
    pictures: PictureStore,
    language: str = DEFAULT,
) -> None:
    """Write pages to a file. `flip` asks the print dialog for duplex on that edge."""
    writer = _PdfWriter(file, title, flip, pictures, language)
    for page in pages:
        writer.page(page)
    writer.outline()
    writer.canvas.add_fonts(writer.setter.font_dictionaries)
    writer.canvas.finish()


def pdf_bytes(pages: Iterable[Page], title: str, flip: str | None = None) -> bytes:
    with io.BytesIO() as file, PictureStore() as pictures:
        write_pdf(file, pages, title, flip, pictures=pictures)
        return file.getvalue()


def is_untouched(pdf: bytes) -> bool:
    """Whether boardgen wrote this PDF, and no other program has saved it since.

    A program that saves a PDF either adds a new ending to it or writes it afresh, without the
    comment in ours. A change by hand moves the table of objects from where the ending puts it.
    """
    ending = _OWN_ENDING.search(pdf[-1024:])
    if not ending or b"/Creator (boardgen)" not in pdf:
        return False
    return pdf.startswith(b"xref\n", int(ending[1]))


class _PdfWriter:
    """Draws marks. It emits raw operators, which is several times quicker than canvas calls."""

    def __init__(
        self, file: IO[bytes], title: str, flip: str | None, pictures: PictureStore, language: str
    ) -> None:
        self.canvas, self.pictures = PdfCanvas(file, language), pictures
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("boardgen")
        self.canvas.setViewerPreference("PrintScaling", "None")
        if flip:
            self.canvas.setViewerPreference("Duplex", _DUPLEX[flip])
        self.emit = self.canvas.addLiteral
        self.setter = TextSetter()
        self.forms: set[str] = set()
        self.bookmarks: list[Bookmark] = []

    def page(self, page: Page) -> None:
        canvas, size = self.canvas, (page.width / PT, page.height / PT)
        canvas.setPageSize(size)
        if trim := page.trim:
            canvas.setTrimBox([edge / PT for edge in (trim.x, trim.y, trim.right, trim.bottom)])
            canvas.setBleedBox([0, 0, *size])
        for bookmark in page.bookmarks:
            canvas.bookmarkPage(str(bookmark.order))
        self.bookmarks += page.bookmarks
        self.group(Group(page.marks, Matrix(1 / PT, 0, 0, -1 / PT, 0, size[1])))
        canvas.end_page()

    def outline(self) -> None:
        for bookmark, depth in nested(self.bookmarks):
            self.canvas.addOutlineEntry(bookmark.title, str(bookmark.order), depth)

    def draw(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, Text):
                self.paint(f"{_fill(mark.color)} {self.setter.operators(mark)}", mark.color.alpha)
            elif isinstance(mark, Shape):
                self.shape(mark)
            elif isinstance(mark, Group):
                self.group(mark)
            elif isinstance(mark, Stamp):
                self.stamp(self.art_form(mark.art), mark.matrix)
            else:
                self.picture(mark if isinstance(mark, Picture) else shadow_picture(mark))

    def group(self, group: Group) -> None:
        matrix = "" if group.matrix == IDENTITY else _matrix(group.matrix)
        clip = f"{_path(group.clip)} W{'*' * group.clip_even_odd} n" if group.clip else ""
        self.emit(f"q {matrix} {clip}")
        if group.opacity < 1:
            self.faded(group.marks, group.opacity)
        else:
            self.draw(group.marks)
        self.emit("Q")

    def faded(self, marks: Iterable[Mark], opacity: float) -> None:
        canvas, name = self.canvas, self.begin_unshared_form(_ANYWHERE)
        self.draw(marks)
        canvas.end_form(is_group=True)
        canvas.saveState()
        canvas.setFillAlpha(round(opacity, 3))
        canvas.setStrokeAlpha(round(opacity, 3))
        canvas.doForm(name)
        canvas.restoreState()

    def begin_unshared_form(self, box: Rect) -> str:
        self.forms.add(name := f"form{len(self.forms)}")
        self.canvas.begin_form(name, box)
        return name

    def shape(self, shape: Shape) -> None:
        if isinstance(fill := shape.fill, Gradient):
            self.emit(f"q {_placed_path(shape)} W{'*' * shape.even_odd} n")
            if any(color.alpha < 1 for _, color in fill.stops):
                self.mask_by_alpha(fill, shape.outline.bounds)
            self.gradient(fill)
            self.emit("Q")
            shape = shape._replace(fill=None)
        if shape.fill or shape.stroke:
            self.paint(*_flat_shape(shape))

    def paint(self, operators: str, fill_alpha: float, stroke_alpha: float = 1) -> None:
        if fill_alpha == stroke_alpha == 1:
            self.emit(operators)
            return
        self.canvas.saveState()
        self.canvas.setFillAlpha(round(fill_alpha, 3))
        self.canvas.setStrokeAlpha(round(stroke_alpha, 3))
        self.emit(operators)
        self.canvas.restoreState()

    def mask_by_alpha(self, gradient: Gradient, box: Rect) -> None:
        """Mask what follows by a gradient's alphas, drawn as greys, as PDF's own are opaque."""
        greys = tuple((at, Color(*[color.alpha] * 3)) for at, color in gradient.stops)
        name = self.begin_unshared_form(box.grown(1))
        self.gradient(gradient._replace(stops=greys))
        self.canvas.end_form(is_group=True)
        self.canvas.set_soft_mask(name)

    def gradient(self, gradient: Gradient) -> None:
        self.emit(_matrix(gradient.matrix))
        shade = (
            self.canvas.linearGradient if len(gradient.points) == 4 else self.canvas.radialGradient
        )
        # PDF wants offsets that rise strictly, even where two colours meet at a hard edge.
        count = len(gradient.stops)
        offsets = [0.999 * at + 0.001 * n / (count - 1) for n, (at, _) in enumerate(gradient.stops)]
        shade(*gradient.points, [colors.Color(*color[:3]) for _, color in gradient.stops], offsets)

    def stamp(self, form: str, matrix: Matrix) -> None:
        self.emit(f"q {_matrix(matrix)}")
        self.canvas.doForm(form)
        self.emit("Q")

    def art_form(self, art: Art) -> str:
        canvas, name = self.canvas, repr(art)
        if name not in self.forms:
            self.forms.add(name)
            canvas.begin_form(name, art.view)
            self.draw(art.marks)
            canvas.end_form()
        return name

    def picture(self, picture: Picture) -> None:
        name, rect = repr(picture.raster), picture.rect
        if name not in self.forms:
            self.forms.add(name)
            self.canvas.add_image(name, self.pictures.stream(picture.raster))
        self.stamp(name, Matrix(rect.width, 0, 0, -rect.height, rect.x, rect.bottom))


@lru_cache(maxsize=8192)
def _path(outline: Outline) -> str:
    return " ".join([_VERBS[verb] % numbers for verb, numbers in outline.segments])


def _placed_path(shape: Shape) -> str:
    outline, _, _, x, y, _ = shape
    return f"1 0 0 1 {x:.3f} {y:.3f} cm {_path(outline)}" if x or y else _path(outline)


@lru_cache(maxsize=8192)
def _flat_shape(shape: Shape) -> tuple[str, float, float]:
    """The operators for a shape with no gradient, and the alphas of its fill and its stroke."""
    _, fill, stroke, _, _, even_odd = shape
    assert not isinstance(fill, Gradient)
    state, operator = _painting(fill, stroke, even_odd)
    alphas = fill.alpha if fill else 1, stroke.color.alpha if stroke else 1
    return f"q {state} {_placed_path(shape)} {operator} Q", *alphas


@lru_cache(maxsize=1024)
def _matrix(matrix: Matrix) -> str:
    return "{:.7f} {:.7f} {:.7f} {:.7f} {:.4f} {:.4f} cm".format(*matrix)


@lru_cache(maxsize=1024)
def _fill(color: Color) -> str:
    return "{:.4f} {:.4f} {:.4f} rg".format(*color)


@lru_cache(maxsize=1024)
def _painting(fill: Color | None, stroke: Stroke | None, even_odd: bool) -> tuple[str, str]:
    """The operators that go before a path, and the one that paints it."""
    state, rule = _fill(fill) if fill else "", "*" * even_odd
    if not stroke:
        return state, "f" + rule
    dashes = " ".join(f"{dash:.3f}" for dash in stroke.dash)
    state += " {:.4f} {:.4f} {:.4f} RG".format(*stroke.color)
    state += f" {stroke.width:.3f} w {_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j"
    state += f" {stroke.miter_limit:.1f} M"
    state += f" [{dashes}] {stroke.dash_offset:.3f} d" if dashes else ""
    return state, "B" + rule if fill else "S"
