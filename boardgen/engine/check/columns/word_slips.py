"""Finds the misspelt words and shapes that `play` meets, each at the place where it is written.

A misspelt word makes no game fail. It only makes a test come out false, so that a card drops out
of its deck or scores nothing.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from boardgen.base import limits
from boardgen.base.problems import InputError, Problem, nearest, suggest
from boardgen.engine.check.columns.abstract_values import ANY_TEXT, MadeText, Values
from boardgen.engine.check.columns.play_reader import ColumnsRead
from boardgen.engine.check.columns.points_to import words_of
from boardgen.engine.check.columns.word_uses import WordTest
from boardgen.engine.check.value_sources import value_of
from boardgen.engine.language.maps.game_map import KIND
from boardgen.layout.maps.geometry import GridGeometry
from boardgen.layout.maps.outlines import shape_cells
from boardgen.layout.yaml.sheet_nodes import NAME, column_key
from boardgen.layout.yaml.tree import Map, Node, Scalar, Seq, scalars

_SHORTEST = 3
"""Shorter words are often codes, in which `K` and `k` may well differ."""
_LIKE_A_NUMBER = re.compile(r"[IVlO]+|[\W_]*\d[\W\d_]*|(?i:one|two|three|four|five|six)")
_MOST_SUSPECTS = 200
"""Each is compared with all the words beside it, which is slow in a very long table."""


class WordSlips:
    """Compares the words that `play` looks for with those that it can find."""

    def __init__(self, play: Map, rules: Map, maps: Mapping[str, Any]) -> None:
        """`rules` holds whole spreadsheets, and `maps` the value of each of the game's maps."""
        self._rules, self._maps = rules, maps
        self._uses = ColumnsRead(play, rules).word_uses
        self._tests = list(self._uses.tests.values())
        self._held = words_of(Values().union(*(test.held for test in self._tests)))
        sides = Values().union(*(test.held | test.sought for test in self._tests))
        self._compared = [word for each in sides if isinstance(each, frozenset) for word in each]

    @cached_property
    def warnings(self) -> list[tuple[str, Problem]]:
        """Each misspelt word, with a warning at its place."""
        by_place = {each[1].place: each for each in (*self._never_found(), *self._strays())}
        return list(by_place.values())[: limits.CELLS_REPORTED]

    def bad_shapes(self) -> Iterator[tuple[str, Problem]]:
        """Each text that may reach `placements`, but is no shape on any of the maps."""
        grids = (each.geometry for each in self._maps.values())
        tilings = [grid.tiling for grid in grids if isinstance(grid, GridGeometry)]
        for text in sorted(words_of(self._uses.shapes)):
            if not (text.strip() and (place := self._uses.place_of(text))):
                continue
            mistakes = []
            for tiling in tilings:
                try:
                    shape_cells(tiling, Scalar(text, place))
                except InputError as mistake:
                    mistakes.append(mistake.problems[0])
            if mistakes and len(mistakes) == len(tilings):
                yield text, mistakes[0]

    # Words that are looked for, and that nothing holds.

    def _never_found(self) -> Iterator[tuple[str, Problem]]:
        suspects = [(word, test) for test in self._tests for word in self._unheld(test)]
        for word, test in suspects[:_MOST_SUSPECTS]:
            held = words_of(test.held) | (self._kinds if ANY_TEXT in test.held else set())
            known = sorted(filter(None, held))
            meant = _meant(word, known) or _longer_name(word, known)
            is_empty_deck = test.is_deck and known and not isinstance(word, Scalar)
            if (meant or is_empty_deck) and (place := self._uses.place_of(word)):
                message = f'play looks for "{word}", but nothing that it looks at can be that'
                hint = f"did you mean {meant}?" if meant else suggest(word, known)
                if isinstance(meant, Scalar) and meant.place.heading:
                    hint += f" It is spelt so at {meant.place.file}:{meant.place.line}"
                yield word, Problem(message, place, hint, "warning")

    def _unheld(self, test: WordTest) -> Iterator[str]:
        made = [each for each in test.held if isinstance(each, MadeText)]
        for word in sorted(words_of(test.sought) - self._held):
            if len(word) < _SHORTEST or (made and word in self._written):
                continue
            patterns = (each for each in made if each != ANY_TEXT)
            if not any(word.startswith(start) and word.endswith(end) for start, end in patterns):
                yield word

    @cached_property
    def _kinds(self) -> set[str]:
        kinds = (kind for each in self._maps.values() for kind in each[KIND].values())
        return {kind for kind in kinds if isinstance(kind, str)}

    @cached_property
    def _written(self) -> set[str]:
        """The words under `rules` and on the maps. A value that is not followed may be any."""
        found = set(_texts_in(self._rules))
        found.update(word for text in list(found) for word in re.split(r"[\s,]+", text))
        return found.union(*map(_texts_in, self._maps.values()))

    # Cells that differ from the others of their column.

    def _strays(self) -> Iterator[tuple[Scalar, Problem]]:
        tested = {word.place for word in self._compared if isinstance(word, Scalar)}
        for column in _columns(self._rules):
            cells = self._words_in(column)
            if any(cell.place in tested for cell in (*cells, *column)):
                yield from self._strays_in(cells)
                yield from self._in_no_deck(column)

    def _words_in(self, column: list[Scalar]) -> list[Scalar]:
        """The cells of a column or, if `words` splits them, their words."""
        separators = self._uses.separators
        for by in [separators[id(cell)] for cell in column if id(cell) in separators][:1]:
            column = [word for cell in column for word in self._uses.split(cell, by)]
        return [cell for cell in column if len(cell) >= _SHORTEST]

    def _strays_in(self, cells: list[Scalar]) -> Iterator[tuple[Scalar, Problem]]:
        times = Counter(map(str, cells))
        named = self._named(cells)
        unnamed = times.keys() - named
        spellings = defaultdict(list)
        for word in times:
            spellings[column_key(word)].append(word)
        usual = sorted(word for word in times if word in named and times[word] > 1)
        for cell in [cell for cell in cells if cell in unnamed][:_MOST_SUSPECTS]:
            alike = spellings[column_key(cell)]
            meant: str | None = max(alike, key=lambda word: (word in named, times[word]))
            if meant == cell and times[cell] == 1:
                meant = _meant(cell, usual)
                # `stone` is no slip for `store`, unless that is common and play knows all the rest.
                is_closed = len(unnamed) == 1 and len(times) > 2 and times[meant or ""] > 2
                meant = meant if meant and (is_closed or _is_mistyped(cell, meant)) else None
            if meant and meant != cell:
                message = f'play takes "{cell}" and "{meant}" for different words'
                yield cell, Problem(message, cell.place, f"did you mean {meant}?", "warning")

    def _in_no_deck(self, column: list[Scalar]) -> Iterator[tuple[Scalar, Problem]]:
        """The cells such as `I` in a column of numbers by which `deck_of` picks rows."""
        filled = [cell for cell in column if cell.strip()]
        odd = [cell for cell in filled if isinstance(value_of(cell), str)]
        if not odd or 2 * len(odd) >= len(filled):
            return
        picked = words_of(Values().union(*(test.held for test in self._tests if test.is_deck)))
        unnamed = picked - self._named(column)
        for cell in (cell for cell in odd if cell in unnamed and _LIKE_A_NUMBER.fullmatch(cell)):
            message = f'decks are picked by the number in this column, and "{cell}" is none'
            yield cell, Problem(message, cell.place, "write it in digits", "warning")

    def _named(self, cells: list[Scalar]) -> set[str]:
        """The words that play has from anywhere but these cells."""
        own = {cell.place for cell in cells}
        return {w for w in self._compared if not (isinstance(w, Scalar) and w.place in own)}


