"""Monte Carlo tree search (Kocsis and Szepesvári, 2006) for any number of players, with chance.

A line of play gives a value for each seat, and each chooser goes by their own. Sure wins and losses
are proved (Winands et al., 2008). Lines that reach one state share its node.

What is known of the moves belongs to a `MoveStats`, and states that the chooser cannot tell apart
share one. So in a `together` step, nobody's choice can depend on another's.
"""

from collections.abc import Hashable, Sequence
from math import inf, log, sqrt
from typing import Protocol

from boardgen.bots.together import after_each, is_secret
from boardgen.bots.tree.playouts import Luck, played_out
from boardgen.bots.tree_limits import Prices
from boardgen.engine import Event, Game, Kind, Move, State
from boardgen.engine.state import BETWEEN, END

Values = Sequence[float]
"""What a state is worth to each seat."""

_EXPLORATION = 1.0
_PRIOR_VISITS = 1.0
"""A move's rating counts for as much as this many lines of play."""
_MOST_MOVES = 48
"""Of a wider choice below the root, the tree holds a sample."""
_LONGEST_LINE = 300
_DELAY = 1e-9
"""The cost of an event, so that of two ways to one result the shorter is taken."""


class Valuation(Protocol):
    def values(self, state: State) -> Values:
        """What a state is worth, without looking ahead. At the end of the game it is exact."""

    def is_win(self, value: float) -> bool:
        """Whether an exact value is a win, which no other result can better by much."""


class MoveStats:
    """The moves that a player has, and how each has fared for that player."""

    def __init__(
        self, moves: Sequence[Move], ratings: list[float], is_whole: bool, is_secret: bool
    ) -> None:
        self.moves, self.ratings = moves, ratings
        self.is_whole, self.is_secret = is_whole, is_secret
        self.visits, self.totals = [0] * len(moves), [0.0] * len(moves)
        self.proved: dict[int, Values] = {}
        """The exact values after some of the moves, by their position."""
        self.unfinished: set[int] = set()
        """The moves that were rated in mid-turn, with nothing of what the rest of it brings."""


class TreeNode:
    __slots__ = ("children", "choice", "exact", "playouts", "rating", "state")

    def __init__(self, state: State) -> None:
        self.state, self.playouts = state, 0
        self.children: dict[int | Event, TreeNode] = {}
        """By a move's position in `choice`, or by the event if nobody chooses."""
        self.choice: MoveStats | None = None
        self.rating: Values | None = None
        self.exact: Values | None = None


