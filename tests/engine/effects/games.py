"""Games whose `rules` are typed in YAML, so that their texts have places."""

from textwrap import dedent

import pytest

from boardgen.base.problems import InputError
from boardgen.design.rule_mistakes import compiled
from boardgen.layout.yaml.parser import parse_yaml
from tests.engine.tables import USUAL, Table, play_on


def game_with(rules, play):
    """`rules` stand in rules.yaml and `play` in game.yaml, each from line 1."""
    text = dedent(play).strip("\n")
    text += "".join(f"\n{k}: {usual}" for k, usual in USUAL.items() if f"\n{k}:" not in f"\n{text}")
    problems = []
    values = parse_yaml(dedent(rules).strip("\n"), "rules.yaml", problems)
    layout = parse_yaml("play: {}", "layout.yaml", problems)
    layout["play"] = parse_yaml(text, "game.yaml", problems)
    layout.put("rules", values, values.place)
    assert not problems
    return compiled(layout["play"], values, layout)


def table_with(rules, play, players=2):
    return Table(game_with(rules, play), players)


def refusal(rules, play):
    """All that is wrong with a game as it loads."""
    with pytest.raises(InputError) as caught:
        game_with(rules, play)
    return caught.value.problems


def failure(rules, play):
    """What goes wrong in a game that loads, once it is played."""
    game = game_with(rules, play)
    with pytest.raises(InputError) as caught:
        play_on(game)
    (problem,) = caught.value.problems
    return problem
