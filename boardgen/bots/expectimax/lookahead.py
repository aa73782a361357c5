"""Depth-limited expectimax (Michie, 1966) over the rest of a turn, with estimates at its end.

Where another player chooses within the turn, they are taken to make the move that looks best to
them at a glance.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import compress
from operator import mul
from random import Random
from typing import Any, NamedTuple

from boardgen.base import limits
from boardgen.base.problems import InputError
from boardgen.bots.expectimax.graph import SAME_OPTIONS, TURN_OVER, Graph, Node, TurnGraphs
from boardgen.bots.expectimax.samples import outcomes_of
from boardgen.bots.mirroring import Mirroring, nearly_best
from boardgen.bots.together import after_each
from boardgen.engine import Game, Kind, Move, State
from boardgen.engine.language.meter import METER
from boardgen.engine.state import BETWEEN, Agenda

EVENT_COST = 6
"""Playing an event takes about as long as visiting so many nodes."""
_WORST = -1e18
_DELAY = 1e-9
"""The cost of a move, so that the bot never goes round in a circle."""
_FORCED_WIDTHS = (3, 1, 1, 1)
"""Past its depth, the search follows only the throws that cannot be avoided."""
_LONGEST_LINE = 60
_MOVES_GUESSED, _MOVES_IN_A_HURRY = 12, 4
_MOST_ESTIMATES = 200_000
"""Under `round_over`, one player's turns can follow each other for a whole game."""


class SearchLimits(NamedTuple):
    depth: int
    """How many throws to look through."""
    width: int
    """How many outcomes of a throw to look at."""
    nodes: int
    """The budget of one decision. Once it is spent, each line of play ends the quickest way."""
    breadth: int = limits.PLAY_MOVES
    """If more moves than this lead to a throw, as with re-rolls, the bot weighs none of them."""
    caution: float = 0
    """How much a throw is judged by its worst outcome rather than by its mean."""
    moves: int = limits.PLAY_MOVES
    """Of more moves than this, the bot weighs only a sample."""


class _Frame:
    """The values found so far for the states that share their lasting values."""

    __slots__ = ("exits", "graph", "lasting", "values")

    def __init__(self, lasting: State, graph: Graph) -> None:
        self.lasting, self.graph = lasting, graph
        self.values: defaultdict[int, dict[Node, float]] = defaultdict(dict)
        """The value of each node, by the depth that is left."""
        self.exits: dict[Hashable, tuple[float, list[State]]] = {}
        """What `_exit` found for each move, by the values on which that depends."""


