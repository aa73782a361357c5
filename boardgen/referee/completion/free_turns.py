"""Makes up turns of which the log gives no throw and no move."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from boardgen.base.problems import InputError
from boardgen.engine import Event, Game, Move, State
from boardgen.engine.bounds.work import Work
from boardgen.engine.language.values import in_order
from boardgen.referee.completion.drafts import LONGEST_TURN, Draft, Plan, due_seat
from boardgen.referee.search.turn_search import is_legal

_OUTCOMES_SURVEYED = 500
_Events = list[tuple[State, Event]]


class SurveyScope(NamedTuple):
    """The limits of a survey, which lists the short turns that can be played from a state."""

    events: int
    only_new_moves: bool = False
    """Whether to leave out a turn if an earlier one made the same moves with other dice."""
    repeats: bool = False
    """Whether a move may lead to its own step again."""


class FreeTurns:
    def __init__(self, game: Game, random: Random, effort: Work) -> None:
        self._game, self._random, self._effort = game, random, effort
        self._tastes: dict[str, float] = {}
        """A random weight for each move, kept for a turn, so that some turns run long."""

    def follow(self, before: State, plan: Plan, refused: set[Event] | None = None) -> Draft | None:
        """Play a legal turn that keeps to the plan where it can.

        Given `refused`, it must keep to the plan throughout: an event that stops it is added there.
        """
        game, events, at = self._game, _Events(), 0
        self._tastes.clear()
        try:
            state = game.apply(before, None)
            while state.step >= 0 and len(events) < LONGEST_TURN:
                event, at = planned(plan, at, state.step)
                if event is None or not is_legal(game, state, event):
                    if refused is not None and event is not None and self._has_choice(state, event):
                        refused.add(event)
                        return None
                    event = self._by_chance(state, event)
                events.append((state, event))
                state = game.apply(state, event)
        except InputError:
            return None
        finally:
            self._effort.spent += len(events) + 1
        return Draft(due_seat(game, before), before, events, state) if state.step < 0 else None

    def _has_choice(self, state: State, event: Event) -> bool:
        """Whether an event matters to the plan. A step's only move may differ in its picks."""
        return not isinstance(event, Move) or len(self._game.steps[state.step].moves) > 1

    def _by_chance(self, state: State, like: Event) -> Event:
        """Choose a legal event at random, as close as may be to one that was planned."""
        game, random = self._game, self._random
        self._effort.spent += 1
        if not (names := list(game.steps[state.step].moves)):
            throw = game.throw(state)
            faces = throw.sample(random.random)
            resized = in_order([*(like or ()), *faces][: throw.count])
            return resized if throw.allows(resized) else faces
        names.sort(key=lambda name: random.expovariate(self._taste(name)))
        for name in [like.name, *names] if isinstance(like, Move) else names:
            if moves := game.moves_named(state, name):
                return random.choice(moves)
        return game.moves(state)[0]

    def _taste(self, name: str) -> float:
        return self._tastes.setdefault(name, self._random.random() ** 2 + 0.001)

    def survey(self, before: State, scope: SurveyScope) -> Iterator[Draft]:
        """List the turns that never go back a step, depth first and in a random order."""
        game, seat, seen = self._game, due_seat(self._game, before), set[State]()
        stop, ended = self._effort.spent + scope.events, set[tuple[Event, ...]]()
        longest = 2 * len(game.steps)
        pending: list[tuple[State, Event, _Events, tuple[Event, ...]]] = [(before, None, [], ())]
        while pending and self._effort.spent < stop:
            state, event, events, moves = pending.pop()
            moves += (event,) if isinstance(event, Move) else ()
            if moves in ended:
                continue
            self._effort.spent += 1
            with suppress(InputError):
                after = game.apply(state, event)
                events = events if event is None else [*events, (state, event)]
                if after.step < 0:
                    ended.update([moves] if scope.only_new_moves and moves else ())
                    yield Draft(seat, before, events, after)
                elif len(events) <= longest and (key := game.canonical(after)) not in seen:
                    seen.add(key)
                    onward = self._onward(after, scope.repeats)
                    pending += [(after, each, events, moves) for each in onward]

    def _onward(self, state: State, repeats: bool) -> Sequence[Event]:
        """The events here that do not lead back to an earlier step, if there are any."""
        game, step = self._game, self._game.steps[state.step]
        if step.throw:
            throw = game.throw(state)
            if throw.size > _OUTCOMES_SURVEYED:
                return [throw.sample(self._random.random) for _ in range(_OUTCOMES_SURVEYED)]
            return self._random.sample([faces for faces, _ in throw.outcomes], len(throw.outcomes))
        onward = [
            move
            for name, rule in step.moves.items()
            if not any(
                0 <= target <= step.index - repeats and not test for target, test in rule.then
            )
            for move in game.moves_named(state, name)
        ]
        return onward or [self._random.choice(game.moves(state))]


def planned(plan: Plan, at: int, step: int) -> tuple[Event, int]:
    """The plan's next event for this step, from `at` on, and the position after it."""
    for index in range(at, len(plan)):
        if plan[index][0] == step:
            return plan[index][1], index + 1
    return None, at
