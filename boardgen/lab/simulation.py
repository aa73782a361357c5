"""Playing many games between bots."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from boardgen.base import limits
from boardgen.base.problems import error, suggest
from boardgen.base.workers import cores, in_order
from boardgen.design import Design, game_of, load_design
from boardgen.games.studying import BOTS
from boardgen.lab.batches import GAMES_IN_BATCH, Table
from boardgen.lab.phrases import many
from boardgen.lab.summary import Summary, summarise
from boardgen.lab.tally import Tally

_BATCHES_WORTH_A_WORKER = 3


def simulate(
    layout: str | Path,
    *,
    players: int | None = None,
    games: int = 2000,
    seed: int = 1,
    bots: str | Sequence[str] = BOTS[0],
    settings: Iterable[str] = (),
    workers: int | None = None,
) -> Summary:
    """Play a layout's game with bots. The result does not depend on `workers`.

    `bots` is "strong", "cautious" or "random" for all seats, or one of them for each seat.
    `players` defaults to the fewest that the game allows, and `settings` are KEY=VALUE changes.
    Where Python spawns its workers (Windows, macOS), call this under `if __name__ == "__main__"`.
    Raises InputError.
    """
    return Trial(players, games, seed, bots, workers).run(load_design(layout, settings))


@dataclass(frozen=True)
class Trial:
    """How to put a set of rules to the test."""

    players: int | None
    games: int
    seed: int
    bots: str | Sequence[str]
    workers: int | None
    advance: Callable[[int], None] = lambda games: None
    """Is told of games as they are played."""

    def __post_init__(self) -> None:
        if not 1 <= self.games <= limits.SIMULATED_GAMES:
            hint = f"choose from 1 up to the limit of {limits.SIMULATED_GAMES:,}"
            raise error(f"cannot play {self.games} games", hint=hint)
        if self.workers is not None and self.workers < 1:
            raise error(f"cannot play on {self.workers} workers", hint="choose 1 or more")
        for name in self._bot_names():
            if name not in BOTS:
                raise error(f'there is no bot "{name}"', hint=suggest(name, BOTS))

    def _bot_names(self) -> tuple[str, ...]:
        names = self.bots.split(",") if isinstance(self.bots, str) else self.bots
        return tuple(name.strip().lower() for name in names) or BOTS[:1]

    def seated(self, design: Design) -> tuple[str, ...]:
        """The bot in each seat."""
        seats, names = game_of(design).seats(design.rules), self._bot_names()
        players = self.players
        if players is None:
            players = len(names) if len(names) > 1 else seats[0]
        if players not in seats:
            allowed = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
            hint = f"the number of players can be {allowed}"
            raise error(f"{design.title} is not for {many(players, 'players')}", hint=hint)
        if len(names) not in (1, players):
            hint = "name one bot for all seats, or one for each"
            raise error(f"there are {len(names)} bots for {many(players, 'seats')}", hint=hint)
        return names if len(names) == players else names * players

    def run(self, design: Design, log: Callable[[str], object] | None = None) -> Summary:
        game, bots = game_of(design), self.seated(design)
        table = Table(game.name, design.rules, design.revision, bots, self.seed, log is not None)
        starts = range(0, self.games, GAMES_IN_BATCH)
        batches = (range(start, min(start + GAMES_IN_BATCH, self.games)) for start in starts)
        workers = self.workers or min(cores(), max(1, len(starts) // _BATCHES_WORTH_A_WORKER))
        tally = Tally(len(bots))
        with closing(in_order(table, batches, min(workers, len(starts)))) as results:
            for batch in results:
                tally.merge(batch.tally)
                self.advance(batch.tally.results.total())
                if log:
                    log(batch.log)
                if batch.gave_up:
                    break
        summary = summarise(design, game.study(design.rules, len(bots)), tally, bots, self.seed)
        if summary.games == self.games:
            return summary
        note = f"The run stopped after {summary.games:,} of {self.games:,} games, as too few end."
        return replace(summary, notes=(note, *summary.notes))
