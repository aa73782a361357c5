"""Picking a game up after a turn that is not legal, so that one slip gives one error."""

from boardgen.games.pole_race.legal import slot_dice
from boardgen.games.pole_race.log.player import Doubt
from boardgen.games.pole_race.log.pole import pole_dice
from boardgen.games.pole_race.log.reading import Noted
from boardgen.games.pole_race.log.rolls import unnoted_roll
from boardgen.games.pole_race.log.slots import slot_readings
from boardgen.games.pole_race.log.turns import Reading
from boardgen.games.pole_race.moves import Board, Move
from boardgen.games.pole_race.rules import FACES
from boardgen.games.pole_race.state import State
from boardgen.games.pole_race.values import Dice, next_pole_die, without

_ABOUT_DICE = ("dice", "locked-ones", "must-place", "game-over")
_ABOUT_REWARDS = ("achievement", "reward", "reroll")


def as_written(state: State, noted: Noted) -> Reading:
    """The turn taken at its word, as far as a board can show it."""
    values, seat = state.values, state.waiting[0]
    board = state.boards[seat]
    rolls = noted.rolls or (unnoted_roll(state.numbers(board), noted),)
    fills = next(iter(slot_readings(values, board.slots, noted.ups)), ())
    fills = tuple(
        fill._replace(reward=None) for fill in fills if values.saves_up[fill.slot] or fill.reward
    )
    pole = pole_dice(board.last_die, noted.poles)[: len(values.pole) - board.pole]
    sponsors = tuple(die for die in noted.sponsors if die in FACES[1:]) + unnamed(noted)
    move = Move(rolls, fills, sponsors, pole, sum(noted.bonuses[:1]), noted.claims)
    # The rewards are given outright, as their slots may be what was miswritten.
    bought = dict.fromkeys([*board.upgrades, *(reward for _, reward in noted.ups if reward)])
    wounds = state.board_after(move).wounds
    state.boards[seat] = board._replace(upgrades=tuple(bought), wounds=-1)
    after = state.board_after(move)
    state.boards[seat] = board
    if noted.placed or noted.rest:
        wounds = min(wounds, values.wound_boxes - 1)
    return move, after._replace(supply=max(0, after.supply), wounds=wounds)


def unnamed(noted: Noted) -> Dice:
    """The dice that could be placed but that no move names."""
    left = tuple(die for die in noted.rolls[-1] if die in FACES[1:]) if noted.rolls else ()
    for die in noted.placed:
        left = without(left, (die,)) or (() if die in left else left)
    return left


def other_boards(state: State, noted: Noted, after: Board, rule: str) -> list[Board]:
    """What else the board may show, depending on where in the line the slip was."""
    values, before = state.values, state.boards[state.waiting[0]]
    boards = [after]
    if rule in _ABOUT_DICE or rule.startswith("pole"):
        most = min(len(values.pole), after.pole + len(unnamed(noted)) + (rule in _ABOUT_DICE))
        boards.append(after._replace(pole=before.pole, last_die=before.last_die))
        dice = [next_pole_die(before.last_die)] if before.last_die else list(FACES[1:])
        for pole in range(before.pole + 1, most + 1):
            boards += [after._replace(pole=pole, last_die=die) for die in dice]
            dice = [next_pole_die(die) for die in dice]
    if rule in _ABOUT_DICE or rule == "achievement":
        boards += [with_other_wound(before, board) for board in boards]
    return boards[1:]


def with_other_wound(before: Board, after: Board) -> Board:
    """The board if the turn's Wound went the other way."""
    return after._replace(wounds=before.wounds + (after.wounds == before.wounds))


def doubts_after(state: State, noted: Noted, rule: str) -> set[Doubt]:
    values, board = state.values, state.boards[state.waiting[0]]
    doubts: set[Doubt] = set() if rule == "reroll" else {"supply"}
    if rule in _ABOUT_REWARDS:
        doubts.add("rewards")
    if rule == "upgrade" or (rule in _ABOUT_DICE and noted.ups):
        doubts.add("slots")
    if rule == "upgrade":
        doubts.add("upgrades")
    if rule in _ABOUT_DICE and not noted.rest:
        for slot, needed in enumerate(board.slots):
            if choices := slot_dice(values, board, slot, unnamed(noted)):
                doubts |= {"slots", "upgrades"} if needed in choices else {"slots"}
    return doubts
