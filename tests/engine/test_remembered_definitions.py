"""A definition's cached answer is never a stale one."""

import pytest

from boardgen.engine import Game
from boardgen.engine.language.values import frozen
from boardgen.layout.yaml.parser import parse_yaml

GAME = """
play:
  players: 2
  maps: {field: {squares: [2, 1]}}
  state: {player: {score: 1, seen: []}}
  define: {read(given): READ}
  turn:
    look:
      do: |
        seen += [read(GIVEN)]
        others[0].score += 1
        seen += [read(GIVEN)]
  endings: {over: {when: len(seen) > 0, highest: score}}
"""


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ("others[0].score", "given"),
        ("{'A1': others[0].score}", "\"given['A1']\""),
        ("others[0]", "given.score"),
        ("others", '"given[0].score"'),
    ],
)
def test_a_definition_sees_a_change_to_a_player(given, read):
    text = GAME.replace("GIVEN", given).replace("READ", read)
    game = Game(parse_yaml(text, "game.yaml", [])["play"], frozen({}))
    assert game.value(game.apply(game.start(2), None), "seen", 0) == (1, 2)
