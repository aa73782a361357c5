"""The referee against independent models of both games, under random rules."""

import random

import pytest
import yaml

from boardgen.referee import validate
from boardgen.referee.report_text import report_text
from tests.referee import race_model, rollers_model
from tests.referee.slips import SLIPS
from tests.support import DATA, FUZZ_ROUNDS

MODELS = {"polar-rollers": rollers_model, "pole-race": race_model}
each_game = pytest.mark.parametrize("game", MODELS)


def starting_rules(game):
    return yaml.safe_load((DATA / f"{game}.yaml").read_text())["rules"]


def errors(report):
    return [finding for finding in report.findings if finding.severity == "error"]


@each_game
@pytest.mark.parametrize("terse", [0, 0.5, 1])
def test_a_legal_game_is_never_called_illegal(judge_all, game, terse):
    for seed in range(12):
        rng = random.Random(seed)
        rules = MODELS[game].random_rules(rng) if seed else starting_rules(game)
        games = [MODELS[game].random_game(rules, rng, terse) for _ in range(8)]
        reports = judge_all(game, rules, [lines for lines, _, _ in games])
        for (_, figures, winners), report in zip(games, reports, strict=True):
            assert report.verdict in ("verified", "consistent" * bool(terse)), report_text(report)
            assert (report.players, report.winners) == (figures, winners)


@each_game
def test_one_slip_is_one_error(judge_all, game):
    """A slip that leaves its line legal can show later in several ways, and is not counted."""
    rng, rules = random.Random(1), starting_rules(game)
    games = []
    for slip in [*SLIPS.values()] * 12:
        lines, _, _ = MODELS[game].random_game(rules, rng)
        if (index := slip(lines, rng)) is not None:
            games.append((lines, index))
    caught = 0
    reports = judge_all(game, rules, [lines for lines, _ in games])
    for (_, index), report in zip(games, reports, strict=True):
        first = errors(report)[:1]
        if first and first[0].line == report.line + index and first[0].rule != "checkpoint":
            caught += 1
            assert errors(report) == first, report_text(report)
    assert caught > 50


@pytest.mark.parametrize("seed", range(8))
def test_points_alone_are_legal_just_when_some_rolls_give_them(judge_all, seed):
    rng = random.Random(seed)
    rules = rollers_model.random_rules(rng) | {"target": 1000}
    poses = dict(list(rules["poses"].items())[:3])
    for index, pose in enumerate(poses.values()):
        pose.update(dice=list(range(2, 13))[index :: len(poses)], tiles=min(pose["tiles"], 2))
        pose["pair"] &= seed % 2 == 0
    rules["poses"] = poses
    firsts = set(rollers_model.stops(rules, rollers_model.all_tiles(rules)))
    first = rng.choice(sorted(firsts))[0]
    middles = [middle for points, middle in firsts if points == first]
    possible = {points for middle in middles for points, _ in rollers_model.stops(rules, middle)}
    tried = range(max(possible) + 5)
    header = ["game: polar-rollers", "players: Ann, Bob", f"Ann: stop {first}"]
    reports = judge_all("polar-rollers", rules, [[*header, f"Bob: stop {n}"] for n in tried])
    assert {n for n in tried if reports[n].verdict == "consistent"} == possible


def mangled(lines, rng):
    words = " ".join(lines).split()
    junk = [*":|>,+()#=-0179\t\u200b\u0130\u00b2\u0663", "\n", "\nset Ann ", "\nround: ", "9" * 30]
    text = "\n".join(lines)
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(text))
        new = rng.choice([rng.choice(junk), f" {rng.choice(words)} ", rng.choice("0123456789"), ""])
        text = text[:start] + new + text[start + rng.choice([0, 0, 1, 1, 5, 40]) :]
    return text


@each_game
@pytest.mark.parametrize("suffix", [".log", ".csv"])
def test_no_text_raises_anything_but_a_finding(tmp_path, game, suffix):
    rng, rules = random.Random(2), starting_rules(game)
    games = (MODELS[game].random_game(rules, rng, 0.2)[0] for _ in range(FUZZ_ROUNDS))
    log = tmp_path / f"mangled{suffix}"
    log.write_text("\n".join(mangled(lines, rng) for lines in games), encoding="utf-8")
    reports = list(validate(log, layout=DATA / f"{game}.yaml", trace=True))
    assert {report.verdict for report in reports} >= {"illegal", "unreadable"}
    for report in reports:
        assert bool(errors(report)) == (report.verdict in ("illegal", "unreadable"))
        assert report.verdict in report_text(report)
