"""Plays any line of a script from any standpoint, and says how badly it fits there."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from math import inf, log1p
from random import Random

from boardgen.base.problems import InputError
from boardgen.engine import Move, State, Turn
from boardgen.engine.bounds.work import Work
from boardgen.engine.corrections import with_figure
from boardgen.engine.state import BETWEEN, END
from boardgen.referee.completion.annealing.hunches import Hunches
from boardgen.referee.completion.annealing.line_reader import FoundLine, LineReader
from boardgen.referee.completion.annealing.stretches import (
    GUESSES,
    MARKS,
    Act,
    Basis,
    LineStretch,
    Standpoint,
    StatedFigure,
)
from boardgen.referee.completion.distances import distance_to_legal
from boardgen.referee.completion.drafts import cost_of_missing, is_number
from boardgen.referee.completion.endings import distance_to_winners
from boardgen.referee.notation.script import Entry, Gap, LogEnd, ScriptLine, SetLine, Winners
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.objections import refused_figure
from boardgen.referee.search.positions import Position, Unfinished
from boardgen.referee.search.turn_search import Aside, is_legal
from boardgen.referee.search.unchecked import past_set_line
from boardgen.referee.search.walks.line_walk import LineWalk
from boardgen.referee.search.walks.outcomes import into_gap, positions_after
from boardgen.referee.search.walks.together import asked_first, has_move_waiting, settles_figures

_COST_OF_REFUSAL, _COST_OF_A_STEP, _COST_OF_NO_READING = 0.6, 0.25, 1.5
_COST_OF_PENDING = 0.2
_READINGS_COMPARED = 4
_COST_OF_A_POSITION, _COST_OF_A_DISTANCE = 20, 3
"""To work these out takes about as long as so many events."""


class StretchPlayer:
    def __init__(
        self, logged_game: LoggedGame, script: Sequence[ScriptLine], random: Random, effort: Work
    ) -> None:
        self._logged_game, self.game, self.script = logged_game, logged_game.game, script
        self._random, self._effort = random, effort
        self.hunches = Hunches(logged_game, script, random, effort)
        self.start = Standpoint(logged_game.start().state)
        moves = (move for step in self.game.steps for move in step.moves.values())
        self._is_ambiguous = any(move.is_unwritten for move in moves)
        """Whether a line with nothing left out can have several readings."""
        self.is_usual = True
        """Whether to pass over the readings that few logs mean."""

    def play(self, at: int, before: Standpoint, model: LineStretch, tries: int) -> LineStretch:
        """Play a line much as the model does. If it then fails, try so many other ways."""
        said = self.script[at]
        if isinstance(said, Gap):
            return LineStretch(before, before._replace(is_in_gap=True))
        best = self._once(at, before, model, _READINGS_COMPARED)
        for _ in range(tries if best.cost or (self._doubt(best) and not model.after) else 0):
            start = best.start if before.is_in_gap else 0
            guesses = [n for n, act in enumerate(best.acts) if act.basis in GUESSES and n >= start]
            if not (guesses or (self._is_ambiguous and not before.is_in_gap)) or (
                before.is_in_gap and not best.after
            ):
                break
            self.hunches.change_tastes()
            if not (guesses and best.after) or (self._is_ambiguous and self._random.random() < 0.5):
                other = self._best_reading(at, best, 1, is_erratic=True)
            else:
                other = self._once(at, before, self._blanked(best, guesses), 1)
            best = other if self._doubt(other) <= self._doubt(best) else best
            if not self._doubt(best):
                break
        return best

    def _blanked(self, stretch: LineStretch, guesses: list[int]) -> LineStretch:
        """A model that asks for a new guess at one of these acts, and at some later ones."""
        acts, first = list(stretch.acts), self._random.choice(guesses)
        for at in guesses:
            if at == first or (at > first and self._random.random() < 0.3):
                acts[at] = acts[at]._replace(event=None)
        return stretch._replace(acts=acts)

    def with_move(self, at: int, stretch: LineStretch, index: int, move: Move) -> LineStretch:
        """Play a line with a move in place of a guess, legal or not."""
        acts = list(stretch.acts)
        acts[index] = Act(acts[index].state, move, Basis.WRITTEN)
        return self._once(at, stretch.before, stretch._replace(acts=acts, cost=inf), 0)

    def read_again(self, at: int, stretch: LineStretch) -> LineStretch:
        """Play a line from the same standpoint, in a reading that may be less likely."""
        if isinstance(self.script[at], Gap):
            return stretch
        return self._best_reading(at, stretch, 1, is_erratic=True)

    def _once(self, at: int, before: Standpoint, model: LineStretch, readings: int) -> LineStretch:
        said = self.script[at]
        with suppress(InputError):  # The rules may fail in a state that no game comes to.
            stretch = isinstance(said, Entry) and self._replayed(at, said, before, model)
            if stretch and not (stretch.cost > model.cost and self._may_read_otherwise(stretch)):
                return stretch
        return self._best_reading(at, model._replace(before=before), readings)

    def _may_read_otherwise(self, stretch: LineStretch) -> bool:
        return self._is_ambiguous and not any(act.basis in GUESSES for act in stretch.acts)

    def _best_reading(
        self, at: int, model: LineStretch, readings: int, is_erratic: bool = False
    ) -> LineStretch:
        said, found = self.script[at], list[LineStretch]()
        ways = self._ways(at, _position_at(model.before), model, is_erratic)
        with suppress(InputError):
            for way in islice(ways, readings):
                found.append(self._stretch(said, model, way))
                if not found[-1].cost or model.before.is_in_gap:
                    break
        return min(found, key=lambda each: each.cost) if found else self._unplayed(said, model)

    def positions(self, stretches: Sequence[LineStretch]) -> list[Position]:
        """Have the referee play these stretches. Gives its start, and each position that fits."""
        logged_game, path = self._logged_game, [self._logged_game.start()]
        with suppress(InputError):
            for at, (said, stretch) in enumerate(zip(self.script, stretches, strict=False)):
                self._effort.spent += _COST_OF_A_POSITION
                if isinstance(said, Gap):
                    path.append(into_gap(logged_game, path[-1], said))
                    continue
                events = [act.event for act in stretch.acts]
                ways = islice(self._ways(at, path[-1], stretch), 4 * _READINGS_COMPARED)
                way = next((w for w in ways if [act.event for act in w.acts] == events), None)
                if not way or way.refused:
                    break
                if isinstance(said, Winners) and self._missed_winners(said, way.fit.state):
                    break
                after = next(positions_after(logged_game, path[-1], said, way.fit))
                if not isinstance(after, Position):
                    break
                path.append(after)
        return path

    def _ways(
        self, at: int, position: Position, model: LineStretch, is_erratic: bool = False
    ) -> Iterator[FoundLine]:
        """Walk a line. As in the referee's search, gaps are assumed only where it lacks events."""
        logged_game, said, state = self._logged_game, self.script[at], position.state
        if isinstance(said, SetLine) and refused_figure(logged_game, said):
            return
        reader = LineReader(self.game, self.hunches, self._random, self._effort, at, model)
        reader.is_erratic, reader.is_usual = is_erratic, self.is_usual
        walk, is_whole = LineWalk(logged_game, position, said), False
        if model.before.figures:
            walk = walk.with_rest_left_out() or walk
        for way in () if walk.is_bare else reader.ways(walk, state, position.is_in_gap):
            is_whole = True
            yield way
        if is_whole:
            return
        loose = walk.loosened(reader.dead_end) if walk.may_have_gaps else None
        if isinstance(loose, LineWalk):
            yield from reader.ways(loose, state, is_lenient=True)
        elif walk.is_bare or (reader.dead_end and reader.dead_end.event is not None):
            yield from reader.ways(LineWalk(logged_game, position, said), state, is_lenient=True)

    def _replayed(
        self, at: int, entry: Entry, before: Standpoint, model: LineStretch
    ) -> LineStretch | None:
        """Play a model's events with the bare engine. None if the line now takes another course."""
        game, state, acts, refused = self.game, before.state, list[Act](), 0
        if not model.after or before.phase is not model.before.phase:
            return None
        self._effort.spent += len(model.acts)
        for was, event, basis in model.acts:
            if not self._is_at_same_point(state, was):
                return None
            if basis in MARKS:
                asked = event.state.actor if event.state else state.actor
                other = state if asked == state.actor else asked_first(game, state, asked)
                if other is None:
                    return None
                acts.append(Act(state, (event.state and Aside(other)) or event, basis))
                state = other
                continue
            if basis in GUESSES:
                if basis is Basis.NAMED and not (event and game.is_legal(state, event)):
                    return None
                event = self.hunches.event(state, at, event)
            elif basis is Basis.SILENT and not self._is_silent(state, event):
                return None
            elif basis is Basis.WRITTEN and not is_legal(game, state, event):
                refused += 1
                if model.is_refused and type(event) is Move and tuple in map(type, event.picks):
                    return None  # It was not on offer, so its items may be in the wrong order.
            acts.append(Act(state, event, basis))
            state = game.apply(state, event)
        if entry.number is not None and state.round_number != entry.number:
            return None
        return self._judged(model._replace(before=before, acts=acts), state, refused)

    def _is_at_same_point(self, state: State, was: State) -> bool:
        if state.step != was.step:
            return False
        if state.step == BETWEEN:
            return self.game.due(state)[:2] == self.game.due(was)[:2]
        return state.step == END or (state.actor, state.in_turn) == (was.actor, was.in_turn)

    def _is_silent(self, state: State, event: object) -> bool:
        if not isinstance(event, Move):
            throw = self.game.throw(state)
            is_certain = throw.size == 1 or (throw.is_draw and throw.count == len(throw.faces))
            return is_certain and is_legal(self.game, state, event)
        if self.game.steps[state.step].moves[event.name].is_unwritten:
            return self.game.is_legal(state, event)
        return list(self.game.moves(state)) == [event]

    def _stretch(self, said: ScriptLine, model: LineStretch, found: FoundLine) -> LineStretch:
        (state, walk, cursor, _), stated = found.fit, tuple[StatedFigure, ...]()
        if isinstance(said, Entry) and said.seat is not None:
            checkpoints = walk.checkpoints(cursor)
            stated = tuple(StatedFigure(said.seat, name, n) for name, n, _ in checkpoints)
        stretch = model._replace(acts=found.acts, stated=stated)
        lead_in = stretch.acts[: stretch.start]
        stretch = stretch._replace(phases_before=sum(a.basis is Basis.PHASE for a in lead_in))
        is_last = isinstance(said, LogEnd) or walk.is_in_progress
        if is_last and model.before.is_in_gap:  # The missing events may have given the figures.
            stretch = stretch._replace(before=model.before._replace(figures=()))
        stretch = self._judged(stretch, state, found.refused, is_last)
        assert stretch.after
        if isinstance(said, SetLine):
            state = past_set_line(self._logged_game, Position(stretch.after.state), said).state
            after = stretch.after._replace(state=state, is_in_gap=model.before.is_in_gap)
            return stretch._replace(after=after)
        if isinstance(said, Winners) and (cost := self._missed_winners(said, state)):
            return stretch._replace(cost=stretch.cost + cost)
        return stretch

    def _missed_winners(self, said: Winners, state: State) -> float:
        return distance_to_winners(self.game, state, said.seats, None)[0]

    def _unplayed(self, said: ScriptLine, model: LineStretch) -> LineStretch:
        cost, shortfalls = _COST_OF_NO_READING, dict[tuple[int, str], float]()
        if isinstance(said, Winners):
            more, lacks = distance_to_winners(self.game, model.before.state, said.seats, None)
            cost, shortfalls = cost + more, dict(lacks)
        return model._replace(after=None, cost=cost, shortfalls=shortfalls, is_refused=True)

    def _judged(
        self, stretch: LineStretch, state: State, refused: int, is_last: bool = False
    ) -> LineStretch:
        """Complete a stretch that has come to this state: compare its figures, and add its cost."""
        pending, missed = stretch.before.figures, dict[tuple[int, str], float]()
        game, phase, start = self.game, stretch.before.phase, stretch.start if pending else -1
        for at, (was, event, basis) in enumerate(stretch.acts):
            if (
                pending and stretch.before.is_in_gap
            ):  # Any missing event may have been their moment.
                pending = tuple(each for each in pending if self._lack(each, was))
            if pending and was.step < 0:
                pending = self._settled(pending, was, missed, is_written=False)
            elif pending and (
                at == start or (at > start and basis in (Basis.WRITTEN, Basis.NAMED))
            ):
                asked = (event.state or was) if basis in MARKS else was
                pending = self._settled(pending, asked, missed, is_written=basis is not Basis.END)
            if basis is Basis.PHASE:
                phase = game.due(was).phase
        pending += stretch.stated
        if pending and (state.step < 0 or is_last):
            pending = self._settled(pending, state, missed, is_written=False)
        for (seat, name), lack in missed.items():
            figure = self.game.value(state, name, seat)
            if is_number(figure):
                state = with_figure(self.game, state, seat, name, figure + lack)
        cost = sum(map(cost_of_missing, missed.values()))
        cost += sum(map(self._cost_of_refusal, stretch.acts if refused else ()))
        after = Standpoint(state, phase, pending)
        return stretch._replace(after=after, cost=cost, shortfalls=missed, is_refused=bool(refused))

    def _cost_of_refusal(self, act: Act) -> float:
        """How bad it is if a written event is not legal. A near miss costs less."""
        state, event, basis = act
        if basis is not Basis.WRITTEN or is_legal(self.game, state, event):
            return 0
        self._effort.spent += _COST_OF_A_DISTANCE
        steps = distance_to_legal(self.game, state, event) if type(event) is Move else 1
        return _COST_OF_REFUSAL + _COST_OF_A_STEP * log1p(steps)

    def _settled(
        self,
        figures: tuple[StatedFigure, ...],
        state: State,
        missed: dict[tuple[int, str], float],
        is_written: bool,
    ) -> tuple[StatedFigure, ...]:
        """Compare the figures whose moment this is, and give the others."""
        left = []
        for each in figures:
            is_early = is_written and not settles_figures(self.game, state, each.seat)
            if is_early or has_move_waiting(state, each.seat):
                left.append(each)
            elif lack := self._lack(each, state):
                missed[each.seat, each.name] = lack
        return tuple(left)

    def _lack(self, stated: StatedFigure, state: State) -> float:
        ours = self.game.value(state, stated.name, stated.seat)
        return round(stated.figure - ours, 9) if is_number(ours) else 1

    def _doubt(self, stretch: LineStretch) -> float:
        """A stretch's cost, with a little more for each figure that must still come right."""
        if not (after := stretch.after):
            return stretch.cost
        wrong = sum(bool(self._lack(each, after.state)) for each in after.figures)
        return stretch.cost + _COST_OF_PENDING * wrong


def _position_at(standpoint: Standpoint) -> Position:
    """A position that holds just what a walk asks of it."""
    state, phase = standpoint.state, standpoint.phase
    turns = [Turn(state.in_turn, phase, state, (), state)] if phase else []
    unfinished = Unfinished(turns[0], (), 0) if state.step >= 0 else None
    return Position(state, turns=turns, unfinished=unfinished, is_in_gap=standpoint.is_in_gap)
