"""A first round that teaches the game, played by the engine so that it suits any values."""

from collections.abc import Callable
from itertools import combinations_with_replacement
from typing import NamedTuple

from boardgen.games.polar_rollers.state import State
from boardgen.games.polar_rollers.values import Roll, Tile, Values
from boardgen.games.protocol import Played

PLAYERS = ("Ann", "Bob", "Cy")
"""They have one turn each, and no target ends a game sooner than that."""
_MOST_ROLLS = 3


class Throw(NamedTuple):
    roll: Roll
    tiles: tuple[Tile, ...]
    lacking: tuple[int, ...]
    """The poses of which it asked for more tiles than were there."""


class Example(NamedTuple):
    played: Played
    throws: list[Throw]
    """Those of the first turn that took tiles."""
    freeze: Throw | None
    """A roll that would have taken nothing after them."""


def play_example(values: Values) -> Example:
    state = State(values, len(PLAYERS))
    throws = _roll_each_kind(state)
    freeze = next((_throw(state, roll) for roll in _freezing(state)), None)
    _finish(state)
    _push_too_far(state)
    _pass_over_a_night_tile(state)
    return Example(state.played(), throws, freeze)


def _roll_each_kind(state: State) -> list[Throw]:
    """Where the values allow: a bear that takes nothing, a pair, and two tiles at once."""
    values = state.values
    kinds: list[Callable[[int, int], bool]] = [
        lambda a, b: values.pair[a] != values.pair[b],
        lambda a, b: a == b,
        lambda a, b: a != b and len(values.matches((a, b), state.tiles)) == 2,
    ]
    throws: list[Throw] = []
    for is_kind in kinds:
        if not (rolls := _taking(state)):
            break
        roll = next((roll for roll in rolls if is_kind(*roll)), rolls[0])
        if not throws:
            state.flip(values.matches(roll, state.tiles)[0])
        throws.append(_throw(state, roll))
        state.roll(roll)
    if not throws:
        _flip_best(state)
    return throws


def _throw(state: State, roll: Roll) -> Throw:
    asked = state.values.asks[roll[0]][roll[1]]
    lacking = {pose for pose in asked if asked.count(pose) > state.tiles[pose]}
    takes = state.legal_takes(roll)
    return Throw(roll, takes[0][0] if takes else (), tuple(sorted(lacking)))


def _push_too_far(state: State) -> None:
    _flip_best(state)
    while (rolls := _taking(state)) and len(state.held) <= _MOST_ROLLS:
        state.roll(min(rolls, key=lambda roll: _left_after(state, roll)))
        if freezing := _freezing(state):
            state.roll(freezing[0])
            return
    _finish(state)


def _pass_over_a_night_tile(state: State) -> None:
    """Gather the night tile that was left behind, then show how a log marks a red one."""
    _flip_best(state)
    values = state.values
    flipped = [pose for pose in values.poses if state.night[pose]]
    for index, pose in enumerate(sorted(flipped, key=lambda pose: -values.night[pose])):
        rolls = (roll for roll in _taking(state) if pose in values.matches(roll, state.tiles))
        if roll := next(rolls, None):
            state.roll(roll, state.legal_takes(roll)[-1 if index else 0])
    _finish(state)


def _flip_best(state: State) -> None:
    if poses := state.legal_flips():
        state.flip(max(poses, key=lambda pose: (not state.night[pose], state.values.night[pose])))


def _finish(state: State) -> None:
    """Stop, which takes a tile in hand. Under some values no roll can get one."""
    if state.held or state.roll((_taking(state) or _freezing(state))[0]):
        state.stop()


def _left_after(state: State, roll: Roll) -> int:
    poses = state.values.matches(roll, state.tiles)
    return min(state.tiles[pose] - poses.count(pose) for pose in poses)


def _taking(state: State) -> list[Roll]:
    return [roll for roll in _rolls(state.values) if state.values.matches(roll, state.tiles)]


def _freezing(state: State) -> list[Roll]:
    return [roll for roll in _rolls(state.values) if not state.values.matches(roll, state.tiles)]


def _rolls(values: Values) -> list[Roll]:
    """The likeliest first."""
    return sorted(
        combinations_with_replacement(values.poses, 2),
        key=lambda roll: -values.ways[roll[0]] * values.ways[roll[1]] * len(set(roll)),
    )
