"""Reads a figure as people write it, with separators between thousands or a decimal comma."""

import re
from functools import lru_cache

from boardgen.engine import Game
from boardgen.interfaces.reading import Span, UnreadableError

_WHOLE = re.compile(r"-?[0-9]{1,18}")
_DECIMAL = re.compile(r"-?[0-9]{1,18}[.,][0-9]+")
_GROUPED = re.compile(
    r"(?P<whole>-?[1-9][0-9]{0,2}(?P<mark>[ ',.])[0-9]{3}(?:(?P=mark)[0-9]{3}){0,4})"
    r"(?:(?!(?P=mark))[.,](?P<decimals>[0-9]+))?"
)
_DIVIDES = re.compile(r" / |\bpower\(")
_MARK_NAMES = {",": "comma", ".": "full stop", " ": "space"}


def read_number(text: str, has_fractions: bool, span: Span | None = None) -> float | None:
    """The number that a text stands for, or None if it is no number.

    `1,250` and `1.250` are 1250 in a game of whole numbers. With `has_fractions` they could be
    either, and raise UnreadableError. `1.125` is then a decimal, as that is how logs write one.
    """
    if _WHOLE.fullmatch(text):
        return int(text)
    if has_fractions and is_ambiguous(text) and ("," in text or text.endswith("0")):
        raise ambiguity(text, span)
    if (grouped := _GROUPED.fullmatch(text)) and not (has_fractions and is_ambiguous(text)):
        whole, decimals = grouped["whole"].replace(grouped["mark"], ""), grouped["decimals"]
        return float(f"{whole}.{decimals}") if decimals else int(whole)
    if not _DECIMAL.fullmatch(text):
        return None
    number = float(text.replace(",", "."))
    # In a game of whole numbers, 10,25 is more likely a slip in the thousands than a decimal.
    return number if has_fractions or "." in text or number.is_integer() else None


def is_numeral(text: str) -> bool:
    """Whether the text is a number in some game."""
    return any(form.fullmatch(text) for form in (_WHOLE, _DECIMAL, _GROUPED))


def not_a_number(text: str, span: Span | None = None) -> UnreadableError:
    mark = re.search("(?<=[0-9])[^0-9]", text)
    name = _MARK_NAMES.get(mark[0], f'"{mark[0]}"') if mark else "mark"
    message = f'the {name} in "{text}" does not separate thousands, so this is not one number'
    return UnreadableError(message, "Write the figure with digits alone.", span)


def is_ambiguous(text: str) -> bool:
    """Whether the one mark in a number could part either its thousands or its decimals."""
    return bool(_DECIMAL.fullmatch(text) and _GROUPED.fullmatch(text))


def ambiguity(text: str, span: Span | None = None) -> UnreadableError:
    whole, mark, rest = text[:-4], text[-4], text[-3:]
    decimal = f"{whole}.{rest}0" if rest[-1] != "0" else f"{float(f'{whole}.{rest}'):g}"
    message = f"the {_MARK_NAMES[mark]} in {text} could separate thousands or decimals"
    return UnreadableError(message, f"Write {whole}{rest} or {decimal}.", span)


@lru_cache(maxsize=8)
def has_fractions(game: Game) -> bool:
    """Whether the rules can make a number that is not whole: they hold one, or they divide."""
    rules = game.rules
    expressions = [*rules.starts.values(), *(each.body for each in rules.functions.values())]
    expressions += filter(None, (ending.score for ending in rules.endings))
    code = []
    for step in rules.steps:
        expressions += (options for move in step.moves.values() for options in move.picks.values())
        expressions += [step.throw.faces] if step.throw else []
        code += [line.code for block in step.blocks() for line in block.lines]
    code += [expression.code for expression in expressions]
    return any(map(_DIVIDES.search, code)) or _holds_a_fraction(game.literals())


def _holds_a_fraction(value: object) -> bool:
    if isinstance(value, dict):
        return _holds_a_fraction([*value, *value.values()])
    if isinstance(value, tuple | list):
        return any(map(_holds_a_fraction, value))
    return isinstance(value, float) and not value.is_integer()
