"""The abstract values with which `points_to.py` finds the columns that play can read.

Numbers are left out: they hold no row, and any computed key is taken to name every numbered column.
"""

from collections import defaultdict
from typing import NamedTuple

from boardgen.engine.check.value_sources import value_of
from boardgen.engine.language.values import typed_entry
from boardgen.layout.yaml.sheet_nodes import SheetRow, Spreadsheet, column_key
from boardgen.layout.yaml.tree import Map, Node, Scalar

Words = frozenset[str]
"""Any one of these texts. Those under `rules` are `Scalar`s, and so know their places."""


class MadeText(NamedTuple):
    """Any text with this start and end, or a list or map of such texts."""

    start: str = ""
    end: str = ""


class AnyContainer:
    """All the lists, or all the maps, that one place in the layout makes."""

    def __init__(self, is_map: bool) -> None:
        self.is_map = is_map
        self.keys: Values = set()
        self.fields: defaultdict[str, Values] = defaultdict(set)
        """What is under each key that is a known word."""
        self.rest: Values = set()
        """What is under any other key, or at any position."""


class AnyRow(AnyContainer):
    """All the rows of one spreadsheet, and a record of what is asked of them."""

    def __init__(self, sheet: Spreadsheet) -> None:
        super().__init__(is_map=True)
        self.sheet = sheet
        self.headings = {column_key(heading): heading for heading in sheet.headings}
        self.spellings: dict[str, set[str]] = {}
        """For each heading that is read, the keys by which play asks for it."""
        self.is_read_whole = False
        self._columns: dict[str, Values] = {}

    def column(self, heading: str) -> "Values":
        """What the cells under a heading hold. The column then counts as read."""
        self.spellings.setdefault(heading, set())
        if heading not in self._columns:
            self._columns[heading] = _of_nodes([row[heading] for row in self.sheet.rows], [])
        return self._columns[heading]


Atom = Words | MadeText | AnyContainer
Values = set[Atom]
"""All that an expression may give."""
ANY_TEXT = MadeText()


def of_rules(rules: Map) -> tuple[Values, list[AnyRow]]:
    """The abstract value of `rules`, and that of the rows of each spreadsheet in it."""
    sheets: list[AnyRow] = []
    return _of_nodes([rules], sheets), sheets


def _of_nodes(nodes: list[Node], sheets: list[AnyRow]) -> Values:
    texts = (node for node in nodes if isinstance(node, Scalar))
    words = frozenset(text for text in texts if _is_text(text))
    found: Values = {words} if words else set()
    for node in (node for node in nodes if not isinstance(node, Scalar)):
        found.add(box := AnyContainer(isinstance(node, Map)))
        if not isinstance(node, Map):
            box.rest = _of_nodes(list(node), sheets)
            continue
        box.keys = {frozenset(node)}
        if isinstance(node, Spreadsheet):
            sheets.append(AnyRow(node))
            box.rest = {sheets[-1]}
        elif not isinstance(node, SheetRow):
            box.fields.update({key: _of_nodes([part], sheets) for key, part in node.items()})
    return found


def _is_text(text: Scalar) -> bool:
    return isinstance(value_of(text), str) or isinstance(value_of(text, typed_entry), str)
