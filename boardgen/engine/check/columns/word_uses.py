"""Records where `play` compares words or takes them for shapes, for `word_slips.py`."""

import ast
from dataclasses import dataclass, field
from typing import NamedTuple

from boardgen.base.problems import Place
from boardgen.engine.check.columns.abstract_values import Values
from boardgen.engine.language.cards import split_cell
from boardgen.engine.language.syntax import Parsed
from boardgen.layout.yaml.tree import Scalar


class WordTest(NamedTuple):
    """A place that looks for some values among others, as `card.kind == 'raid'` does."""

    sought: Values
    held: Values
    is_deck: bool
    """Whether it picks the rows of a deck."""


@dataclass
class WordUses:
    """What the analysis has seen `play` do with words."""

    tests: dict[int, WordTest] = field(default_factory=dict)
    shapes: Values = field(default_factory=set)
    """All that `placements` can be given as a shape."""
    quoted: dict[str, tuple[Parsed, ast.AST]] = field(default_factory=dict)
    """Each text that stands in quotes in an expression, with the first place that has it."""
    separators: dict[int, str | None] = field(default_factory=dict)
    """For the id of each cell that `words` splits, its `by`."""

    def note(self, site: ast.AST, sought: Values, held: Values, is_deck: bool = False) -> None:
        """Adds to the test at a place."""
        test = self.tests.setdefault(id(site), WordTest(set(), set(), is_deck))
        test.sought.update(sought)
        test.held.update(held)

    def split(self, text: str, by: str | None) -> list[Scalar]:
        """The words in a cell, each with its own place."""
        cell = text if isinstance(text, Scalar) else Scalar(text, Place(""))
        self.separators[id(text)] = by
        return [Scalar(word, cell.place_at(cell.find(word))) for word in split_cell(cell, by)]

    def place_of(self, word: str) -> Place | None:
        """Where a word is written."""
        if isinstance(word, Scalar):
            return word.place
        parsed, node = self.quoted.get(word, (None, None))
        return parsed.place_of(node) if parsed and node else None
