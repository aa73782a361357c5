"""Ligatures, accents and colour glyphs, alike in every format and copied as they were typed."""

import io

import pytest
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph as PictureGlyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image
from pytest import approx  # noqa: PT013

from tests.draw.text_samples import FORMATS, ink_size, layout, lines, patch, pixels
from tests.fonts import make_font
from tests.support import built_pdf, refusal

RED, BLUE = (255, 0, 0), (0, 0, 255)
DIE = "\U0001f3b2"


def saved(folder, bars, features="", name="a.ttf", **options):
    builder = make_font(bars, **options)
    if features:
        builder.addOpenTypeFeatures(features)
    builder.save(folder / name)


@pytest.mark.parametrize("kind", FORMATS)
def test_accents_stack_where_the_font_puts_them(tmp_path, kind):
    marks = """
        markClass u00303 <anchor 0 0> @TOP;
        feature mark { pos base q <anchor 500 600> mark @TOP; } mark;
        feature mkmk { pos mark u00303 <anchor 200 300> mark @TOP; } mkmk;
    """
    saved(tmp_path, {"q": (400, 400), "\u0303": (100, 100)}, marks, advances={"\u0303": 0})
    assert ink_size(tmp_path, "q\u0303", "a.ttf", kind) == approx((600, 700), abs=20)
    assert ink_size(tmp_path, "q\u0303\u0303", "a.ttf", kind) == approx((800, 1000), abs=20)


@pytest.mark.parametrize("kind", FORMATS)
def test_a_devanagari_vowel_moves_before_its_consonant(tmp_path, kind):
    saved(tmp_path, {"A": (0, 0), "क": (200, 500), "ि": (900, 500)})
    assert ink_size(tmp_path, "कि", "a.ttf", kind) == approx((1200, 500), abs=20)


def test_each_script_in_a_word_is_shaped_by_its_own_rules(tmp_path):
    saved(tmp_path, {"A": (100, 500), "क": (200, 500), "ि": (900, 500)})
    assert ink_size(tmp_path, "Aकि", "a.ttf") == approx((2200, 500), abs=20)


@pytest.fixture
def icons(tmp_path):
    letters = dict.fromkeys("abcd-", (0, 0))
    saved(
        tmp_path, letters | {"icon": (700, 700)}, "feature liga {sub a b u0002D c d by icon;} liga;"
    )
    return tmp_path


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("tracking", [0, 0.05])
def test_an_icon_fonts_name_becomes_its_icon(icons, kind, tracking):
    assert ink_size(icons, "ab-cd", "a.ttf", kind, tracking=tracking) == approx((700, 700), abs=20)


def test_a_name_that_is_no_icon_prints_in_letters(icons):
    assert ink_size(icons, "ab-dc", "a.ttf") == ink_size(icons, "ab-dc", None)


def test_the_language_chooses_a_letters_form(tmp_path):
    forms = (
        "languagesystem latn dflt; feature locl {script latn; language TRK; sub i by dot;} locl;"
    )
    saved(tmp_path, {"i": (200, 500), "dot": (200, 900)}, forms)
    assert ink_size(tmp_path, "i", "a.ttf")[1] == approx(500, abs=20)
    assert ink_size(tmp_path, "i", "a.ttf", language="tr")[1] == approx(900, abs=20)


@pytest.mark.parametrize(
    "text", ["ab-cd ab-cd", "किक", "น้ำ", f"\U00020b9f{DIE}", "\ufa10", "ẹ́ q̃", "1\xa02", "\u2126"]
)
@pytest.mark.parametrize("tracking", [0, 0.3])
def test_copied_text_is_the_text_that_was_typed(icons, text, tracking):
    letters = f"किน้ำําา\U00020b9f{DIE}\ufa10"
    saved(icons, dict.fromkeys(letters, (900, 500)), name="b.ttf")
    if not tracking:
        assert lines(icons, text, "[a.ttf, b.ttf]") == [text]
    if not tracking or max(text) <= "\uffff":
        game = layout(text, "[a.ttf, b.ttf]", tracking=tracking)
        assert built_pdf(icons, game, "--print-shop").text == " ".join(text.split())


