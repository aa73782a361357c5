"""Games that are won together, by nobody or for a score lead with the figure that matters."""

import json
import re

import pytest

from boardgen import simulate
from tests.support import run, write

TOGETHER = """
    rules: {needed: 20}
    play:
      players: 2
      state: {table: {total: 0}}
      turn:
        throw: {roll: {into: die}, do: total += die}
      endings:
        won: {when: total >= rules.needed, winner: in_play}
        lost: {when: round_number == 4, after: round, winner: nobody}
"""
# A 1 or a 2 sinks everyone, and a 6 sinks the thrower. Nobody is left in two games of three.
WRECK = """
    rules: {sinks: 2}
    play:
      players: 2
      state: {player: {life: 1}}
      turn:
        sail:
          roll: {into: die}
          do: |
            for p in players:
                if die <= rules.sinks or die == 6 and p.seat == seat:
                    p.life = 0
      out: life == 0
      endings:
        last: {when: 'sum(p.life for p in players) <= 1', winner: in_play}
"""
HOARD = """
    rules: {rounds: 4}
    play:
      players: [1, 2]
      state: {table: {total: 0}, turn: {points: 0}}
      turn:
        throw: {roll: {into: die}, do: points += die, then: {end: die == 1}}
        decide: {choose: {again: {then: throw}, stop: {do: total += points}}}
      endings:
        time: {when: round_number == rules.rounds, after: round, highest: total}
"""
QUICK = ("--bots", "random", "--workers", 1)
MISLEADING = r"Solo wins|Solo +100|each wins 0\.0%|Seat \d +0\.0%|Seat \d wins +0\.0%"


def answers(folder, *command):
    """The text and the words of the page, which must both open with the same sentence."""
    result = run(*command, *QUICK, "--report", folder / "page.html")
    assert result.status == 0, result.err
    body = (folder / "page.html").read_text(encoding="utf-8").partition("<body>")[2]
    opening = re.search(r'class="answer">(.*?)<', body)[1].replace("&#39;", "'")
    text, page = " ".join(result.out.split()), re.sub(r"(<[^>]*>)+", " ", body)
    assert opening in text
    assert not re.search(MISLEADING, f"{text} {page}")
    return opening, text, page


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "players", "key", "value", "opening"),
    [
        (TOGETHER, 2, "team_wins", 0.96, r"The team wins 9\d\.\d% of games\."),
        (WRECK, 2, "nobody_wins", 2 / 3, r"Nobody wins in 6\d\.\d% of games\."),
        (HOARD, 1, "score", 19.6, r"(The random bot|A player) scores \d\d\.\d\d on average\."),
        (HOARD, 2, "score", 39.2, r"The team scores \d\d\.\d\d on average\."),
    ],
    ids=["together", "nobody", "solo score", "team score"],
)
def test_simulate_and_stats_lead_with_it(tmp_path, layout, players, key, value, opening):
    path, log = write(tmp_path / "game.yaml", layout), tmp_path / "games.log"
    command = ("simulate", path, "--players", players, "--games", 400)
    assert re.fullmatch(opening, answers(tmp_path, *command, "--logs", log)[0])
    assert re.fullmatch(opening, answers(tmp_path, "stats", log, "--games", 0)[0])
    data = json.loads(run(*command, *QUICK, "--json").out)
    assert data["lead"] == next(iter(data["figures"])) == key
    assert data["figures"][key]["value"] == pytest.approx(value, rel=0.08)
    assert "wins.1" in data["figures"]
    assert run(*command, *QUICK, "--csv").out.splitlines()[1].split(",")[4] == key


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "values", "pair", "many"),
    [
        (TOGETHER, "needed=20,32,26", "The team wins less often", "The team's wins range from 2"),
        (WRECK, "sinks=2,0,1", "Games end with no winner less often", "Games that nobody wins"),
        (HOARD, "rounds=4,8,6", "The score is higher", "Final score ranges from"),
    ],
    ids=["together", "nobody", "score"],
)
def test_comparisons_lead_with_it(tmp_path, layout, values, pair, many):
    command = ("simulate", write(tmp_path / "game.yaml", layout), "--games", 300, "--sweep")
    assert answers(tmp_path, *command, values.rpartition(",")[0])[0].startswith(pair)
    assert answers(tmp_path, *command, values)[0].startswith(many)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "vary", "goal", "change"),
    [
        (TOGETHER, "needed=20,26,32", "team_wins=15%..35%", "needed from 20 to 32"),
        (WRECK, "sinks=0..4", "nobody_wins=0.45..0.55", "sinks from 2 to 1"),
        (HOARD, "rounds=4,8,12", "score=35..45", "rounds from 4 to 8"),
    ],
    ids=["together", "nobody", "score"],
)
def test_it_is_a_goal_for_tune(tmp_path, layout, vary, goal, change):
    path = write(tmp_path / "game.yaml", layout)
    opening, _, page = answers(tmp_path, "tune", path, "--vary", vary, "--goal", goal)
    assert "a real difference" in page
    assert opening.startswith(f"Change {change} to meet the goal")


