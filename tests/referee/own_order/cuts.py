"""Logs of whole random games, with things left out in several ways, and the verdicts on them."""

import re
from functools import cache
from pathlib import Path
from random import Random

from boardgen.engine import Move, Phase
from boardgen.referee.game_logs import split_games
from boardgen.referee.input.lines import read_line, text_lines
from boardgen.referee.judge import Judge
from boardgen.referee.log_writer import turn_lines
from boardgen.referee.notation.game_notation import Notation
from boardgen.referee.notation.names import PlayerNames
from boardgen.referee.notation.script import read_script
from boardgen.referee.report.text import report_text
from boardgen.referee.rule_sets import rule_set_of
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.written_parts import written_parts
from tests.engine.varied_games import random_game
from tests.referee.own_order.games import design_of, game_named

NAMES = ("Ann", "Bob", "Cy", "Di")


@cache
def notation_of(name):
    return Notation(design_of(name))


@cache
def _judge(name):
    return Judge(rule_set_of(design_of(name)), [], [], False, False)


def judged(name, lines, players=2):
    """The report on some lines, numbered from 3. In a text, `; ` parts them."""
    lines = lines.split("; ") if isinstance(lines, str) else lines
    text = [f"game: {design_of(name).game_name}", f"players: {', '.join(NAMES[:players])}", *lines]
    [log] = split_games(text_lines(text))
    report = _judge(name).judge(log, "game.log", Path())
    report.text = "\n".join([*text, report_text(report)])
    return report


def script_of(name, lines, players):
    """A logged game and its script."""
    notation, names = notation_of(name), NAMES[:players]
    body = [read_line(number, line) for number, line in enumerate(lines)]
    script = read_script(body, PlayerNames(", ".join(names)), notation)
    assert not script.unreadable
    return LoggedGame(notation.game, notation, names), script.said


def played_at_random(name, seed, most_turns=200):
    game = game_named(name)
    seats = [count for count in game.seats if count <= len(NAMES)]
    return random_game(game, seats[seed % len(seats)], Random(seed), most_turns)


def in_full(name, played, random=None):
    names = NAMES[: played.players]
    return [line for turn in played.turns for line in turn_lines(design_of(name), names, turn)]


def winner_line(played):
    winners = played.outcome and ", ".join(NAMES[seat] for seat in played.outcome.winners)
    return [f"winner: {winners or 'none'}"] if played.outcome else []


def with_gap(name, played, random):
    """Up to eight lines are replaced by `...`."""
    lines = in_full(name, played)
    start = random.randrange(len(lines))
    return [*lines[:start], "...", *lines[start + random.randint(1, 8) :]]


def from_the_middle(name, played, random):
    """The first half is replaced by `...`."""
    lines = in_full(name, played)
    return ["...", *lines[len(lines) // 2 :]]


def _bare(line):
    label, _, text = line.partition(": ")
    if label not in NAMES:
        return line
    is_figure = re.fullmatch(r"(score|coins) -?\d+(, \w+ -?\d+)*", text)
    return line if is_figure else f"{label}: {text.partition(' | ')[2] or '...'}"


def checkpoints(name, played, random):
    """Each player's line is cut to its checkpoints, or to `...` if it has none."""
    return list(map(_bare, in_full(name, played)))


def mixed(name, played, random):
    """Three players' lines in ten are cut so."""
    return [_bare(line) if random.random() < 0.3 else line for line in in_full(name, played)]


def without_chance(name, played, random):
    """Every throw and draw is left out, and so is the set-up."""
    game, names, lines = game_named(name), NAMES[: played.players], []
    context = notation_of(name).context(names)
    for turn in played.turns:
        written, kept = turn_lines(design_of(name), names, turn), []
        parts = list(written_parts(game, turn, False)) if written else []
        for line, part in zip(written, parts, strict=False):
            moves = [context.move_text(event) for _, event in part.events if type(event) is Move]
            label, _, text = line.partition(": ")
            if moves:
                kept.append(f"{label}: {', '.join(moves)} | {text.partition(' | ')[2]}".strip("| "))
        if parts and not kept and turn.phase in (Phase.ROUND, Phase.TURN):
            kept.append(f"{written[0].partition(':')[0]}: ...")
        lines += kept + written[len(parts) :]
    return lines


CUTS = {
    cut.__name__: cut for cut in (with_gap, from_the_middle, checkpoints, mixed, without_chance)
}


def cut_log(name, cut, seed, most_turns=200):
    """The lines of a short log, and the game that it was made from."""
    played = played_at_random(name, seed, most_turns)
    return [*CUTS[cut](name, played, Random(seed)), *winner_line(played)], played


def with_impossible_line(name, lines, random):
    """The log up to a line after its gap, with a slip there that no game can have, or None."""
    slips = [
        (r"^(\w+: )[1-6] ", r"\g<1>9 "),
        (r"(red) [1-6]", r"\1 9"),
        (r"(score) -?\d+", r"\1 -90"),
    ]
    after = range(lines.index("...") + 1, len(lines))
    for at in random.sample(after, len(after)):
        for pattern, slip in slips:
            if re.search(pattern, lines[at]):
                return [*lines[:at], re.sub(pattern, slip, lines[at], count=1)]
        if name in ("woods", "reversi") and ": place" in lines[at]:
            return [*lines[: at + 1], "...", lines[at]]
    return None
