"""Simulation, statistics and reports. Nothing here knows a particular game."""

from boardgen.lab.figures import Figure
from boardgen.lab.simulation import simulate
from boardgen.lab.summary import Summary

__all__ = ["Figure", "Summary", "simulate"]
