"""Simulation, statistics and reports. Nothing here knows a particular game."""

from boardgen.lab.runs.simulation import simulate
from boardgen.lab.statistics.figures import Figure
from boardgen.lab.statistics.summary import Summary

__all__ = ["Figure", "Summary", "simulate"]
