"""A turn in the shorthand, as events for the engine to judge."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import islice, permutations
from typing import Any, NamedTuple

from boardgen.engine import Game, Move, State, Turn
from boardgen.engine.expressions import functions
from boardgen.engine.states import END
from boardgen.games.notation import Candidates, Checkpoint, DeadEnd, Fault, Reading
from boardgen.games.pole_race import turn_faults
from boardgen.games.pole_race.parser import Dice, Noted
from boardgen.games.pole_race.rules import Rules

_ORDERS_TRIED = 120
_STAY, _DONE, _WAIT, _BONUS, _LATER = map(Move, ("stay", "done", "wait", "bonus", "later"))
Up = tuple[Dice, str | None]
without = lru_cache(maxsize=16384)(functions.without)
within = lru_cache(maxsize=16384)(functions.within)


class Cursor(NamedTuple):
    rolls: int
    ups: tuple[Up, ...]
    """Those still to play."""
    bonuses: int = 0
    claims: int = 0
    is_placed: bool = False
    """The dice for the Pole and Sponsors have been played."""
    must_win: bool = False
    """Dice that the line leaves out were put on Sponsors, which only a winning turn excuses."""


class TurnReading(Reading):
    def __init__(self, game: Game, rules: Rules, noted: Noted) -> None:
        self._game, self._rules, self._noted = game, rules, noted

    def start(self) -> Cursor:
        # One with no reward may rest on the others having taken the last.
        ups = self._noted.up
        return Cursor(0, tuple(sorted(ups, key=lambda up: not up[1])) if len(ups) > 1 else ups)

    def events(self, state: State, cursor: Cursor) -> Candidates:
        return _EVENTS[self._game.steps[state.step].name](self, state, cursor)

    def _throw(self, state: State, cursor: Cursor) -> Candidates:
        rolls, throw = self._noted.rolls, self._game.throw(state)
        if not rolls:
            placed = self._noted.placed
            faces = tuple(sorted(placed + (1,) * (throw.count - len(placed))))
        elif cursor.rolls < len(rolls):
            faces = without(rolls[cursor.rolls], throw.kept) if cursor.rolls else rolls[0]
        else:
            return
        yield faces, Cursor(cursor.rolls + 1, cursor.ups)

    def _reroll(self, state: State, cursor: Cursor) -> Candidates:
        rolls = self._noted.rolls
        while cursor.rolls < len(rolls):
            dice, following = self._game.value(state, "dice"), rolls[cursor.rolls]
            if len(following) != len(dice):
                return
            # The log shows what changed. If nothing did, some die came up the same.
            again = without(dice, following) or dice[-1:]
            if again != (1,) or following != dice:
                yield Move("reroll", (again,)), cursor
                return
            cursor = cursor._replace(rolls=cursor.rolls + 1)
        yield _STAY, cursor

    def _upgrade(self, state: State, cursor: Cursor) -> Candidates:
        """The line names only dice, so they may suit several slots, and moves may share one."""
        if cursor.ups:
            if len(cursor.ups) == len(self._noted.up) and not within(
                self._noted.placed, self._game.value(state, "dice")
            ):
                return
            slots = self._game.value(state, "slots")
            for slot, needed in enumerate(slots):
                for (dice, reward), rest in _joined(cursor.ups[0], cursor.ups[1:], needed):
                    yield Move("up", (slot, dice, reward)), cursor._replace(ups=rest)
        else:
            yield _DONE, cursor

    def _bonus(self, state: State, cursor: Cursor) -> Candidates:
        yield _BONUS if cursor.bonuses < len(self._noted.bonus) else _LATER, cursor

    def _bonus_die(self, state: State, cursor: Cursor) -> Candidates:
        for die in self._noted.bonus[cursor.bonuses : cursor.bonuses + 1]:
            yield die, cursor._replace(bonuses=cursor.bonuses + 1)

    def _advance(self, state: State, cursor: Cursor) -> Candidates:
        noted, dice = self._noted, self._game.value(state, "dice")
        named = sum(noted.pole + noted.sp, ())
        if not within(named, dice):
            return
        unused = () if noted.rest else without(dice, named)
        past = Cursor(*cursor[:4], True)
        if not (noted.pole or unused):
            yield _WAIT, past
        # Each move's dice are in box order, but the moves come in any.
        for order in islice(permutations(noted.pole), _ORDERS_TRIED) if noted.pole else ():
            run = sum(order, ())
            yield Move("pole", (run, unused)), past
            if unused:
                yield Move("pole", (run, ())), past._replace(must_win=True)

    def _claim(self, state: State, cursor: Cursor) -> Candidates:
        for claim in turn_faults.claims_in_order(self._noted)[cursor.claims : cursor.claims + 1]:
            yield Move("claim", claim), cursor._replace(claims=cursor.claims + 1)

    def is_complete(self, before: State, state: State, cursor: Cursor) -> bool:
        noted = self._noted
        if not cursor.is_placed and (noted.placed or (noted.rest and noted.rolls[-1][-1] > 1)):
            return False
        is_used_up = cursor.bonuses == len(noted.bonus) and cursor.claims == len(noted.claim)
        return (
            is_used_up
            and not cursor.ups
            and cursor.rolls >= len(noted.rolls)
            and (state.step == END or not cursor.must_win)
        )

    def progress(self, state: State, cursor: Cursor) -> float:
        if cursor.must_win and state.step != END:
            return 0
        step = state.step if state.step >= 0 else len(self._game.steps)
        return (cursor.rolls * 100 + step) * 10 - len(cursor.ups) + cursor.claims

    def fault(self, end: DeadEnd) -> Fault:
        return turn_faults.TurnFaults(self._game, self._rules, self._noted, end).fault()

    def checkpoints(self, cursor: Cursor | None = None) -> Sequence[Checkpoint]:
        return [Checkpoint(name, figure) for name, figure in self._noted.checkpoints]

    def checkpoint_span(self, checkpoint: Checkpoint) -> tuple[int, int] | None:
        return self._noted.span(checkpoint.name)

    def gaps(self, cursor: Cursor) -> Sequence[str]:
        return () if self._noted.rolls else ["the roll and any re-rolls are not written"]

    def advice(self, turn: Turn, figure: str, player: str) -> Sequence[str]:
        return turn_faults.sums(self._game, self._rules, turn, figure)


class BareReading(TurnReading):
    """A line of checkpoints alone. Re-rolls lead to no dice that a first roll cannot."""

    is_bare = is_searched = True

    def start(self) -> Any:
        return 0

    def events(self, state: State, cursor: Any) -> Candidates:
        game = self._game
        step = game.steps[state.step]
        if step.throw:
            # The fewer 1s, the fewer Wounds are assumed.
            yield from ((faces, cursor) for faces, _ in reversed(game.throw(state).outcomes))
        else:
            for move in [_STAY] if step.name == "reroll" else reversed(game.moves(state)):
                # Any order of slots comes to the same, so the cursor keeps them to one.
                if move.name != "up":
                    yield move, 0
                elif move.picks[0] >= cursor:
                    yield move, move.picks[0] + 1

    def is_complete(self, before: State, state: State, cursor: Cursor) -> bool:
        return True

    def progress(self, state: State, cursor: Cursor) -> float:
        return 0

    def gaps(self, cursor: Cursor) -> Sequence[str]:
        return ["the rolls and moves are not written, so they go unchecked"]

    def leaves_open(self, cursor: Cursor) -> Collection[str] | None:
        return None


def _joined(up: Up, others: tuple[Up, ...], needed: Dice) -> Iterator[tuple[Up, tuple[Up, ...]]]:
    """This move with each choice of the others that one slot has room for, and those left."""
    if not within(up[0], needed):
        return
    if not others:
        yield up, ()
        return
    (dice, reward), *rest = others
    if not (reward and up[1]):
        yield from _joined((tuple(sorted(up[0] + dice)), up[1] or reward), tuple(rest), needed)
    yield from ((joined, (others[0], *left)) for joined, left in _joined(up, tuple(rest), needed))


_EVENTS = {
    "throw": TurnReading._throw,
    "reroll": TurnReading._reroll,
    "upgrade": TurnReading._upgrade,
    "advance": TurnReading._advance,
    "claim": TurnReading._claim,
    **dict.fromkeys(("bonus", "late_bonus"), TurnReading._bonus),
    **dict.fromkeys(("bonus_die", "late_bonus_die"), TurnReading._bonus_die),
}
