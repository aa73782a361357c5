"""Finds the worlds after a turn's line or a round line, or else why there are none."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import cast

from boardgen.engine import Game
from boardgen.engine.bounds.environments import SEAT, Env
from boardgen.engine.bounds.interpreter import Interpreter
from boardgen.engine.bounds.summary import TurnSummary
from boardgen.engine.bounds.turns import Exit
from boardgen.engine.language.values import shown
from boardgen.interfaces.reading import Checkpoint, Fault, UnreadableError
from boardgen.referee.notation.general.faults import NO_TURN
from boardgen.referee.notation.general.turn_reading import GeneralReading
from boardgen.referee.notation.script import Entry
from boardgen.referee.proof.case_game import CaseGame
from boardgen.referee.proof.figures import with_checkpoint, with_gain, wrong_checkpoint
from boardgen.referee.proof.general_guide import GeneralGuide
from boardgen.referee.proof.line_guide import DeadEnds, LineGuide, common_fault
from boardgen.referee.proof.shorthand_guide import ShorthandGuide
from boardgen.referee.proof.worlds import TurnStart, World, world_after
from boardgen.referee.search.logged_game import LoggedGame


class EntryCheck:
    """Tries one line from some starts, at one degree of precision."""

    def __init__(self, logged_game: LoggedGame, interpreter: Interpreter, entry: Entry) -> None:
        self._logged_game, self._interpreter, self._entry = logged_game, interpreter, entry
        self._reading, self._dead_ends = entry.reading, DeadEnds()
        self._words = entry.reading.words if isinstance(entry.reading, GeneralReading) else None
        self._player = "" if entry.seat is None else logged_game.names[entry.seat]
        self._wrong_gains: list[Callable[[], Fault | None]] = []
        self._wrong_figures: defaultdict[Checkpoint, list[tuple[Env, Env]]] = defaultdict(list)
        self.may_be_in_progress = False

    def followed(self, starts: Sequence[TurnStart], width: int) -> list[World]:
        """The worlds after the line, with its words followed through the rules."""
        found: list[World] = []
        for start in starts:
            before = self._before(start)
            guide: LineGuide | None = self._guide(before, width)
            while guide:
                ends = start.exits(self._interpreter, guide)
                ends = [end for end in ends if guide.is_complete(before, end)]
                found += self._checked(start, guide, ends)
                if self._reading.is_in_progress and isinstance(guide, GeneralGuide):
                    self.may_be_in_progress |= guide.has_used_all_words
                guide = guide.looser(bool(ends))
        return found

    def summarised(self, starts: Sequence[TurnStart], summary: TurnSummary) -> list[World]:
        """The worlds after the line, taken as any turn that gives its figures."""
        guide = LineGuide(self._interpreter.steps, 1, self._reading, self._dead_ends)
        self.may_be_in_progress, found = self._reading.is_in_progress, list[World]()
        for start in starts:
            ends = [Exit(end, None) for end in summary.exits(start.env, start.turn)]
            found += self._checked(start, guide, ends)
        return found

    def _before(self, start: TurnStart) -> Env:
        return self._interpreter.at_table(start.env, start.turn.seat, start.first, start.in_play)

    def _guide(self, before: Env, width: int) -> LineGuide:
        steps, reading, dead_ends = self._interpreter.steps, self._reading, self._dead_ends
        if isinstance(reading, GeneralReading) and (not reading.is_bare or reading.words.sure_end):
            return GeneralGuide(steps, width, reading, dead_ends)
        notation, game = self._logged_game.notation, CaseGame(steps)
        if notation.shorthand and (asking := reading.asking(cast(Game, game))):
            player = self._logged_game.names[before[SEAT]]
            return ShorthandGuide(game, width, asking, dead_ends, notation, before, player)
        return LineGuide(steps, width, reading, dead_ends)

    def _checked(self, start: TurnStart, guide: LineGuide, ends: Sequence[Exit]) -> Iterator[World]:
        before = self._before(start)
        for end in ends:
            if env := self._with_figures(before, guide, end):
                world = world_after(self._interpreter, start, env)
                yield from [world] if world.orders else []

    def _with_figures(self, before: Env, guide: LineGuide, end: Exit) -> Env | None:
        env = end.env
        gains = self._reading.gains()
        for name in gains.keys() & self._logged_game.game.figures:
            if not (narrowed := with_gain(before, env, name, gains[name])):
                self._wrong_gains.append(lambda: guide.wrong_gain(end))
                return None
            env = narrowed
        for checkpoint in self._checkpoints(guide, end):
            self._interpreter.work.spend(2)
            if not (narrowed := with_checkpoint(before, env, checkpoint)):
                self._wrong_figures[checkpoint].append((before, env))
                return None
            env = narrowed
        return env

    def _checkpoints(self, guide: LineGuide, end: Exit) -> Sequence[Checkpoint]:
        """The line's sure checkpoints. If its words were not followed, `pay 2` may be a move."""
        if isinstance(guide, GeneralGuide):
            return guide.checkpoints(end.cursor)
        if self._words:
            return self._words.checkpoints[self._words.sure_end]
        moves = {name for step in self._logged_game.game.steps for name in step.moves}
        return [
            each
            for each in self._reading.checkpoints()
            if each.name not in moves and (not each.span or self._starts_part(each.span[0]))
        ]

    def _starts_part(self, column: int) -> bool:
        return self._entry.text[:column].rstrip()[-1:] in ",|"

    def fault(self) -> Fault:
        """Why the line fitted nothing."""
        if self._wrong_figures:
            order = {each: index for index, each in enumerate(self._reading.checkpoints())}
            last = max(self._wrong_figures, key=lambda each: order.get(each, 0))
            return wrong_checkpoint(last, self._player, self._wrong_figures[last])
        if self._wrong_gains:
            faults = [fault for word in self._wrong_gains if (fault := word())]
            fault = common_fault(faults) if len(faults) == len(self._wrong_gains) else NO_TURN
            if fault.message != NO_TURN.message:
                return fault
            name, gain = next(iter(self._reading.gains().items()))
            message = f"no turn that fits this line adds {shown(gain)} to {self._player}'s {name}"
            rule = "checkpoint" if fault.rule == NO_TURN.rule else fault.rule
            return Fault(rule, message, (), fault.span)
        try:
            if self._words:
                self._words.check_known(0)
        except UnreadableError as mistake:
            return mistake.fault
        return self._dead_ends.fault()
