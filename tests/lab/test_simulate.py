"""`boardgen simulate`: its figures, its logs and its refusals."""

import csv
import io
import json
import random
import signal
import subprocess
import sys
import time
from collections import Counter

import pytest

from boardgen import load, simulate, validate
from boardgen.bots import resolved
from tests.referee import race_model, rollers_model
from tests.support import DATA, ROOT, run, write

ROLLERS, RACE = DATA / "polar-rollers.yaml", DATA / "pole-race.yaml"
TABLES = [
    (ROLLERS, "strong,random,strong"),
    (RACE, "strong"),
    (RACE, "random"),
    (RACE, "strong,random,random,strong"),
    ("pig", "hold-at-20,random"),
    ("bee-line", "random,random,random"),
]


def as_json(*arguments):
    result = run(*arguments, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)


@pytest.mark.slow
@pytest.mark.parametrize(("layout", "bots"), TABLES)
def test_every_log_verifies_and_stats_gives_the_same_figures(tmp_path, layout, bots):
    log = tmp_path / "games.log"
    simulated = as_json("simulate", layout, "--bots", bots, "--games", 20, "--logs", log)
    reports = list(validate(log))
    assert Counter(report.verdict for report in reports) == {"verified": 20}
    assert sum(report.turns for report in reports) == simulated["turns"]
    (group,) = as_json("stats", log, "--games", 0)["groups"]
    for figures in (group["recorded"]["figures"], simulated["figures"]):
        # The shorthand writes two moves onto one Upgrade slot as one.
        figures.pop("move.up.taken", None), figures.pop("move.done.taken", None)
    for key in ("games", "wins", "turns", "lengths", "figures"):
        assert group["recorded"][key] == simulated[key]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("game", ["polar-rollers", "pole-race"])
def test_bots_play_any_variant_legally(tmp_path, game, seed):
    model = rollers_model if game == "polar-rollers" else race_model
    rules = json.dumps(model.random_rules(random.Random(seed)))
    layout = write(tmp_path / "odd.yaml", f"game: {game}\nrules: {rules}")
    is_tuned = resolved(load(layout), "strong") == "strong"
    seats = ["strong,random", "strong"] if is_tuned else ["random"]
    for number, bots in enumerate(seats):
        log = tmp_path / f"{number}.log"
        as_json("simulate", layout, "--bots", bots, "--games", 4, "--logs", log)
        assert {report.verdict for report in validate(log)} == {"verified"}


@pytest.mark.slow
@pytest.mark.parametrize("layout", [ROLLERS, RACE])
def test_a_seed_gives_the_same_games_on_any_number_of_workers(tmp_path, layout):
    def played(seed, workers):
        log = tmp_path / "games.log"
        options = ("--games", 110, "--seed", seed, "--workers", workers, "--logs", log)
        return as_json("simulate", layout, *options), log.read_text()

    alone = played(7, 1)
    assert played(7, 3) == alone
    assert played(8, 1)[1] != alone[1]


def test_general_figures_match_the_known_odds_of_hold_at_20():
    settings = ["target=1000"]
    summary = simulate("pig", games=30, bots="hold-at-20", settings=settings, workers=1)
    figures = summary.figures
    assert figures["score"].value * 60 / summary.turns == pytest.approx(8.14, abs=0.4)
    stop, again = figures["move.stop.taken"], figures["move.again.taken"]
    assert stop.value * stop.n / summary.turns == pytest.approx(1 - 0.6245, abs=0.02)
    assert stop.value + again.value == pytest.approx(1)
    assert figures["seat_gap"].value == pytest.approx(abs(summary.wins[0] - summary.wins[1]) / 30)
    assert figures["player.score"].value == figures["score"].value


def test_a_move_is_counted_only_where_it_is_legal():
    figures = simulate("yacht", games=5, bots="random", settings=["throws=1"], workers=1).figures
    assert (figures["move.fill.taken"].value, figures["move.fill.taken"].n) == (1, 60)
    assert "move.keep.taken" not in figures


