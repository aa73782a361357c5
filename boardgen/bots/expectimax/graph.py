"""A transposition table for the part of a turn that changes only `turn` state, shared by turns.

In Yacht, what a re-roll can give is the same whatever the scores are. So a state is split into a
node, which is its step and its `turn` values, and the lasting rest. Local throws and moves join
the nodes into a graph, which holds for all states that agree on the lasting values that they read.
"""

from collections.abc import Hashable, Sequence
from typing import Any

from boardgen.bots.expectimax.effects import effect_of
from boardgen.bots.expectimax.samples import outcomes_of
from boardgen.engine import Event, Game, State
from boardgen.engine.language.names import PLAYERS, POSITION
from boardgen.engine.state import BETWEEN

_MOST_NODES = 150_000
TURN_OVER, SAME_OPTIONS = -1, -2
"""The steps of a node that ends the turn, and of one that stands for several choices."""


class Node:
    __slots__ = ("last_event", "options", "outcomes", "step", "values")
    last_event: tuple["Node", Event]
    """For the node that ends the turn: one node and event that lead to it."""

    def __init__(self, step: int, values: tuple[Any, ...] = ()) -> None:
        self.step, self.values = step, values
        self.options: Sequence[Node] | None = None
        """Where its local moves lead."""
        self.outcomes: dict[int, tuple[list[float], list[Node]]] = {}
        """Where its throw leads, and how often, by the width of the search."""


Graph = dict[Hashable, Node]


class TurnGraphs:
    """The graphs of one game's turns, kept for as long as there is room."""

    def __init__(self, game: Game) -> None:
        self._game, rules = game, game.rules
        self.split = len(rules.under("table", "round"))
        """Where the `turn` values start in `State.values`."""
        self.effects = [
            {name: effect_of(game, step, step.moves.get(name)) for name in step.moves or [""]}
            for step in game.steps
        ]
        """Each event's effect, by step and move name. A throw's name is empty."""
        self.local = [[name for name, e in step.items() if e.is_local] for step in self.effects]
        self._live = [self.mask(live) for live in game.flow.live]
        reads = set[str]()
        for step, effects in zip(game.steps, self.effects, strict=True):
            if step.throw or step.moves:
                reads.update(*(effect.reads for effect in effects.values() if effect.is_local))
        self._reads_players = PLAYERS in reads
        self._own = [index for index, name in enumerate(rules.own) if name in reads]
        self._shared = [i for i, name in enumerate(rules.shared[: self.split]) if name in reads]
        self._position = [field for name, field in POSITION.items() if name in reads]
        self._graphs: dict[Hashable, Graph] = {}
        self._size = 0
        self._new: set[int] = set()
        self.built = 0
        """How many events were played to build graphs, each in the turn that first needed it."""

    def __reduce__(self) -> tuple[Any, ...]:
        return TurnGraphs, (self._game,)

    def mask(self, names: set[str] | frozenset[str]) -> list[bool]:
        return [name in names for name in self._game.rules.under("turn")]

    def begin_turn(self) -> None:
        self._new.clear()
        if self._size > _MOST_NODES:
            self._graphs.clear()
            self._size = 0

    def graph_for(self, state: State) -> Graph:
        board = state.players[state.actor]
        key = (
            *[board[index] for index in self._own],
            *[state.values[index] for index in self._shared],
            *[getattr(state, field) for field in self._position],
            self._reads_players and (state.actor, state.players),
        )
        if (graph := self._graphs.get(key)) is None:
            graph = self._graphs[key] = {}
            self._new.add(id(graph))
        return graph

    def node(self, graph: Graph, state: State) -> Node:
        step = state.step
        passing = zip(state.values[self.split :], self._live[step], strict=True)
        values = tuple([value if is_live else None for value, is_live in passing])
        if (node := graph.get((step, values))) is None:
            node = graph[step, values] = Node(step, values)
            self._size += 1
        return node

    def lasting(self, state: State) -> State:
        """The state without its step and its `turn` values."""
        return state.at(BETWEEN, state.values[: self.split])

    def state(self, lasting: State, node: Node) -> State:
        return lasting.at(node.step, lasting.values + node.values)

    def after(self, graph: Graph, state: State, node: Node, event: Event) -> Node:
        """The node to which a local event leads."""
        self.built += id(graph) in self._new
        following = self._game.apply(state, event)
        if following.step >= 0:
            return self.node(graph, following)
        if TURN_OVER not in graph:
            graph[TURN_OVER] = Node(TURN_OVER)
            graph[TURN_OVER].last_event = (node, event)
        return graph[TURN_OVER]

    def options(self, graph: Graph, lasting: State, node: Node) -> Sequence[Node]:
        if node.options is None:
            state, named = self.state(lasting, node), self._game.moves_named
            moves = [move for name in self.local[node.step] for move in named(state, name)]
            node.options = tuple({self.after(graph, state, node, move): 0 for move in moves})
        return node.options

    def outcomes(
        self, graph: Graph, lasting: State, node: Node, width: int
    ) -> tuple[list[float], list[Node]]:
        state = self.state(lasting, node)
        chances: dict[Node, float] = {}
        for faces, chance in outcomes_of(self._game.throw(state), width):
            child = self._merged(graph, lasting, self.after(graph, state, node, faces))
            chances[child] = chances.get(child, 0) + chance
        node.outcomes[width] = list(chances.values()), list(chances)
        return node.outcomes[width]

    def _merged(self, graph: Graph, lasting: State, node: Node) -> Node:
        """Merge throws that leave a player with the same options into one outcome."""
        moves = node.step >= 0 and self._game.steps[node.step].moves
        if not moves or len(self.local[node.step]) < len(moves):
            return node
        options = self.options(graph, lasting, node)
        if options not in graph:
            graph[options] = Node(SAME_OPTIONS)
            graph[options].options = options
        return graph[options]
