"""Says what each function of the language does with rows and words, for `points_to.py`."""

import ast

from boardgen.engine.check.columns.abstract_values import ANY_TEXT, AnyContainer, AnyRow, Values
from boardgen.engine.check.columns.points_to import (
    Locals,
    Mode,
    PointsTo,
    fixed_word,
    held_in,
    joined_text,
    with_items,
    words_of,
)

_OF_MAPS = {
    "neighbours",
    "border",
    "areas",
    "touching",
    "enclosed",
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
        self._note_words(name, node, values)
        match name, values:
            case "run" | "value", [texts]:
                return self._code(texts, "exec" if name == "run" else "eval", scope)
            case "get", [holders, keys, *default]:
                return self._probe(holders, keys, fixed_word(node.args[1]) is not None).union(
                    *default
                )
            case "deck_of" | "where", [cards]:
                rows = self.rows_of(cards) if name == "where" else self._deck(cards)
                return self.box(node, self._filtered(rows, node, scope, name == "deck_of"))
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
            case "list" | "sorted" | "unique" | "without" | "both" | "full", [items, *others]:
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
            case "range" | "words", _:
                return self.box(node, self._words(values, node) if name == "words" else set())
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

    def _filtered(self, cards: Values, node: ast.Call, scope: Locals, is_deck: bool) -> Values:
        for option in node.keywords:
            cells = self._field(cards, str(option.arg), option)
            wanted = with_items(self._value(option.value, scope))
            self.word_uses.note(option, wanted, cells, is_deck=is_deck)
        return cards

    def _note_words(self, name: str, node: ast.Call, values: list[Values]) -> None:
        """Notes the words that a function looks for, or takes for a shape."""
        uses = self.word_uses
        match name, values:
            case "cells_with", [holder, *wanted]:
                uses.note(node, with_items(Values().union(*wanted)), held_in(holder))
            case "count" | "index", [items, wanted_item]:
                uses.note(node, wanted_item, held_in(items, as_keys=True))
            case ("without" | "sets", [items, some]) | ("within", [some, items]):
                uses.note(node, held_in(some, as_keys=True), held_in(items, as_keys=True))
            case "both" | "tally" | "unique", _:
                uses.note(node, set(), held_in(Values().union(*values), as_keys=True))
            case "placements", [_, shapes]:
                uses.shapes |= shapes

    def _words(self, values: list[Values], node: ast.Call) -> Values:
        """The items that `words` may give. A list that it is handed stays as it is."""
        cells = Values().union(*values)
        by = fixed_word(node.keywords[0].value) if node.keywords else None
        texts = [each for each in cells if isinstance(each, frozenset)]
        if node.keywords and by is None:
            texts = []
        split = self.word_uses.split
        found: Values = {frozenset(w for cell in each for w in split(cell, by)) for each in texts}
        return found | self.items(cells.difference(texts))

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
