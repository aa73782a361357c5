"""Played turns in the log notation."""

from collections.abc import Iterator, Sequence

from boardgen.games.polar_rollers.state import Turn
from boardgen.games.polar_rollers.values import Values
from boardgen.games.protocol import Played


def log_lines(values: Values, names: Sequence[str], played: Played) -> Iterator[str]:
    """The lines between a game's header and its `winner:`."""
    for turn in played.history:
        yield f"{names[turn.seat]}: {' | '.join(turn_parts(values, turn))}"


def turn_parts(values: Values, turn: Turn) -> tuple[str, str, str, str]:
    """The flip, the rolls, the ending and the total, as on the log sheet."""
    return (
        f"flip {'none' if turn.flip is None else values.red[turn.flip]}",
        " ".join(_rolls(values, turn)),
        "frozen" if turn.frozen else f"stop {turn.points}",
        f"total {turn.total}",
    )


def pose_code(values: Values, pose: int) -> str:
    return "S" if pose == values.side else str(values.red[pose])


def _rolls(values: Values, turn: Turn) -> Iterator[str]:
    middle = list(values.tiles)
    taken = 0
    for roll in turn.rolls:
        codes = [pose_code(values, pose) for pose in roll]
        bears = [0, 1]
        for pose in values.matches(roll, middle):
            middle[pose] -= 1
            bear = next(bear for bear in bears if roll[bear] == pose)
            bears.remove(bear)
            if taken in turn.passed_over:
                codes[bear] += "r"
            taken += 1
        yield "+".join(codes)
