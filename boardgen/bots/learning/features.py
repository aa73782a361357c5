"""Feature extraction: turns a state between turns into numbers to weigh, whatever the game."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from boardgen.bots.dice_games import is_dice_game
from boardgen.bots.learning.goals import goals_of, score_gauge
from boardgen.bots.learning.patterns import MapReader, Patterns
from boardgen.bots.learning.projection import Projection
from boardgen.engine import Game, Phase, State
from boardgen.engine.language.meter import METER
from boardgen.engine.language.names import PLAYERS
from boardgen.engine.rules import read_by

Facts = Iterator[tuple[str, float]]
AMOUNT, CURVE, COUNT, EXACTLY = "#", "^", "+", "="
"""The first letter of a fact's name: a number, its square, an item's copies, or one value."""
ORDER = "(order)"
SMALL = 12
"""A number that stays within this has a fact for each of its values."""
_MOST_ITEMS = 120


class ReadingWork(NamedTuple):
    """The things that are done to read a state, by their number."""

    phases: float
    loop_rounds: float
    sources: float
    facts: float


class Features:
    """Reads each seat's sources (state, goals, score, turn order). A fact is a feature of one."""

    def __init__(self, game: Game, players: int) -> None:
        self._game, rules = game, game.rules
        self.score = score_gauge(game)
        self.goals = goals_of(game, game.start(players))
        self._table, self._lasting = len(rules.under("table")), len(rules.under("table", "round"))
        self._absent = [None] * self._lasting
        later = [*rules.steps_in(Phase.TURN), *rules.steps_in(Phase.ROUND_END)]
        read = set().union(*(game.flow.live[step.index] for step in later))
        read.update(
            *(step.when.reads for step in later if step.when),
            *(rules.starts[name].reads for name in rules.under("turn")),
        )
        self._is_read = [name in read for name in rules.under("round")]
        shared = rules.shared[: self._lasting]
        self._projection = projection = Projection(game)
        self._projected: tuple[State, State] | None = None
        self._scored = [name for name in game.figures if name in projection.writes]
        self._maps = [MapReader(each) for each in rules.maps.values()]
        self._decks, self._boards = list[int](), list[int]()
        self._is_dice_game = is_dice_game(game)
        if not self._is_dice_game:
            self._sort_shared(shared, players)
        self._players = players
        self.sources = [
            *rules.own,
            *shared,
            *(f"{name} (next)" for name in shared * (players > 1)),
            *(f"{shared[at]} (seat {seat})" for seat in range(players) for at in self._boards),
            *(f"{name} (at the end)" for name in self._scored),
            *(f"(goal {index})" for index in range(len(self.goals))),
            "(score)",
            ORDER,
        ]
        reads = rules.check_reads.union(
            rules.score_reads, projection.reads, read_by(rules.order_rules)
        )
        self._reads_round, self._reads_players = "round_number" in reads, PLAYERS in reads
        self._reads_passing = not reads.isdisjoint(rules.under("round", "turn"))
        self._orders: dict[tuple[Any, ...], list[str]] = {}

    def _sort_shared(self, shared: Sequence[str], players: int) -> None:
        """Find the decks, of which only the size is read, and the values that may favour a seat.

        A board that all share holds each player's pieces, so each seat learns it in its own way.
        """
        steps = self._game.steps
        drawn = {step.throw.faces.source for step in steps if step.throw and step.throw.removal}
        changed = set().union(*(step.writes for step in steps))
        self._decks = [at for at, name in enumerate(shared) if name in drawn]
        if players > 1:
            self._boards = [at for at, name in enumerate(shared) if name in changed]

    def setting(self, state: State) -> Hashable:
        """A cache key for all that a seat's values depend on, apart from its own state."""
        return (
            state.first,
            state.waiting,
            state.in_play,
            state.closing,
            state.agenda,
            state.step,
            state.values[: self._lasting if state.waiting else self._table],
            self._reads_round and state.round_number,
            self._reads_players and state.players,
            self._reads_passing and state.values,
        )

    def projected(self, state: State) -> State:
        """The state with the points that `round_end` and `final` would give now."""
        if not self._projection.phases:
            return state
        if not self._projected or self._projected[0] is not state:
            self._projected = state, self._projection(state)
        return self._projected[1]

    def values(self, state: State, seat: int) -> tuple[list[Any], float]:
        """The value of each source, and how far this seat is through the game, from -0.5 to 0.5."""
        order, closed = self._order(state)[seat], self.projected(state)
        if seat != closed.actor:
            closed = closed.acted_by(seat)
        values, shared = [*state.players[seat]], [*state.values[: self._table]]
        of_round = zip(state.values[self._table : self._lasting], self._is_read, strict=True)
        shared += [value if is_read and state.waiting else None for value, is_read in of_round]
        for at, value in enumerate(() if self._is_dice_game else shared):
            # What is in a pile that all share would crowd out the facts that tell seats apart.
            if isinstance(value, tuple) and (at in self._decks or _is_cards(value)):
                shared[at] = len(value)
        for reader in self._maps:
            values, shared = reader.summed_up(values), reader.summed_up(shared)
        values += self._absent if self._boards else shared
        if len(state.players) > 1:
            values += shared if order[0] == "0" else self._absent
        for each in range(self._players) if self._boards else ():
            values += [shared[at] if each == seat else None for at in self._boards]
        for name in self._scored:
            values.append(self._game.value(closed, name))
        stage = 0.0
        for gauge, full_gap, _, is_ending in self.goals:
            values.append(gap := gauge(closed))
            if is_ending:
                stage = max(stage, 1 - gap / full_gap)
        values += (self.score(closed) if self.score else None, order)
        return values, stage - 0.5

    def _order(self, state: State) -> list[str]:
        """For each seat: how many play before it, and whether it has a turn left in the round."""
        key: tuple[Any, ...] = (state.first, state.waiting, state.in_play, state.closing)
        if not self._game.rules.has_fixed_order:
            key += (self._due_seat(state),)
        if key not in self._orders:
            due, seats = self._due_seat(state), len(state.players)
            left = state.closing.left if state.closing else None
            self._orders[key] = [
                f"{(seat - due) % seats} {seat in state.waiting} {left and seat in left}"
                for seat in range(seats)
            ]
        return self._orders[key]

    def _due_seat(self, state: State) -> int:
        is_over = not state.in_play or (state.closing and not state.closing.left)
        return 0 if is_over else self._game.due(state).seat

    def work(self, state: State) -> ReadingWork:
        """What it takes to read one new state."""
        closed, rounds, phases = self.projected(state), 0, len(self._projection.phases)
        rounds += METER.used * phases
        for gauge in [*(goal.gap for goal in self.goals), *filter(None, [self.score])]:
            for seat in range(self._players):
                gauge(closed.acted_by(seat))
                rounds += METER.used
        values = self.values(state, 0)[0]
        rounds += sum(2 * reader.size for reader in self._maps)
        found = sum(1 for value in values for _ in facts(value, False))
        return ReadingWork(phases, rounds, len(values) * self._players, found)


