"""Significance tests, from scipy, that tell a real difference from luck even in a few games."""

from math import ceil
from statistics import NormalDist
from typing import Any

from boardgen.lab.statistics.intervals import ERROR_RATE, Ratio

MANY_GAMES = 100
"""From here on, a mean is close enough to normal for Student's test."""

_POWER = 0.8
_MOST_SHUFFLED = 1000
"""The most games of one side in a permutation test. More would slow it, for next to nothing."""
_SHUFFLES_FOR_A_LEVEL = 10
"""A permutation test makes this many shuffles, divided by the significance level."""


def differ(old: Ratio, new: Ratio, level: float) -> bool:
    """Whether two samples differ at a significance level, by the test that suits their size."""
    from scipy import stats

    if _is_yes_or_no(old) and _is_yes_or_no(new):
        table = [[int(side.y), int(side.x - side.y)] for side in (old, new)]
        return bool(stats.fisher_exact(table).pvalue < level)
    if min(old.games, new.games) < 2:
        return False
    # The pooled test errs when the spreads differ, and Welch's when one side missed a rare event.
    pooled, welch = (_student_p(old, new, is_pooled) for is_pooled in (True, False))
    if min(old.games, new.games) >= MANY_GAMES or old.pairs is None or new.pairs is None:
        return max(pooled, welch) < level
    return pooled < level and _permutation_p(old, new, level) < level


def trainings_differ(old: Ratio, new: Ratio, level: float, is_pooled: bool) -> bool:
    """Whether two samples differ, where each observation is a whole training of a bot."""
    return min(old.games, new.games) >= 2 and _student_p(old, new, is_pooled) < level


def differs_from(count: int, games: int, share: float, level: float) -> bool:
    """Whether a count of games differs from a known share, by the exact binomial test."""
    from scipy import stats

    return bool(stats.binomtest(count, games, share).pvalue < level)


def games_to_show(size: float, spread: float, level: float) -> float:
    """How many games find a difference of this size four times in five.

    `spread` is the standard error that the difference would have after one game.
    """
    normal = NormalDist()
    return ((normal.inv_cdf(1 - level / 2) + normal.inv_cdf(_POWER)) * spread / size) ** 2


def size_shown(error: float, trainings: int, level: float) -> float:
    """The smallest difference that this many trainings a side find four times in five."""
    from scipy.special import stdtrit

    return float(stdtrit(2 * trainings - 2, [1 - level / 2, _POWER]).sum()) * error


def _is_yes_or_no(ratio: Ratio) -> bool:
    return ratio.pairs is not None and ratio.pairs.keys() <= {(0, 1), (1, 1)}


def _student_p(old: Ratio, new: Ratio, is_pooled: bool) -> float:
    from scipy import stats

    sides = [(r.y / r.x, r.standard_error() * r.games**0.5, r.games) for r in (old, new)]
    return float(stats.ttest_ind_from_stats(*sides[0], *sides[1], equal_var=is_pooled).pvalue)


def _permutation_p(old: Ratio, new: Ratio, level: float) -> float:
    """The p-value of a permutation test, which deals whole games to the two sides at random."""
    import numpy as np
    from scipy import stats

    random, overall = np.random.default_rng(0), (old.y + new.y) / (old.x + new.x)
    sides = []
    for ratio in (old, new):
        pairs = sorted((ratio.pairs or {}).items())
        counts = [games for _, games in pairs]
        if ratio.games > _MOST_SHUFFLED:
            counts = random.multivariate_hypergeometric(counts, _MOST_SHUFFLED).tolist()
        sides.append(np.repeat([y - overall * x for (y, x), _ in pairs], counts))

    def distance(first: Any, second: Any, axis: int) -> Any:
        return abs(first.mean(axis) - second.mean(axis))

    shuffles = ceil(_SHUFFLES_FOR_A_LEVEL / min(level, ERROR_RATE / 5))
    result = stats.permutation_test(
        sides, distance, n_resamples=shuffles, batch=1000, alternative="greater", rng=random
    )
    return float(result.pvalue)
