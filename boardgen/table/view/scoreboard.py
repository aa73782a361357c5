"""The players' figures, the effects in force, and how far the game has come."""

from collections.abc import Iterator, Mapping, Sequence

from boardgen.engine.state import Phase
from boardgen.table.match import sealed_moves
from boardgen.table.screen import Readout, in_words
from boardgen.table.view.commentary import phase_title
from boardgen.table.view.result import result_of
from boardgen.table.view.viewer import Json, Viewer


def scoreboard_of(
    viewer: Viewer, fixed_figures: Mapping[str, str], tapped: int | None = None
) -> Json:
    """`fixed_figures` are those that cannot be corrected, each with the reason.

    `tapped` is the seat on whose map a pick is to be made.
    """
    game, state, screen = viewer.game, viewer.state, viewer.screen
    outcome = game.outcome(state)
    players = [
        {
            "name": player.name,
            "isBot": player.is_bot,
            "isOut": seat not in state.in_play,
            "isWinner": bool(outcome and seat in outcome.winners),
            "hasChosen": seat in sealed_moves(game, state),
            "figures": list(_figures(viewer, screen.player, seat)),
        }
        for seat, player in enumerate(viewer.match.seats)
    ]
    shared = () if outcome else screen.table
    in_force = [
        figure
        for figure in shared
        if not _is_laid_out(viewer, figure) and _is_in_force(viewer, figure)
    ]
    is_in_turn = state.step < 0 or game.steps[state.step].phase is Phase.TURN
    labels = {figure.source: figure.label for figure in screen.player}
    return {
        "round": state.round_number if viewer.match.knows_round else None,
        "stage": _stage(viewer),
        "inTurn": state.in_turn if is_in_turn or game.rules.has_fixed_order else None,
        "focus": (focus := _focus(viewer) if tapped is None else tapped),
        "actor": state.actor,
        "turn": f"{state.round_number}.{state.in_turn}.{focus}",
        "players": players,
        "table": [viewer.figure(figure, state, state.in_turn) for figure in in_force],
        "correctable": [
            {
                "key": name,
                "label": labels.get(name, in_words(name)),
                "values": [game.value(state, name, seat) for seat in range(len(players))],
            }
            for name in game.figures
            if name not in fixed_figures and not name.startswith("_")
        ],
        "fixed": [f"{in_words(reason)}." for reason in fixed_figures.values()],
        "result": outcome and result_of(viewer, outcome),
    }


def _is_in_force(viewer: Viewer, figure: Readout) -> bool:
    """Whether a figure of the table is neither empty nor 0. Seat 0 is a player, and so counts."""
    value = viewer.read(figure.value, viewer.state, viewer.state.in_turn)
    return bool(value) or (value == 0 and figure.source in viewer.screen.zones.seats)


def _is_laid_out(viewer: Viewer, figure: Readout) -> bool:
    """Whether a figure's value is among the zones, and needs more than a word."""
    zones, name = viewer.screen.zones, figure.source
    if name in zones.maps.layers:
        return isinstance(viewer.game.value(viewer.state, name), tuple | dict)
    return zones.has_cards(viewer.state, name)


def _figures(viewer: Viewer, figures: Sequence[Readout], seat: int) -> Iterator[Json]:
    """A player's figures. A list of cards or cells is given as its length."""
    for figure in figures:
        if not _is_laid_out(viewer, figure):
            yield viewer.figure(figure, viewer.state, seat)
        elif isinstance(items := viewer.game.value(viewer.state, figure.source, seat), tuple):
            values = viewer.values(len(items))
            yield {"label": figure.label, "icon": figure.icon, "values": values, "words": None}


def _stage(viewer: Viewer) -> str:
    """How far the game has come, such as "Setup" or "Round 3"."""
    game, state = viewer.game, viewer.state
    if state.step >= 0 and (title := phase_title(game.steps[state.step].phase, state)):
        return title
    is_last = state.step >= 0 and state.closing
    if not viewer.match.knows_round:
        return "Last turns" if is_last else ""
    return f"Round {state.round_number}" + " (last)" * bool(is_last)


def _focus(viewer: Viewer) -> int:
    """The seat whose things are shown. A bot that only answers another's step does not take it."""
    state, seats = viewer.state, viewer.match.seats
    if state.step < 0 or not (seats[state.actor].is_bot and viewer.game.steps[state.step].who):
        return state.actor
    people = (seat for seat in (state.in_turn, *range(len(seats))) if not seats[seat].is_bot)
    return next(people, state.actor)
