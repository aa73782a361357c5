"""Finds the texts that `play` uses as conditions.

Any text counts as true, so these would give wrong verdicts with no sign of a fault. To test
whether there is a text, as for a card that may have a power, is no mistake.
"""

import ast
import re
from collections.abc import Iterator

from boardgen.base.problems import Problem
from boardgen.engine.check.expression_uses import Role, Use
from boardgen.engine.check.misfits import RulesCheck
from boardgen.engine.check.value_sources import Literal, Route, RulesPath, Written
from boardgen.engine.language.syntax import nodes_of


def text_conditions(check: RulesCheck) -> Iterator[Problem]:
    """An error for each such text, at the place where it is written."""
    seen = set()
    for use in (use for use in check.uses if use.role is Role.CONDITION):
        if isinstance(use.source, Literal) and _is_comparison(use.source.value, check):
            message = "this condition is a text, so it would always count as true"
            hint = "leave out the single quotes, and put spaces around the comparison"
            yield Problem(message, use.source.place or use.place, hint)
        for written in _mistaken(use, check):
            if written.path not in seen:
                seen.add(written.path)
                yield _problem(written, use, check)


def _mistaken(use: Use, check: RulesCheck) -> Iterator[Written]:
    if not isinstance(use.source, RulesPath):
        return
    peers = check.values_of(use)
    is_always_true = use.detail and not any(each.is_blank or not each.value for each in peers)
    is_among_switches = any(isinstance(each.value, bool) for each in peers)
    is_pointless = use.source.route is Route.DIRECT and (is_always_true or is_among_switches)
    for written in peers:
        if isinstance(written.value, str) and not (written.is_blank or written.is_key):
            is_only_tested = check.roles_of(written) == {Role.CONDITION}
            if (is_pointless and is_only_tested) or _is_comparison(written.value, check):
                yield written


def _problem(written: Written, use: Use, check: RulesCheck) -> Problem:
    message = f"{written.name} is a text, so as a condition it would always count as true"
    hint = f"write true or false here, or write the condition itself in play, at {use.place}"
    if _is_comparison(written.value, check):
        hint = (
            "nothing under rules is worked out: keep just the number here, and write "
            f"{written.value} in play, at {use.place} or under define"
        )
    return Problem(message, written.place, hint)


def _is_comparison(text: object, check: RulesCheck) -> bool:
    """Whether a text reads as `score >= 100` or `card in hand` do, and not as prose."""
    if not isinstance(text, str) or not re.search(r"[<>=]| in ", text):
        return False
    nodes = nodes_of(text)
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    is_about_play = names <= check.names or re.search("[<>=]", text)
    return any(isinstance(node, ast.Compare) for node in nodes) and bool(is_about_play)
