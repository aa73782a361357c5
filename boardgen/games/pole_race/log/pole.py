"""Checking the dice on the Pole."""

from collections.abc import Iterator

from boardgen.base import limits
from boardgen.base.wording import counted
from boardgen.games.pole_race.log.noted import Noted
from boardgen.games.pole_race.log.player import BrokenRuleError, Player
from boardgen.games.pole_race.log.telling import cause
from boardgen.games.pole_race.moves import Board
from boardgen.games.pole_race.state import State
from boardgen.games.pole_race.values import Dice, next_pole_die, pole_price


def pole_dice(last_die: int, moves: tuple[Dice, ...]) -> Dice:
    """The dice in box order. Each move's are, but the moves come in any order."""
    if len(moves) < 2:
        return moves[0] if moves else ()
    written = sum(moves, ())
    return written if len(written) > limits.DICE else next(_runs(last_die, moves), written)


def _runs(last_die: int, moves: tuple[Dice, ...]) -> Iterator[Dice]:
    if not moves:
        yield ()
    for move in dict.fromkeys(moves):
        if not last_die or move[0] == next_pole_die(last_die):
            index = moves.index(move)
            for rest in _runs(move[-1], moves[:index] + moves[index + 1 :]):
                yield move + rest


def check_pole(
    state: State, before: Board, after: Board, dice: Dice, noted: Noted, player: Player
) -> None:
    limit = state.numbers(after).pole_dice
    if len(dice) > limit:
        raise BrokenRuleError(
            "pole-limit",
            f"this turn allows {counted(limit, 'die', 'dice')} on the Pole, not {len(dice)}",
            cause(state, after, "pole_dice") or "No Upgrade or Competitor in force allows more.",
            at=noted.span("pole"),
            rests_on="upgrades",
        )
    last = before.last_die
    for index, die in enumerate(dice):
        if last and die != next_pole_die(last):
            line = player.line_where(lambda turn: turn.move.pole)
            when = f", on line {line}" if line else ""
            why = f"{player.name}'s last Pole die was a {last}{when}."
            raise BrokenRuleError(
                "pole-sequence",
                f"the next Pole box needs a {next_pole_die(last)}, not a {die}",
                f"It follows the {last} of this turn; dice go in box order." if index else why,
                at=noted.span("pole", index=index),
                rests_on="board",
            )
        last = die
    if after.pole > len(state.values.pole):
        left = counted(len(state.values.pole) - before.pole, "box", "boxes")
        message = "the game ends as the last Pole box is marked"
        why = f"{player.name} had {left} to go."
        raise BrokenRuleError("game-over", message, why, at=noted.span("pole"), rests_on="board")


def unaffordable(
    state: State, before: Board, after: Board, noted: Noted, player: Player
) -> BrokenRuleError:
    boxes = after.pole - before.pole
    price = pole_price(state.values, state.numbers(after), before.pole, boxes)
    supply = after.supply + price
    what = (
        f"box {after.pole} costs" if boxes == 1 else f"boxes {before.pole + 1} to {after.pole} cost"
    )
    return BrokenRuleError(
        "pole-cost",
        f"Pole {what} {price} Supply, but {player.name} has {supply}",
        f"{player.name} had {before.supply} and gained {supply - before.supply} in this turn.",
        cause(state, after, "pole_cost"),
        cause(state, after, "sponsor_bonus"),
        at=noted.span("pole"),
        rests_on="supply",
    )
