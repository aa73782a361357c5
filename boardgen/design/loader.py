"""Reads a layout from its files, and checks its rules."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from boardgen.base.arguments import one_or_several
from boardgen.base.problems import InputError, Problem, has_errors
from boardgen.design.assembly import assemble
from boardgen.design.migrations import as_saved, kept_code, upgraded
from boardgen.design.model import Design
from boardgen.design.rule_mistakes import silent_mistakes
from boardgen.layout.files import Files
from boardgen.layout.yaml.source import find_layout, read_layers


def load_design(
    layout: str | Path, settings: Iterable[str] = (), allowed: Iterable[str | Path] = ()
) -> Design:
    """The design in a file, or of a bundled name. Raises InputError if its rules have errors."""
    problems: list[Problem] = []
    files = Files(find_layout(layout), allowed)
    return _sound(read_design(files, one_or_several(settings), problems), problems)


def read_design(files: Files, settings: Iterable[str], problems: list[Problem]) -> Design:
    """The design as far as it can be read. If the rules have errors, its `rules` is None."""
    if saved := as_saved(files):
        return _changed(saved, settings, problems) if settings else saved
    try:
        layers = upgraded(read_layers(files, problems), files)
        return _checked(assemble(layers, files, tuple(settings), problems, {}), problems)
    except InputError as mistake:
        raise InputError(*problems, *mistake.problems) from None


def with_settings(design: Design, settings: Iterable[str]) -> Design:
    """The same design with more KEY=VALUE changes. No file is read twice."""
    problems: list[Problem] = []
    return _sound(_changed(design, settings, problems), problems)


def _changed(design: Design, settings: Iterable[str], problems: list[Problem]) -> Design:
    settings = (*design.settings, *settings)
    changed = assemble(design.layers, design.files, settings, problems, design.sheets)
    # Games were played by old rules that are now refused, and a log may switch a value in them.
    is_old = design.released_code and not kept_code(design.fingerprint)
    return changed if is_old else _checked(changed, problems)


def _checked(design: Design, problems: list[Problem]) -> Design:
    design = replace(design, released_code=kept_code(design.fingerprint))
    if mistakes := list(_mistakes(design)):
        problems += mistakes
        return replace(design, rules=None, printed_rules=None, play=None)
    return design


def _mistakes(design: Design) -> Iterator[Problem]:
    """What is wrong with rules that compile."""
    if design.is_untried:
        yield from silent_mistakes(design.tree, design.rules)
    helpers, game = design.helpers, design.play
    # A variant's house rules may outgrow the helpers, which then stand aside.
    is_in_doubt = helpers and design.has_house_rules and not design.changes_play
    if helpers and game and is_in_doubt and (misfit := helpers.misfit(game)):
        message = f"the helpers of {helpers.game} do not fit this game: {misfit}"
        hint = "remove `helpers:`; logs are then written in the general notation"
        yield Problem(message, design.tree["helpers"].place, hint)


def _sound(design: Design, problems: list[Problem]) -> Design:
    if has_errors(problems):
        raise InputError(*problems)
    return design
