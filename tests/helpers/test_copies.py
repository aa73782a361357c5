"""Renamed copies of the bundled games, changed at will, with and without `helpers:`."""

import re
from random import Random

import pytest

from boardgen.bots import make_bot, play_game, resolved
from boardgen.design import load_design
from boardgen.referee.log_writer import game_text
from boardgen.referee.validation import validate
from tests.support import ROOT, run, write

RACE, ROLLERS = "pole-race", "polar-rollers"
NO_SHAPE = (r"(?ms)^shape:.*?(?=^\w|\Z)", "")
SHORT = {RACE: (r"pole: \[5, .*?\]", "pole: [5, 7, 9]"), ROLLERS: ("target: 100", "target: 30")}
PLAIN_POSES = (r"(dice: \[[0-9, ]*\])\}", r"\1, pair: false}")
OTHER_KEYS = ("other_keys: no", "other_keys: yes")


def copy_of(folder, game, *edits, helpers=True):
    """The game's rules, shape and play in one file. An edit is a pattern and its replacement."""
    parts = (ROOT / "layouts" / game / f"{part}.yaml" for part in ("rules", "shape", "play"))
    text = "".join(path.read_text(encoding="utf-8") for path in parts)
    head = f"game: mine\nhelpers: {game}\n" if helpers else "game: mine\n"
    text = head + re.sub(r"(?m)^(game|helpers):.*\n", "", text)
    for pattern, replacement in (SHORT[game], *edits):
        text, count = re.subn(pattern, replacement, text)
        assert count, pattern
    return write(folder / "mine.yaml", text)


def logs_of(design, players=2):
    bots = [make_bot(design, "random", players)] * players
    games = (play_game(design.play, bots, Random(seed)) for seed in range(3))
    return "".join(game_text(design, ["Ann", "Bob"][:players], played) for played in games)


def verdicts(design, text):
    log = write(design.path.with_suffix(".log"), text)
    return {report.verdict for report in validate(log, layout=design)}


@pytest.mark.parametrize(("game", "shorthand"), [(RACE, " | supply "), (ROLLERS, "+")])
def test_a_renamed_copy_keeps_the_shorthand_and_the_tuned_bot(tmp_path, game, shorthand):
    design = load_design(copy_of(tmp_path, game))
    assert resolved(design, "strong") == "strong"
    assert shorthand in logs_of(design)
    assert verdicts(design, logs_of(design)) == {"verified"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "players", "shorthand"), [(RACE, 1, " sp "), (RACE, 2, " sp "), (ROLLERS, 2, "+")]
)
def test_a_copy_without_helpers_is_simulated_and_refereed(tmp_path, game, players, shorthand):
    layout, log = copy_of(tmp_path, game, helpers=False), tmp_path / "games.log"
    options = ("--games=4", "--bots=random", f"--players={players}", f"--logs={log}")
    assert run("simulate", layout, *options).status == 0
    assert shorthand not in log.read_text(encoding="utf-8")
    assert [report.verdict for report in validate(log, layout=layout)] == ["verified"] * 4
    assert resolved(load_design(layout), "strong") == "search"


CHANGES = {
    "an extra key": (ROLLERS, OTHER_KEYS, ("(?m)^rules:", "rules:\n  story: cold")),
    "two poses of one value": (ROLLERS, NO_SHAPE, PLAIN_POSES, ("red: 10,", "red: 5,")),
    "three bears": (ROLLERS, ("count: 2, faces", "count: 3, faces")),
    "half points": (ROLLERS, (r"total \+= points", "total += points + 0.5")),
    "a tile of no pose": (ROLLERS, (r"night: \[\]", "night: [moon]")),
    "a dropped move": (
        ROLLERS,
        (r"(?s)        red:\n.*?(?=      do: found)", ""),
        ("      do: found = found", "      stuck: {}\n      do: found = found"),
    ),
    "a new effect number": (
        RACE,
        (r"(?m)^( +)adjust_die:", r"\1luck: {kind: 0 to 9, default: 0}\n\1adjust_die:"),
        (r"effect: \{pole_dice: 4\}", "effect: {luck: 2}"),
        (r"rolled = dice", "rolled = dice\n        supply += number('luck')"),
    ),
    "no solo game": (
        RACE,
        (r"(?ms)^  solo:\n    roll.*?(?=^\S)", ""),
        (r"1 if rules.solo else 2", "2"),
        (r"(?ms)^    rivals:\n      when.*?(?=^    select:)", ""),
    ),
    "eight-sided dice": (RACE, ("keep: kept", "keep: kept, faces: d8")),
    "a Bonus that must be used": (RACE, (r"        later: .*\n", "")),
    "a reward of its own": (RACE, (r"\[reroll, select, bonus", "[reroll, select, bonus, medal")),
}


@pytest.mark.slow
@pytest.mark.parametrize("change", CHANGES)
def test_a_changed_copy_is_judged_rightly_and_played_by_search(tmp_path, change):
    design = load_design(copy_of(tmp_path, *CHANGES[change]))
    assert resolved(design, "strong") == "search"
    text = logs_of(design)
    assert re.search(r" sp |\+", text) or change == "three bears"
    assert verdicts(design, text) == {"verified"}
    first_turn = re.match(r"(?s).*?\nAnn: .*?(?= \| supply| \| total|\n)", text)[0]
    assert verdicts(design, f"{first_turn} | {design.play.figures[0]} 999\n") == {"illegal"}


@pytest.mark.parametrize("turn", ["flip 5 | took 5 10 15 | stop 35", "flip 5 | frozen"])
def test_rolls_are_not_guessed_by_rules_that_no_longer_hold(tmp_path, turn):
    design = load_design(copy_of(tmp_path, *CHANGES["three bears"]))
    assert verdicts(design, f"game: mine\nplayers: Ann, Bob\nAnn: {turn}\n") == {"consistent"}


@pytest.mark.parametrize(
    ("game", "edits", "lack"),
    [
        (ROLLERS, [(r"\bnights\b", "darks")], "its state has no nights"),
        (ROLLERS, [NO_SHAPE, PLAIN_POSES, ("red: 5,", "red: -5,")], "rules.poses is not"),
        (RACE, [("pick: {face: d6}", "pick: {face: d6, mood: [1]}")], "its step select is not"),
        (RACE, [("helpers: pole-race", "helpers: polar-rollers")], "its state has no total"),
    ],
)
def test_helpers_that_fit_nothing_are_an_error_at_their_line(tmp_path, game, edits, lack):
    result = run("simulate", copy_of(tmp_path, game, *edits), "--games=1")
    assert result.status == 2
    assert re.search(rf"mine.yaml:2:.* do not fit this game: {lack}", result.err)
