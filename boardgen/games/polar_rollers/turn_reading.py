"""A turn in the shorthand, as events for the engine to judge."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from boardgen.base.wording import listed, spaced
from boardgen.engine import Game, Move, State
from boardgen.games.notation import (
    Candidates,
    Checkpoint,
    DeadEnd,
    Fault,
    Reading,
    TooVagueError,
    UnreadableError,
    refusal_of,
)
from boardgen.games.polar_rollers.hauls import Hauls
from boardgen.games.polar_rollers.parser import Code, Noted
from boardgen.games.polar_rollers.rules import Rules

_AGAIN, _STOP = Move("again"), Move("stop")
_FACES = {True: Move("night"), False: Move("red")}
_NIGHT = ("night",)


class _Offered(set[object]):
    """What the line has led to already, from any state."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


class Cursor(NamedTuple):
    offered: _Offered
    haul: tuple[Code, ...] | None
    """The tiles still to take, if the line lists them or they have been guessed."""
    flip: str | None = None
    rolls: int = 0
    marks: tuple[Code, ...] = ()
    """The n and r of the latest roll that no tile has used yet."""
    taken: int = 0
    has_stopped: bool = False


class Setting(NamedTuple):
    game: Game
    rules: Rules
    hauls: Hauls
    is_house_ruled: bool


