"""Logs in a shorthand, judged under rules of play for which it was not written."""

import re

import pytest

from boardgen.design import load_design
from boardgen.referee.input.lines import read_line
from boardgen.referee.notation.game_notation import Notation
from boardgen.referee.notation.names import PlayerNames
from boardgen.referee.notation.script import read_script
from boardgen.referee.proof import disprove
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.validation import validate
from tests.helpers.test_copies import RACE, ROLLERS, copy_of, logs_of, verdicts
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


@pytest.mark.slow
def test_a_legal_line_is_not_illegal_where_a_step_may_be_repeated(tmp_path):
    again = "dice = without(dice, run)\n            route += run\n          then: advance"
    paid = r"supply \+= income\(without\(dice, run \+ unused\)\).*\n( +pole.*\n +)route \+= run"
    edit = paid, rf"supply += 0\n\1{again}"
    written = "round 1: comp 3", "Ann: throw 2 3 4 5 6, pole 2, pole 3 | supply 9"
    assert "verified: mine" in judged(tmp_path, RACE, edit, *written)
    short = "round 1: comp 3", "Ann: 23456 | pole 2, pole 3, sp rest | supply 9"
    assert "undecided: mine" in judged(tmp_path, RACE, edit, *short)


def test_an_error_keeps_its_rule_and_under_a_new_ending_its_words(tmp_path):
    lines = "round 1: comp 6", "Ann: 11245 | sp 5 4 5"
    sooner = ("pole == len\\(rules.pole\\), winner", "pole >= 9, winner")
    said = judged(tmp_path, RACE, sooner, *lines)
    assert "the moves place two 5s, but the dice show one 5 [dice]" in said
    said = judged(tmp_path, RACE, EARLY_OUT, *lines)
    assert "where this does not fit [dice]" in said


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.parametrize("edit", [BONUS, ENDING, COMFORT])
def test_a_real_game_cut_down_to_its_points_is_consistent(tmp_path, edit):
    design = load_design(copy_of(tmp_path, ROLLERS, edit))
    text = re.sub(r"flip [^|]*\|[^|]*\| (?=stop|frozen)", "", logs_of(design))
    reports = validate(write(tmp_path / "game.log", text), layout=design)
    assert [report.verdict for report in reports] == ["consistent"] * 3


def added_before(move, text):
    return f"        {move}: ", f"        {text}\n        {move}: "


DROP = "pick: {die: unique(dice)}, then: upgrade, do: ['dice = without(dice, [die])'"
SKIP = added_before("done", f"skip: {{{DROP}], unwritten: true}}")
SELL = added_before("done", f"sell: {{{DROP}, 'supply += 7']}}")
CAMP = added_before("wait", "camp: {do: supply += 3}")
BEG = added_before("done", "beg: {unwritten: true, do: supply += 1}")
PRESS_ON = added_before("again", "dare: {unwritten: true, do: total += 1, then: throw}")
ALL_AGAIN = ("that: again,", "that: again and again == but_ones(dice),")
TWO_AGAIN = ("that: again,", "that: len(again) == 2,")
SIXES_LOCKED = ("that: 1 not in again", "that: 1 not in again and 6 not in again")
ONES_FREE = ("that: 1 not in again", "that: true")
DIE_FEE = (r"rerolled \+= 1", "rerolled += 1\n            supply -= len(again)")
ONE_FEWER = (r"- len\(kept\)", "- len(kept) - rerolled")
MUST_REROLL = ("stay: {", "stay: {require: {again: {that: rerolled > 0, because: re-roll}}, ")
SIXES_WOUND = (r"if die != 1\]", "if die != 6]")
MAY_LEAVE = (r" if arrives\(run\) else \[\[\]\]([\s\S]*)not unused or arrives\(run\)", r"\1true")


