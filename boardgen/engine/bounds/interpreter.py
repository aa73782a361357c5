"""Plays turns on abstract states. This is where the parts of the interpreter are put together."""

from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any

from boardgen.engine.bounds.checks import Arrival, Checks
from boardgen.engine.bounds.domain import ranges
from boardgen.engine.bounds.domain.values import PlayerRef, UnreachableError
from boardgen.engine.bounds.environments import (
    ACTIVE,
    FIRST,
    IN_PLAY,
    MARKS,
    ROUND,
    Env,
    Thresholds,
    of_seat,
    seated,
)
from boardgen.engine.bounds.evaluator import Evaluator
from boardgen.engine.bounds.order import DueTurn, Marks
from boardgen.engine.bounds.relations import Drift, drift_of
from boardgen.engine.bounds.steps import Steps
from boardgen.engine.bounds.stock import STOCK
from boardgen.engine.bounds.terms import Terms
from boardgen.engine.bounds.turns import Exit, Guide, Turns
from boardgen.engine.bounds.work import Work
from boardgen.engine.game import Game
from boardgen.engine.language.names import PLAYER_COUNT, PLAYERS, variable
from boardgen.engine.state import Phase, State

_terms_of = lru_cache(maxsize=8)(Terms)


class Interpreter:
    """Interprets one game for one number of players. Any method may raise TooHardError.

    A state between turns has nobody in turn, and holds the round number and what outlasts a turn.
    """

    def __init__(self, game: Game, players: int, work: Work, thresholds: Thresholds) -> None:
        self.game, self.players, self.work, self.thresholds = game, players, work, thresholds
        self.evaluator = Evaluator(_terms_of(game), game.shows_players, work)
        self.steps = self._steps()
        self.turns = Turns(self.steps, thresholds)
        self.own = self.steps.own
        self._shared = [ROUND, *map(variable, game.rules.under("table", "round")), STOCK]
        self.lasting = self._shared + [
            of_seat(seat, n) for seat in range(players) for n in self.own
        ]
        """The variables of a state between turns."""

    def _steps(self) -> Steps:
        return Steps(self.game, self.evaluator, Checks(self.game, self.evaluator))

    def state_of(self, state: State) -> Env:
        """Convert a real state between turns to an abstract one that holds just that."""
        game = self.game
        env = {
            variable(name): game.value(state, name) for name in game.rules.under("table", "round")
        }
        for seat, board in enumerate(state.players):
            own = dict(zip(self.own, board, strict=False)) | {variable(PLAYER_COUNT): self.players}
            for figure, formula in self.steps.relations.formulas.items():
                own[drift_of(figure)] = None
                with suppress(UnreachableError):
                    if self.evaluator.value(formula, own) == own[figure]:
                        own[drift_of(figure)] = Drift()
            env |= {of_seat(seat, name): own[name] for name in self.own}
        if self.steps.stock.is_tracked:
            env[STOCK] = self.steps.stock.counted(env, self.players)
        return env | {ROUND: state.round_number}

    def between_turns(self, env: Env) -> Env:
        env = seated(env, None, self.own)
        return {name: env[name] for name in self.lasting if name in env}

    @cached_property
    def changing(self) -> set[str]:
        """The variables that a turn or a new round can change, by their names with no seat."""
        written = (name for phase in Phase for name in self.game.flow.writes(phase))
        names = map(variable, {*written, *self.game.rules.under("round")})
        return {*names, STOCK, *map(drift_of, self.steps.relations.formulas)}

    @cached_property
    def are_boards_private(self) -> bool:
        """Whether a player's variables change only in that player's own turn."""
        writes, own = self.game.flow.writes, self.game.rules.own
        return PLAYERS not in writes(Phase.TURN) and writes(Phase.ROUND).isdisjoint(own)

    def at_table(self, env: Env, seat: int, first: Any, in_play: Any) -> Env:
        """Put a seat in turn, and add all else that an expression can read, such as `first`."""
        return seated(env, seat, self.own) | {
            **self.steps.stock.opened(),
            ACTIVE: seat,
            FIRST: first,
            IN_PLAY: in_play,
            variable(PLAYER_COUNT): self.players,
            variable(PLAYERS): tuple(map(PlayerRef, range(self.players))),
        }

    def new_round(self, env: Env, starter: int, in_play: Any, first: Any = None) -> Env:
        """Begin a round: count it, and set up its state. Raises UnreachableError."""
        env = self.at_table(env, starter, starter if first is None else first, in_play)
        env[ROUND] = ranges.add(env[ROUND], 1)
        for name in self.game.rules.under("round"):
            env[variable(name)] = self.steps.value(self.game.rules.starts[name], env)
        return self.between_turns(env)

    def exits(self, env: Env, turn: DueTurn, first: Any, in_play: Any, guide: Guide) -> list[Exit]:
        """The ways in which a turn or an opening can end, once its round has begun."""
        rules, found = self.game.rules, list[Exit]()
        envs = [self.at_table(env, turn.seat, first, in_play) | {MARKS: Marks()}]
        if rules.out and self._is_out_at_once:
            envs = self.steps.checks.assume(rules.out, envs[0], False)
        for each in map(dict, envs):
            try:
                for name in rules.under("turn"):
                    start = rules.starts[name]
                    is_unset = turn.is_opening and start.reads
                    each[variable(name)] = None if is_unset else self.steps.value(start, each)
            except UnreachableError:
                continue
            self.steps.relations.begin(each)
            start_at = 0 if turn.is_opening else rules.first_of_turn
            found += self.turns.exits(Arrival(start_at, each), guide)
        return found

    @cached_property
    def _is_out_at_once(self) -> bool:
        """Whether `out` is false for every player who begins a turn."""
        game, out = self.game, self.game.rules.out
        if not out or not out.reads <= {*game.rules.own, PLAYER_COUNT}:
            return False
        start = self.state_of(game.start(self.players))
        tables = (self.at_table(start, seat, 0, ()) for seat in range(self.players))
        return all(
            self.steps.checks.assume(out, env, False)
            and not self.steps.checks.assume(out, env, True)
            for env in tables
        )
