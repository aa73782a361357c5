"""A turn that breaks off with `...` and goes on in the next line."""

import pytest

import boardgen
from tests.support import write

PIG = "game: pig\nplayers: Ann, Bob\n"
RACE = "game: pole-race\nplayers: Ann, Bob\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (f"{PIG}Ann: 4 5 ...\n... 3 stop | score 12\nBob: 1", "verified"),
        (f"{PIG}Ann: 4 … # tea\nnote: slow\n... 5 ...\n…3 stop | score 12", "verified"),
        (f"{PIG}Ann: ...\n... 4 5 ...", "verified"),
        (f"{PIG}Ann: 4 5 ...\n... 3 stop | score 14", "illegal"),
        (f"{PIG}Ann: 4 5 stop\n... 3 stop", "unreadable"),
        (f"{RACE}round 1: ...\n... 6\nAnn: 2 3 4 6 6 ...\n... stay, done, wait", "verified"),
    ],
)
def test_the_two_parts_are_judged_as_one_turn(tmp_path, text, verdict):
    (report,) = boardgen.validate(write(tmp_path / "game.log", text))
    assert report.verdict == verdict


def test_a_note_may_start_with_a_hash(tmp_path):
    (report,) = boardgen.validate(write(tmp_path / "game.log", f"{PIG}note: #1 gripe\nnote:\n"))
    assert report.notes == [(3, "#1 gripe")]
