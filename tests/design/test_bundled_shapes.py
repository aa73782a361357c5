import pytest

from boardgen.base.problems import InputError
from boardgen.design import load_design
from boardgen.helpers import GAMES
from tests.support import DATA


def design(game, *settings):
    return load_design(DATA / f"{game}.yaml", [f"rules.{setting}" for setting in settings])


@pytest.mark.parametrize("game", GAMES)
def test_the_starting_values_have_no_flaw(game):
    assert design(game).warnings == ()


@pytest.mark.parametrize(
    ("game", "setting", "message"),
    [
        ("polar-rollers", "poses.back.dice=[10, 11]", "no pose takes the dice sum 12"),
        ("polar-rollers", "poses.feet.dice=[4, 5]", "the dice sum 5 is listed twice"),
        ("polar-rollers", "poses.feet.night=10", "is not above its red value"),
        ("polar-rollers", "poses.feet.red=5", "both have the red value 5"),
        ("pole-race", "solo.scales.skiers.faces=[5]", "no scale takes the die face 6"),
        ("pole-race", "solo.scales.skiers.faces=[4, 5, 6]", "the die face 4 is listed twice"),
        ("pole-race", "solo.place=4", "but 3 are rolled"),
        ("pole-race", "upgrades.slots=[{dice: [1, 2]}]", "needs a 1"),
        ("pole-race", "upgrades.rewards={2nd: {name: X}}", "cannot be written in a log"),
        ("pole-race", "achievements.rewards=[bonus, bonus]", "bonus is listed twice"),
        ("pole-race", "wound_boxes=1000000000", "wound_boxes"),
    ],
)
def test_values_that_make_no_game_are_errors(game, setting, message):
    with pytest.raises(InputError, match=message):
        design(game, setting)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("achievements.goals.north.at_least.pole=10", "nobody can reach the Achievement Farthest"),
        ("achievements.goals.gear.at_least.upgrades=4", "nobody can reach the Achievement Well eq"),
        ("wound_boxes=1", "nobody can reach the Achievement Frostbitten"),
        ("pole=[90, 90, 90, 90, 90]", "before the best rolls pay for the Pole"),
        (f"pole={[0] * 70}", "before the best rolls reach the Pole"),
        ("upgrades.slots=[{dice: [6]}, {dice: [6]}, {dice: [2, 2, 2, 2, 2, 2]}]", "6 dice at once"),
        ("turn.virtual_ones=3", "every turn causes a Wound"),
    ],
)
def test_what_is_out_of_reach_is_a_warning(setting, message):
    [warning] = design("pole-race", setting).warnings
    assert message in warning.message
