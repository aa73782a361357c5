"""Effects and goals that the bundled Pole Race does not use, as they are printed."""

import pytest

from boardgen.design import load_design
from tests.kit.type_checks import assert_well_set
from tests.support import build, built_pdf, refusal, run, write

NEW_EFFECTS = """
    extends: pole-race
    rules:
      upgrades:
        rewards:
          medic: {name: Doctor, effect: {heal: 1}}
          cache: {name: Patron, effect: {supply: 3}}
          sextant: {name: Sextant, effect: {adjust_die: 1}, text: Nudge a die by 1.}
      competitors:
        4: {name: Polar bear, effect: {rerolls: null, supply: -3}}
        5: {name: Calm, effect: {pole_cost: null, adjust_die: 2}}
      achievements:
        goals:
          five: {name: Five of a kind, at_least: {same_dice: 5}}
          clean: {name: Unscathed, at_least: {pole: 6}, at_most: {wounds: 0}}
          frost: {name: Frugal, at_least: null, at_most: {supply: 2}}
        rewards: [reroll, select, bonus, heal]
"""
WORDS_ALONE = """
    extends: pole-race
    rules:
      upgrades: {rewards: {radio: {name: Radio, text: Swap a die with a neighbour.}}}
      competitors: {4: {effect: {rerolls: null, text: Play in silence.}}}
      achievements: {goals: {song: {name: Bard, text: Sing a shanty}}}
      solo: {scales: {airship: {boxes: [{text: Stand up.}, {text: Sit down.}, {}, {}, {}, {}]}}}
"""


@pytest.mark.slow
def test_each_has_words_and_an_amount_on_the_boards(tmp_path):
    assert build(tmp_path, NEW_EFFECTS).err == ""
    pdf = built_pdf(tmp_path, NEW_EFFECTS, "--players", "2")
    for words in (
        "Doctor +1 Heal 1 Wound at once.",
        "Patron +3 Gain 3 Supply at once.",
        "Sextant ±1 Nudge a die by 1.",
        "−3 Start each turn by losing 3 Supply.",
        "by up to 2.",
        "Roll 5 dice alike",
        "Mark 6 Pole boxes and have no Wounds",
        "Hold at most 2 Supply",
        "Heal Heal 1 Wound at once.",
        "Change one die, after your last roll",
    ):
        assert words in pdf.text
    assert_well_set(pdf)


def test_own_text_takes_the_place_of_all_of_ours(tmp_path):
    layout = "extends: pole-race\nrules: {upgrades: {rewards: {furs: {text: Stay *warm*.}}}}"
    text = built_pdf(tmp_path, layout, "--only", "personal").texts[0]
    assert "Fur clothing +1 +1 Stay warm." in text
    assert "more re-roll" not in text


@pytest.mark.slow
def test_text_alone_prints_with_a_warning(tmp_path):
    text = built_pdf(tmp_path, WORDS_ALONE).text
    for words in ("Swap a die with", "Play in silence.", "Bard Sing a", "1 Stand up. 2 Sit down."):
        assert words in text
    result = run("check", tmp_path / "game.yaml")
    assert result.status == 0
    assert result.err.count("has only text, so the referee and the bots do not know it") == 5
    assert "game.yaml:3:51: warning: Radio has only text" in result.err


@pytest.mark.parametrize(
    "goal",
    [
        "at_least: {same_dice: 6}",
        "at_least: {pole: 3}, at_most: {pole: 2}",
        "at_most: {same_dice: 0}",
    ],
)
def test_a_goal_out_of_reach_gets_a_warning(tmp_path, goal):
    layout = f"extends: pole-race\nrules: {{achievements: {{goals: {{x: {{name: X, {goal}}}}}}}}}"
    (warning,) = load_design(write(tmp_path / "game.yaml", layout)).warnings
    assert warning.message == "nobody can reach the Achievement X"


def test_a_goal_that_asks_for_nothing_gets_a_warning():
    (warning,) = load_design("pole-race", ["achievements.goals.new.name=New"]).warnings
    assert "the Achievement New asks for nothing" in warning.message


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("achievements.goals.north.at_most.wonds=1", "or same_dice, not wonds"),
        ("upgrades.rewards.dogs.effect.heal=-1", "0"),
    ],
)
def test_mistakes_are_refused(tmp_path, setting, message):
    assert message in refusal(tmp_path, "pole-race", "--set", setting)
