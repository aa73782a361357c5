"""The referee against independent models of both games, under random rules."""

import random
import re

import pytest
import yaml

from boardgen.referee.report.text import report_text
from boardgen.referee.validation import validate
from tests.referee import race_model, rollers_model
from tests.referee.slips import SLIPS
from tests.support import DATA, FUZZ_ROUNDS

pytestmark = pytest.mark.slow

MODELS = {"polar-rollers": rollers_model, "pole-race": race_model}
NEVER_LEGAL = {"missing line", "repeated line", "swapped lines", "wrong name", "wrong ending"}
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


def slips_of(game, foreign):
    return [(game, name) for name in SLIPS if name not in foreign]


@pytest.mark.parametrize(
    ("game", "slip"),
    slips_of("polar-rollers", {"missing move", "extra move", "extra re-roll", "wrong reward"})
    + slips_of("pole-race", {"missing roll", "extra roll", "wrong ending"}),
)
def test_one_slip_is_one_error(judge_all, game, slip):
    """A slip that leaves its own line legal may show later, or never. It still shows only once."""
    rng, rules = random.Random(1), starting_rules(game)
    games = []
    for _ in range(40):
        lines, _, _ = MODELS[game].random_game(rules, rng)
        written = list(lines)
        if (index := SLIPS[slip](lines, rng)) is not None and lines != written:
            games.append((lines, index))
    on_its_line = 0
    reports = judge_all(game, rules, [lines for lines, _ in games])
    for (_, index), report in zip(games, reports, strict=True):
        found = [finding.line - report.line for finding in errors(report)]
        assert len(found) <= 1, report_text(report)
        assert all(line >= index for line in found), report_text(report)
        on_its_line += found == [index]
    assert len(games) >= 10
    assert on_its_line >= len(games) * (1 if slip in NEVER_LEGAL else 0.4)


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
    if rng.random() < 0.3:  # Junk seldom leaves a game readable, and so would not reach the rules.
        start = rng.choice([digit.start() for digit in re.finditer(r"\d", text)] or [0])
        return text[:start] + rng.choice("123456") + text[start + 1 :]
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(text))
        new = rng.choice([rng.choice(junk), f" {rng.choice(words)} ", rng.choice("0123456789"), ""])
        text = text[:start] + new + text[start + rng.choice([0, 0, 1, 1, 5, 40]) :]
    return text


def retyped(lines, rng):
    """The same game, with noise that must not matter."""
    ends = ["", "", " ", ".", "\t# 5 | stop: no", "\n", "\nnote: tea"]
    cased = (rng.choice([str, str.upper, str.lower])(line) for line in lines[2:])
    spaced = (line.replace(" ", rng.choice([" ", "  ", "\u00a0", " \u200b"])) for line in cased)
    return "\n".join([*lines[:2], *(line + rng.choice(ends) for line in spaced)])


@each_game
@pytest.mark.parametrize("suffix", [".log", ".csv"])
def test_any_text_gets_a_verdict_and_spoils_no_game_after_it(tmp_path, game, suffix):
    rng, rules = random.Random(2), starting_rules(game)
    texts, sound, line = [], {}, 1
    for _ in range(FUZZ_ROUNDS):
        lines, figures, winners = MODELS[game].random_game(rules, rng, 0.2)
        texts += [f"{lines[0]}\n{mangled(lines[1:], rng)}\n", f"{retyped(lines, rng)}\n"]
        line += texts[-2].count("\n")
        sound[line] = (figures, winners)
        line += texts[-1].count("\n")
    log = tmp_path / f"mangled{suffix}"
    log.write_text("".join(texts), encoding="utf-8")
    verdicts = set()
    for report in validate(log, layout=DATA / f"{game}.yaml", trace=True):
        assert bool(errors(report)) == (report.verdict in ("illegal", "unreadable"))
        assert report.verdict in report_text(report)
        if report.line in sound:
            assert not errors(report), report_text(report)
            assert (report.players, report.winners) == sound.pop(report.line)
        else:
            verdicts.add(report.verdict)
    assert not sound
    assert verdicts >= {"consistent", "illegal", "unreadable"}
