"""Runs code that needs exact values once for each way in which its questions can be answered."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TypeVar

from boardgen.engine.bounds.work import Work

T = TypeVar("T")
_MOST_RUNS = 600
_COST_OF_A_RUN = 8


class TooOpenError(Exception):
    """A question has too many answers to try them all."""


class CaseSplitter:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._planned: list[int] = []
        self._asked: dict[Hashable, tuple[int, int]] = {}
        """Each question of this run, with the position of its answer and how many it has."""

    def choose(self, question: Hashable, answers: Sequence[T] | None) -> T:
        """Give one of a question's answers. Within a run, the same question gets the same one."""
        if not answers:
            raise TooOpenError
        if question not in self._asked:
            count = len(self._asked)
            position = self._planned[count] if count < len(self._planned) else 0
            self._asked[question] = position, len(answers)
        return answers[self._asked[question][0]]

    def results(self, run: Callable[[], T]) -> Iterator[T]:
        """Call `run` once for each combination of answers. Raises TooOpenError."""
        planned: list[int] = []
        for _ in range(_MOST_RUNS):
            self._work.spend(_COST_OF_A_RUN)
            self._planned, self._asked = planned, {}
            result, asked = run(), list(self._asked.values())
            yield result
            while asked and asked[-1][0] + 1 == asked[-1][1]:
                asked.pop()
            if not asked:
                return
            planned = [*(position for position, _ in asked[:-1]), asked[-1][0] + 1]
        raise TooOpenError