def _is_cards(items: Sequence[Any]) -> bool:
    return not items or (isinstance(items[0], dict) and "name" in items[0])


def facts(value: Any, is_row: bool, name: str = "") -> Facts:
    """The named features of a value. With `is_row`, a list's items go by their position."""
    if isinstance(value, str | bool):
        yield f"{COUNT}{name} {value}", 1
    elif isinstance(value, int | float):
        yield AMOUNT + name, value
        yield CURVE + name, value * abs(value)
        if abs(value) <= SMALL and value == int(value):
            yield f"{EXACTLY}{name} {int(value)}", 1
    elif isinstance(value, Patterns):
        yield from [(COUNT + pattern, times) for pattern, times in value]
    elif isinstance(value, dict):
        for key, item in list(value.items())[:_MOST_ITEMS]:
            yield from facts(item, False, f"{name}.{key}")
    elif value is not None:
        yield from _list_facts(value[:_MOST_ITEMS], is_row, name)


def _list_facts(items: Sequence[Any], is_row: bool, name: str) -> Facts:
    yield from facts(len(items), False, f"{name} length")
    for index, item in enumerate(items):
        if is_row:
            yield from facts(item, False, f"{name}[{index}]")
        elif isinstance(item, dict):
            yield from (fact for fact in facts(item, False, name) if fact[0][0] != EXACTLY)
        else:
            yield f"{COUNT}{name} {item}", 1
        if isinstance(item, int | float):
            yield f"{AMOUNT}{name} sum", item
