"""What the preview shows after each kind of save, without a server."""

import pytest

from boardgen.kit.options import Options
from boardgen.press.svg import svg_bytes
from boardgen.web.preview.state import PreviewState, View
from tests.web.running import save

A4 = View("a4", "full")
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2" fill="{}"/></svg>'
BASE = """
values: {word: Before}
components:
  cards:
    size: 60
    each: data/cards.csv
    front: ["{name}", "{values.word}", image: [art/new/dot.svg, art/dot.svg]]
"""


@pytest.fixture
def preview(tmp_path):
    save(tmp_path / "base.yaml", BASE)
    save(tmp_path / "game.yaml", "extends: base\n")
    save(tmp_path / "data" / "cards.csv", "name\nSledge\n")
    save(tmp_path / "art" / "dot.svg", DOT.format("#123456"))
    return PreviewState(tmp_path / "game.yaml", Options())


def settled(preview, view=A4):
    while not (state := preview.news(preview.current(view), ""))["checked"]:
        pass
    return state


def first_card(preview, view=A4):
    return svg_bytes(preview.with_id(settled(preview, view)["proof"]).face(0, 0), "").decode()


@pytest.mark.parametrize(
    ("name", "text", "sign"),
    [
        ("game.yaml", "extends: base\nvalues: {word: After}", "After"),
        ("base.yaml", BASE.replace("Before", "Behind"), "Behind"),
        ("data/cards.csv", "name\nKayaks\n", "Kayaks"),
        ("art/dot.svg", DOT.format("#654321"), "#654321"),
        ("art/new/dot.svg", DOT.format("#abcdef"), "#abcdef"),
    ],
    ids=["layout", "base", "data", "art", "art that was not there"],
)
def test_a_save_to_any_source_shows(preview, tmp_path, name, text, sign):
    assert sign not in first_card(preview)
    save(tmp_path / name, text)
    assert sign in first_card(preview)


def test_other_files_cause_no_work(preview, tmp_path):
    tag = settled(preview)["tag"]
    save(tmp_path / "notes.txt", "Try six cards")
    assert preview.news(preview.current(A4), tag) is None


@pytest.mark.parametrize("name", ["game.yaml", "base.yaml", "data/cards.csv", "art/dot.svg"])
def test_a_file_may_go_and_come_back(preview, tmp_path, name):
    good, path = settled(preview), tmp_path / name
    text = path.read_text(encoding="utf-8")
    path.unlink()
    broken = settled(preview)
    assert path.stem in broken["problems"][0]["message"]
    assert broken["proof"] == good["proof"]
    save(path, text)
    assert settled(preview)["problems"] == []


def test_a_layout_may_be_broken_from_the_start(preview, tmp_path):
    save(tmp_path / "game.yaml", "extends: later\n")
    state = settled(preview)
    assert state["kit"] is None
    assert state["problems"][0]["place"].endswith("game.yaml:1:10")
    save(tmp_path / "later.yaml", BASE)
    assert "Sledge" in first_card(preview)


def test_the_last_good_version_is_the_latest_on_any_paper(preview, tmp_path):
    letter = View("letter", "full")
    settled(preview, letter)
    save(tmp_path / "data" / "cards.csv", "name\nKayaks\n")
    settled(preview)
    save(tmp_path / "game.yaml", "extends: [")
    assert "Kayaks" in first_card(preview, letter)


def test_a_deck_shows_before_it_is_checked_and_late_errors_still_come(preview, tmp_path):
    good = settled(preview)
    save(tmp_path / "data" / "cards.csv", "name\n" + "Dog\n" * 300 + "W" * 80)
    proof = preview.current(A4)
    assert (proof.is_checked, proof.problems) == (False, ())
    assert b"Dog" in svg_bytes(proof.sheet(3), "")
    state = settled(preview)
    assert "cards.csv:302" in state["problems"][0]["message"]
    assert state["proof"] == good["proof"]


def test_warnings_do_not_hold_the_picture_back(preview, tmp_path):
    save(tmp_path / "game.yaml", "components: {tile: {size: 30, front: {text: Wee, font_size: 4}}}")
    assert [problem["severity"] for problem in settled(preview)["problems"]] == ["warning"]
    assert "Wee" in first_card(preview)