@pytest.mark.parametrize(
    ("edit", "line", "verdict", "shown"),
    [
        (SKIP, "23456 | sp rest | supply 0", "illegal", "supply is 20, not 0"),
        (SKIP, "23456 | sp rest", "verified", "Ann  supply 20,"),
        (SKIP, "23456 | skip 2, sp rest", "verified", "Ann  supply 18,"),
        (SKIP, "23456 | sp 5 6", "verified", "Ann  supply 11,"),
        (BEG, "23456 | sp rest", "consistent", "Ann  supply not known (was 0), pole 0"),
        (BEG, "23456 | sp rest | supply 21", "verified", "Ann  supply 21,"),
        (ALL_AGAIN, "23456 > 23455 | sp rest", "verified", "Ann  supply 19,"),
        (ALL_AGAIN, "12456 > 22456 | sp rest", "illegal", "1s cannot be re-rolled"),
        (TWO_AGAIN, "23456 > 23455 | sp rest", "verified", "Ann  supply 19,"),
        (TWO_AGAIN, "23456 > 22255 | sp rest", "illegal", "pick the dice"),
        (SIXES_LOCKED, "12346 > 12346 | sp rest", "verified", "Ann  supply 15,"),
        (ONES_FREE, "12346 > 22346 | sp rest", "verified", "Ann  supply 17,"),
        (ONE_FEWER, "23456 > 2345 | sp rest", "verified", "Ann  supply 14,"),
        (DIE_FEE, "23456 > 23455 | sp rest | supply 16", "verified", "Ann  supply 16,"),
        (DIE_FEE, "23456 > 23455 | sp rest", "consistent", "Ann  supply not known"),
        (DIE_FEE, "23456 > 23455 | sp rest | supply 19", "illegal", "no legal turn takes"),
        (MUST_REROLL, "sp 2 3 4 5 | supply 14", "consistent", "Ann  supply 14,"),
        (SELL, "sell 2 | sp 3 4 5 | supply 19", "consistent", "Ann  supply 19, pole 0, wounds 0"),
        (SELL, "sell 2 | sp 3 4 5 | supply 20", "illegal", "supply is 19, not 20"),
        (SELL, "13456 | sell 2 | sp rest", "illegal", "`sell 6`, `up` or `done`"),
        (SIXES_WOUND, "sp 1 2 3 4 | supply 10", "consistent", "Ann  supply 10,"),
        (MAY_LEAVE, "pole 2, sp 6 | supply 1", "consistent", "Ann  supply 1, pole 1,"),
        (CAMP, "23456 | up 6 dogs | camp", "verified", "Ann  supply 3,"),
        (CAMP, "23456 | up 6 dogs, sp rest | camp", "illegal", "Ann: 23456"),
        (TWOS, "12345 | sp 3 4", "illegal", "Due here: `pole` or `wait` (left out of logs)."),
    ],
)
def test_a_line_is_read_in_each_way_that_house_rules_allow(tmp_path, edit, line, verdict, shown):
    out = judged(tmp_path, RACE, edit, "round 1: comp 6", f"Ann: {line}")
    assert f": {verdict}: " in out
    assert shown in out


def test_a_proof_allows_for_dice_that_came_up_the_same(tmp_path):
    notation = Notation(load_design(copy_of(tmp_path, RACE, TWO_AGAIN)))
    logged_game = LoggedGame(notation.game, notation, ("Ann", "Bob"))

    def is_ruled_out(turn):
        lines = [read_line(1, "round 1: comp 6"), read_line(2, f"Ann: {turn}")]
        script = read_script(lines, PlayerNames("Ann, Bob"), notation)
        return bool(disprove(logged_game, script.said, 1))

    assert not is_ruled_out("23456 > 23455 | sp rest")
    assert is_ruled_out("23456 > 23455 | sp rest | supply 999")


def test_an_unwritten_choice_leaves_a_score_open(tmp_path):
    out = judged(tmp_path, ROLLERS, PRESS_ON, "Ann: flip 25 | S+5 S+5 S+5 S+5 S+5 S+5 | frozen")
    assert ": verified: " not in out
    assert "Ann  score not known" in out


def test_a_turn_that_the_shorthand_cannot_end_points_to_the_general_notation(tmp_path):
    bank = added_before("again", "bank: {do: total += 2}")
    out = judged(tmp_path, ROLLERS, bank, "Ann: flip 5 | S+5 | bank")
    assert ": unreadable" in out
    assert "write the whole turn as in any game" in out


@pytest.mark.parametrize("edit", [SKIP, DIE_FEE, TWO_AGAIN])
def test_the_logs_of_bots_are_verified(tmp_path, edit):
    design = load_design(copy_of(tmp_path, RACE, edit))
    assert verdicts(design, logs_of(design)) == {"verified"}
