"""Reads a turn in the shorthand as events for the engine to judge."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from boardgen.engine import Game, Move, State
from boardgen.helpers.polar_rollers.hauls import Hauls
from boardgen.helpers.polar_rollers.parser import Codes, RollersLine, popped
from boardgen.helpers.polar_rollers.turn_faults import RollersFaults
from boardgen.interfaces import reading
from boardgen.interfaces.reading import Candidates, Checkpoint, DeadEnd, Fault, Reading

_AGAIN, _STOP, _NIGHT, _RED = map(Move, ("again", "stop", "night", "red"))


class RollersCursor(NamedTuple):
    times_met: Callable[[object], int]
    """Counts what the line has led to already, from any state. All its cursors share one."""
    haul: Codes | None
    """The tiles still to take, if the line lists them or they have been guessed."""
    flip: str | None = None
    rolls: int = 0
    marks: Codes = ()
    """The n and r of the latest roll that no tile has used yet."""
    taken: int = 0
    has_stopped: bool = False


class RollersReading(Reading):
    def __init__(self, game: Game, hauls: Hauls, line: RollersLine, is_house_ruled: bool) -> None:
        self._game, self._hauls, self._line = game, hauls, line
        self._is_house_ruled, self._is_frozen = is_house_ruled, "frozen" in line.spans
        self.is_bare = list(line.spans) == ["total"]
        self.is_searched = not line.rolls and (is_house_ruled or not hauls.is_one_enough)
        if not self._is_frozen and line.points is None and line.total is None:
            why = "The log does not show which tiles were night. " * line.has_tiles
            hint = f"{why}Write them after `stop`, as in `stop 12`."
            message = "how many points did this turn score?"
            self.if_ambiguous = reading.UnreadableError(message, hint, line.spans["stop"])
            if not line.has_tiles:
                raise self.if_ambiguous

    def start(self) -> RollersCursor:
        counters: dict[object, Iterator[int]] = defaultdict(count)
        return RollersCursor(lambda key: next(counters[key]), tuple(self._line.took) or None)

    def events(self, state: State, cursor: RollersCursor) -> Candidates:
        if (step := self._game.steps[state.step].name) == "take":
            return self._take(state, cursor)
        line, (times_met, haul, flip, rolls, marks, taken, _) = self._line, cursor
        match step:
            case "throw" if flip or not line.flip:  # Or else the engine skipped the written flip.
                if rolls < len(line.rolls):
                    faces, marks, _span = line.rolls[rolls]
                    return [(faces, RollersCursor(times_met, haul, flip, rolls + 1, marks, taken))]
                return () if line.rolls else self._guessed(state, cursor)
            case "decide" if not marks:
                if rolls < len(line.rolls) if line.rolls else haul or self._freezes(state):
                    return [(_AGAIN, cursor)]
                stop = [] if self._is_frozen else [(_STOP, cursor._replace(has_stopped=True))]
                return stop if line.rolls or haul is not None else [*stop, (_AGAIN, cursor)]
            case "flip" if line.flip:
                return [(Move("flip", (line.flip,)), cursor._replace(flip=line.flip))]
            case "flip" if "flip" not in line.spans:
                flips = (move for move in self._game.moves(state) if move.name == "flip")
                return ((move, cursor._replace(flip=move.picks[0])) for move in flips)
        return ()

    def _guessed(self, state: State, cursor: RollersCursor) -> Candidates:
        """Guess the next roll of a line that gives only the tiles, or only the points."""
        game, hauls = self._game, self._hauls
        if cursor.haul is None and not self._freezes(state):
            if (points := self._line.points) is None:
                points = self._line.points_from(game.value(state, "total"))
            if not cursor.taken and hauls.can_be_worth((), points):
                for left, haul in hauls.worth(game.value(state, "night"), int(points)):
                    if not cursor.times_met((state.players, left)) or self.is_searched:
                        yield from self._guessed(state, cursor._replace(haul=haul))
            if self._is_house_ruled:  # Any other haul may then give these points too.
                yield from ((faces, cursor) for faces, _ in game.throw(state).each_outcome())
                if not cursor.taken:  # So may a new move that the line leaves out.
                    raise reading.TooVagueError
            return
        if is_plain := cursor.haul is None or (cursor.haul and hauls.is_one_enough):
            yield hauls.next_roll(cursor.haul), cursor
        if self._is_house_ruled or not is_plain:
            yield from ((faces, cursor) for faces, _ in game.throw(state).each_outcome())

    def _take(self, state: State, cursor: RollersCursor) -> Candidates:
        times_met, haul, flip, rolls, marks, taken, _ = cursor
        pose = found[0] if (found := self._game.value(state, "found")) else ""
        code, marks = popped(marks, pose) if marks else (None, marks)
        if haul is not None:
            listed, haul = popped(haul, pose)
            if not listed:
                return ()
            code = code or listed
        past = RollersCursor(times_met, haul, flip, rolls, marks, taken + 1)
        if code and code.night is not None:
            return [(_NIGHT if code.night else _RED, past)]
        # A tile with no n or r is night if it can be. On the way to a freeze, either will do.
        takes = [(move, past) for move in self._game.moves(state) if move in (_NIGHT, _RED)]
        return takes if self._line.has_tiles or self._is_house_ruled else takes[:1]

    def _freezes(self, state: State, seat: int | None = None) -> bool:
        """Whether the line says so, in a word or with a total that is still that in `state`."""
        if self.is_bare:
            return bool(self._line.total == self._game.value(state, "total", seat))
        return self._is_frozen

    def is_complete(self, before: State, state: State, cursor: RollersCursor) -> bool:
        line, value = self._line, self._game.value
        is_used_up = not (cursor.marks or cursor.haul or cursor.rolls < len(line.rolls))
        if not is_used_up or cursor.has_stopped == self._freezes(before, state.actor):
            return False
        if line.points is not None:
            return bool(value(state, "total") - value(before, "total", state.actor) == line.points)
        # With no figure to go by, only the first way to take the tiles counts: night ones first.
        return not (self.if_ambiguous and cursor.times_met((before, cursor.flip)))

    def progress(self, state: State, cursor: RollersCursor) -> float:
        return bool(cursor.flip) + 3 * cursor.rolls + cursor.taken + cursor.has_stopped

    def fault(self, end: DeadEnd) -> Fault:
        return RollersFaults(self._game, self._hauls, self._line, end).fault()

    def checkpoints(self, cursor: RollersCursor | None = None) -> Sequence[Checkpoint]:
        total = self._line.total
        return () if total is None else [Checkpoint("total", total, self._line.spans["total"])]

    def gaps(self, cursor: RollersCursor) -> Sequence[str]:
        gaps = [] if "flip" in self._line.spans else ["the flip is not written"]
        if not self._line.rolls:
            gaps.append(f"the {'rolls' if self._line.took else 'rolls and tiles'} are not written")
        return gaps

    def leaves_open(self, cursor: RollersCursor) -> Collection[str] | None:
        return () if not self.gaps(cursor) else None if self._is_house_ruled else ["night"]

    def gains(self) -> Mapping[str, int]:
        if (points := self._line.points) is not None:
            return {"total": points if self._is_house_ruled else max(0, points)}
        return {"total": 0} if self._is_frozen and not _scores_without_stop(self._game) else {}


def _scores_without_stop(game: Game) -> bool:
    """Whether anything but the move `stop` can change a total, as in a turn that ends frozen."""
    stop = next((step.moves.get("stop") for step in game.steps if step.name == "decide"), None)
    scoring = [block for step in game.steps for block in step.blocks() if "total" in block.inputs]
    return not stop or len(scoring) > ("total" in stop.do.inputs)
