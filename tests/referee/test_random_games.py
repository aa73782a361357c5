"""Random games of every example and of house rules: in full, with gaps, and with one slip."""

import random
import re

import pytest

from boardgen.base.bundled import layouts_by_name
from boardgen.bots import make_bot, play_game
from boardgen.design import load_design
from boardgen.referee.log_writer import game_text
from boardgen.referee.report.text import report_text
from boardgen.referee.validation import validate
from tests.support import write

pytestmark = pytest.mark.slow

NAMES = ("Ann", "Bob", "Cy")
EXAMPLES = ("pig", "shut-the-box", "yacht", "farkle", "bee-line", "forage")
HOUSE_RULES = {
    "new-effects": """
        extends: pole-race
        rules:
          upgrades:
            rewards:
              medic: {name: Doctor, effect: {heal: 1}}
              sextant: {name: Sextant, effect: {adjust_die: 1}}
          competitors: {4: {effect: {supply: -3, adjust_die: 2}}}
          achievements:
            goals: {alike: {name: Alike, at_least: {same_dice: 3}, at_most: {wounds: 0}}}
            rewards: [reroll, select, bonus, heal]
    """,
    "new-moves": """
        extends: pole-race
        play:
          state: {player: {fame: 0}}
          round:
            weather: {before: rivals, roll: {into: wind}}
          turn:
            gamble: {before: throw, roll: {into: luck}, do: fame += luck + wind}
            upgrade:
              choose:
                sell:
                  pick: {die: unique(dice)}
                  do: ["dice = without(dice, [die])", fame += die]
                  then: upgrade
            rest:
              when: wounds and supply >= 5
              choose: {heal: {do: [wounds -= 1, supply -= 5]}, skip: {unwritten: true}}
    """,
    "recast": """
        extends: polar-rollers
        rules: {target: 40}
        play:
          turn:
            decide:
              choose:
                double: {require: {once: len(reds) == 1}, do: total += 2 * points}
                stop: {do: total += points + 1}
    """,
}


@pytest.fixture(params=[*EXAMPLES, *HOUSE_RULES])
def design(request, tmp_path):
    if request.param in HOUSE_RULES:
        return load_design(write(tmp_path / "house.yaml", HOUSE_RULES[request.param]))
    return load_design(layouts_by_name()[request.param])


def random_games(design, count, turns):
    """Each as its lines, with what was played."""
    game, rng = design.play, random.Random(1)
    for _ in range(count):
        players = rng.choice([n for n in game.seats if n <= len(NAMES)])
        played = play_game(game, [make_bot(design, "random", players)] * players, rng, turns)
        yield game_text(design, NAMES[:players], played).splitlines(), played


def judged(design, tmp_path, games):
    log = write(tmp_path / "games.log", "".join(f"{line}\n" for lines in games for line in lines))
    return zip(games, validate(log, layout=design), strict=True)


def test_every_random_game_is_verified_and_ends_as_it_was_played(design, tmp_path):
    games = list(random_games(design, 12, 60))
    reports = judged(design, tmp_path, [lines for lines, _ in games])
    for (_, played), (lines, report) in zip(games, reports, strict=True):
        assert report.verdict == "verified", "\n".join([*lines, report_text(report)])
        assert report.played.outcome == played.outcome
        assert report.played.state.players == played.state.players


def test_one_impossible_event_is_one_error_on_its_line(design, tmp_path):
    rng, games, slipped = random.Random(3), [], []
    for lines, _ in random_games(design, 6, 12):
        at = rng.randrange(3, len(lines) - lines[-1].startswith("winner"))
        label, _, text = lines[at].partition(": ")
        if text.startswith("flip"):
            text = re.sub(r"flip \w+", "flip none", text)
        else:
            text = re.sub(r"[1-6]|button|chanterelle|porcini|morel|toadstool", "7", text, count=1)
        games.append([*lines[:at], f"{label}: {text}", *lines[at + 1 :]])
        slipped.append(at)
    for at, (lines, report) in zip(slipped, judged(design, tmp_path, games), strict=True):
        found = [each.line - report.line for each in report.findings if each.severity == "error"]
        assert (report.verdict, found) == ("illegal", [at]), "\n".join(
            [*lines, report_text(report)]
        )
