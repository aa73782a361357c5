"""A turn in the shorthand, as events for the engine to judge."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from boardgen.engine import Game, Move, State
from boardgen.helpers.polar_rollers.hauls import Hauls
from boardgen.helpers.polar_rollers.parser import Codes, RollersLine, popped
from boardgen.helpers.polar_rollers.turn_faults import RollersFaults
from boardgen.interfaces.reading import (
    Candidates,
    Checkpoint,
    DeadEnd,
    Fault,
    Reading,
    TooVagueError,
    UnreadableError,
)

_AGAIN, _STOP, _NIGHT, _RED = map(Move, ("again", "stop", "night", "red"))


class Offered:
    """What a line has led to already, from any state. All its cursors share one."""

    def __init__(self) -> None:
        self._keys: set[object] = set()

    def is_new(self, key: object) -> bool:
        is_new = key not in self._keys
        self._keys.add(key)
        return is_new


class RollersCursor(NamedTuple):
    offered: Offered
    haul: Codes | None
    """The tiles still to take, if the line lists them or they have been guessed."""
    flip: str | None = None
    rolls: int = 0
    marks: Codes = ()
    """The n and r of the latest roll that no tile has used yet."""
    taken: int = 0
    has_stopped: bool = False


class RollersReading(Reading):
    def __init__(self, game: Game, hauls: Hauls, noted: RollersLine, is_house_ruled: bool) -> None:
        self._game, self._hauls, self._noted = game, hauls, noted
        self._is_house_ruled = is_house_ruled
        self._is_frozen = "frozen" in noted.spans
        self.is_bare = list(noted.spans) == ["total"]
        self.is_searched = not (noted.rolls or hauls.is_one_enough)
        if not self._is_frozen and noted.points is None and noted.total is None:
            self.settles = "total"
            if not noted.has_tiles:
                raise self.unsettled()

    def asking(self, game: Game) -> Reading:
        return RollersReading(game, self._hauls, self._noted, self._is_house_ruled)

    def unsettled(self) -> UnreadableError:
        message = "how many points did this turn score?"
        hint = "Write them after `stop`, as in `stop 12`."
        if self._noted.has_tiles:
            hint = f"The log does not show which tiles were night. {hint}"
        return UnreadableError(message, hint, self._noted.spans["stop"])

    def start(self) -> RollersCursor:
        return RollersCursor(Offered(), tuple(self._noted.took) or None)

    def events(self, state: State, cursor: RollersCursor) -> Candidates:
        match self._game.steps[state.step].name:
            case "take":
                return self._take(state, cursor)
            case "decide":
                return self._decide(state, cursor)
            case "flip":
                return self._flip(state, cursor)
        if self._noted.flip and not cursor.flip:
            return ()  # The engine skipped the flip that the line gives.
        return self._written_roll(cursor) if self._noted.rolls else self._guessed(state, cursor)

    def _flip(self, state: State, cursor: RollersCursor) -> Candidates:
        if pose := self._noted.flip:
            yield Move("flip", (pose,)), cursor._replace(flip=pose)
        elif "flip" not in self._noted.spans:
            for move in self._game.moves(state):
                yield move, cursor._replace(flip=move.picks[0])

    def _written_roll(self, cursor: RollersCursor) -> Candidates:
        faces, marks, _ = self._noted.rolls[cursor.rolls]
        offered, haul, flip, rolls, _, taken, _ = cursor
        return [(faces, RollersCursor(offered, haul, flip, rolls + 1, marks, taken))]

    def _guessed(self, state: State, cursor: RollersCursor) -> Candidates:
        """Rolls for a line that gives only the tiles, or only the points."""
        if cursor.haul is not None:
            yield from self._rolls_taking(state, cursor)
        elif self._freezes(state):
            yield self._hauls.quickest_freeze, cursor
        else:
            if (points := self._noted.points) is None:
                points = self._noted.points_from(self._game.value(state, "total"))
            if not (self._is_house_ruled or self._hauls.can_be_worth((), points)):
                return
            for left, haul in self._hauls.worth(self._game.value(state, "night"), points):
                if cursor.offered.is_new((state.players, left)) or self.is_searched:
                    yield from self._rolls_taking(state, cursor._replace(haul=haul))
            if self._is_house_ruled:  # Other hauls may then give these points too.
                raise TooVagueError

    def _rolls_taking(self, state: State, cursor: RollersCursor) -> Candidates:
        if cursor.haul and self._hauls.is_one_enough:
            return [(self._hauls.next_roll(cursor.haul), cursor)]
        return [(faces, cursor) for faces, _ in self._game.throw(state).outcomes]

    def _take(self, state: State, cursor: RollersCursor) -> Candidates:
        offered, haul, flip, rolls, marks, taken, _ = cursor
        pose = self._game.value(state, "found")[0]
        code, marks = popped(marks, pose) if marks else (None, marks)
        if haul is not None:
            listed, haul = popped(haul, pose)
            if not listed:
                return ()
            code = code or listed
        past = RollersCursor(offered, haul, flip, rolls, marks, taken + 1)
        if code and code.night is not None:
            return [(_NIGHT if code.night else _RED, past)]
        # A tile with no n or r is night if it can be. On the way to a freeze, either will do.
        takes = [(move, past) for move in self._game.moves(state) if move in (_NIGHT, _RED)]
        return takes if self._noted.has_tiles else takes[:1]

    def _decide(self, state: State, cursor: RollersCursor) -> Candidates:
        if cursor.marks:
            return ()
        if rolls := self._noted.rolls:
            goes_on = cursor.rolls < len(rolls)
        else:
            goes_on = bool(cursor.haul) or self._freezes(state)
        if goes_on:
            return [(_AGAIN, cursor)]
        return () if self._is_frozen else [(_STOP, cursor._replace(has_stopped=True))]

    def _freezes(self, state: State, seat: int | None = None) -> bool:
        """Whether the line says so, in a word or with a total that is still that in `state`."""
        if self.is_bare:
            return bool(self._noted.total == self._game.value(state, "total", seat))
        return self._is_frozen

    def is_complete(self, before: State, state: State, cursor: RollersCursor) -> bool:
        noted, value = self._noted, self._game.value
        if cursor.marks or cursor.haul or cursor.rolls < len(noted.rolls):
            return False
        if cursor.has_stopped == self._freezes(before, state.actor):
            return False
        if noted.points is not None:
            return bool(value(state, "total") - value(before, "total", state.actor) == noted.points)
        # With no figure to go by, only the first way to take the tiles counts: night ones first.
        return not self.settles or cursor.offered.is_new((before, cursor.flip))

    def progress(self, state: State, cursor: RollersCursor) -> float:
        return bool(cursor.flip) + 3 * cursor.rolls + cursor.taken + cursor.has_stopped

    def fault(self, end: DeadEnd) -> Fault:
        return RollersFaults(self._game, self._hauls, self._noted, end).fault()

    def checkpoints(self, cursor: RollersCursor | None = None) -> Sequence[Checkpoint]:
        total = self._noted.total
        return () if total is None else [Checkpoint("total", total, self._noted.spans["total"])]

    def gaps(self, cursor: RollersCursor) -> Sequence[str]:
        noted = self._noted
        gaps = [] if "flip" in noted.spans else ["the flip is not written"]
        if not noted.rolls:
            gaps.append(f"the {'rolls' if noted.took else 'rolls and tiles'} are not written")
        return gaps

    def leaves_open(self, cursor: RollersCursor) -> Collection[str] | None:
        if not self.gaps(cursor):
            return ()
        return None if self._is_house_ruled else ["night"]

    def is_guessing(self, figure: str) -> bool:
        return False

    def gains(self) -> Mapping[str, int]:
        if self._is_frozen and self._is_house_ruled:  # A new move may score where `stop` does not.
            return {}
        points = 0 if self._is_frozen else self._noted.points
        return {} if points is None else {"total": max(0, points)}
