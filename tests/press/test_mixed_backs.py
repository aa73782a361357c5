"""`backs` on a component."""

import pytest

from tests.pdfs import Pdf
from tests.support import build, built_pdf, refusal

KIT = """
    values: {word: Tail}
    components:
      cover: {size: page, front: "Both sides: {pages.duplex}. One side: {pages.single}."}
      cards: {size: poker, copies: 10, backs: duplex, front: Head, back: "{values.word}"}
      tiles:
        size: 30
        backs: fold
        front: "{backs.fold|if:Folded:Not}"
        back: Under
"""


def test_one_kit_has_duplex_cards_and_fold_over_tiles(tmp_path):
    pdf = built_pdf(tmp_path, KIT)
    assert pdf.texts[0].startswith("Both sides: 2–5. One side: 1, 6.")
    counts = [(text.count("Head"), text.count("Tail")) for text in pdf.texts[1:5]]
    assert counts == [(9, 0), (0, 9), (1, 0), (0, 1)]
    (x, y), behind = pdf.find(3, "Head")[0].center, pdf.find(4, "Tail")[0].center
    assert behind == pytest.approx((210 - x, y), abs=0.4)
    assert {"Folded", "Under"} <= set(pdf.texts[5].split())
    assert b"DuplexFlip" not in pdf.data
    assert "Print pages 2–5 on both sides" in build(tmp_path, KIT).out


def test_in_a_duplex_job_fold_over_tiles_have_nothing_behind_them(tmp_path):
    pdf = built_pdf(tmp_path, KIT, "--backs", "duplex")
    assert pdf.texts[0].startswith("Both sides: 1–6. One side: .")
    assert [text.count("Under") for text in pdf.texts] == [0, 0, 0, 0, 1, 0]
    assert "Folded" in pdf.texts[4]
    assert b"DuplexFlipLongEdge" in pdf.data


def test_an_offset_moves_a_components_duplex_backs(tmp_path):
    plain, moved = built_pdf(tmp_path, KIT), built_pdf(tmp_path, KIT, "--offset=2,0")
    shift = moved.find(4, "Tail")[0].left - plain.find(4, "Tail")[0].left
    assert shift == pytest.approx(2, abs=0.01)


def test_a_changed_back_is_reprinted_with_its_front(tmp_path):
    build(tmp_path, KIT)
    result = build(tmp_path, KIT, "--changed", "--set", "values.word=Tale")
    assert "pages 2, 3, 4, 5)" in result.out
    assert b"DuplexFlip" in Pdf(tmp_path / "out/game/game-a4-changed.pdf").data


def test_a_component_called_duplex_keeps_its_pages(tmp_path):
    layout = "components: {duplex: {size: page, front: 'On {pages.duplex}.'}}"
    assert built_pdf(tmp_path, layout).text.startswith("On 1.")


def test_a_wrong_choice_is_named(tmp_path):
    assert "did you mean duplex" in refusal(tmp_path, KIT.replace("backs: duplex", "backs: duplx"))
