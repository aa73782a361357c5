"""Every kind of font file, and the ones that cannot be used."""

import io
import struct

import pytest
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from pytest import approx  # noqa: PT013

from tests.draw.text_samples import FORMATS, ink_size, layout, reader
from tests.fonts import make_font
from tests.support import ROOT, build, built_pdf, refusal

BAR = {"A": (600, 300)}


def size(width, height):
    return approx((width, height), abs=20)


def embedded(pdf):
    fonts = (font.get_object() for font in reader(pdf).pages[0]["/Resources"]["/Font"].values())
    return {
        font["/BaseFont"].partition("+")[2]: TTFont(
            io.BytesIO(font["/FontDescriptor"]["/FontFile2"].get_data()), checkChecksums=2
        )
        for font in fonts
    }


@pytest.mark.slow
@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("cff", [False, True])
@pytest.mark.parametrize("flavor", [None, "woff", "woff2"])
def test_each_format_prints_its_own_outlines(tmp_path, flavor, cff, kind):
    font = make_font(BAR, cff).font
    font.flavor = flavor
    font.save(tmp_path / "a.font")
    assert ink_size(tmp_path, "A", "a.font", kind) == size(600, 300)


def test_the_curves_of_an_opentype_font_are_kept(tmp_path):
    builder = make_font(BAR, cff=True)
    arch = builder.font["CFF "].cff[0].CharStrings["A"]
    arch.program = [0, 0, "rmoveto", 0, 800, 600, 0, 0, -800, "rrcurveto", "endchar"]
    builder.save(tmp_path / "a.otf")
    assert ink_size(tmp_path, "A", "a.otf") == size(600, 600)


@pytest.mark.parametrize("table", ["post", "name", "OS/2"])
def test_a_font_needs_no_optional_table(tmp_path, table):
    font = make_font(BAR).font
    del font[table]
    font.save(tmp_path / "a.ttf")
    assert ink_size(tmp_path, "A", "a.ttf") == size(600, 300)


def test_a_symbol_font_prints_its_pictures_for_letters(tmp_path):
    font = make_font(BAR).font
    table = CmapSubtable.newSubtable(4)
    table.platformID, table.platEncID, table.language, table.cmap = 3, 0, 0, {0xF041: "A"}
    font["cmap"].tables = [table]
    font.save(tmp_path / "a.ttf")
    assert (
        ink_size(tmp_path, "A", "a.ttf") == ink_size(tmp_path, "\uf041", "a.ttf") == size(600, 300)
    )


@pytest.fixture
def collection(tmp_path):
    fonts = TTCollection()
    fonts.fonts = [
        make_font({"A": (200, 300)}, family="One").font,
        make_font({"A": (400, 300)}, family="Two").font,
        make_font({"A": (800, 300)}, family="Two", style="Bold", usWeightClass=700).font,
    ]
    fonts.save(tmp_path / "a.ttc")
    return tmp_path


@pytest.mark.parametrize(
    ("font", "text", "width"),
    [
        ("a.ttc", "A", 200),
        ("a.ttc", "**A**", 200),
        ("{file: a.ttc, face: two}", "A", 400),
        ("{file: a.ttc, face: Two}", "**A**", 800),
        ("[{file: a.ttc, face: Two Bold}]", "A", 800),
        ("{regular: a.ttc, bold: {file: a.ttc, face: Two-Regular}}", "**A**", 400),
    ],
)
def test_a_collection_gives_the_face_that_is_named(collection, font, text, width):
    assert ink_size(collection, text, font) == size(width, 300)