class TurnReading(Reading):
    def __init__(self, setting: Setting, noted: Noted) -> None:
        self._setting, self._game, self._noted = setting, setting.game, noted
        self._poses = setting.rules.poses
        self._is_frozen = "frozen" in noted.spans
        self._has_tiles = bool(noted.rolls or noted.took)
        self.is_bare = list(noted.spans) == ["total"]
        self.is_searched = not (noted.rolls or setting.hauls.is_one_enough)
        if not self._is_frozen and noted.points is None and noted.total is None:
            self.settles = "total"
            if not self._has_tiles:
                raise self.unsettled()

    def unsettled(self) -> UnreadableError:
        why = "The log does not show which tiles were night. " * self._has_tiles
        hint = f"{why}Write them after `stop`, as in `stop 12`."
        return UnreadableError(
            "how many points did this turn score?", hint, self._noted.spans["stop"]
        )

    def start(self) -> Cursor:
        return Cursor(_Offered(), tuple(self._noted.took) or None)

    def _points(self, state: State) -> int | None:
        """`state` is from before the turn's points are added."""
        noted = self._noted
        if noted.points is None and noted.total is not None and not self._has_tiles:
            return int(noted.total - self._game.value(state, "total", self._seat(state)))
        return noted.points

    def _seat(self, state: State) -> int:
        return state.seat if state.step >= 0 else self._game.due(state).seat

    def _freezes(self, state: State) -> bool:
        return self._is_frozen or (self.is_bare and self._points(state) == 0)

    def events(self, state: State, cursor: Cursor) -> Candidates:
        noted, step = self._noted, self._game.steps[state.step].name
        if step == "take":
            yield from self._takes(state, cursor)
        elif step == "decide":
            goes_on = (
                cursor.rolls < len(noted.rolls)
                if noted.rolls
                else cursor.haul or self._freezes(state)
            )
            if not cursor.marks and (goes_on or not self._is_frozen):
                yield (_AGAIN, cursor) if goes_on else (_STOP, cursor._replace(has_stopped=True))
        elif step == "flip":
            written = [Move("flip", (noted.flip,))] if noted.flip else []
            for move in written if "flip" in noted.spans else self._game.moves(state):
                yield move, cursor._replace(flip=move.picks[0])
        elif cursor.flip or not noted.flip:
            yield from (
                self._written_roll(cursor) if noted.rolls else self._guessed_rolls(state, cursor)
            )

    def _written_roll(self, cursor: Cursor) -> Candidates:
        first, second = self._noted.rolls[cursor.rolls]
        marks = tuple(bear for bear in (first, second) if bear.night is not None)
        if first[:2] == second[:2] and self._poses[first.pose].pair:
            marks = marks[:1]  # Two bears that share a tile may both carry its mark.
        faces = tuple(sorted((first.pose, second.pose)))
        yield (
            faces,
            Cursor(cursor.offered, cursor.haul, cursor.flip, cursor.rolls + 1, marks, cursor.taken),
        )

    def _guessed_rolls(self, state: State, cursor: Cursor) -> Candidates:
        game, hauls = self._game, self._setting.hauls
        if cursor.haul is not None:
            yield from ((roll, cursor) for roll in self._rolls_for(state, cursor.haul))
        elif self._freezes(state):
            # Any way to freeze leaves the same tiles, so the shortest will do.
            scarce = min(self._poses, key=lambda pose: self._poses[pose].tiles)
            yield (scarce, scarce), cursor
        else:
            for left, haul in hauls.worth(game.value(state, "night"), self._points(state) or 0):
                if (key := (state.players, left)) not in cursor.offered or self.is_searched:
                    cursor.offered.add(key)
                    yield from (
                        (roll, cursor._replace(haul=haul)) for roll in self._rolls_for(state, haul)
                    )
            if self._setting.is_house_ruled:
                raise TooVagueError

    def _rolls_for(self, state: State, haul: Sequence[Code]) -> list[tuple[str, ...]]:
        if not (haul and self._setting.hauls.is_one_enough):
            return [faces for faces, _ in self._game.throw(state).outcomes]
        poses, first = self._poses, haul[0].pose
        if poses[first].pair:
            return [(first, first)]
        others = [code.pose for code in haul[1:] if not poses[code.pose].pair]
        idle = (name for name in poses if poses[name].pair)
        return [tuple(sorted((first, others[0] if others else next(idle))))]

    def _takes(self, state: State, cursor: Cursor) -> Candidates:
        """A tile with no n or r is night if it can be."""
        pose = self._game.value(state, "found")[0]
        mark, marks = _popped(cursor.marks, pose)
        listed_tile, haul = (None, None) if cursor.haul is None else _popped(cursor.haul, pose)
        if cursor.haul is not None and not listed_tile:
            return
        past = Cursor(cursor.offered, haul, cursor.flip, cursor.rolls, marks, cursor.taken + 1)
        if (code := mark or listed_tile) and code.night is not None:
            yield _FACES[code.night], past
        else:
            moves = [move for move in self._game.moves(state) if move in _FACES.values()]
            yield from ((move, past) for move in moves[: 1 + self._has_tiles])

    def is_complete(self, before: State, state: State, cursor: Cursor) -> bool:
        if cursor.marks or cursor.haul or cursor.rolls < len(self._noted.rolls):
            return False
        if cursor.has_stopped == self._freezes(before) or self._noted.points not in (
            None,
            self._gain(before, state),
        ):
            return False
        if self.settles:
            is_usual = (before, cursor.flip) not in cursor.offered
            cursor.offered.add((before, cursor.flip))
            return is_usual
        return True

    def _gain(self, before: State, state: State) -> int:
        return int(self._game.value(state, "total") - self._game.value(before, "total", state.seat))

    def progress(self, state: State, cursor: Cursor) -> float:
        return bool(cursor.flip) + 3 * cursor.rolls + cursor.taken + cursor.has_stopped

    def fault(self, end: DeadEnd) -> Fault:
        game, noted, cursor = self._game, self._noted, end.cursor
        step = game.steps[end.state.step].name if end.state.step >= 0 else ""
        nights = sorted(self._poses[pose].red for pose in game.value(end.state, "night"))
        showing = f"Night tiles: {spaced(nights) or 'none'}."
        if step == "flip" or (noted.flip and not cursor.flip):
            reds = (
                [self._poses[move.picks[0]].red for move in game.moves(end.state)]
                if step == "flip"
                else []
            )
            fix = f"The flip must be a {listed(reds, 'or')}." if reds else "Write `flip none`."
            message = (
                f"there is no red {self._poses[noted.flip].red} to flip"
                if noted.flip
                else "a tile must be flipped while any is red"
            )
            fault = Fault("flip", message, (showing, fix), noted.spans.get("flip"), _NIGHT)
            return refusal_of(game, end, fault.span, showing, fix) if end.event else fault
        if not self._has_tiles or (cursor.has_stopped and not cursor.haul):
            return self._wrong_points(end, showing)
        if isinstance(end.event, Move):
            pose = game.value(end.state, "found")[0] if step == "take" else ""
            code = _popped((*cursor.marks, *(cursor.haul or ())), pose)[0]
            return refusal_of(
                game,
                end,
                code and code.span,
                showing,
                "Check the flips so far, and the code: a night tile goes by its red value.",
            )
        return self._wrong_rolls(end, step) if noted.rolls else self._wrong_tiles(end)

    def _wrong_rolls(self, end: DeadEnd, step: str) -> Fault:
        noted, cursor = self._noted, end.cursor
        span = noted.rolls[cursor.rolls - 1][0].span
        taken = [
            self._poses[pose].red
            for name in ("reds", "nights")
            for pose in self._game.value(end.state, name)
        ]
        held = f"The turn has taken {listed(sorted(taken))} by then."
        if (
            not step
            and not cursor.has_stopped
            and not (self._is_frozen and cursor.rolls == len(noted.rolls))
        ):
            hints = (held, "End the turn there, with `frozen`.")
            return Fault(
                "frozen", f"this roll takes no tile, so {end.player} is frozen", hints, span, ()
            )
        if cursor.marks:
            hint = "Put n or r only on a bear that took a tile."
            return Fault(
                "tiles", "this marks a tile that was not taken", (hint,), cursor.marks[0].span, ()
            )
        if step == "decide":
            hints = (held, "Is a roll missing, or did the turn stop?")
            return Fault("frozen", f"the last roll does not freeze {end.player}", hints, span, ())
        return Fault("tiles", "the rolls take other tiles", (held,), noted.spans.get("took"), ())

    def _wrong_tiles(self, end: DeadEnd) -> Fault:
        noted = self._noted
        if not end.cursor.haul:
            hints = ("With only these tiles gone, every roll takes one.", "Is a tile missing?")
            return Fault(
                "frozen", "no roll could freeze here", hints, noted.spans.get("frozen"), ()
            )
        for code in reversed(noted.took):
            pose = self._poses[code.pose]
            if sum(other.pose == code.pose for other in noted.took) > pose.tiles:
                hint = f"The game has {pose.tiles} of them."
                return Fault(
                    "tiles", f"there is no {pose.red} left to take", (hint,), code.span, ()
                )
        return Fault("tiles", "no rolls take just these tiles", (), noted.spans["took"], ())

    def _wrong_points(self, end: DeadEnd, showing: str) -> Fault:
        noted, points = self._noted, self._points(end.before) or 0
        hints: tuple[str, ...]
        span = noted.spans.get("total" if noted.points is None else "stop")
        if self._has_tiles:
            held = [
                (pose, name[0])
                for name in ("nights", "reds")
                for pose in self._game.value(end.state, name)
            ]
            message = f"the tiles are worth {self._gain(end.before, end.state)}, not {points}"
            hints = (
                f"The turn took {spaced(f'{self._poses[pose].red}{face}' for pose, face in held)}.",
            )
        else:
            held, message, hints = [], f"no set of tiles gives {points} points", (showing,)
            if points <= 0:
                hints = (
                    "A player rolls at least once. If the turn scored nothing, write `frozen`.",
                )
        reads = [*_NIGHT] * self._setting.hauls.can_be_worth([pose for pose, _ in held], points)
        if noted.points is None:
            hints = (f"The total {noted.total} means that this turn scored {points}.", *hints)
            reads.append("total")
        return Fault("points", message, hints, span, reads)

    def checkpoints(self, cursor: Cursor | None = None) -> Sequence[Checkpoint]:
        noted = self._noted
        return (
            () if noted.total is None else [Checkpoint("total", noted.total, noted.spans["total"])]
        )

    def gaps(self, cursor: Cursor) -> Sequence[str]:
        noted = self._noted
        gaps = ["the flip is not written"] * ("flip" not in noted.spans)
        return gaps + [
            f"{'the rolls are' if noted.took else 'the rolls and tiles are'} not written"
        ] * (not noted.rolls)

    def leaves_open(self, cursor: Cursor) -> Collection[str] | None:
        return (
            None
            if self._setting.is_house_ruled and self.gaps(cursor)
            else _NIGHT * bool(self.gaps(cursor))
        )

    def is_guessing(self, figure: str) -> bool:
        return False

    def gains(self) -> Mapping[str, int]:
        points = 0 if self._is_frozen else self._noted.points
        return {} if points is None else {"total": max(0, points)}


def _popped(codes: tuple[Code, ...], pose: str) -> tuple[Code | None, tuple[Code, ...]]:
    """A code of this pose, a marked one if there is any, and the others."""
    own = [index for index, code in enumerate(codes) if code.pose == pose]
    if not own:
        return None, codes
    index = min(own, key=lambda index: codes[index].night is None)
    return codes[index], codes[:index] + codes[index + 1 :]
