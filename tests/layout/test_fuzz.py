"""Whatever is typed, the answer is a result or an InputError. FUZZ_ROUNDS sets how long to try."""

import random
import re
from collections import Counter
from contextlib import suppress

import pytest

from boardgen.base.problems import InputError, Place
from boardgen.draw.fonts.theme_fonts import text_typeface
from boardgen.draw.geometry.rects import IDENTITY
from boardgen.draw.scene import Art, Stamp
from boardgen.draw.svg.loader import Surroundings, read_svg
from boardgen.layout import units
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.files import Files
from boardgen.layout.templates.markup import escape, spans
from boardgen.layout.templates.template import Template
from boardgen.layout.yaml.tree import Scalar
from boardgen.press.pdf.writer import pdf_bytes
from boardgen.press.sheet import Page
from boardgen.press.svg import svg_bytes
from tests.draw.test_svg_art import DRAWINGS, SVG
from tests.support import FUZZ_ROUNDS, build

ODD = [
    *"{}[]|:.,*\\@#&\"'%-<>/ \n\t\0é森\u0661\u0301\u202e",
    *["0", "-1", "1e999", "nan", "inf", "9" * 400, "0.0001", "4999", "null", "", "fit", "100%"],
    *["[]", "{}", "[[]]", "[a]", "{a: b}", "true", '""', "page", "content", "none"],
]
LAYOUT = """
title: T
rules: {n: 3, list: [1, 2], map: {a: {b: c}}}
theme: {colors: {ink: navy, pale: ink 20%}, fonts: {x: Vollkorn-Bold.ttf}}
art: {i: common/art/arrow.svg}
styles: {s: {font: x, font_size: 9, leading: 1, tracking: 0.1, caps: true}}
fragments: {f: {border: ink, border_width: 1, radius: 2, clip: true, column: [{use: content}]}}
components:
  a:
    size: [120, 150]
    each: [{name: A, count: 1}]
    back: {background: i, shape: circle, fill: pale, text: B, rotate: 90}
    front:
      - {use: f, with: {v: "{rules.n|plus:1}"}, content: ["{name} :i: **{rules.list|dice}**"]}
      - {row: [{die: 3, size: 9}, {icon: i}, {boxes: 2, columns: 1}, {lines: 1, grow: 1}], gap: 2}
      - {grid: [{each: 3, as: k, text: "{k}", style: s, max_lines: 1}], columns: 2, stroke: ink}
      - {table: [{each: "{rules.map}", when: "{loop.first}", row: [a, {width: 20%, text: b}]}]}
      - {track: [{each: 2, size: 5, shape: star}], path: M 9 50 H 90, stroke: ink, dash: 1}
      - {stack: [{image: i, fit: cover}, {text: c, at: [5, 50%], anchor: left}], height: 20}
"""


def mutants(text, rounds):
    """The text with a few of its words swapped for one another, or for something odd."""
    dice, words = random.Random(1), re.findall(r"[\w.%]+|\W", text)
    spots = [index for index, word in enumerate(words) if word[0].isalnum()]
    for _ in range(rounds):
        changed = list(words)
        for _ in range(dice.randint(1, 2)):
            spot = dice.choice(spots) if dice.random() < 0.9 else dice.randrange(len(words))
            changed[spot] = dice.choice(ODD) if dice.random() < 0.6 else words[dice.choice(spots)]
        yield "".join(changed)


@pytest.mark.slow
def test_layouts(tmp_path):
    assert build(tmp_path, LAYOUT).status == 0
    flags = [[], ["--ink", "low", "--bleed", "3"], ["--format", "svg"]]
    statuses = Counter()
    for number, text in enumerate(mutants(LAYOUT, FUZZ_ROUNDS)):
        result = build(tmp_path, text, *flags[number % 3])
        statuses[result.status] += 1
        assert result.status == 0 or re.match(r".*game\.yaml\b|.*\.svg:", result.err), text
    assert min(statuses[0], statuses[2]) >= FUZZ_ROUNDS / 50


@pytest.mark.slow
@pytest.mark.parametrize("name", DRAWINGS)
def test_svg_art(tmp_path, name):
    layout = Surroundings(Files(tmp_path / "game.yaml"), (), lambda *_: (text_typeface(),))
    drawn = 0
    for text in mutants(DRAWINGS[name], FUZZ_ROUNDS):
        with suppress(InputError):
            art = read_svg(SVG % text, str(tmp_path / "a.svg"), layout).image
            drawn += 1
            if not isinstance(art, Art):
                continue
            page = Page(50, 50, (Stamp(art, IDENTITY),))
            assert not re.search(rb"[ (\"]-?(nan|inf)\b", svg_bytes(page, "")), text
            assert pdf_bytes([page], "").startswith(b"%PDF")
    assert drawn >= FUZZ_ROUNDS / 20


def test_placeholders():
    scope = {"n": "2", "list": [1, 2.5], "map": {"a": None, 3: []}}
    sample = (
        "{n|plus:@n|times:3|signed} {list.0|percent} {map|at:a|default:x} {list|sum|plural:a:b}"
    )
    results = set()
    sample += " {map.3|last} {list|dice|upper} {n|over:1|if:y:n}"
    for text in (text for one in sample.split() for text in mutants(one, 3 * FUZZ_ROUNDS)):
        with suppress(InputError):
            results.add(Template(Scalar(text, Place("a"))).markup(scope))
    assert len(results) > 10


def test_lengths():
    sides = set()
    for text in mutants("2.5 x 3.5 in", 20 * FUZZ_ROUNDS):
        with suppress(BadValueError):
            sides.update(units.dimensions(text))
    assert len(sides) > 2
    assert all(1 <= side <= 5000 for side in sides)


def test_any_data_comes_through_markup_as_typed():
    dice = random.Random(1)
    for _ in range(20 * FUZZ_ROUNDS):
        text = "a" + "".join(dice.choices("*\\: a1", k=dice.randrange(12))) + "a"
        for frame in ("{}", "**{}**", "*{}*"):
            assert [span.text for span in spans(frame.format(escape(text)), False, False)] == [text]
