"""Tells which names in `state` hold cards, and whether those lie in a pile or in a row."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from boardgen.engine import Game, Move, Turn
from boardgen.engine.rules import Expression, ThrowRule

CardValues = Mapping[Any, Any]


class CardZones:
    def __init__(self, game: Game, turns: Sequence[Turn], is_drawn: Callable[[str], bool]) -> None:
        """`turns` are those of sample games. `is_drawn` says if the kit has a piece of a name."""
        self._game, self._is_drawn = game, is_drawn
        tables = game.values.values() if isinstance(game.values, dict) else ()
        self._rows: dict[str, CardValues] = {
            key: row
            for table in tables
            if isinstance(table, dict)
            for key, row in table.items()
            if isinstance(key, str) and isinstance(row, dict)
        }
        draws = [step.throw for step in game.steps if step.throw and step.throw.removal]
        self.picked = set(self._picked_from(turns))
        self.decks = {list_of(draw, draw.faces) for draw in draws} - self.picked
        """The lists that are drawn from, and never picked from. They have no order."""
        self.discards = {list_of(draw, draw.refill) for draw in draws} - self.picked - self.decks
        """The lists that are shuffled into a deck when it runs out."""

    def values_of(self, card: Any) -> CardValues | None:
        """The values of a card. A word has them if it is a key of a table under `rules`."""
        if isinstance(card, dict):
            return card if "name" in card else None
        return self._rows.get(card) if isinstance(card, str) else None

    def holds_cards(self, value: Any) -> bool:
        """Whether a value is a card, a list of cards, or several such lists."""
        items = items_in(value)
        return bool(items) and all(
            self.values_of(item) is not None or (isinstance(item, str) and self._is_drawn(item))
            for item in items
        )

    def suit_of(self, card: Any) -> str | None:
        """The first value of a card that is one word. It gives a plain card its colour."""
        values = (self.values_of(card) or {}).items()
        words = (value for key, value in values if key != "name" and isinstance(value, str))
        return next((word for word in words if word.isalpha()), None)

    def _picked_from(self, turns: Sequence[Turn]) -> Iterator[str]:
        game = self._game
        for state, move in (event for turn in turns for event in turn.events):
            if isinstance(move, Move):
                lists = game.steps[state.step].moves[move.name].picks.values()
                for listed, pick in zip(lists, move.picks, strict=True):
                    for name in listed.reads & game.rules.scopes.keys():
                        if {*items_in(pick)} & {*items_in(game.value(state, name))}:
                            yield name


def list_of(draw: ThrowRule, part: Expression | None) -> str:
    """The name in `state` that is a draw's `from`, `top` or `refill`; empty if it has none."""
    changed = draw.removal.inputs.keys() if draw.removal else set()
    return min(changed & part.reads, default="") if part else ""


def destination_of(draw: ThrowRule) -> str:
    """The name in `state` that is a draw's `add_to`; empty if it has none."""
    sources = {list_of(draw, part) for part in (draw.faces, draw.top, draw.refill)}
    return min(draw.removal.inputs.keys() - sources, default="") if draw.removal else ""


def rows_in(value: Any) -> Iterator[tuple[str, tuple[Any, ...]]]:
    """The lists in a value. Those in a map, or in a list of lists, come with a key or a number."""
    if isinstance(value, dict) and "name" not in value:
        yield from ((str(key), _as_list(item)) for key, item in value.items())
    elif isinstance(value, tuple) and value and all(isinstance(item, tuple) for item in value):
        yield from ((str(number), item) for number, item in enumerate(value, 1))
    else:
        yield "", _as_list(value)


def items_in(value: Any) -> list[Any]:
    """All that the lists in a value hold. An empty place in a row is left out."""
    return [item for _, row in rows_in(value) for item in row if item is not None]


def _as_list(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else () if value is None else (value,)
