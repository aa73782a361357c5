"""What a bot happens to learn is not taken for an effect of the rules."""

import json
from random import Random

import pytest

from boardgen import load
from boardgen.bots import search
from boardgen.bots.learning.self_play import Budget
from boardgen.bots.learning.solver import Solved
from boardgen.bots.learning.store import skill_file
from boardgen.bots.simple import RandomBot
from boardgen.engine import Outcome, Played
from boardgen.lab.measures.measurer import Measurer
from boardgen.lab.statistics.changes import changes_between
from boardgen.lab.statistics.summary import summarise
from boardgen.lab.statistics.tally import Tally
from boardgen.lab.statistics.trainings import trainings_for
from tests.lab.do_nothing import GEMS, VARIANTS
from tests.support import run, write

pytestmark = pytest.mark.slow

SHORT_LESSONS = Budget(generations=3, generation=15_000, training_game=0, game=0)


@pytest.fixture(scope="module")
def gems(tmp_path_factory):
    """`search` gets short lessons, which are quick and leave its habits far more to luck."""
    folder = tmp_path_factory.mktemp("gems")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder / "cache"))
        patch.setitem(search._BUDGETS, "search", SHORT_LESSONS)
        patch.setattr(search, "_NEAR_VARIANT", SHORT_LESSONS._replace(generations=1))
        patch.setattr(search, "best_moves", lambda *arguments: None)
        yield write(folder / "gems.yaml", GEMS.replace("target: 15", "target: 40"))


def compared(base, name, text, *options):
    variant = write(base.with_name(f"{name}.yaml"), text.replace("target: 15", "target: 40"))
    result = run("compare", base, variant, "--games", 200, "--workers", 1, "--json", *options)
    assert result.status == 0, result.err
    return json.loads(result.out)["runs"]


def real(runs):
    return {key for key, change in runs[1]["changes"].items() if change["verdict"] == "real"}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_that_does_nothing_has_no_real_change(gems, name):
    runs = compared(gems, name, VARIANTS[name])
    assert (runs[1]["bots"], real(runs)) == (["search", "search"], set())
    if name != "renamed-faces":
        assert {change["value"] for change in runs[1]["changes"].values()} == {0}


def test_the_report_says_that_no_game_changed_and_counts_what_is_new(gems):
    variant = write(gems.with_name("counter.yaml"), VARIANTS["counter"])
    text = run("compare", gems, variant, "--games", 30, "--workers", 1).out
    assert text.startswith("These values changed no game at all, out of 30.")
    assert "too few games" not in text
    assert "digs" in text.partition("Each player at the end")[2]


def test_a_real_change_is_found(gems):
    assert {"rounds", "score"} <= real(
        compared(gems, "short", "extends: gems\nrules: {target: 25}")
    )


def test_a_new_move_is_played_by_bots_that_have_learnt_it(gems):
    moves = "{turn: {decide: {choose: {sell: {require: {big: haul > 9}, do: score += 99}}}}}"
    runs = compared(gems, "sell", f"extends: gems\nplay: {moves}")
    assert "rounds" in real(runs)
    assert runs[1]["figures"]["move.sell.taken"]["value"] > 0.95


def test_a_new_way_to_win_is_found_though_the_first_bots_never_meet_it(gems):
    """Nobody would drop out for nothing, so the first layout's games fit the variant too."""
    moves = "{decide: {choose: {quit: {do: score = -99}}}}"
    base = write(gems.with_name("quit.yaml"), f"extends: gems\nplay: {{turn: {moves}}}")
    ending = "{endings: {meek: {when: score < 0, winner: me}}}"
    runs = compared(base, "meek", f"extends: quit\nplay: {ending}")
    assert runs[0]["figures"]["move.quit.taken"]["value"] == 0
    assert runs[1]["figures"]["ending.meek"]["value"] > 0.9


def test_a_change_to_the_layouts_own_bot_is_a_change(gems):
    careful = "extends: gems\nplay: {{bots: {{careful: {{stop: haul >= {}}}}}}}"
    base = write(gems.with_name("careful.yaml"), careful.format(8))
    assert "wins.1" in real(compared(base, "rash", careful.format(60), "--bots", "careful,search"))


def test_a_game_that_could_be_solved_is_learnt_if_its_variant_cannot_be(gems, monkeypatch):
    """The stand-in for the solver plays one version by lot, which would show as longer games."""
    solved = write(gems.with_name("solved.yaml"), "extends: gems\nrules: {target: 39}")
    learning = search.search_bot

    def solving_one(design, *arguments):
        if design.name != "solved":
            return learning(design, *arguments)
        return Solved(design.play, {}, RandomBot(design.play))

    monkeypatch.setattr(search, "search_bot", solving_one)
    assert real(compared(solved, "learnt", "extends: gems")) == set()


def test_tune_never_advises_a_change_that_does_nothing(gems):
    ending = "{endings: {ruin: {when: score < -rules.debt, winner: nobody}}}"
    layout = write(
        gems.with_name("debt.yaml"), f"extends: gems\nrules: {{debt: 1}}\nplay: {ending}"
    )
    options = ("--vary", "debt=20,50,100,400", "--games", 60, "--workers", 1, "--json")
    for goal in ("rounds=3", "rounds=40"):
        tuning = json.loads(run("tune", layout, *options, "--goal", goal).out)
        assert (tuning["best"][0]["values"], tuning["best"][0]["differences"]) == ({"debt": 1}, [])
        assert "made no difference" in tuning["answer"]


def trained_summary(design, dice, gain=0):
    """Each training's habits move the score about twice as much as the luck of all its games."""
    measurer, tally = Measurer(design, 2), Tally(2)
    for lineup in range(trainings_for(150)):
        habit = dice.gauss(70 + gain, 4)
        for _ in range(30):
            scores = [round(dice.gauss(habit, 15)) for _ in range(2)]
            outcome = Outcome((dice.randrange(2),), "target")
            tally.add(measurer, [Played(2, (), None, outcome, scores)], lineup)
    return summarise(measurer, tally, ("search", "search"))


@pytest.mark.parametrize(("gain", "least", "most"), [(0, 0, 0.05), (16, 0.9, 1)])
def test_habits_are_seldom_real_but_a_larger_change_is(gain, least, most):
    design, dice = load("pig"), Random(1)
    runs = [
        changes_between(trained_summary(design, dice), trained_summary(design, dice, gain))
        for _ in range(100)
    ]
    found = sum(any(change.verdict == "real" for change in each.values()) for each in runs)
    assert least <= found / len(runs) <= most


def test_what_was_learnt_is_never_served_for_other_rules(tmp_path):
    texts = [
        GEMS,
        GEMS.replace("jade: 2, ruby: 5", "ruby: 5, jade: 2"),
        GEMS.replace("jade: 2", "jade: 3"),
        GEMS.replace("score += haul", "score += haul + 1"),
        GEMS.replace("score += haul", '"players[1 - seat].score += haul"'),
        GEMS.replace("score += haul", '"players[1 - seat].score += haul"').replace(
            "highest: score", "highest: score, own_turn: true"
        ),
    ]
    designs = [load(write(tmp_path / "gems.yaml", text)) for text in texts]
    files = {
        skill_file(design, bot, players, seed)
        for design in designs
        for bot, players, seed in (("search", 2, 0), ("search", 2, 1), ("cautious", 2, 0))
    }
    assert len(files) == 3 * len(designs)
