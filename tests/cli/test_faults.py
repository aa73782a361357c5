"""When the machine, not the layout, is at fault."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.pdfs import Pdf
from tests.support import DATA, ROOT, build, built_pdf, refusal, run, write

CARD = "components: {a: {size: 50, front: %s}}"
BOTH = ("--paper", "a4", "--paper", "letter")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def start(folder, *arguments, **environment):
    command = [sys.executable, "-m", "boardgen", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, cwd=folder, env=os.environ | environment, **pipes)


def contents(folder):
    return {path: path.read_bytes() for path in (folder / "out").rglob("*") if path.is_file()}


def test_a_full_disk_leaves_every_old_file(tmp_path, monkeypatch):
    build(tmp_path, CARD % "Old", *BOTH)
    before, open_file, room = contents(tmp_path), Path.open, iter([True, True])

    def fill_up(path, mode="r", *arguments, **keywords):
        if mode == "wb" and not next(room, False):
            with open_file(path, mode) as file:
                file.write(b"half")
            raise OSError(errno.ENOSPC, "full")
        return open_file(path, mode, *arguments, **keywords)

    monkeypatch.setattr(Path, "open", fill_up)
    assert "No space left" in refusal(tmp_path, CARD % "New", *BOTH)
    assert contents(tmp_path) == before


def test_a_pdf_held_open_leaves_every_old_file(tmp_path, monkeypatch):
    build(tmp_path, CARD % "Old", *BOTH)
    before, open_file = contents(tmp_path), Path.open

    def held(path, mode="r", *arguments, **keywords):
        if path.name == "game-letter.pdf" and "+" in mode:
            raise PermissionError(errno.EACCES, "in use")
        return open_file(path, mode, *arguments, **keywords)

    monkeypatch.setattr(Path, "open", held)
    assert "close any program that has it open" in refusal(tmp_path, CARD % "New", *BOTH)
    assert contents(tmp_path) == before


def test_an_output_folder_that_cannot_be_made(tmp_path):
    write(tmp_path / "out", "a file")
    assert "cannot write" in refusal(tmp_path, CARD % "New")


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_while_writing_leaves_no_part_of_a_file(tmp_path, stop):
    write(tmp_path / "game.yaml", CARD % "Card, each: 9000")
    with start(tmp_path, "build", "game.yaml", "--out", "out", "--format", "svg") as process:
        while process.poll() is None and not any(tmp_path.rglob("*.part")):
            time.sleep(0.01)
        process.send_signal(stop)
        assert b"Traceback" not in process.communicate()[1]
    assert process.returncode == 128 + stop
    assert contents(tmp_path) == {}


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("renames", range(1, 5))
def test_a_stop_during_the_last_renames_leaves_one_whole_kit(tmp_path, monkeypatch, stop, renames):
    build(tmp_path, CARD % "New", *BOTH)
    whole, rename, done = contents(tmp_path), Path.replace, []
    build(tmp_path, CARD % "Old", *BOTH)

    def stopped(draft, path):
        done.append(rename(draft, path))
        if len(done) == renames:
            signal.raise_signal(stop)

    monkeypatch.setattr(Path, "replace", stopped)
    assert build(tmp_path, CARD % "New", *BOTH).status == 128 + stop
    assert contents(tmp_path) == whole


@posix_only
def test_a_closed_pipe_is_no_fault(tmp_path):
    write(tmp_path / "game.yaml", CARD % "Card")
    with start(tmp_path, "build", "game.yaml") as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert "Card" in Pdf(tmp_path / "output" / "game" / "game-a4.pdf").text


@pytest.mark.slow
def test_a_console_that_is_not_utf_8(tmp_path):
    write(tmp_path / "game.yaml", CARD % "森")
    with start(tmp_path, "check", "game.yaml", PYTHONIOENCODING="ascii") as process:
        assert b"U+68EE" in process.communicate()[1]
    assert process.returncode == 2


@pytest.mark.slow
def test_two_builds_at_once_leave_whole_files(tmp_path):
    expected = built_pdf(tmp_path, CARD % "Card, each: 200")
    both = [start(tmp_path, "build", "game.yaml") for _ in range(2)]
    assert [process.communicate()[1] for process in both] == [b"", b""]
    assert Pdf(tmp_path / "output" / "game" / "game-a4.pdf").data == expected.data
    assert not list(tmp_path.rglob("*.part"))


def test_names_cannot_send_escapes_to_the_terminal(tmp_path):
    message = refusal(tmp_path, '"\\e[31m[bold]x": 1')
    assert "\x1b" not in message
    assert "[bold]x" in message


def test_one_bad_layout_does_not_stop_the_others(tmp_path, monkeypatch):
    write(tmp_path / "layouts" / "bad.yaml", "titel: x")
    write(tmp_path / "layouts" / "good.yaml", CARD % "Card")
    monkeypatch.chdir(tmp_path)
    result = run("build")
    assert result.status == 2
    assert [path.name for path in sorted(tmp_path.rglob("*.pdf"))] == [
        "good-a4.pdf",
        "good-letter.pdf",
    ]


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("command", [("--help",), ("validate", ROOT / "layouts/examples/logs")])
def test_a_closed_pipe_does_not_pass_for_an_illegal_game(tmp_path, command, unbuffered):
    with start(tmp_path, *command, PYTHONUNBUFFERED=unbuffered) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.mark.slow
@posix_only
def test_a_stopped_simulation_leaves_no_part_of_a_log(tmp_path):
    options = ("--games=10000000", "--workers=2", "--logs=games.log")
    with start(tmp_path, "simulate", DATA / "polar-rollers.yaml", *options) as process:
        while process.poll() is None and not any(f.stat().st_size for f in tmp_path.iterdir()):
            time.sleep(0.01)
        process.terminate()
        assert b"Traceback" not in process.communicate()[1]
    assert (process.returncode, list(tmp_path.iterdir())) == (143, [])
