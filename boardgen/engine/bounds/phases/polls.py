"""Takes a step with `who` round its players, on abstract states. This follows `PollLines`."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from boardgen.engine.bounds.checks import Arrival
from boardgen.engine.bounds.domain.lattice import admits, as_bag, truth
from boardgen.engine.bounds.domain.lists import ONCE, Parts, contains
from boardgen.engine.bounds.domain.values import (
    ANY,
    OneOf,
    PlayerRef,
    Range,
    UnreachableError,
    is_list,
    options_of,
)
from boardgen.engine.bounds.environments import (
    ACTIVE,
    IN_PLAY,
    MARKS,
    SEAT,
    Env,
    joined,
    key_in,
    seated,
    with_figure,
)
from boardgen.engine.bounds.moves import Option, PendingChoice
from boardgen.engine.bounds.steps import PendingThrow, Steps
from boardgen.engine.bounds.work import TooHardError
from boardgen.engine.language.names import PLAYER_COUNT, PLAYERS, local, variable
from boardgen.engine.rules import Jumps, Step, read_by

DUE_FIGURES, _POLL, _IS_TAKEN = "due figures", "poll", "is taken"
CALLER = "caller"
"""The key for the seat that has called the action that is under way."""
_PART_DONE = -4
"""Where a player's part leads if no `then` takes it elsewhere."""
Queue = tuple[tuple[int, bool], ...]
"""Seats in their order, each with whether `who` surely names it."""
Allowed = Callable[[PendingChoice], Iterable[Option]]


class _OpenPoll(NamedTuple):
    waiting: Queue
    is_loose: bool = False
    """The order is not known, so any of those waiting may be next, any number of times."""
    is_asking: bool = False
    """Whether a player's part is under way."""


@dataclass(frozen=True, slots=True)
class Chosen:
    """A move that a player is known to have chosen, and that is still to be carried out."""

    name: str
    picks: tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class DueFigures:
    """A player's figures that must each be right at some moment of the phase, if not yet."""

    seat: int
    figures: tuple[tuple[str, float], ...]


def with_one_figure_met(env: Env) -> Iterator[Env]:
    """The states in which one more of the figures that are due is right now."""
    # States that differ in what is due are joined where an action or a `together` step ends.
    for due in options_of(env.get(DUE_FIGURES)):
        for name, figure in due.figures if type(due) is DueFigures else ():
            if met := with_figure(env, key_in(env, due.seat, name), figure):
                left = tuple(each for each in due.figures if each[0] != name)
                yield met | {DUE_FIGURES: DueFigures(due.seat, left) if left else None}


def with_all_figures_met(env: Env) -> Iterator[Env]:
    """The states in which all the figures that are still due are right now."""
    for due in options_of(env.get(DUE_FIGURES)):
        if type(due) is not DueFigures:
            yield env | {DUE_FIGURES: None} if DUE_FIGURES in env else env
        elif met := next(with_one_figure_met(env | {DUE_FIGURES: due}), None):
            yield from with_all_figures_met(met)


def chosen_by(seat: int) -> str:
    return f"chosen by {seat}"


class PendingPoll(PendingChoice):
    """A `together` step that waits for all its moves. `chosen_by` may hold some of them."""

    waiting: Queue


def seats_among(value: Any, players: int) -> list[int | None]:
    """The seats that a value for one seat or player may name. None names nobody."""
    if type(value) is PlayerRef:
        return [value.seat]
    if type(value) is OneOf:
        return list(dict.fromkeys(s for v in value.options for s in seats_among(v, players)))
    return [seat for seat in (None, *range(players)) if admits(value, seat)]


