"""Reads a turn in the shorthand as events for the engine to judge."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, permutations
from typing import NamedTuple

from boardgen.engine import Game, Move, State
from boardgen.engine.language import functions
from boardgen.engine.state import END
from boardgen.helpers.pole_race import Dice
from boardgen.helpers.pole_race.parser import Purchase, RaceLine
from boardgen.helpers.pole_race.turn_faults import RaceFaults, effects_in_force
from boardgen.interfaces import reading
from boardgen.interfaces.reading import Candidates, Checkpoint, DeadEnd, Fault, Reading

_ORDERS_TRIED = 120
_STAY, _DONE, _WAIT, _BONUS, _LATER = map(Move, ("stay", "done", "wait", "bonus", "later"))
without = lru_cache(maxsize=16384)(functions.without)
within = lru_cache(maxsize=16384)(functions.within)
Purchases = tuple[Purchase, ...]


class RaceCursor(NamedTuple):
    """How many of the line's rolls, bonuses and claims have been played, and the `ups` left."""

    rolls: int
    ups: Purchases
    bonuses: int = 0
    claims: int = 0
    is_placed: bool = False
    """The dice for the Pole and Sponsors have been played."""
    must_win: bool = False
    """Dice that the line leaves out were put on Sponsors, which only a winning turn excuses."""


class RaceReading(Reading):
    def __init__(self, game: Game, line: RaceLine, is_house_ruled: bool, rerolls_matter: bool):
        self._game, self._line = game, line
        self._is_house_ruled, self._rerolls_matter = is_house_ruled, rerolls_matter
        if is_house_ruled:
            self.vague_steps = ["reroll" if line.rolls else "throw"]
            self.hides_choices = not line.rolls or (rerolls_matter and len(line.rolls) > 1)
            self.uses_all = "dice" if line.rest else ""

    def start(self) -> RaceCursor:
        return RaceCursor(0, self._line.ups)

    def events(self, state: State, cursor: RaceCursor) -> Candidates:
        game, line = self._game, self._line
        match game.steps[state.step].name:
            case "throw" if not line.rolls:  # The dice that no move names are likeliest 1s.
                placed = without(line.placed, game.throw(state).kept)
                ones = (1,) * (game.throw(state).count - len(placed))
                return [(tuple(sorted(placed + ones)), RaceCursor(1, cursor.ups))]
            case "throw" if (done := cursor.rolls) < len(line.rolls):
                if within(kept := game.throw(state).kept if done else (), roll := line.rolls[done]):
                    return [(without(roll, kept), RaceCursor(done + 1, cursor.ups))]
            case "reroll":
                return self._reroll(state, cursor)
            case "upgrade":
                return self._upgrade(state, cursor) if cursor.ups else [(_DONE, cursor)]
            case "advance":
                return self._advance(game.value(state, "dice"), cursor)
            case "claim" if (done := cursor.claims) < len(line.claims):
                return [(Move("claim", line.claims[done]), cursor._replace(claims=done + 1))]
            case "bonus" | "late_bonus":
                return [(_BONUS if cursor.bonuses < len(line.bonuses) else _LATER, cursor)]
            case "bonus_die" | "late_bonus_die" if (done := cursor.bonuses) < len(line.bonuses):
                return [(line.bonuses[done], cursor._replace(bonuses=done + 1))]
        return ()

    def _reroll(self, state: State, cursor: RaceCursor) -> Candidates:
        for following in self._line.rolls[cursor.rolls :]:
            dice = self._game.value(state, "dice")
            if len(following) != len(dice) and not self._is_house_ruled:
                return
            if (is_rerolled := following != dice or dice[-1] != 1) or self._is_house_ruled:
                # The log shows what changed. If nothing did, some die came up the same.
                yield Move("reroll", (without(dice, following) or dice[-1:],)), cursor
            if is_rerolled:
                return
            cursor = cursor._replace(rolls=cursor.rolls + 1)  # Only 1s, written once more.
        yield _STAY, cursor
        if self._rerolls_matter and not self._line.rolls:  # Try one re-roll, as all are too many.
            yield Move("reroll", (self._game.value(state, "dice")[-1:],)), cursor
            raise reading.TooVagueError

    def _upgrade(self, state: State, cursor: RaceCursor) -> Candidates:
        """The line names only dice, so they may suit several slots, and moves may share one."""
        is_first = len(cursor.ups) == len(self._line.ups) and not self._is_house_ruled
        if is_first and not within(self._line.placed, self._game.value(state, "dice")):
            return
        for slot, needed in enumerate(self._game.value(state, "slots")):
            for (dice, reward), rest in _merged(cursor.ups[0], cursor.ups[1:], needed or ()):
                yield Move("up", (slot, dice, reward)), cursor._replace(ups=rest)

    def _advance(self, dice: Dice, cursor: RaceCursor) -> Candidates:
        line = self._line
        if not within(named := sum(line.pole, line.sponsors), dice):
            return
        unused = () if line.rest else without(dice, named)
        past = RaceCursor(cursor.rolls, cursor.ups, cursor.bonuses, cursor.claims, is_placed=True)
        if line.pole:  # Each move's dice are in box order, but the moves come in any.
            for order in islice(permutations(line.pole), _ORDERS_TRIED):
                yield Move("pole", (run := sum(order, ()), unused)), past
                if unused:
                    yield Move("pole", (run, ())), past._replace(must_win=True)
        elif not unused:
            yield _WAIT, past

    def is_complete(self, before: State, state: State, cursor: RaceCursor) -> bool:
        line, value = self._line, self._game.value
        rest = value(state, "dice") if self.uses_all else line.rest and line.rolls[-1][-1] > 1
        return (
            cursor.rolls >= len(line.rolls)
            and not cursor.ups
            and (cursor.bonuses, cursor.claims) == (len(line.bonuses), len(line.claims))
            and (cursor.is_placed or not (line.pole or line.sponsors or rest))
            and (state.step == END or not cursor.must_win)
        )

    def progress(self, state: State, cursor: RaceCursor) -> float:
        """Rolls count for most, then steps, then moves within a step."""
        if cursor.must_win and state.step != END:
            return 0
        step = state.step if state.step >= 0 else len(self._game.steps)
        return 1000 * cursor.rolls + 10 * step + cursor.claims - len(cursor.ups)

    def fault(self, end: DeadEnd) -> Fault:
        return RaceFaults(self._game, self._line, end).fault()

    def advice(self, state: State, topic: str) -> Sequence[str]:
        return effects_in_force(self._game, state, topic)

    def checkpoints(self, cursor: RaceCursor | None = None) -> Sequence[Checkpoint]:
        return self._line.checkpoints

    def gaps(self, cursor: RaceCursor) -> Sequence[str]:
        return () if self._line.rolls else ["the roll and any re-rolls are not written"]


def _merged(up: Purchase, others: Purchases, needed: Dice) -> Iterator[tuple[Purchase, Purchases]]:
    """Each way to merge other moves into this one so that a slot takes them, and those left."""
    dice, reward = up
    if within(dice, needed) and not others:
        yield up, ()
    elif within(dice, needed):
        (more, other_reward), rest = others[0], others[1:]
        if not (reward and other_reward):
            yield from _merged((tuple(sorted(dice + more)), reward or other_reward), rest, needed)
        yield from ((merged, (others[0], *left)) for merged, left in _merged(up, rest, needed))
