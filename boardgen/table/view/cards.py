"""The piles and the rows of cards on the table, and the moves that a tap on a card makes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from boardgen.engine.language.values import in_order
from boardgen.table.choices import NextPick
from boardgen.table.screen import Readout, in_words
from boardgen.table.view.gains import option_gains
from boardgen.table.view.viewer import Json, Viewer
from boardgen.table.zones.cards import items_in, rows_in

_MOST_APART = 5
"""In a longer row, the copies of a card lie on each other."""
_LONGEST_SHARED_ROW = 12
"""A longer list on the table is a pile, unless players pick from it."""


class CardViews:
    def __init__(self, viewer: Viewer, picks: Sequence[NextPick]) -> None:
        """`picks` are those that the person who is to act can make next."""
        self._viewer, self._game, self._state = viewer, viewer.game, viewer.state
        self._plan = viewer.screen.zones
        self._picks = [pick for pick in picks if is_on_table(viewer, pick)]
        self._gains = {pick.offer.key: option_gains(viewer, pick) for pick in self._picks}

    def shared(self) -> Iterator[Json]:
        """The table's zones, and a row for each name under which a player has a single card."""
        for figure in self._with_cards(self._viewer.screen.table):
            yield from self._zones(figure, None)
        for figure in self._with_cards(self._viewer.screen.player):
            if is_one_each(self._viewer, figure.source):
                cards = list(self._one_each(figure.source))
                yield {"kind": "cards", "label": figure.label, "cards": cards}

    def _one_each(self, name: str) -> Iterator[Json]:
        """Each player's card. Once one has been laid in this round, the earlier ones are old."""
        number, entries = self._state.round_number, reversed(self._viewer.match.entries)
        earlier = next((e.before for e in entries if e.before.round_number < number), self._state)
        cards = self._viewer.everyones(name)
        is_same = [card == self._game.value(earlier, name, seat) for seat, card in enumerate(cards)]
        can_be_old = not all(is_same) and name not in self._plan.cards.picked
        for seat, card in enumerate(cards):
            if card is not None:
                is_old = can_be_old and is_same[seat]
                yield self._card(card, name, seat) | {"seat": seat, "isOld": is_old}

    def own(self, seat: int) -> Iterator[Json]:
        for figure in self._with_cards(self._viewer.screen.player):
            if not is_one_each(self._viewer, figure.source):
                yield from self._zones(figure, seat)

    def _with_cards(self, figures: Sequence[Readout]) -> list[Readout]:
        return [figure for figure in figures if self._plan.has_cards(self._state, figure.source)]

    def _zones(self, figure: Readout, seat: int | None) -> Iterator[Json]:
        name = figure.source
        for key, items in rows_in(self._game.value(self._state, name, seat)):
            label = f"{figure.label} {key}".replace("_", " ").strip()
            is_long = seat is None and len(set(items)) > _LONGEST_SHARED_ROW
            is_tapped = name in self._plan.cards.picked or any(self._takes(name, seat))
            if self._plan.is_pile(name) or (is_long and not is_tapped):
                yield self._pile(name, label, items)
            else:
                cards = [
                    self._card(card, name, seat) | {"count": n} for card, n in _stacks(items, seat)
                ]
                yield {"kind": "cards", "label": label, "cards": cards, "isPicked": is_tapped}

    def _pile(self, name: str, label: str, items: tuple[Any, ...]) -> Json:
        counts = Counter(in_order(items))
        is_face_up = items and name not in self._plan.cards.decks
        return {
            "kind": "pile",
            "label": label,
            "count": len(items),
            "top": self._viewer.card(items[-1], name) if is_face_up else None,
            "contents": [self._viewer.word(item) | {"count": n} for item, n in counts.items()],
        }

    def _takes(self, name: str, seat: int | None) -> Iterator[NextPick]:
        """The picks that are made from a zone."""
        if seat in (None, self._state.actor):
            yield from (one for one in self._picks if name in _reads(one))

    def _card(self, card: Any, name: str, seat: int | None) -> Json:
        if card is None:
            return {"text": "", "isGap": True, "moves": []}
        moves = [
            {
                "label": in_words(pick.offer.rule.label),
                "gain": self._gains[pick.offer.key].get(card, ""),
                "isAllowed": any(pick.offer.pick(move, pick.name) == card for move in pick.moves),
                "action": {
                    "do": "move",
                    "move": pick.offer.key,
                    "option": pick.options.index(card),
                },
            }
            for pick in self._takes(name, seat)
            if card in pick.options
        ]
        return self._viewer.card(card, name) | {"moves": moves}


def is_on_table(viewer: Viewer, pick: NextPick) -> bool:
    """Whether each option of a pick is a card in a row of the table's or of the actor's."""
    plan, state = viewer.screen.zones, viewer.state
    names = (
        name for name in _reads(pick) if plan.has_cards(state, name) and not plan.is_pile(name)
    )
    lying = {card for name in names for card in items_in(viewer.game.value(state, name))}
    return bool(pick.options) and lying.issuperset(pick.options)


def is_one_each(viewer: Viewer, name: str) -> bool:
    """Whether a player's name holds a single card or none, as that laid in a trick does."""
    cards = viewer.screen.zones.cards
    return all(
        value is None or isinstance(value, str) or cards.values_of(value) is not None
        for value in viewer.everyones(name)
    )


def _reads(pick: NextPick) -> frozenset[str]:
    return pick.offer.rule.picks[pick.name].reads


def _stacks(items: tuple[Any, ...], seat: int | None) -> list[tuple[Any, int]]:
    """The cards of a row with their numbers. The table's keep their order, which may matter."""
    if len(items) <= _MOST_APART:
        return [(item, 1) for item in items]
    if seat is None:
        return [(item, len(list(copies))) for item, copies in groupby(items)]
    return list(Counter(items).items())
