"""Comparing the table's figures with the referee's."""

from boardgen.base.wording import spaced
from boardgen.games.pole_race.log import repairs
from boardgen.games.pole_race.log.player import Player
from boardgen.games.pole_race.log.telling import cause, faces
from boardgen.games.pole_race.moves import Board
from boardgen.games.pole_race.state import State
from boardgen.games.pole_race.values import income, pole_price
from boardgen.games.refereeing import Entry, Fault, Tally

_EXPLANATIONS_KEPT = 20


def compare(
    state: State, seat: int, player: Player, before: Board, entry: Entry, name: str, theirs: int
) -> list[Fault]:
    """Judge one checkpoint of the turn just played."""
    tally, board = player.tallies[name], state.boards[seat]
    ours = getattr(board, name)
    if player.spares and (ours == theirs or theirs - ours not in tally.forgiven):
        ours = _narrow(state, seat, player, name, theirs)
    if (name == "supply" and name in player.doubts) or tally.unsure:
        adopt(state, seat, player, name, max(0, theirs))
        return []
    if not tally.is_new_slip(ours, theirs, entry.line):
        return []
    # The table may go on to spend, claim or drop out by its own figure.
    tables = _showing(board, name, max(0, theirs))
    player.spares = [*player.spares, tables]
    sums = _supply_sums if name == "supply" else _wound_sums
    hints = [*filter(None, sums(state, player, before))]
    if name == "supply":
        hints += _other_moves(state, player, before, theirs)
    if not entry.noted.rolls:
        player.spares += repairs.other_boards(
            state.values, before, tables, entry.noted, "checkpoint"
        )
        player.doubts |= {"supply"} if name == "wounds" else set()
    hints.append(tally.advice(player.name, name, theirs))
    message = f"{player.name}'s Supply is {ours}, not {theirs}"
    if name == "wounds":
        message = f"{player.name}'s Wounds are {ours}, not {theirs}"
    return [Fault("checkpoint", message, tuple(hints), entry.noted.span(name))]


def _other_moves(state: State, player: Player, before: Board, supply: int) -> list[str]:
    """Allow that the moves were miswritten, and say so if only the Pole would differ."""
    turn = player.turns[-1][1]
    others = repairs.explanations(state, turn, before, supply)
    player.spares += [board for _, board in others[:_EXPLANATIONS_KEPT]]
    if not others or set((move := others[0][0]).fills) != set(turn.move.fills):
        return []
    pole = f"`pole {spaced(move.pole)}`" if move.pole else "no die on the Pole"
    return [f"It would be {supply} with {pole}."]


def adopt(state: State, seat: int, player: Player, name: str, figure: int) -> None:
    if name == "wounds":
        figure = min(figure, state.values.wound_boxes)
    else:
        player.doubts.discard("supply")
    boards = (_showing(board, name, figure) for board in (state.boards[seat], *player.spares))
    state.boards[seat], *player.spares = dict.fromkeys(boards)
    player.tallies[name] = Tally()
    state.settle()


def _narrow(state: State, seat: int, player: Player, name: str, theirs: int) -> int:
    """Keep the boards that show the table's figure, if any do. Returns the referee's."""
    boards = [state.boards[seat], *player.spares]
    if not (name == "supply" and name in player.doubts):
        boards = [board for board in boards if getattr(board, name) == theirs] or boards
    state.boards[seat], *player.spares = boards
    state.settle()
    return int(getattr(boards[0], name))


def _showing(board: Board, name: str, figure: int) -> Board:
    return board._replace(supply=figure) if name == "supply" else board._replace(wounds=figure)


def _supply_sums(state: State, player: Player, before: Board) -> list[str]:
    _, move, _, after = player.turns[-1][1]
    numbers = state.numbers(after)
    terms = {
        "+ {} from Sponsors": income(numbers, move.sponsors),
        "+ {} bonus": move.bonus,
        "- {} for the Pole": pole_price(state.values, numbers, before.pole, len(move.pole)),
    }
    changes = " ".join(form.format(amount) for form, amount in terms.items() if amount)
    return [
        f"{player.name} had {before.supply}, and "
        + (
            f"this turn makes it {before.supply} {changes}."
            if changes
            else "this turn does not change it."
        ),
        cause(state, after, "sponsor_bonus") if move.sponsors else "",
        cause(state, after, "pole_cost") if move.pole else "",
    ]


def _wound_sums(state: State, player: Player, before: Board) -> list[str]:
    numbers = state.numbers(before)
    ones = faces(player.turns[-1][1].move.rolls[-1].count(1), 1)
    needed = faces(max(0, numbers.wound_at - numbers.virtual_ones), 1)
    return [
        f"{player.name} had {before.wounds} and ended on {ones}; a Wound takes {needed}.",
        cause(state, before, "virtual_ones"),
        cause(state, before, "wound_at"),
    ]
