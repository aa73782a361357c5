"""The end of a game: who won, by what, and a chart of each figure."""

from boardgen.base.message_words import counted, listed
from boardgen.engine import Outcome
from boardgen.engine.state import Phase
from boardgen.table.match import MatchEntry
from boardgen.table.screen import Readout, in_words
from boardgen.table.view.viewer import Json, Viewer, is_number


def result_of(viewer: Viewer, outcome: Outcome) -> Json:
    game, state = viewer.game, viewer.match.state
    ending = next((each for each in game.rules.endings if each.name == outcome.ending), None)
    winners = [viewer.names[seat] for seat in outcome.winners]
    if len(winners) > 1:
        headline = f"{listed(winners)} {'tie' if ending and ending.score else 'win!'}"
    elif winners:
        headline = f"{winners[0]} wins!"
    else:
        headline = "Nobody wins" if len(viewer.names) > 1 else f"{viewer.names[0]} loses"
    detail, charts = in_words(ending.label) if ending else "Everyone is out", []
    if viewer.match.knows_round:
        detail += f", after {counted(state.round_number, 'round')}"
        charts = [chart for figure in viewer.screen.player if (chart := _chart(viewer, figure))]
        score = ending.score.source if ending and ending.score else ""
        deciding = [figure.label for figure in viewer.screen.player if figure.source == score]
        charts.sort(key=lambda chart: chart["label"] not in deciding)
    # Of a list that breaks ties, the first is the score proper.
    scores = [one[0] if one and isinstance(one, tuple) else one for one in game.scores(state)]
    return {
        "headline": headline,
        "detail": detail,
        "scores": [viewer.word(score)["text"] for score in scores if all(map(is_number, scores))],
        "charts": charts,
    }


def _chart(viewer: Viewer, figure: Readout) -> Json | None:
    """A figure after each turn or round, unless it is no number. A point is None if unknown."""
    rules, match = viewer.game.rules, viewer.match
    is_by_round = bool(rules.steps_in(Phase.ROUND_END) or not rules.steps_in(Phase.TURN))
    moments = [_round_ends(viewer)] * len(viewer.names) if is_by_round else viewer.turn_ends
    series: list[list[float | None]] = [[] for _ in viewer.names]
    for seat, ends in enumerate(moments):
        # Others' turns and final scoring can change a figure after a player's last turn.
        last = ends[-1:] if rules.has_fixed_order else match.entries[-1:]
        for entry in (*(ends[:-1] or ends[: not rules.has_fixed_order]), *last):
            if any(owner in (seat, None) for owner, _ in entry.unknown):
                series[seat].append(None)
            elif is_number(value := viewer.read(figure.value, entry.after, seat)):
                series[seat].append(value)
            else:
                return None
    return {"label": figure.label, "per": "round" if is_by_round else "turn", "series": series}


def _round_ends(viewer: Viewer) -> list[MatchEntry]:
    """The last entry before the first round, and that of each round."""
    start = viewer.match.start
    entries = (MatchEntry(start, None, start), *viewer.match.entries)
    return list({entry.after.round_number: entry for entry in entries}.values())