def test_an_accent_comes_from_the_font_of_its_letter(tmp_path):
    saved(tmp_path, {"q": (900, 900)})
    assert ink_size(tmp_path, "q\u0303", "a.ttf") == ink_size(tmp_path, "q\u0303", None)


def test_a_character_that_no_font_has_is_named(tmp_path):
    assert f"has no character {DIE} (U+1F3B2)" in refusal(tmp_path, layout(f"Roll {DIE}\ufe0f"))


def color_font(folder, kind):
    """Its die is red and 800 square. Like a real emoji font, it has wide digits."""
    builder = make_font({DIE: (0, 0), "2": (900, 900), "square": (800, 800), "dot": (300, 300)})
    palette = [[(1, 0, 0, 1), (0, 0, 1, 1)]]
    if kind == "layers":
        builder.setupCOLR({"u1F3B2": [("square", 0), ("dot", 1)]})
        builder.setupCPAL(palette)
    elif kind == "paints":
        layers = [
            {"Format": 10, "Glyph": name, "Paint": {"Format": 2, "PaletteIndex": n, "Alpha": 1}}
            for n, name in enumerate(("square", "dot"))
        ]
        builder.setupCOLR({"u1F3B2": {"Format": 1, "Layers": layers}})
        builder.setupCPAL(palette)
    elif kind == "svg":
        drawing = """<svg xmlns="http://www.w3.org/2000/svg">
            <defs><rect id="dot" y="-300" width="300" height="300" fill="var(--color1, blue)"/>
            </defs>
            <g id="glyph1"><rect y="-800" width="800" height="800" fill="red"/><use href="#dot"/>
            <image href="{}" y="-800" width="800" height="800"/></g>
            <rect id="glyph9" y="-900" width="900" height="900"/></svg>"""
        Image.new("RGB", (8, 8), "lime").save(folder / "private.png")
        builder.font["SVG "] = table = newTable("SVG ")
        table.docList = [(drawing.format(folder / "private.png"), 1, 1, True)]
    else:
        picture = Image.new("RGB", (80, 80), RED)
        picture.paste(BLUE, (0, 50, 30, 80))
        picture.save(png := io.BytesIO(), "png")
        builder.font["sbix"] = table = newTable("sbix")
        table.strikes = {100: (strike := Strike(ppem=100))}
        data = png.getvalue() if kind == "pictures" else png.getvalue()[:60]
        strike.glyphs["u1F3B2"] = PictureGlyph("u1F3B2", graphicType="png ", imageData=data)
    builder.save(folder / "emoji.ttf")


@pytest.mark.slow
@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("table", ["layers", "paints", "pictures", "svg"])
def test_emoji_print_in_colour(tmp_path, table, kind):
    color_font(tmp_path, table)
    image = pixels(tmp_path, DIE, "emoji.ttf", kind)
    (left, top, *red), blue = patch(image, RED), patch(image, BLUE)
    assert red == approx([800, 800], abs=25)
    assert blue == approx((left, top + 500, 300, 300), abs=25)
    assert built_pdf(tmp_path, layout(DIE, "emoji.ttf"), "--print-shop").text == DIE


def test_a_damaged_emoji_names_its_font(tmp_path):
    color_font(tmp_path, "cut short")
    assert "emoji.ttf: this font has a colour glyph that is damaged" in refusal(
        tmp_path, layout(DIE, "emoji.ttf")
    )


def test_an_emoji_font_supplies_emoji_and_not_digits(tmp_path):
    color_font(tmp_path, "layers")
    saved(tmp_path, {DIE: (500, 500)})
    assert ink_size(tmp_path, "2", "emoji.ttf") == ink_size(tmp_path, "2", None)
    assert patch(pixels(tmp_path, f"{DIE}\ufe0f", "[a.ttf, emoji.ttf]"), RED)[2] == approx(
        800, 0.03
    )
    assert ink_size(tmp_path, f"{DIE}\ufe0e", "[emoji.ttf, a.ttf]")[0] == approx(500, abs=20)