@pytest.mark.parametrize(
    ("layout", "vary", "hint"),
    [(TOGETHER, "needed=20,30", "--goal team_wins=60%"), (HOARD, "rounds=4,5", "such as score")],
    ids=["together", "score"],
)
def test_a_goal_that_nothing_could_move_is_refused(tmp_path, layout, vary, hint):
    path = write(tmp_path / "game.yaml", layout)
    result = run("tune", path, "--vary", vary, "--goal", "wins.1=60%")
    assert (result.status, hint in result.err) == (2, True)


def test_a_team_that_can_lose_members_wins_together(tmp_path):
    text = TOGETHER.replace("{table: {total: 0}}", "{table: {total: 0}, player: {hurt: 0}}")
    text = text.replace("do: total += die", "do: [total += die, hurt = int(die == 1)]")
    path = write(
        tmp_path / "game.yaml", text.replace("int(die == 1)", "die == 1") + "      out: hurt"
    )
    assert answers(tmp_path, "simulate", path)[0].startswith("The team wins")


def test_a_win_that_rivals_mostly_share_is_said_first(tmp_path):
    text = TOGETHER + "        betrayal: {when: total == 1, winner: me}"
    page = run("simulate", write(tmp_path / "game.yaml", text), *QUICK).out
    assert re.search(r"\nThe win is shared in \d\d\.\d% of games.\nSeat 1 wins most often", page)


def test_a_lone_player_who_cannot_lose_is_told_the_length(tmp_path):
    text = TOGETHER.replace("players: 2", "players: 1").partition("        lost:")[0]
    opening, *_ = answers(tmp_path, "simulate", write(tmp_path / "game.yaml", text))
    assert opening.startswith("A game lasts 6.")


def test_a_teams_moves_are_credited_with_its_wins(tmp_path):
    text = TOGETHER.replace("total += die}", "total += die}\n        rest: {choose: {nap: {}}}")
    figures = simulate(write(tmp_path / "game.yaml", text), bots="random", games=200).figures
    assert figures["move.nap.takers_win"].value == figures["team_wins"].value > 0.9


@pytest.mark.slow
def test_bots_play_for_a_teams_score(tmp_path):
    """Random moves score about 39, and the best play 65."""
    path = write(tmp_path / "game.yaml", HOARD)
    assert simulate(path, players=2, games=200, workers=1).figures["score"].low > 55


def test_set_is_named_wherever_it_shaped_the_games(tmp_path):
    path = write(tmp_path / "game.yaml", TOGETHER)
    hard = write(tmp_path / "hard.yaml", "extends: game\nrules: {needed: 32}")
    for command in (("simulate", path), ("compare", path, hard)):
        opening, text, page = answers(tmp_path, *command, "--games", 20, "--set", "needed=25")
        assert "played with --set needed=25" in text
        assert "played with --set needed=25" in page
    assert opening.startswith("With --set needed=25, hard has the same rules as game")
    data = json.loads(run("simulate", path, "--games", 1, "--set", "needed=25", "--json").out)
    assert data["settings"] == ["needed=25"]


@pytest.mark.parametrize("setting", ["needed=26", "needed=32"])
def test_tunes_advice_is_for_the_file_and_not_for_set(tmp_path, setting):
    path = write(tmp_path / "game.yaml", TOGETHER)
    options = ("--set", setting, "--vary", "needed=26,32", "--goal", "team_wins=15%..35%")
    opening, text, page = answers(tmp_path, "tune", path, *options)
    assert opening.startswith("Change needed from 20 to 32 to meet the goal")
    assert (f"--set {setting}" in text, f"--set {setting}" in page) == (True, True)
