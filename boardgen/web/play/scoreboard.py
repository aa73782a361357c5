"""The players' figures, the effects in force, and the result."""

from boardgen.base.message_words import counted
from boardgen.engine import Outcome
from boardgen.web.play.screen import in_words
from boardgen.web.play.viewer import Json, Viewer, is_number


def scoreboard_of(viewer: Viewer) -> Json:
    game, state, screen = viewer.game, viewer.match.state, viewer.screen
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
    in_force = (one for one in screen.table if not outcome and viewer.read(one.value, state))
    labels = {figure.source: figure.label for figure in screen.player}
    return {
        "round": state.round_number,
        "seat": state.seat,
        "turn": f"{state.round_number}.{state.seat}",
        "players": players,
        "table": [viewer.figure(figure, state, state.seat) for figure in in_force],
        "correctable": [
            {
                "key": name,
                "label": labels.get(name, in_words(name)),
                "values": [game.value(state, name, seat) for seat in range(len(players))],
            }
            for name in game.figures
        ],
        "result": outcome and _result(viewer, outcome),
    }


def _result(viewer: Viewer, outcome: Outcome) -> Json:
    *others, last = [viewer.names[seat] for seat in outcome.winners] or [""]
    headline = f"{', '.join(others)} and {last} tie" if others else f"{last} wins!"
    if not last:
        headline = "Nobody wins" if len(viewer.names) > 1 else f"{viewer.names[0]} loses"
    labels = {ending.name: ending.label for ending in viewer.game.rules.endings}
    rounds = viewer.match.state.round_number
    charts = []
    for figure in viewer.screen.player:
        series = [
            [viewer.read(figure.value, state, seat) for state in states]
            for seat, states in enumerate(viewer.turn_ends)
        ]
        if all(is_number(value) for values in series for value in values):
            charts.append({"label": figure.label, "series": series})
    detail = f"{labels.get(outcome.ending, 'Everyone is out')}, after {counted(rounds, 'round')}"
    return {"headline": headline, "detail": detail, "charts": charts}
