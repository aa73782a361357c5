"""Picking a game up after a turn that is not legal, so that one slip gives one error."""

from itertools import islice

from boardgen.games.pole_race.legal import placements, slot_dice
from boardgen.games.pole_race.log.noted import Noted
from boardgen.games.pole_race.log.player import Doubt
from boardgen.games.pole_race.log.pole import pole_dice
from boardgen.games.pole_race.log.rolls import unnoted_roll
from boardgen.games.pole_race.log.slots import slot_readings
from boardgen.games.pole_race.log.turns import Reading
from boardgen.games.pole_race.moves import Board, Move, Turn
from boardgen.games.pole_race.rules import FACES
from boardgen.games.pole_race.state import State
from boardgen.games.pole_race.values import Dice, Values, next_pole_die, without

_PLACEMENTS_TRIED = 1000
_ABOUT_DICE = ("dice", "locked-ones", "must-place", "game-over")
_ABOUT_REWARDS = ("achievement", "reward", "reroll")


def as_written(state: State, noted: Noted) -> Reading:
    """The turn taken at its word, as far as a board can show it."""
    values, board = state.values, state.boards[state.waiting[0]]
    rolls = noted.rolls or (unnoted_roll(state.numbers(board), noted),)
    rolled = state.board_after(Move(rolls))
    if rolled.wounds >= values.wound_boxes and not (noted.placed or noted.rest):
        return Move(rolls), rolled
    fills = next(iter(slot_readings(values, board.slots, noted.ups)), ())
    pole = pole_dice(board.last_die, noted.poles)[: len(values.pole) - board.pole]
    sponsors = tuple(die for die in noted.sponsors if die in FACES[1:]) + unnamed(noted)
    move = Move(rolls, fills, sponsors, pole, sum(noted.bonuses[:1]), noted.claims)
    # Rewards are given outright, as their slots may be what was miswritten, and no Wound
    # may cut the turn short, as the player went on to move.
    bought = dict.fromkeys([*board.upgrades, *(reward for _, reward in noted.ups if reward)])
    unhurt = board._replace(upgrades=tuple(bought), wounds=-1)
    if move.bonus and all(claim.reward != "bonus" for claim in noted.claims):
        unhurt = unhurt._replace(held=(*board.held, "bonus"))
    unpaid = tuple(fill._replace(reward=None) for fill in fills)
    after = _with_board(state, unhurt).board_after(move._replace(fills=unpaid))
    wounds = min(rolled.wounds, values.wound_boxes - 1)
    return move, after._replace(supply=max(0, after.supply), wounds=wounds)


def knock_outs(state: State, noted: Noted) -> list[Reading]:
    """The turn without its moves, if its written roll marks the last Wound box."""
    move = Move(noted.rolls)
    if noted.rolls and (after := state.board_after(move)).wounds >= state.values.wound_boxes:
        return [(move, after)]
    return []


def _with_board(state: State, board: Board, seat: int | None = None) -> State:
    twin = state.copy()
    twin.waiting = state.waiting if seat is None else (seat,)
    twin.boards[twin.waiting[0]] = board
    return twin


def explanations(state: State, turn: Turn, before: Board, supply: int) -> list[Reading]:
    """Other placings of a turn's dice that end on the table's Supply, the most alike first."""
    then, move = _with_board(state, before, turn.seat), turn.move
    others = islice(placements(then, move.rolls, move.bonus), _PLACEMENTS_TRIED)
    readings = ((other, then.with_claims(move, then.board_after(other))) for other in others)
    return sorted(
        (reading for reading in readings if reading[1].supply == supply),
        key=lambda reading: len(set(reading[0].fills) ^ set(move.fills)),
    )


def unnamed(noted: Noted) -> Dice:
    """The dice that could be placed but that no move names."""
    left = tuple(die for die in noted.rolls[-1] if die in FACES[1:]) if noted.rolls else ()
    for die in noted.placed:
        left = without(left, (die,)) or (() if die in left else left)
    return left


def other_boards(
    values: Values, before: Board, after: Board, noted: Noted, rule: str
) -> list[Board]:
    """What else the board may show, depending on where in the line the slip was."""
    # With no roll noted, a die left out of the moves is read as a 1 and breaks some other rule.
    dice_in_doubt = rule in _ABOUT_DICE or not noted.rolls
    boards = [after]
    if dice_in_doubt or rule.startswith("pole"):
        most = min(len(values.pole), after.pole + max(len(unnamed(noted)), 2 * dice_in_doubt))
        boards.append(after._replace(pole=before.pole, last_die=before.last_die))
        dice = [next_pole_die(before.last_die)] if before.last_die else list(FACES[1:])
        for pole in range(before.pole + 1, most + 1):
            boards += [after._replace(pole=pole, last_die=die) for die in dice]
            dice = [next_pole_die(die) for die in dice]
    if dice_in_doubt or rule == "achievement":
        boards += [with_other_wound(before, board) for board in boards]
    return boards[1:]


def with_other_wound(before: Board, after: Board) -> Board:
    """The board if the turn's Wound went the other way."""
    return after._replace(wounds=before.wounds + (after.wounds == before.wounds))


def is_slot_unclear(state: State, noted: Noted) -> bool:
    """Whether `as_written` had to guess which slots were meant."""
    board = state.boards[state.waiting[0]]
    readings = slot_readings(state.values, board.slots, noted.ups)
    return len(readings) != 1


def doubts_after(state: State, noted: Noted, rule: str) -> set[Doubt]:
    values, board = state.values, state.boards[state.waiting[0]]
    doubts: set[Doubt] = set() if rule == "reroll" else {"supply"}
    if rule in _ABOUT_REWARDS:
        doubts.add("rewards")
    if rule == "upgrade" or (rule in _ABOUT_DICE and noted.ups):
        doubts.add("slots")
    if rule == "upgrade" or (rule == "dice" and any(reward for _, reward in noted.ups)):
        doubts.add("upgrades")
    if rule in _ABOUT_DICE and not noted.rest:
        for slot, needed in enumerate(board.slots):
            if choices := slot_dice(values, board, slot, unnamed(noted)):
                doubts |= {"slots", "upgrades"} if needed in choices else {"slots"}
    return doubts
