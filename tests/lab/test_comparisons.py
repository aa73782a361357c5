"""`compare`, `--sweep`, `stats` and their reports."""

import json
import re
import subprocess
import sys

import pytest

from tests.support import DATA, ROOT, run, write

ROLLERS, RACE = DATA / "polar-rollers.yaml", DATA / "pole-race.yaml"
LOGS = sorted((ROOT / "layouts" / "examples" / "logs").glob("pol*"))


def variant(folder, rules):
    return write(folder / "tweak.yaml", f"extends: polar-rollers\nrules: {rules}")


@pytest.mark.slow
def test_compare_lists_the_values_and_the_real_changes(tmp_path):
    result = run("compare", "polar-rollers", variant(tmp_path, "{target: 300}"), "--games", 300)
    assert re.search(r"target: \d+ -> 300", result.out)
    assert re.search(r"Rounds .* \+\S+ to \+\S+ +real", result.out)
    assert re.search(r"side .* too (few games to tell|small to matter)", result.out)


def test_compare_says_when_a_difference_is_only_noise(tmp_path):
    tweak = variant(tmp_path, "{poses: {face: {night: 51}}}")
    result = run("compare", "polar-rollers", tweak, "--games", 300)
    assert "too few games to tell" in result.out


def test_different_games_cannot_be_compared():
    result = run("compare", ROLLERS, RACE)
    assert (result.status, "are different games" in result.err) == (2, True)


@pytest.mark.slow
def test_a_sweep_plays_each_value_even_lists():
    sweep = "pole=[1, 1],[9, 9, 9],[20, 20, 20, 20]"
    runs = json.loads(run("simulate", RACE, "--sweep", sweep, "--games", 30, "--json").out)["runs"]
    rounds = [each["figures"]["rounds"]["value"] for each in runs]
    assert len(rounds) == 3
    assert rounds == sorted(set(rounds))
    assert runs[1]["differences"] == [{"key": "pole", "old": "[1, 1]", "new": "[9, 9, 9]"}]


@pytest.mark.slow
def test_stats_groups_games_and_leaves_out_illegal_ones():
    stats = json.loads(run("stats", *LOGS, "--games", 20, "--json").out)
    assert (stats["games"], stats["verdicts"]["illegal"]) == (6, 1)
    assert sum(group["recorded"]["games"] for group in stats["groups"]) == 5
    assert [(rule["rule"], rule["games"]) for rule in stats["broken"]] == [("pole-sequence", 1)]
    for group in stats["groups"]:
        for key in ("revision", "players"):
            assert group["simulated"][key] == group["recorded"][key]


def test_stats_refuses_a_file_with_no_game(tmp_path):
    result = run("stats", write(tmp_path / "notes.log", "Buy more dice"))
    assert (result.status, "no game could be read" in result.err) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        ("simulate", RACE, "--set", "upgrades.rewards.dogs.name=<b>$x$</b>"),
        ("compare", RACE, "pole-race", "--set", "upgrades.rewards.dogs.name=<b>$x$</b>"),
        ("stats", *LOGS),
    ],
)
def test_a_report_is_one_page_with_charts_in_which_names_stay_text(tmp_path, command):
    assert run(*command, "--games", 20, "--report", tmp_path / "page.html").status == 0
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert page.count("<svg") >= 3
    assert not re.search(r'<script|<link|src=|href="[^#]|<b>\$', page)
    assert ("&lt;b&gt;$x$&lt;/b&gt;" if "--set" in command else "pole-sequence") in page


@pytest.mark.slow
def test_a_plain_simulation_does_not_wait_for_the_statistics_library():
    command = [sys.executable, "-X", "importtime", "-m", "boardgen", "simulate", ROLLERS]
    imports = subprocess.run([*command, "--games=400"], capture_output=True, text=True).stderr
    assert "boardgen.lab.reports.text" in imports
    assert "scipy" not in imports
    assert "jinja2" not in imports


@pytest.mark.slow
def test_values_that_play_no_part_in_solo_are_pointed_out():
    result = run("simulate", RACE, "--sweep", "competitors.2.effect.pole_cost=4,30", "--games", 9)
    assert "only with other --players" in result.out


@pytest.mark.slow
def test_several_sweeps_make_a_grid():
    sweeps = ("--sweep", "wound_boxes=2,3", "--sweep", "turn.wound_at=3,4")
    result = run("simulate", RACE, *sweeps, "--games=1", "--bots=random", "--workers=1", "--json")
    assert [
        (column["name"], len(column["differences"])) for column in json.loads(result.out)["runs"]
    ] == [
        ("wound_boxes=2, turn.wound_at=3", 0),
        ("wound_boxes=2, turn.wound_at=4", 1),
        ("wound_boxes=3, turn.wound_at=3", 1),
        ("wound_boxes=3, turn.wound_at=4", 2),
    ]
    assert "twice" in run("simulate", RACE, *sweeps, "--sweep", "rules.wound_boxes=4,5").err


@pytest.mark.parametrize(
    ("setting", "sweep"),
    [
        ("target=5", "target=10,20"),
        ("rules.target=5", "target=10,20"),
        ("target=5", "rules.target=10,20"),
        ("play.players=[2, 3]", "play.players[1]=3,4"),
    ],
)
def test_a_value_cannot_be_both_set_and_swept(setting, sweep):
    result = run("simulate", "pig", "--set", setting, "--sweep", sweep, "--bots", "random")
    assert (result.status, result.out) == (2, "")
    assert f"--set {setting} and --sweep both change" in result.err
