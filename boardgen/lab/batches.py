"""Playing a run of numbered games. A batch depends on the seed and its numbers alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from boardgen.bots import Bot, play_game
from boardgen.design import Design, play_of
from boardgen.lab.study import Study
from boardgen.lab.tally import Tally
from boardgen.referee.log_writer import game_text


class Batch(NamedTuple):
    tally: Tally
    log: str
    gave_up: bool
    """So many games did not end that the run should stop here."""


def seat_names(bots: Sequence[str]) -> list[str]:
    return [f"{bot.title()} {seat}" for seat, bot in enumerate(bots, 1)]


@dataclass(frozen=True)
class Match:
    """Bots, seated. It is sent to each worker once."""

    design: Design
    names: tuple[str, ...]
    bots: Sequence[Bot]
    seed: int
    keeps_log: bool

    @property
    def is_slow(self) -> bool:
        return "search" in self.names

    @property
    def batch_size(self) -> int:
        return 10 if self.is_slow else 100

    @cached_property
    def _study(self) -> Study:
        return Study(self.design, len(self.bots))

    def __call__(self, numbers: range, is_stopped: Callable[[], bool]) -> Batch:
        game, tally, logs = play_of(self.design), Tally(len(self.bots)), []
        endless_left = 5 if self.is_slow else 20
        random = Random(f"{self.seed}/{numbers.start}")
        for _ in numbers:
            if is_stopped() or not endless_left:
                break
            played = play_game(game, self.bots, random)
            tally.add(self._study, played)
            endless_left -= played.outcome is None
            if self.keeps_log:
                logs.append("\n" + game_text(self.design, seat_names(self.names), played))
        return Batch(tally, "".join(logs), not endless_left)
