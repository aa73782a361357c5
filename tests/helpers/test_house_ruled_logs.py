"""Logs in a shorthand, judged under rules of play for which it was not written."""

import re

import pytest

from boardgen.design import load_design
from boardgen.referee.validation import validate
from tests.helpers.test_copies import RACE, ROLLERS, copy_of, logs_of
from tests.support import run, write

BONUS = (r"total \+= points", "total += points + (7 if len(reds + nights) >= 3 else 0)")
TOLL = (r"total \+= points", "total += points - 6")
ENDING = ("after: others", "after: round")
LATE_FLIP = ("    flip:\n      choose", "    flip:\n      when: round_number > 1\n      choose")
THREE_BEARS = ("count: 2, faces", "count: 3, faces")
COMFORT = ("do: found = matched", "do: |\n        found = matched\n        total += not found")
GIFT = (
    r"total \+= points",
    "total += points\n            for other in players:\n                other.total += len(reds)",
)
TWOS = (r"if die != 1\]", "if die > 2]")
D8 = ("keep: kept", "keep: kept, faces: d8")
EARLY_OUT = ("out: wounds >= rules.wound_boxes", "out: wounds >= 1")
TWO_RIVALS = (r"roll: \{into: shown\}", "roll: {into: shown, count: 2}")


def judged(folder, game, edit, *lines):
    log = write(folder / "game.log", "\n".join(["game: mine", "players: Ann, Bob", *lines]))
    return run("validate", log, "--layout", copy_of(folder, game, edit)).out


@pytest.mark.parametrize(
    ("game", "edit", "lines", "message"),
    [
        (ROLLERS, LATE_FLIP, ["Ann: flip 5 | S+5 | stop 10"], "is at its step `throw`"),
        (ROLLERS, BONUS, ["Ann: flip 5 | S+5 S+S 5+10 | stop 26"], "adds 33 to Ann's total, not"),
        (ROLLERS, THREE_BEARS, ["Ann: flip 5 | S+5 | stop 10"], "this throw has 3 dice, not 2"),
        (ROLLERS, BONUS, ["Ann: flip 5 | S+10n | stop 20"], "there is no night 10 to take"),
        (ROLLERS, ENDING, ["Ann: stop 5", "Bob: frozen", "Ann: stop 20 | total 99"], "25, not 99"),
        (ROLLERS, BONUS, ["Ann: stop 5", "Bob: frozen", "Ann: stop 20 | total 99"], "25, not 99"),
        (RACE, D8, ["round 1: comp 6", "Ann: 2347 | sp rest"], "this throw has 5 dice, not 4"),
        (RACE, TWOS, ["round 1: comp 6", "Ann: 23456 | sp 3 4"], "is at its step `advance`"),
        (
            RACE,
            EARLY_OUT,
            ["round 1: comp 6", "Ann: 11145 | sp 4 5"],
            "no legal turn fits this line",
        ),
        (RACE, TWO_RIVALS, ["round 1: comp 6"], "this throw has 2 dice, not 1"),
    ],
)
def test_an_error_says_only_what_the_engine_shows(tmp_path, game, edit, lines, message):
    out = judged(tmp_path, game, edit, *lines)
    assert message in out
    assert ": illegal: " in out


@pytest.mark.parametrize(("edit", "points"), [(BONUS, 33), (TOLL, -5)])
def test_points_that_only_a_house_rule_gives_are_found(tmp_path, edit, points):
    out = judged(tmp_path, ROLLERS, edit, f"Ann: stop {points}")
    assert ": consistent: " in out
    assert f"Ann  score {points}\n" in out


def test_re_rolls_that_cost_something_may_be_left_out(tmp_path):
    fee = (r"rerolled \+= 1", "rerolled += 1\n            supply -= 1")
    written = judged(tmp_path, RACE, fee, "round 1: comp 6", "Ann: 12234 > 12223 | sp rest")
    assert ": verified: " in written
    supply = re.search(r"Ann  (supply \d+)", written)[1]
    out = judged(tmp_path, RACE, fee, "round 1: comp 6", f"Ann: sp 2 2 2 3 | {supply}")
    assert ": consistent: " in out


def test_a_game_of_points_alone_has_a_result(tmp_path):
    out = judged(tmp_path, ROLLERS, ENDING, "Ann: stop 35", "Bob: frozen")
    assert "consistent: mine, 2 turns, won by Ann" in out


@pytest.mark.parametrize(("edit", "line"), [(COMFORT, "Ann: frozen"), (GIFT, "Ann: stop 5")])
def test_a_total_that_the_line_does_not_give_is_not_known(tmp_path, edit, line):
    player = "Ann" if edit is COMFORT else "Bob"
    assert f"{player}  score not known" in judged(tmp_path, ROLLERS, edit, line)


@pytest.mark.parametrize("edit", [BONUS, ENDING, COMFORT])
def test_a_real_game_cut_down_to_its_points_is_consistent(tmp_path, edit):
    design = load_design(copy_of(tmp_path, ROLLERS, edit))
    text = re.sub(r"flip [^|]*\|[^|]*\| (?=stop|frozen)", "", logs_of(design))
    reports = validate(write(tmp_path / "game.log", text), layout=design)
    assert [report.verdict for report in reports] == ["consistent"] * 3
