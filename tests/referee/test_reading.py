"""A log gets the same verdict however it was typed or saved."""

import csv
import unicodedata

import openpyxl
import pytest

from boardgen.referee.validation import validate
from tests.support import DATA

RACE = """\
game: pole-race
players: Zoë van Dam, O'Neil Jr.
round 1: comp 4
Zoë van Dam: 12346 | pole 3, up 6 dogs, sp 2 4 | supply 1
O'Neil Jr.: 23356 | up 2 3, sp rest | supply 15
round 2: comp 4
O'Neil Jr.: 11156 | pole 5, sp rest, claim frost bonus
Zoë van Dam: 22355 | sp rest | supply 18
round 3: comp 5
Zoë van Dam: 22356 > 45566 | pole 4 5 6, sp rest, claim north select | supply 17
set O'Neil Jr. wounds 3
winner: Zoë van Dam
"""
RACE_ROWS = [
    ["Round", "Comp", "Player", "Dice", "Moves", "Supply"],
    [1, 4, "Zoë", 12346, "pole 3, up 6 dogs, sp 2 4", 1],
    [None, None, "O'Neil", 23356, "up 2 3, sp rest", "supply 15"],
    ["round 2", "comp 4", "O", 11156, "pole 5, sp rest, claim frost bonus"],
    ['"', '"', "Z", 22355, "sp rest", 18],
    [3, 5, "Z", "22356 > 45566", "pole 4 5 6, sp rest, claim north select", 17],
    [None, None, "set O wounds 3"],
    [4],
    ["Winner", "Zoë"],
]
NAMES = "Zoë van Dam, O'Neil Jr."


def judged(path, game="pole-race"):
    return list(validate(path, layout=DATA / f"{game}.yaml"))


def judged_text(tmp_path, text, encoding="utf-8", game="pole-race"):
    (tmp_path / "a.log").write_bytes(text.encode(encoding))
    return judged(tmp_path / "a.log", game)


def saved(path, rows, delimiter=","):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    else:
        with path.open("w", newline="", encoding="utf-8-sig") as file:
            csv.writer(file, delimiter=delimiter).writerows(rows)
    return path


def assert_is_the_race(reports):
    [report] = reports
    assert (report.verdict, report.turns, report.finished) == ("consistent", 5, True), (
        report.findings
    )
    assert [tuple(f.values()) for f in report.players.values()] == [(17, 4, 0), (16, 1, 3)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "retyped",
    [
        str,
        str.upper,
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "  # tea: two sugars\n\nnote: ask Cy\n"),
        lambda text: text.replace("\n", ". \n"),
        lambda text: text.replace(" ", "\u00a0").replace(":", "\u200e\u202f:"),
        lambda text: text.replace(" ", " \t ").replace(",", " , "),
        lambda text: text.replace(" | ", "|").replace(": ", ":").replace(", ", ","),
        lambda text: text.replace(" | ", ", "),
        lambda text: text.replace(":", "\uff1a").replace(",", "\uff0c"),
        lambda text: text.replace(">", "\u2192").replace("'", "\u2019", 2),
        lambda text: text.replace(">", "->").replace("-", "\u2013"),
        lambda text: text.replace("supply ", "supply=").replace("pole-race", "Pole Race"),
        lambda text: text.replace("van Dam:", "v:").replace("O'Neil Jr.:", "o:"),
        lambda text: f"Friday night\n\ndate: 2026-12-25 19:30\n{text}",
        lambda text: text.rstrip("\n"),
        lambda text: text[: text.index("winner")].replace(
            "round 1", "winner: Z\ndate: today\nround 1"
        ),
    ],
)
def test_typing_changes_nothing(tmp_path, retyped):
    assert_is_the_race(judged_text(tmp_path, retyped(RACE)))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_encodings_change_nothing(tmp_path, encoding):
    reports = judged_text(tmp_path, RACE, encoding)
    assert_is_the_race(reports)
    assert reports[0].winners == ["Zoë van Dam"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "header",
    [
        [["game: pole-race"], [f"players: {NAMES}"]],
        [["Friday, at home"], ["Game", "Pole Race"], ["Players:", *NAMES.split(", ")], ["Date"]],
        [["Game", "pole-race", "Players", NAMES, "Date", None, "Rules"], []],
        [["Game", "Players", "Date", "Rules"], ["pole-race", NAMES, "today"]],
    ],
)
@pytest.mark.parametrize(
    ("name", "delimiter"), [("a.csv", ","), ("a.csv", ";"), ("a.txt", "\t"), ("a.xlsx", "")]
)
def test_a_typed_up_sheet_reads_like_text(tmp_path, header, name, delimiter):
    assert_is_the_race(judged(saved(tmp_path / name, header + RACE_ROWS, delimiter)))


def test_round_cells_may_be_repeated_and_the_winner_may_head_the_sheet(tmp_path):
    rows = [list(row) for row in RACE_ROWS[:-1]]
    rows[2][:2], rows[4][:2] = [1, 4], ["round 2", None]
    header = [["Game", "pole-race", "Players", NAMES, "Winner", "O"]]
    [report] = judged(saved(tmp_path / "a.csv", header + rows))
    assert [(f.line, f.rule) for f in report.findings] == [(1, "winner")]


