"""Going on with a log that someone typed: its bytes stay, and no guess is taken for a fact."""

import codecs
import re
import stat
import tracemalloc
from random import Random

import pytest

import boardgen
from boardgen.base.problems import InputError
from boardgen.layout.yaml.source import find_layout
from boardgen.table.match import RefusedError
from tests.support import write
from tests.table.games import PIG, Sitter

HEADER = "game: pig\nplayers: Ann, Bob\n"
TYPED = (
    "Friday at the café\n\nGame: Pig\nplayers: Ann, Bob  # Bob is new\nwinner: # fill in later\n"
    "ann: 4 5 stop   # lucky\n\n\nnote: too quick \nset Ann score 7\nB: score 4\n# tea"
)
RUSSIAN = "game: pig\nresult: Ann 104, Bob 87\nnote: слишком долго\n".encode("cp1251")


def saved(path, data):
    path.write_bytes(data)
    return path


def bank(sitter, face):
    sitter.throw(face)
    sitter.tap("Stop")


@pytest.mark.slow
@pytest.mark.parametrize("last", ["", "\n"])
@pytest.mark.parametrize(
    ("mark", "encoding", "line_end"),
    [
        (b"", "utf-8", "\n"),
        (b"", "cp1252", "\r"),
        (b"", "utf-16-le", "\r\n"),
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\n"),
        (codecs.BOM_UTF32_BE, "utf-32-be", "\n"),
    ],
)
def test_moves_are_added_in_the_files_own_encoding(pig, folder, mark, encoding, line_end, last):
    def encoded(text):
        return mark + text.replace("\n", line_end).encode(encoding)

    log = saved(folder / "club.log", encoded(TYPED + last))
    Sitter(pig, "Ann,Bob", log).throw(3)
    sitter = Sitter(pig, "Ann,Bob", log)
    sitter.tap("Stop")
    assert log.read_bytes() == encoded(f"{TYPED}\nAnn: 3 stop | score 10\n")
    assert "Note: too quick" in sitter.story()
    sitter.do("undo")
    sitter.do("undo")
    with pytest.raises(RefusedError, match="nothing to undo"):
        sitter.do("undo")
    assert log.read_bytes() == encoded(f"{TYPED}\n")


def test_a_file_in_an_unknown_encoding_keeps_its_bytes(pig, folder):
    log = saved(folder / "club.log", RUSSIAN)
    with pytest.raises(InputError, match="cannot hold “Иван”"):
        Sitter(pig, "Иван,Bob", log)
    sitter = Sitter(pig, "Ann,Bob", log)
    with pytest.raises(RefusedError, match="cannot hold"):
        sitter.do("note", text="скучно")
    bank(sitter, 4)
    assert log.read_bytes().startswith(RUSSIAN + b"\ngame: pig\n")
    assert log.read_bytes().endswith(b"Ann: 4 stop | score 4\n")


def test_a_stated_encoding_is_written_too(pig, folder):
    log = saved(folder / "club.log", RUSSIAN)
    for face in (4, 5):
        bank(Sitter(pig, "Иван,Пётр", log, encoding="windows-1251"), face)
    assert log.read_bytes().startswith(RUSSIAN)
    assert log.read_text(encoding="cp1251").endswith("Пётр: 5 stop | score 5\n")


def test_a_move_that_the_encoding_cannot_hold_takes_the_game_to_a_new_file(pig, folder):
    write(pig, PIG.replace("stop:", "стоп:"))
    typed = f"{HEADER}Ann: 1 # olé\n"
    log = saved(folder / "club.log", typed.encode("cp1252"))
    sitter = Sitter(pig, None, log)
    sitter.throw(4)
    before = log.read_bytes()
    sitter.tap("Стоп")
    assert log.read_bytes() == before
    assert sitter.log == f"{typed}Bob: 4 стоп | score 4\n"
    assert "club-2.log" in sitter.view["notices"][0]["text"]


def test_links_and_the_mode_are_kept(pig, folder):
    real = write(folder / "store" / "real.log", HEADER)
    real.chmod(0o640)
    (folder / "soft.log").symlink_to(real)
    (folder / "hard.log").hardlink_to(real)
    bank(Sitter(pig, None, folder / "soft.log"), 4)
    bank(Sitter(pig, None, folder / "hard.log"), 5)
    assert (folder / "soft.log").is_symlink()
    assert stat.S_IMODE(real.stat().st_mode) == 0o640
    added = "Ann: 4 stop | score 4\nBob: 5 stop | score 5\n"
    assert real.read_text(encoding="utf-8") == HEADER + added


def test_a_typed_turn_is_finished_on_the_next_line(pig, folder):
    typed = f"{HEADER}Ann: 4 5 ... # phone rang\n"
    log = write(folder / "club.log", typed)
    sitter = Sitter(pig, None, log)
    with pytest.raises(RefusedError, match="finish it first"):
        sitter.do("set", seat=0, figure="score", value=3)
    bank(sitter, 3)
    sitter.throw(2)
    sitter = Sitter(pig, None, log)
    sitter.tap("Stop")
    assert sitter.log == f"{typed}... again, 3, stop | score 12\nBob: 2 stop | score 2\n"
    assert [report.verdict for report in boardgen.validate(log)] == ["verified"]


