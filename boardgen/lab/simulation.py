"""Playing many games between bots."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from boardgen.base import limits
from boardgen.base.problems import error
from boardgen.base.workers import cores, in_order
from boardgen.bots import PlayError, make_bot, resolved
from boardgen.design import Design, load_design, play_of
from boardgen.lab.batches import Match
from boardgen.lab.phrases import many
from boardgen.lab.study import Study
from boardgen.lab.summary import Summary, summarise
from boardgen.lab.tally import Tally
from boardgen.lab.trial_games import try_rules, with_log

_BATCHES_WORTH_A_WORKER = 3
_LEARNING = 0.25
"""The share of the progress that goes to learning a game, where a bot has to."""


def simulate(
    layout: str | Path,
    *,
    players: int | None = None,
    games: int = 2000,
    seed: int = 1,
    bots: str | Sequence[str] = "strong",
    settings: Iterable[str] = (),
    workers: int | None = None,
) -> Summary:
    """Play a layout's game with bots. The result does not depend on `workers`.

    `bots` is "strong", "search", "cautious", "random" or a bot of the layout's own, for all seats,
    or one of them for each seat.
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
    advance: Callable[[float], None] = lambda games: None
    """Is told of games as they are played."""

    def __post_init__(self) -> None:
        if not 1 <= self.games <= limits.SIMULATED_GAMES:
            hint = f"choose from 1 up to the limit of {limits.SIMULATED_GAMES:,}"
            raise error(f"cannot play {self.games} games", hint=hint)
        if self.workers is not None and self.workers < 1:
            raise error(f"cannot play on {self.workers} workers", hint="choose 1 or more")

    def _bot_names(self) -> tuple[str, ...]:
        names = self.bots.split(",") if isinstance(self.bots, str) else self.bots
        return tuple(name.strip() for name in names) or ("strong",)

    def seated(self, design: Design) -> tuple[str, ...]:
        """The bot that plays in each seat."""
        seats = play_of(design).seats
        names = tuple(resolved(design, name) for name in self._bot_names())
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

    def for_all(self, designs: Sequence[Design]) -> "Trial":
        """With the same bots in the same seats for each design, so that their figures compare."""
        trial = replace(self, players=max(len(self.seated(design)) for design in designs))
        seats = zip(*map(trial.seated, designs), strict=True)
        return replace(trial, bots=["search" if "search" in bots else bots[0] for bots in seats])

    def match(self, design: Design, keeps_log: bool = False, like: Match | None = None) -> Match:
        """The bots, made and seated. Those of `like`, for a near variant, speed their learning."""
        names = self.seated(design)
        earlier = dict(zip(like.names, like.bots, strict=True)) if like else {}
        try_rules(design, len(names))

        def advance(share: float) -> None:
            self.advance(share * _LEARNING * self.games)

        bots = {
            name: make_bot(design, name, len(names), advance, earlier.get(name))
            for name in dict.fromkeys(names)
        }
        return Match(design, names, [bots[name] for name in names], self.seed, keeps_log)

    def run(self, design: Design, log: Callable[[str], object] | None = None) -> Summary:
        try:
            match = self.match(design, log is not None)
            tally = self._play(match, log)
        except PlayError as fault:
            raise with_log(design, fault.problems, fault.played) from None
        summary = summarise(design, Study(design, tally.players), tally, match.names, self.seed)
        if summary.games == self.games:
            return summary
        note = f"The run stopped after {summary.games:,} of {self.games:,} games, as too few end."
        return replace(summary, notes=(note, *summary.notes))

    def _play(self, match: Match, log: Callable[[str], object] | None) -> Tally:
        starts = range(0, self.games, match.batch_size)
        batches = (range(start, min(start + match.batch_size, self.games)) for start in starts)
        workers = self.workers or min(cores(), max(1, len(starts) // _BATCHES_WORTH_A_WORKER))
        tally = Tally(len(match.bots))
        with closing(in_order(match, batches, min(workers, len(starts)))) as results:
            for batch in results:
                tally.merge(batch.tally)
                self.advance(batch.tally.results.total() * (1 - _LEARNING * match.is_slow))
                if log:
                    log(batch.log)
                if batch.gave_up:
                    break
        return tally
