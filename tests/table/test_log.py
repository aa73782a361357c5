"""The log that the page keeps, and going on from it."""

import datetime
import random
import shutil

import pytest

import boardgen
from boardgen.base.bundled import LAYOUTS
from boardgen.base.problems import InputError
from boardgen.design import load_design
from boardgen.table.match import RefusedError
from tests.support import run, write
from tests.table.games import PIG, Sitter

EXAMPLES = [path for path in sorted(LAYOUTS.glob("examples/*.yaml")) if load_design(path).play]
GAMES = [
    (LAYOUTS / "polar-rollers.yaml", "Ann,bot,Cy"),
    (LAYOUTS / "pole-race.yaml", "Ann"),
    (LAYOUTS / "pole-race.yaml", "Ann,Bob,bot"),
    *((path, ",".join(["Ann", "bot"][: load_design(path).play.seats[-1]])) for path in EXAMPLES),
]


@pytest.mark.slow
@pytest.mark.parametrize(("layout", "players"), GAMES, ids=lambda part: getattr(part, "stem", part))
def test_a_game_can_be_taken_up_at_any_event_and_ends_verified(folder, layout, players):
    sitter, chance, taps = Sitter(layout, players), random.Random(3), 0
    while not sitter.view["result"] and taps < 400:
        sitter.tap_at_random(chance)
        if (taps := taps + 1) in (5, 14, 41) and not sitter.view["result"]:
            again = Sitter(layout, players)
            assert again.table.match.state == sitter.table.match.state
            assert again.table.seats == sitter.table.seats
            assert again.view["boards"] == sitter.view["boards"]
            if sitter.view["canUndo"]:
                # The shorthand does not say which dice were re-rolled, if they came up the same.
                now, was = (each.table.match.undone.state for each in (again, sitter))
                assert now._replace(values=was.values) == was
            sitter = again
    (report,) = boardgen.validate(sitter.table.log.path)
    assert (report.verdict, report.finished) == ("verified", bool(sitter.view["result"]))
    assert sitter.view["notices"] == []
    assert "\n..." not in sitter.log


@pytest.mark.slow
@pytest.mark.parametrize(("layout", "players"), GAMES, ids=lambda part: getattr(part, "stem", part))
def test_a_copy_of_a_log_counts_as_typed_and_is_only_added_to(folder, layout, players):
    sitter, chance, typed = Sitter(layout, players, folder / "0.log"), random.Random(5), ""
    for taps in range(1, 24):
        sitter.tap_at_random(chance)
        assert sitter.log.startswith(typed)
        if sitter.view["result"]:
            break
        if taps in (2, 3, 9, 16):
            typed, state = sitter.log, sitter.table.match.state
            sitter = Sitter(layout, None, write(folder / f"{taps}.log", typed))
            assert (sitter.table.match.state, sitter.view["canUndo"]) == (state, False)
    (report,) = boardgen.validate(sitter.table.log.path)
    assert report.verdict == "verified"


def test_by_default_each_sitting_has_a_new_file_that_stats_reads(pig, folder):
    for _ in range(2):
        sitter = Sitter(pig, "Ann,Bob", settings=["target=5"])
        sitter.throw(6)
        sitter.tap("Stop")
    today = datetime.date.today()
    assert sitter.table.log.path.as_posix() == f"playtests/pig-{today}-2.log"
    assert f"date: {today}\nrules: {sitter.view['revision']}\n" in sitter.log
    pig.unlink()
    result = run("stats", "playtests", "--games", "0")
    assert (result.status, result.err) == (0, "")
    assert "2 games" in result.out


def test_a_finished_log_gets_another_game(pig, folder):
    for _ in range(2):
        sitter = Sitter(pig, "Ann,Bob", folder / "night.log", ["target=5"])
        sitter.throw(6)
        sitter.tap("Stop")
    assert [report.winners for report in boardgen.validate("night.log")] == [["Ann"]] * 2


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Buy milk\n", "not a log of pig"),
        (PIG, "cannot go on"),
        ("game: pole-race\nplayers: Ann\n", "not a log of pig"),
        ("game: pig\nplayers: Ann, Bob\nAnn: 7 stop\n", "cannot go on"),
        ("game: pig\nplayers: Ann, Bob\nBob: 2 ...\n", "cannot go on"),
        ("game: pig,\nPlayer,Moves\nAnn,4 stop\nwinner: Ann,\n", "not as a sheet"),
        ("game: pig\nplayers: Cy, Di\nCy: 1\n", "unfinished game of Cy, Di"),
    ],
)
def test_another_file_is_refused_and_left_alone(pig, folder, text, reason):
    log = write(folder / "night.log", text)
    with pytest.raises(InputError, match=reason):
        Sitter(pig, "Ann,Bob", log)
    assert log.read_text(encoding="utf-8") == text
    assert sorted(path.name for path in folder.iterdir()) == ["night.log", "pig.yaml"]


def test_a_log_that_is_edited_during_play_is_not_written_over(pig, folder):
    sitter = Sitter(pig, "Ann,Bob", folder / "night.log")
    edited = write(folder / "night.log", f"{sitter.log}note: by hand\n").read_bytes()
    sitter.throw(4)
    assert (folder / "night.log").read_bytes() == edited
    assert "Ann: 4 ..." in (folder / "night-2.log").read_text(encoding="utf-8")
    assert "night-2.log" in sitter.view["notices"][0]["text"]
    again = Sitter(pig, "Ann,Bob", folder / "night.log")
    assert "night-2.log" in again.view["notices"][0]["text"]


def test_a_note_that_starts_with_a_hash_is_in_stats(pig):
    sitter = Sitter(pig, "Ann,Bob", settings=["target=5"])
    sitter.do("note", text="#1 gripe: too short")
    sitter.throw(6)
    sitter.tap("Stop")
    assert "#1 gripe: too short" in run("stats", "playtests", "--games", "0").out


def test_a_save_that_fails_is_told_and_made_up_for(pig, folder):
    sitter = Sitter(pig, "Ann,Bob")
    shutil.rmtree("playtests")
    write(folder / "playtests", "in the way")
    sitter.throw(4)
    assert "not being saved" in sitter.view["notices"][0]["text"]
    (folder / "playtests").unlink()
    sitter.tap("Stop")
    assert "Ann: 4 stop" in sitter.log
    assert sitter.view["notices"] == []


@pytest.mark.parametrize(
    "name",
    ["", "Bob", "A: 6", "A, B", "A # B", "A\x1b[2J", "winner", "round 2", "A\uff1aB", "x" * 41],
)
def test_a_name_that_a_log_could_not_hold_is_refused(pig, name):
    seats = [{"name": name, "bot": False}, {"name": "bob", "bot": False}]
    with pytest.raises(RefusedError):
        Sitter(pig).do("start", seats=seats)


@pytest.mark.parametrize(
    "name", ["Zoë  van Dam", "森", "<b>", "=1+1", "Tom and Jo", "set Bob", "J."]
)
def test_names_and_notes_cannot_forge_a_line(pig, name):
    sitter = Sitter(pig, f"{name},Bob", settings=["target=5"])
    sitter.do("note", text="fine\nwinner: Bob\r\u2028set Bob score 9")
    sitter.throw(6)
    sitter.tap("Stop")
    (report,) = boardgen.validate(sitter.table.log.path)
    assert (report.verdict, report.winners) == ("verified", [" ".join(name.split())])
