"""The tree-searching bot. It shares a decision's work among the moves by sequential halving.

That (Karnin et al., 2013) gives every move the same few tries, drops the worse half, and goes on.
With little work to spend, it finds the best move more often than confidence bounds do.
"""

from collections.abc import Sequence
from operator import mul
from random import Random
from statistics import fmean

from boardgen.base.problems import InputError
from boardgen.bots.learning.estimate import MARGIN, Estimate
from boardgen.bots.mirroring import Mirroring, nearly_best
from boardgen.bots.tree.mcts import MoveStats, Tree, TreeNode, Values
from boardgen.bots.tree.playouts import Luck
from boardgen.bots.tree_limits import WHOLE_GAME, TreeLimits
from boardgen.engine import Game, Kind, Move, State
from boardgen.engine.language.meter import METER
from boardgen.engine.state import END, Phase

_PRIOR_TRIES = 3
"""A move's rating counts for as much as this many tries, where those depend on luck."""
_CLEARLY_WORSE = 0.2
"""A gap in the chance of winning that the luck of a few tries seldom makes."""
_TRIES_A_MOVE = 4
_FEWEST_MOVES = 8
_MOST_TRIES = 2_000
"""More tries of one move than this tell too little to be worth their time."""


class _Valuer:
    def __init__(self, estimate: Estimate, horizon: int) -> None:
        # Playouts are for the games in which what was learnt is a poor guide.
        self._estimate = estimate.unlearnt() if horizon else estimate
        self._is_played_out = horizon == WHOLE_GAME
        self._sizes = [] if estimate.is_for_points else [len(team) for team in estimate.teams]

    def values(self, state: State) -> Values:
        if self._is_played_out and state.step == END:
            values = self._estimate.results(state, MARGIN)
        else:
            values = self._estimate.values(state)
        # The estimate shares a team's win among its players.
        return list(map(mul, values, self._sizes)) if self._sizes else values

    def is_win(self, value: float) -> bool:
        return not self._estimate.is_for_points and value > 1 - MARGIN - 0.01

    def is_loss(self, value: float) -> bool:
        return not self._estimate.is_for_points and value <= MARGIN / 2


