"""Makes a design of a layout's parsed files: joins them, completes `rules` and compiles `play`."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from boardgen.base.problems import InputError, Problem, error
from boardgen.design.fingerprints import fingerprint_of
from boardgen.design.helpers_section import read_helpers
from boardgen.design.model import Design
from boardgen.design.rule_mistakes import compiled
from boardgen.design.shape import RulesShape
from boardgen.design.shape.kinds import ValueKind
from boardgen.design.sheets.completion import with_sheets_completed
from boardgen.design.sheets.sources import SheetCache, SheetSources
from boardgen.design.variants import joined
from boardgen.engine.check.columns.projection import rules_as_played
from boardgen.layout.files import Files
from boardgen.layout.yaml.tree import Map, Scalar, is_given


def assemble(
    layers: Sequence[Map],
    files: Files,
    settings: tuple[str, ...],
    problems: list[Problem],
    sheets: SheetCache | None = None,
) -> Design:
    """The design as far as it can be read. Its mistakes go to `problems`.

    Without `sheets`, a `from` under `rules` is an ordinary key, as it was to the first releases.
    """
    design = Design(files, layers, settings, joined(layers, files, settings, ValueKind(), []))
    try:
        shape = RulesShape(design.tree)
        rows: Callable[[Map], Map] = Map.copy
        if sheets is not None:
            rows = SheetSources(design.tree, files, sheets, problems).with_rows
        tree = joined(layers, files, settings, shape.kind, problems, rows)
        design = replace(design, tree=tree, sheets=sheets)
        design = replace(design, tree=with_sheets_completed(tree))
        design = _with_rules(design, shape, problems)
    except InputError as mistake:
        problems += mistake.problems
    return replace(design, warnings=tuple(p for p in problems if p.severity == "warning"))


def _with_rules(design: Design, shape: RulesShape, problems: list[Problem]) -> Design:
    tree = design.tree
    name = tree["game"] if is_given(tree, "game") else None
    if name is not None and (
        not isinstance(name, Scalar) or not name.strip() or {*name} & {*"#\n"}
    ):
        hint = "write its name, such as game: my-game"
        raise error("a log could not name this game", name.place, hint)
    helpers, rules = read_helpers(tree), shape.completed(tree, problems)
    played = rules_as_played(rules, tree["play"]) if is_given(tree, "play") else rules
    game = compiled(tree["play"], played, tree) if is_given(tree, "play") else None
    problems += game.warnings if game else ()
    design = replace(design, rules=played, printed_rules=rules, play=game, helpers=helpers)
    fingerprint = fingerprint_of(played, design.play_section, game, design.helpers_in_use)
    return replace(design, fingerprint=fingerprint)
