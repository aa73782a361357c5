"""Compiles `whole_turn`: the same steps as `advance`, asking for each event as it goes.

It makes a state only when a player must be shown one, which doubles the speed of a simulation.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from boardgen.base import limits
from boardgen.engine.compile.source_lines import plain
from boardgen.engine.compile.transitions import Transitions
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.rules import Step
from boardgen.engine.state import Move, State

Chooser = Callable[[State, Random], Move]
Choosers = Sequence[Chooser | None]
"""The bot of each seat. With None, a legal move is drawn at random."""


class WholeTurns(Transitions):
    """Writes `whole_turn`, which stops early if no move is legal or the turn is too long."""

    def advance(self) -> Iterator[CodeLine]:
        yield CodeLine(0, "def whole_turn(state, choosers, random, course, most_work):")
        yield CodeLine(1, "event, chance = None, random.random")
        yield from self._step_loop()

    def _wait(self, step: Step) -> Iterator[CodeLine]:
        yield from plain(
            f"if len(course) >= {limits.SIMULATED_EVENTS_IN_TURN} or meter.heavy_work > most_work:",
            " break",
            "meter.used = 0",
        )
        if step.throw:
            yield from self._using(self._offered(step), "event = {}.sample(chance)")
            yield CodeLine(0, f"course.append(({step.index}, event, None))")
        else:
            yield from self._using(self._offered(step), "moves = {}")
            yield from plain(
                "if len(moves) < 2:",
                " if not moves: break",
                " event = moves[0]",
                "elif (choose := choosers[v_seat]) is None:",
                " event = moves[floor(chance() * len(moves))]",
                "else:",
                f" if has_changed: boards, has_changed = {self._boards}, False",
                f" try: event = choose({self._state('at', 'boards')}, random)",
                " except FAILURES as failure: raise BotError('a bot failed') from failure",
                " if event not in moves: raise BotError(f'a bot chose the illegal {event}')",
                f"course.append(({step.index}, event, moves))",
            )
        yield from plain("meter.used, loops, is_due = 0, 0, True", "continue")
