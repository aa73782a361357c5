"""Mistakes that show only in play, as `check` and `simulate` report them."""

import pytest

from boardgen.base import limits
from tests.support import ROOT, run, write

GAME = """
play:
  players: [2, 3]
  state:
    player: {{score: 0}}
  turn:
    throw:
      roll: {{into: die}}
      {throw}
    decide:
      choose:
        take: {take}
  endings:
    target: {{when: score >= 30, highest: score}}
  bots:
    mine: {{take: {rating}}}
"""
SOUND = {"throw": "do: pass", "take": "{do: score += die}", "rating": "1"}
FAULTS = [
    ({"throw": 'do: "score += [0, 1, 2, 3, 4, 5][die]"'}, 8, "no item at this position"),
    ({"throw": 'do: "score += [0, 1][seat]"'}, 8, "no item at this position"),
    ({"take": "{require: {low: {that: die < 6, because: no}}, do: score += die}"}, 9, "no move"),
    ({"throw": "then: throw"}, 6, "this turn does not end"),
    ({"take": "{do: score = die}"}, 13, "the game never ends"),
    (
        {"rating": "d6", "take": "{do: score += die}\n        leave: {}"},
        16,
        "a bot rates a move with a number",
    ),
    (
        {
            "throw": 'do: "score += min(a * b for a in range(300) for b in range(300))"',
            "take": "{}",
        },
        6,
        "rounds of a loop",
    ),
]


@pytest.fixture(autouse=True)
def _little_work(monkeypatch):
    monkeypatch.setattr(limits, "SIMULATED_WORK", 500_000)


def layout_with(folder, changes):
    return write(folder / "game.yaml", GAME.format(**SOUND | changes))


@pytest.mark.slow
@pytest.mark.parametrize(("changes", "line", "message"), FAULTS)
def test_check_gives_the_line_and_a_short_log(tmp_path, changes, line, message):
    result = run("check", layout_with(tmp_path, changes))
    assert result.status == 2
    assert f"game.yaml:{line}:" in result.err
    assert message in result.err
    assert "players: Ann, Bob" in result.err
    assert len(result.err.splitlines()) < 35


def test_the_log_ends_with_the_throw_that_fails(tmp_path):
    assert "6 ..." in run("check", layout_with(tmp_path, FAULTS[0][0])).err.splitlines()[-1]


@pytest.mark.parametrize(("changes", "line", "message"), [FAULTS[0], *FAULTS[2:5]])
def test_simulate_says_the_same_and_writes_nothing(tmp_path, changes, line, message):
    layout = layout_with(tmp_path, changes)
    result = run("simulate", layout, "--logs", tmp_path / "games.log")
    assert (result.status, result.out) == (2, "")
    assert f"game.yaml:{line}:" in result.err
    assert message in result.err
    assert list(tmp_path.iterdir()) == [layout]


def test_sound_rules_pass(tmp_path):
    result = run("check", layout_with(tmp_path, {}))
    assert (result.status, result.err) == (0, "")


def test_a_game_that_takes_purpose_to_end_passes(tmp_path):
    reset = "{do: score += 1}\n        reset: {do: score = 0}"
    result = run("check", layout_with(tmp_path, {"take": reset}))
    assert (result.status, result.err) == (0, "")


def test_a_game_that_can_get_stuck_has_a_warning(tmp_path):
    stuck = '{do: "score = -1 if score < 0 or die == 1 else score + die"}'
    result = run("check", layout_with(tmp_path, {"take": stuck}))
    assert result.status == 0
    assert "warning: the game may never end" in result.err


@pytest.mark.slow
def test_a_game_that_is_only_slow_for_random_bots_passes():
    result = run("check", ROOT / "tests" / "games" / "designers" / "last-card.yaml")
    assert (result.status, result.err) == (0, "")
