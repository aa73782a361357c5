"""`boardgen tune`, on small games whose odds are known."""

import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import boardgen
from boardgen.bots.expectimax.lookahead import Lookahead
from boardgen.bots.learning.self_play import EFFORTS
from boardgen.lab.runs import simulation
from boardgen.lab.statistics.intervals import Interval
from boardgen.lab.tuning.candidates import Candidates
from boardgen.lab.tuning.goals import Goal
from boardgen.lab.tuning.grid import Axis, ValueGrid
from boardgen.lab.tuning.race import Race
from tests.support import run, write

# One throw of a d20 wins with chance (bonus + aids[0] + aids[1]) / 20, after `rounds` rounds.
THROW = """
    title: One Throw
    rules: {bonus: 4, aids: [2, 0], rounds: 1, sides: 20, paint: 3, mood: calm}
    play:
      players: [1, 1]
      state: {player: {throw: 0}}
      turn:
        throw:
          roll: {into: die, faces: 'range(1, rules.sides + 1)'}
          do: throw = die
      endings:
        won:
          when: round_number == rules.rounds and 0 < throw <= rules.bonus + sum(rules.aids)
          winner: me
        lost: {when: round_number == rules.rounds and throw > 0, winner: nobody}
"""
# The second seat wins on a throw up to `help`.
DUEL = """
    rules: {help: 1}
    play:
      players: [2, 2]
      state: {player: {points: 0}}
      turn:
        throw:
          roll: {into: die}
          do: points = 1 if seat == 0 else 2 if die <= rules.help else -1
      endings: {over: {when: points != 0, after: round, highest: points}}
"""
QUICK = ("--bots", "random", "--workers", 1)


@pytest.fixture
def layout(tmp_path):
    return write(tmp_path / "throw.yaml", THROW)


def tuned(layout, *options):
    result = run("tune", layout, *QUICK, *options, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)


@pytest.mark.slow
def test_it_meets_a_goal_and_leaves_alone_what_need_not_change(layout, tmp_path):
    options = ("--vary", "bonus=0..15", "--vary", "paint=1..9", "--vary", "mood=wild,calm")
    tuning = tuned(layout, *options, "--goal", "wins.1=60%", "--out", tmp_path / "easy.yaml")
    best = tuning["best"][0]
    assert (tuning["outcome"], best["confirmed"]) == ("reached", True)
    assert best["values"] == {"bonus": 10, "paint": 3, "mood": "calm"}
    assert best["figures"]["wins.1"]["low"] < 0.6 < best["figures"]["wins.1"]["high"]
    assert tuning["before"]["figures"]["wins.1"]["value"] == pytest.approx(0.3, abs=0.04)
    assert tuning["games"] < tuning["candidates"] * 2000 / 15
    assert boardgen.load(tmp_path / "easy.yaml").revision == best["revision"]
    assert len((tmp_path / "easy.yaml").read_text().splitlines()) <= 6


def test_a_layout_that_meets_the_goal_is_not_changed(layout):
    result = run("tune", layout, *QUICK, "--vary", "bonus=0..15", "--goal", "wins.1=0.25..0.35")
    assert result.out.startswith("The layout already meets the goal: solo wins ")


def test_seats_are_made_even(tmp_path):
    tuning = tuned(write(tmp_path / "duel.yaml", DUEL), "--vary=help=0..6", "--goal=seat_gap=0")
    assert tuning["best"][0]["values"] == {"help": 3}


def test_two_goals_a_list_item_and_a_setting_all_reach_the_variant(layout, tmp_path):
    out = tmp_path / "variants" / "long.yaml"
    options = ("--vary", "aids.1=0,4,8", "--vary", "rounds=1..3", "--set", "mood=null x")
    tuned(layout, *options, "--goal", "wins.1=0.45..0.55", "--goal", "rounds=2", "--out", out)
    changed = {"aids": [2, 4], "rounds": 2, "mood": "null x"}
    assert boardgen.load(out, allow=[tmp_path]).values == boardgen.load(layout).values | changed


@pytest.mark.parametrize(
    ("vary", "goal", "closest", "advice"),
    [
        ("bonus=0..8", "wins.1=0.9", "bonus from 4 to 8", "Widen the range of bonus"),
        ("bonus=4,16", "wins.1=0.7", "bonus from 4 to 16", "falls between two settings"),
        ("paint=1..5", "wins.1=0.9", "the layout as it stands", "made no difference"),
    ],
)
def test_it_says_when_the_goal_is_out_of_reach(layout, vary, goal, closest, advice):
    text = run("tune", layout, *QUICK, "--vary", vary, "--goal", goal).out
    assert text.startswith("The goal cannot be reached in this range.")
    assert closest in text
    assert advice in text


