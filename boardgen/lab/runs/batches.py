"""Plays a batch of numbered games. Its dice depend only on the seed and those numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from boardgen.bots import Bot, play_game
from boardgen.design import Design, play_of
from boardgen.engine import Played
from boardgen.lab.measures.measurer import Measurer
from boardgen.lab.runs.replays import Replayer
from boardgen.lab.statistics.tally import Tally
from boardgen.referee.log_writer import game_text

_SHORT_GAME_TURNS = 50


class Batch(NamedTuple):
    """The result of a batch of games."""

    tally: Tally
    log: str
    gave_up: bool
    """So many games did not end that the run should stop here."""
    replayed: dict[int, Tally]
    """The same games as other rules count them, for each replayer that could play them all."""


def seat_names(bots: Sequence[str]) -> list[str]:
    return [f"{bot.title()} {seat}" for seat, bot in enumerate(bots, 1)]


@dataclass(frozen=True)
class SeatedBots:
    """A design with a bot in each seat. Calling it plays a batch of games, maybe in a worker."""

    design: Design
    names: tuple[str, ...]
    lineups: Sequence[Sequence[Bot]]
    """A bot for each seat. Several line-ups are separate trainings, which take games in turn."""
    seed: int
    keeps_log: bool = False
    replayers: Sequence[Replayer] = ()

    @property
    def bots(self) -> Sequence[Bot]:
        return self.lineups[0]

    @property
    def is_slow(self) -> bool:
        return "search" in self.names

    @property
    def batch_size(self) -> int:
        return 10 if self.is_slow else 100

    @cached_property
    def _measurers(self) -> list[Measurer]:
        """The design's own measurer, and then one for each replayer."""
        designs = [self.design, *(replayer.design for replayer in self.replayers)]
        return [Measurer(design, len(self.names)) for design in designs]

    def __call__(self, numbers: range, is_stopped: Callable[[], bool]) -> Batch:
        game, tally, logs = play_of(self.design), Tally(len(self.names)), []
        replayed = {index: Tally(len(self.names)) for index in range(len(self.replayers))}
        endless_left = 5 if self.is_slow else 20
        random, uncounted = Random(f"{self.seed}/{numbers.start}"), list[Played]()
        for number in numbers:
            if is_stopped() or not endless_left:
                break
            lineup = number % len(self.lineups) if self.lineups[1:] else None
            uncounted.append(played := play_game(game, self.lineups[lineup or 0], random))
            # Counting many games at once is quicker, but long ones take much memory.
            if lineup is not None or len(played.turns) > _SHORT_GAME_TURNS:
                tally.add(self._measurers[0], uncounted, lineup)
                uncounted = []
            for index in list(replayed):
                if again := self.replayers[index](played, self.seed, number):
                    replayed[index].add(self._measurers[index + 1], [again], lineup)
                else:
                    del replayed[index]
            endless_left -= played.outcome is None
            if self.keeps_log:
                logs.append("\n" + game_text(self.design, seat_names(self.names), played))
        tally.add(self._measurers[0], uncounted)
        return Batch(tally, "".join(logs), not endless_left, replayed)
