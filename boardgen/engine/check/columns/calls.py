"""Says what each function of the language does with rows and words, for `points_to.py`."""

import ast

from boardgen.engine.check.columns.abstract_values import ANY_TEXT, AnyContainer, AnyRow, Values
from boardgen.engine.check.columns.points_to import (
    Locals,
    Mode,
    PointsTo,
    fixed_word,
    joined_text,
    words_of,
)

_OF_MAPS = {
    "neighbours",
    "border",
    "areas",
    "distance",
    "route",
    "reach",
    "rays",
    "ray",
    "lines",
    "placements",
}
"""These give cells, and read no rows."""
_GIVE_NUMBERS = {
    "sum",
    "len",
    "any",
    "all",
    "abs",
    "within",
    "mean",
    "chance",
    "sets",
    "longest_run",
}


class CallsFollowed(PointsTo):
    """The analysis, with the language's functions and the layout's own."""

    def _call(self, name: str, node: ast.Call, scope: Locals) -> Values:
        values = [self._value(each, scope) for each in node.args]
        options = self._all((option.value for option in node.keywords), scope)
        if name in self.parameters:
            for parameter, value in zip(self.parameters[name], values, strict=False):
                self.add(self.names[parameter], value)
            if self.parameters[name] or not values:
                return set(self.names[name])
        match name, values:
            case "run" | "value", [texts]:
                return self._code(texts, "exec" if name == "run" else "eval", scope)
            case "get", [holders, keys, *default]:
                return self._probe(holders, keys, fixed_word(node.args[1]) is not None).union(
                    *default
                )
            case "deck_of" | "where", [cards]:
                rows = self.rows_of(cards) if name == "where" else self._deck(cards)
                return self.box(node, self._filtered(rows, node))
            case "column", [cards, keys]:
                word, rows = fixed_word(node.args[1]), self.rows_of(cards)
                cells = self.part(rows, keys) if word is None else self._field(rows, word, node)
                return self.box(node, cells)
            case "most" | "fewest" | "cells_with", [amounts, *_]:
                return self.box(node, self.items(amounts))
            case "tally" | "prizes", [items, *_]:
                return self.box(node, set(), self.items(items))
            case _ if name in _OF_MAPS:
                return {ANY_TEXT}
            case "join", _:
                return {ANY_TEXT if node.keywords else joined_text(node.args)}
        return self._list_function(name, node, values, options)

    def _list_function(
        self, name: str, node: ast.Call, values: list[Values], options: Values
    ) -> Values:
        match name, values:
            case "min" | "max" | "best", [items]:
                return self.items(items) | options
            case "min" | "max", _:
                return options.union(*values)
            case "list" | "sorted" | "unique" | "without", [items, *others]:
                self.items(Values().union(*others))
                return self.box(node, self.items(items))
            case ("subsets" | "draws", [items, *_]) | ("throws", [_, items]):
                return self.box(node, self.box(node.func, self.items(items)))
            case "sum", [items, start]:
                return self.box(node, self.items(self.items(items) | start)) | {ANY_TEXT}
            case "count" | "index", [items, _]:
                self.items(items)
            case _ if name in _GIVE_NUMBERS:
                self.items(Values().union(*values))
            case "range", _:
                return self.box(node, set())
            case _:
                return self._unknown_function(node, options.union(*values))
        return set()

    def _unknown_function(self, node: ast.Call, values: Values) -> Values:
        """A function that is not listed here may read, and give, anything that it is handed."""
        found = self.box(node, set()) | self.box(node, set(), set()) | {ANY_TEXT}
        pending = list(values)
        while pending:
            if (each := pending.pop()) not in found:
                found.add(each)
                if isinstance(each, AnyContainer) and each is not self.player:
                    pending += self.items({each}) | self.part({each}, {ANY_TEXT})
        self.box(node, found)
        self.box(node, found, found)
        return found

    def rows_of(self, values: Values) -> Values:
        """The values of these maps, and the items of these lists."""
        return self.part({each for each in values if isinstance(each, AnyContainer)}, {ANY_TEXT})

    def _deck(self, values: Values) -> Values:
        """A deck holds a map's rows, which take their keys as names, or else those keys."""
        rows, keys = self.rows_of(values), self.items(values)
        for row in rows:
            if type(row) is AnyContainer and row.is_map:
                self.add(row.fields["name"], keys)
        others = (each for each in values if not _is_sheet(each))
        return rows | self.items(set(others))

    def _filtered(self, cards: Values, node: ast.Call) -> Values:
        for option in node.keywords:
            self._field(cards, str(option.arg), option)
        return cards

    def _code(self, texts: Values, mode: Mode, scope: Locals) -> Values:
        """What these texts may give. `run` also takes lists of texts."""
        known = 0
        while mode == "exec" and known < len(texts):
            known = len(texts)
            lists = (each for each in texts if isinstance(each, AnyContainer) and not each.is_map)
            texts = texts | self.items(set(lists))
        for words in (each for each in texts if isinstance(each, frozenset)):
            for text in words:
                self.has_grown |= (text, mode, scope) not in self.texts
                self.texts[text, mode, scope] = None
        kept = {each for each in texts if isinstance(each, AnyContainer)}
        return kept.union(*(self.names[mode, text] for text in words_of(texts)))


def _is_sheet(value: object) -> bool:
    return isinstance(value, AnyContainer) and any(isinstance(row, AnyRow) for row in value.rest)
