"""Compares the figures that a line states, its checkpoints, with the referee's own count."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgen.engine.corrections import with_figure
from boardgen.engine.language.values import shown
from boardgen.interfaces.reading import Checkpoint, Fault, Reading
from boardgen.referee.input.lines import Line
from boardgen.referee.notation.phase_lines import PHASE_NAMES
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.positions import Miscount, Position


class WrongFigure(NamedTuple):
    """A checkpoint that differs from the position after its turn."""

    after: Position
    checkpoint: Checkpoint
    difference: float
    seat: int
    source: Line | None = None
    """Its line, if that is not the one being played."""


def checked(
    logged_game: LoggedGame, after: Position, checkpoints: Sequence[Checkpoint], seat: int
) -> Iterator[Position | WrongFigure]:
    """Check a turn's checkpoints, and give each position to go on from, or the wrong figure."""
    if not checkpoints:
        yield after
        return
    checkpoint, *others = checkpoints
    name = (seat, checkpoint.name)
    ours = after.figure(logged_game.game, *name)
    difference, miscount = round(checkpoint.figure - ours, 9), after.miscounts.get(name)
    if difference and not (miscount and difference in miscount.forgiven):
        yield WrongFigure(after, checkpoint, difference, seat)
        return
    after = after._replace(stated=(*after.stated, name), open=after.open - {name})
    if not miscount:
        yield from checked(logged_game, after, others, seat)
        return
    # The table may have gone on to spend, win or drop out by its own figure.
    for carried in dict.fromkeys((difference, 0) if logged_game.as_played else (0, difference)):
        state = after.state
        if carried != miscount.carried:
            state = with_figure(logged_game.game, state, *name, ours + carried)
        miscounts = {**after.miscounts, name: Miscount(miscount.forgiven, carried)}
        yield from checked(
            logged_game, after._replace(state=state, miscounts=miscounts), others, seat
        )


def is_guessed(reading: Reading, figure: str) -> bool:
    """Whether the referee's own count of a figure rests on events that it had to guess."""
    return reading.is_searched and figure not in reading.gains()


def wrong_figure(
    logged_game: LoggedGame, reading: Reading | None, wrong: WrongFigure, is_guess: bool
) -> Fault:
    after, checkpoint, _, seat, _ = wrong
    before, name = after.previous, checkpoint.name
    assert before
    player, theirs = logged_game.names[seat], shown(checkpoint.figure)
    was, ours = (each.figure(logged_game.game, seat, name) for each in (before, after))
    span, line = checkpoint.span, f"set {player} {name} {theirs}"
    fix = f"If the table played on with {theirs}, drop it here and add `{line}`."
    if given := next((each.line for each in before.back() if (seat, name) in each.stated), 0):
        fix = f"The log last gave this figure on line {given}. {fix}"
    if is_guess:
        message = f"no legal turn takes {player}'s {name} from {shown(was)} to {theirs}"
        return Fault("checkpoint", message, (fix,), span)
    change = f"{'adds' if ours > was else 'takes'} {shown(abs(ours - was))}"
    phase = PHASE_NAMES[next(each.turns[-1].phase for each in after.back() if each.turns)]
    sums = f"{player} had {shown(was)}, and {phase} {change if ours != was else 'leaves it so'}."
    advice = reading.advice(after.state, name) if reading else ()
    verb = "are" if name.endswith("s") else "is"
    message = f"{player}'s {name} {verb} {shown(ours)}, not {theirs}"
    return Fault("checkpoint", message, (sums, *advice, fix), span)