class TreeSearch:
    """Chooses by a tree search in which every player plays to win."""

    def __init__(self, game: Game, estimate: Estimate, effort: TreeLimits) -> None:
        self._game, self.estimate, self.effort = game, estimate, effort
        self._judge = _Valuer(estimate, effort.horizon)
        self._has_throws = any(step.throw and step.phase is not Phase.SETUP for step in game.steps)
        self._mirroring = Mirroring(game)
        self._turn: tuple[Random, int, int] | None = None
        self._chosen_in: set[State] = set()
        """The states of this turn in which the bot has chosen."""

    def __reduce__(self) -> tuple[object, ...]:
        return TreeSearch, (self._game, self.estimate, self.effort)

    def with_work(self, work: int) -> "TreeSearch":
        return TreeSearch(self._game, self.estimate, self.effort._replace(work=work))

    def choose(self, state: State, random: Random) -> Move:
        moves = self._game.moves(state)
        if len(moves) == 1:
            return moves[0]
        if self._turn != (turn := (random, state.in_turn, state.round_number)):
            self._turn, self._chosen_in = turn, set()
        work, seed = METER.heavy_work, int(random.random() * 2**40)
        try:
            return self._search(state, seed)
        except InputError:
            # A mistake in the rules is reported when a game comes to it, with the log of that game.
            return moves[seed % len(moves)]
        finally:
            METER.excuse(METER.heavy_work - work)

    def _search(self, state: State, seed: int) -> Move:
        game, (work, horizon, prices) = self._game, self.effort
        luck = Luck(self._has_throws)
        luck.begin(seed)
        tree, rated = Tree(game, self._judge, prices, horizon, luck), prices.move + prices.rating
        node = tree.node(game.before_choices(state))
        choice = tree.choice(node, max(_FEWEST_MOVES, 2 * work // (3 * rated)))
        growth, playout = rated * len(choice.moves), prices.playout(horizon)
        tree.playouts_before_growing = growth // playout if horizon else 0
        line = playout if tree.playouts_before_growing else playout + growth
        kept = min(len(choice.moves), max(2, (work - tree.work) // (line * _TRIES_A_MOVE)))
        order = self._ranked(node, choice, self._without_circles(node, choice))
        tries = 0
        for rounds_left in range((kept - 1).bit_length(), 0, -1):
            limit = tree.work + (work - tree.work) // rounds_left
            while tree.work < limit and tries < _MOST_TRIES and not node.exact:
                tries += 1
                order = self._hopeful_first(node, choice, order)
                if not (open_moves := [i for i in order[:kept] if i not in choice.proved]):
                    break
                for index in open_moves:
                    luck.begin(seed + choice.visits[index] + 1)
                    tree.visit(node, index)
            order[:kept] = self._ranked(node, choice, order[:kept])
            kept = (kept + 1) // 2
        if not node.exact and self._mirroring.threatens(node.state, choice.moves):
            return choice.moves[self._by_lot(node, choice, order, Random(seed - 1))]
        return choice.moves[self._hopeful_first(node, choice, order)[0]]

    def _by_lot(self, node: TreeNode, choice: MoveStats, order: list[int], random: Random) -> int:
        """One of the moves that are nearly best.

        The tries are noisier for some seats than for others, and those seats would draw fewer lots.
        So a move is judged by its rating, unless its tries have gone clearly worse.
        """
        worths = self._worths(node, choice, order)
        least = max(worths) - _CLEARLY_WORSE
        sound = [index for index, worth in zip(order, worths, strict=True) if worth >= least]
        return sound[nearly_best([choice.ratings[index] for index in sound], random)]

    def _without_circles(self, node: TreeNode, choice: MoveStats) -> Sequence[int]:
        """The moves, but for those that only lead back to an earlier choice of this turn."""
        if choice.is_secret:
            return range(len(choice.moves))
        self._chosen_in.add(node.state)
        onward = [i for i in range(len(choice.moves)) if self._is_new(node.children[i].state)]
        return onward or range(len(choice.moves))

    def _is_new(self, state: State) -> bool:
        return self._game.kind(state) is not Kind.CHOICE or state not in self._chosen_in

    def _ranked(self, node: TreeNode, choice: MoveStats, indexes: Sequence[int]) -> list[int]:
        """The moves from best to worst."""
        worths = dict(zip(indexes, self._worths(node, choice, indexes), strict=True))
        return sorted(indexes, key=worths.__getitem__, reverse=True)

    def _worths(self, node: TreeNode, choice: MoveStats, indexes: Sequence[int]) -> list[float]:
        """What each move is worth, by its rating and by how its tries have gone."""
        ratings, visits, totals = choice.ratings, choice.visits, choice.totals
        tried = [index for index in indexes if visits[index] and index not in choice.proved]
        # Ratings only say how the moves compare, so they are moved to the level of the results.
        shift = fmean([totals[i] / visits[i] - ratings[i] for i in tried]) if tried else 0
        weight = _PRIOR_TRIES if self.effort.horizon or self._has_throws else 1

        def worth(index: int) -> float:
            if index in choice.proved:
                return choice.proved[index][node.state.actor]
            prior = weight * (index not in choice.unfinished or not visits[index])
            return (totals[index] + prior * (ratings[index] + shift)) / (visits[index] + prior)

        return list(map(worth, indexes))

    def _hopeful_first(self, node: TreeNode, choice: MoveStats, order: list[int]) -> list[int]:
        """Put sure wins first and sure losses last, which brings back moves that were dropped."""

        def certainty(index: int) -> tuple[int, float]:
            if index not in choice.proved:
                return 0, 0
            value = choice.proved[index][node.state.actor]
            sign = self._judge.is_win(value) - self._judge.is_loss(value)
            return sign, value if sign or node.exact else 0

        return sorted(order, key=certainty, reverse=True) if choice.proved else order
