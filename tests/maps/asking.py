"""Asks expressions of a game that has one map, called town."""

from textwrap import dedent, indent

import pytest

from boardgen.base.problems import InputError, Place
from boardgen.layout.yaml.tree import Scalar
from tests.engine.tables import game_of


def game_with(town, **rules):
    return game_of("maps:\n  town:\n" + indent(dedent(town).strip("\n"), "    "), **rules)


def asker(town, **rules):
    game = game_with(town, **rules)
    return lambda text: game.expression(Scalar(text, Place("game.yaml", 1, 1, text)))(game.start(1))


def words(groups):
    """Lists of cells as one text each."""
    return [" ".join(group) for group in groups]


def refusal(work, *arguments, **rules):
    with pytest.raises(InputError) as caught:
        work(*arguments, **rules)
    (problem,) = caught.value.problems
    return problem
