"""Words for why a turn in the shorthand did not fit, once the engine has found that."""

from typing import Any

from boardgen.base.message_words import listed, spaced
from boardgen.engine import Game, Move
from boardgen.helpers.polar_rollers.hauls import Hauls
from boardgen.helpers.polar_rollers.parser import RollersLine, popped
from boardgen.interfaces.reading import DeadEnd, Fault, refusal_of


class RollersFaults:
    def __init__(self, game: Game, hauls: Hauls, noted: RollersLine, end: DeadEnd) -> None:
        self._game, self._hauls, self._noted, self._end = game, hauls, noted, end
        self._poses, self._step = hauls.poses, game.step_name(end.state)

    def fault(self) -> Fault:
        noted, cursor = self._noted, self._end.cursor
        if self._step == "flip" or (noted.flip and not cursor.flip):
            return self._wrong_flip()
        if not noted.has_tiles or (cursor.has_stopped and not cursor.haul):
            return self._wrong_points()
        if isinstance(self._end.event, Move):
            return self._refused()
        return self._wrong_rolls() if noted.rolls else self._wrong_tiles()

    def _wrong_flip(self) -> Fault:
        end, span = self._end, self._noted.spans.get("flip")
        if self._step == "flip":
            reds = [self._poses[move.picks[0]].red for move in self._game.moves(end.state)]
            message = "a tile must be flipped while any is red"
            hints = (self._night_tiles(), f"The flip must be a {listed(reds, 'or')}.")
        else:
            message = "there is no red tile left to flip"
            hints = (self._night_tiles(), "Write `flip none`.")
        if end.event:
            return refusal_of(self._game, end, span, *hints)
        return Fault("flip", message, hints=hints, span=span, reads=["night"])

    def _refused(self) -> Fault:
        cursor = self._end.cursor
        pose = self._value("found")[0] if self._step == "take" else ""
        code, _ = popped((*cursor.marks, *(cursor.haul or ())), pose)
        fix = "Check the flips so far, and the code: a night tile goes by its red value."
        return refusal_of(self._game, self._end, code and code.span, self._night_tiles(), fix)

    def _wrong_rolls(self) -> Fault:
        noted, cursor, player = self._noted, self._end.cursor, self._end.player
        span = noted.rolls[cursor.rolls - 1].span
        reds = sorted(self._poses[pose].red for pose in self._taken())
        held = f"The turn has taken {listed(reds)} by then."
        is_frozen = not self._step and not cursor.has_stopped
        if is_frozen and ("frozen" not in noted.spans or cursor.rolls < len(noted.rolls)):
            message = f"this roll takes no tile, so {player} is frozen"
            fix = "End the turn there, with `frozen`."
            return Fault("frozen", message, hints=(held, fix), span=span, reads=())
        if cursor.marks:
            message = "this marks a tile that was not taken"
            fix = "Put n or r only on a bear that took a tile."
            return Fault("tiles", message, hints=(fix,), span=cursor.marks[0].span, reads=())
        if self._step == "decide":
            message = f"the last roll does not freeze {player}"
            fix = "Is a roll missing, or did the turn stop?"
            return Fault("frozen", message, hints=(held, fix), span=span, reads=())
        span = noted.spans.get("took")
        return Fault("tiles", "the rolls take other tiles", hints=(held,), span=span, reads=())

    def _wrong_tiles(self) -> Fault:
        took, spans = self._noted.took, self._noted.spans
        if not self._end.cursor.haul:
            message = "no roll could freeze here"
            hints = ("With only these tiles gone, every roll takes one.", "Is a tile missing?")
            return Fault("frozen", message, hints=hints, span=spans.get("frozen"), reads=())
        for code in reversed(took):
            pose = self._poses[code.pose]
            if sum(other.pose == code.pose for other in took) > pose.tiles:
                message = f"there is no {pose.red} left to take"
                why = f"The game has {pose.tiles} of them."
                return Fault("tiles", message, hints=(why,), span=code.span, reads=())
        return Fault("tiles", "no rolls take just these tiles", span=spans["took"], reads=())

    def _wrong_points(self) -> Fault:
        noted, end = self._noted, self._end
        before = self._game.value(end.before, "total", end.state.actor)
        points = noted.points_from(before)
        if noted.has_tiles:
            message = f"the tiles are worth {self._value('total') - before}, not {points}"
            codes = [f"{self._poses[pose].red}n" for pose in self._value("nights")]
            codes += [f"{self._poses[pose].red}r" for pose in self._value("reds")]
            why = f"The turn took {spaced(codes)}."
        else:
            message, why = f"no set of tiles gives {points} points", self._night_tiles()
            if points <= 0:
                why = "A player rolls at least once. If the turn scored nothing, write `frozen`."
        # An earlier flip can be to blame only if other night tiles would give these points.
        tiles = self._taken() if noted.has_tiles else ()
        reads = ["night"] if self._hauls.can_be_worth(tiles, points) else []
        if noted.points is not None:
            return Fault("points", message, hints=(why,), span=noted.spans["stop"], reads=reads)
        hints = (f"The total {noted.total} means that this turn scored {points}.", why)
        span = noted.spans.get("total")
        return Fault("points", message, hints=hints, span=span, reads=[*reads, "total"])

    def _value(self, name: str) -> Any:
        return self._game.value(self._end.state, name)

    def _taken(self) -> tuple[str, ...]:
        return (*self._value("nights"), *self._value("reds"))

    def _night_tiles(self) -> str:
        reds = sorted(self._poses[pose].red for pose in self._value("night"))
        return f"Night tiles: {spaced(reds) or 'none'}."
