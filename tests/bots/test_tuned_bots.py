"""The tuned bots' strength, and their dice against exact odds."""

import pytest

from boardgen import load, simulate
from boardgen.bots import resolved
from tests.support import DATA, write

pytestmark = pytest.mark.slow

ROLLERS, RACE = DATA / "polar-rollers.yaml", DATA / "pole-race.yaml"
PLAIN_TURNS = ["upgrades=null", "competitors=null", "achievements=null", "wound_boxes=99"]


def rate(layout, figure, **options):
    return simulate(layout, workers=1, **options).figures[figure]


@pytest.mark.parametrize(("layout", "games"), [(ROLLERS, 100), (RACE, 20)])
@pytest.mark.parametrize(("better", "worse"), [("strong", "cautious"), ("cautious", "random")])
def test_the_better_bot_wins_even_from_the_second_seat(layout, games, better, worse):
    assert rate(layout, "wins.2", bots=[worse, better], games=games).value > 0.5


def test_the_strong_bot_wins_most_solo_games_under_the_starting_values():
    assert rate(RACE, "wins.1", games=150).low > 0.52


def test_the_bundled_solo_game_takes_skill():
    summary = simulate("pole-race", games=400, workers=1)
    assert 0.43 < summary.figures["wins.1"].value < 0.6
    assert 9 < summary.figures["rounds"].value < 12
    assert all(0.01 < f.value < 0.8 for key, f in summary.figures.items() if key.endswith(".first"))
    assert rate("pole-race", "wins.1", games=100, bots="random").high < 0.1


def test_bots_go_by_effects_and_not_by_names(tmp_path):
    text = RACE.read_text(encoding="utf-8")
    swapped = text.replace("dogs:", "DOGS:").replace("furs:", "dogs:").replace("DOGS:", "furs:")
    layout = write(tmp_path / "swapped.yaml", swapped)
    assert rate(layout, "upgrade.furs.taken", games=100).low > 0.9
    assert rate(layout, "upgrade.dogs.taken", games=100).high < 0.2


@pytest.mark.parametrize(("virtual_ones", "exact"), [(0, 0.0355), (1, 0.1962)])
def test_wounds_without_a_reroll_match_the_exact_rate(virtual_ones, exact):
    settings = [*PLAIN_TURNS, f"turn.virtual_ones={virtual_ones}", "turn.rerolls=0"]
    wounds = rate(RACE, "wound", players=2, games=40, bots="random", settings=settings)
    assert wounds.value == pytest.approx(exact, abs=wounds.high - wounds.low)
    assert wounds.n > 1_000


def test_poses_match_the_dice_table():
    figures = simulate(ROLLERS, games=500, workers=1).figures
    for pose, ways in {"side": 24, "back": 6, "feet": 3, "sit": 2, "face": 1}.items():
        rolled = figures[f"pose.{pose}"]
        assert rolled.value == pytest.approx(ways / 36, abs=rolled.high - rolled.low)


@pytest.mark.parametrize(
    ("setting", "bot"),
    [
        ("wound_boxes=2", "strong"),
        ("upgrades.rewards.dogs.effect.heal=1", "search"),
        ("competitors.1.effect.adjust_die=1", "search"),
        ("achievements.goals.north.at_most.wounds=0", "search"),
        ("play.endings.fortune={when: supply >= 60, winner: me}", "search"),
    ],
)
def test_strong_is_the_tuned_bot_only_while_it_knows_the_rules(setting, bot):
    assert resolved(load("pole-race", [setting]), "strong") == bot
