"""Two bots that do not look ahead, as yardsticks for the strong one."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from boardgen.games.pole_race.lab.outlook import Forecaster
from boardgen.games.pole_race.lab.playing import reroll, roll
from boardgen.games.pole_race.legal import most_rerolls, pole_runs, slot_dice
from boardgen.games.pole_race.moves import Fill, Move, Opening
from boardgen.games.pole_race.rules import FACES
from boardgen.games.pole_race.state import State
from boardgen.games.pole_race.values import Dice, Values, without
from boardgen.games.studying import pick


class RandomBot:
    """Makes each choice by lot."""

    def opening(self, state: State, choices: Sequence[Opening], random: Random) -> Opening:
        return pick(random, choices)

    def select(self, state: State, random: Random) -> int | None:
        return pick(random, (None, *FACES))

    def reward(self, offered: Sequence[str], random: Random) -> str:
        return pick(random, offered)

    def move(self, state: State, random: Random) -> Move:
        count = state.numbers(state.boards[state.waiting[0]]).action_dice
        rolls = [roll(random, count)]
        for _ in range(most_rerolls(state)):
            kept = tuple(die for die in rolls[-1] if die == 1 or random.random() < 0.5)
            if kept == rolls[-1]:
                break
            rolls.append(reroll(random, kept, count))
        upgrades = list(state.values.upgrades)
        return _place(state, tuple(rolls), upgrades, lambda choices: pick(random, choices))


class CautiousBot:
    """Never re-rolls, buys what it can, and marks every Pole box that it can pay for."""

    def __init__(self, values: Values, players: int) -> None:
        self._wanted = Forecaster(values, solo=players == 1).ranked_upgrades((), 0)[::-1]

    def opening(self, state: State, choices: Sequence[Opening], random: Random) -> Opening:
        def room(opening: Opening) -> list[int]:
            return sorted(map(int.__sub__, state.values.scale_boxes, state.marks_after(opening)))

        return max(choices, key=room)

    def select(self, state: State, random: Random) -> int | None:
        return None

    def reward(self, offered: Sequence[str], random: Random) -> str:
        return min(offered, key=lambda reward: reward != "bonus")

    def move(self, state: State, random: Random) -> Move:
        dice = roll(random, state.numbers(state.boards[state.waiting[0]]).action_dice)
        return _place(state, (dice,), self._wanted, lambda choices: choices[-1])


def _place(
    state: State,
    rolls: tuple[Dice, ...],
    upgrades: Sequence[str],
    choose: Callable[[Sequence[Any]], Any],
) -> Move:
    """Go through the slots and then the Pole. Each list of choices ends with the boldest."""
    values, board = state.values, state.boards[state.waiting[0]]
    left = rolls[-1][rolls[-1].count(1) :]
    fills: tuple[Fill, ...] = ()
    for slot, needed in enumerate(board.slots):
        offered = [key for key in upgrades if key not in board.upgrades]
        if offered and (dice := choose([(), *slot_dice(values, board, slot, left)])):
            reward = choose(offered) if len(dice) == len(needed) else None
            board = board._replace(upgrades=board.upgrades + ((reward,) if reward else ()))
            fills += (Fill(slot, dice, reward),)
            left = without(left, dice) or ()
    limit = min(state.numbers(board).pole_dice, len(values.pole) - board.pole)
    runs = sorted(pole_runs(board.last_die, left, limit), key=len)
    moves = [Move(rolls, fills, without(left, run) or (), run) for run in runs]
    move: Move = choose([move for move in moves if state.board_after(move).supply >= 0])
    return move
