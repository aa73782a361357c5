"""Played turns in the log notation."""

from collections.abc import Iterator, Sequence
from itertools import islice

from boardgen.games.polar_rollers.state import Turn
from boardgen.games.polar_rollers.values import Values
from boardgen.games.protocol import Played


def log_lines(values: Values, names: Sequence[str], played: Played) -> Iterator[str]:
    """The lines between a game's header and its `winner:`."""
    for turn, parts in zip(played.history, turn_parts(values, played), strict=True):
        yield f"{names[turn.seat]}: {' | '.join(parts)}"


def turn_parts(values: Values, played: Played) -> Iterator[tuple[str, str, str, str]]:
    """Each turn's flip, rolls, ending and total, as on the log sheet."""
    night = [0] * len(values.tiles)
    for turn in played.history:
        if turn.flip is not None:
            night[turn.flip] += 1
        yield (
            f"flip {'none' if turn.flip is None else values.red[turn.flip]}",
            " ".join(_rolls(values, turn, night[:] if turn.frozen else night)),
            "frozen" if turn.frozen else f"stop {turn.points}",
            f"total {turn.total}",
        )


def pose_code(values: Values, pose: int) -> str:
    return "S" if pose == values.side else str(values.red[pose])


def _rolls(values: Values, turn: Turn, night: list[int]) -> Iterator[str]:
    """Takes the turn's tiles off `night`. A red one is marked only if a night one was there."""
    middle, tiles = list(values.tiles), iter(turn.tiles)
    for roll in turn.rolls:
        codes = [pose_code(values, pose) for pose in roll]
        bears = [0, 1]
        for pose, is_night in islice(tiles, len(values.matches(roll, middle))):
            middle[pose] -= 1
            night[pose] -= is_night
            bear = next(bear for bear in bears if roll[bear] == pose)
            bears.remove(bear)
            if night[pose] and not is_night:
                codes[bear] += "r"
        yield "+".join(codes)
