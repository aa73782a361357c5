import json
import re
import shlex
import subprocess
import sys
import weakref

import pytest

from boardgen.helpers import GAMES
from boardgen.referee.validation import validate
from tests.support import DATA, ROOT, run, write

RULES = ["--layout", DATA / "polar-rollers.yaml"]
HEADER = "game: polar-rollers\nplayers: Ann, Bob\n"
VERIFIED = f"{HEADER}Ann: flip 25 | 25+25 10+15 | stop 100\nBob: flip 5 | 5+5 S+5 | frozen\n"
CONSISTENT, ILLEGAL, UNREADABLE = (f"{HEADER}Ann: stop {n}\n" for n in ("5", "0", "?"))
EXAMPLES = ROOT / "layouts" / "examples" / "logs"


@pytest.mark.parametrize(
    ("text", "options", "status"),
    [
        (VERIFIED, ["--strict"], 0),
        (VERIFIED + CONSISTENT, [], 0),
        (VERIFIED + CONSISTENT, ["--strict"], 1),
        (ILLEGAL + VERIFIED, [], 1),
        (ILLEGAL + UNREADABLE + VERIFIED, [], 2),
    ],
)
def test_the_worst_game_sets_the_exit_status(tmp_path, text, options, status):
    assert run("validate", write(tmp_path / "a.log", text), *RULES, *options).status == status


def test_an_error_shows_the_move_and_the_state_that_made_it_wrong(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = """
        game: pole-race
        players: Ann
        round 1: comp 1 3
        Ann: 23456 | pole 3, sp rest
        round 2: comp 1 5
        Ann: 12356 > 13556 | pole 5, sp rest
    """
    write(tmp_path / "friday.log", text)
    out = run("validate", "friday.log", "--layout", DATA / "pole-race.yaml").out
    assert out.splitlines()[:5] == [
        "friday.log:6:22: the next Pole box needs a 4, not a 5 [pole-sequence]",
        "  Ann: 12356 > 13556 | pole 5, sp rest",
        "                       ^^^^^^",
        "  Ann's last Pole die was a 3, on line 4.",
        "friday.log:1: illegal: pole-race, 2 turns, not finished",
    ]


def test_a_legal_game_gets_its_standing_and_on_request_a_trace(tmp_path):
    out = run("validate", write(tmp_path / "a.log", VERIFIED), *RULES, "--trace").out
    assert "verified: polar-rollers, 2 turns, won by Ann\n  Ann  score 100\n  Bob  score 0\n" in out
    assert "5+5 S+5 | frozen\n         = Bob: total 0; night [back]\n" in out


def test_json_has_a_line_for_each_game(tmp_path):
    log = write(tmp_path / "a.log", VERIFIED + ILLEGAL)
    won, illegal = map(json.loads, run("validate", log, *RULES, "--json").out.splitlines())
    expected = {
        "file": str(log),
        "line": 1,
        "game": "polar-rollers",
        "verdict": "verified",
        "finished": True,
        "winners": ["Ann"],
        "turns": 2,
        "players": {"Ann": {"score": 100}, "Bob": {"score": 0}},
        "findings": [],
    }
    assert {key: won[key] for key in expected} == expected
    [finding] = illegal["findings"]
    assert [finding[key] for key in ("line", "column", "severity", "rule")] == [
        7,
        6,
        "error",
        "points",
    ]


def test_a_folder_is_searched_for_logs_and_other_files_are_left_alone(tmp_path):
    for name in ("a.log", "march/b.TXT", ".hidden/c.log", "~$d.xlsx", "e.yaml"):
        write(tmp_path / name, VERIFIED)
    write(tmp_path / "readme.txt", "Our playtests")
    assert run("validate", tmp_path, *RULES).out.endswith("2 games: 2 verified\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.lgo"], "did you mean a.log?"),
        (["empty"], "there are no logs in empty"),
        (["a.log", "--layout", "crads.yaml"], "did you mean cards.yaml?"),
    ],
)
def test_unusable_arguments_are_refused(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "a.log", VERIFIED)
    write(tmp_path / "cards.yaml", "format: 1\ntitle: Cards\n")
    (tmp_path / "empty").mkdir()
    result = run("validate", *arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_names_stay_text_in_the_terminal(tmp_path):
    log = write(tmp_path / "a.log", "game: polar-rollers\nplayers: [red]A\x1b[2J, B\n[: stop 0\n")
    out = run("validate", log, *RULES).out
    assert "[red]A" in out
    assert "\x1b" not in out


def test_standard_input_is_read_and_a_closed_pipe_ends_quietly(tmp_path):
    command = [sys.executable, "-m", "boardgen", "validate", "-", *map(str, RULES)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    log = write(tmp_path / "a.log", VERIFIED * 3000)
    with log.open("rb") as stdin, subprocess.Popen(command, stdin=stdin, **pipes) as process:
        assert process.stdout.readline().startswith(b"<stdin>:1: verified")
        process.stdout.close()
        assert b"Traceback" not in process.stderr.read()


@pytest.mark.slow
def test_games_are_read_one_at_a_time_and_not_kept(tmp_path):
    log = write(tmp_path / "a.log", VERIFIED * 3000)
    reports = validate(log, layout=RULES[1])
    first = weakref.ref(next(reports))
    with log.open("a") as file:
        file.write(ILLEGAL)
    assert next(reports).verdict == "verified"
    assert first() is None
    assert [report.verdict for report in reports][-1] == "illegal"


def test_the_example_logs_are_judged_as_their_names_say():
    verdicts = {report.file: report for report in validate(EXAMPLES)}
    assert len(verdicts) == 14
    for file, report in verdicts.items():
        name = file.removeprefix(str(EXAMPLES))
        expected = "illegal" if "slip" in name else "consistent" if "short" in name else "verified"
        assert (report.verdict, report.finished) == (expected, True), file


def doc_blocks(language):
    text = (ROOT / "docs" / "logs.md").read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.mark.slow
@pytest.mark.parametrize("block", doc_blocks("log") + doc_blocks("csv"), ids=lambda text: text[:20])
def test_the_logs_in_the_manual_are_legal(tmp_path, block):
    rules = [("--layout", DATA / f"{game}.yaml") for game in GAMES if game in block]
    result = run("validate", write(tmp_path / "a.txt", block), *sum(rules, ()))
    assert result.status == 0, result.out


@pytest.mark.parametrize("block", doc_blocks("console"), ids=lambda text: text.partition("\n")[0])
def test_the_commands_in_the_manual_print_what_it_shows(monkeypatch, block):
    monkeypatch.chdir(EXAMPLES)
    command, _, shown = block.partition("\n")
    out = run(*shlex.split(command)[2:]).out
    assert out.startswith(shown)
