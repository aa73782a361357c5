"""Reads the expressions that name players: `who`, `winner`, `first_player` and `next_player`."""

import difflib
from collections.abc import Sequence

from boardgen.base.problems import suggest
from boardgen.engine.check.expression_reader import ExpressionReader
from boardgen.engine.language.names import IN_TURN, ONE_PLAYER, PLAYER_COUNT, PLAYERS, is_name
from boardgen.engine.rules import Expression
from boardgen.layout.yaml.tree import Node, Scalar, Seq

_USUAL = {
    "players": ("clockwise(0, player_count)", ()),
    "others": ("clockwise(v_seat, player_count)[1:]", ("seat",)),
    "[active]+others": ("(in_turn, *clockwise(v_seat, player_count)[1:])", ("seat", IN_TURN)),
}
"""Code for the usual lists, and what it reads. It spares a game the cost of showing `players`."""
_EVERYONE = ("all", "everyone", "everybody", "each")
_FOR_EVERYONE = 'write players, or "[active] + others" to begin with the player in turn'


def read_seats(node: Node, expressions: ExpressionReader, hint: str = _FOR_EVERYONE) -> Expression:
    """An expression that gives a tuple of seats, from one for a seat, a player or a list."""
    if isinstance(node, Scalar) and node in _EVERYONE and not _is_known(node, expressions):
        expressions.refuse(f"nothing is called {node}", node.place, hint)
        node = Seq(node.place)
    given = expressions.list_of(node) if isinstance(node, Seq) else expressions.value(node)
    usual = _USUAL.get(given.source.replace(" ", ""))
    if usual and given.reads == {PLAYERS, *usual[1]}:
        return given._replace(code=usual[0], reads=frozenset({PLAYER_COUNT, *usual[1]}))
    return _converted(given, "seats_in")


def read_seat(node: Node, expressions: ExpressionReader) -> Expression:
    """An expression that gives a seat or None, from one for a seat, a player or null."""
    return _converted(expressions.value(node), "seat_in")


def word_among(words: Sequence[str], node: Node, expressions: ExpressionReader) -> str | None:
    """The one of these words that is written in place of an expression. A near miss is refused."""
    if not isinstance(node, Scalar):
        return None
    if (word := node.strip().lower()) in words:
        return word
    near = difflib.get_close_matches(word, words, 1)
    if near and is_name(word.replace(" ", "")) and not _is_known(node, expressions):
        expressions.refuse(f'"{node}" is not a choice here', node.place, suggest(word, words))
        return near[0]
    return None


def _is_known(name: str, expressions: ExpressionReader) -> bool:
    names = expressions.names
    given = (PLAYERS, "seat", "first", "others", *ONE_PLAYER)
    return name in (*names.scopes, *names.definitions, *given)


def _converted(given: Expression, function: str) -> Expression:
    code = f"{function}({given.code}, player_count)"
    return given._replace(code=code, reads=given.reads | {PLAYER_COUNT})
