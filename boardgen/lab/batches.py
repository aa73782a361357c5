"""Playing a run of numbered games. A batch depends on the seed and its numbers alone."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from boardgen.base import limits
from boardgen.games import Played, game_named
from boardgen.games.studying import Study
from boardgen.lab.tally import Tally
from boardgen.referee.log_writer import game_text

GAMES_IN_BATCH = 100
_ENDLESS_IN_BATCH = 20


class Batch(NamedTuple):
    tally: Tally
    log: str
    gave_up: bool
    """So many games did not end that the run should stop here."""


@dataclass(frozen=True)
class Table:
    """Bots, seated. It is sent to each worker, which sets up the game once."""

    game: str
    rules: Any
    revision: str
    bots: tuple[str, ...]
    seed: int
    keeps_log: bool

    @cached_property
    def _study(self) -> Study:
        return game_named(self.game).study(self.rules, len(self.bots))

    def __call__(self, numbers: range, is_stopped: Callable[[], bool]) -> Batch:
        tally, logs, endless = Tally(len(self.bots)), [], 0
        most_turns = min(limits.SIMULATED_ROUNDS * len(self.bots), limits.SIMULATED_TURNS)
        random = Random(f"{self.seed}/{numbers.start}")
        for _ in numbers:
            if is_stopped() or endless == _ENDLESS_IN_BATCH:
                break
            played = self._study.play(self.bots, random, most_turns)
            tally.add(self._study, played)
            endless += played.outcome is None
            if self.keeps_log:
                logs.append(self._log(played))
        return Batch(tally, "".join(logs), endless == _ENDLESS_IN_BATCH)

    def _log(self, played: Played) -> str:
        names = [f"{bot.title()} {seat}" for seat, bot in enumerate(self.bots, 1)]
        lines = self._study.log_lines(names, played)
        return "\n" + game_text(self.game, names, lines, played.outcome, self.revision)
