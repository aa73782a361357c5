"""Checks after each step, on abstract states, who is out and whether an ending is met.

This mirrors `CheckLines`, so change the two together.
"""

from collections.abc import Iterator
from typing import NamedTuple

from boardgen.engine.bounds.domain import lists
from boardgen.engine.bounds.domain.lattice import as_bag, meet
from boardgen.engine.bounds.domain.ranges import as_range
from boardgen.engine.bounds.domain.values import ANY, Bag
from boardgen.engine.bounds.environments import IN_PLAY, MARKS, ROUND, SEAT, Env, seated
from boardgen.engine.bounds.evaluator import Evaluator
from boardgen.engine.bounds.order import Met
from boardgen.engine.bounds.work import TooHardError
from boardgen.engine.endings import can_be_met_out_of_turn
from boardgen.engine.game import Game
from boardgen.engine.language.names import PLAYER_COUNT, PLAYERS, variable
from boardgen.engine.rules import TURN_END, Expression, PlayRules, Step
from boardgen.engine.state import END, Phase


class Arrival(NamedTuple):
    """A state that is about to enter the step `at`, or that has come to TURN_END or END."""

    at: int
    env: Env


class Checks:
    def __init__(self, game: Game, evaluator: Evaluator) -> None:
        self._rules = rules = game.rules
        self._evaluator, self._own = evaluator, list(map(variable, rules.own))
        self._unset_in_opening = {name for name in rules.under("turn") if rules.starts[name].reads}
        reads = game.flow.spelled_out(rules.check_reads) | {PLAYERS}
        self._is_due = [_asks_for_checks(rules, step, reads) for step in rules.steps]
        out = rules.out.reads if rules.out else frozenset()
        self._is_out_for_all = bool(
            rules.out
            and out.isdisjoint(rules.under("turn"))
            and (PLAYERS in game.flow.all_reads or out - {*rules.own, PLAYER_COUNT})
        )
        self._are_for_all = [can_be_met_out_of_turn(rules, ending) for ending in rules.endings]
        self.look_at_others = self._is_out_for_all or any(self._are_for_all)

    def after(self, step: Step, arrival: Arrival) -> list[Arrival]:
        if not self._is_due[step.index]:
            return [arrival]
        in_play = arrival.env[IN_PLAY]
        arrivals = list(self._out(step, arrival)) if self._rules.out else [arrival]
        for index, ending in enumerate(self._rules.endings):
            if ending.when:
                arrivals = [
                    new for old in arrivals for new in self._ending(index, step.phase, old, in_play)
                ]
        return arrivals

    def assume(
        self, test: Expression, env: Env, wanted: bool, seat: int | None = None
    ) -> list[Env]:
        """The states in which a condition is as wanted, for the player in turn or for another."""
        term, assume = self._evaluator.terms.parsed(test.code), self._evaluator.conditions.assume
        if seat is None or seat == env.get(SEAT):
            return assume(term, env, wanted)
        found = assume(term, seated(env, seat, self._own), wanted)
        return [seated(each, env.get(SEAT), self._own) for each in found]

    def _is_surely_asked(self, test: Expression, phase: Phase) -> bool:
        return phase is Phase.TURN or test.reads.isdisjoint(self._unset_in_opening)

    def _unmet(self, test: Expression, phase: Phase, env: Env) -> list[Env]:
        return self.assume(test, env, False) if self._is_surely_asked(test, phase) else [env]

    def _out(self, step: Step, arrival: Arrival) -> Iterator[Arrival]:
        (at, env), out = arrival, self._rules.out
        assert out
        seat = env[SEAT]
        envs = self._unmet(out, step.phase, env)
        envs += [put_out(each, seat, True) for each in self.assume(out, env, True)]
        for each in envs:
            for after in self._others_out(out, each) if self._is_out_for_all else [each]:
                if seat not in after[MARKS].out or at == END:
                    yield Arrival(at, after)
                elif step.phase is not Phase.TURN:
                    raise TooHardError  # The opening would pass to another player.
                else:
                    yield Arrival(TURN_END, after)

    def _others_out(self, out: Expression, env: Env) -> list[Env]:
        envs = [env]
        for seat in range(env[variable(PLAYER_COUNT)]):
            is_in = lists.contains(env[IN_PLAY], seat)
            if is_in is not False and seat not in env[MARKS].out:
                self._evaluator.work.spend(len(envs))
                may_go = self.assume(out, env, True, seat)
                may_stay = is_in is not True or self.assume(out, env, False, seat)
                gone = [put_out(each, seat, False) for each in envs if may_go]
                envs = gone + envs * bool(may_stay)
        return envs

    def _ending(
        self, index: int, phase: Phase, arrival: Arrival, in_play: object
    ) -> Iterator[Arrival]:
        (at, env), ending = arrival, self._rules.endings[index]
        assert ending.when
        if at == END or (ending.after and env[MARKS].closing):
            yield arrival
            return
        for each in self.assume(ending.when, env, True):
            yield self.closed(index, env[SEAT], Arrival(at, each))
        envs, count = self._unmet(ending.when, phase, env), env[variable(PLAYER_COUNT)]
        for offset in range(1, count if self._are_for_all[index] else 0):
            seat = (env[SEAT] + offset) % count
            if (is_in := lists.contains(in_play, seat)) is False:
                continue
            for each in (met for e in envs for met in self.assume(ending.when, e, True, seat)):
                yield self.closed(index, seat, Arrival(at, each))
            # In the first round, a player who is still to come may be passed over.
            if is_in is True and as_range(env[ROUND]).low > 1:
                envs = [each for e in envs for each in self.assume(ending.when, e, False, seat)]
        yield from (Arrival(at, each) for each in envs)

    def closed(self, index: int, seat: int, arrival: Arrival) -> Arrival:
        """Mark in a state that a player has met an ending."""
        (at, env), met = arrival, Met(index, seat)
        marks = env[MARKS]
        if self._rules.endings[index].after:
            return Arrival(at, {**env, MARKS: marks._replace(closing=marks.closing or met)})
        return Arrival(END, {**env, MARKS: marks._replace(end=met)})


def _asks_for_checks(rules: PlayRules, step: Step, reads: set[str]) -> bool:
    first = rules.steps[rules.first_step(step.phase)]
    writes = (part.writes & reads for part in rules.steps[step.head : step.last + 1])
    return step.index == step.last and bool(step.head == first.index or first.when or any(writes))


def put_out(env: Env, seat: int, was_in: bool) -> Env:
    in_play, marks = lists.without(env[IN_PLAY], (seat,)), env[MARKS]
    if was_in:
        most = as_bag(env[IN_PLAY]).size[1] - 1
        in_play = meet(in_play, Bag({}, ANY, (0, most), False))
    return {**env, IN_PLAY: in_play, MARKS: marks._replace(out=marks.out | {seat})}
