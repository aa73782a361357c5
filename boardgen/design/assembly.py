"""Makes a design of a layout's parsed files: joins them, completes `rules` and compiles `play`."""

from collections.abc import Sequence
from dataclasses import replace

from boardgen.base.problems import InputError, Problem, error
from boardgen.design.fingerprints import fingerprint_of
from boardgen.design.helpers_section import read_helpers
from boardgen.design.model import Design
from boardgen.design.rule_mistakes import compiled
from boardgen.design.shape import RulesShape
from boardgen.design.shape.kinds import ValueKind
from boardgen.design.variants import joined
from boardgen.layout.files import Files
from boardgen.layout.yaml.tree import Map, Scalar, is_given


def assemble(
    layers: Sequence[Map], files: Files, settings: tuple[str, ...], problems: list[Problem]
) -> Design:
    """The design as far as it can be read. Its mistakes go to `problems`."""
    design = Design(files, layers, settings, joined(layers, files, settings, ValueKind(), []))
    try:
        shape = RulesShape(design.tree)
        design = replace(design, tree=joined(layers, files, settings, shape.kind, problems))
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
    game = compiled(tree["play"], rules, tree) if is_given(tree, "play") else None
    problems += game.warnings if game else ()
    design = replace(design, rules=rules, play=game, helpers=helpers)
    fingerprint = fingerprint_of(rules, design.play_section, game, design.helpers_in_use)
    return replace(design, fingerprint=fingerprint)
