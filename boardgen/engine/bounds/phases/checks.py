"""Checks who is out and whether an ending is met, in a game with its own order of play.

The engine has many rules for when it asks. So here it may ask after any step, or may not, and only
the question at the end of a phase is sure.
"""

from collections.abc import Iterator

from boardgen.engine.bounds.checks import Arrival, Checks, put_out
from boardgen.engine.bounds.domain.lattice import as_bag
from boardgen.engine.bounds.domain.lists import contains
from boardgen.engine.bounds.environments import ACTIVE, IN_PLAY, MARKS, SEAT, Env, seated
from boardgen.engine.bounds.order import Met
from boardgen.engine.language.names import PLAYER_COUNT, variable
from boardgen.engine.rules import TURN_END, Expression, Step
from boardgen.engine.state import END, Phase

PERHAPS_MET = "perhaps met"
"""The key for the endings with `after` that may have been met earlier in this phase."""


def perhaps_met(env: Env) -> list[Met]:
    return [Met(*divmod(code, _players(env))) for code in as_bag(env[PERHAPS_MET]).counts]


def _players(env: Env) -> int:
    count: int = env[variable(PLAYER_COUNT)]
    return count


class PhaseChecks(Checks):
    def after(self, step: Step, arrival: Arrival) -> list[Arrival]:
        if step.phase is Phase.SETUP or step.index != step.last or step.action:
            return [arrival]
        arrivals, out = [arrival], self._rules.out
        if out:
            marks = arrival.env[MARKS]
            arrivals += (
                each for each in self._left(step.phase, arrival) if each.env[MARKS] != marks
            )
        elif arrival.at == TURN_END:
            return arrivals  # The same state is about to be asked for sure.
        if step.phase is Phase.FINAL:
            return arrivals
        return [new for old in arrivals for new in self._perhaps_ended(old)]

    def at_end(self, phase: Phase, env: Env) -> list[Env]:
        """The states after the checks with which a phase ends, unless it has ended the game."""
        if env[MARKS].end:
            return [env]
        arrivals, in_play = [Arrival(TURN_END, env)], env[IN_PLAY]
        if out := self._rules.out:
            unasked = [] if self._is_surely_asked(out, phase) else arrivals
            arrivals = [*self._left(phase, arrivals[0]), *unasked]
        for index, ending in enumerate(self._rules.endings):
            is_asked = phase is not Phase.FINAL and not (ending.after and phase is Phase.SETUP)
            if ending.when and is_asked:
                arrivals = [new for a in arrivals for new in self._ending(index, phase, a, in_play)]
        return [each.env for each in arrivals]

    def _is_surely_asked(self, test: Expression, phase: Phase) -> bool:
        is_of_turn = not test.reads.isdisjoint(self._rules.under("turn"))
        return phase is Phase.TURN or not (is_of_turn or phase is Phase.SETUP)

    def _perhaps_ended(self, arrival: Arrival) -> Iterator[Arrival]:
        at, env = arrival
        count, met = _players(env), set(as_bag(env[PERHAPS_MET]).counts)
        for index, ending in enumerate(self._rules.endings if at != END else ()):
            if not ending.when or (ending.after and env[MARKS].closing):
                continue
            for seat in range(count) if self._are_for_all[index] else [env[SEAT]]:
                if not ending.after:
                    for each in self.assume(ending.when, env, True, seat):
                        yield self.closed(index, seat, Arrival(at, each))
                elif index * count + seat not in met and self.assume(ending.when, env, True, seat):
                    met.add(index * count + seat)
        yield Arrival(at, env | {PERHAPS_MET: tuple(sorted(met))})

    def _left(self, phase: Phase, arrival: Arrival) -> Iterator[Arrival]:
        """Where the phase goes once `out` has been asked."""
        (at, env), out = arrival, self._rules.out
        assert out
        seat, was_out = env[SEAT], env[MARKS].out
        envs = self.assume(out, env, False)
        envs += [put_out(each, seat, False) for each in self.assume(out, env, True)]
        if out.reads.isdisjoint(self._rules.under("turn")):
            envs = [new for old in envs for new in self._others_out(out, old)]
        for each in envs:
            if at == END or seat not in each[MARKS].out - was_out:
                yield Arrival(at, each)
            elif phase is Phase.TURN:
                yield Arrival(TURN_END, each)
            else:
                yield from self._handed_on(at, each)

    def _handed_on(self, at: int, env: Env) -> Iterator[Arrival]:
        """Steps outside a turn go on under another player, if any is left."""
        for heir in range(_players(env)):
            if contains(env[IN_PLAY], heir) is not False:
                yield Arrival(at, seated(env, heir, self._own) | {ACTIVE: heir})
        if not as_bag(env[IN_PLAY]).size[0]:
            yield from (Arrival(at, env), Arrival(TURN_END, env))
