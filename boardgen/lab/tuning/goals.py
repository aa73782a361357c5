"""Reading `--goal`, and measuring how far a figure is from its goal."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from boardgen.base.problems import Place, error, suggest
from boardgen.lab.measures.measure import NOBODY_WINS, SEAT_GAP, TEAM_WINS, Contest, Measure
from boardgen.lab.statistics.changes import too_small_to_matter
from boardgen.lab.statistics.intervals import Interval

Estimates = Mapping[str, Interval]
"""A candidate's figures, by the key of each goal."""

_SEAT_GAP_TOLERANCE = 0.03
"""Luck alone parts the seats of a fair game by two points in thousands of games."""
_DECIMALS = 9
"""Distances are rounded, or a figure at the very end of a range could seem to be outside it."""
_NUMBER = r"\s*([-+]?\d{0,15}\.?\d{1,15})\s*(%?)\s*"
_EXAMPLES = "for example: --goal wins.1=0.6, --goal wins.1=60% or --goal rounds=11..13"


class Goal(NamedTuple):
    """One --goal: the value that a figure should have."""

    key: str
    value: float
    tolerance: float
    """How far from `value`, either way, still meets the goal."""
    is_share: bool

    def distance(self, estimates: Estimates) -> float:
        return round(abs(estimates[self.key].value - self.value), _DECIMALS)

    def least_distance(self, estimates: Estimates) -> float:
        """The distance to the goal from the nearest point of the figure's interval."""
        low, high = estimates[self.key].ends
        return round(max(0, low - self.value, self.value - high), _DECIMALS)

    def greatest_distance(self, estimates: Estimates) -> float:
        low, high = estimates[self.key].ends
        return round(max(high - self.value, self.value - low), _DECIMALS)


def worst_miss(goals: Iterable[Goal], estimates: Estimates) -> float:
    """How far off the worst figure is, in tolerances. Up to 1 meets every goal."""
    return max(goal.distance(estimates) / goal.tolerance for goal in goals)


def read_goals(texts: Sequence[str], measures: Iterable[Measure], contest: Contest) -> list[Goal]:
    known = {measure.key: measure for measure in measures}
    goals = [_read_goal(text, known) for text in texts]
    for text, goal in zip(texts, goals, strict=True):
        _refuse_meaningless(goal, contest, Place("--goal", source=text))
    keys = [goal.key for goal in goals]
    if twice := next((key for key in keys if keys.count(key) > 1), None):
        raise error(f"--goal names {twice} twice", hint=f"for a range, write {twice}=LOW..HIGH")
    return goals


def _refuse_meaningless(goal: Goal, contest: Contest, place: Place) -> None:
    """Refuse a goal for a result that the game does not have: no search could move its figure."""
    is_of_seats = goal.key.startswith("wins.") or goal.key == SEAT_GAP
    if contest.is_foregone and (is_of_seats or goal.key in (TEAM_WINS, NOBODY_WINS)):
        hint = "set a goal for another figure, such as score or rounds"
        raise error("this game always has the same winners, whatever its values", place, hint)
    if contest.is_team and is_of_seats:
        hint = f"for how often the team wins, write --goal {TEAM_WINS}=60%"
        raise error("the players of this game win or lose together", place, hint)


def _read_goal(text: str, known: Mapping[str, Measure]) -> Goal:
    place = Place("--goal", source=text)
    key, _, wanted = (part.strip() for part in text.rpartition("="))
    ends = [re.fullmatch(_NUMBER, end) for end in wanted.split("..", 1)]
    if not key or not all(ends):
        raise error("--goal takes FIGURE=VALUE", place, _EXAMPLES)
    if key not in known:
        hint = suggest(key, known)
        raise error(f"this game has no figure {key} for this many players", place, hint)
    is_share, is_percent = known[key].is_share, "%" in wanted
    numbers = [float(end[1]) / (100 if is_percent else 1) for end in ends if end]
    if is_percent and not is_share:
        raise error(f"{key} is not a share, so its goal takes no %", place)
    if is_share and not all(0 <= number <= 1 for number in numbers):
        raise error(f"{key} is a share, from 0 to 1", place, "for 60%, write 0.6 or 60%")
    low, high = numbers[0], numbers[-1]
    if low > high:
        raise error("this range runs backwards", place, "write the lower end first")
    usual = _SEAT_GAP_TOLERANCE if key == SEAT_GAP else too_small_to_matter(low, is_share)
    tolerance = round((high - low) / 2 or usual, _DECIMALS) or 10**-_DECIMALS
    return Goal(key, round((low + high) / 2, _DECIMALS), tolerance, is_share)