def test_with_few_games_it_claims_nothing(layout):
    tuning = tuned(layout, "--vary", "bonus=0..15", "--goal", "wins.1=0.6", "--games", 40)
    assert (tuning["outcome"], tuning["best"][0]["games"]) == ("unsure", 40)
    assert "too few games to tell" in tuning["answer"]


@pytest.mark.slow
def test_the_figure_reported_is_not_the_lucky_one_that_won_the_race(layout):
    """The race picks what looks nearest to 62%. Fresh games must miss it as often as any do."""
    options = ("--vary", "bonus=6..14", "--goal", "wins.1=0.62", "--games", 50)
    squares = []
    for seed in range(12):
        best = tuned(layout, *options, "--seed", seed)["best"][0]
        assert best["games"] == 50
        squares.append((best["figures"]["wins.1"]["value"] - 0.62) ** 2)
    assert sum(squares) / len(squares) > 0.5 * 0.62 * 0.38 / 50


@pytest.mark.slow
def test_values_that_make_no_game_are_skipped_and_counted(layout):
    """With no sides there is nothing to throw, and with no rounds the game never ends."""
    options = ("--vary", "sides=0,10,20", "--vary", "rounds=0,1", "--goal", "wins.1=0.55..0.65")
    tuning = tuned(layout, *options)
    assert tuning["best"][0]["values"] == {"sides": 10, "rounds": 1}
    assert (tuning["tried"], tuning["skipped"]) == (2, 4)


def test_a_seed_gives_the_same_answer_on_any_number_of_workers(layout):
    options = ("--bots=random", "--vary=bonus=0..15", "--goal=wins.1=0.5..0.7", "--games=200")
    alone, shared = (run("tune", layout, *options, "--workers", count) for count in (1, 2))
    assert alone.out == shared.out != ""


def test_only_the_first_candidate_and_the_answer_are_learnt_from_nothing(layout, monkeypatch):
    teachers = []

    def noting(design, name, players, advance, like):
        teachers.append(like)
        return Lookahead(design.play, len, EFFORTS[0])  # This game gives it nothing to choose.

    monkeypatch.setattr(simulation, "make_bot", noting)
    options = ("--vary=bonus=4,7,10,13", "--goal=wins.1=0.55..0.65", "--workers=1")
    assert "with the search bot throughout" in run("tune", layout, *options).out
    assert teachers.count(None) == 2 < len(teachers)


def test_the_race_spends_its_games_on_close_candidates():
    def play(wanted):
        for point, games in wanted.items():
            share, margin = 0.05 + sum(point) / 30, 1 / games**0.5
            yield point, {"wins": Interval(share, share - margin, share + margin)}

    grid = ValueGrid([Axis(key, range(10), "4") for key in "abc"])
    race = Race(grid, [Goal("wins", 0.65, 0.02, True)], play, 8000)
    race.run()
    answer = race.ranking()[0]
    assert min(answer) >= 4
    assert sum(answer) == 18
    far = [games for point, (games, _) in race.records.items() if abs(sum(point) - 18) > 4]
    assert set(far) == {100}
    assert len(race.records) < 100


