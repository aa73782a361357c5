"""No command replaces a file that holds the user's work."""

import pytest

from boardgen.base.own_files import CHECKSUM, OwnFile
from boardgen.base.problems import InputError
from tests.support import DATA, ROOT, run, write

ROLLERS = DATA / "polar-rollers.yaml"
QUICK = ("--games", 2, "--workers", 1)
COMMANDS = {
    "logs": ("simulate", ROLLERS, *QUICK, "--logs"),
    "simulate": ("simulate", ROLLERS, *QUICK, "--report"),
    "compare": ("compare", ROLLERS, ROLLERS, *QUICK, "--report"),
    "stats": ("stats", ROOT / "layouts/examples/logs/polar-rollers.log", *QUICK, "--report"),
}


@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
def test_notes_are_kept_and_nothing_is_played(tmp_path, command):
    notes = write(tmp_path / "notes.html", "Buy dice.")
    status, out, err = run(*command, notes)
    assert (status, out, notes.read_text()) == (2, "", "Buy dice.")
    assert "--force" in err
    assert list(tmp_path.iterdir()) == [notes]


@pytest.mark.parametrize("command", [COMMANDS["logs"], COMMANDS["simulate"]])
def test_own_output_is_replaced_until_it_is_changed(tmp_path, command):
    path = write(tmp_path / "out.html", "")
    assert run(*command, path).status == 0
    first, path = path.read_bytes(), path.rename(tmp_path / "moved.html")
    assert run(*command, path, "--seed", 2).status == 0
    assert path.read_bytes() != first
    for edited in (first + b"\ngame: polar-rollers\n", first[:-9] + b"!" + first[-8:]):
        path.write_bytes(edited)
        assert (run(*command, path).status, path.read_bytes()) == (2, edited)
    assert (run(*command, path, "--force").status, path.read_bytes()) == (0, first)


def test_one_kind_of_output_does_not_replace_another(tmp_path):
    path = tmp_path / "out.html"
    assert run(*COMMANDS["logs"], path, "--report", path).status == 2
    assert run(*COMMANDS["logs"], path).status == 0
    assert run(*COMMANDS["simulate"], path).status == 2


def test_a_file_saved_during_the_run_is_kept(tmp_path):
    target = OwnFile(tmp_path / "a.log", "log")
    write(target.path, "Mine")
    with pytest.raises(InputError, match="--force"):
        target.write(CHECKSUM)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine"]
