"""Plays a game's closing steps ahead of time, so that a bot sees the points that they will give."""

from random import Random

from boardgen.base.problems import InputError
from boardgen.engine import Game, Kind, Phase, State
from boardgen.engine.rules import read_by
from boardgen.engine.state import BETWEEN, Agenda

CLOSING_PHASES = (Phase.ROUND_END, Phase.FINAL)
_MOST_EVENTS = 50


def settled(game: Game, state: State) -> State:
    """The state after the closing phases that are due, as far as they need no throw or move."""
    while state.step == BETWEEN and state.agenda.phase in CLOSING_PHASES:
        if (after := game.apply(state, None)).step >= 0:
            break
        state = after
    return state


class Projection:
    """Gives the state as it would be if the round, and then the game, ended at once."""

    def __init__(self, game: Game) -> None:
        self._game = game
        steps = [step for phase in CLOSING_PHASES for step in game.rules.steps_in(phase)]
        self.phases = [phase for phase in CLOSING_PHASES if game.rules.steps_in(phase)]
        self.reads = read_by(step.when for step in steps).union(
            *(step.effect_reads | step.legality_reads for step in steps)
        )
        self.writes = game.flow.spelled_out(
            name for step in steps for block in step.blocks() for name in block.inputs
        )

    def __call__(self, state: State) -> State:
        """A state between turns with the values that those steps would leave, in the same order."""
        closed, due = state, state.agenda.phase
        for phase in self.phases if state.step == BETWEEN else ():
            is_ahead = phase is Phase.FINAL or state.waiting or due is Phase.ROUND_END
            if is_ahead and due is not Phase.SETUP:
                closed = self._after(closed, phase)
        return closed

    def _after(self, state: State, phase: Phase) -> State:
        game = self._game
        try:
            after = game.apply(state._replace(waiting=(), agenda=Agenda(phase)), None)
            for number in range(_MOST_EVENTS):
                if after.step < 0:
                    break
                if game.kind(after) is Kind.THROW:
                    after = game.apply(after, game.throw(after).sample(Random(number).random))
                else:
                    after = game.apply(after, game.moves(after)[0])
        except InputError:  # The steps may make sense only when their time has come.
            return state
        return state._replace(players=after.players, values=after.values)
