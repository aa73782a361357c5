"""The codes that the first releases gave. Each one here was printed by b815ffb."""

import json
from pathlib import Path

import pytest

from boardgen.base.problems import InputError
from boardgen.design import load_design, with_settings
from boardgen.design.migrations import RELEASED, kept_code
from boardgen.design.migrations.revisions import RELEASED_CODES
from boardgen.design.revisions import save_revision
from boardgen.referee.validation import validate
from tests.design.games import GIFT, WALK, WALK_BACK, WALK_TURNS, Clone, judged
from tests.support import ROOT, build, write

WALK_CODE, GIFT_CODE = "f19c94", "c7c5e4"
OLD_GIFT = "players: Ann, Bob, Cy\nAnn: give Cy\nBob: wait\nCy: wait\nwinner: Cy\n"
"""Cy had to wait for his own turn."""
FAST, FAST_CODE = "extends: polar-rollers\nrules: {target: 5}\n", "f0c75a"
FAST_SAVED = """
format: 1
game: polar-rollers
title: Polar Rollers
rules:
  target: 5
  partial_match: keep
  poses:
    side: {tiles: 5, red: 1, night: 5, dice: [5, 6, 7, 8, 9], pair: true}
    back: {tiles: 2, red: 5, night: 10, dice: [10, 11, 12]}
    feet: {tiles: 2, red: 10, night: 20, dice: [4]}
    sit: {tiles: 2, red: 15, night: 30, dice: [3]}
    face: {tiles: 2, red: 25, night: 50, dice: [2]}
"""
OLD_RACE_CODES = {
    "{upgrades: null, achievements: null, competitors: null, solo: null}": "bd8225",
    "{achievements: {goals: {a: {name: '12', at_most: {wounds: 0}}}}}": "dbbb02",
    "{turn: {rerolls: 0, pole_cost: +2}, upgrades: {rewards: {turn: {name: ''}}}}": "b0528e",
}
ROLLERS = "players: Ann, Bob\nAnn: flip 5 | 5+S | stop | total 10\n"
PIG = "players: Ann, Bob\nAnn: 6 stop | score 6\n"


@pytest.mark.parametrize("path", sorted(RELEASED.iterdir()), ids=lambda path: path.stem)
def test_each_released_file_holds_its_revision(path):
    design = load_design(path)
    assert design.revision == path.stem
    if path.stem in dict(RELEASED_CODES.values()):
        copy = load_design(write(Path("copy.yaml"), path.read_text(encoding="utf-8")))
        assert (copy.revision, copy.fingerprint) == (path.stem, design.fingerprint)
    else:
        assert not kept_code(design.fingerprint)


def test_a_layout_that_the_old_code_told_apart_keeps_it():
    assert load_design("pig", ["target=5"]).revision == "d61985"


@pytest.mark.parametrize("name", ["walk.yaml", "layouts/other.yaml"])
def test_an_unchanged_layout_answers_to_its_old_code(name):
    assert load_design(write(Path(name), f"game: walk\n{WALK}")).revision != WALK_CODE
    report = judged("walk", WALK_CODE, WALK_TURNS)
    assert (report.verdict, report.revision) == ("verified", WALK_CODE)


def test_a_goal_that_asks_for_nothing_answers_to_its_old_code():
    goals = "{goals: {north: {at_least: {pole: 0}}}}"
    write(Path("easy.yaml"), f"extends: pole-race\nrules: {{achievements: {goals}}}")
    assert judged("pole-race", "cd369f", "players: Ann, Bob").revision == "cd369f"


def test_what_was_saved_comes_before_a_layout_that_was_reordered_since():
    saved = write(Path(f"revisions/{WALK_CODE}.yaml"), f"game: walk\n{WALK}")
    save_revision(load_design(write(Path("walk.yaml"), WALK_BACK)), Path())
    assert judged("walk", WALK_CODE, WALK_TURNS).verdict == "verified"
    assert saved.read_text() == f"game: walk\n{WALK}"


def test_the_same_rules_under_their_new_code_are_no_change():
    layout = write(Path("far/away/walk.yaml"), WALK)
    assert judged("walk", WALK_CODE, WALK_TURNS, layout=layout).findings == []


@pytest.mark.parametrize("name", ["gift.yaml", f"revisions/{GIFT_CODE}.yaml"])
def test_an_old_game_keeps_the_old_meaning_of_its_endings(name):
    write(Path(name), f"game: gift\n{GIFT}")
    report = judged("gift", GIFT_CODE, OLD_GIFT)
    assert (report.verdict, report.winners, report.turns) == ("verified", ["Cy"], 3)
    assert with_settings(report.design, ["title=Gift"]).fingerprint == report.design.fingerprint
    Path(name).unlink()
    save_revision(report.design, Path())
    assert judged("gift", GIFT_CODE, OLD_GIFT).verdict == "verified"


