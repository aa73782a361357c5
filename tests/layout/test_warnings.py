"""Warnings of keys that do nothing, and of text that shrank."""

import re

import pytest

from boardgen.layout.model.key_scopes import KEY_SCOPES
from boardgen.layout.model.style import Style
from tests.support import run, write

SHARED = """
styles: {framed: {border: red}, round: {radius: 2}}
fragments: {badge: {text: a, at: [1, 1]}, plain: {text: a}, wrap: {row: [{use: content}]}}
"""


def warnings(folder, front, more=""):
    layout = f"{more}\ncomponents: {{a: {{size: 60, front: {front}}}}}"
    result = run("check", write(folder / "game.yaml", layout))
    assert result.status == 0, result.err
    return re.findall("warning: (.*)", result.err)


@pytest.mark.parametrize(
    ("front", "keys"),
    [
        ("{fill: red, stroke: blue, stroke_width: 1}", "stroke stroke_width"),
        ("{text: a, gap: 2, columns: 2, fit: cover, dash: 1}", "gap columns fit dash"),
        ("{text: a, at: [1, 1], grow: 1, radius: 2, as: b}", "at grow radius as"),
        ("{text: a, shadow_blur: 1, fill: pink, gradient: up}", "shadow_blur gradient"),
        ("{die: 2, border: red, font_size: 20}", "border font_size"),
        ("{shape: circle, radius: 2, size: 9, width: 8, height: 8}", "radius size"),
        ("{row: [{lines: 1}], max_lines: 1, bold: true, path: M0 0}", "max_lines bold path"),
        ("[{text: a, anchor: top}, {boxes: 2, clip: true}]", "anchor clip"),
        ("{stack: [a], spread: true, stroke: red}", "spread stroke"),
        ("{text: a, gap: '{loop.number}', each: 1}", "gap"),
        ("{use: plain, columns: 2}", "columns"),
        ("[{use: badge}]", "at"),
        ("{text: a, style: round}", "radius"),
        ("{text: a, style: framed, radius: 2, dash: 1}", ""),
        ("[{text: a, style: round}, {text: a, style: [round, framed]}]", ""),
        ("[{use: badge}, {height: 9, stack: [{use: badge}]}]", ""),
        ("{use: wrap, bold: true, gap: 2, content: [{text: a, grow: 1}]}", ""),
        ("{text: a, with: {look: framed}, style: '{look}', dash: 1}", ""),
        ("{column: [a, {row: [b]}], stroke: red, dash: 1, font_size: 12}", ""),
    ],
)
def test_a_key_with_no_effect_is_a_warning(tmp_path, front, keys):
    expected = [f"{key} has no effect here" for key in keys.split()]
    assert warnings(tmp_path, front, SHARED) == expected


def test_every_style_key_has_a_scope_unless_any_element_takes_it():
    everywhere = {"width", "height", "padding", "rotate", "fill", "shadow", "opacity"}
    assert Style.BINDABLE - KEY_SCOPES.keys() == everywhere


LONG = "text: Thunderstruck, font_size: 20"


@pytest.mark.parametrize(
    ("front", "is_warned"),
    [
        (f"{{{LONG}, width: 36}}", True),
        (f"{{{LONG}, width: 46}}", False),
        (f"{{{LONG}, width: 36, max_lines: 1}}", False),
        (f"{{min_font_size: 7, column: [{{{LONG}, width: 30}}]}}", False),
        ("{text: Thunderstruck, font_size: 8, width: 22.5}", False),
    ],
)
def test_text_that_shrank_by_over_a_fifth_is_a_warning_unless_asked_for(tmp_path, front, is_warned):
    found = warnings(tmp_path, front)
    assert len(found) == is_warned
    assert all("'Thunderstruck' shrank from 20 pt to 1" in message for message in found)


def test_texts_that_shrink_together_share_a_warning(tmp_path):
    (found,) = warnings(tmp_path, "{font_size: 60, column: [\n A,\n B,\n C]}")
    assert found.endswith("and so did the text on lines 3, 4")
