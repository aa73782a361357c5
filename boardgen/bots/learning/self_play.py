"""Learns a game by epsilon-greedy self-play, and chooses how hard the search can afford to look."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain
from math import inf
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from boardgen.bots.dice_games import is_dice_game
from boardgen.bots.expectimax.lookahead import EVENT_COST, Lookahead, SearchLimits
from boardgen.bots.learning.estimate import Estimate, Weights, first_weights
from boardgen.bots.learning.features import Features
from boardgen.bots.learning.prices import prices_of
from boardgen.bots.learning.regression import averaged, example_of, fitted
from boardgen.bots.learning.store import Skill
from boardgen.bots.playout import play_game
from boardgen.bots.protocol import Bot
from boardgen.bots.simple import RandomBot
from boardgen.bots.teams import teams_in
from boardgen.engine import Game, Move, Played, State
from boardgen.engine.language.meter import METER

EFFORTS = (
    SearchLimits(1, 6, 1_500, breadth=3),
    SearchLimits(1, 6, 9_000),
    SearchLimits(1, 12, 12_000),
    SearchLimits(1, 24, 20_000),
    SearchLimits(1, 60, 30_000),
    SearchLimits(1, 500, 90_000),
    SearchLimits(2, 500, 100_000),
    SearchLimits(4, 500, 100_000),
)
"""The levels of search effort, from the least to the most."""
GLANCE = SearchLimits(1, 3, 400, breadth=3, moves=16)
"""The effort in a game that is not a dice game, in which a move can have hundreds of forms."""
_RANDOM_NODES = 12_000 * EVENT_COST
_RANDOM_WORK, _PRICED_EVENTS, _NODE_PRICE = 1_000_000, 300, 2.5
_EXPLORATION, _EXPLORATION_WITHOUT_DICE = 0.03, 0.1
"""How often a move is random in training, so that the bot sees what it would not choose."""
_ROWS_A_GENERATION = 5_000
_GAMES_A_GENERATION = 1_000
_GENERATIONS_KEPT = 4
_FIRST_STEPS = 2
"""The generations in which the bot still changes a great deal."""
_TURNS_TIMED = 20
_WORK_A_NODE = 5
"""The rounds of a loop in the rules that take as long as a node."""
_SHORT_RULES = 1_800
"""The characters of compiled rules up to which an event takes about its usual time."""


class Budget(NamedTuple):
    """What training and a game may cost, in nodes and never seconds, so all machines agree."""

    generations: int
    generation: int
    training_game: int
    game: int


class Training:
    def __init__(self, game: Game, players: int, seed: int = 0) -> None:
        self._game, self._players, self._random, self.seed = game, players, Random(seed), seed
        self._features = features = Features(game, players)
        self._event_nodes: float = EVENT_COST
        self.event_heaviness: float = 1
        """How many times the usual work it takes to carry out a move."""
        self._is_dice_game = is_dice_game(game)
        self._heaviness = self._try_dice_game() if self._is_dice_game else self._try_priced_game()
        self._slowness = max(1, _length(game) / _SHORT_RULES) * self._heaviness
        ends = [played.state for played in self._random_games if played.state]
        scores = [
            features.score(end.acted_by(seat)) if features.score else 0
            for end in ends
            for seat in range(players)
        ]
        scale = pstdev(scores) or 1
        teams = teams_in(game, self._random_games)
        self.weights = Weights(scale, self._rows(), first_weights(features, scale), teams)

    def _try_dice_game(self) -> float:
        """Play the random games. Returns how many times the usual work a node takes."""
        work = METER.heavy_work
        self._random_games = self._games(RandomBot(self._game), lambda: 0, _RANDOM_NODES)
        events = sum(len(turn.events) + 1 for played in self._random_games for turn in played.turns)
        # In powers of 4, as the work varies a little with what the engine has in its caches.
        work = (METER.heavy_work - work) // (_WORK_A_NODE * EVENT_COST * events)
        return float(4 ** (work.bit_length() // 2))

    def _try_priced_game(self) -> float:
        """The same for any other game, whose events can be far too slow to play so many."""
        bot = RandomBot(self._game)
        first = self._games(bot, lambda: 0, _PRICED_EVENTS * EVENT_COST)
        prices = prices_of(self._game, self._features, first)
        events = min(_RANDOM_NODES / EVENT_COST, _RANDOM_WORK / prices.event)
        self._random_games = [*first, *self._games(bot, lambda: 0, events * EVENT_COST)]
        self.event_heaviness = prices.event / (EVENT_COST * _NODE_PRICE)
        node = (prices.move + prices.rating) / (2 * EVENT_COST)
        self._event_nodes = (prices.event + prices.rating) / node
        return node / _NODE_PRICE

    def estimate(self) -> Estimate:
        return Estimate(self._game, self._players, self.weights)

    def _states(self) -> list[State]:
        return [turn.before for played in self._random_games for turn in played.turns]

    def _rows(self) -> list[str]:
        values = [self._features.values(state, 0)[0] for state in self._states()]
        return [
            name
            for name, column in zip(self._features.sources, zip(*values, strict=True), strict=True)
            if len({len(value) for value in column if isinstance(value, tuple)}) == 1
        ]

    def seems_small(self) -> bool:
        """Whether random games mostly come to states that others have been in."""
        seen = Counter(map(self._game.canonical, self._states()))
        return list(seen.values()).count(1) < (0.3 if self._is_dice_game else 0.5) * seen.total()

    def learn(
        self, budget: Budget, advance: Callable[[float], None], earlier: Weights | None = None
    ) -> Skill:
        generations = [[example_of(self.estimate(), played) for played in self._random_games]]
        if earlier:
            self.weights, generations = earlier, []
        else:
            self.weights = fitted(self.estimate(), generations[0])
        bot = Lookahead(self._game, self.estimate(), EFFORTS[0] if self._is_dice_game else GLANCE)
        tried: list[tuple[float, Weights]] = []
        for number in range(budget.generations):
            if number == _FIRST_STEPS:  # By now, games are as long as they will be.
                self._afford(bot, budget.training_game)
            estimate, nodes = self.estimate(), budget.generation // self._heaviness
            games = self._games(_Explorer(self._game, bot), bot.work, nodes)
            examples = [example_of(estimate, played) for played in games]
            generations = [*generations[number == 0 :], examples][-_GENERATIONS_KEPT:]
            weights = fitted(estimate, list(chain(*generations)))
            if number >= _FIRST_STEPS:
                results = [example.results[0] for example in examples if example.results]
                tried.append((fmean(results) if results else -inf, self.weights))
            if number >= _FIRST_STEPS or earlier:  # Half a step, as a whole one can overshoot.
                weights = averaged([weights, self.weights])
            self.weights = weights
            bot.estimate = self.estimate()
            advance(1 / budget.generations)
        if tried and self._players == 1:  # Only a lone player's results show which was best.
            tried.sort(key=lambda pair: -pair[0])
            self.weights = averaged([self.weights, *(weights for _, weights in tried[:2])])
            bot.estimate = self.estimate()
        self._afford(bot, budget.game)
        return Skill(self.weights, bot.effort)

    def _games(self, bot: Bot, nodes: Callable[[], int], budget: float) -> Sequence[Played]:
        games: list[Played] = []
        limit, rows = nodes() + budget, 0
        while nodes() < limit and rows < _ROWS_A_GENERATION and len(games) < _GAMES_A_GENERATION:
            games.append(play_game(self._game, [bot] * self._players, self._random))
            limit -= self._event_nodes * sum(len(turn.events) + 1 for turn in games[-1].turns)
            rows += len(games[-1].turns) * self._players
        return games

    def _afford(self, bot: Lookahead, budget: int) -> None:
        """Give the bot the most effort with which a game takes no more than this."""
        if not self._is_dice_game:
            return
        affordable, game_nodes = EFFORTS[0], budget / self._slowness
        for bot.effort in EFFORTS[1:] if budget else ():
            start, games, turns, random = bot.work(), 0, 0, Random(self.seed)
            while turns < _TURNS_TIMED and bot.work() - start <= (games + 1) * game_nodes:
                rationed = _Rationed(self._game, bot, start + (games + 2) * game_nodes)
                turns += len(play_game(self._game, [rationed] * self._players, random).turns)
                games += 1
            if bot.work() - start > games * game_nodes:
                break
            affordable = bot.effort
        bot.effort = affordable


def _length(game: Game) -> int:
    steps, functions = game.rules.steps, game.rules.functions.values()
    moves = [move for step in steps for move in step.moves.values()]
    tests = [*(body for _, body in functions), *(r.that for m in moves for r in m.requirements)]
    lines = [line for step in steps for block in step.blocks() for line in block.lines]
    return sum(len(test.code) for test in tests) + sum(len(line.code) for line in lines)


class _Rationed:
    """Plays as its bot until that has done too much work, and then at random."""

    def __init__(self, game: Game, bot: Lookahead, most_work: float) -> None:
        self._bot, self._quick, self._most_work = bot, RandomBot(game), most_work

    def choose(self, state: State, random: Random) -> Move:
        bot = self._bot if self._bot.work() <= self._most_work else self._quick
        return bot.choose(state, random)


class _Explorer:
    def __init__(self, game: Game, bot: Bot) -> None:
        self._bots = bot, RandomBot(game)
        self._share = _EXPLORATION if is_dice_game(game) else _EXPLORATION_WITHOUT_DICE

    def choose(self, state: State, random: Random) -> Move:
        return self._bots[random.random() < self._share].choose(state, random)
