"""A layout split over several files."""

import shutil

import pytest

from boardgen.base.bundled import LAYOUTS
from boardgen.design import load_design
from boardgen.kit.options import Options
from boardgen.web.preview.state import PreviewState, View
from tests.support import build, built_pdf, refusal, run, write
from tests.web.running import save

CARD = "components: {%s: {size: 60, front: '%s'}}"
DECK = 'components: {a: {size: 60, each: "%s", front: "{name}"}}'


def test_files_apply_in_order_and_the_layout_has_the_last_word(tmp_path):
    write(tmp_path / "base.yaml", "values: {a: base, b: base, c: base, d: base}")
    write(tmp_path / "one.yaml", "values: {b: one, c: one, d: one}\n" + CARD % ("x", "First"))
    write(tmp_path / "parts/two.yml", "values: {c: two, d: two}\n" + CARD % ("y", "Second"))
    layout = "values: {d: own}\ninclude: [one.yaml, parts/two]\nextends: base\n"
    pdf = built_pdf(tmp_path, layout + CARD % ("z", "{values|and}"))
    assert "First Second base, one, two and own" in pdf.text


def test_two_variants_of_one_game_combine(tmp_path):
    write(tmp_path / "easy.yaml", "extends: pole-race\nrules: {wound_boxes: 5}")
    write(tmp_path / "group.yaml", "extends: pole-race\nrules: {solo: null}")
    values = load_design(write(tmp_path / "both.yaml", "include: [easy, group]")).values
    assert (values["wound_boxes"], values["solo"]) == (5, None)


@pytest.mark.parametrize("name", ["near.csv", "data/far.csv", "../data/far.csv"])
def test_a_part_finds_its_files_from_itself_and_from_the_layout(tmp_path, name):
    write(tmp_path / "game/parts/near.csv", "name\nOak")
    write(tmp_path / "game/data/far.csv", "name\nOak")
    write(tmp_path / "game/parts/deck.yaml", DECK % name)
    write(tmp_path / "game/parts/all.yaml", "include: deck.yaml")
    write(tmp_path / "game/game.yaml", "include: parts/all.yaml")
    assert "Oak" in built_pdf(tmp_path, "extends: game/game.yaml").text


def test_mistakes_are_reported_in_the_file_that_has_them(tmp_path):
    write(tmp_path / "one.yaml", "titel: Mine")
    write(tmp_path / "two.yaml", "components:\n  a: {size: 60, front: {txet: Hi}}")
    message = refusal(tmp_path, "include: [one, two]")
    assert "one.yaml:1:1: unknown key titel" in message
    assert "two.yaml:2:25: unknown key txet" in message


def test_every_file_that_cannot_be_read_is_reported(tmp_path):
    write(tmp_path / "cards.yaml", "a: [")
    write(tmp_path / "later.yaml", "format: 2")
    message = refusal(tmp_path, "include:\n  - crads.yaml\n  - cards.yaml\n  - later\n  - {a: b}")
    assert "game.yaml:2:5: there is no layout crads.yaml" in message
    assert "did you mean cards.yaml?" in message
    assert "cards.yaml:1:1: this is not valid YAML" in message
    assert "later.yaml:1:9: this boardgen reads format 1" in message
    assert "game.yaml:5:5: include takes a file, or a list of files" in message


def test_a_circle_is_named(tmp_path):
    write(tmp_path / "a.yaml", "extends: b")
    write(tmp_path / "b.yaml", "include: game.yaml")
    assert "circle: game.yaml > a.yaml > b.yaml > game.yaml" in refusal(tmp_path, "include: a")


def test_a_file_that_is_named_many_times_is_read_once(tmp_path):
    for depth in range(30):
        write(tmp_path / f"{depth}.yaml", f"include: [{depth + 1}, {depth + 1}.yaml]")
    write(tmp_path / "30.yaml", CARD % ("a", "Deep"))
    assert "Deep" in built_pdf(tmp_path, tmp_path / "0.yaml").text


def test_paths_follow_the_rules_of_extends(tmp_path):
    inbox, private = tmp_path / "inbox", tmp_path / "private"
    write(private / "list.csv", "name\nSecret")
    write(private / "card.yaml", CARD % ("a", "Hi"))
    write(inbox / "parts/deck.yaml", DECK % "../../private/list.csv")
    assert "outside the layout's folder" in refusal(inbox, "include: ../private/list.csv")
    assert "outside the layout's folder" in refusal(inbox, "include: parts\\deck.yaml")
    assert "fetches nothing" in refusal(inbox, "include: https://example.invalid/a.yaml")
    assert "outside the layout's folder" in refusal(inbox, "include: ../private/card.yaml")
    assert build(inbox, "include: ../private/card.yaml", "--allow", private).err == ""


def test_set_does_not_take_an_include_in_silence(tmp_path):
    assert "cannot change include" in refusal(tmp_path, "pole-race", "--set", "include=a.yaml")


def test_a_plain_build_does_not_take_a_part_for_a_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "layouts/cards.yaml", CARD % ("a", "{values.word}"))
    write(tmp_path / "layouts/game.yaml", "include: cards\nvalues: {word: Hi}")
    assert run("build", "--paper", "a4").status == 0
    assert [path.name for path in (tmp_path / "output").iterdir()] == ["game"]


def test_a_copy_of_a_bundled_index_uses_the_parts_beside_it_or_else_the_bundled_ones(tmp_path):
    index = shutil.copy(LAYOUTS / "polar-rollers.yaml", tmp_path / "mine.yaml")
    rules = (LAYOUTS / "polar-rollers/rules.yaml").read_text(encoding="utf-8")
    write(tmp_path / "polar-rollers/rules.yaml", rules.replace("target: 100", "target: 137"))
    assert "Race to 137 points" in built_pdf(tmp_path, index, "--only", "rules").text


def test_the_preview_watches_parts_even_before_they_exist(tmp_path):
    save(tmp_path / "game.yaml", "include: parts/card\n")
    preview, view = PreviewState(tmp_path / "game.yaml", Options()), View("a4", "full")
    assert "no layout parts/card" in preview.current(view).problems[0].message
    save(tmp_path / "parts/card.yaml", CARD % ("a", "Hi"))
    assert not preview.current(view).problems
    save(tmp_path / "parts/card.yaml", CARD % ("a", "{lost}"))
    assert "lost" in preview.current(view).problems[0].message
