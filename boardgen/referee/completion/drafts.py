"""Describes a draft, which is a turn that the search has made up, and the aim it should meet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import log1p
from typing import Any, NamedTuple, TypeGuard

from boardgen.engine import Event, Game, Move, Phase, State
from boardgen.engine.state import END
from boardgen.interfaces.reading import Reading

Plan = Sequence[tuple[int, Event]]
"""The events to play where they are legal, each with its step. A None is left to chance."""
LONGEST_TURN = 400
"""A turn with more throws and moves than this is given up."""
_WORTH_OF_A_WISH, _COST_OF_LEAVING, _ROUNDING = 0.3, 2, 1e-9


class Draft(NamedTuple):
    """One way in which a turn, or a round's opening, may have gone."""

    seat: int | None
    """Whose turn it is, or None for an opening."""
    before: State
    events: Sequence[tuple[State, Event]]
    after: State
    reading: Reading | None = None
    """The line that it follows, if that gives any throws or moves."""
    cursor: Any = None
    refused: Sequence[tuple[State, Event]] = ()
    """Those of its throws and moves that are not legal."""

    def uses(self, item: object) -> int:
        """Count how often the turn throws a face or picks a value."""
        events = (event.picks if isinstance(event, Move) else event for _, event in self.events)
        return sum(items.count(item) for items in events if items)

    def missing(self, game: Game) -> Iterator[Any]:
        """The faces and picks that were refused, which an earlier turn may have used up."""
        for state, event in self.refused:
            if isinstance(event, Move):
                yield from (pick for pick in event.picks if pick is not None)
            else:
                yield from without(event or (), game.throw(state).faces)

    @property
    def is_guessed(self) -> bool:
        return not self.reading or bool(self.reading.gaps(self.cursor))

    def transitions(self) -> Iterator[tuple[State, Event, State]]:
        """Each event, between the states before and after it."""
        later = [*(state for state, _ in self.events[1:]), self.after]
        return ((*each, after) for each, after in zip(self.events, later, strict=False))

    def plan_to_last_change(self, game: Game, names: Sequence[str]) -> Plan:
        """Cut the plan after the last event that changed any of these values, if one did."""
        changes = [
            count
            for count, (state, _, after) in enumerate(self.transitions(), 1)
            if any(
                game.value(state, n, self.seat) != game.value(after, n, self.seat) for n in names
            )
        ]
        return self.plan()[: max(changes, default=len(self.events))]

    def plan(self) -> list[tuple[int, Event]]:
        return [(state.step, event) for state, event in self.events]

    def gains(self, game: Game) -> dict[str, float]:
        """What the turn added to each of its player's figures."""
        if (seat := self.seat) is None:
            return {}
        gains = {}
        for name in game.figures:
            was, now = game.value(self.before, name, seat), game.value(self.after, name, seat)
            gains[name] = now - was if is_number(was) and is_number(now) else 0
        return gains


class Aim(NamedTuple):
    """What a turn must do to fit the log, and what it should do if it can."""

    gains: Mapping[str, float] = {}
    """What it must add to these figures."""
    wishes: Mapping[str, float] = {}
    """What it should add to the other figures, if it can."""
    game_goes_on: bool = False
    player_stays_in: bool = False
    spares: tuple[object, int] | None = None
    """A face or a pick that a later line needs, and how often this turn should use it at most."""

    def is_missed_by(self, gains: Mapping[str, float]) -> bool:
        return any(gains[name] != gain for name, gain in self.gains.items())

    def cost(self, draft: Draft, gains: Mapping[str, float]) -> float:
        needed = sum([cost_of_missing(gain - gains[name]) for name, gain in self.gains.items()])
        wished = sum([cost_of_missing(gain - gains[name]) for name, gain in self.wishes.items()])
        if self.spares:
            item, most = self.spares
            wished += cost_of_missing(max(0, draft.uses(item) - most))
        return needed + _WORTH_OF_A_WISH * wished + self.cost_of_leaving(draft)

    def cost_of_leaving(self, draft: Draft) -> float:
        """How bad it is if the turn ends the game, or puts its player out, before the log does."""
        is_out = self.player_stays_in and draft.seat not in draft.after.in_play
        return _COST_OF_LEAVING if is_out or (self.game_goes_on and draft.after.step == END) else 0

    def shortfall(self, gains: Mapping[str, float]) -> float:
        """How much more the turn should gain, in the first figure that is off."""
        lacks = (gain - gains[name] for name, gain in (self.gains or self.wishes).items())
        return next(filter(None, lacks), 0)


def cost_of_missing(difference: float) -> float:
    """How bad it is that a figure is off by so much. A near miss costs less, to lead the search."""
    return 0.5 + 0.2 * log1p(abs(difference)) if abs(difference) > _ROUNDING else 0


def is_number(value: object) -> TypeGuard[float]:
    return isinstance(value, (int, float))


def due_seat(game: Game, state: State) -> int | None:
    """The seat whose turn follows a state between turns, or None if a round's opening does."""
    seat, phase, _ = game.due(state)
    is_opening = phase is not Phase.TURN
    return None if is_opening else seat


def without(items: Iterable[Any], taken: Iterable[Any]) -> list[Any]:
    """Remove items from a list. The rules' own `without` would count against their work limit."""
    return list((Counter(items) - Counter(taken)).elements())