def test_ctrl_c_shows_the_best_so_far_and_writes_nothing(layout, tmp_path, monkeypatch):
    def interrupted(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(Candidates, "confirm", interrupted)
    options = ("--vary=bonus=0..15", "--goal=wins.1=0.57..0.63", "--out", tmp_path / "new.yaml")
    result = run("tune", layout, *QUICK, *options)
    assert result.status == 130
    assert result.out.startswith("Stopped early. The best so far is to change bonus from 4 to 10")
    assert not (tmp_path / "new.yaml").exists()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it looks for the workers in /proc")
def test_ctrl_c_stops_the_workers_too(layout):
    options = ["--vary=bonus=0..15", "--goal=wins.1=0.6", "--games=50000000", "--workers=2"]
    command = [sys.executable, "-m", "boardgen", "tune", layout, "--bots=random", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        while process.poll() is None and not children.read_text():
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    assert (process.returncode, out.split()[0], err) == (130, b"Stopped", b"")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--vary", "bonos=1..3"), "did you mean bonus?"),
        (("--vary", "bonus=3..1"), "runs backwards"),
        (("--vary", "bonus=0.5..2"), "two whole numbers"),
        (("--vary", "bonus"), "KEY=LO..HI"),
        (("--vary", "=1..3"), "the key of a value"),
        (("--vary", "aids.0=1..3", "--vary", "rules.aids=[1],[2]"), "twice"),
        (("--vary", "sides=-1,0"), "no value in these ranges makes a game"),
        (("--goal", "wins.2=0.5"), "no figure wins.2"),
        (("--goal", "round=2"), "did you mean rounds?"),
        (("--goal", "wins.1=60"), "write 0.6 or 60%"),
        (("--goal", "rounds=5%"), "not a share"),
        (("--goal", "rounds=nan"), "FIGURE=VALUE"),
        (("--goal", "rounds=1", "--goal", "rounds=2"), "twice"),
        (("--games", "0"), "cannot play 0 games"),
        (("--out", "tuned.txt"), "end its name with .yaml"),
    ],
)
def test_wrong_options_are_refused(layout, options, message):
    usual = {"--vary": "bonus=1..3", "--goal": "wins.1=0.5"}
    others = [part for pair in usual.items() if pair[0] not in options for part in pair]
    result = run("tune", layout, *QUICK, *options, *others)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_no_file_of_the_users_is_replaced(layout, tmp_path):
    options = ("tune", layout, *QUICK, "--vary=bonus=4,10", "--goal=wins.1=0.5..0.7")
    mine = write(tmp_path / "mine.yaml", "extends: throw\n")
    assert "--force" in run(*options, "--out", mine).err
    assert "is being tuned" in run(*options, "--out", layout, "--force").err
    assert (mine.read_text(), "One Throw" in layout.read_text()) == ("extends: throw\n", True)
    assert [run(*options, "--out", tmp_path / "new.yaml").status for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    ("bonus", "goal"), [(18, "90..100%"), (18, "70..100%"), (18, "85..100%"), (-2, "0..7%")]
)
def test_a_share_at_the_very_end_of_its_goal_meets_it(layout, bonus, goal):
    tuning = tuned(layout, "--vary", f"bonus=4,{bonus}", "--goal", f"wins.1={goal}", "--games", 300)
    assert (tuning["outcome"], tuning["best"][0]["values"]) == ("reached", {"bonus": bonus})
    assert tuning["best"][0]["meets_goal"]


@pytest.mark.parametrize(
    ("goal", "games", "rounds"),
    [("1..3", (), 1), ("5..7", ("--games", 100), 5), ("2.1..3", ("--games", 30), 3)],
)
def test_a_figure_that_never_varies_meets_the_end_of_a_range(layout, goal, games, rounds):
    tuning = tuned(layout, "--vary", "rounds=1..9", "--goal", f"rounds={goal}", *games)
    assert (tuning["outcome"], tuning["best"][0]["values"]) == ("reached", {"rounds": rounds})


def test_a_near_miss_on_fresh_games_is_preferred_to_a_far_one(layout, monkeypatch):
    """The race is told that bonus 9, which wins 55%, meets the goal."""
    monkeypatch.setattr(Race, "is_met", lambda race, p: p == (1,) and p not in race.refuted)
    tuning = tuned(layout, "--vary", "bonus=4,9", "--goal", "wins.1=65%", "--games", 500)
    assert tuning["best"][0]["values"] == {"bonus": 9}


def test_the_heading_names_no_setting_that_is_varied(layout):
    options = ("--set", "rounds=5", "--set", "paint=1", "--vary", "rounds=1..3", "--games", 30)
    text = run("tune", layout, *QUICK, *options, "--goal", "rounds=2").out
    assert "One Throw, solo, with --set paint=1\n" in text


@pytest.mark.parametrize("name", ["throw.yaml", "links/link.yaml --allow ."])
def test_the_command_for_a_variant_in_another_folder_works_as_printed(layout, monkeypatch, name):
    monkeypatch.chdir(layout.parent)
    Path("links").mkdir()
    Path("links/link.yaml").symlink_to(layout)
    options = ("--vary", "rounds=1..3", "--goal", "rounds=2", "--games", 30)
    result = run("tune", *name.split(), *QUICK, *options, "--out", "my variants/x.yaml")
    program, *arguments = shlex.split(result.err.splitlines()[-1])
    assert (program, run(*arguments).status) == ("boardgen", 0)
