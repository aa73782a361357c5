"""Checking the Competitor dice that open a round."""

from boardgen.base.wording import counted
from boardgen.games.pole_race.log.goals import why_not_held
from boardgen.games.pole_race.log.noted import NotedRound
from boardgen.games.pole_race.log.table import Table
from boardgen.games.pole_race.moves import Opening
from boardgen.games.pole_race.rules import FACES
from boardgen.games.pole_race.state import State
from boardgen.games.refereeing import Fault

_NO_COMPETITOR = Opening((0,))


def open_round(table: Table, noted: NotedRound) -> list[Fault]:
    state, opening = table.state, noted.opening
    if mistake := _wrong_dice(state, opening):
        open_blind_round(table, opening)
        return [Fault("competitor", mistake[0], mistake[1:], _span(noted))]
    if not opening.chosen:
        state.open_round(opening)
        return []
    seat = state.next_order()[0]
    player, board = table.players[seat], state.boards[seat]
    state.open_round(opening)
    player.spares = [spare._replace(held=state.boards[seat].held) for spare in player.spares]
    if "select" in board.held or "rewards" in player.doubts:
        return []
    player.doubts.add("rewards")
    message = f"{player.name} is first player, and holds no select reward"
    hints = (why_not_held(state, board, "select", player), "If the die was rolled, drop `chosen`.")
    return [Fault("reward", message, hints, _span(noted))]


def open_blind_round(table: Table, opening: Opening = _NO_COMPETITOR) -> None:
    """Go on with a round whose Competitor dice are missing or wrong."""
    state = table.state
    placed = tuple(die for die in opening.placed if die in FACES)
    if state.solo:
        table.lose(0)  # The scales are unknown from here on.
        state.open_round(Opening(placed[: state.values.solo_place]))
    else:
        state.open_round(Opening(placed[:1]) if placed else _NO_COMPETITOR)
    table.blind_round = state.round


def _wrong_dice(state: State, opening: Opening) -> tuple[str, ...]:
    """A message and its hints, if anything is wrong."""
    values = state.values
    placed, left, _ = opening
    for die in placed + left:
        if die not in FACES:
            return (f"a die shows 1 to 6, not {die}",)
    if not state.solo:
        if len(placed) == 1 and not left:
            return ()
        return ("with two or more players, a round has one Competitor die", "Write it as `comp 4`.")
    if len(placed) != values.solo_place:
        dice = counted(values.solo_place, "Competitor die", "Competitor dice")
        return (f"a solo round places {dice}, not {len(placed)}", "Put any others in brackets.")
    if left and len(placed + left) != values.solo_roll:
        dice = counted(values.solo_roll, "Competitor die", "Competitor dice")
        return (f"a solo round rolls {dice}, not {len(placed + left)}",)
    return ()


def _span(noted: NotedRound) -> tuple[int, int]:
    return len(noted.text) - len(noted.text.lstrip()), len(noted.text)
