"""Predicts the figures of untried candidates, with a radial basis function as surrogate model."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.interpolate import RBFInterpolator
from scipy.special import expit, logit

from boardgen.lab.statistics.intervals import Z
from boardgen.lab.tuning.goals import Estimates, Goal
from boardgen.lab.tuning.grid import Point, ValueGrid

_EDGE = 0.01
"""Shares are fitted as log odds, which are infinite at 0 and 1."""


def forecast_misses(
    grid: ValueGrid,
    goals: Sequence[Goal],
    known: Mapping[Point, Estimates],
    points: Sequence[Point],
) -> dict[Point, float]:
    """The `worst_miss` to expect of each point, from a smooth surface through the known figures."""
    if not (points and known):
        return dict.fromkeys(points, float("inf"))
    spans = np.array([max(1, len(axis.values) - 1) for axis in grid.axes])
    played, asked = np.array(list(known)) / spans, np.array(points) / spans
    misses = []
    for goal in goals:
        values = np.array([each[goal.key].value for each in known.values()])
        errors = np.array([min(each[goal.key].margin, 1e9) / Z for each in known.values()])
        if goal.is_share:
            shares = values.clip(_EDGE, 1 - _EDGE)
            values, errors = logit(shares), errors / (shares * (1 - shares))
        # The less sure a figure is, the less closely the surface has to pass through it.
        smoothing = (errors**2 / (values.var() or 1)).clip(1e-6, 1e3)
        surface = RBFInterpolator(
            played, values, kernel="multiquadric", epsilon=1.5, degree=0, smoothing=smoothing
        )
        guesses = expit(surface(asked)) if goal.is_share else surface(asked)
        misses.append(abs(guesses - goal.value) / goal.tolerance)
    return dict(zip(points, np.max(misses, axis=0).tolist(), strict=True))
