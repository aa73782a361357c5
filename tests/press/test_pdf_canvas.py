"""The parts of reportlab that are not public. These fail first if a new release moves them."""

import io
import re

import pypdf

from boardgen.draw.geometry.rects import Rect
from boardgen.press.pdf.canvas import PdfCanvas
from boardgen.press.pdf.pictures import ImageStream
from tests.support import ROOT

GREY = {"Width": 1, "Height": 1, "BitsPerComponent": 8, "ColorSpace": "/DeviceGray"}


def test_a_form_has_its_own_resources_and_pictures_are_written_in_turn():
    file, written = io.BytesIO(), []
    canvas = PdfCanvas(file, "Helvetica")
    for name in ("first", "second"):
        canvas.add_image(name, ImageStream(GREY, lambda: written.append(file.tell()) or b"a"))
    canvas.begin_form("mask", Rect(0, 0, 9, 9))
    canvas.linearGradient(0, 0, 9, 9, [(0, 0, 0), (1, 1, 1)])
    canvas.end_form(is_group=True)
    canvas.begin_form("art", Rect(0, 0, 9, 9))
    canvas.setFillAlpha(0.5)
    canvas.set_soft_mask("mask")
    canvas.doForm("second")
    canvas.end_form()
    canvas.doForm("art")
    canvas.finish()

    assert 0 < written[0] < written[1]
    (art,) = pypdf.PdfReader(file, strict=True).pages[0]["/Resources"]["/XObject"].values()
    resources = art.get_object()["/Resources"]
    alpha, masking = resources["/ExtGState"].values()
    (picture,) = resources["/XObject"].values()
    assert alpha["/ca"] == 0.5
    assert picture.get_object().get_data() == b"a"
    assert masking["/SMask"]["/G"]["/Group"]["/S"] == "/Transparency"
    assert len(masking["/SMask"]["/G"]["/Resources"]["/Shading"]) == 1


def test_no_other_file_reaches_into_the_canvas():
    sources = {
        path.name: path.read_text("utf-8") for path in (ROOT / "boardgen/press").glob("*.py")
    }
    assert not [
        name
        for name, text in sources.items()
        if re.search(r"(canvas|document)\._", text)
        if name != "pdf_canvas.py"
    ]
