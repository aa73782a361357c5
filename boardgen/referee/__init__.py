"""Judging playtest logs. Nothing here knows a particular game."""

from boardgen.referee.report.game_report import Finding, Report
from boardgen.referee.validation import validate

__all__ = ["Finding", "Report", "validate"]
