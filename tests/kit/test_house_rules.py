"""What a variant adds to the bundled games, as it is printed."""

import pytest

from boardgen.design import load_design
from tests.kit.type_checks import assert_well_set
from tests.support import build, built_pdf

GAMES = ["pole-race", "polar-rollers"]
RULE = "On a round whose number is {}, each player may skip a turn and then take two in a row."


def with_words(game, count):
    return f"extends: {game}\nvalues:\n  house_rules: |\n" + "".join(
        f"    {RULE.format(number)}\n" for number in range(count)
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_few_lines_go_on_the_first_page_of_rules(tmp_path, game):
    pdf = built_pdf(tmp_path, with_words(game, 4), "--only", "rules,long_house_rules")
    assert f"House rules {' '.join(map(RULE.format, range(4)))}" in pdf.texts[0]
    assert pdf.text.count("House rules") == 1
    assert_well_set(pdf)
    assert load_design(tmp_path / "game.yaml").revision == load_design(game).revision


@pytest.mark.parametrize("game", GAMES)
def test_more_get_a_page_of_their_own(tmp_path, game):
    pdf = built_pdf(tmp_path, with_words(game, 20), "--only", "cover,rules,long_house_rules")
    assert "They are on a page of their own" in pdf.texts[1]
    assert " ".join(map(RULE.format, range(20))) in pdf.texts[-1]


@pytest.mark.parametrize("words", ["[One rule., Another.]", "{Luck: One rule., Rest: Another.}"])
def test_they_may_be_a_list_or_have_names(tmp_path, words):
    layout = f"extends: polar-rollers\nvalues: {{house_rules: {words}}}"
    text = built_pdf(tmp_path, layout, "--only", "rules").text
    assert "One rule. Another." in text or "Luck: One rule. Rest: Another." in text


@pytest.mark.parametrize("game", GAMES)
def test_a_variant_that_only_changes_numbers_has_no_place_for_them(tmp_path, game):
    assert "House rules" not in built_pdf(tmp_path, f"extends: {game}", "--only", "rules").text


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_change_to_play_asks_for_words(tmp_path, game):
    layout = f"extends: {game}\nplay:\n  endings:\n    luck: {{when: '1 > 2', winner: me}}\n"
    only = ("--only", "rules")
    warning = build(tmp_path, layout, *only).err
    assert "game.yaml:2:1: warning: this changes `play`" in warning
    assert "house_rules" in warning
    assert "House rules" in built_pdf(tmp_path, layout, *only).texts[0]
    assert build(tmp_path, layout + "values: {house_rules: Luck wins.}", *only).err == ""
    assert build(tmp_path, layout + "values: {house_rules: null}", *only).err == ""


@pytest.mark.slow
@pytest.mark.parametrize(("game", "figure"), [("polar-rollers", "total"), ("pole-race", "supply")])
def test_an_ending_that_cuts_the_example_short_is_no_error(tmp_path, game, figure):
    ending = f"play.endings.soon={{when: {figure} >= 5, winner: me}}"
    result = build(tmp_path, game, "--set", ending, "--set", "values.house_rules=Soon")
    assert result.status == 0
    assert ("without the house rules" in result.err) == (game == "polar-rollers")
