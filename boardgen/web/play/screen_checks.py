"""Finds the mistakes in a layout's `screen` and `shows` before anyone sits down to play."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from boardgen.base.bundled import LAYOUTS
from boardgen.base.problems import InputError, Problem, in_file_order
from boardgen.design import Design
from boardgen.kit.options import Options
from boardgen.table.loaded_layout import LoadedLayout
from boardgen.table.match import Match, Participant
from boardgen.table.view.boards import boards_of
from boardgen.table.view.scoreboard import scoreboard_of
from boardgen.table.view.viewer import Viewer
from boardgen.web.play.pieces import pieces_under


def screen_warnings(design: Design, options: Options) -> tuple[Problem, ...]:
    """Work out the first view of a game, for the fewest players and the most. Raises errors."""
    if not design.play:
        return ()
    loaded = LoadedLayout(design, partial(pieces_under, design, options))
    found: list[Problem] = []
    for count in {design.play.seats[0], design.play.seats[-1]}:
        screen = loaded.screen(count)
        seats = tuple(Participant(f"Player {number}") for number in range(1, count + 1))
        viewer = Viewer(Match(design.play, seats).after(None), screen)
        scoreboard_of(viewer, {})
        boards_of(viewer)
        found += screen.problems
    problems = in_file_order(_forgiven(problem, design) for problem in found)
    if any(problem.severity == "error" for problem in problems):
        raise InputError(*problems)
    return problems


def _forgiven(problem: Problem, design: Design) -> Problem:
    """Make a warning of an error in a bundled file: a variant may outgrow that screen."""
    is_inherited = problem.place and _is_bundled(Path(problem.place.file))
    is_variant = not _is_bundled(design.path)
    return replace(problem, severity="warning") if is_inherited and is_variant else problem


def _is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(LAYOUTS.resolve())
