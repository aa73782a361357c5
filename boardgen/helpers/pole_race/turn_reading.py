"""A turn in the shorthand, as events for the engine to judge."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import islice, permutations
from typing import Any, NamedTuple

from boardgen.engine import Game, Move, State, Turn
from boardgen.engine.language import functions
from boardgen.engine.state import END
from boardgen.helpers.pole_race.parser import Dice, RaceLine, Up
from boardgen.helpers.pole_race.turn_faults import RaceFaults, effects_in_force
from boardgen.interfaces.reading import Candidates, Checkpoint, DeadEnd, Fault, Reading, Span

_ORDERS_TRIED = 120
_STAY, _DONE, _WAIT, _BONUS, _LATER = map(Move, ("stay", "done", "wait", "bonus", "later"))
without = lru_cache(maxsize=16384)(functions.without)
within = lru_cache(maxsize=16384)(functions.within)


class RaceCursor(NamedTuple):
    """How many of the line's rolls, bonuses and claims have been played."""

    rolls: int
    ups: tuple[Up, ...]
    """Those still to play."""
    bonuses: int = 0
    claims: int = 0
    is_placed: bool = False
    """The dice for the Pole and Sponsors have been played."""
    must_win: bool = False
    """Dice that the line leaves out were put on Sponsors, which only a winning turn excuses."""


class RaceReading(Reading):
    def __init__(self, game: Game, noted: RaceLine) -> None:
        self._game, self._noted = game, noted

    def asking(self, game: Game) -> Reading | None:
        return None if self.is_bare else _BriefReading(game, self._noted)

    def start(self) -> RaceCursor:
        return RaceCursor(0, self._noted.ups)

    def events(self, state: State, cursor: RaceCursor) -> Candidates:
        return _EVENTS_BY_STEP[self._game.steps[state.step].name](self, state, cursor)

    def _throw(self, state: State, cursor: RaceCursor) -> Candidates:
        rolls, placed = self._noted.rolls, self._noted.placed
        past = RaceCursor(cursor.rolls + 1, cursor.ups)
        if not rolls:
            # The dice that no move names were 1s.
            ones = (1,) * (self._game.throw(state).count - len(placed))
            yield tuple(sorted(placed + ones)), past
        elif cursor.rolls == 0:
            yield rolls[0], past
        elif cursor.rolls < len(rolls):
            yield without(rolls[cursor.rolls], self._game.throw(state).kept), past

    def _reroll(self, state: State, cursor: RaceCursor) -> Candidates:
        for following in self._noted.rolls[cursor.rolls :]:
            dice = self._game.value(state, "dice")
            if len(following) != len(dice):
                return
            if following != dice or dice[-1] != 1:
                # The log shows what changed. If nothing did, some die came up the same.
                yield Move("reroll", (without(dice, following) or dice[-1:],)), cursor
                return
            cursor = cursor._replace(rolls=cursor.rolls + 1)  # Only 1s, written once more.
        yield _STAY, cursor

    def _upgrade(self, state: State, cursor: RaceCursor) -> Candidates:
        """The line names only dice, so they may suit several slots, and moves may share one."""
        if not cursor.ups:
            yield _DONE, cursor
            return
        is_first = len(cursor.ups) == len(self._noted.ups)
        if is_first and not within(self._noted.placed, self._game.value(state, "dice")):
            return
        for slot, needed in enumerate(self._game.value(state, "slots")):
            for (dice, reward), rest in _joined(cursor.ups[0], cursor.ups[1:], needed):
                yield Move("up", (slot, dice, reward)), cursor._replace(ups=rest)

    def _bonus(self, state: State, cursor: RaceCursor) -> Candidates:
        yield _BONUS if cursor.bonuses < len(self._noted.bonuses) else _LATER, cursor

    def _bonus_die(self, state: State, cursor: RaceCursor) -> Candidates:
        if cursor.bonuses < len(self._noted.bonuses):
            yield self._noted.bonuses[cursor.bonuses], cursor._replace(bonuses=cursor.bonuses + 1)

    def _advance(self, state: State, cursor: RaceCursor) -> Candidates:
        noted, dice = self._noted, self._game.value(state, "dice")
        named = sum(noted.pole, noted.sponsors)
        if not within(named, dice):
            return
        unused = () if noted.has_rest else without(dice, named)
        past = RaceCursor(cursor.rolls, cursor.ups, cursor.bonuses, cursor.claims, is_placed=True)
        if noted.pole:
            # Each move's dice are in box order, but the moves come in any.
            for order in islice(permutations(noted.pole), _ORDERS_TRIED):
                run = sum(order, ())
                yield Move("pole", (run, unused)), past
                if unused:
                    yield Move("pole", (run, ())), past._replace(must_win=True)
        elif not unused:
            yield _WAIT, past

    def _claim(self, state: State, cursor: RaceCursor) -> Candidates:
        if cursor.claims < len(self._noted.claims):
            move = Move("claim", self._noted.claims[cursor.claims])
            yield move, cursor._replace(claims=cursor.claims + 1)

    def is_complete(self, before: State, state: State, cursor: RaceCursor) -> bool:
        noted = self._noted
        places_dice = noted.placed or (noted.has_rest and noted.rolls[-1][-1] > 1)
        return (
            cursor.rolls >= len(noted.rolls)
            and not cursor.ups
            and cursor.bonuses == len(noted.bonuses)
            and cursor.claims == len(noted.claims)
            and (cursor.is_placed or not places_dice)
            and (state.step == END or not cursor.must_win)
        )

    def progress(self, state: State, cursor: RaceCursor) -> float:
        """Rolls count for most, then steps, then moves within a step."""
        if cursor.must_win and state.step != END:
            return 0
        step = state.step if state.step >= 0 else len(self._game.steps)
        return 1000 * cursor.rolls + 10 * step + cursor.claims - len(cursor.ups)

    def fault(self, end: DeadEnd) -> Fault:
        return RaceFaults(self._game, self._noted, end).fault()

    def checkpoints(self, cursor: RaceCursor | None = None) -> Sequence[Checkpoint]:
        return self._noted.checkpoints

    def checkpoint_span(self, checkpoint: Checkpoint) -> Span | None:
        return self._noted.span(checkpoint.name)

    def gaps(self, cursor: RaceCursor) -> Sequence[str]:
        return () if self._noted.rolls else ["the roll and any re-rolls are not written"]

    def advice(self, turn: Turn, figure: str, player: str) -> Sequence[str]:
        return effects_in_force(self._game, turn.after, figure)


