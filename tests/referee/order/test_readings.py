"""Lines that can be read in two ways, and events that are missing with no mark."""

import pytest

from tests.referee.order.support import errors, judged

FIRST = "Ann: play 1; Bob: play 1; "
ROUNDS = FIRST * 3
DEALT = "Ann: 4 5; Bob: 8 9; round: 1 2; "


def known(report):
    return {
        (player, name): figure
        for player, figures in report.players.items()
        for name, figure in figures.items()
        if name not in report.last_known.get(player, ())
    }


@pytest.mark.parametrize("line", ["Ann: laid 2", "Ann: ... | laid 2"])
def test_checkpoints_after_a_rounds_end_may_be_a_part_in_the_next_round(line):
    report = judged("showdown", f"{FIRST}{line}; Bob: play 2")
    assert report.verdict == "consistent", report.text


@pytest.mark.parametrize(
    ("short", "full"),
    [
        (f"{FIRST}Ann: ... | laid 1; Bob: play 2", f"{FIRST}Ann: play 1; Bob: play 2"),
        (f"{FIRST}Ann: laid 1; Bob: play 2", f"{FIRST}Ann: play 1; Bob: play 2"),
        (f"{ROUNDS}Ann: score 2; Bob: score 3", f"{ROUNDS}Ann: gamble 2; Bob: gamble 2"),
        (f"{ROUNDS}Ann: score 2; Bob: score 3", f"{ROUNDS}Ann: gamble 1; Bob: gamble 2"),
    ],
)
def test_a_figure_is_known_only_if_both_readings_agree(short, full):
    report = judged("showdown", short)
    assert report.verdict == "consistent", report.text
    assert known(report).items() <= known(judged("showdown", full)).items(), report.text


def test_a_figure_is_not_known_if_the_next_line_may_be_the_moment_for_it():
    quiet = ("play.final.luck.choose.hold={unwritten: true}",)
    report = judged("showdown", f"{ROUNDS}Ann: gamble 1 | score 2; Bob: score 1", settings=quiet)
    assert known(report)["Ann", "score"] == 2
    lines = f"{ROUNDS}Ann: score 1; Bob: score 1"
    assert ("Ann", "score") not in known(judged("showdown", lines, settings=quiet))


def test_figures_between_rounds_that_are_written_in_full_leave_nothing_open():
    report = judged("showdown", f"{FIRST}Ann: laid 1; Bob: laid 1; Bob: play 2; Ann: play 3")
    assert (report.verdict, report.last_known) == ("verified", {})


@pytest.mark.parametrize("before", [ROUNDS, "...; "])
@pytest.mark.parametrize("after", ["", "; set Ann score 7"])
def test_the_last_checkpoint_may_count_a_throw_that_is_left_out(before, after):
    report = judged("showdown", f"{before}Ann: hold; Bob: gamble | score 3{after}")
    assert report.verdict == "consistent", report.text


def test_a_last_checkpoint_that_no_missing_throw_gives_is_an_error():
    report = judged("showdown", f"{ROUNDS}Ann: hold; Bob: gamble | score 4")
    assert [error[:2] for error in errors(report)] == [(10, "checkpoint")]


def test_swapped_hands_are_not_taken_for_a_deal_that_is_missing():
    report = judged("two-cards", "Bob: 8 9; Ann: 4 5")
    assert errors(report) == [(3, "turn-order", "Ann must act before this")], report.text


@pytest.mark.parametrize(
    "lines",
    ["Bob: 8 9; ...", "Bob: 8 9 ...", f"{DEALT}Bob: play 8", f"{DEALT}all: Ann 4, Bob 8"],
)
def test_a_forced_round_needs_no_line_after_a_mark_or_a_step_that_is_written(lines):
    report = judged("two-cards", f"{lines}; Ann: 4 5")
    assert report.verdict in ("consistent", "verified"), report.text


def test_an_undecided_game_names_the_first_line_that_is_wrong_as_written(monkeypatch):
    monkeypatch.setattr("boardgen.referee.proof.disprove", lambda *_: None)
    monkeypatch.setattr("boardgen.referee.inquiry._FIRST_EVENTS", 1_000)
    monkeypatch.setattr("boardgen.base.limits.LOG_ANNEALING_EVENTS", 1_000)
    monkeypatch.setattr("boardgen.base.limits.LOG_EVENTS", 1_000)
    report = judged("two-cards", "Bob: 8 9; Ann: 4 5")
    note = report.findings[0]
    assert (report.verdict, note.line, note.rule) == ("undecided", 3, "as-written")
    assert note.message.endswith("goes wrong here: Ann must act before this")
    assert "This line and the next seem to be swapped." in note.hints
    assert "stopped at line 4" in report.text


def test_a_game_with_no_turns_is_not_told_of_turns():
    report = judged("showdown", f"{ROUNDS}Ann: hold; Bob: hold; Ann: hold")
    assert errors(report) == [(11, "game-over", "this line comes after the end")]
    assert "no legal play " in judged("showdown", "Ann: ... | laid 4; Bob: play 1").text


def test_the_trace_has_no_empty_entries():
    [step] = judged("two-cards", "Bob: 8 9", trace=True).trace
    assert ": ;" not in step.position


def test_a_figure_that_is_true_is_written_as_in_a_layout():
    flag = ("play.round.select.choose.play.do=laid = card == 1",)
    assert "Ann  laid true" in judged("showdown", FIRST[:-2], settings=flag).text
