"""The players' figures, the effects in force, and the result."""

from collections.abc import Mapping

from boardgen.base.message_words import counted
from boardgen.engine import Outcome
from boardgen.table.screen import Readout, in_words
from boardgen.table.view.viewer import Json, Viewer, is_number


def scoreboard_of(viewer: Viewer, fixed_figures: Mapping[str, str]) -> Json:
    """`fixed_figures` are those that cannot be corrected, each with the reason."""
    game, state, screen = viewer.game, viewer.state, viewer.screen
    outcome = game.outcome(state)
    players = [
        {
            "name": player.name,
            "isBot": player.is_bot,
            "isOut": seat not in state.in_play,
            "isWinner": bool(outcome and seat in outcome.winners),
            "figures": [viewer.figure(figure, state, seat) for figure in screen.player],
        }
        for seat, player in enumerate(viewer.match.seats)
    ]
    shared = () if outcome else screen.table
    in_force = (figure for figure in shared if viewer.read(figure.value, state, state.in_turn))
    labels = {figure.source: figure.label for figure in screen.player}
    return {
        "round": state.round_number if viewer.match.knows_round else None,
        "inTurn": state.in_turn,
        "actor": state.actor,
        "turn": f"{state.round_number}.{state.in_turn}",
        "players": players,
        "table": [viewer.figure(figure, state, state.in_turn) for figure in in_force],
        "correctable": [
            {
                "key": name,
                "label": labels.get(name, in_words(name)),
                "values": [game.value(state, name, seat) for seat in range(len(players))],
            }
            for name in game.figures
            if name not in fixed_figures
        ],
        "fixed": [f"{in_words(reason)}." for reason in fixed_figures.values()],
        "result": outcome and _result(viewer, outcome),
    }


def _result(viewer: Viewer, outcome: Outcome) -> Json:
    *others, last = [viewer.names[seat] for seat in outcome.winners] or [""]
    headline = f"{', '.join(others)} and {last} tie" if others else f"{last} wins!"
    if not last:
        headline = "Nobody wins" if len(viewer.names) > 1 else f"{viewer.names[0]} loses"
    labels = {ending.name: ending.label for ending in viewer.game.rules.endings}
    detail, charts = labels.get(outcome.ending, "Everyone is out"), []
    if viewer.match.knows_round:
        detail += f", after {counted(viewer.state.round_number, 'round')}"
        charts = [chart for figure in viewer.screen.player if (chart := _chart(viewer, figure))]
    return {"headline": headline, "detail": detail, "charts": charts}


def _chart(viewer: Viewer, figure: Readout) -> Json | None:
    """A figure after each turn, unless it is no number. A point is None if it is unknown."""
    series: list[list[float | None]] = [[] for _ in viewer.names]
    for seat, ends in enumerate(viewer.turn_ends):
        for entry in ends:
            if any(owner in (seat, None) for owner, _ in entry.unknown):
                series[seat].append(None)
            elif is_number(value := viewer.read(figure.value, entry.after, seat)):
                series[seat].append(value)
            else:
                return None
    return {"label": figure.label, "series": series}