_EVENTS_BY_STEP = {
    "throw": RaceReading._throw,
    "reroll": RaceReading._reroll,
    "upgrade": RaceReading._upgrade,
    "advance": RaceReading._advance,
    "claim": RaceReading._claim,
    **dict.fromkeys(("bonus", "late_bonus"), RaceReading._bonus),
    **dict.fromkeys(("bonus_die", "late_bonus_die"), RaceReading._bonus_die),
}


class _BriefReading(RaceReading):
    """For a state that is not known exactly. Its faults do not list the effects in force."""

    def fault(self, end: DeadEnd) -> Fault:
        return RaceFaults(self._game, self._noted, end).at_step()


class BareReading(RaceReading):
    """A line of checkpoints alone. The cursor is the first Upgrade slot that may still be used."""

    is_bare = is_blank = is_searched = True

    def start(self) -> Any:
        return 0

    def events(self, state: State, cursor: Any) -> Candidates:
        game = self._game
        step = game.steps[state.step]
        if step.throw:
            # The fewer 1s, the fewer Wounds are assumed.
            yield from ((faces, cursor) for faces, _ in reversed(game.throw(state).outcomes))
        elif step.name == "reroll":
            yield _STAY, 0  # Re-rolls lead to no dice that a first roll cannot.
        else:
            for move in reversed(game.moves(state)):
                if move.name != "up":
                    yield move, 0
                elif (slot := move.picks[0]) >= cursor:  # Any other order comes to the same.
                    yield move, slot + 1

    def is_complete(self, before: State, state: State, cursor: Any) -> bool:
        return True

    def progress(self, state: State, cursor: Any) -> float:
        return 0

    def gaps(self, cursor: Any) -> Sequence[str]:
        return ["the rolls and moves are not written, so they go unchecked"]

    def leaves_open(self, cursor: Any) -> Collection[str] | None:
        return None


def _joined(up: Up, others: tuple[Up, ...], needed: Dice) -> Iterator[tuple[Up, tuple[Up, ...]]]:
    """This move with each choice of the others that one slot has room for, and those left."""
    dice, reward = up
    if not within(dice, needed):
        return
    if not others:
        yield up, ()
        return
    (more, other_reward), rest = others[0], others[1:]
    if not (reward and other_reward):
        yield from _joined((tuple(sorted(dice + more)), reward or other_reward), rest, needed)
    yield from ((joined, (others[0], *left)) for joined, left in _joined(up, rest, needed))
