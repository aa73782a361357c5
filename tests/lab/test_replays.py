"""Two versions share their games only if nothing that a bot aims for or could do differs."""

import json
from random import Random

import pytest

from boardgen import load
from boardgen.bots import make_bot, play_game
from boardgen.lab.runs.replays import Replayer
from tests.support import run, write

GOLF = """
    rules: {holes: 3, clubs: {iron: 0, wood: 2}}
    play:
      players: 1
      state: {player: {strokes: 0}}
      turn:
        swing: {roll: {into: die}}
        decide:
          choose:
            hit: {pick: {club: rules.clubs}, do: 'strokes += die + rules.clubs[club]'}
      endings:
        done: {when: round_number == rules.holes, after: round, lowest: strokes}
"""
# The bot `plain` always walks, so its games show nothing of digging.
TRAIL = """
    rules: {rounds: 3, opens: 0, depth: 4, prize: 1, faces: [1, 2], paint: 1}
    play:
      players: 1
      state: {player: {score: 0, hole: 0}}
      turn:
        weather: {roll: {into: die}}
        act:
          choose:
            walk: {do: score += die, then: end}
            dig: {require: {late: round_number > rules.opens}, do: hole += 1}
        sift:
          roll: {into: find, faces: rules.faces}
          do: score += rules.prize * find if hole == rules.depth else 0
      endings:
        deep: {when: hole > rules.depth, winner: nobody}
        done: {when: round_number == rules.rounds, after: round, highest: score}
      bots: {plain: {walk: 1, dig: 0}}
"""
CHANGES = [
    "prize=50",
    "faces=[1, 2, 2]",
    "play.endings.deep.winner=me",
    "play.endings.deep.when=hole > rules.depth + 1",
    "play.endings.done.highest=score + hole",
    "play.bots.plain.dig=2 * hole",
]


def versions(tmp_path, common, change):
    layout = write(tmp_path / "trail.yaml", TRAIL)
    return load(layout, common), load(layout, [*common, change])


def test_bots_that_aim_the_other_way_play_their_own_games(tmp_path):
    ending = "{endings: {done: {lowest: null, highest: strokes}}}"
    high = write(tmp_path / "high.yaml", f"extends: golf.yaml\nplay: {ending}")
    options = ("--bots", "search", "--games", 50, "--workers", 1, "--json")
    runs = json.loads(run("compare", write(tmp_path / "golf.yaml", GOLF), high, *options).out)
    change = runs["runs"][1]["changes"]["score"]
    assert (change["verdict"], change["value"]) == ("real", pytest.approx(6))


@pytest.mark.parametrize("change", [*CHANGES, "paint=2"])
def test_a_small_game_is_compared_in_every_position(tmp_path, change):
    old, new = versions(tmp_path, ["rounds=6"], change)
    assert Replayer(old, new, ["plain"]).starts_alike() == (change == "paint=2")


@pytest.mark.parametrize("change", [*CHANGES, "paint=2"])
def test_moves_that_no_game_took_are_tried_late_in_a_long_game(tmp_path, change):
    old, new = versions(tmp_path, ["rounds=60", "opens=52"], change)
    replayer, bots = Replayer(old, new, ["plain"]), [make_bot(old, "plain", 1)]
    games = (play_game(old.play, bots, Random(number)) for number in range(40))
    is_alike = all(replayer(played, 1, number) for number, played in enumerate(games))
    assert is_alike == (change == "paint=2")


@pytest.mark.parametrize(("spelling", "is_noted"), [("1.50", True), ("1.5", False)])
def test_a_respelt_value_is_the_same_rules_under_another_revision(tmp_path, spelling, is_noted):
    base = write(tmp_path / "golf.yaml", GOLF.replace("wood: 2", "wood: 1.5"))
    same = write(tmp_path / "same.yaml", f"extends: golf\nrules: {{clubs: {{wood: {spelling}}}}}")
    text = " ".join(run("compare", base, same, "--bots", "random", "--games", 10).out.split())
    assert text.startswith("same has the same rules as golf")
    assert ("revisions differ only because the rules are written in another" in text) == is_noted
    assert (load(base).revision != load(same).revision) == is_noted
