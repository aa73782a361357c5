"""Simulates a game: seats the bots, plays batches of games in workers, and sums them up."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from boardgen.base import limits
from boardgen.base.problems import error
from boardgen.base.workers import cores, map_in_workers
from boardgen.bots import LEARNERS, PlayError, make_bot, resolved
from boardgen.bots.dice_games import is_dice_game
from boardgen.bots.learning.store import Effort
from boardgen.bots.search import common_effort, method_of, needs_tree, retrained
from boardgen.design import Design, load_design, play_of
from boardgen.lab.measures.measurer import Measurer
from boardgen.lab.runs.batches import Batch, SeatedBots
from boardgen.lab.runs.replays import Replayer
from boardgen.lab.statistics.phrases import many
from boardgen.lab.statistics.summary import Summary, summarise
from boardgen.lab.statistics.tally import Tally
from boardgen.lab.statistics.trainings import trainings_for
from boardgen.lab.trials.trial_games import try_rules, with_log

_BATCHES_WORTH_A_WORKER = 3
_FEWEST_REPLAYS = 200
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
    allow: Iterable[str | Path] = (),
) -> Summary:
    """Play a layout's game with bots. The result does not depend on `workers`.

    `bots` is "strong", "search", "cautious", "random" or a bot of the layout's own, for all seats,
    or one of them for each seat.
    `players` defaults to the fewest that the game allows, and `settings` are KEY=VALUE changes.
    `allow` lists folders, beside its own, whose files the layout may use.
    Where Python spawns its workers (Windows, macOS), call this under `if __name__ == "__main__"`.
    Raises InputError.
    """
    experiment = Experiment(players, games, seed, bots, workers)
    return experiment.run(load_design(layout, settings, allow))


@dataclass(frozen=True)
class Experiment:
    """The options of a simulation, and the methods that run it on one design or several."""

    players: int | None
    games: int
    seed: int
    bots: str | Sequence[str]
    workers: int | None
    advance: Callable[[float], None] = lambda games: None
    """Is called with the number of games just played, for a progress bar."""

    def __post_init__(self) -> None:
        if not 1 <= self.games <= limits.SIMULATED_GAMES:
            hint = f"choose from 1 up to the limit of {limits.SIMULATED_GAMES:,}"
            raise error(f"cannot play {self.games} games", hint=hint)
        if self.workers is not None and self.workers < 1:
            raise error(f"cannot play on {self.workers} workers", hint="choose 1 or more")

    def _asked_bots(self) -> tuple[str, ...]:
        names = self.bots.split(",") if isinstance(self.bots, str) else self.bots
        return tuple(name.strip() for name in names) or ("strong",)

    def bot_names(self, design: Design) -> tuple[str, ...]:
        """The bot that plays in each seat."""
        seats = play_of(design).seats
        names = tuple(resolved(design, name) for name in self._asked_bots())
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

    def is_dear(self, design: Design) -> bool:
        """Whether a seat has the tree search, whose games take a second or two each."""
        names = self.bot_names(design)
        if "search" not in names or is_dice_game(play_of(design)):
            return False
        try_rules(design, len(names))
        with _logging_mistakes(design):
            return needs_tree(design, len(names))

    def with_common_bots(self, designs: Sequence[Design]) -> "Experiment":
        """This experiment with players and bots that suit every design, so that figures compare."""
        experiment = replace(self, players=max(len(self.bot_names(design)) for design in designs))
        seats = zip(*map(experiment.bot_names, designs), strict=True)
        return replace(
            experiment, bots=["search" if "search" in bots else bots[0] for bots in seats]
        )

    def seat_bots(self, design: Design, like: SeatedBots | None = None) -> SeatedBots:
        """Make a bot for each seat. Those of `like`, a near variant, speed their learning."""
        names = self.bot_names(design)
        earlier = dict(zip(like.names, like.bots, strict=True)) if like else {}
        try_rules(design, len(names))
        Measurer(design, len(names))  # A mistake in a measure need not wait for the bots to learn.
        bots = {
            name: make_bot(design, name, len(names), self._advance_learning, earlier.get(name))
            for name in dict.fromkeys(names)
        }
        return SeatedBots(design, names, [[bots[name] for name in names]], self.seed)

    def retrained(self, seated: SeatedBots, effort: Effort | None = None) -> SeatedBots:
        """These seats with several trainings of each bot that learns, as figures vary among them.

        Given an `effort`, `search` learns the game even if it could solve it, and looks that hard.
        """
        count, workers, trained = trainings_for(self.games), self.workers or cores(), {}
        for name, bot in dict(zip(seated.names, seated.bots, strict=True)).items():
            asked = effort if name == "search" else None
            if bots := retrained(
                bot, seated.design, name, len(seated.names), count, workers, asked
            ):
                trained[name] = bots
        seats = [
            trained.get(name, [bot] * count)
            for name, bot in zip(seated.names, seated.bots, strict=True)
        ]
        return replace(seated, lineups=list(zip(*seats, strict=True))) if trained else seated

    def run(self, design: Design, log: Callable[[str], object] | None = None) -> Summary:
        with _logging_mistakes(design):
            seated = replace(self.seat_bots(design), keeps_log=log is not None)
            return self._summary(seated, self._play(seated, log)[0])

    def run_together(self, designs: Sequence[Design]) -> Iterator[Summary]:
        """Play the designs of a comparison, with ranges that allow for luck in what bots learn.

        One whose differences from the first never come into play is counted on the first's games.
        """
        base, seatings = designs[0], list[SeatedBots]()
        for design in designs:
            with _logging_mistakes(design):
                seatings.append(self.seat_bots(design))
        # Perfect play, or a deeper search, in only one version would be a difference of its own.
        searchers = (m.bots[m.names.index("search")] for m in seatings if "search" in m.names)
        effort = common_effort(searchers)
        with _logging_mistakes(base):
            first = self.retrained(seatings.pop(0), effort)
            variants = [] if set(first.names).isdisjoint(LEARNERS) else designs[1:]
            replayers = [Replayer(base, variant, first.names) for variant in variants]
            tally, replayed = self._play(replace(first, replayers=replayers))
        yield self._summary(first, tally)
        for index, design in enumerate(designs[1:]):
            seated = seatings.pop(0)  # Its bots' memory is freed once they have played.
            with _logging_mistakes(design):
                if index in replayed and self.is_replayable(seated, base):
                    tally, seated = replayed[index], replace(seated, lineups=first.lineups)
                else:
                    tally, _ = self._play(seated := self.retrained(seated, effort))
            yield self._summary(seated, tally)

    def is_replayable(self, seated: SeatedBots, other: Design, keys: Sequence[str] = ()) -> bool:
        """Whether a sample of these bots' games, and other positions too, are the same in `other`.

        The figures in `keys` must also come out the same, as a measure can read what no rule does.
        """
        replayer = Replayer(seated.design, other, seated.names)
        if not replayer.starts_alike():
            return False
        games = min(self.games, max(_FEWEST_REPLAYS, self.games // 10))
        seated = replace(seated, replayers=[replayer])
        with closing(self._batches(seated, games)) as batches:
            return all(
                batch.replayed and batch.replayed[0].sums(keys) == batch.tally.sums(keys)
                for batch in batches
            )

    def _advance_learning(self, share: float) -> None:
        self.advance(share * _LEARNING * self.games)

    def _summary(self, seated: SeatedBots, tally: Tally) -> Summary:
        summary = summarise(Measurer(seated.design, tally.players), tally, seated.names, self.seed)
        if "search" in seated.names:
            summary = replace(summary, method=method_of(seated.bots[seated.names.index("search")]))
        if summary.games == self.games:
            return summary
        note = f"The run stopped after {summary.games:,} of {self.games:,} games, as too few end."
        return replace(summary, notes=(note, *summary.notes))

    def _batches(self, seated: SeatedBots, games: int) -> Generator[Batch, None, None]:
        starts = range(0, games, seated.batch_size)
        numbers = (range(start, min(start + seated.batch_size, games)) for start in starts)
        workers = self.workers or min(cores(), max(1, len(starts) // _BATCHES_WORTH_A_WORKER))
        with closing(map_in_workers(seated, numbers, min(workers, len(starts)))) as batches:
            for batch in batches:
                yield batch
                if batch.gave_up:
                    return

    def _play(
        self, seated: SeatedBots, log: Callable[[str], object] | None = None
    ) -> tuple[Tally, dict[int, Tally]]:
        """The tally of all games, and one for each replayer that could play every one of them."""
        tally = Tally(len(seated.names))
        replayed = {index: Tally(tally.players) for index in range(len(seated.replayers))}
        with closing(self._batches(seated, self.games)) as batches:
            for batch in batches:
                tally.merge(batch.tally)
                replayed = {index: replayed[index] for index in replayed if index in batch.replayed}
                for index, counted in replayed.items():
                    counted.merge(batch.replayed[index])
                self.advance(batch.tally.results.total() * (1 - _LEARNING * seated.is_slow))
                if log:
                    log(batch.log)
        return tally, replayed


@contextmanager
def _logging_mistakes(design: Design) -> Iterator[None]:
    """Show a mistake in the rules with the log of the game that led to it."""
    try:
        yield
    except PlayError as fault:
        raise with_log(design, fault.problems, fault.played) from None