def test_columns_come_in_any_order_under_a_caption_with_line_breaks_in_cells(tmp_path):
    rows = [[*row, *[None] * (6 - len(row))][::-1] for row in RACE_ROWS[:-1]]
    rows[5][1:3] = ["pole 4 5 6\nsp rest\nclaim north select", "22356\n> 45566"]
    header = [["game: pole-race"], [f"players: {NAMES}"], ["Turns"]]
    assert_is_the_race(judged(saved(tmp_path / "a.csv", header + rows)))


def test_a_sheet_reports_rows_and_skips_no_word(tmp_path):
    header = [["Game", "polar-rollers"], ["Players", "Ann, Bob"], []]
    rows = [
        ["Player", "Flip", "Rolls", "Stop or frozen", "Total", "Notes"],
        ["Ann", 25, "S+S 5+10 S+25", 66, 66, "lucky"],
        ["Bob", "flip 5", "5+5 S+5", "Frozen", "total 0"],
        ["Ann", None, "took 10", "stop 10", 77],
        ["Bob"],
    ]
    sheets = [*header, *rows, *header, *rows[1:3], ["tea break"]]
    first, second = judged(saved(tmp_path / "a.xlsx", sheets), "polar-rollers")
    assert [(f.line, f.message) for f in first.findings] == [(7, "Ann's total is 76, not 77")]
    assert (second.line, second.verdict, second.findings[0].line) == (9, "unreadable", 14)


def test_every_sheet_of_a_workbook_is_judged(tmp_path):
    path = saved(tmp_path / "a.xlsx", [[line] for line in RACE.splitlines()])
    book = openpyxl.load_workbook(path)
    book.copy_worksheet(book.active).title = "Late"
    book.save(path)
    assert [report.file for report in judged(path)] == [str(path), f"{path}[Late]"]


def test_games_are_told_apart_and_a_bad_one_spoils_no_other(tmp_path):
    text = f"{RACE}players: A\ngame: pole-race\ngame: pole-race\nplace: home\nplayers: A\n{RACE}"
    assert [(report.line, report.verdict) for report in judged_text(tmp_path, text)] == [
        (1, "consistent"),
        (13, "verified"),
        (15, "unreadable"),
        (18, "consistent"),
    ]


def test_a_whole_name_wins_over_a_beginning(judge):
    assert (
        judge("polar-rollers", "Anna: frozen\nann: frozen", players="Anna, Ann").verdict
        == "consistent"
    )
    [finding] = judge("polar-rollers", "An: frozen", players="Anna, Ann").findings
    assert finding.message == '"an" could be Anna or Ann'


def test_names_may_be_in_any_script_or_start_like_a_keyword(judge):
    greek = "Οδυσσεύς"
    text = (
        f"李: frozen\n{greek.upper()}: frozen\nSet: frozen\nRound Robin: frozen\nset Seth total 7"
    )
    report = judge("polar-rollers", text, players=f"李雷, {greek}, Seth, Round Robin")
    assert (report.turns, report.players["Seth"]) == (4, {"score": 7})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("", 1, "there is no game here"),
        ("Ann: stop 5", 1, "no `game:` line"),
        ("game: chess\nplayers: A, B", 1, "this is a game of chess, but"),
        ("game: polar-rollers\nplayers: A, B", 1, "is for pole-race"),
        ("game: pole-race", 1, "no `players:` line"),
        ("game: pole-race\nplayers:", 2, "from 1 to 100 players"),
        ("game: pole-race\nplayers: Ann, ANN", 2, "two players are called"),
        ("game: pole-race\nplayers: Ann, Winner", 2, 'cannot be called "Winner"'),
        ("game: pole-race\nplayers: A\nplayers: B", 3, "`players:` line already"),
        ("game: pole-race\nplayers: A\nZed: 11111", 3, 'nobody in this game is called "zed"'),
        ("game: pole-race\nplayers: A\ngood game", 3, "no colon"),
        ("game: pole-race\nplayers: A\nA: " + "2" * 20_000, 3, "limit of 10,000 characters"),
        ("game: pole-race\nplayers: A\n" + "x\n" * 20_001, 20_002, "limit of 20,000 lines"),
        ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 1, "not a text file"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_what_cannot_be_read_says_why(tmp_path, text, line, message):
    [report] = judged_text(tmp_path, text)
    [finding] = report.findings
    assert (report.verdict, finding.line, finding.rule) == ("unreadable", line, "syntax")
    assert message in finding.message


def test_a_text_log_may_be_split_over_cells_at_its_colons(tmp_path):
    rows = [line.replace(": ", ":\t").split("\t") for line in RACE.splitlines()]
    [report] = judged(saved(tmp_path / "a.csv", rows))
    assert (report.verdict, report.winners) == ("consistent", ["Zoë van Dam"])


def test_a_note_in_a_sheet_may_start_with_a_hash(tmp_path):
    header = [["Game", "pole-race", "Players", NAMES], ["note: #1 gripe"], ["Note", "#2"]]
    [report] = judged(saved(tmp_path / "a.csv", header + RACE_ROWS))
    assert report.notes == [(2, "#1 gripe"), (3, "#2")]
