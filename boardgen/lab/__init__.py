"""The balance lab: a design or logs go in, and figures, reports and tuned values come out.

`runs` plays games, `measures` counts what happens in each, `statistics` turns the counts into
figures, and `reports` words them. `tuning` searches for values, and `trials` checks a layout.
"""

from boardgen.lab.runs.simulation import simulate
from boardgen.lab.statistics.figures import Figure
from boardgen.lab.statistics.summary import Summary

__all__ = ["Figure", "Summary", "simulate"]
