"""Describes the parts of a game that two versions must share before they can share any games.

A card's text, a corner of a map or a rule of order may matter only in one position in a million,
which no sample of positions can be trusted to find. So these are compared as they are written.
"""

import re

from boardgen.engine.rules import Expression, PlayRules

_WORD = re.compile(r"\w+")
_DEFINITION = "d_"
"""What compiled code puts before the name of a definition."""


def outline(rules: PlayRules) -> object:
    """The order of play, the named winners, the texts that are run and the maps."""
    order = (rules.first_player, rules.next_player, rules.round_over, rules.skip)
    shared = [step for step in rules.steps if step.who]
    return (
        [_in_full(rules, rule) if isinstance(rule, Expression) else rule for rule in order],
        [(step.phase, step.is_together, _in_full(rules, step.who)) for step in shared],
        [_in_full(rules, ending.winners) for ending in rules.endings if ending.winners],
        rules.texts,
        rules.maps,
    )


def _in_full(rules: PlayRules, expression: Expression | None) -> list[str]:
    """The code of an expression and of each definition that it uses, with constants spelt out."""

    def written_out(word: re.Match[str]) -> str:
        return repr(rules.constants[word[0]]) if word[0] in rules.constants else word[0]

    codes, seen = [expression.code] if expression else [], set[str]()
    for code in codes:  # The list grows as definitions are found.
        for word in _WORD.findall(code):
            name = word.removeprefix(_DEFINITION)
            if name != word and name in rules.functions and name not in seen:
                seen.add(name)
                codes.append(rules.functions[name].body.code)
    return [_WORD.sub(written_out, code) for code in codes]
