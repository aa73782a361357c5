"""A whole game between bots."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from random import Random
from typing import Protocol

from boardgen.games.pole_race.legal import may_select, solo_openings
from boardgen.games.pole_race.moves import Board, Claim, Move, Opening
from boardgen.games.pole_race.rules import FACES
from boardgen.games.pole_race.state import State
from boardgen.games.pole_race.values import Dice, Values
from boardgen.games.protocol import Played
from boardgen.games.studying import pick

_MOST_AT_ONCE = 5
_solo_openings = lru_cache(maxsize=1024)(solo_openings)


class Bot(Protocol):
    def opening(self, state: State, choices: Sequence[Opening], random: Random) -> Opening:
        """Solo: the Competitor dice to place."""

    def select(self, state: State, random: Random) -> int | None:
        """The Competitor to name with the `select` reward, or None to keep the reward."""

    def move(self, state: State, random: Random) -> Move:
        """Roll, re-roll and place. Claims and the last Wound are dealt with by `play`."""

    def reward(self, offered: Sequence[str], random: Random) -> str: ...


def roll(random: Random, count: int) -> Dice:
    if count > _MOST_AT_ONCE:
        return reroll(random, roll(random, _MOST_AT_ONCE), count)
    return pick(random, _throws(count))


def reroll(random: Random, kept: Dice, count: int) -> Dice:
    return tuple(sorted(kept + roll(random, count - len(kept))))


@cache
def _throws(count: int) -> list[Dice]:
    """Every equally likely throw, sorted, so that one random number rolls all the dice."""
    alike: dict[Dice, Dice] = {}
    throws = (tuple(sorted(dice)) for dice in product(FACES, repeat=count))
    return [alike.setdefault(throw, throw) for throw in throws]


def play(values: Values, bots: Sequence[Bot], random: Random, most_turns: int) -> Played:
    state, turns = State(values, len(bots)), 0
    while state.outcome() is None and turns < most_turns:
        if state.seat is None:
            state.open_round(_opening(state, bots, random))
        else:
            _take_turn(state, bots[state.seat], random)
            turns += 1
    return state.played()


def _opening(state: State, bots: Sequence[Bot], random: Random) -> Opening:
    if state.solo:
        rolled = roll(random, state.values.solo_roll)
        return bots[0].opening(state, _solo_openings(state.values, rolled), random)
    if may_select(state) and (face := bots[state.next_order()[0]].select(state, random)):
        return Opening((face,), chosen=True)
    return Opening(roll(random, 1))


def _take_turn(state: State, bot: Bot, random: Random) -> None:
    move = bot.move(state, random)
    board = state.board_after(move)
    if board.wounds >= state.values.wound_boxes:
        move = Move(move.rolls)
    elif goals := state.goals_met(board):
        claims = _claims(state.values, bot, board, goals, random)
        # Supply in hand is never worse than Supply to come, so every bot takes `bonus` at once.
        bonus = roll(random, 1)[0] if any(claim.reward == "bonus" for claim in claims) else 0
        move = move._replace(claims=claims, bonus=bonus)
    state.apply(move, board)


def _claims(
    values: Values, bot: Bot, board: Board, goals: Sequence[str], random: Random
) -> tuple[Claim, ...]:
    offered = [reward for reward in values.rewards if reward not in board.picked]
    claims = []
    for goal in goals:
        reward = bot.reward(offered, random) if offered else None
        offered = [other for other in offered if other != reward]
        claims.append(Claim(goal, reward))
    return tuple(claims)
