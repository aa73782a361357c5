"""A layout's own `measures`: what they count, their mistakes, and the lab's shortcuts."""

import json
import re

import pytest

from boardgen import simulate
from tests.manual import BLOCK, run_commands
from tests.support import ROOT, run, write

RACE = """\
game: race
rules: {goal: 14, par: 7, gear: {boots: {name: Boots}, map: {name: Old map}}}
play:
  players: 2
  state: {player: {score: 0, sixes: 0, kit: []}}
  turn:
    throw:
      roll: {into: dice, count: 2}
      do: [score += sum(dice), 'sixes += count(dice, 6)']
    shop:
      choose:
        buy: {pick: {thing: "without(list(rules.gear), kit)"}, do: "kit += [thing]"}
        skip: {unwritten: true}
  endings:
    home: {when: score >= rules.goal, highest: score}
measures:
"""
HEAD = "game: race\nplayers: Ann, Bob\n"
IN_FULL = HEAD + "Ann: 6 1 buy map\nBob: 2 2 buy boots\nAnn: 1 1 buy boots\nBob: 6 6\nwinner: Bob\n"
SCORES_ONLY = HEAD + "Ann: score 7\nBob: score 8\nAnn: score 15\nwinner: Ann\n"


def layout(tmp_path, *entries):
    return write(tmp_path / "race.yaml", RACE + "".join(f"  {entry}\n" for entry in entries))


def recorded(tmp_path, log, *entries):
    command = ("stats", write(tmp_path / "a.log", log), "--layout", layout(tmp_path, *entries))
    result = run(*command, "--games=0", "--json")
    assert result.status == 0, result.err
    (group,) = json.loads(result.out)["groups"]
    return {key: (f["value"], f["n"]) for key, f in group["recorded"]["figures"].items()}


@pytest.mark.parametrize(
    ("entry", "in_full", "scores_only"),
    [
        ("mean: score - before(score)", (6.25, 4), (23 / 3, 3)),
        ("mean: score - before(score); when: won", (8, 2), (7.5, 2)),
        ("share: before(score < max(p.score for p in players))", (0.5, 4), None),
        ("share: sum(dice) >= rules.par", (0.5, 4), None),
        ("share: sixes > before(sixes)", (0.5, 4), None),
        ("mean: rolls(dice)", (1, 4), None),
        ("mean: moves(buy)", (0.75, 4), None),
        ("mean: len(unique(during(score)))", (2, 4), None),
        ("mean: sum(faces(dice)); out_of: len(faces(dice))", (3.125, 8), None),
        ("mean: score if rules.par == 7 else sixes", (9, 4), (10, 3)),
        ("mean: score if rules.par == 8 else sixes", (1, 4), None),
        ("each: player; mean: score; when: not won", (9, 1), (8, 1)),
        ("each: player; mean: len(kit)", (1.5, 2), None),
        ("each: game; mean: round_number", (2, 1), (2, 1)),
        ("each: game; mean: ender", (1, 1), (0, 1)),
        ("each: game; share: ending == 'home' and len(winners) == 1", (1, 1), (1, 1)),
    ],
)
def test_a_measure_counts_only_what_a_log_settles(tmp_path, entry, in_full, scores_only):
    entries = ["it:", *(f"  {line}" for line in entry.split("; "))]
    assert recorded(tmp_path, IN_FULL, *entries)["it"] == in_full
    assert recorded(tmp_path, SCORES_ONLY, *entries).get("it") == scores_only


def test_a_family_has_a_figure_for_each_item(tmp_path):
    figures = recorded(tmp_path, IN_FULL, "face: {among: [1, 2, 3], share: item in dice}")
    assert [figures[f"face.{n}"] for n in (1, 2, 3)] == [(0.5, 4), (0.25, 4), (0, 4)]


def test_prizes_say_who_takes_them_first_and_who_wins(tmp_path):
    entry = "gear: {label: Gear, among: rules.gear, bought: kit}"
    figures = recorded(tmp_path, IN_FULL + SCORES_ONLY, entry)
    parts = ("taken", "takers_win", "others_win", "first", "first_win")
    assert [figures[f"gear.map.{each}"] for each in parts] == [
        *((0.5, 2), (0, 1), (1, 1), (0.5, 2), (0, 1))
    ]
    page = tmp_path / "page.html"
    text = run("simulate", tmp_path / "race.yaml", "--games=9", "--bots=random", "--report", page)
    assert "Gear: Old map" in text.out
    assert "Gears: first pick" in page.read_text(encoding="utf-8")


