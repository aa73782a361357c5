"""What is the same on many pieces is drawn once, and that must never show."""

import random

import pytest

from boardgen.draw.elements.element_cache import ElementCache
from tests.support import build, built_pdf, write

pytestmark = pytest.mark.slow

LAYOUT = """
styles: {tinted: {fill: "{tint}"}}
fragments:
  tag: {text: "{word|upper}", style: tinted}
  boxed: {border: red, padding: 1, column: [{use: content}]}
components:
  cards:
    size: [63, 88]
    each: cards.csv
    front:
      fill: "{ground}"
      language: "{tongue}"
      column:
        - {text: "{lines|markup}"}
        - {row: [{use: tag, width: 40%}, {text: fixed words that wrap around, color: white}]}
        - {use: boxed, content: [{text: "{one|plus:@two}"}]}
        - {with: {word: "{tint}"}, use: tag}
        - {stack: [{text: anchored, anchor: right}, {size: 4, at: [1, 1], fill: white}]}
        - {table: [{row: [a, b]}, {row: ["{word}", c]}]}
        - {column: [{height: 30%, fill: pink}, {text: i, caps: true}], grow: 1}
        - {each: "{two}", text: "{item}"}
        - {when: "{flag}", text: "{pages.cards.first}"}
    back: {text: "{word}", fill: navy, color: white}
"""
COLUMNS = {
    "tint": ["gold", "pink"],
    "word": ["in", "a longer one"],
    "ground": ["navy", "white"],
    "tongue": ["en", "tr"],
    "lines": ["a", "a<br>b"],
    "one": ["1", "2"],
    "two": ["1", "2"],
    "flag": ["yes", "no"],
}


@pytest.mark.parametrize("flags", [[], ["--ink", "low", "--bleed", "2"]])
def test_a_deck_is_the_same_as_if_each_card_were_drawn_afresh(tmp_path, monkeypatch, flags):
    dice = random.Random(1)
    rows = [COLUMNS, *(map(dice.choice, COLUMNS.values()) for _ in range(60))]
    write(tmp_path / "cards.csv", "\n".join(map(",".join, rows)))
    reused = built_pdf(tmp_path, LAYOUT, *flags).data, build(tmp_path, LAYOUT, *flags).err
    monkeypatch.setattr(ElementCache, "get", lambda *arguments: (arguments[-1](), False))
    assert (built_pdf(tmp_path, LAYOUT, *flags).data, build(tmp_path, LAYOUT, *flags).err) == reused
