"""The legal choices at each point of a game."""

from collections.abc import Iterator
from itertools import combinations, permutations

from boardgen.games.pole_race.moves import Board, Claim, Fill, Move, Opening
from boardgen.games.pole_race.state import State
from boardgen.games.pole_race.values import Dice, Values, is_wound, next_pole_die, without


def solo_openings(values: Values, rolled: Dice) -> list[Opening]:
    """Each way to place the Competitor dice of a solo round."""
    choices = dict.fromkeys(combinations(sorted(rolled), values.solo_place))
    return [Opening(placed, without(rolled, placed) or ()) for placed in choices]


def may_select(state: State) -> bool:
    """Whether the next round's first player may name the Competitor."""
    return "select" in state.boards[state.next_order()[0]].held


def most_rerolls(state: State) -> int:
    """The re-rolls open to the player to move. With a `reroll` reward, the last one spends it."""
    board = state.boards[state.waiting[0]]
    return state.numbers(board).rerolls + ("reroll" in board.held)


def placements(state: State, rolls: tuple[Dice, ...], bonus: int = 0) -> Iterator[Move]:
    """Each legal way to place the final dice. Add one of `claims` to complete the move.

    `bonus` is the die of a `bonus` reward that the player held and has just used.
    """
    values, board = state.values, state.boards[state.waiting[0]]
    if board.wounds + is_wound(state.numbers(board), rolls[-1]) >= values.wound_boxes:
        yield Move(rolls)
        return
    dice = tuple(sorted(die for die in rolls[-1] if die != 1))
    for fills, left, upgrades in _fills(values, board, dice, board.upgrades):
        limit = state.numbers(board._replace(upgrades=upgrades)).pole_dice
        for pole in pole_runs(board.last_die, left, min(limit, len(values.pole) - board.pole)):
            move = Move(rolls, fills, without(left, pole) or (), pole, bonus)
            if not pole or state.board_after(move).supply >= 0:
                yield move


def pole_runs(last_die: int, dice: Dice, limit: int) -> Iterator[Dice]:
    """The runs of up to `limit` dice that may go on the Pole, cost aside; first the empty one."""
    yield ()
    for start in (next_pole_die(last_die),) if last_die else sorted(set(dice) - {1}):
        run: Dice = ()
        die = start
        while len(run) < limit and dice.count(die) > run.count(die):
            run += (die,)
            yield run
            die = next_pole_die(die)


def slot_dice(values: Values, board: Board, slot: int, dice: Dice) -> list[Dice]:
    """Each set of these dice that one Upgrade slot would take."""
    needed = board.slots[slot]
    if not values.saves_up[slot]:
        return [needed] if needed and without(dice, needed) is not None else []
    choices: list[Dice] = [()]
    for face in sorted(set(needed)):
        counts = range(min(needed.count(face), dice.count(face)) + 1)
        choices = [choice + (face,) * count for choice in choices for count in counts]
    return choices[1:]


def _fills(
    values: Values, board: Board, dice: Dice, owned: tuple[str, ...], start: int = 0
) -> Iterator[tuple[tuple[Fill, ...], Dice, tuple[str, ...]]]:
    """Each use of the slots from `start` on, with the dice left and the Upgrades then owned."""
    yield (), dice, owned
    for slot in range(start, len(board.slots)):
        for chosen in slot_dice(values, board, slot, dice):
            full = len(chosen) == len(board.slots[slot])
            rewards: list[str | None] = [k for k in values.upgrades if full and k not in owned]
            for reward in rewards or [None]:
                now = (*owned, reward) if reward else owned
                rest = _fills(values, board, without(dice, chosen) or (), now, slot + 1)
                for fills, left, upgrades in rest:
                    yield (Fill(slot, chosen, reward), *fills), left, upgrades


def claims(state: State, settled: Board) -> Iterator[tuple[Claim, ...]]:
    """Each way to claim what is due, given `state.board_after(move)`. There is at least one."""
    goals = state.goals_met(settled)
    free = [reward for reward in state.values.rewards if reward not in settled.picked]
    for picks in permutations(free, min(len(free), len(goals))):
        yield (*map(Claim, goals, picks), *map(Claim, goals[len(picks) :]))
