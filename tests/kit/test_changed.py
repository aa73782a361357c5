"""Reprinting only what changed, and the revisions that builds save."""

import re

import boardgen
from tests.design.games import GIFT
from tests.pdfs import Pdf
from tests.support import build, built_pdf

KIT = """
rules: {a: 1, b: 2}
theme: {colors: {ink: black}}
components:
  one: {size: page, front: "A is {rules.a}"}
  two: {size: page, front: "B is {rules.b}"}
  three: {size: page, front: "Two is on page {pages.two}"}
"""


def reprint(folder):
    return folder / "out" / "game" / "game-a4-changed.pdf"


def test_only_the_page_that_shows_a_value_is_reprinted(tmp_path):
    build(tmp_path, KIT)
    result = build(tmp_path, KIT, "--set", "b=5", "--changed")
    assert "rules.b: 2 -> 5" in result.out
    assert "game-a4-changed.pdf (page 2)" in result.out
    (page,) = Pdf(reprint(tmp_path)).texts
    assert page.startswith("B is 5")
    assert page.endswith("page 2 of 3")


def test_no_change_leaves_no_stale_reprint(tmp_path):
    first = build(tmp_path, KIT, "--changed")
    assert "no previous build" in first.out
    assert len(Pdf(reprint(tmp_path))) == 3
    assert "nothing to reprint" in build(tmp_path, KIT, "--changed").out
    assert not reprint(tmp_path).exists()


def test_a_page_that_only_moved_is_not_reprinted(tmp_path):
    build(tmp_path, KIT)
    build(tmp_path, KIT, "--set", "components.one=null", "--changed")
    assert [text[:16] for text in Pdf(reprint(tmp_path)).texts] == ["Two is on page 1"]


def test_duplex_reprints_both_sides_of_a_sheet(tmp_path):
    build(tmp_path, KIT, "--backs", "duplex")
    assert (
        "(pages 3, 4)" in build(tmp_path, KIT, "--backs", "duplex", "--set", "b=5", "--changed").out
    )


def test_a_damaged_record_counts_as_no_previous_build(tmp_path):
    build(tmp_path, KIT)
    next((tmp_path / "out" / "game").glob(".*.json")).write_text('{"files": 3')
    assert "no previous build" in build(tmp_path, KIT, "--changed").out


def test_a_game_with_no_values_is_saved_too_and_an_edited_revision_is_kept(tmp_path):
    layout = GIFT + "components: {a: {size: 60, front: Hi}}"
    assert build(tmp_path, layout).status == 0
    [saved] = (tmp_path / "out" / "game" / "revisions").iterdir()
    saved.write_text("my notes")
    assert f"Saved rules revision {saved.stem} as" in build(tmp_path, layout).out
    assert saved.read_text() == "my notes"
    assert boardgen.load(saved.with_suffix(".2.yaml")).revision == saved.stem


def test_the_revision_follows_the_rules_alone_and_each_is_kept(tmp_path):
    def revision(*flags):
        return re.search(r"rules (\w{6}) ", built_pdf(tmp_path, KIT, *flags).text)[1]

    first, second = revision(), revision("--set", "a=9")
    assert first != second
    assert revision("--set", "theme.colors.ink=navy") == first
    saved = tmp_path / "out" / "game" / "revisions"
    assert boardgen.load(saved / f"{first}.yaml").values == {"a": "1", "b": "2"}
    assert boardgen.load(saved / f"{second}.yaml").revision == second


def test_a_spare_page_in_between_does_not_make_the_rest_new(tmp_path):
    build(tmp_path, KIT)
    build(tmp_path, KIT, "--only", "one")
    assert "(page 2)" in build(tmp_path, KIT, "--set", "b=5", "--changed").out


def test_the_last_digits_of_a_length_change_no_page(tmp_path):
    page = "components: {a: {size: page, front: [{height: %s, fill: red}, '%s']}}"
    build(tmp_path, page % ("10.00005", "3.1415926"))
    for height in ("10.00005000000001", "10.00004999999999"):
        assert "No page changed" in build(tmp_path, page % (height, "3.1415926"), "--changed").out
    assert "(page 1)" in build(tmp_path, page % ("10.01", "3.1415926"), "--changed").out
    assert "(page 1)" in build(tmp_path, page % ("10.01", "3.1415927"), "--changed").out
