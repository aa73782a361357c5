"""Checking the dice of a turn: what was rolled, and that the moves use just those."""

from itertools import pairwise

from boardgen.base.wording import counted, spaced
from boardgen.games.pole_race.log.noted import Noted
from boardgen.games.pole_race.log.player import BrokenRuleError, Player
from boardgen.games.pole_race.log.telling import cause, faces
from boardgen.games.pole_race.moves import Board
from boardgen.games.pole_race.state import State
from boardgen.games.pole_race.values import Dice, Numbers, without


def checked_rolls(
    state: State, board: Board, numbers: Numbers, noted: Noted, player: Player
) -> tuple[Dice, ...]:
    """The rolls, sorted. With none noted, the dice placed and a 1 for each other die."""
    rolls = noted.rolls or (unnoted_roll(numbers, noted),)
    for index, dice in enumerate(rolls):
        if len(dice) != numbers.action_dice:
            message = (
                f"this turn has {counted(numbers.action_dice, 'die', 'dice')}, not {len(dice)}"
            )
            fix = "After >, write all the dice as they then lie." if index else "Check the dice."
            why = cause(state, board, "action_dice")
            at = noted.roll_span(index) or noted.span("sp", "pole", "up")
            raise BrokenRuleError("dice", message, why, fix, at=at, rests_on="upgrades")
        if dice[0] < 1 or dice[-1] > 6:
            die = dice[0] if dice[0] < 1 else dice[-1]
            at = noted.roll_span(index) or noted.die_span(die)
            raise BrokenRuleError("dice", f"a die shows 1 to 6, not {die}", at=at, rests_on=None)
    if len(rolls) > 1:
        if len(rolls) > numbers.rerolls + 1 + ("reroll" in board.held):
            raise _too_many_rerolls(state, board, noted, player)
        for index, (before, after) in enumerate(pairwise(rolls), 1):
            if after.count(1) < before.count(1):
                ones = faces(before.count(1), 1)
                why = (
                    f"The roll before it shows {ones}, which must stay. Write all the dice after >."
                )
                at = noted.roll_span(index)
                raise BrokenRuleError(
                    "locked-ones", "1s cannot be re-rolled", why, at=at, rests_on=None
                )
    return rolls


def unnoted_roll(numbers: Numbers, noted: Noted) -> Dice:
    return tuple(sorted(noted.placed + (1,) * (numbers.action_dice - len(noted.placed))))


def _too_many_rerolls(state: State, board: Board, noted: Noted, player: Player) -> BrokenRuleError:
    held = "reroll" in board.held
    allowed = state.numbers(board).rerolls + held
    reward = f"{player.name} holds no reroll reward."
    if held:
        reward = f"That counts {player.name}'s reroll reward."
    elif "reroll" in board.picked:
        reward = f"{player.name} has used the reroll reward already."
    return BrokenRuleError(
        "reroll",
        f"this turn allows {counted(allowed, 're-roll')}, not {len(noted.rolls) - 1}",
        cause(state, board, "rerolls"),
        "" if state.solo else reward,
        at=noted.roll_span(allowed + 1),
        rests_on="upgrades" if state.solo else "rewards",
    )


def dice_left(final: Dice, noted: Noted) -> Dice:
    """The dice, other than 1s, that no move names."""
    if 1 in noted.placed:
        message = "a 1 goes to the Wound area and cannot be placed"
        fix = "Leave 1s out of the moves."
        raise BrokenRuleError("locked-ones", message, fix, at=noted.die_span(1), rests_on=None)
    left = without(final[final.count(1) :], noted.placed)
    if left is None:
        die = next(die for die in noted.placed if noted.placed.count(die) > final.count(die))
        shown = faces(final.count(die), die)
        message = (
            f"the moves place {faces(noted.placed.count(die), die)}, but the dice show {shown}"
        )
        why = f"The dice lie as {spaced(final)}."
        raise BrokenRuleError("dice", message, why, at=noted.die_span(die), rests_on=None)
    return left
