"""Reports a value under `rules` that cannot be printed at its own line, not where it is used."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from boardgen.base.problems import Place, Problem, nearest
from boardgen.design import Design
from boardgen.engine.check.value_sources import Wildcard, Written, WrittenRules
from boardgen.layout.templates.template import FilledPlace
from boardgen.layout.yaml.misspelt_keys import Spellings, at_misspelling
from boardgen.layout.yaml.tree import Map, Null, Scalar, scalars

_PLAIN_PLACEHOLDER = re.compile(r"(?<!\{)\{rules\.([^{}|]+)\}")
_FOR_ROW = re.compile(r" \(for the row at .*\)$")


def at_their_values(problems: Iterable[Problem], design: Design, most_rows: int) -> list[Problem]:
    """The problems, with each error that one value under `rules` causes moved to that value.

    Where the same placeholder fails on every row, it is more likely to be wrong than they are.
    """
    problems, rules = list(problems), WrittenRules(design.printed_rules)
    if not any(isinstance(problem.place, FilledPlace) for problem in problems):
        return problems
    by_node = {id(each.node): each for top in rules.at(()) for each in _all_of(top)}
    causes = [
        by_node.get(id(problem.place.value)) if isinstance(problem.place, FilledPlace) else None
        for problem in problems
    ]
    failing: defaultdict[Place | None, set[object]] = defaultdict(set)
    for problem, cause in zip(problems, causes, strict=True):
        failing[problem.place] |= {cause.path} if cause else set()
    rulebook_lines = [place.source for place in failing if place and place.file.endswith(".md")]
    spellings = Spellings(design.tree, rulebook_lines)
    moved: dict[object, Problem] = {}
    for problem, cause in zip(problems, causes, strict=True):
        if (
            not cause
            or problem.severity != "error"
            or _is_placeholder_wrong(cause, rules, len(failing[problem.place]), most_rows, problem)
        ):
            moved[problem] = problem
        else:
            found = _at_value(problem, cause, spellings)
            moved.setdefault((found.place, cause.path), found)
    return list(moved.values())


def _is_placeholder_wrong(
    cause: Written, rules: WrittenRules, failing: int, most_rows: int, problem: Problem
) -> bool:
    """Whether it fails on every row, or names a whole table where it needs one value."""
    peers = _peers(cause, rules)
    lacks_key = isinstance(problem.place, FilledPlace) and problem.place.missing
    is_table = not isinstance(cause.node, Scalar) and peers == 1 and not lacks_key
    return is_table or (not cause.path and not lacks_key) or 1 < min(most_rows, peers) <= failing


def _all_of(written: Written) -> Iterator[Written]:
    yield written
    for part in written.parts():
        yield from _all_of(part)


def _peers(written: Written, rules: WrittenRules) -> int:
    """How many values are like this one: those of its column, or else of its list or map."""
    if len(path := written.path) < 2:
        return 1
    column = rules.at((*path[:-2], Wildcard.VALUE, *path[-1:]))
    return len(column if len(column) > 1 else rules.at((*path[:-1], Wildcard.VALUE)))


def _at_value(problem: Problem, cause: Written, spellings: Spellings) -> Problem:
    place = problem.place
    assert isinstance(place, FilledPlace)
    if not (place.missing and isinstance(cause.node, Map)):
        message = f"{cause.name}: {_FOR_ROW.sub('', problem.message)}"
        used = [f"it is used at {place}"] if place != cause.place else []
        return Problem(message, cause.place, "; ".join(filter(None, [problem.hint, *used])))
    if not place.is_row:
        return at_misspelling(problem, place.missing, cause.node, spellings)
    typed = nearest(place.missing, cause.node)
    fix = f"did you mean {place.missing}, for {typed}?" if typed else "add it, with its value."
    at = cause.node.key_places[typed] if typed else cause.place
    return Problem(f"{cause.name} has no {place.missing}", at, f"{fix} It is used at {place}")


def blank_warnings(design: Design) -> Iterator[Problem]:
    """Warn of each blank value that is printed, unless the layout tests whether it is blank."""
    rules = WrittenRules(design.rules)
    if not any(
        isinstance(text, Null) and not text for top in rules.at(()) for text in scalars(top.node)
    ):
        return
    texts = [text for key, part in design.tree.items() if key != "rules" for text in scalars(part)]
    printed: dict[str, Scalar] = {}
    tested: set[str] = set()
    for text in texts:
        names = _PLAIN_PLACEHOLDER.findall(text)
        tested.update(re.findall(r"\{rules\.([^{}|]+)\|(?:default|if|is):", text))
        if re.search(r"\b(?:when|unless): *$", text.place.source[: text.place.column - 1]):
            tested.update(names)
        printed = dict.fromkeys(names, text) | printed
    for name, text in printed.items():
        for written in rules.at(tuple(name.split("."))):
            if name not in tested and isinstance(written.node, Null) and not written.node:
                message = f"{written.name} is blank, so nothing is printed for it at {text.place}"
                yield Problem(
                    message, written.place, 'give it a value, or "" for nothing', "warning"
                )
