"""A noted turn as a legal move, or the first rule that it breaks."""

from collections.abc import Sequence

from boardgen.base.wording import listed, spaced
from boardgen.games.pole_race.log.goals import check_bonus, check_claims
from boardgen.games.pole_race.log.noted import Noted
from boardgen.games.pole_race.log.player import BrokenRuleError, Player
from boardgen.games.pole_race.log.pole import check_pole, pole_dice, unaffordable
from boardgen.games.pole_race.log.rolls import checked_rolls, dice_left
from boardgen.games.pole_race.log.slots import Fills, checked_fills
from boardgen.games.pole_race.log.telling import cause, faces
from boardgen.games.pole_race.moves import Board, Move
from boardgen.games.pole_race.state import State
from boardgen.games.pole_race.values import Dice, is_wound

Reading = tuple[Move, Board]
"""A move, and `state.board_after` it."""

_NO_FILLS: list[Fills] = [()]


def legal_readings(state: State, noted: Noted, players: Sequence[Player]) -> list[Reading]:
    """What the turn can mean for the seat to move; nearly always one thing."""
    values, seat = state.values, state.waiting[0]
    board, player = state.boards[seat], players[seat]
    numbers = state.numbers(board)
    rolls = checked_rolls(state, board, numbers, noted, player)
    if board.wounds + 1 >= values.wound_boxes and is_wound(numbers, rolls[-1]):
        _check_knock_out(state, board, rolls[-1], noted, player)
        return [(Move(rolls), state.board_after(Move(rolls)))]

    left = dice_left(rolls[-1], noted)
    sponsors, left = (noted.sponsors + left, ()) if noted.rest else (noted.sponsors, left)
    fills = checked_fills(values, board, noted, player) if noted.ups else _NO_FILLS
    pole = pole_dice(board.last_die, noted.poles)
    bonus = noted.bonuses[0] if noted.bonuses else 0
    move = Move(rolls, fills[0], sponsors, pole, bonus, noted.claims)
    after = state.board_after(move)
    if pole:
        check_pole(state, board, after, pole, noted, player)
    readings = [(move, after)]
    if left:
        if after.pole < len(values.pole):
            raise _unplaced(left, noted)
        # Dice left over on the winning turn may or may not have gone to Sponsors.
        move = move._replace(sponsors=sponsors + left)
        after = state.board_after(move)
        readings = [*(reading for reading in readings if reading[1].supply >= 0), (move, after)]
    if noted.bonuses:
        check_bonus(state, board, noted, player)
    if after.supply < 0:
        raise unaffordable(state, board, after, noted, player)
    if state.open_goals or noted.claims:
        check_claims(state, after, noted, player, players)
    for other in fills[1:]:
        move = move._replace(fills=other)
        readings.append((move, state.board_after(move)))
    return readings


def _check_knock_out(state: State, board: Board, final: Dice, noted: Noted, player: Player) -> None:
    if noted.placed or noted.claims or noted.bonuses or (noted.rest and final[-1] > 1):
        raise BrokenRuleError(
            "game-over",
            f"{player.name} marks the last Wound box and is out before any move",
            f"The dice lie as {spaced(final)}, with {faces(final.count(1), 1)}.",
            cause(state, board, "virtual_ones"),
            "Write this turn as its roll alone.",
            at=noted.span("sp", "pole", "up", "claim", "bonus", index=0),
            rests_on="upgrades",
        )


def _unplaced(left: Dice, noted: Noted) -> BrokenRuleError:
    dice = listed(f"a {die}" for die in left)
    return BrokenRuleError(
        "must-place",
        f"every die but a 1 must be placed, and {dice} {'is' if len(left) == 1 else 'are'} left",
        f"Sponsors takes any die: add `sp {spaced(left)}` or `sp rest`.",
        at=noted.roll_span(-1),
        rests_on=None if noted.placed and not noted.poles else "upgrades",
    )
