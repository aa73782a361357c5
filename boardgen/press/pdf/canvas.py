"""Adds what reportlab's canvas lacks. No other file touches its private attributes."""

import io
import zlib
from collections.abc import Callable
from functools import lru_cache, partial
from typing import IO, Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from boardgen.draw.geometry.rects import Rect
from boardgen.press.pdf.pictures import ImageStream
from boardgen.press.pdf.text import NO_FONT

rl_config.useA85 = 0

# Untyped, because the stubs leave out most of what is used here.
_Canvas: Any = Canvas
_pdfdoc: Any = pdfdoc
_compress = partial(zlib.compress, level=4)
"""A third quicker than the default level, for a file about 3% larger."""
_compressed = lru_cache(maxsize=256)(_compress)
"""Forms are compressed through a cache, as the PDF for each paper holds the same art."""


class PdfCanvas(_Canvas):  # type: ignore[misc]
    """Writes to `file` as it finishes, with one picture in memory at a time."""

    def __init__(self, file: IO[bytes], language: str) -> None:
        super().__init__(
            io.BytesIO(), invariant=1, pdfVersion=(1, 7), initialFontName=NO_FONT, lang=language
        )
        self.file = file

    def add_fonts(self, make: Callable[[Any], dict[str, Any]]) -> None:
        """Add the font dictionaries that `make` gives, by name, for reportlab's document."""
        self._doc.idToObject[_pdfdoc.BasicFonts].dict.update(make(self._doc))

    def end_page(self) -> None:
        """Compress the page at once. reportlab would keep its text, and encode it slowly."""
        contents = self._take_contents(_compress)
        self.showPage()
        page = self._doc.Pages[-1]
        page.Contents, page.Trans = contents, None

    def begin_form(self, name: str, box: Rect) -> None:
        self.beginForm(name, box.x, box.y, box.right, box.bottom)

    def end_form(self, is_group: bool = False) -> None:
        """End a form XObject. A transparency group is drawn whole before any opacity applies."""
        # reportlab leaves transparency and gradients out of a form's own resources.
        resources = _pdfdoc.PDFResourceDictionary(
            ExtGState=self._extgstate.getState() or {},
            XObject=self._doc.xobjDict(self._formsinuse),
            ProcSet=b"[ /PDF /Text ]",
        )
        resources.basicFonts()
        resources.setShading(self._shadingUsed)
        contents = self._take_contents(_compressed)
        if is_group:
            contents.dictionary["Group"] = "<< /S /Transparency /CS /DeviceRGB /I true >>"
        self.endForm(Resources=resources, Contents=contents, Matrix=b"[ 1 0 0 1 0 0 ]")

    def set_soft_mask(self, form: str) -> None:
        """What is drawn next shows where the form is white, until the state is restored."""
        group = _pdfdoc.PDFObjectReference(_pdfdoc.xObjectName(form))
        states = self._extgstate._c
        states["SMask", _pdfdoc.PDFDictionary({"S": "/Luminosity", "G": group})] = form
        self.addLiteral(f"/{form} gs")

    def add_image(self, name: str, stream: ImageStream) -> None:
        """Add an image XObject, which `doForm` then draws in the unit square."""
        self._doc.Reference(_Image(stream, self.file), _pdfdoc.xObjectName(name))

    def finish(self) -> None:
        self.file.write(self.getpdfdata())

    def _take_contents(self, compress: Callable[[bytes], bytes]) -> Any:
        """Move the operators so far into a stream."""
        contents = _pdfdoc.PDFStream(content=compress("\n".join([*self._code, ""]).encode()))
        contents.dictionary["Filter"] = b"[ /FlateDecode ]"
        self._code.clear()
        return contents


class _Image(_pdfdoc.PDFObject):  # type: ignore[misc]
    """An image XObject, whose bytes are read only when its turn comes to be written."""

    def __init__(self, stream: ImageStream, file: IO[bytes]) -> None:
        self.stream, self.file = stream, file

    def format(self, document: Any) -> Any:
        # reportlab would gather the whole PDF in memory, and then copy it.
        gathered = document.__accum__.strings
        self.file.writelines(gathered)
        gathered.clear()
        entries = {"Type": "/XObject", "Subtype": "/Image", **self.stream.entries}
        if self.stream.mask:
            entries["SMask"] = document.Reference(_Image(self.stream.mask, self.file))
        stream = _pdfdoc.PDFStream(_pdfdoc.PDFDictionary(entries), self.stream.read())
        return stream.format(document)
