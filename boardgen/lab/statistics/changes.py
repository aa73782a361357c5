"""How each figure changes between two summaries, and how far that can be trusted."""

from math import ceil, floor, log10, sqrt
from typing import Literal, NamedTuple

from boardgen.lab.statistics.intervals import ERROR_RATE, Interval, Ratio, Z, difference, excludes
from boardgen.lab.statistics.leads import headline_keys
from boardgen.lab.statistics.significance import differ, games_to_show, size_shown, trainings_differ
from boardgen.lab.statistics.summary import Summary
from boardgen.lab.statistics.trainings import GAMES_FOR_MOST, trainings_for

Verdict = Literal["real", "maybe", "noise"]

_SMALL = 0.02
_DIGITS = 9


class Change(NamedTuple):
    """How one figure differs between two summaries."""

    interval: Interval
    verdict: Verdict
    """"maybe" would be real if it were the only figure. "noise" is too few games to tell."""
    games_to_settle: int | None = None
    """How many games would decide. None if the change is real, or too small to matter."""
    settled_size: float | None = None
    """The smallest change that so many games would find."""
    is_same_games: bool = False
    """Both sides played the very same games."""
    is_unsettled: bool = False
    """The change could be due to the turns, players or games that the logs leave open."""

    @property
    def is_open(self) -> bool:
        """Whether more games could still show a change that matters."""
        return self.games_to_settle is not None and not self.is_same_games

    @property
    def largest(self) -> float | None:
        """The largest change, up or down, that the games leave possible."""
        _, low, high = self.interval
        return None if low is None or high is None else max(-low, high)


def too_small_to_matter(value: float, is_share: bool) -> float:
    """The size below which a change is of no interest: two points of a share, or 2% of a mean."""
    return _SMALL if is_share or not value else _SMALL * abs(value)


def changes_between(old: Summary, new: Summary, comparisons: int = 1) -> dict[str, Change]:
    """The change in each figure that both summaries have, with a verdict on whether it is real.

    Two equal versions get a false "real" in at most one report in twenty. That risk is split among
    the report's `comparisons` and their figures (weighted Bonferroni), with half for the headlines.
    """
    redefined = redefined_keys(old, new)
    shared = [key for key in new.figures if key in old.figures and key not in redefined]
    headlines = headline_keys([old, new])
    kinds = [key in headlines for key in shared]
    changes = {
        key: _change(old, new, key, ERROR_RATE / 2 / comparisons / kinds.count(kind))
        for key, kind in zip(shared, kinds, strict=True)
    }
    # One figure may go by two names, as the final score does. Both get the headline's verdict.
    firsts: dict[object, Change] = {}
    for key in sorted(shared, key=lambda key: key not in headlines):
        changes[key] = firsts.setdefault(_evidence(old, new, key), changes[key])
    if not have_same_games(old, new):
        return changes
    differing = unequal_keys(old, new)
    return {key: changes[key]._replace(is_same_games=key not in differing) for key in changes}


def _evidence(old: Summary, new: Summary, key: str) -> object:
    """What a report shows of a figure, on both sides, and so what makes two figures the same."""
    figures = old.figures[key], new.figures[key]
    numbers = [end and round(end, _DIGITS) for each in figures for end in each.interval]
    return *numbers, figures[0].is_share, new.open_cases.get(key)


def redefined_keys(old: Summary, new: Summary) -> list[str]:
    """The keys that stand for other expressions in the two layouts, and so cannot be compared."""
    both = (key for key in new.measures if key in old.measures)
    return [key for key in both if old.measures[key].definition != new.measures[key].definition]


def unequal_keys(old: Summary, new: Summary) -> list[str]:
    """The figures that both summaries have, but with different values or sample sizes."""
    pairs = {key: (old.figures[key], new.figures[key]) for key in new.figures if key in old.figures}
    return [key for key, (was, now) in pairs.items() if (was.value, was.n) != (now.value, now.n)]


