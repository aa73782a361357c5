"""The nodes that a spreadsheet under `rules` becomes: a map of rows, each a map of cells."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from boardgen.base.problems import Place
from boardgen.layout.yaml.tree import Map, Node, Stated

NAME, COPIES = "name", "copies"
COUNT_COLUMNS = (COPIES, "count", "quantity", "qty")
"""The headings of the column that says how many there are of a card, the first choice first."""
SheetPath = tuple[str, ...]
"""The keys that lead from `rules` to a spreadsheet."""


@lru_cache(maxsize=4096)
def column_key(heading: str) -> str:
    """What all spellings of a heading share: `Victory points` is `victory_points`."""
    return re.sub(r"(?<=\w)[\s_-]+(?=\w)", "_", unicodedata.normalize("NFKC", heading).casefold())


class SheetCell(Stated):
    """A cell: its text, which is printed, and its `value`, which the rules read."""

    number: int | float | None = None
    """The number in a workbook's cell, of which the text is the formatted form."""

    def place_at(self, offset: int) -> Place:
        if not self.place.heading:  # A variant or --set wrote it.
            return super().place_at(offset)
        start = self.rfind("\n", 0, offset) + 1
        line = self[start:].partition("\n")[0]
        return self.place._replace(column=min(offset - start, len(line)) + 1, source=line)


class SheetRow(Map):
    """A row, with its cells under their headings."""

    header: Place
    file_headings: tuple[str, ...] = ()
    """The columns that the file has, whatever a variant adds or removes."""

    def spelling(self, key: str) -> str:
        if key in self:
            return key
        return next((own for own in self if column_key(own) == column_key(key)), key)


class PlayedRow(Map):
    """A row as the engine gets it: the cells that play reads, under the keys that it uses."""

    whole: SheetRow


class Spreadsheet(Map):
    """A spreadsheet, with its rows under their names. Its place is that of its headings."""

    source: Map
    """The keys that name its file: `from`, and any `sheet` and `encoding`."""

    def spelling(self, key: str) -> str:
        if key in self:
            return key
        rows = (own for own, row in self.items() if isinstance(row, Map))
        return next((own for own in rows if own.casefold() == key.casefold()), key)

    @property
    def rows(self) -> list[SheetRow]:
        return [row for row in self.values() if isinstance(row, SheetRow)]

    @property
    def headings(self) -> list[str]:
        return next((list(row) for row in self.values() if isinstance(row, Map)), [])


def sheets_in(node: Node | None, path: SheetPath = ()) -> Iterator[tuple[SheetPath, Spreadsheet]]:
    """Each spreadsheet in a `rules` section."""
    if isinstance(node, Spreadsheet):
        yield path, node
    elif isinstance(node, Map):
        for key, part in node.items():
            if isinstance(part, Map):
                yield from sheets_in(part, (*path, key))
