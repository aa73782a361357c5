"""A copy of a bundled game under another name is the same game."""

import json
import shutil
from pathlib import Path

import pytest

from boardgen.base.bundled import LAYOUTS, bundled_layouts
from boardgen.design import Design, differences, load_design
from tests.support import built_pdf, run, write

each_game = pytest.mark.parametrize("game", bundled_layouts())


def renamed(game, keeps_helpers=True):
    shutil.copytree(LAYOUTS / game, "mine")
    rules = Path("mine/rules.yaml")
    text = rules.read_text("utf-8").replace(f"game: {game}", "game: my-game")
    write(rules, text if keeps_helpers else text.replace(f"helpers: {game}", ""))
    text = (LAYOUTS / f"{game}.yaml").read_text("utf-8")
    return write(Path("mine.yaml"), text.replace(f"{game}/", "mine/"))


def simulated(layout, bots, *flags):
    flags += ("--players", 2, "--games", 4, "--workers", 1, "--json")
    result = run("simulate", layout, "--bots", bots, *flags)
    assert result.status == 0, result.err
    return json.loads(result.out)["figures"]


def verdicts():
    reports = map(json.loads, run("validate", "--json", "bots.log").out.splitlines())
    return {(report["game"], report["verdict"]) for report in reports}


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("keeps_helpers", [True, False])
def test_it_builds_the_same_pages(game, keeps_helpers, tmp_path, monkeypatch):
    if not keeps_helpers:  # It then has a revision of its own, which every footer prints.
        monkeypatch.setattr(Design, "revision", "abcdef")
    copy, original = built_pdf(tmp_path, renamed(game, keeps_helpers)), built_pdf(tmp_path, game)
    assert len(copy.texts) == len(original.texts)
    for page, text in enumerate(original.texts):
        if f"game: {game}" not in text.lower():  # A log sheet has the name, and may have shorthand.
            assert copy.texts[page] == text
            assert (copy.pixels(page) == original.pixels(page)).all()


@pytest.mark.slow
@each_game
@pytest.mark.parametrize(("keeps_helpers", "bots"), [(True, "strong"), (False, "random")])
def test_it_gives_the_same_figures_and_is_refereed(game, keeps_helpers, bots):
    copy = renamed(game, keeps_helpers)
    assert simulated(copy, bots, "--logs", "bots.log") == simulated(game, bots)
    Path("revisions").rename(".revisions")
    assert verdicts() == {("my-game", "verified")}
    before = json.loads(run("stats", "bots.log", "--games", 0, "--json").out)
    copy.unlink()
    shutil.rmtree("mine")
    Path(".revisions").rename("revisions")
    assert verdicts() == {("my-game", "verified")}
    assert json.loads(run("stats", "bots.log", "--games", 0, "--json").out) == before


@pytest.mark.slow
@each_game
def test_logs_from_before_and_after_the_helpers_were_removed_are_both_read(game):
    copy, rules = renamed(game), Path("mine/rules.yaml")
    before = load_design(copy)
    simulated(copy, "random", "--logs", "old.log")
    write(rules, rules.read_text("utf-8").replace(f"helpers: {game}", ""))
    simulated(copy, "random", "--logs", "bots.log")
    assert list(map(str, differences(before, load_design(copy)))) == [f"helpers: {game} -> (none)"]
    assert run("validate", "--strict", "old.log", "bots.log").status == 0
    copy.unlink()
    assert run("validate", "--strict", "old.log", "bots.log").status == 0


@pytest.mark.slow
def test_its_variant_is_asked_for_the_words_of_its_house_rules():
    renamed("polar-rollers")
    ending = "play: {endings: {luck: {when: total == 77, winner: me}}}"
    assert run("check", "mine.yaml").err == ""
    warning = run("check", write(Path("lucky.yaml"), f"extends: mine.yaml\n{ending}")).err
    assert "lucky.yaml:2:1: warning: this changes `play`" in warning


def test_helpers_that_do_not_fit_a_game_are_refused():
    result = run("check", write(Path("odd.yaml"), "extends: pig\nhelpers: pole-race"))
    assert "odd.yaml:2:10: the helpers of pole-race do not fit this game" in result.err


@pytest.mark.parametrize(
    ("settings", "is_tuned"),
    [
        (["shape.rules.target.about=Points"], True),
        (["shape.rules.target=anything", "target=0"], False),
    ],
)
def test_the_tuned_bot_plays_only_values_that_the_games_own_shape_allows(settings, is_tuned):
    assert load_design("polar-rollers", settings).has_house_rules != is_tuned