def have_same_games(old: Summary, new: Summary) -> bool:
    """Whether two simulations played the same games, as far as the general figures show.

    A layout's own measure proves nothing, as it may read a value that no rule of play reads.
    """
    own = {key for each in (old, new) for key in each.measures if each.measures[key].definition}
    return bool(old.bots and new.bots) and own.issuperset(unequal_keys(old, new))


def _change(old: Summary, new: Summary, key: str, level: float) -> Change:
    before, after = old.figures[key], new.figures[key]
    gap = difference(before.interval, after.interval)

    def is_beyond(risk: float) -> bool:
        if not _is_beyond_learning(old, new, key, risk):
            return False
        if key in old.samples and key in new.samples:
            return excludes(gap, 0) and differ(old.samples[key], new.samples[key], risk)
        return excludes(gap, 0, ERROR_RATE / risk)

    if key in new.open_cases:  # What was written in full may be a biased sample.
        widest = difference(before.interval, after.allowing_for(new.open_cases[key]).interval)
        if is_beyond(level) and excludes(widest, 0, ERROR_RATE / level):
            return Change(widest, "real")
        return Change(_with_zero(widest), "noise", is_unsettled=True)
    if is_beyond(level):
        return Change(gap, "real")
    change = Change(gap, "maybe") if is_beyond(ERROR_RATE) else Change(_with_zero(gap), "noise")
    small = too_small_to_matter(before.value, before.is_share)
    if change.largest is not None and change.largest <= small:
        return change
    # Where the games show next to nothing, aim to cut what could be hiding to a third.
    size = max(abs(gap.value), (change.largest or 0) / 3, small)
    spread = _spread(old, new, key, gap)
    games = games_to_show(size, spread, level)
    if trained := [each.by_training[key] for each in (old, new) if key in each.by_training]:
        games = max(games, new.games)
        games, size = _with_trainings(games, size, spread, trained, new.games, level)
    if not new.bots and games < old.games:  # Many simulated games leave fewer to be recorded.
        games = 1 / (2 / games - 1 / old.games)
    return change._replace(games_to_settle=_rounded_up(games, new.games), settled_size=size)


def _is_beyond_learning(old: Summary, new: Summary, key: str, risk: float) -> bool:
    """Whether a change is more than the luck of the bots' training, if they had any."""
    is_trained = [key in each.by_training for each in (old, new)]
    before, after = (each.by_training.get(key) or each.samples.get(key) for each in (old, new))
    if not (any(is_trained) and before and after):
        return True
    return trainings_differ(before, after, risk, is_pooled=all(is_trained))


def _with_trainings(
    games: float, size: float, spread: float, trained: list[Ratio], played: int, level: float
) -> tuple[float, float]:
    """The games that settle a change once the bots' training is allowed for, and its size then."""
    between = sum(each.standard_error() ** 2 for each in trained if each.games > 1)
    learning = max(0, between - spread**2 / played) * trainings_for(played)
    while True:
        trainings = max(2, trainings_for(games))
        found = size_shown(sqrt(spread**2 / games + learning / trainings), trainings, level)
        if found <= size or games >= GAMES_FOR_MOST:
            return games, max(size, found)
        games *= 1.1


def _with_zero(gap: Interval) -> Interval:
    """The interval, stretched to include 0, for a change that the exact test puts down to luck."""
    if gap.low is None or gap.high is None:
        return gap
    return Interval(gap.value, min(gap.low, 0), max(gap.high, 0))


def _spread(old: Summary, new: Summary, key: str, gap: Interval) -> float:
    """The standard error of the change after one game a side."""
    if key not in old.samples or key not in new.samples:
        return gap.margin / Z * sqrt(new.games)
    both = Ratio()
    for summary in (old, new):
        both.merge(summary.samples[key])
    return both.standard_error() * sqrt(2 * (old.games + new.games))


def _rounded_up(games: float, played: int) -> int:
    """The games to suggest: rounded up to two digits, and well above those played already."""
    games = max(games, 1.5 * played, 10)
    step: int = 10 ** (floor(log10(games)) - 1)
    return ceil(games / step) * step
