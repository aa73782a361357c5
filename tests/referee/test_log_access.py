"""Which files a stranger's log may lead the referee to."""

from pathlib import Path

import pytest

from boardgen.referee.validation import validate
from tests.support import run, write

GAME = """
play:
  players: 2
  state: {player: {score: 0}}
  turn: {throw: {roll: {into: die}, do: score += (die - 1)}}  # hidden
  endings: {target: {when: score > 50, highest: score}}
"""


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(Path("private/diary.md"), "hidden words")
    write(Path("private/hidden-game.yaml"), GAME)
    write(Path("private/mine.yaml"), GAME)
    write(Path("revisions/facade.yaml"), "hidden: [words")
    Path("secrets.yaml").write_bytes("hidden: caf\xe9 cr\xe8me".encode("cp1252"))
    write(Path("theirs/base.yaml"), "extends: ../private/diary.md")
    Path("theirs/linked.yaml").symlink_to("../private/diary.md")
    Path("theirs/layouts").symlink_to("../private")


def log(header):
    return write(Path("theirs/a.log"), f"{header}\nplayers: Ann, Bob\nAnn: 2\n")


@pytest.mark.parametrize("command", ["validate", "stats"])
@pytest.mark.parametrize(
    "header",
    [
        "game: pig\nvariant: ../private/diary.md",
        "game: pig\nvariant: ../PRIVATE/DIARY.MD",
        "game: pig\nvariant: ../private/mine.yaml",
        "game: pig\nvariant: ../private/nothing.yaml",
        "game: pig\nvariant: ../secrets.yaml",
        "game: pig\nvariant: base.yaml",
        "game: pig\nvariant: linked",
        "game: pig\nvariant: a\x01b",
        "game: pig\nrules: facade",
        "game: pig\nrules: ../private/mine",
        "game: secrets",
        "game: linked",
        "game: mine",
        "game: unknown",
    ],
)
def test_a_header_quotes_nothing_from_outside(command, header):
    result = run(command, log(header))
    assert result.status == 2
    assert "hidden" not in result.out + result.err


def test_a_variant_elsewhere_needs_permission():
    path = log("game: mine\nvariant: ../private/mine.yaml")
    [refused], [allowed] = validate(path), validate(path, allow=["private"])
    assert refused.findings[0].message == "../private/mine.yaml is outside the log's folder"
    assert allowed.verdict == "verified"


@pytest.mark.parametrize("header", ["game: ours", "game: ours\nvariant: ../ours.yaml"])
def test_the_projects_layouts_judge_a_log_but_are_quoted_only_if_allowed(header):
    write(Path("ours.yaml"), GAME)
    assert next(validate(log(header))).verdict == "verified"
    write(Path("ours.yaml"), GAME.replace("(die", "(dye"))
    path = log(header)
    [plain], [allowed] = validate(path), validate(path, allow=["."])
    assert "ours.yaml:4" in plain.findings[0].hints[0]
    assert "hidden" not in str(plain.findings)
    assert "hidden" in str(allowed.findings)


@pytest.mark.parametrize("named", ["theirs", "theirs/link.log"])
def test_a_link_among_the_logs_quotes_no_other_file(named):
    Path("theirs/link.log").symlink_to("../private/diary.md")
    result = run("validate", named)
    assert result.status == 2
    assert "outside the log's folder" in result.out
    assert "hidden" not in result.out


def test_a_link_to_a_log_is_followed_if_it_is_named_or_allowed():
    write(Path("private/real.log"), "game: pig\nplayers: Ann, Bob\nAnn: 1\n")
    Path("theirs/link.log").symlink_to("../private/real.log")
    assert next(validate("theirs/link.log")).verdict == "verified"
    assert next(validate("theirs")).verdict == "unreadable"
    assert next(validate("theirs", allow=["private"])).verdict == "verified"
