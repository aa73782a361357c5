"""Two maps can be equal and yet have their keys in another order, which play can see."""

import json

import pytest

from tests.support import run, write

FIRST_SEEN = """
rules:
  cards: [{name: Fox, points: 3}, {points: 3, name: Fox}]
play:
  players: 2
  state:
    player: {score: 0}
    turn: {seen: {}}
  define:
    first_seen: best(seen)
  turn:
    one: {roll: {into: die}, do: "seen[die] = 1"}
    two: {roll: {into: die}, do: "seen[die] = 1"}
    count: {do: score += first_seen * len(unique(rules.cards))}
  endings:
    far: {when: score > 30, winner: me}
"""


@pytest.mark.parametrize(
    ("lines", "verdict"),
    [
        ("A: 2 5 | score 2\nB: 5 2 | score 5", "verified"),
        ("A: 2 5 | score 2\nB: 5 2 | score 2", "illegal"),
        ("A: score 1\nB: score 6", "consistent"),
    ],
)
def test_the_order_in_which_keys_were_added_counts(tmp_path, lines, verdict):
    write(tmp_path / "seen.yaml", FIRST_SEEN)
    log = write(tmp_path / "seen.log", f"game: seen\nplayers: A, B\n{lines}\n")
    assert json.loads(run("validate", "--json", log).out)["verdict"] == verdict
