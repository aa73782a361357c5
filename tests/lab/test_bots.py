"""The bots' strength, and their dice against exact odds."""

from functools import cache
from itertools import product
from random import Random

import pytest

from boardgen import load, simulate
from boardgen.games.polar_rollers.lab.bots import StrongBot
from boardgen.games.polar_rollers.lab.odds import Odds
from boardgen.games.polar_rollers.state import State
from boardgen.games.polar_rollers.values import Values
from boardgen.games.pole_race.lab.playing import reroll, roll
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


@pytest.mark.parametrize(("ones", "exact"), [(3, 0.1705), (2, 0.4832)])
def test_wounds_after_rerolling_all_match_the_exact_rate(ones, exact):
    dice = Random(1)
    finals = (reroll(dice, (1,) * roll(dice, 5).count(1), 5) for _ in range(40_000))
    assert sum(final.count(1) >= ones for final in finals) / 40_000 == pytest.approx(
        exact, abs=0.007
    )


def test_poses_match_the_dice_table():
    figures = simulate(ROLLERS, games=2000, workers=1).figures
    for pose, ways in {"side": 24, "back": 6, "feet": 3, "sit": 2, "face": 1}.items():
        rolled = figures[f"pose.{pose}"]
        assert rolled.value == pytest.approx(ways / 36, abs=rolled.high - rolled.low)


@pytest.mark.parametrize("partial_match", ["keep", "freeze"])
def test_stopping_agrees_with_a_search_of_the_whole_turn(partial_match):
    values = Values(load(ROLLERS, ["target=9999", f"partial_match={partial_match}"]).rules)
    rolls = list(product(values.poses, values.poses))
    flipped = 1

    def points(tiles):
        taken = [all_ - left for all_, left in zip(values.tiles, tiles, strict=True)]
        night = (values.night[flipped] - values.red[flipped]) * (taken[flipped] > 0)
        return night + sum(map(int.__mul__, taken, values.red))

    @cache
    def mean_of_rolling(tiles):
        mean = 0
        for first, second in rolls:
            if poses := values.matches((first, second), tiles):
                left = tuple(count - poses.count(pose) for pose, count in enumerate(tiles))
                chance = values.ways[first] * values.ways[second] / 36**2
                mean += chance * max(points(left), mean_of_rolling(left))
        return mean

    bot, dice, choices = StrongBot(values, Odds(values)), Random(1), set()
    for _ in range(200):
        state = State(values, 2)
        state.flip(flipped)
        while state.roll(dice.choice(rolls)):
            choices.add(rolls_on := bot.rolls_on(state, dice))
            assert rolls_on == (mean_of_rolling(state.tiles) > state.points + 1e-9)
    assert choices == {True, False}


def test_on_the_last_turn_the_strong_bot_stops_only_when_ahead():
    values = Values(load(ROLLERS).rules)
    bot, dice = StrongBot(values, Odds(values)), Random(1)
    for _ in range(200):
        state = State(values, 2)
        state.scoreboard.end_turn(values.target)
        while state.roll((dice.randrange(5), dice.randrange(5))):
            if state.points != values.target:
                assert bot.rolls_on(state, dice) == (state.points < values.target)
