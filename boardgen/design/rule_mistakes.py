"""Compiles `play` with its `rules`, and reports each mistake at the line that has to change."""

import re
from collections.abc import Iterable, Iterator

from boardgen.base.problems import InputError, Place, Problem, nearest
from boardgen.engine import Game
from boardgen.engine.check.cell_mistakes import cell_mistakes
from boardgen.engine.check.expression_uses import Role
from boardgen.engine.check.misfits import RulesCheck
from boardgen.engine.check.text_conditions import text_conditions
from boardgen.engine.check.value_sources import frozen_rules
from boardgen.layout.yaml.misspelt_keys import Spellings, at_misspelling
from boardgen.layout.yaml.sheet_nodes import sheets_in
from boardgen.layout.yaml.tree import Map, Node, Scalar

_NAMING_KEYS = {"table", "player", "round", "turn", "define", "choose", "pick", "endings"}


def compiled(play: Node, rules: Map, layout: Map) -> Game:
    """The game of a layout. Raises InputError."""
    try:
        return Game(play, frozen_rules(rules), rules)
    except InputError as mistake:
        check = RulesCheck(layout, rules)
        traced = (_traced(each, check) for each in mistake.problems)
        raise InputError(*_at_declarations(traced, layout)) from None


def silent_mistakes(layout: Map, rules: Map | None) -> Iterator[Problem]:
    """The values that would give wrong results in play, with no sign of a fault."""
    check = RulesCheck(layout, rules)
    if any(sheets_in(rules)) and (cells := cell_mistakes(check)):
        yield from cells
        return
    yield from text_conditions(check)
    # Where a switch may keep play from such a value, trial games tell whether it does.
    if not check.has_switch:
        yield from (each.problem for each in check.never_equal)


def _traced(problem: Problem, check: RulesCheck) -> Problem:
    """The mistake under `rules` that keeps this line of `play` from being read, if there is one."""
    seats = {use.caller for use in check.uses if use.role is Role.SEATS}
    is_about_seats = problem.place and problem.place[:2] in {place[:2] for place in seats}
    for misfit in check.misfits:
        is_key = misfit.use.role is Role.KEY and misfit.use.source.is_fixed
        if is_about_seats and misfit.use.caller in seats:
            return misfit.problem
        if is_key and problem.message.endswith(f" has no {misfit.written.value}"):
            return misfit.problem
    for use in check.uses:
        if use.role is Role.HAS and use.place == problem.place and use.source.is_fixed:
            for holder in check.values_of(use):
                if isinstance(holder.node, Map) and not holder.follow(use.detail):
                    return at_misspelling(problem, str(use.detail), holder.node, check.spellings)
    return problem


def _at_declarations(problems: Iterable[Problem], layout: Map) -> Iterator[Problem]:
    """One error where a name is declared with a slip, for all the places that then miss it."""
    spellings = Spellings(layout)
    unused = {name: at for name, at in _declared(layout["play"]) if spellings.times(name) == 1}
    for problem in problems:
        place = problem.place or Place("")
        word = re.match(r"\w*", place.source[place.column - 1 :])
        wanted = word[0] if word and not problem.message.startswith("unknown key") else ""
        typed = nearest(wanted, unused) if problem.hint.startswith("did you mean") else None
        yield (typed and spellings.slip(typed, unused[typed], wanted)) or problem


def _declared(node: Node, key: str = "") -> Iterator[tuple[str, Place]]:
    """The names that `play` gives to things, with their places."""
    if key == "into" and isinstance(node, Scalar):
        yield node, node.place
    for name, part in node.items() if isinstance(node, Map) else ():
        if key in _NAMING_KEYS and isinstance(node, Map):
            yield from ((word, node.key_places[name]) for word in re.findall(r"\w+", name))
        yield from _declared(part, name)