def test_a_few_of_the_prizes_can_be_listed_though_nobody_takes_them(tmp_path):
    log = HEAD + "Ann: 6 6 buy map\nBob: 1 1\nAnn: 1 1\nwinner: Ann\n"
    figures = recorded(tmp_path, log, "gear: {among: [boots], bought: kit}")
    assert figures["gear.boots.taken"] == (0, 2)


@pytest.mark.slow
@pytest.mark.parametrize(("shortened", "verdict"), [(0, "real"), (1, "real"), (120, "noise")])
def test_turns_that_logs_leave_open_make_no_real_difference(tmp_path, shortened, verdict):
    entries = "one: {share: 1 in dice}", "top: {mean: max(dice)}"
    game = HEAD + "Ann: 6 6 buy map\nBob: 6 1 buy map\nAnn: 6 1\nwinner: Ann\n"
    log = write(tmp_path / "a.log", game * 100 + SCORES_ONLY * shortened)
    command = ("stats", log, "--layout", layout(tmp_path, *entries), "--games=300", "--bots=random")
    (group,) = json.loads(run(*command, "--json").out)["groups"]
    assert group["changes"]["one"]["verdict"] == verdict
    for key in ("top", "move.buy.taken"):
        assert group["changes"][key]["verdict"] == ("noise" if shortened else "real")
    figures = group["recorded"]["figures"]
    assert ("in_part" in figures["one"], "in_part" in figures["wins.1"]) == (shortened > 0, False)
    text = run(*command).out
    assert ("one (in part)" in text) == ("not settled by the logs" in text) == (shortened > 0)


def test_an_ending_of_reports_takes_games_from_the_others(tmp_path):
    entry = "ending.late: {share: ender == 1}"
    figures = recorded(tmp_path, IN_FULL + SCORES_ONLY * 3, entry)
    assert (figures["ending.late"], figures["ending.home"]) == ((0.25, 4), (0.75, 4))


def test_pig_busts_as_often_as_the_odds_say():
    figures = simulate("pig", games=150, bots="hold-at-20", settings=["target=500"]).figures
    assert figures["busts"].value == pytest.approx(0.6245, abs=0.015)
    assert figures["banked"].value == pytest.approx(21.7, abs=0.5)


def test_a_wound_that_is_healed_in_the_same_turn_counts(tmp_path):
    variant = "extends: pole-race\nrules: {achievements: {rewards: [heal]}}\n"
    turns = "round 1: comp 4\nAnn: 11125 | sp 2 5, claim frost heal\nBob: 12345 | sp 2 3 4 5\n"
    log = write(tmp_path / "a.log", f"game: pole-race\nplayers: Ann, Bob\n{turns}")
    result = run(
        "stats", log, "--layout", write(tmp_path / "v.yaml", variant), "--games=0", "--json"
    )
    assert json.loads(result.out)["groups"][0]["recorded"]["figures"]["wound"]["value"] == 0.5


@pytest.mark.slow
@pytest.mark.parametrize("command", [("check",), ("simulate", "--games=5", "--bots=random")])
@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("it: {mean: scor}", "did you mean score?"),
        ("it: {mean: score if rules.par else scor}", "did you mean score?"),
        ("it: {maen: score}", "did you mean mean?"),
        ("it: score", "a map of keys belongs here"),
        ("it: {label: It}", "counts nothing"),
        ("it: {share: won, mean: score}", "mean does not go with share"),
        ("rounds: {mean: score}", "games have already"),
        ("wins.1: {share: won}", "cannot name a measure"),
        ("ending.hom: {label: Home}", "did you mean home?"),
        ("it: {mean: kit}", "mean needs a number"),
        ("it: {share: score}", "share needs true or false"),
        ("it: {share: score, out_of: 1}", "from 0 to out_of"),
        ("it: {mean: score, out_of: 0.5}", "a whole number"),
        ("it: {mean: 1 / sixes}", "divides by zero"),
        ("it: {mean: moves(by)}", "did you mean buy?"),
        ("it: {mean: len(before(dice))}", "starts afresh each turn"),
        ("it: {each: player, mean: before(score)}", "only for each: turn"),
        ("it: {each: game, mean: score}", "each player has their own"),
        ("it: {among: kit, mean: score}", "kit is not known before play"),
        ("it: {among: range(1001), mean: item}", "over the limit"),
        ("it: {each: player, share: 6 in dice}", "dice lasts for one turn"),
        ("it: {each: game, share: 6 in dice}", "dice lasts for one turn"),
        ("it: {among: [Boots, Old map], bought: kit}", "never anything under among"),
        ("it: {each: game, share: ending == 'hom'}", "did you mean home?"),
        ("it: {share: \"ending in ['home', 'hom']\"}", "did you mean home?"),
        ("it: {bought: kit}", "bought needs among"),
        ("it: {among: rules.gear, bought: score}", "bought needs a list"),
    ],
)
def test_a_mistake_is_shown_at_its_line(tmp_path, command, entry, message):
    result = run(command[0], layout(tmp_path, entry), *command[1:])
    assert result.status == 2
    assert result.err.count("race.yaml:17:") == 1
    assert message in result.err


