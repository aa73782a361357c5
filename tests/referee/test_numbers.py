"""A figure with separators is read for what it is, or refused. It is never misread."""

import openpyxl
import pytest

from boardgen.referee.report.text import report_text
from boardgen.referee.validation import validate
from tests.support import write

HALVES = "extends: pig\nplay: {turn: {decide: {choose: {stop: {do: score += points / 8}}}}}"
THOUSAND = ["1,000", "1.000", "1 000", "1\u202f000", "1'000", "1,000.00", "1.000,0"]


@pytest.fixture
def judge(tmp_path):
    def judge(text, game="farkle", name="a.log"):
        [report] = validate(write(tmp_path / name, f"game: {game}\n{text}"))
        return report

    return judge


def scores(report):
    assert report.verdict in ("verified", "consistent"), report_text(report)
    return {name: each["score"] for name, each in report.players.items()}


@pytest.mark.slow
@pytest.mark.parametrize("figure", THOUSAND)
def test_separators_in_a_checkpoint_a_correction_a_result_and_a_sheet(judge, figure):
    players = "players: Ann, Bob\n"
    turn = judge(f"{players}Ann: 1 1 1 2 3 4 bank | score {figure}")
    sheet = judge(f"{players}Player;Moves;Score\nAnn;1 1 1 2 3 4 bank;{figure}", name="a.csv")
    assert (turn.verdict, sheet.verdict) == ("verified", "verified")
    assert scores(judge(f"{players}set Ann score {figure}"))["Ann"] == 1000
    assert scores(judge(f"{players}result: Ann {figure}, Bob 950")) == {"Ann": 1000, "Bob": 950}


def test_a_miscount_with_a_separator_is_still_one(judge):
    report = judge("players: Ann, Bob\nAnn: 1 1 1 2 3 4 bank | score 1,050")
    assert report.findings[0].message == "Ann's score is 1000, not 1050"


def test_separators_in_a_shorthand(judge):
    turns = "players: Ann, Bob\nset Ann total 990\nAnn: stop 10 | total 1,000"
    assert scores(judge(turns, "polar-rollers"))["Ann"] == 1000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ("Ann 10.250, Bob 950", {"Ann": 10250, "Bob": 950}),
        ("Ann 10,250,Bob 1,009,800.", {"Ann": 10250, "Bob": 1009800}),
        ("Ann: 10'250; Bob=1,500 | Cy - 7.5", {"Ann": 10250, "Bob": 1500, "Cy": 7.5}),
        ("Bot 1 250, Bot 2 87", {"Bot 1": 250, "Bot 2": 87}),
        ("Team 1 red 50, Team 2 blue 40", {"Team 1 red": 50, "Team 2 blue": 40}),
        ("R2D2 5, Bob9", {"R2D2": 5, "Bob": 9}),
    ],
)
def test_results_with_no_list_of_players(judge, result, expected):
    assert scores(judge(f"result: {result}")) == expected


def test_a_space_in_a_result_needs_the_players_to_be_listed(judge):
    result = "result: Ann 10 250, Bob 9 800"
    report = judge(result)
    assert report.verdict == "unreadable"
    assert report.findings[0].message.startswith('the space in "Ann 10 250" could separate')
    assert scores(judge(f"players: Ann and Bob\n{result}")) == {"Ann": 10250, "Bob": 9800}
    assert scores(judge(f"players: Ann, Bob 9\n{result}")) == {"Ann": 10250, "Bob 9": 800}


@pytest.mark.parametrize(
    "line", ["Ann: 6 2 stop | score 1.000", "set Ann score 1,125", "result: Ann 1.125, Bob 2"]
)
def test_in_a_game_with_fractions_a_mark_that_could_be_either_is_refused(tmp_path, judge, line):
    write(tmp_path / "pig.yaml", HALVES)
    report = judge(f"players: Ann, Bob\n{line}", "pig")
    assert report.verdict == "unreadable"
    assert "could separate thousands or decimals" in report.findings[0].message


@pytest.mark.parametrize("turn", ["6 3 stop | score 1.125", "6 6 stop | score 1,5"])
def test_in_a_game_with_fractions_a_decimal_is_read(tmp_path, judge, turn):
    write(tmp_path / "pig.yaml", HALVES)
    assert judge(f"players: Ann, Bob\nAnn: {turn}", "pig").verdict == "verified"


@pytest.mark.slow
@pytest.mark.parametrize("code", ["#,##0", '0.0,"k"', "0.00E+00", '#,##0.000 "points"'])
@pytest.mark.parametrize(("value", "verdict"), [(1000, "verified"), (1.001, "illegal")])
def test_a_number_in_a_workbook_is_its_value(tmp_path, code, value, verdict):
    book = openpyxl.Workbook()
    book.active.append(["Game", "farkle", "Players", "Ann, Bob"])
    book.active.append(["Player", "Dice", "Moves", "Score"])
    book.active.append(["Ann", 111234, "bank", value])
    book.active["B3"].number_format = book.active["D3"].number_format = code
    book.save(tmp_path / "a.xlsx")
    [report] = validate(tmp_path / "a.xlsx")
    assert report.verdict == verdict
    assert all(f.message == "Ann's score is 1000, not 1.001" for f in report.findings)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("players: Ann, Bob\nAnn: 111234 bank | score 1, 000", 'the comma in "1, 000"'),
        ("players: Ann, Bob\nAnn: 111234 bank | score 10,00,0", "the comma in"),
        ("players: Ann, Bob\nset Ann score 10,25", "then a figure"),
        ("result: Ann 10,25, Bob 950", 'the comma in "10,25"'),
        ("result: Ann 1,00,000, Bob 950", 'the comma in "1,00,000"'),
        ("result: Ann 10_250, Bob 950", 'the "_" in "10_250"'),
        ("result: Ann 10250 Bob 950", "one player or several"),
    ],
)
def test_a_figure_in_pieces_is_refused(judge, text, words):
    report = judge(text)
    assert report.verdict == "unreadable"
    assert words in report.findings[0].message


@pytest.mark.parametrize(
    "rows",
    [
        "Players,Ann,Bob\nPlayer,Moves,Score\nAnn,111234 bank,1,000",
        'Result,"Ann 1,000",Bob 0',
    ],
)
def test_a_figure_in_a_sheet_with_commas(judge, rows):
    assert scores(judge(rows, name="a.csv")) == {"Ann": 1000, "Bob": 0}


def test_a_result_below_zero_keeps_its_sign(judge):
    report = judge("result: Ann 900, Bob=-1,500")
    assert report.findings[0].message == "Bob cannot have -1500: no game gives less than 0"