class Tree:
    """The lines of play that have been tried for one decision.

    A line leaves the tree between turns. It is then played out until it has `horizon` phases, and
    the judge values the state that it has reached.
    """

    def __init__(
        self, game: Game, judge: Valuation, prices: Prices, horizon: int, luck: Luck
    ) -> None:
        self._game, self._judge, self._prices = game, judge, prices
        self._horizon, self._luck = horizon, luck
        self._nodes: dict[State, TreeNode] = {}
        self._choices: dict[Hashable, MoveStats] = {}
        self._squares, self._surprises = 0.0, 0
        self.work = 0
        self.playouts_before_growing = 0
        """A leaf is played out this often before the tree grows beyond it."""

    def node(self, state: State) -> TreeNode:
        if (node := self._nodes.get(state)) is None:
            node = self._nodes[state] = TreeNode(state)
            if state.step == END:
                node.exact = self._rating(node)
        return node

    def choice(self, node: TreeNode, most_moves: int = _MOST_MOVES) -> MoveStats:
        """The choice that is due at a node. A new one has its moves shuffled and rated."""
        if node.choice:
            return node.choice
        game, state = self._game, node.state
        if (choice := self._choices.get(known := game.before_choices(state))) is None:
            legal, secret = game.moves(state), is_secret(game, state)
            moves = sorted(legal, key=lambda _: self._luck.random())[:most_moves]
            after = [self.node(each) for each in after_each(game, state, moves, self._luck)]
            ratings = [self._rating(each)[state.actor] for each in after]
            applied = len(moves) * (len(state.players) if secret else 1)
            self.work += self._prices.listing + applied * self._prices.move
            choice = MoveStats(moves, ratings, len(moves) == len(legal), secret)
            choice.unfinished = {index for index, each in enumerate(after) if each.state.step >= 0}
            self._choices[known] = node.choice = choice
            for index, child in enumerate(() if secret else after):
                node.children[index] = child
                self._prove(node, index, child)
        node.choice = choice
        return choice

    def visit(self, root: TreeNode, first: int) -> None:
        """Follow one line of play, which begins with the root's move `first`, and learn from it."""
        game, luck, node = self._game, self._luck, root
        path: list[tuple[TreeNode, int, TreeNode]] = []
        met: set[MoveStats] = set()
        has_grown = False
        while node.exact is None and len(path) < _LONGEST_LINE:
            state, index = node.state, -1
            if state.step == BETWEEN:
                if has_grown or node.playouts < self.playouts_before_growing:
                    break
                luck.next_phase()
                child = self._child(node, None, None)
            elif game.kinds[state.step] is Kind.THROW:
                faces = game.throw(state).sample(luck.random)
                child = self._child(node, faces, faces)
            else:
                choice = node.choice or self.choice(node)
                if node.exact:
                    break
                if choice in met:  # The line has gone round in a circle.
                    index = int(luck.random() * len(choice.moves))
                elif node is root:
                    index = first
                else:
                    has_grown = has_grown or not choice.visits[index := self._select(node, choice)]
                met.add(choice)
                child = self._child(node, index, choice.moves[index])
            path.append((node, index, child))
            node = child
        self.work += self._prices.step * (len(path) + 1)
        self._back_up(path, node.exact or self._leaf_values(node))

    def _child(self, node: TreeNode, key: int | Event, event: Event) -> TreeNode:
        if (child := node.children.get(key)) is None:
            self.work += self._prices.move
            child = node.children[key] = self.node(self._game.apply(node.state, event))
        return child

    def _rating(self, node: TreeNode) -> Values:
        if node.rating is None:
            self.work += self._prices.rating
            node.rating = self._judge.values(node.state)
        return node.rating

    def _leaf_values(self, node: TreeNode) -> Values:
        node.playouts += 1
        state, events = played_out(self._game, node.state, self._luck, self._horizon)
        if not events:
            return self._rating(node)
        self.work += events * self._prices.event + self._prices.rating
        return self._judge.values(state)

    def _select(self, node: TreeNode, choice: MoveStats) -> int:
        """The move with the highest upper confidence bound or, in secret, a mixed choice."""
        visits = sum(choice.visits)
        # Ratings only say how the moves compare, so they are moved to the level of the results.
        shift = sum(choice.totals) / visits - max(choice.ratings) if visits else 0
        doubt = _EXPLORATION * sqrt(self._squares / self._surprises) if self._surprises else 0
        bonus = doubt * sqrt(log(visits + 1))
        scores = [
            (total + _PRIOR_VISITS * (rating + shift)) / (count + _PRIOR_VISITS)
            + bonus / sqrt(count + 1)
            for total, rating, count in zip(
                choice.totals, choice.ratings, choice.visits, strict=True
            )
        ]
        if choice.is_secret:  # Follow the perturbed leader (Hannan, 1957).
            spread, random = 2 * doubt / sqrt(visits + 1), self._luck.random
            scores = [score + spread * random() for score in scores]
        for index, values in choice.proved.items():
            scores[index] = values[node.state.actor]
        return scores.index(max(scores, default=-inf))

    def _back_up(self, path: Sequence[tuple[TreeNode, int, TreeNode]], values: Values) -> None:
        for length, (node, index, child) in enumerate(reversed(path)):
            if choice := node.choice:
                value, count = values[node.state.actor] - _DELAY * length, choice.visits[index]
                if count and not child.exact:
                    self._squares += (value - choice.totals[index] / count) ** 2
                    self._surprises += 1
                choice.visits[index] += 1
                choice.totals[index] += value
                self._prove(node, index, child)
            elif node.state.step == BETWEEN or self._game.throw(node.state).size == 1:
                node.exact = child.exact

    def _prove(self, node: TreeNode, index: int, child: TreeNode) -> None:
        """A choice has an exact value once one move wins for sure, or all have exact values."""
        choice, actor = node.choice, node.state.actor
        if child.exact and choice and not choice.is_secret:
            choice.proved[index] = [value - _DELAY for value in child.exact]
            is_all = choice.is_whole and len(choice.proved) == len(choice.moves)
            if is_all or self._judge.is_win(child.exact[actor]):
                node.exact = max(choice.proved.values(), key=lambda values: values[actor])
