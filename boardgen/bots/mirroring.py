"""Keeps rival bots from mirroring each other, move for move, where one throw serves them all.

In a roll-and-write, bots with the same sheet and the same dice would all find the same best move,
and tie. So a bot that stands just as a rival does draws lots among the moves that are nearly best.
"""

from collections.abc import Hashable, Sequence
from random import Random

from boardgen.bots.dice_games import is_dice_game
from boardgen.bots.teams import is_cooperative
from boardgen.engine import Game, Move, Phase, State

_NEARLY = 0.06
"""How much of its chance of winning a bot may give up in one move, to part from a rival."""
_MOST_MOVES = 4


class Mirroring:
    """Tells when a rival stands as the actor does, and meets the same choice and luck."""

    def __init__(self, game: Game) -> None:
        self._game, rules = game, game.rules
        thrown_in = {step.phase for step in game.steps if step.throw} - {Phase.SETUP}
        blocks = (block for step in game.steps for block in step.blocks())
        written = game.flow.spelled_out(name for block in blocks for name in block.inputs)
        self._own = [at for at, name in enumerate(rules.own) if name in written]
        is_possible = self._own and thrown_in and not (is_dice_game(game) or is_cooperative(game))
        self._steps = {
            step.index
            for step in (game.steps if is_possible else ())
            if step.who or Phase.ROUND in thrown_in
            # Players who take turns to change what all share do not meet the same choice.
            if step.is_together or set(rules.under("table", "round")).isdisjoint(step.writes)
        }

    def threatens(self, state: State, moves: Sequence[Move]) -> bool:
        """Whether a rival stands as the actor does now, or as the actor would after some move.

        The second is for those who choose later, so that the first seat does not pay for all.
        """
        if state.step not in self._steps:
            return False
        actor, game = state.actor, self._game
        rivals = {self._standing(state, seat) for seat in state.in_play if seat != actor}
        if self._standing(state, actor) in rivals:
            return True
        return not game.steps[state.step].is_together and any(
            self._standing(game.apply(state, move), actor) in rivals for move in moves
        )

    def _standing(self, state: State, seat: int) -> Hashable:
        """The part of a player's state that play can change."""
        return tuple(state.players[seat][at] for at in self._own)


def nearly_best(chances: Sequence[float], random: Random) -> int:
    """Draw lots among the few moves with about the best chance of winning. Returns its position."""
    least = max(chances) - _NEARLY
    near = [index for index, chance in enumerate(chances) if chance >= least]
    near = sorted(near, key=lambda index: (-chances[index], random.random()))[:_MOST_MOVES]
    return near[int(random.random() * len(near))]
