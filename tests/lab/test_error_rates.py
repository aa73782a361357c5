"""How often luck is called a real difference, and how often a real one is found."""

import json
from collections import Counter
from random import Random

import pytest

from boardgen.lab.statistics.changes import changes_between
from boardgen.lab.statistics.figures import Figure
from boardgen.lab.statistics.intervals import Ratio, seat_gap
from boardgen.lab.statistics.remarks import remarks
from boardgen.lab.statistics.summary import Summary
from tests.support import DATA, run


def game(dice, won=0.5, extra_rounds=0):
    """Counts of the kinds that trip tests up: few values, rare events, turns that go together."""
    rounds = 9 + extra_rounds + sum(dice.random() < 0.4 for _ in range(4))
    luck = dice.choice((0.05, 0.4))
    yield "wins.1", dice.random() < won, 1, True
    yield "rounds", rounds, 1, False
    for number in range(3):
        yield f"wound.{number}", sum(dice.random() < luck for _ in range(rounds)), rounds, True
        yield f"rare.{number}", 5 * (dice.random() < 0.03), rounds, False
        yield f"points.{number}", int(dice.expovariate(0.1)) - 5, 1, False
        yield f"upgrades.{number}", 2 + (dice.random() < 0.7), 1, False


def summary(dice, games, bots=("strong",), **changes):
    samples, shares = {}, {}
    counts = Counter(count for _ in range(games) for count in game(dice, **changes))
    for (key, y, x, is_share), times in counts.items():
        shares[key] = is_share
        samples.setdefault(key, Ratio()).add(y, x, times)
    figures = {
        key: Figure("", key, *(r.share() if shares[key] else r.mean()), r.x, "games", shares[key])
        for key, r in samples.items()
    }
    return Summary("Game", "abcdef", 1, bots, 1, games, (), 0, {}, figures, (), samples)


def has_real(changes):
    return any(change.verdict == "real" for change in changes.values())


@pytest.mark.slow
@pytest.mark.parametrize("games", [1, 2, 3, 5, 12])
def test_like_against_like_is_seldom_real(games):
    dice = Random(games)
    runs = [changes_between(summary(dice, games), summary(dice, games)) for _ in range(120)]
    assert sum(map(has_real, runs)) / len(runs) <= 0.05
    verdicts = Counter(change.verdict for changes in runs for change in changes.values())
    assert verdicts["maybe"] / verdicts.total() <= 0.05


@pytest.mark.parametrize("games", [2, 5])
def test_a_few_recorded_games_are_seldom_unlike_the_bots(games):
    dice = Random(games)
    bots = summary(dice, 300)
    runs = [changes_between(bots, summary(dice, games, bots=())) for _ in range(80)]
    assert sum(map(has_real, runs)) / len(runs) <= 0.05


def test_many_figures_and_many_variants_are_allowed_for():
    """Some figure is outside its interval in most of these sweeps, by luck alone."""
    dice = Random(1)
    pool = [summary(dice, 100) for _ in range(60)]
    sweeps = [dice.sample(pool, 9) for _ in range(40)]
    runs = [[changes_between(first, other, 8) for other in others] for first, *others in sweeps]
    doubts = [any(c.verdict == "maybe" for each in run for c in each.values()) for run in runs]
    assert sum(doubts) > 30
    assert sum(any(map(has_real, run)) for run in runs) <= 3


@pytest.mark.slow
def test_a_sweep_asks_more_of_each_change_than_a_single_comparison_does():
    def verdicts(values):
        options = ("--sweep", f"target={values}", "--games", 8, "--bots", "random", "--json")
        runs = json.loads(run("simulate", DATA / "polar-rollers.yaml", *options).out)["runs"]
        return runs[1]["changes"]["rounds"]

    alone, among_many = verdicts("20,21"), verdicts("20,21,22,23,24,25")
    assert alone["value"] == among_many["value"]
    assert alone["games_to_settle"] < among_many["games_to_settle"]


def test_a_large_difference_is_found_in_five_games():
    dice = Random(1)
    runs = [changes_between(summary(dice, 5), summary(dice, 5, extra_rounds=5)) for _ in range(10)]
    assert {changes["rounds"].verdict for changes in runs} == {"real"}


@pytest.mark.slow
@pytest.mark.parametrize("games", [2, 3, 5, 30])
def test_what_could_be_hiding_covers_the_true_difference(games):
    dice, covered = Random(games), Counter()
    for _ in range(100):
        old, new = summary(dice, games, won=0.4), summary(dice, games, won=0.7, extra_rounds=1)
        changes = changes_between(old, new)
        for key, truth in (("wins.1", 0.3), ("rounds", 1)):
            covered[key] += changes[key].largest >= truth
    assert min(covered.values()) >= 94


def test_the_games_named_would_settle_it():
    dice = Random(3)
    change = changes_between(summary(dice, 8), summary(dice, 8))["wins.1"]
    games, size = change.games_to_settle, change.settled_size
    found = [
        changes_between(
            summary(dice, games, won=0.5 - size / 2), summary(dice, games, won=0.5 + size / 2)
        )["wins.1"].verdict
        for _ in range(30)
    ]
    assert 18 <= found.count("real") <= 28


@pytest.mark.parametrize(("players", "games"), [(2, 3), (3, 5), (4, 3), (4, 10), (4, 400)])
def test_a_fair_game_seldom_gets_a_seat_advantage(players, games):
    dice, remarked, gaps = Random(games), 0, 0
    for _ in range(400):
        winners = Counter(dice.choices(range(players), k=games))
        wins = [winners[seat] for seat in range(players)]
        figures = {"rounds": Figure("", "", 5, 4, 6, games, "games", False)}
        figures["ending.unfinished"] = Figure("", "", 0, 0, 1, games, "games", True)
        for seat, won in enumerate(wins, 1):
            ratio = Ratio()
            ratio.add(1, 1, won)
            ratio.add(0, 1, games - won)
            figures[f"wins.{seat}"] = Figure("", "", *ratio.share(), games, "games", True)
        remarked += any("advantage" in note for note in remarks(figures, (), players, ()))
        gaps += seat_gap(wins, games).low > 0
    assert max(remarked, gaps) / 400 <= 0.06


def test_intervals_cover_the_truth_when_turns_of_a_game_go_together():
    dice = Random(1)
    for games, least, most in ((3, 0.92, 1), (60, 0.92, 0.98)):
        covered = 0
        for _ in range(400):
            ratio = Ratio()
            for _ in range(games):
                luck = dice.choice((0.1, 0.5))
                ratio.add(sum(dice.random() < luck for _ in range(10)), 10, times=1)
            _, low, high = ratio.share()
            covered += low < 0.3 < high
        assert least < covered / 400 <= most


def test_a_figure_with_two_names_has_one_verdict():
    def scores(shift):
        ratio = Ratio()
        for points in range(200):
            ratio.add(points % 20 + shift, 1, 1)
        figure = Figure("", "", *ratio.mean(), ratio.x, "games", False)
        figures = {f"other.{n}": figure._replace(value=n) for n in range(60)}
        figures |= {"player.score": figure, "score": figure}
        samples = dict.fromkeys(figures, ratio)
        return Summary("Game", "abcdef", 1, ("random",), 1, 200, (), 0, {}, figures, (), samples)

    changes = changes_between(scores(0), scores(1.6))
    assert (changes["score"].verdict, changes["player.score"].verdict) == ("real", "real")
