"""A slip in a header is one error, on its own line. Remarks and encodings change nothing."""

import json

import pytest

from tests.support import DATA, run, write

TURNS = "Ann: stop 5; Bob: stop 5; " * 3
LAYOUT = ("--layout", DATA / "polar-rollers.yaml")


def judged(path, *flags):
    return [json.loads(line) for line in run("validate", path, "--json", *flags).out.splitlines()]


@pytest.mark.parametrize(
    ("players", "turns", "names"),
    [
        ("Ann and Bob", TURNS, ["Ann", "Bob"]),
        ("Ann & Bob", "A: stop 5", ["Ann", "Bob"]),
        ("Ann, Bob, and Cy", "Ann: stop 5", ["Ann", "Bob", "Cy"]),
        ("Ann and Bob, Cy", "Ann and Bob: stop 5; Cy: stop 5", ["Ann and Bob", "Cy"]),
        ("Ann & Bob, Cy", "Ann: stop 5; Cy: stop 5; Ann: stop 5", ["Ann & Bob", "Cy"]),
        ("Ann, Bob# at home", TURNS, ["Ann", "Bob"]),
    ],
)
def test_and_parts_two_players_unless_they_play_as_one(judge, players, turns, names):
    report = judge("polar-rollers", turns, players=players)
    assert (report.verdict, list(report.players)) == ("consistent", names)


def test_and_parts_two_winners(judge):
    report = judge("polar-rollers", "A: stop 5; B: stop 5; winner: Ann and Bob", "target=5")
    assert (report.verdict, report.winners) == ("consistent", ["Ann", "Bob"])


@pytest.mark.parametrize(
    "players", ["Ann Bob", "Ann;Bob", "Ann/Bob", "Ann. Bob", "Ann, Bbo", "Ann", "Ann, Bob, Cy"]
)
def test_a_slip_in_the_players_is_one_error_there(judge, players):
    report = judge("polar-rollers", TURNS, players=players)
    assert [(f.line, f.severity) for f in report.findings] == [(2, "error")]


def test_a_slip_in_one_turn_is_not_blamed_on_the_players(judge):
    report = judge("polar-rollers", TURNS.replace("Bob", "Bbo", 1))
    assert [f.line for f in report.findings] == [4]


@pytest.mark.parametrize("players", ["Kim#42, Bob", "Bob, Kim #42"])
def test_a_hash_in_a_name_is_explained(judge, players):
    turns = "; ".join(f"{name}: stop 5" for name in players.split(", "))
    [finding] = judge("polar-rollers", turns, players=players).findings
    assert (finding.line, finding.message[:17]) == (2, "# began a comment")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Game polar-rollers\nPlayers Ann, Bob\nDate today\nAnn: stop 5\n" * 2, [[1], [5]]),
        ("game: polar-rollers\nplayers Ann, Bob\nAnn: stop 5", [[2]]),
        ("Game night\ngame: polar-rollers\nplayers: Ann, Bob\nAnn: stop 5\nwinner:", [[]]),
        ("```\ngame: polar-rollers\nplayers: Ann, Bob\nwinner:\nAnn: stop 5\n```", [[]]),
    ],
)
def test_a_header_copied_from_the_log_sheet(tmp_path, text, lines):
    reports = judged(write(tmp_path / "a.log", text), *LAYOUT)
    found = [[f["line"] for f in r["findings"] if f["severity"] == "error"] for r in reports]
    assert found == lines


@pytest.mark.slow
@pytest.mark.parametrize("remark", ["checked", "note: lucky", "set up slowly"])
@pytest.mark.parametrize("order", ["0123", "0132", "0312", "3012", "3210", "1302"])
def test_ignored_columns_are_ignored_on_every_row(tmp_path, order, remark):
    rows = [
        ["Player", "Rolls", "Stop", "Remarks"],
        ["Ann", "took 5", "5", remark],
        ["", "", "", "tea"],
        ["Bob", "", "frozen", remark],
        ["Winner", "Ann", "", remark],
    ]
    body = "".join(",".join(row[int(index)] for index in order) + "\n" for row in rows)
    path = write(tmp_path / "a.csv", f'Game,polar-rollers\nPlayers,"Ann, Bob"\n{body}')
    write(tmp_path / "fixed.yaml", (DATA / "polar-rollers.yaml").read_text())
    rules = "extends: fixed.yaml\nrules: {target: 5}"
    [report] = judged(path, "--layout", write(tmp_path / "short.yaml", rules))
    assert (report["verdict"], report["turns"], report["winners"]) == ("consistent", 2, ["Ann"])


def test_an_assumed_encoding_is_named_and_a_stated_one_is_used(tmp_path):
    path = tmp_path / "a.log"
    path.write_bytes("game: polar-rollers\nplayers: Юля, Лёд\nЮля: stop 5\n".encode("cp1251"))
    for command in (("validate",), ("stats", "--games", 0)):
        warning = run(*command, path).err
        assert (warning.count("Windows-1252 was assumed"), "--encoding" in warning) == (1, True)
        assert run(*command, path, "--encoding", "windows-1251")[::2] == (0, "")
    assert list(judged(path, "--encoding", "cp1251")[0]["players"]) == ["Юля", "Лёд"]
    assert run("validate", path, "--encoding", "klingon").status == 2