@pytest.fixture
def variable(tmp_path):
    """Its bar is as wide as its weight. Its default is thin, as that of many real fonts is."""
    builder = make_font({"A": (100, 300)})
    heavy = {"location": {"wght": 900}, "stylename": "Heavy"}
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [heavy])
    moves = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
    builder.setupGvar({"A": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    builder.save(tmp_path / "a.ttf")
    return tmp_path


@pytest.mark.parametrize(
    ("font", "text", "width"),
    [
        ("a.ttf", "A", 400),
        ("a.ttf", "**A**", 700),
        ("{file: a.ttf, weight: 250}", "A", 250),
        ("{file: a.ttf, weight: 600}", "**A**", 800),
        ("{file: a.ttf, face: Heavy}", "A", 900),
        ("{regular: a.ttf, bold: {file: a.ttf, weight: 550}}", "**A**", 550),
    ],
)
def test_a_variable_font_takes_its_weight(variable, font, text, width):
    assert ink_size(variable, text, font) == size(width, 300)


@pytest.mark.parametrize(
    ("font", "message"),
    [
        ("{file: a.ttc, face: Twoo Bold}", "a.ttc has no face called Twoo Bold"),
        ("{file: a.ttc, weight: 500}", "a.ttc is not a variable font"),
        ("{file: a.ttf, weight: 950}", "its weights run from 100 to 900"),
        ("{file: a.ttf, wieght: 500}", "did you mean weight?"),
        ("{regular: {face: One}}", "this font has no file"),
    ],
)
def test_a_face_or_weight_that_is_not_there_is_refused(collection, variable, font, message):
    report = refusal(collection, layout("A", font))
    assert report.count("game.yaml:1:") == 1
    assert message in report


def test_only_the_glyphs_used_are_embedded(tmp_path):
    ideographs = [chr(0x4E00 + number) for number in range(1000)]
    make_font(dict.fromkeys(ideographs, (900, 700))).save(tmp_path / "a.ttf")
    text = "".join(ideographs[:300])
    pdf = built_pdf(tmp_path, layout(text, "a.ttf", font_size=8), "--print-shop")
    assert pdf.text.replace(" ", "") == text
    fonts = reader(pdf).pages[0]["/Resources"]["/Font"].values()
    assert sum(len(font.get_object()["/Widths"]) for font in fonts) == 300
    assert embedded(pdf)["Bars-Regular"]["maxp"].numGlyphs == 46


@pytest.mark.parametrize("bits", [0x0002, 0x0100, 0x0200])
def test_a_font_that_forbids_embedding_is_drawn_as_outlines(tmp_path, bits):
    make_font(BAR, fsType=bits).save(tmp_path / "a.ttf")
    assert ink_size(tmp_path, "A", "a.ttf") == size(600, 300)
    game = layout("A**A**", "a.ttf")
    assert build(tmp_path, game).err.count("warning: the licence of a.ttf forbids") == 1
    pdf = built_pdf(tmp_path, game, "--print-shop")
    ((name, font),) = embedded(pdf).items()
    assert (name, pdf.text) == ("Blank", "AA")
    assert font["maxp"].maxPoints == 2


@pytest.mark.parametrize("bits", [0x0004, 0x0008, 0x0006])
def test_a_licence_to_print_is_enough_to_embed(tmp_path, bits):
    make_font(BAR, fsType=bits).save(tmp_path / "a.ttf")
    assert build(tmp_path, layout("A", "a.ttf")).err == ""


def test_a_glyph_too_wide_for_a_pdf_font_still_prints(tmp_path):
    make_font({"A": (20_000, 1000)}, advances={"A": 20_000}).save(tmp_path / "a.ttf")
    assert ink_size(tmp_path, "A", "a.ttf", font_size="4mm") == size(8000, 400)


def saved(flavor=None):
    with (
        TTFont(ROOT / "fonts" / "SourceSans3-It.ttf") if not flavor else make_font(BAR).font as font
    ):
        font.flavor = flavor
        font.save(file := io.BytesIO())
    return file.getvalue()


def overwritten(tag, filler, part=1.0):
    data = bytearray(saved())
    entry = TTFont(io.BytesIO(data)).reader.tables[tag]
    length = int(entry.length * part)
    data[entry.offset + entry.length - length : entry.offset + entry.length] = filler * length
    return data


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "a.ttf is not a font"),
        (lambda: saved()[:8], "a.ttf is damaged: it is cut short"),
        (lambda: saved()[:100_000], "a.ttf is damaged: it is cut short"),
        (lambda: saved().replace(b"cmap", b"xxxx", 1), "a.ttf is damaged: it has no cmap table"),
        (lambda: saved().replace(b"GSUB", b"\xffSUB", 1), "a.ttf is damaged: its list of tables"),
        (lambda: overwritten("glyf", b"\0"), "a.ttf is damaged: none of its characters"),
        (lambda: overwritten("cmap", b"\xff"), "a.ttf is damaged: none of its characters"),
        (lambda: saved("woff")[:-40], "a.ttf is damaged: it cannot be unpacked"),
        (lambda: saved("woff2")[:-40], "a.ttf is damaged: it cannot be unpacked"),
        (lambda: b"wOF2" + struct.pack(">4I", 0, 0, 0, 10**9), "a.ttf is over the limit of 50 MB"),
        (lambda: b"ttcf" + struct.pack(">2I", 1, 10**9), "a.ttf is over the limit of 500 faces"),
    ],
)
def test_a_damaged_font_is_refused_by_name(tmp_path, make, message):
    (tmp_path / "a.ttf").write_bytes(make())
    report = refusal(tmp_path, layout("A", "a.ttf"))
    assert "game.yaml:1:22: " in report
    assert message in report


def test_damage_inside_the_outlines_gets_a_warning(tmp_path):
    (tmp_path / "a.ttf").write_bytes(overwritten("glyf", b"\x55", 0.1))
    assert "warning: the font a.ttf may be damaged" in build(tmp_path, layout("A", "a.ttf")).err