def test_a_variant_without_the_state_for_a_measure_goes_without_it(tmp_path):
    layout(tmp_path, "lucky: {mean: sixes}", "gain: {mean: score - before(score)}")
    play = "{state: {player: {sixes: null}}, turn: {throw: {do: score += sum(dice)}}}"
    variant = write(tmp_path / "plain.yaml", f"extends: race.yaml\nplay: {play}\n")
    summary = simulate(variant, games=5, bots="random")
    assert ("gain" in summary.figures, "lucky" in summary.figures) == (True, False)
    removed = write(tmp_path / "less.yaml", "extends: plain.yaml\nmeasures: {lucky: null}\n")
    assert "lucky" not in " ".join(simulate(removed, games=5, bots="random").notes)
    assert "the measure lucky, so it is left out: nothing is called sixes" in summary.notes[0]


@pytest.mark.slow
def test_a_copy_of_a_bundled_game_has_its_figures(tmp_path):
    copy = write(tmp_path / "a.yaml", "extends: pole-race\ngame: other\nhelpers: null\n")
    for players in (1, 2):
        ours, theirs = (
            simulate(e, games=2, bots="random", players=players) for e in ("pole-race", copy)
        )
        assert ours.figures == theirs.figures
        assert ("ending.scale" in ours.figures) == (players == 1)
        assert ("achievement.north.taken" in ours.figures) == (players > 1)


def compared(tmp_path, variant):
    base = layout(tmp_path, "good: {share: sum(dice) >= rules.par}")
    other = write(tmp_path / "other.yaml", f"extends: race.yaml\n{variant}\n")
    command = ("compare", base, other, "--games=60", "--set=goal=3", "--bots=search", "--workers=1")
    return run(*command).out, json.loads(run(*command, "--json").out)["runs"]


def test_a_value_that_only_a_measure_reads_changes_that_figure_alone(tmp_path):
    text, (_, other) = compared(tmp_path, "rules: {par: 2}")
    assert "They change only what is measured: good." in text
    assert (other["figures"]["good"]["value"], other["changes"]["good"]["verdict"]) == (1, "real")
    assert other["changes"]["rounds"]["value"] == 0


def test_versions_with_other_measures_share_a_revision_but_not_those_figures(tmp_path):
    text, (base, other) = compared(tmp_path, "measures: {good: {share: won}, more: {mean: 3}}")
    assert base["revision"] == other["revision"]
    assert (other["figures"]["more"]["value"], "more" in base["figures"]) == (3, False)
    assert "good" not in other["changes"]
    assert "define them differently: good." in text


def test_tune_keeps_a_change_that_only_its_goal_reads(tmp_path):
    path = layout(tmp_path, "good: {share: sum(dice) >= rules.par}")
    options = (
        "--vary=par=4,7",
        "--goal=good=85..99%",
        "--set=goal=3",
        "--bots=search",
        "--games=60",
    )
    result = json.loads(run("tune", path, *options, "--workers=1", "--json").out)
    assert (result["reached"], result["best"][0]["values"]) == (True, {"par": 4})


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    page = ROOT / "docs" / "measures.md"
    monkeypatch.chdir(tmp_path)
    for name, kind, block in BLOCK.findall(page.read_text("utf-8")):
        if kind == "console":
            run_commands(block)
        else:
            write(tmp_path / name, block)
    rows = re.findall(r"^\|.*?`(ending\.\w+: )?(\{.*\})`", page.read_text("utf-8"), re.MULTILINE)
    assert len(rows) == 6
    for key, entry in rows:
        variant = write(
            tmp_path / "a.yaml", f"extends: faces.yaml\nmeasures:\n  {key or 'a: '}{entry}"
        )
        figures = simulate(variant, games=2, bots="random", players=3).figures
        assert {key[:-2] or "a", "face.6", "tool.lamp.first"} <= figures.keys()
