"""`stats` counts what the logs settle, and nothing that the referee had to guess."""

import json
from dataclasses import replace

import pytest

import boardgen.referee.validation
from tests.support import DATA, run, write

RACE = """
    game: race
    play:
      players: 2
      state: {player: {score: 0, sixes: 0}}
      turn:
        throw:
          roll: {into: dice, count: 2}
          do: [score += sum(dice), 'sixes += count(dice, 6)']
      endings:
        home: {when: score >= 14, highest: score}
"""
HEAD = "game: race\nplayers: Ann, Bob\n"
IN_FULL = HEAD + "Ann: 6 1\nBob: 2 2\nAnn: 6 6\nwinner: Ann\n"


def recorded(tmp_path, text, layout=None):
    layout = layout or write(tmp_path / "race.yaml", RACE)
    result = run(
        "stats", write(tmp_path / "a.log", text), "--layout", layout, "--games=0", "--json"
    )
    (group,) = json.loads(result.out)["groups"]
    return {key: (f["value"], f["n"]) for key, f in group["recorded"]["figures"].items()}


def test_a_figure_that_a_log_leaves_open_is_not_counted(tmp_path):
    scores_only = HEAD + "Ann: score 7\nBob: score 8\nAnn: score 15\nwinner: Ann\n"
    figures = recorded(tmp_path, IN_FULL + scores_only)
    assert figures["player.sixes"] == (1.5, 2)
    assert figures["player.score"] == figures["score"] == (11.5, 4)
    assert figures["rounds"] == (2, 2)


def test_a_game_with_turns_missing_has_no_length_and_no_open_score(tmp_path):
    figures = recorded(tmp_path, IN_FULL + HEAD + "Ann: 1 1\n...\nBob: score 16\nwinner: Bob\n")
    assert figures["wins.2"] == (0.5, 2)
    assert (figures["rounds"], figures["turns"], figures["score"]) == ((2, 1), (3, 1), (11.5, 2))
    text = run("stats", tmp_path / "a.log", "--games=0").out
    assert "The logs of 1 game leave things out." in text


def test_a_missing_turn_is_not_a_freeze(tmp_path):
    turns = "Ann: total 5\nBob: total 5\n...\nBob: total 30\n"
    log = f"game: polar-rollers\nplayers: Ann, Bob\n{turns}"
    figures = recorded(tmp_path, log, DATA / "polar-rollers.yaml")
    assert (figures["freeze"], figures["points"]) == ((0, 2), (5, 2))


@pytest.mark.parametrize("options", [(), ("--as-played",)])
def test_undecided_games_are_counted_and_left_out(tmp_path, monkeypatch, options):
    validate = boardgen.referee.validation.validate

    def giving_up_on_the_first(*logs, **keywords):
        first, *others = validate(*logs, **keywords)
        return [replace(first, verdict="undecided"), *others]

    monkeypatch.setattr(boardgen.referee.validation, "validate", giving_up_on_the_first)
    write(tmp_path / "race.yaml", RACE)
    command = ("stats", write(tmp_path / "a.log", IN_FULL * 3), "--games=0", *options)
    text = run(*command, "--report", tmp_path / "page.html").out
    assert "Counted 2 of 3 games.\nLeft out: 1 undecided." in text
    assert "1 undecided" in (tmp_path / "page.html").read_text(encoding="utf-8")
    data = json.loads(run(*command, "--json").out)
    assert (data["verdicts"]["undecided"], data["groups"][0]["recorded"]["games"]) == (1, 2)
    assert "verdict.undecided,Verdicts,undecided,1," in run(*command, "--csv").out


def test_a_note_may_start_with_a_hash(tmp_path):
    write(tmp_path / "race.yaml", RACE)
    log = write(tmp_path / "a.log", IN_FULL + "note: #1 complaint: too short\n")
    assert "a.log:7: #1 complaint: too short" in run("stats", log, "--games=0").out


@pytest.mark.slow
@pytest.mark.parametrize("command", ["simulate", "compare", "tune", "stats"])
def test_the_allow_that_an_error_names_is_taken(tmp_path, command):
    write(tmp_path / "base" / "race.yaml", RACE + "    rules: {paint: 1}")
    variant = write(tmp_path / "mine" / "mine.yaml", "extends: ../base/race.yaml")
    arguments = {
        "simulate": (variant, "--sweep", "paint=1,2"),
        "compare": (variant, variant),
        "tune": (variant, "--vary", "paint=1,2", "--goal", "rounds=1..9"),
        "stats": (write(tmp_path / "mine" / "a.log", IN_FULL), "--layout", variant),
    }[command]
    refused = run(command, *arguments, "--games", 5)
    assert (refused.status, f"--allow {tmp_path / 'base'}" in refused.err) == (2, True)
    assert run(command, *arguments, "--games", 5, "--allow", tmp_path / "base").status == 0


def test_tune_names_the_allow_that_its_variant_needs(tmp_path):
    layout = write(tmp_path / "race.yaml", RACE + "    rules: {paint: 1}")
    command = ("tune", layout, "--vary", "paint=1,2", "--goal", "rounds=1..9", "--out")
    assert "--allow" not in run(*command, tmp_path / "beside.yaml").err
    variant = tmp_path / "sub" / "a.yaml"
    assert f"{variant} --allow {tmp_path}" in run(*command, variant).err


@pytest.mark.slow
@pytest.mark.parametrize("games", [0, 20])
def test_a_game_that_may_have_ended_is_not_called_unfinished(tmp_path, games):
    def stats(turn):
        log = write(tmp_path / "a.log", f"game: pig\nplayers: Ann, Bob\nAnn: {turn}\n")
        return run("stats", log, "--games", games, "--bots", "hold-at-20").out

    assert "Unfinished or not known" in stats("stop")
    assert "not known" not in stats("4 stop")
