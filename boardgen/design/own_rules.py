"""Joining a designer's own `rules` to their `play`, with each mistake at the line to change."""

from typing import Any

from boardgen.base.problems import InputError, Problem
from boardgen.engine import Game
from boardgen.engine.misfits import RulesCheck
from boardgen.engine.text_conditions import text_conditions
from boardgen.engine.value_uses import Role
from boardgen.layout.misspelt_keys import at_misspelling
from boardgen.layout.tree import Map


def game_with_own_rules(layout: Map, values: Any) -> Game:
    """The game of a layout whose `rules` no model has checked. Raises InputError."""
    check = RulesCheck(layout["play"], layout.get("rules"))
    try:
        game = Game(layout["play"], values)
    except InputError as mistake:
        raise InputError(*(_traced(each, check, layout) for each in mistake.problems)) from None
    if problems := list(text_conditions(check)):
        raise InputError(*problems)
    return game


def _traced(problem: Problem, check: RulesCheck, layout: Map) -> Problem:
    """The mistake under `rules` that keeps this line of `play` from being read, if there is one."""
    for use in check.uses:
        if use.role is Role.SEATS and use.line == problem.place:
            causes = (each for each in check.misfits if each.use.caller == use.line)
            return next((each.problem for each in causes), problem)
        if use.role is Role.HAS and use.place == problem.place and use.source.is_fixed:
            for holder in check.values_of(use):
                if isinstance(holder.node, Map) and not holder.follow(use.detail):
                    return at_misspelling(problem, str(use.detail), holder.node, layout)
    return problem