class PollSteps(Steps):
    @cached_property
    def _parts(self) -> dict[int, Step]:
        """Each step with `who`, as the step that one player takes."""
        return {
            step.index: replace(step, following=_PART_DONE, then=then)
            for step in self.game.steps
            for then in [() if step.index == step.last else step.then]
            if step.who
        }

    def control(self, env: Env) -> tuple[int, Hashable]:
        poll = env.get(_POLL)
        rank = -2 * len(poll.waiting) - poll.is_asking if poll else -(10**6)
        noted = tuple(chosen_by(seat) in env for seat in range(env[variable(PLAYER_COUNT)]))
        return rank, (env[MARKS], env[SEAT], env[ACTIVE], poll, noted, env.get(DUE_FIGURES))

    def as_actor(self, env: Env, seat: int) -> Env:
        return seated(env, seat, self.own)

    def _handed_back(self, env: Env) -> Env:
        caller = env.get(CALLER)
        return self.as_actor(env, env[ACTIVE] if caller is None else caller)

    def enter(self, step: Step, env: Env) -> Iterator[Arrival | PendingThrow | PendingChoice]:
        yield from (Arrival(step.index, each) for each in with_one_figure_met(env))
        if not step.who:
            yield from super().enter(step, env)
        elif not (poll := env.get(_POLL)):
            yield from self._opened(step, env)
        elif not poll.is_asking:
            yield from self._next(step, poll, env)
        else:
            for each in super().enter(self._parts[step.index], env):
                is_skipped = isinstance(each, Arrival) and each.at == _PART_DONE
                yield self._part_done(step, each) if is_skipped else each  # type: ignore[arg-type]

    def _opened(self, step: Step, env: Env) -> Iterator[Arrival | PendingPoll]:
        for poll in self._polls(step, env):
            if not step.is_together:
                yield Arrival(step.index, env | {_POLL: poll, _IS_TAKEN: False})
                continue
            if poll.is_loose or len(dict(poll.waiting)) < len(poll.waiting):
                raise TooHardError
            pending = PendingPoll(self.evaluator, self._parts[step.index], env)
            pending.waiting = poll.waiting
            yield pending

    def _polls(self, step: Step, env: Env) -> Iterator[_OpenPoll]:
        """The lists of seats that `who` may give."""
        assert step.who
        term, players = self.evaluator.terms.parsed(step.who.code), env[variable(PLAYER_COUNT)]
        term = term.parts[0] if term.kind == "seats_in" else term
        with suppress(UnreachableError):
            for value in options_of(self.evaluator.value(term, env)):
                if value is ANY:
                    yield _OpenPoll(tuple((seat, False) for seat in range(players)), True)
                elif type(value) is Range:
                    seats = (seat for seat in range(players) if admits(value, seat))
                    yield from (_OpenPoll(((seat, True),)) for seat in seats)
                elif is_list(value):
                    yield _poll_of(self.evaluator.parts(term, value, env), players)
                else:
                    yield _poll_of(Parts([(value, ONCE)], ONCE, True), players)

    def _next(self, step: Step, poll: _OpenPoll, env: Env) -> Iterator[Arrival]:
        """Bring the step to the next player, or leave it."""
        if poll.is_loose or not poll.waiting:
            yield from self._left(step, env)
        rest = poll if poll.is_loose else poll._replace(waiting=poll.waiting[1:])
        for seat, is_named in poll.waiting if poll.is_loose else poll.waiting[:1]:
            takes_part = _takes_part(seat, is_named, env)
            if takes_part is not False:
                asking = rest._replace(is_asking=True)
                yield Arrival(step.index, self.as_actor(env, seat) | {_POLL: asking})
            if takes_part is not True and not poll.is_loose:
                yield Arrival(step.index, env | {_POLL: rest})

    def _left(self, step: Step, env: Env) -> list[Arrival]:
        """Leave a step that has gone round, by its `then` if anyone took it."""
        last, is_taken = self.game.steps[step.last], truth(env.get(_IS_TAKEN, ANY))
        env, arrivals = without_poll(env), list[Arrival]()
        if is_taken is not False:
            arrivals += self._jumps(last.then, [env], last.following)
        if is_taken is False or (is_taken is None and last.then):
            arrivals.append(Arrival(last.following, env))
        return super()._checked(last, arrivals)

    def _rest(self, step: Step, envs: list[Env], first: Jumps) -> list[Arrival]:
        if step.who:
            envs = [env | {_IS_TAKEN: True} for env in envs]
        return super()._rest(step, envs, first)

    def _checked(self, step: Step, arrivals: Sequence[Arrival]) -> list[Arrival]:
        if not step.who or step.index != step.last:
            return super()._checked(step, arrivals)
        found = []
        for at, env in arrivals:
            is_checked = at not in (_PART_DONE, step.head) or (step.moves and not step.is_together)
            done = Arrival(at, self.finished(env))
            if step.is_together and at == step.head:
                raise TooHardError  # The player would choose again while the others wait.
            if not (step.is_together and at == _PART_DONE):
                done = self._part_done(step, done)
            found += super()._checked(step, [done]) if is_checked else [done]
        return [each if each.at >= 0 else _ended(each) for each in found]

    def _part_done(self, step: Step, arrival: Arrival) -> Arrival:
        at, env = arrival
        seat, poll, env = env[SEAT], env.get(_POLL), self._handed_back(env)
        if not poll or at not in (_PART_DONE, step.head):
            return Arrival(at, without_poll(env))
        again = ((seat, True),) if at == step.head and not poll.is_loose else ()
        return Arrival(step.head, env | {_POLL: _OpenPoll(again + poll.waiting, poll.is_loose)})

    def carried_out(self, poll: PendingPoll, allowed: Allowed) -> Iterator[Arrival]:
        """Carry out a `together` step. Those who have no move noted make any that is allowed."""
        step, env = poll.step, poll.env | {_IS_TAKEN: False}
        is_apart = self._are_choices_apart(step)
        for seat, is_named in poll.waiting:
            if (takes_part := _takes_part(seat, is_named, poll.env)) is False:
                continue
            now = self.as_actor(env, seat)
            asked = None if is_apart else self.as_actor(poll.env, seat)
            going = [] if takes_part else [now]
            for arrival in self._chosen_part(step, now, asked, allowed):
                if arrival.at == _PART_DONE:
                    going.append(arrival.env)
                else:
                    yield arrival
            if not going:
                return
            env = joined(going)
        yield from self._left(step, self._handed_back(env))

    def _chosen_part(
        self, step: Step, now: Env, asked: Env | None, allowed: Allowed
    ) -> Iterator[Arrival]:
        """Carry out one player's move. `asked` is where it was chosen, if `now` will not do."""
        envs, noted = [asked or now], options_of(now.get(chosen_by(now[SEAT])))
        is_noted = all(type(each) is Chosen for each in noted)
        if step.when:
            if not is_noted and self.checks.assume(step.when, envs[0], False):
                yield Arrival(_PART_DONE, now)
            envs = self.checks.assume(step.when, envs[0], True)
        for choice in (PendingChoice(self.evaluator, step, env) for env in envs):
            known = (way for each in noted for way in choice.matching(each.name, each.picks))
            for option in known if is_noted else allowed(choice):
                picks = {name: option.env[name] for name in map(local, option.rule.picks)}
                yield from self.moved(step, option._replace(env=now | picks) if asked else option)
            if step.stuck and not (is_noted or any(each.is_certain for each in choice.options)):
                yield from self._stuck(step, now)

    def _are_choices_apart(self, step: Step) -> bool:
        """Whether no player's move can change what another may choose."""
        writes = {name for block in step.blocks() for name in block.inputs}
        reads = step.legality_reads | read_by([step.when])
        return PLAYERS not in writes | reads and writes & reads <= set(self.game.rules.own)


def _poll_of(listed: Parts, players: int) -> _OpenPoll:
    queue, is_loose = [], not listed.is_ordered
    for value, (fewest, _) in listed.parts:
        seats = seats_among(value, players)
        is_loose |= len(seats) > 1
        queue += [(seat, fewest > 0) for seat in seats if seat is not None]
    return _OpenPoll(tuple(dict(queue).items()) if is_loose else tuple(queue), is_loose)


def _takes_part(seat: int, is_named: bool, env: Env) -> bool | None:
    """Whether a seat gets the step, or None if it may. One who is out misses it, unless all are."""
    is_in = contains(env[IN_PLAY], seat)
    if is_in is False and as_bag(env[IN_PLAY]).size[0]:
        return False
    return True if is_in is True and is_named else None


def without_poll(env: Env) -> Env:
    passing = _POLL, _IS_TAKEN, chosen_by(0)[:-1]
    return {name: value for name, value in env.items() if not name.startswith(passing)}


def _ended(arrival: Arrival) -> Arrival:
    return arrival if arrival.at == _PART_DONE else arrival._replace(env=without_poll(arrival.env))