def test_what_is_typed_into_the_pages_own_log_is_never_undone(pig, folder):
    sitter = Sitter(pig, "Ann,Bob", folder / "club.log")
    bank(sitter, 4)
    write(sitter.table.log.path, f"{sitter.log}Bob: 2 stop | score 2\n")
    sitter = Sitter(pig, "Ann,Bob", folder / "club.log")
    assert (sitter.figures(), sitter.view["canUndo"]) == (["4", "2"], False)


@pytest.mark.parametrize(
    ("game", "turns", "line", "words"),
    [
        ("pig", "Ann: score 20\nBob: 6 ... 2 ...", 4, "not written.*score N"),
        ("pig", "Ann: stop\nBob: 1", 3, "Ann's score unknown.*set Ann score N"),
        ("pig", "Ann: 1\n...\nset Ann score 9\nset Bob score 4", 4, "whose turn"),
        ("forage", "Ann: home | score 3\nBob: score 2", 3, "the deck unknown.*every throw"),
        ("polar-rollers", "Ann: stop 40", 3, "the night unknown"),
    ],
)
def test_a_game_that_rests_on_a_guess_does_not_go_on(folder, game, turns, line, words):
    text = f"game: {game}\nplayers: Ann, Bob\n{turns}\n"
    log = write(folder / "club.log", text)
    with pytest.raises(InputError, match=f"(?s)club.log:{line}.*{words}"):
        Sitter(find_layout(game), None, log)
    assert log.read_text(encoding="utf-8") == text


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", ["pig", "farkle", "yacht", "forage", "bee-line", "polar-rollers", "pole-race"]
)
def test_a_shortened_log_goes_on_only_from_where_the_table_really_is(folder, game):
    layout, chance = find_layout(game), Random(2)
    sitter = Sitter(layout, "Ann,Bob", folder / "whole.log")
    while sitter.view["round"] < 3:
        sitter.tap_at_random(chance)
    lines, truth = sitter.log.splitlines(), sitter.table.match.state
    turns = [at for at, line in enumerate(lines) if " | " in line]
    for at in chance.sample(turns, 3):
        name, figures = lines[at].partition(":")[0], lines[at].rpartition("| ")[2]
        for short in (f"{name}: {figures}", "..."):
            text = "\n".join([*lines[:at], short, *lines[at + 1 :]])
            log = write(folder / "short.log", text)
            try:
                match = Sitter(layout, None, log).table.match
            except InputError as refusal:
                assert re.search("unknown|does not say|too much", str(refusal))  # noqa: PT017
            else:
                number = match.state.round_number if match.knows_round else truth.round_number
                assert match.state._replace(round_number=number) == truth


def test_guessed_throws_and_totals_are_not_shown(pig, folder):
    turns = ["Ann: stop", "Bob: 6 ... stop | score 11", "Ann: 2 stop | score 12", "Bob: stop"]
    log = write(folder / "club.log", HEADER + "\n".join([*turns, "set Bob score 13"]))
    sitter = Sitter(pig, None, log)
    assert sitter.story() == [*turns, "Bob’s Score was corrected to 13"]
    sitter.throw(6)
    bank(sitter, 6)
    assert sitter.view["result"]["charts"][0]["series"] == [[0, None, 12, 24], [0, 11, 13]]


def test_after_missing_turns_the_round_is_not_shown(folder):
    text = f"{HEADER}Ann: 4 stop\n...\nAnn: score 31\nBob: score 61\n"
    sitter = Sitter(find_layout("pig"), None, write(folder / "club.log", text))
    assert (sitter.view["round"], sitter.figures()) == (None, ["31", "61"])
    sitter.throw(1)
    assert sitter.log == f"{text}Ann: 1 | score 31\n"
    assert sitter.view["notices"] == []


def test_a_log_that_names_no_rules_keeps_those_it_was_taken_up_with(pig, folder):
    log = write(folder / "club.log", HEADER)
    Sitter(pig, None, log, ["target=5"]).throw(6)
    sitter = Sitter(pig, None, log)
    assert f"rules: {sitter.view['revision']}" in sitter.view["notices"][-1]["text"]
    sitter.tap("Stop")
    assert sitter.view["result"]["headline"] == "Ann wins!"


@pytest.mark.slow
def test_a_long_game_takes_about_the_memory_that_validate_takes(pig, folder):
    log = write(folder / "long.log", HEADER + "Ann: 3 1\nBob: 2 1\n" * 400)
    Sitter(pig, None, log)  # What is imported on first use is not counted.
    held = []
    for work in (lambda: list(boardgen.validate(log)), lambda: Sitter(pig, None, log)):
        tracemalloc.start()
        result = work()
        held.append(tracemalloc.get_traced_memory()[0])
        tracemalloc.stop()
    assert result.view["round"] == 401
    assert held[1] < 4 * held[0]
