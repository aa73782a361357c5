"""Compiling `whole_turn`: the same steps as `advance`, asking for each event as it goes.

It makes a state only when a player must be shown one, which doubles the speed of a simulation.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from boardgen.base import limits
from boardgen.engine.compile.transitions import Transitions, plain
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.rules import Step
from boardgen.engine.state import Move, State

Chooser = Callable[[State, Random], Move]
Choosers = Sequence[Chooser | None]
"""For each seat. None chooses by lot."""


class WholeTurns(Transitions):
    """The function stops in mid-turn if no move is legal, or the turn is too long or slow."""

    def _heading(self) -> Iterator[CodeLine]:
        yield from plain(
            "def whole_turn(state, choosers, random, course, most_work):",
            " event, chance = None, random.random",
        )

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
                f" event = choose({self._state('at', 'boards')}, random)",
                " if event not in moves: raise not_legal(event)",
                f"course.append(({step.index}, event, moves))",
            )
        yield from plain("meter.used, loops, is_due = 0, 0, True", "continue")