def test_the_new_meaning_has_a_new_code_and_own_turn_brings_back_the_old():
    layout = write(Path("gift.yaml"), GIFT)
    assert judged("gift", load_design(layout).revision, OLD_GIFT).verdict == "illegal"
    note = judged("gift", GIFT_CODE, OLD_GIFT, layout=layout).findings[0]
    assert note.hints == ("play.endings.target.own_turn: true -> (none)",)
    assert load_design(layout, ["play.endings.target.own_turn=true"]).revision == GIFT_CODE


def test_saved_rules_open_although_their_layout_is_now_refused():
    text = """
game: luck
rules: {lucky: die == 6}
play:
  players: 1
  state: {player: {score: 0}}
  turn: {throw: {roll: {into: die}}, win: {when: rules.lucky, do: score += 1}}
  endings: {time: {when: score == 2, highest: score}}
"""
    with pytest.raises(InputError, match="text"):
        load_design(write(Path("luck.yaml"), text))
    Path("luck.yaml").rename("d5c14d.yaml")
    assert judged("luck", "d5c14d", "players: Ann\nAnn: 1 | score 1").verdict == "verified"


@pytest.mark.slow
def test_old_and_new_codes_outlive_edits_to_the_bundled_layouts(tmp_path):
    write(Path("kept/fast.yaml"), FAST)
    write(Path("kept/short.yaml"), "extends: pig\nrules: {target: 5}\n")
    write(Path(f"saved/revisions/{FAST_CODE}.yaml"), FAST_SAVED)
    save_revision(new := load_design("polar-rollers", ["target=7"]), Path("saved"))
    race = "players: Ann, Bob\nround 1: comp 6\nAnn: 22335 | sp 2 2 3 3 5 | supply 15\n"
    logs = [
        write(Path(folder, f"{code}.log"), f"game: {game}\nrules: {code}\n{turns}")
        for folder, game, code, turns in [
            ("typed", "polar-rollers", "afbd82", ROLLERS),
            ("typed", "pole-race", "e29cd2", race),
            ("typed", "pig", "c86e70", PIG),
            ("kept", "pig", "d61985", PIG),
            ("saved", "polar-rollers", FAST_CODE, ROLLERS),
            ("saved", "polar-rollers", new.revision, ROLLERS),
        ]
    ]
    clone = Clone(tmp_path / "clone")
    clone.edit("polar-rollers/play.yaml", "total += points", "total += points + 1")
    clone.edit("polar-rollers/rules.yaml", "night: 10", "night: 11")
    clone.edit("pole-race/play.yaml", "supply += income(dice)", "supply += 1")
    clone.edit("examples/pig.yaml", "score += points", "score += 2 * points")

    def verdicts(*logs):
        lines = clone.python("-m", "boardgen", "validate", "--json", *logs).splitlines()
        return [(report["rules"], report["verdict"]) for report in map(json.loads, lines)]

    before = [(report.revision, report.verdict) for report in validate(*logs)]
    assert {verdict for _, verdict in before} <= {"verified", "consistent"}
    assert verdicts(*logs) == before
    Path(f"saved/revisions/{FAST_CODE}.yaml").unlink()
    unsaved = logs[4].rename("kept/fast.log")
    unnamed = write(Path("typed/new.log"), f"game: pole-race\n{race}")
    from_layout, (code, verdict) = verdicts(unsaved, unnamed)
    assert from_layout == before[4]
    assert code != "e29cd2"
    assert verdict == "illegal"


@pytest.mark.slow
def test_the_example_logs_need_no_saved_file():
    for log in (ROOT / "layouts/examples/logs").glob("*.log"):
        alone = write(Path(log.name), log.read_text(encoding="utf-8"))
        assert [each.verdict for each in validate(alone)] == [e.verdict for e in validate(log)]


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "code"), OLD_RACE_CODES.items())
def test_an_old_code_leaves_out_the_defaults_and_nothing_else(rules, code):
    write(Path("mine.yaml"), f"extends: pole-race\nrules: {rules}")
    assert judged("pole-race", code, "players: Ann, Bob").revision == code


def test_only_a_layout_with_no_shape_gets_the_game_that_it_names():
    stored = load_design(write(Path("stored.yaml"), FAST_SAVED))
    bundled = load_design("polar-rollers", ["target=5"])
    assert stored.revision == bundled.revision
    for key in ("shape", "helpers", "measures", "define", "examples"):
        assert stored.tree.get(key) == bundled.tree.get(key)
    assert not load_design(write(Path("own.yaml"), FAST_SAVED + "shape: {}")).play


def test_a_common_picture_answers_to_its_released_path(tmp_path):
    layout = "components: {card: {size: 20, front: {image: art/common/dice.svg}}}"
    assert build(tmp_path, layout).status == 0
