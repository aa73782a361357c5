"""No command replaces a file that holds the user's work."""

import io
import os

import pypdfium2
import pytest

from boardgen.base.files.output_files import CHECKSUM, OwnFile
from boardgen.base.problems import InputError
from tests.support import DATA, ROOT, build, refusal, run, write

ROLLERS = DATA / "polar-rollers.yaml"
CARD = "components: {a: {size: 50, front: %s}}"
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


@pytest.mark.slow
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


@pytest.mark.parametrize("flags", [(), ("--format", "svg")])
def test_a_build_keeps_an_output_that_was_changed(tmp_path, flags):
    assert build(tmp_path, CARD % "Old", *flags).status == 0
    [file] = tmp_path.rglob("*.svg" if flags else "*.pdf")
    assert build(tmp_path, CARD % "New", *flags).status == 0
    file.write_bytes(mine := file.read_bytes() + b"my notes")
    assert "--force" in refusal(tmp_path, CARD % "Newer", *flags)
    assert file.read_bytes() == mine
    assert build(tmp_path, CARD % "Newer", *flags, "--force").status == 0
    assert file.read_bytes() != mine


def test_a_build_tidies_away_only_what_is_unchanged(tmp_path):
    build(tmp_path, CARD % "Card, each: 3", "--format", "svg")
    write(mine := tmp_path / "out/game/svg/a-3-front.svg", "<svg/>")
    build(tmp_path, CARD % "Card, each: 1", "--format", "svg")
    assert sorted(tmp_path.rglob("*.svg")) == [mine, mine.with_name("a-front.svg")]


def test_a_kit_that_lost_its_record_is_still_replaced(tmp_path):
    build(tmp_path, CARD % "Old")
    (tmp_path / "out/game/.game-a4.json").unlink()
    assert build(tmp_path, CARD % "New").status == 0


def with_a_note_added(pdf):
    """As a viewer saves a note: the old bytes stay, and an update follows them."""
    note = b"99 0 obj\n<< /Type /Annot /Subtype /Text /Contents (Too strong) >>\nendobj\n"
    table = b"xref\n99 1\n%010d 00000 n \ntrailer\n<< /Size 100 >>\n" % len(pdf)
    return pdf + note + table + b"startxref\n%d\n%%%%EOF\n" % len(pdf + note)


def saved_afresh(pdf):
    with io.BytesIO() as file:
        pypdfium2.PdfDocument(pdf).save(file)
        return file.getvalue()


def retitled(pdf):
    return pdf.replace(b"/Title (", b"/Title (My ")


@pytest.mark.parametrize("record", [None, "{", '{"files": [], "pages": [], "values": {}}'])
@pytest.mark.parametrize("edit", [with_a_note_added, saved_afresh, retitled])
def test_an_edited_pdf_is_kept_even_without_its_record(tmp_path, edit, record):
    build(tmp_path, CARD % "Old")
    file, hidden = tmp_path / "out/game/game-a4.pdf", tmp_path / "out/game/.game-a4.json"
    file.write_bytes(mine := edit(file.read_bytes()))
    hidden.write_text(record) if record else hidden.unlink()
    assert "--force" in refusal(tmp_path, CARD % "New")
    assert file.read_bytes() == mine


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "name"), [("schema", "boardgen.schema.json"), ("calibrate", "calibration-a4.pdf")]
)
def test_a_file_of_the_same_name_in_the_output_folder_is_kept(tmp_path, command, name):
    mine = write(tmp_path / name, "Mine")
    assert (run(command, "--out", tmp_path).status, mine.read_text()) == (2, "Mine")
    assert run(command, "--out", tmp_path, "--force").status == 0
    assert run(command, "--out", tmp_path).status == 0


def test_only_says_that_it_replaces_the_whole_kit(tmp_path):
    assert "whole kit" not in build(tmp_path, CARD % "A").out
    assert "replace the whole kit's PDF" in build(tmp_path, CARD % "A", "--only", "a").out


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_a_link_is_written_through(tmp_path):
    real, link = write(tmp_path / "real.log", ""), tmp_path / "link.log"
    link.symlink_to(real)
    OwnFile(link, "log").write(f"{CHECKSUM} games")
    assert link.is_symlink()
    assert real.read_text().endswith("games")


def test_images_are_known_without_checksums_and_a_record_reaches_no_other_folder(tmp_path):
    def svg(text):
        return build(tmp_path, CARD % text, "--format", "svg").status

    record, mine = tmp_path / "out/game/svg/.files.json", write(tmp_path / "out/game/a.txt", "Mine")
    assert svg("Old") == 0
    record.unlink()
    assert (svg("New"), svg("Old")) == (2, 0)
    write(record, '{"files": ["a-front.svg", "../a.txt"], "pages": [], "values": {}}')
    assert (svg("New"), mine.exists()) == (0, True)


def test_a_build_of_one_component_still_guards_the_images_of_the_others(tmp_path):
    kit = "components: {a: {size: 50, front: A}, b: {size: 50, front: B}}"
    build(tmp_path, kit, "--format", "svg")
    build(tmp_path, kit, "--format", "svg", "--only", "a")
    write(tmp_path / "out/game/svg/b-front.svg", "<svg/>")
    assert "b-front.svg exists" in refusal(tmp_path, kit, "--format", "svg")
