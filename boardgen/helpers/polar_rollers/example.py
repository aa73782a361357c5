"""A first round that teaches the game: a good turn, a freeze, and a night tile passed over."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations_with_replacement

from boardgen.base.problems import error
from boardgen.engine import Event, Game, Move, State, Turn
from boardgen.engine.example_turns import Wishes, example_turn
from boardgen.engine.state import BETWEEN
from boardgen.helpers.polar_rollers.rules import RollersRules

PLAYERS = ("Ann", "Bob", "Cy")
"""They have one turn each, and no target ends a game sooner than that."""
_MOST_TILES = 3
_AGAIN, _STOP, _NIGHT, _RED = map(Move, ("again", "stop", "night", "red"))
Roll = tuple[str, ...]


class Example:
    """Its lists of rolls have the likeliest first, and are empty where no throw is due."""

    def __init__(self, game: Game, rules: RollersRules) -> None:
        self._game, self._poses = game, rules.poses
        ways = self.ways = Counter(game.constants()["bear"])
        """How many of a bear's throws give each pose."""
        rolls = [tuple(sorted(roll)) for roll in combinations_with_replacement(rules.poses, 2)]
        self._rolls = sorted(rolls, key=lambda r: -ways[r[0]] * ways[r[1]] * len(set(r)))

    def turns(self) -> list[Turn]:
        state, turns = self._game.start(len(PLAYERS)), []
        for wishes in (self._each_kind_of_roll(), self._one_too_many(), self._red_over_night()):
            if state.step == BETWEEN:
                turns.append(example_turn(self._game, state, wishes))
                state = turns[-1].after
        if len(turns) < len(PLAYERS):
            raise error("these rules leave no round to show as an example", self._game.rules.place)
        return turns

    def _each_kind_of_roll(self) -> Wishes:
        """Where the values allow: a bear that takes nothing, a pair, and two tiles at once."""
        lessons: list[Callable[[State, Roll], bool]] = [
            lambda state, roll: self._poses[roll[0]].pair != self._poses[roll[1]].pair,
            lambda state, roll: roll[0] == roll[1],
            lambda state, roll: roll[0] != roll[1] and len(self.found(state, roll)) == 2,
        ]

        def teaching_first(state: State) -> list[Roll]:
            return sorted(self._taking(state), key=lambda roll: not lessons[0](state, roll))

        def flip(state: State) -> list[Event]:
            """The tile that the first roll is going to take."""
            ahead = self._game.apply(state, self._game.moves(state)[0])
            return [Move("flip", self.found(ahead, roll)[:1]) for roll in teaching_first(ahead)]

        def throw(state: State) -> list[Roll]:
            rolls = teaching_first(state) if lessons else self._taking(state)
            del lessons[:1]
            return rolls

        def decide(state: State) -> list[Event]:
            return [_AGAIN if lessons and self._taking(self.rolling_again(state)) else _STOP]

        return {"flip": flip, "throw": throw, "decide": decide}

    def _one_too_many(self) -> Wishes:
        """Empty a pose's tiles, and then freeze on it."""

        def throw(state: State) -> list[Roll]:
            def fewest_left(roll: Roll) -> int:
                found = self.found(state, roll)
                taken = found + self._held(state)
                return min(self._poses[pose].tiles - taken.count(pose) for pose in found)

            freezing = self.freezing(state) if self._held(state) else []
            return freezing + sorted(self._taking(state), key=fewest_left)

        def decide(state: State) -> list[Event]:
            is_early = len(self._held(state)) <= _MOST_TILES
            return [_AGAIN if is_early or self.freezing(self.rolling_again(state)) else _STOP]

        return {"flip": self._best_flips, "throw": throw, "decide": decide}

    def _red_over_night(self) -> Wishes:
        """Gather the night tile that was left behind, then show how a log marks a red one."""

        def finding_night(state: State) -> list[Roll]:
            poses = set(self._game.value(state, "night")) - set(self._held(state))
            best = sorted(poses, key=lambda pose: (-self._poses[pose].night, pose))
            rolls = self._taking(state)
            return [roll for pose in best for roll in rolls if pose in self.found(state, roll)]

        return {
            "flip": self._best_flips,
            "throw": lambda state: finding_night(state) + self._taking(state),
            "take": lambda state: [_RED if self._held(state) else _NIGHT],
            "decide": lambda state: [_AGAIN if finding_night(self.rolling_again(state)) else _STOP],
        }

    def _best_flips(self, state: State) -> Iterable[Event]:
        night = self._game.value(state, "night")
        poses = sorted(self._poses, key=lambda pose: (pose in night, -self._poses[pose].night))
        return [Move("flip", (pose,)) for pose in poses]

    def found(self, state: State, roll: Roll) -> tuple[str, ...]:
        """The tiles that a roll takes."""
        after = self._game.apply(state, roll)
        return self._game.value(after, "found") if after.step >= 0 else ()

    def rolling_again(self, state: State) -> State:
        return self._game.apply(state, _AGAIN) if _AGAIN in self._game.moves(state) else state

    def freezing(self, state: State) -> list[Roll]:
        return [roll for roll in self._rolls_in(state) if not self.found(state, roll)]

    def _taking(self, state: State) -> list[Roll]:
        return [roll for roll in self._rolls_in(state) if self.found(state, roll)]

    def _rolls_in(self, state: State) -> list[Roll]:
        return self._rolls if self._game.step_name(state) == "throw" else []

    def _held(self, state: State) -> tuple[str, ...]:
        return (*self._game.value(state, "reds"), *self._game.value(state, "nights"))