def test_games_with_only_a_result_count_in_stats(tmp_path):
    games = [f"game: pig\nplayers: Ann, Bob\nresult: Ann {ann}, Bob 100\n" for ann in (104, 40, 60)]
    log = write(tmp_path / "friday.log", "\n".join(games))
    (group,) = as_json("stats", log, "--games", 0)["groups"]
    assert group["recorded"]["wins"] == [1, 2]
    assert group["recorded"]["figures"]["score"]["value"] == 84
    assert "rounds" not in group["recorded"]["figures"]


@pytest.mark.slow
def test_as_played_counts_a_game_with_a_slip():
    log = ROOT / "layouts" / "examples" / "logs" / "pole-race-slip.log"
    assert "--as-played" in run("stats", log, "--games", 0).out
    assert as_json("stats", log, "--games", 0)["groups"] == []
    (group,) = as_json("stats", log, "--games", 0, "--as-played")["groups"]
    assert group["recorded"]["games"] == 1


def test_wins_leave_out_ties():
    summary = simulate(ROLLERS, games=300, bots="random", settings=["target=1"])
    ties = round(summary.figures["ending.tie"].value * 300)
    assert ties > 0
    assert (sum(summary.wins), summary.games) == (300 - ties, 300)


@pytest.mark.slow
def test_the_table_gives_intervals_samples_and_a_seat_advantage():
    text = run("simulate", ROLLERS, "--players", 3, "--games", 1000, "--workers", 1).out
    (row,) = (line.split() for line in text.splitlines() if line.startswith("  Seat 1"))
    value, low, high = (float(row[index].rstrip("%")) for index in (2, 3, 5))
    assert (value - low, high - value) == pytest.approx((3, 3), abs=0.2)
    assert row[-2:] == ["1,000", "games"]
    assert "Seat 1 has an advantage" in text


@pytest.mark.slow
def test_a_useless_upgrade_is_pointed_out():
    useless = "upgrades.rewards.junk={name: Piano, effect: {pole_cost: 5}}"
    notes = simulate(RACE, games=150, settings=[useless]).notes
    assert "Piano seems not worth its cost: 0.0% of players take it." in notes


def test_games_that_never_end_are_reported():
    greedy = ["play.bots.greedy={again: 1}"]
    summary = simulate("pig", games=10**6, bots="greedy", settings=greedy, workers=1)
    assert (summary.games, summary.wins) == (20, (0, 0))
    assert "20 of 20 games did not end" in " ".join(summary.notes)


@pytest.mark.slow
def test_names_cannot_start_a_formula_or_reach_the_terminal():
    name = 'upgrades.rewards.dogs.name="\\e[31m[red]Dogs"'
    options = ("simulate", RACE, "--games", 5, "--set", "title==1+1", "--set", name)
    rows = list(csv.DictReader(io.StringIO(run(*options, "--csv").out)))
    assert {row["title"] for row in rows} == {"'=1+1"}
    text = run(*options).out
    assert "[red]Dogs" in text
    assert "\x1b" not in text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--players", 5), "can be 1 to 4"),
        (("--bots", "stronk"), "did you mean strong?"),
        (("--bots", "strong,random", "--players", 3), "2 bots for 3 seats"),
        (("--games", 0), "cannot play 0 games"),
        (("--sweep", "wound_boxes=3"), "two values or more"),
        (("--set", "wound_boxs=3"), "did you mean wound_boxes?"),
        (("--report", "page.pdf"), "end its name with .html"),
        (("--json", "--csv"), "choose one"),
    ],
)
def test_wrong_options_are_refused(options, message):
    result = run("simulate", RACE, *options)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_a_log_of_real_games_is_never_overwritten(tmp_path):
    log = write(tmp_path / "friday.log", "game: pole-race\nplayers: Ann\n")
    assert "--force" in run("simulate", RACE, "--games", 1, "--logs", log).err
    assert log.read_text() == "game: pole-race\nplayers: Ann\n"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_leaves_no_part_of_a_log(tmp_path):
    options = ["--games=10000000", "--workers=2", f"--logs={tmp_path / 'games.log'}"]
    command = [sys.executable, "-m", "boardgen", "simulate", ROLLERS, *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None and not any(f.stat().st_size for f in tmp_path.iterdir()):
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate()[1]
    assert (process.returncode, list(tmp_path.iterdir())) == (130, [])
