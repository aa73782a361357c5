"""Choosing the figures that a report leads with, and those that it leaves out as meaningless.

Rivals want to know which seat wins. A team or a lone player wants to know how often the game is
won or, if that is hardly in doubt, with what score.
"""

from collections.abc import Iterable, Sequence

from boardgen.lab.measures.measure import NOBODY_WINS, SEAT_GAP, TEAM_WINS, TIES, Measure
from boardgen.lab.statistics.figures import Figure
from boardgen.lab.statistics.summary import Summary

_NEARLY_ALWAYS = 0.95
_COMMON_TIES = 0.05


def figures_of(summaries: Sequence[Summary]) -> dict[str, Figure]:
    """Every figure that any of the summaries has."""
    return {key: figure for summary in summaries for key, figure in summary.figures.items()}


def measures_of(summaries: Sequence[Summary], keys: Iterable[str]) -> dict[str, Measure]:
    """What each of these figures counts."""
    return {key: each.measures[key] for key in keys for each in summaries if key in each.figures}


def seat_keys(summary: Summary) -> list[str]:
    return [f"wins.{seat + 1}" for seat in range(summary.players)]


def length_key(summaries: Sequence[Summary]) -> str:
    """The figure that says best how long games are: `turns` if any version's rounds are uneven."""
    have_turns = all("turns" in each.figures for each in summaries if each.lengths)
    return "turns" if have_turns and any(each.has_uneven_rounds for each in summaries) else "rounds"


def lead_keys(summaries: Sequence[Summary]) -> list[str]:
    """The keys that a report opens with, the chief one first. Empty if no game ended."""
    summaries = [summary for summary in summaries if "wins.1" in summary.figures]
    if not summaries:
        return []
    if summaries[0].players == 1:
        return _unopposed_leads(summaries, "wins.1")
    if all(summary.contest.is_team for summary in summaries):
        return _unopposed_leads(summaries, TEAM_WINS)
    most = {key: max(_values(summaries, key), default=0) for key in figures_of(summaries)}
    seats = [key for key in seat_keys(summaries[0]) if most[key]]
    others = [
        key for key, least in ((NOBODY_WINS, 0), (TIES, _COMMON_TIES)) if most.get(key, 0) > least
    ]
    others.sort(key=lambda key: -most[key])
    best = max((most[key] for key in seats), default=0)
    above = [key for key in others if most[key] > best]
    seats = seat_keys(summaries[0]) if seats or not others else []
    return [*above, *seats, *others[len(above) :]]


def _unopposed_leads(summaries: Sequence[Summary], wins: str) -> list[str]:
    """The leading keys for a lone player or a team. `wins` is the key of their share of wins."""
    shares, figures = set(_values(summaries, wins)), figures_of(summaries)
    if "score" in figures:
        if shares in ({0}, {1}):
            return ["score"]
        return ["score", wins] if min(shares) >= _NEARLY_ALWAYS else [wins, "score"]
    if not _is_foregone(summaries, wins):
        return [wins]
    # With no result to play for, what is left is how long it takes, or what the players gather.
    own = [key for key in figures if key.startswith("player.")]
    length = length_key(summaries)
    is_fixed_length = all(len(summary.lengths_in(length)) <= 1 for summary in summaries)
    ranked = ["player.score", "player.points", *(own if is_fixed_length else ()), length, wins]
    return [next(key for key in ranked if key in figures)]


def _is_foregone(summaries: Sequence[Summary], wins: str) -> bool:
    is_one_way = set(_values(summaries, wins)) in ({0}, {1})
    return is_one_way and all(summary.contest.is_foregone for summary in summaries)


def _values(summaries: Sequence[Summary], key: str) -> list[float]:
    return [summary.figures[key].value for summary in summaries if key in summary.figures]


def headline_keys(summaries: Sequence[Summary]) -> list[str]:
    """The few figures that a designer looks at first: the leads, the length and the score."""
    figures, keys = figures_of(summaries), [*lead_keys(summaries), length_key(summaries), "score"]
    return [key for key in dict.fromkeys(keys) if key in figures]


def shown_figures(summaries: Sequence[Summary]) -> dict[str, Figure]:
    """The figures for people to read, without those on results that this game does not have."""
    figures, leads = figures_of(summaries), lead_keys(summaries)
    seats = [*seat_keys(summaries[0]), SEAT_GAP]
    hidden = {key for key in (TIES, NOBODY_WINS) if not any(_values(summaries, key))}
    if all(summary.contest.is_team for summary in summaries):
        hidden |= {*seats, TIES, NOBODY_WINS}
    elif summaries[0].players > 1 and "wins.1" not in leads:
        hidden.update(seats)
    hidden |= {key for key in ("wins.1", TEAM_WINS) if _is_foregone(summaries, key)}
    return {key: figures[key] for key in figures if key in leads or key not in hidden}
