"""The start of a game, played by the engine so that it is legal under any rules.

The dice are picked to show as much as the rules allow: a locked 1, a re-roll and every area.
"""

from collections import Counter
from itertools import cycle, islice

from boardgen.games.pole_race.legal import claims
from boardgen.games.pole_race.moves import Board, Fill, Move, Opening
from boardgen.games.pole_race.rules import FACES
from boardgen.games.pole_race.state import State
from boardgen.games.pole_race.values import (
    NO_EFFECT,
    Dice,
    Numbers,
    Values,
    income,
    is_wound,
    next_pole_die,
    pole_price,
    without,
)
from boardgen.games.pole_race.writing import opening_text, turn_parts

_NAMES = ("Ann", "Bob")
_TURNS = 3
_FIRST_POLE_DIE = 3
_SPONSOR_DICE = (5, 4, 3, 5, 6, 4, 6)
_POOR_DIE = 2
_PLAIN_TURN = 1
"""This turn, counted from 0, has no re-roll and no 1, to show the shortest way to write one."""


def example(values: Values, players: int) -> dict[str, object]:
    """Rows for the log sheet, and the first turn step by step."""
    state = State(values, players)
    rows: list[dict[str, object]] = []
    first_turn: dict[str, object] = {}
    while len(rows) < _TURNS and not state.outcome():
        row: dict[str, object] = dict.fromkeys(("round", "comp", "player", "dice", "moves"), "")
        row["supply"] = ""
        if state.seat is None:
            opening = _solo_opening(state) if state.solo else _mildest_opening(state)
            state.open_round(opening)
            row |= {"round": state.round, "comp": opening_text(opening)}
        if state.seat is not None and not state.outcome():
            seat, move = state.seat, _move(state, len(rows))
            first_turn = first_turn or _steps(state, move)
            turn = state.apply(move)
            dice, moves, _ = turn_parts(turn)
            row |= {"player": _NAMES[seat], "dice": dice, "moves": moves}
            row["supply"] = turn.board.supply
        rows.append(row)
    return {"players": _NAMES[:players], "rows": rows, "turn": first_turn}


def _solo_opening(state: State) -> Opening:
    """Dice that keep the game going and, if they can, bring in no effect."""
    values, placed = state.values, list[int]()

    def harm(die: int) -> tuple[bool, bool, int]:
        scale = values.scale_of[die]
        marks = state.marks_after(Opening((*placed, die)))[scale]
        loses = marks == values.scale_boxes[scale]
        return loses, values.scale_effects[scale][marks] != NO_EFFECT, marks

    for _ in range(values.solo_place):
        placed.append(min(FACES, key=harm))
    return Opening(tuple(sorted(placed)), (FACES[-1],) * (values.solo_roll - values.solo_place))


def _mildest_opening(state: State) -> Opening:
    effects = state.values.competitors
    return Opening((min(FACES, key=lambda die: _disturbance(effects.get(die, NO_EFFECT))),))


def _disturbance(effect: Numbers) -> int:
    """How far an effect bends the example, which never puts a second die on the Pole."""
    return sum(map(abs, effect._replace(pole_dice=min(0, effect.pole_dice))))


def _move(state: State, index: int) -> Move:
    board = state.boards[state.waiting[0]]
    numbers = state.numbers(board)
    fills = _fills(state.values, board, numbers.action_dice - 3) if index != _PLAIN_TURN else ()
    upgrade_dice = tuple(die for fill in fills for die in fill.dice)
    pole_die = next_pole_die(board.last_die) if board.last_die else _FIRST_POLE_DIE
    spare = numbers.action_dice - len(upgrade_dice) - 1
    ones = (1,) if index == 0 and spare > 2 and not is_wound(numbers, (1,)) else ()
    sponsors = tuple(sorted(islice(cycle(_SPONSOR_DICE), index, index + spare - len(ones))))
    final = tuple(sorted((*ones, *upgrade_dice, pole_die, *sponsors)))
    rolls: tuple[Dice, ...] = (final,)
    if numbers.rerolls and index != _PLAIN_TURN:
        rerolled = sponsors[-2:] or (pole_die,)
        kept = without(final, rerolled) or ()
        rolls = (tuple(sorted(kept + (_POOR_DIE,) * len(rerolled))), final)
    if board.wounds + is_wound(numbers, final) >= state.values.wound_boxes:
        return Move(rolls)

    move = Move(rolls, fills, sponsors, (pole_die,))
    settled = state.board_after(move)
    if settled.supply < 0 or not state.numbers(settled).pole_dice:
        move = Move(rolls, fills, tuple(sorted((*sponsors, pole_die))))
    return move._replace(claims=next(claims(state, state.board_after(move))))


def _fills(values: Values, board: Board, most_dice: int) -> tuple[Fill, ...]:
    """The first open slot, filled outright, if that leaves dice for the other areas."""
    reward = next((key for key in values.upgrades if key not in board.upgrades), None)
    for slot, needed in enumerate(board.slots):
        if 0 < len(needed) <= most_dice:
            return (Fill(slot, needed, reward),)
    return ()


def _steps(state: State, move: Move) -> dict[str, object]:
    """What a picture of the move shows. Call it before the move is applied."""
    values, before = state.values, state.boards[state.waiting[0]]
    after = state.board_after(move)
    numbers = state.numbers(after)
    first, final = move.rolls[0], move.rolls[-1]
    kept = tuple(sorted((Counter(first) & Counter(final)).elements()))
    bought = after.upgrades[len(before.upgrades) :]
    return {
        "affected": _disturbance(state.effect) > 0,
        "kept": kept,
        "rerolled": without(first, kept),
        "new": without(final, kept),
        "ones": (1,) * final.count(1),
        "wounded": after.wounds > before.wounds,
        "slot": tuple(die for fill in move.fills for die in fill.dice),
        "upgrade": "".join(bought),
        "upgrade_name": "".join(values.rules.upgrades.rewards[key].name for key in bought),
        "sponsors": move.sponsors,
        "income": income(numbers, move.sponsors),
        "pole": move.pole,
        "cost": pole_price(values, numbers, before.pole, len(move.pole)),
        "next": (next_pole_die(after.last_die),) if move.pole else tuple(FACES[1:]),
        "supply": after.supply,
    }
