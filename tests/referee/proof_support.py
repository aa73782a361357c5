"""Logs of random games with things left out, and the prover's answer to a log."""

import re
from functools import cache

from boardgen.engine import Move, Phase
from boardgen.engine.state import BETWEEN
from boardgen.referee.input.lines import read_line
from boardgen.referee.log_writer import turn_line
from boardgen.referee.notation.game_notation import Notation
from boardgen.referee.notation.names import PlayerNames
from boardgen.referee.notation.script import read_script
from boardgen.referee.proof import disprove
from boardgen.referee.search.logged_game import LoggedGame
from tests.engine.varied_games import design_of, game_named

NAMES = ("Ann", "Bob", "Cy", "Di")


@cache
def notation_of(name):
    return Notation(design_of(name))


def read_log(name, lines, players=2):
    """A logged game and its script. In a text, "; " stands for a line break."""
    lines = lines.split("; ") if isinstance(lines, str) else lines
    notation, names = notation_of(name), NAMES[:players]
    body = [read_line(number, line) for number, line in enumerate(lines)]
    script = read_script(body, PlayerNames(", ".join(names)), notation)
    assert not script.unreadable
    return LoggedGame(notation.game, notation, names), script.said


def disproof_of(name, lines, players=2, suspect=None, thorough=False):
    """By default the last line is the suspect."""
    logged_game, script = read_log(name, lines, players)
    return disprove(logged_game, script, len(script) - 1 if suspect is None else suspect, thorough)


def label_of(turn):
    return f"round {turn.after.round_number}" if turn.phase is Phase.ROUND else NAMES[turn.seat]


def figures_of(name, turn):
    """The checkpoints that a line of this game can have."""
    game = game_named(name)
    figures = ("supply", "wounds") if name == "pole-race" else game.figures
    return {each: game.value(turn.after, each, turn.seat) for each in figures}


def in_full(name, turn, random=None):
    return turn_line(design_of(name), NAMES[: len(turn.after.players)], turn)


def bare(name, turn, random=None, figures=None):
    """Checkpoints alone. With `random`, only some of them."""
    pairs = [] if turn.phase is Phase.ROUND else list((figures or figures_of(name, turn)).items())
    pairs = random.sample(pairs, random.randint(1, len(pairs))) if pairs and random else pairs
    return f"{label_of(turn)}: {', '.join(f'{key} {value}' for key, value in pairs) or '...'}"


def corrected(name, turn, random):
    """With a `set` line that gives a figure the value that it has."""
    figures = {} if turn.phase is Phase.ROUND else figures_of(name, turn)
    lines = [f"set {NAMES[turn.seat]} {key} {value}" for key, value in figures.items()]
    return "; ".join([bare(name, turn, random), *lines[-1:]])


def in_part(name, turn, random):
    """With a run of events, or a part of the shorthand, left out."""
    if name == "polar-rollers":
        return _polar_rollers_in_part(turn, random)
    if name == "pole-race":
        line = in_full(name, turn)
        places_every_die = turn.after.step == BETWEEN and re.search("sp|up|pole", line)
        return re.sub(r": [0-9 >]+\|", ":", line) if places_every_die else line
    context = notation_of(name).context(NAMES[: len(turn.after.players)])
    texts = [
        context.move_text(event) if isinstance(event, Move) else context.faces_text(event)
        for _, event in turn.events
    ]
    start = random.randint(0, len(texts))
    texts[start : random.randint(start, len(texts))] = ["..."]
    figures = bare(name, turn).partition(": ")[2]
    return f"{label_of(turn)}: {', '.join(texts)} | {figures}"


def _polar_rollers_in_part(turn, random):
    game, line = game_named("polar-rollers"), in_full("polar-rollers", turn)
    tiles = [pose for side in ("reds", "nights") for pose in game.value(turn.after, side)]
    took = " ".join(str(game.values["poses"][pose]["red"]) for pose in tiles)
    line = re.sub(r"[^|:]*\+[^|]*\|", random.choice([" ", f" took {took} |" * bool(took)]), line)
    return re.sub(r"flip \w+ \|", "", line) if random.random() < 0.7 else line


def winner_line(played):
    winners = played.outcome and ", ".join(NAMES[seat] for seat in played.outcome.winners)
    return [f"winner: {winners or 'none'}"] if played.outcome else []


def log_of(name, played, random, writers, gaps=0):
    """Each turn is written by one of the writers, and runs of turns become a line of `...`."""
    lines = [random.choice(writers)(name, turn, random) for turn in played.turns]
    for _ in range(gaps):
        start = random.randint(0, len(lines))
        lines[start : random.randint(start, len(lines))] = ["..."]
    return [*filter(None, "; ".join(lines).split("; ")), *winner_line(played)]
