"""The log that the page keeps, and going on from it."""

import datetime
import random
import shutil

import pytest

import boardgen
from boardgen.base.bundled import LAYOUTS
from boardgen.base.problems import InputError
from boardgen.design import load_design
from boardgen.web.play.match import RefusedError
from tests.support import run, write
from tests.web.play.games import PIG, Sitter
from tests.web.running import save

EXAMPLES = [path for path in sorted(LAYOUTS.glob("examples/*.yaml")) if load_design(path).play]
GAMES = [
    (LAYOUTS / "polar-rollers.yaml", "Ann,bot,Cy"),
    (LAYOUTS / "pole-race.yaml", "Ann"),
    (LAYOUTS / "pole-race.yaml", "Ann,Bob,bot"),
    *((path, ",".join(["Ann", "bot"][: load_design(path).play.seats[-1]])) for path in EXAMPLES),
]


@pytest.mark.parametrize(("layout", "players"), GAMES, ids=lambda part: getattr(part, "stem", part))
def test_a_game_can_be_taken_up_at_any_event_and_ends_verified(folder, layout, players):
    sitter, chance, taps = Sitter(layout, players), random.Random(3), 0
    while not sitter.view["result"] and taps < 400:
        sitter.tap_at_random(chance)
        if (taps := taps + 1) in (5, 14, 41) and not sitter.view["result"]:
            copy = shutil.copy(sitter.table.log.path, folder / "copy.log")
            again = Sitter(layout, None, copy)
            assert again.table.match.state == sitter.table.match.state
            assert again.table.seats == sitter.table.seats
            if sitter.view["canUndo"]:
                # The shorthand does not say which dice were re-rolled, if they came up the same.
                assert again.table.match.undone.state[:-1] == sitter.table.match.undone.state[:-1]
    (report,) = boardgen.validate(sitter.table.log.path)
    assert (report.verdict, report.finished) == ("verified", bool(sitter.view["result"]))
    assert sitter.view["notices"] == []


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


def test_a_typed_log_goes_on_and_keeps_every_word(pig, folder):
    typed = (
        "Friday at the club\n\nGame: Pig\nplayers: Ann, Bob  # Bob is new\n"
        "ann: 4 5 stop   # lucky\nnote: too quick\nset Ann score 7\nB: score 4\n"
    )
    log = folder / "club.log"
    log.write_text(typed, encoding="utf-16", newline="\r\n")
    sitter = Sitter(pig, "Ann,Bob", log)
    sitter.throw(3)
    sitter.tap("Stop")
    assert sitter.log == f"{typed}Ann: 3 stop | score 10\n"
    assert "Note: too quick" in sitter.story()


def test_a_finished_log_gets_another_game(pig, folder):
    for _ in range(2):
        sitter = Sitter(pig, "Ann,Bob", folder / "night.log", ["target=5"])
        sitter.throw(6)
        sitter.tap("Stop")
    assert [report.winners for report in boardgen.validate("night.log")] == [["Ann"]] * 2


def test_an_unfinished_game_goes_on_under_its_own_revision(pig, folder):
    Sitter(pig, "Ann,Bob", folder / "night.log").throw(6)
    save(pig, PIG.replace("20", "5"))
    sitter = Sitter(pig, "Ann,Bob", folder / "night.log")
    sitter.tap("Stop")
    assert sitter.view["result"] is None
    assert sitter.view["notices"][0]["offer"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Buy milk\n", "not a log of pig"),
        (PIG, "cannot go on"),
        ("game: pole-race\nplayers: Ann\n", "not a log of pig"),
        ("game: pig\nplayers: Ann, Bob\nAnn: 7 stop\n", "cannot go on"),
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
