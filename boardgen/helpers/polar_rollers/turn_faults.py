"""Explains why a turn in the shorthand did not fit, where no rule's `because` says it all."""

from boardgen.base.message_words import listed, spaced
from boardgen.engine import Game, Move
from boardgen.helpers.polar_rollers import TileSet
from boardgen.helpers.polar_rollers.hauls import Hauls
from boardgen.helpers.polar_rollers.parser import RollersLine, popped
from boardgen.interfaces.reading import DeadEnd, Fault


class RollersFaults:
    def __init__(self, game: Game, hauls: Hauls, line: RollersLine, end: DeadEnd) -> None:
        self._game, self._hauls, self._line, self._end = game, hauls, line, end
        self._poses, self._step = hauls.poses, game.step_name(end.state)

    def fault(self) -> Fault:
        game, line, end, cursor = self._game, self._line, self._end, self._end.cursor
        if self._step == "flip" or (line.flip and not cursor.flip):
            return self._wrong_flip()
        if not line.has_tiles or (cursor.has_stopped and not cursor.haul):
            return self._wrong_points()
        if isinstance(end.event, Move):
            found = game.value(end.state, "found") if self._step == "take" else ()
            code, _ = popped((*cursor.marks, *(cursor.haul or ())), found[0] if found else "")
            fix = "Check the flips so far, and the code: a night tile goes by its red value."
            return end.refusal(game, code and code.span, self._night_tiles(), fix)
        return self._wrong_rolls() if line.rolls else self._wrong_tiles()

    def _wrong_flip(self) -> Fault:
        message, fix = "there is no red tile left to flip", "Write `flip none`."
        if self._step == "flip":
            moves = self._game.moves(self._end.state)
            reds = [
                each.red for name, each in self._poses.items() if Move("flip", (name,)) in moves
            ]
            message = "a tile must be flipped while any is red"
            fix = f"The flip must be a {listed(reds, 'or')}."
        hints, span = (self._night_tiles(), fix), self._line.spans.get("flip")
        if isinstance(self._end.event, Move):
            return self._end.refusal(self._game, span, *hints)
        return Fault("flip", message, hints, span, ["night"])

    def _wrong_rolls(self) -> Fault:
        line, cursor, player = self._line, self._end.cursor, self._end.player
        span, reds = line.rolls[cursor.rolls - 1].span, self._reds("nights", "reds")
        held = f"The turn has taken {listed(reds)} by then."
        is_frozen = not self._step and not cursor.has_stopped
        if is_frozen and ("frozen" not in line.spans or cursor.rolls < len(line.rolls)):
            message = f"this roll takes no tile, so {player} is frozen"
            return Fault("frozen", message, (held, "End the turn there, with `frozen`."), span, ())
        if cursor.marks:
            message = "this marks a tile that was not taken"
            fix = "Put n or r only on a bear that took a tile."
            return Fault("tiles", message, (fix,), cursor.marks[0].span, ())
        if self._step == "decide":
            fix = "Is a roll missing, or did the turn stop?"
            return Fault("frozen", f"the last roll does not freeze {player}", (held, fix), span, ())
        return Fault("tiles", "the rolls take other tiles", (held,), line.spans.get("took"), ())

    def _wrong_tiles(self) -> Fault:
        took, spans = self._line.took, self._line.spans
        if not self._end.cursor.haul:
            hints = ("With only these tiles gone, every roll takes one.", "Is a tile missing?")
            return Fault("frozen", "no roll could freeze here", hints, spans.get("frozen"), ())
        for code in reversed(took):
            pose = self._poses[code.pose]
            if sum(other.pose == code.pose for other in took) > pose.tiles:
                why = f"The game has {pose.tiles} of them."
                return Fault("tiles", f"there is no {pose.red} left to take", (why,), code.span, ())
        return Fault("tiles", "no rolls take just these tiles", (), spans["took"], ())

    def _wrong_points(self) -> Fault:
        line, end, value = self._line, self._end, self._game.value
        before = value(end.before, "total", end.state.actor)
        points, taken = line.points_from(before), list[TileSet]()
        if line.has_tiles:
            message = f"the tiles are worth {value(end.state, 'total') - before}, not {points}"
            codes = [f"{t.red}{side[0]}" for side in ("nights", "reds") for t in self._tiles(side)]
            why, taken = f"The turn took {spaced(codes)}.", self._tiles("nights", "reds")
        else:
            message, why = f"no set of tiles gives {points} points", self._night_tiles()
            if points <= 0:
                why = "A player rolls at least once. If the turn scored nothing, write `frozen`."
        # An earlier flip can be to blame only if other night tiles would give these points.
        reads = ["night"] if self._hauls.can_be_worth(taken, points) else []
        if line.points is not None:
            return Fault("points", message, (why,), line.spans["stop"], reads)
        hints = (f"The total {line.total} means that this turn scored {points}.", why)
        return Fault("points", message, hints, line.spans.get("total"), [*reads, "total"])

    def _tiles(self, *names: str) -> list[TileSet]:
        """The tiles in these lists of the state."""
        poses = (pose for name in names for pose in self._game.value(self._end.state, name))
        return [self._poses[pose] for pose in poses if pose in self._poses]

    def _reds(self, *names: str) -> list[int]:
        return sorted(tile.red for tile in self._tiles(*names))

    def _night_tiles(self) -> str:
        return f"Night tiles: {spaced(self._reds('night')) or 'none'}."
