"""Random games in any order of play, and a way to judge their logs."""

import random
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from boardgen.design import load_design
from boardgen.engine import Played, Turn
from boardgen.engine.state import BETWEEN
from boardgen.referee.game_logs import split_games
from boardgen.referee.input.lines import text_lines
from boardgen.referee.judge import Judge
from boardgen.referee.report.text import report_text
from boardgen.referee.rule_sets import rule_set_of
from tests.engine.order_games import order_game
from tests.support import write

NAMES = ("Ann", "Bob", "Cy", "Di")
_FOLDERS = (Path(__file__).parents[2] / "games", Path(__file__).parent / "games")
LAYOUTS = {path.stem: path for folder in _FOLDERS for path in sorted(folder.rglob("*.yaml"))}


@cache
def design_of(name, *settings):
    """A layout of the tests or, for a number, one that is made up from that seed."""
    if isinstance(name, str):
        return load_design(LAYOUTS[name], list(settings))
    with TemporaryDirectory() as folder:
        return load_design(write(Path(folder) / "made-up.yaml", order_game(name)))


@cache
def _judge(design_key, trace):
    return Judge(rule_set_of(design_of(*design_key)), [], [], trace, False)


def judged(name, lines, players=NAMES[:2], settings=(), trace=False):
    """The report on some lines, numbered from 3. In a text, `; ` parts them."""
    lines = lines.split("; ") if isinstance(lines, str) else lines
    game = design_of(name, *settings).game_name
    text = [f"game: {game}", f"players: {', '.join(players)}", *lines]
    [log] = split_games(text_lines(text))
    report = _judge((name, *settings), trace).judge(log, "game.log", Path())
    report.text = "\n".join([*text, report_text(report)])
    return report


def errors(report):
    return [
        (each.line, each.rule, each.message) for each in report.findings if each.severity == "error"
    ]


def random_game(name, seed, most_turns=40):
    """A game of random moves, which may stop short of its end."""
    game, rng = design_of(name).play, random.Random(seed)
    players = rng.choice([count for count in game.seats if count <= len(NAMES)])
    state, turns = game.start(players), []
    while state.step == BETWEEN and len(turns) < most_turns:
        (seat, phase, _), before, events = game.due(state), state, []
        state = game.apply(state, None)
        while state.step >= 0:
            events.append((state, random_event(game, state, rng)))
            state = game.apply(*events[-1])
        turns.append(Turn(seat, phase, before, events, state))
    return Played(players, turns, state, game.outcome(state))


def random_event(game, state, rng):
    if game.steps[state.step].throw:
        return game.throw(state).sample(rng.random)
    return rng.choice(game.moves(state))
