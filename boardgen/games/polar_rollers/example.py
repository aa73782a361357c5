"""A first round that teaches the game: a good turn, a freeze, and a night tile passed over."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations_with_replacement
from typing import NamedTuple

from boardgen.engine import Event, Game, Move, State, Turn
from boardgen.engine.states import BETWEEN
from boardgen.games.examples import example_turn
from boardgen.games.polar_rollers.rules import Rules
from boardgen.layout.tree import Scalar

PLAYERS = ("Ann", "Bob", "Cy")
"""They have one turn each, and no target ends a game sooner than that."""
_MOST_TILES = 3
_AGAIN, _STOP, _NIGHT, _RED = map(Move, ("again", "stop", "night", "red"))
Roll = tuple[str, ...]


class Throw(NamedTuple):
    roll: Roll
    tiles: list[tuple[str, bool]]
    """Each tile taken, and whether it was night."""
    lacking: list[str]
    """The poses of which it asked for more tiles than were there."""


class Example:
    def __init__(self, game: Game, rules: Rules) -> None:
        self._game, self._poses = game, rules.poses
        self.ways = Counter(game.constants()["bear"])
        """How many of a bear's throws give each pose."""
        self._asked = game.expression(Scalar("without(asked, there)", game.rules.place))
        pairs = combinations_with_replacement(rules.poses, 2)
        self._rolls = sorted(
            pairs, key=lambda roll: -self.ways[roll[0]] * self.ways[roll[1]] * len(set(roll))
        )
        self.throws: list[Throw] = []
        """Those of the first turn that took tiles."""
        self.freeze: Throw | None = None
        """A roll that would have taken nothing after them."""
        self.turns: list[Turn] = []
        state = game.start(len(PLAYERS))
        for wishes in (self._each_kind_of_roll, self._one_roll_too_many, self._red_over_night):
            if state.step == BETWEEN:
                self.turns.append(example_turn(game, state, wishes))
                state = self.turns[-1].after

    def _found(self, state: State, roll: Roll) -> tuple[str, ...]:
        after = self._game.apply(state, tuple(sorted(roll)))
        return self._game.value(after, "found") if after.step >= 0 else ()

    def _taking(self, state: State, does_take: bool = True) -> list[Roll]:
        """From a state in which the bears are about to be thrown, the likeliest first."""
        return [roll for roll in self._rolls if bool(self._found(state, roll)) == does_take]

    def _next_throw(self, state: State, *moves: Move) -> State | None:
        after = next(
            (self._game.apply(state, move) for move in moves if move in self._game.moves(state)),
            None,
        )
        return (
            after
            if after and after.step >= 0 and self._game.steps[after.step].name == "throw"
            else None
        )

    def _throw(self, state: State, roll: Roll) -> Throw:
        return Throw(
            roll, [], list(dict.fromkeys(self._asked(self._game.apply(state, tuple(sorted(roll))))))
        )

    def _each_kind_of_roll(self, state: State, step: str) -> Iterable[Event]:
        """Where the values allow: a bear that takes nothing, a pair, and two tiles at once."""
        poses = self._poses
        kinds: list[Callable[[Roll], bool]] = [
            lambda roll: poses[roll[0]].pair != poses[roll[1]].pair,
            lambda roll: roll[0] == roll[1],
            lambda roll: roll[0] != roll[1] and len(self._found(state, roll)) == 2,
        ]
        if step == "flip":
            ahead = self._next_throw(state, *self._game.moves(state))
            for roll in (
                sorted(self._taking(ahead), key=lambda roll: not kinds[0](roll)) if ahead else ()
            ):
                yield Move("flip", self._found(ahead or state, roll)[:1])
        elif step == "throw" and (rolls := self._taking(state)):
            roll = next(filter(kinds[min(2, len(self.throws))], rolls), rolls[0])
            self.throws.append(self._throw(state, roll))
            yield tuple(sorted(roll))
        elif step == "take" and self.throws:
            self.throws[-1].tiles.append(
                (self._game.value(state, "found")[0], _NIGHT in self._game.moves(state))
            )
        elif step == "decide":
            ahead = self._next_throw(state, _AGAIN)
            self.freeze = (
                next((self._throw(ahead, roll) for roll in self._taking(ahead, False)), None)
                if ahead
                else None
            )
            yield (
                _AGAIN if ahead and len(self.throws) < len(kinds) and self._taking(ahead) else _STOP
            )

    def _best_flips(self, state: State) -> list[Event]:
        night = self._game.value(state, "night")
        return [
            Move("flip", (pose,))
            for pose in sorted(
                self._poses, key=lambda pose: (pose in night, -self._poses[pose].night)
            )
        ]

    def _held(self, state: State) -> tuple[str, ...]:
        return self._game.value(state, "reds") + self._game.value(state, "nights")  # type: ignore[no-any-return]

    def _one_roll_too_many(self, state: State, step: str) -> Iterable[Event]:
        def left_after(roll: Roll) -> int:
            taken = (found := self._found(state, roll)) + self._held(state)
            return min(self._poses[pose].tiles - taken.count(pose) for pose in found)

        if step == "throw":
            rolls = self._taking(state, False) * bool(self._held(state)) + sorted(
                self._taking(state), key=left_after
            )
            return [tuple(sorted(roll)) for roll in rolls]
        if step == "decide":
            ahead = self._next_throw(state, _AGAIN)
            goes_on = ahead and (
                len(self._held(state)) <= _MOST_TILES or self._taking(ahead, False)
            )
            return [_AGAIN if goes_on else _STOP]
        return self._best_flips(state)

    def _red_over_night(self, state: State, step: str) -> Iterable[Event]:
        """Gather the night tile that was left behind, then show how a log marks a red one."""
        held = self._held(state)
        nights = sorted(
            set(self._game.value(state, "night")) - set(held),
            key=lambda pose: (-self._poses[pose].night, pose),
        )
        ahead = (
            state
            if step == "throw"
            else self._next_throw(state, _AGAIN)
            if step == "decide"
            else None
        )
        rolls = self._taking(ahead) if ahead else []
        wanted = [
            roll for pose in nights for roll in rolls if ahead and pose in self._found(ahead, roll)
        ]
        if step == "throw":
            return [tuple(sorted(roll)) for roll in (*wanted, *rolls)]
        if step == "take":
            return [_RED if held else _NIGHT]
        return [_AGAIN if wanted else _STOP] if step == "decide" else self._best_flips(state)