class Lookahead:
    """The expectimax bot. `estimate` gives the worth of a state to its actor.

    Bots of one game can share their `graphs`, which saves memory and changes no move.
    """

    def __init__(
        self,
        game: Game,
        estimate: Callable[[State], float],
        effort: SearchLimits,
        graphs: TurnGraphs | None = None,
    ) -> None:
        self._game, self.estimate, self.effort = game, estimate, effort
        self.graphs = graphs = graphs or TurnGraphs(game)
        self._mirroring = Mirroring(game)
        self._is_throw = [kind is Kind.THROW for kind in game.kinds]
        self._exits = [
            [
                (name, graphs.mask(effect.needs), effect.leads_to_throw)
                for name, effect in effects.items()
                if not effect.is_local
            ]
            for effects in graphs.effects
        ]
        self._turn: tuple[Random, int, int, int] | None = None
        self._seat, self._random = 0, Random(0)
        self._guesses: dict[State, Move] = {}
        self._frames: dict[tuple[Any, ...], _Frame] = {}
        self._estimates: dict[Hashable, float] = {}
        self._limit = self._length = 0
        self.nodes = 0
        """The nodes visited so far, whatever the graphs already hold from other games."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Lookahead, (self._game, self.estimate, self.effort, self.graphs)

    def work(self) -> int:
        """The work done so far, in nodes, with that of building graphs for just one turn."""
        return self.nodes + 2 * EVENT_COST * self.graphs.built

    def choose(self, state: State, random: Random) -> Move:
        moves = self._game.moves(state)
        if len(moves) > self.effort.breadth:
            effects = self.graphs.effects[state.step]
            calm = [move for move in moves if not effects[move.name].leads_to_throw]
            moves = calm if calm and len(moves) - len(calm) > self.effort.breadth else moves
        if len(moves) == 1:
            return moves[0]
        if len(moves) > self.effort.moves:
            moves = _some(moves, self.effort.moves, random)
        state, self._seat, self._random = self._game.before_choices(state), state.actor, random
        turn = (random, state.in_turn, state.round_number, state.actor)
        if self._turn != turn or len(self._estimates) > _MOST_ESTIMATES:
            self._turn, self._frames, self._estimates, self._guesses = turn, {}, {}, {}
            self.graphs.begin_turn()
        work, must_part = METER.heavy_work, False
        try:
            values = self._rate(state, moves)
            must_part = self._mirroring.threatens(state, moves)
        except InputError:
            # A mistake in the rules is reported when a game comes to it, with the log of that game.
            self._turn, self._length, values = None, 0, [0] * len(moves)
        METER.excuse(METER.heavy_work - work)
        if must_part:
            return moves[nearly_best(values, random)]
        least = max(values) - _DELAY / 8
        best = [move for move, value in zip(moves, values, strict=True) if value >= least]
        return best[int(random.random() * len(best))]

    def _rate(self, state: State, moves: Sequence[Move]) -> list[float]:
        depth, nodes = self.effort.depth, self.effort.nodes
        end, values = self.nodes + nodes, []
        for move in moves:
            # The first moves may take more than their share, as the others reuse what they find.
            self._limit = self.nodes + max(nodes // len(moves), (end - self.nodes) // 4)
            self.nodes += EVENT_COST
            values.append(self._state_value(self._game.apply(state, move), depth))
        return values

    def _state_value(self, state: State, depth: int) -> float:
        if state.step < 0:
            return self._estimated(state)
        if state.agenda.poll or state.actor != self._seat:
            return self._shared_value(state, depth)
        lasting = self.graphs.lasting(state)
        if (frame := self._frames.get(lasting)) is None:
            graph = self.graphs.graph_for(state)
            frame = self._frames[lasting] = _Frame(lasting, graph)
        node = self.graphs.node(frame.graph, state)
        value = frame.values[depth].get(node)
        return self._value(frame, node, depth) if value is None else value

    def _shared_value(self, state: State, depth: int) -> float:
        """The value of a state in a step that several players take, one after another."""
        game, is_hurried = self._game, self.nodes >= self._limit
        if self._length > _LONGEST_LINE or -depth == len(_FORCED_WIDTHS):
            return self._estimated(state)
        self._length += 1
        self.nodes += EVENT_COST
        if self._is_throw[state.step]:
            width = self.effort.width if depth > 0 else _FORCED_WIDTHS[-depth]
            value = sum(
                chance * self._state_value(game.apply(state, faces), depth - 1)
                for faces, chance in outcomes_of(game.throw(state), 1 if is_hurried else width)
            )
        else:
            value = self._state_value(game.apply(state, self._guess(state)), depth) - _DELAY
        self._length -= 1
        return value

    def _guess(self, state: State) -> Move:
        """The move that looks best to the actor, by what the actor can know."""
        game, state = self._game, self._game.before_choices(state)
        if (move := self._guesses.get(state)) is None:
            most = _MOVES_GUESSED if self.nodes < self._limit else _MOVES_IN_A_HURRY
            moves = _some(game.moves(state), most, self._random)
            if len(moves) > 1:
                self.nodes += 2 * EVENT_COST * len(moves)
                after = after_each(game, state, moves, self._random)
                worths = [self.estimate(each.acted_by(state.actor)) for each in after]
                moves = [moves[worths.index(max(worths))]]
            move = self._guesses[state] = moves[0]
        return move

    def _estimated(self, state: State) -> float:
        if state.actor != self._seat:
            state = state.acted_by(self._seat)
        key = self.graphs.lasting(state) if state.step == BETWEEN else state
        if (value := self._estimates.get(key)) is None:
            self.nodes += EVENT_COST
            value = self._estimates[key] = self.estimate(state)
        return value

    def _value(self, frame: _Frame, node: Node, depth: int) -> float:
        """Works out and keeps the value of a node that has none yet."""
        known, step = frame.values[depth], node.step
        known[node] = _WORST  # A line of play that comes back here gains nothing.
        self.nodes += 1
        self._length += 1
        if step == TURN_OVER:
            last, event = node.last_event
            value = self._estimated(self._game.apply(self.graphs.state(frame.lasting, last), event))
        elif step == SAME_OPTIONS:
            value = self._choice_value(frame, node, depth)
        elif self._length > _LONGEST_LINE or -depth == len(_FORCED_WIDTHS):
            state = self.graphs.state(frame.lasting, node)
            value = self._estimated(state._replace(step=BETWEEN, agenda=Agenda()))
        elif self._is_throw[step]:
            value = self._throw_value(frame, node, depth)
        else:
            value = self._choice_value(frame, node, depth)
        self._length -= 1
        known[node] = value
        return value

    def _throw_value(self, frame: _Frame, node: Node, depth: int) -> float:
        width = self.effort.width if depth > 0 else _FORCED_WIDTHS[-depth]
        width = width if self.nodes < self._limit else 1
        if self.graphs.local[node.step]:
            chances, children = node.outcomes.get(width) or self.graphs.outcomes(
                frame.graph, frame.lasting, node, width
            )
            self.nodes += len(children) // 8
            values = self._values(frame, children, depth - 1)
        else:
            state, apply = self.graphs.state(frame.lasting, node), self._game.apply
            outcomes = outcomes_of(self._game.throw(state), width)
            self.nodes += EVENT_COST * len(outcomes)
            chances = [chance for _, chance in outcomes]
            values = [self._state_value(apply(state, faces), depth - 1) for faces, _ in outcomes]
        mean: float = sum(map(mul, chances, values))
        caution = self.effort.caution
        return mean + caution * (min(values) - mean) if caution else mean

    def _values(self, frame: _Frame, nodes: Sequence[Node], depth: int) -> list[float]:
        known = frame.values[depth]
        return [known[n] if n in known else self._value(frame, n, depth) for n in nodes]

    def _choice_value(self, frame: _Frame, node: Node, depth: int) -> float:
        options = node.options
        if options is None:
            options = self.graphs.options(frame.graph, frame.lasting, node)
        is_throw, is_hurried = self._is_throw, self.nodes >= self._limit
        if depth > 0 and not is_hurried:
            best, states = self._exit(frame, node, may_throw=True)
        else:
            best, states = self._exit(frame, node, may_throw=False)
            calm = [option for option in options if not is_throw[option.step]]
            calm_states = [state for state in states if not is_throw[state.step]]
            if best > _WORST or calm or calm_states:
                options, states = calm, calm_states
            else:
                states = self._exit(frame, node, may_throw=True)[1]
            if is_hurried:
                options = options[-1:] if best == _WORST else ()
                states = states[-1:] if best == _WORST and not options else []
        if options:
            best = max(best, *self._values(frame, options, depth))
        if states:
            best = max(best, *[self._state_value(state, depth) for state in states])
        return best - _DELAY

    def _exit(self, frame: _Frame, node: Node, may_throw: bool) -> tuple[float, list[State]]:
        """Try the non-local moves: the best value that ends the turn, and the others' states."""
        best, states = _WORST, []
        for name, needs, leads_to_throw in self._exits[node.step] if node.step >= 0 else ():
            if may_throw or not leads_to_throw:
                key = (node.step, name, *compress(node.values, needs))
                if (found := frame.exits.get(key)) is None:
                    state = self.graphs.state(frame.lasting, node)
                    found = frame.exits[key] = self._play(state, name)
                best = max(best, found[0])
                states += found[1]
        return best, states

    def _play(self, state: State, name: str) -> tuple[float, list[State]]:
        apply, moves = self._game.apply, self._game.moves_named(state, name)
        if self.effort.moves < limits.PLAY_MOVES:
            most = self.effort.moves if self.nodes < self._limit else _MOVES_IN_A_HURRY
            moves = _some(moves, most, self._random) if len(moves) > most else moves
        after = [apply(state, move) for move in moves]
        self.nodes += EVENT_COST * (len(after) + 1)
        ends = [self._estimated(each) for each in after if each.step < 0]
        return max(ends, default=_WORST), [each for each in after if each.step >= 0]


def _some(moves: Sequence[Move], most: int, random: Random) -> Sequence[Move]:
    """At most so many of the moves, in a random order."""
    return sorted(moves, key=lambda _: random.random())[:most]
