"""Takes the points of a game through the lines of a log, any of which may be passed over."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from boardgen.engine import Phase
from boardgen.engine.bounds.domain import ranges
from boardgen.engine.bounds.domain.lattice import meet
from boardgen.engine.bounds.domain.values import ANY, ANY_NUMBER, UnreachableError, is_number
from boardgen.engine.bounds.environments import ACTIVE, ROUND, Env, key_in, with_figure
from boardgen.engine.bounds.phases.course import Course, Point, waits_together
from boardgen.engine.bounds.phases.polls import DUE_FIGURES, DueFigures
from boardgen.engine.bounds.relations import gain_of
from boardgen.engine.bounds.turns import Exit, Guide
from boardgen.engine.bounds.work import TooHardError, Work
from boardgen.engine.language.names import variable
from boardgen.engine.state import END
from boardgen.interfaces.reading import Checkpoint, Fault, UnreadableError
from boardgen.referee.notation.general.turn_reading import GeneralReading
from boardgen.referee.notation.phase_lines import CLOSING_PHASES, PHASE_LABELS
from boardgen.referee.notation.script import Entry, Gap, ScriptLine, SetLine, Winners
from boardgen.referee.proof.figures import wrong_checkpoint
from boardgen.referee.proof.line_guide import DeadEnds
from boardgen.referee.proof.phases.guides import OneStepGuide, PartGuide, SilentGuide
from boardgen.referee.proof.winners import won_by, wrong_winners
from boardgen.referee.proof.worlds import World
from boardgen.referee.search.logged_game import LoggedGame

_NEED_A_LINE = Phase.ROUND, Phase.TURN


class Reach(NamedTuple):
    """The points that hold every game that fits the lines so far."""

    points: Sequence[Point]
    is_in_gap: bool = False
    is_after_words: bool = False
    """Whether the latest line names its events, and marks none as missing."""


class PhaseProver:
    """Works out what is known after each line. It raises one of GIVING_UP if it cannot go on."""

    def __init__(self, logged_game: LoggedGame, work: Work) -> None:
        self._logged_game = logged_game
        self._course = Course(logged_game.game, len(logged_game.names), work)
        self._silent = SilentGuide(self._course.steps, 1)

    @cached_property
    def start(self) -> Reach:
        return Reach(self._course.start())

    @cached_property
    def anywhere(self) -> Reach:
        return self._closed(self.start)

    def past_gap(self, reach: Reach) -> Reach:
        if reach.is_in_gap:
            return reach
        return self.anywhere if reach is self.start else self._closed(reach)

    def _closed(self, reach: Reach) -> Reach:
        return Reach(self._course.closure(reach.points, lambda _: self._course.any_events), True)

    def after(self, reach: Reach, said: ScriptLine) -> Reach | Fault:
        """What is known after a line, or else why no game gets past it."""
        if isinstance(said, Gap):
            return self.past_gap(reach)
        if isinstance(said, SetLine):
            raise TooHardError  # It may put a player back in, or take the end of the game back.
        if isinstance(said, Entry):
            check = _LineCheck(self._logged_game, self._course, said, reach.is_in_gap)
            return check.after(self._without_a_line(reach))
        if not isinstance(said, Winners):
            return reach
        ends = [point for point in self._without_a_line(reach) if point.at == END]
        worlds = [World(point.env, point.orders) for point in ends]
        if fitting := won_by(self._course, worlds, said.seats):
            return Reach([Point(END, None, *world) for world in fitting])
        return wrong_winners(self._course, worlds, said.seats, self._logged_game.names)

    def is_over(self, reach: Reach) -> bool:
        """Whether every game has ended, or has only phases left that need no line."""
        return not any(point.phase in _NEED_A_LINE for point in self._without_a_line(reach))

    def _without_a_line(self, reach: Reach) -> Sequence[Point]:
        """These points, and those that play can come to before the next line."""
        if reach.is_in_gap:
            return reach.points
        course = self._course
        if not (reach.is_after_words and any(map(_is_amid_play, reach.points))):
            return course.closure(reach.points, self._guide)
        # After a whole step that is missing with no mark, the next round must have a line.
        rest, openings = self._until(reach.points, lambda point: point.opens_round)
        following, later = self._until(openings, _is_past_the_round)
        further = course.closure(reach.points, self._guide_without_skips) if later else []
        return course.merged([*rest, *following, *further])

    def _until(
        self, points: Sequence[Point], stops_at: Callable[[Point], bool]
    ) -> tuple[list[Point], list[Point]]:
        """The points that play can come to without a line, and those at which it was stopped."""
        stopped = list[Point]()

        def may_enter(point: Point) -> bool:
            if is_stop := stops_at(point):
                stopped.append(point)
            return not is_stop

        return self._course.closure(points, self._guide, may_enter=may_enter), stopped

    def _guide_without_skips(self, point: Point) -> Guide:
        if _is_amid_play(point):
            return OneStepGuide(self._course.steps, point.at)
        return self._guide(point)

    def _guide(self, point: Point) -> Guide:
        is_silent = point.phase in _NEED_A_LINE and not point.is_paused
        return self._silent if is_silent else self._course.any_events


def _is_amid_play(point: Point) -> bool:
    return point.is_paused and point.phase in _NEED_A_LINE


def _is_past_the_round(point: Point) -> bool:
    return point.opens_round or point.at == END or point.phase is Phase.FINAL


class _LineCheck:
    """Tries one line from all the points at which it may stand."""

    def __init__(
        self, logged_game: LoggedGame, course: Course, entry: Entry, is_after_gap: bool
    ) -> None:
        self._logged_game, self._course, self._entry = logged_game, course, entry
        self._is_after_gap, self._shared = is_after_gap, logged_game.notation.shared_phases
        reading = entry.reading
        if not isinstance(reading, GeneralReading):  # A shorthand's line is taken as any.
            reading = logged_game.notation.general("...", logged_game.names)
        self._reading, self._dead_ends = reading, DeadEnds()
        self._wrong: defaultdict[Checkpoint, list[tuple[Env, Env]]] = defaultdict(list)

    def after(self, points: Sequence[Point]) -> Reach | Fault:
        starts = [start for point in points for start in self._as_start(point)]
        found = [new for start in starts for new in self._followed(start)]
        found += (new for point in points for new in self._as_statement(point))
        if found:
            words = self._reading.words
            is_told = bool(words.sure_end) and not (words.tokens.gaps or self._reading.is_bare)
            return Reach(self._course.merged(found), is_after_words=is_told)
        is_over = not any(point.phase in _NEED_A_LINE and not point.is_paused for point in points)
        is_late = is_over and self._dead_ends.is_unread and not (starts and self._wrong)
        if is_late or not (starts or self._wrong):
            return self._out_of_order(points, is_over)
        return self._fault()

    def _as_start(self, point: Point) -> Iterator[Point]:
        """The point, if the line can stand in its phase."""
        entry = self._entry
        if entry.seat is None:
            is_own = point.phase is entry.phase
        else:
            is_in_turn = point.phase is Phase.TURN and point.env[ACTIVE] == entry.seat
            is_own = is_in_turn or point.phase in self._shared
        with suppress(UnreachableError):
            number = meet(point.env[ROUND], ANY if entry.number is None else entry.number)
            yield from [point._replace(env=point.env | {ROUND: number})] * is_own

    def _followed(self, start: Point) -> list[Point]:
        course, is_shared = self._course, start.phase in self._shared
        guide = PartGuide(course.steps, self._reading, self._entry.seat, self._dead_ends)
        guide.starts_late = self._is_after_gap or is_shared
        guide.may_pause = is_shared or self._entry.reading.is_in_progress
        ends, has_fit = list[Env](), False
        exits = course.exits_of(start, guide)
        for end in (
            Exit(env, each) for env, cursor in exits for each in guide.past_action(env, cursor)
        ):
            if not guide.is_complete(start.env, end):
                continue
            checkpoints = guide.checkpoints(end.cursor)
            env = self._with_figures(start.env, end.env, checkpoints)
            has_fit |= env is not None
            if self._may_come_right(start, end.env, checkpoints):
                due = tuple((variable(name), figure) for name, figure, _ in checkpoints)
                ends.append(end.env | {DUE_FIGURES: DueFigures(self._entry.seat or 0, due)})
            elif env:
                ends.append(env)
        return [new for env in ends for new in course.following(start, env)] if has_fit else []

    def _may_come_right(self, start: Point, end: Env, checkpoints: Sequence[Checkpoint]) -> bool:
        """Whether a figure is read only later, once the moves of a `together` step are made."""
        assert start.phase
        game = self._logged_game.game
        may_change = any(each.name in game.flow.writes(start.phase) for each in checkpoints)
        return may_change and waits_together(game, end)

    def _as_statement(self, point: Point) -> Iterator[Point]:
        """The point with the line's figures, if they may tell how a round or the game has ended."""
        rules, checkpoints = self._logged_game.game.rules, self._reading.words.checkpoints.get(0)
        is_closed = point.at == END or point.opens_round or point.phase is Phase.FINAL
        is_bare = self._entry.reading.is_bare and self._entry.seat is not None
        if is_bare and is_closed and any(map(rules.steps_in, CLOSING_PHASES)):
            env = self._with_figures(point.env, point.env, checkpoints or ())
            yield from [point._replace(env=env)] if env else ()

    def _with_figures(self, before: Env, env: Env, checkpoints: Sequence[Checkpoint]) -> Env | None:
        for checkpoint in checkpoints:
            assert self._entry.seat is not None
            seat, name = self._entry.seat, variable(checkpoint.name)
            if not (narrowed := with_figure(env, key_in(env, seat, name), checkpoint.figure)):
                was, now = (each.get(key_in(each, seat, name), ANY) for each in (before, env))
                gain = ranges.subtract(now, was) if is_number(was) else ANY_NUMBER
                self._wrong[checkpoint].append(({name: was}, {name: now, gain_of(name): gain}))
                return None
            env = narrowed
        return env

    def _fault(self) -> Fault:
        if self._wrong:
            assert self._entry.seat is not None
            last = max(self._wrong, key=lambda each: each.span or (0, 0))
            player = self._logged_game.names[self._entry.seat]
            return wrong_checkpoint(last, player, self._wrong[last])
        try:
            self._reading.words.check_known(0)
        except UnreadableError as mistake:
            return mistake.fault
        return self._dead_ends.fault()

    def _out_of_order(self, points: Sequence[Point], is_over: bool) -> Fault:
        entry, names = self._entry, self._logged_game.names
        if is_over and entry.phase in _NEED_A_LINE:
            what = "round" if entry.seat is None else "turn"
            return Fault("game-over", f"this {what} comes after the end")
        if entry.seat is None:
            if any(point.phase is entry.phase for point in points):
                return Fault("turn-order", f"this cannot be round {entry.number}")
            return Fault("turn-order", f"a {PHASE_LABELS[entry.phase]} line cannot come here")
        due = {point.env[ACTIVE] for point in points if point.phase is Phase.TURN}
        if len(due) == 1:
            return Fault(
                "turn-order", f"it is {names[due.pop()]}'s turn, not {names[entry.seat]}'s"
            )
        return Fault("turn-order", f"it cannot be {names[entry.seat]}'s turn")
