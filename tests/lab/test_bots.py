"""The bots' strength, and their dice against exact odds."""

import pytest

from boardgen import simulate
from tests.support import DATA, write

ROLLERS, RACE = DATA / "polar-rollers.yaml", DATA / "pole-race.yaml"
PLAIN_TURNS = ["upgrades=null", "competitors=null", "achievements=null", "wound_boxes=99"]


def rate(layout, figure, **options):
    return simulate(layout, workers=1, **options).figures[figure]


@pytest.mark.parametrize(("layout", "games"), [(ROLLERS, 2000), (RACE, 100)])
@pytest.mark.parametrize(("better", "worse"), [("strong", "cautious"), ("cautious", "random")])
def test_the_better_bot_wins_even_from_the_second_seat(layout, games, better, worse):
    assert rate(layout, "wins.2", bots=[worse, better], games=games).low > 0.5


def test_the_strong_bot_wins_most_solo_games_under_the_starting_values():
    assert rate(RACE, "wins.1", games=300).low > 0.58


def test_the_bundled_solo_game_takes_skill():
    summary = simulate("pole-race", games=1000, workers=1)
    assert 0.45 < summary.figures["wins.1"].value < 0.6
    assert 9 < summary.figures["rounds"].value < 12
    assert all(0.02 < f.value < 0.8 for key, f in summary.figures.items() if key.endswith(".first"))
    assert rate("pole-race", "wins.1", games=200, bots="random").high < 0.1


def test_bots_go_by_effects_and_not_by_names(tmp_path):
    text = RACE.read_text(encoding="utf-8")
    swapped = text.replace("dogs:", "DOGS:").replace("furs:", "dogs:").replace("DOGS:", "furs:")
    layout = write(tmp_path / "swapped.yaml", swapped)
    assert rate(layout, "upgrade.furs.taken", games=100).low > 0.9
    assert rate(layout, "upgrade.dogs.taken", games=100).high < 0.2


@pytest.mark.parametrize(("virtual_ones", "exact"), [(0, 0.0355), (1, 0.1962)])
def test_wounds_without_a_reroll_match_the_exact_rate(virtual_ones, exact):
    settings = [*PLAIN_TURNS, f"turn.virtual_ones={virtual_ones}"]
    wounds = rate(RACE, "wound", players=2, games=400, bots="cautious", settings=settings)
    assert wounds.value == pytest.approx(exact, abs=wounds.high - wounds.low)
    assert wounds.n > 10_000


def test_poses_match_the_dice_table():
    figures = simulate(ROLLERS, games=2000, workers=1).figures
    for pose, ways in {"side": 24, "back": 6, "feet": 3, "sit": 2, "face": 1}.items():
        rolled = figures[f"pose.{pose}"]
        assert rolled.value == pytest.approx(ways / 36, abs=rolled.high - rolled.low)