def _meant(word: str, known: list[str]) -> str | None:
    """The known word of which this is a misspelling. `tier2` is none of `tier1`."""
    digits = re.findall(r"\d", word)
    return nearest(word, (each for each in known if re.findall(r"\d", each) == digits))


def _longer_name(word: str, known: list[str]) -> str | None:
    """The one name that has this word in it, as when `Depot` has become `Rail Depot`."""
    found = [each for each in known if f" {word} " in f" {each} "]
    return found[0] if len(found) == 1 else None


def _is_mistyped(word: str, meant: str) -> bool:
    """Whether two words differ only by swapped neighbours, a doubled letter or a last s."""
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    one, other = (re.sub(r"(.)\1", r"\1", each).removesuffix("s") for each in (word, meant))
    return one == other or meant in swaps


def _columns(node: Node) -> Iterator[list[Scalar]]:
    """The cells under each key of some rows, in a spreadsheet or in YAML, but not their names."""
    parts = node.values() if isinstance(node, Map) else node if isinstance(node, Seq) else ()
    columns: defaultdict[str, list[Scalar]] = defaultdict(list)
    for part in parts:
        yield from _columns(part)
        for key, cell in part.items() if isinstance(part, Map) else ():
            if column_key(key) != NAME and not isinstance(cell, Map):
                columns[key] += scalars(cell)
    yield from columns.values()


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from _texts_in(part)
