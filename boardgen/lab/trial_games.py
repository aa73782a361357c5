"""Playing a few games to find the mistakes in `play` that show only in play."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from random import Random

from boardgen.base import limits
from boardgen.base.problems import InputError, Problem
from boardgen.bots import Bot, PlayError, play_game
from boardgen.bots.search.estimate import untrained
from boardgen.bots.search.lookahead import Effort, Lookahead
from boardgen.bots.simple import DesignersBot, RandomBot
from boardgen.design import Design, play_of
from boardgen.engine import Game, Played
from boardgen.engine.expressions.meter import METER
from boardgen.lab.phrases import many
from boardgen.referee.log_writer import game_text

_FEWEST_GAMES, _MOST_GAMES = 3, 200
_EVENTS = 30_000
"""For all numbers of players together."""
_TURNS = 3_000
_PLAYER_COUNTS = 8
_SHORTER_TRIES = 30
_LOG_LINES, _LOG_WIDTH = 24, 160
_NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


class LoggedError(InputError):
    """A mistake in the rules, with the game that leads to it."""

    log = ""

    def __str__(self) -> str:
        return "\n".join([super().__str__(), *self.log.splitlines()])


def try_rules(design: Design, players: int | None = None) -> list[Problem]:
    """Warnings from trial games of a layout's own `play`. Raises InputError for a mistake."""
    if not design.own_play:
        return []
    game = play_of(design)
    counts = [players] if players else sorted({*game.seats[:_PLAYER_COUNTS], game.seats[-1]})
    trials = _Trials(design, _EVENTS // len(counts))
    return [warning for each in counts for warning in trials.warnings(each)][:1]


class _Trials:
    def __init__(self, design: Design, events: int) -> None:
        self._design, self._game, self._events = design, play_of(design), events
        self._most_work = METER.heavy_work + limits.SIMULATED_WORK

    def warnings(self, players: int) -> Iterator[Problem]:
        game, ended, endless = self._game, 0, list[Played]()
        events_left = self._events
        for seed in range(_MOST_GAMES):
            played = self._play([RandomBot(game)] * players, seed, _TURNS)
            events_left -= sum(len(turn.events) + 1 for turn in played.turns)
            ended += bool(played.outcome)
            endless += [] if played.outcome else [played]
            if self._is_spent() or (events_left < 0 and seed + 1 >= _FEWEST_GAMES):
                break
        for name in game.rules.bots:
            for seed in range(0 if self._is_spent() else _FEWEST_GAMES):
                self._play([DesignersBot(game, name)] * players, seed)
        # It may take some purpose to end a game.
        if endless and not self._play([_purposeful(game, players)] * players, 0).outcome:
            problem = _never_ends(game, endless[0], is_sure=not ended and players <= _PLAYER_COUNTS)
            if problem.severity == "error":
                raise with_log(self._design, [problem], endless[0])
            yield problem
        elif endless and ended:
            yield _never_ends(game, endless[0], is_sure=False)

    def _is_spent(self) -> bool:
        return METER.heavy_work > self._most_work

    def _play(self, bots: Sequence[Bot], seed: int, turn_limit: int = 0) -> Played:
        try:
            return play_game(self._game, bots, Random(seed), turn_limit)
        except PlayError as first:
            fault = first
        for other in count(seed + 1):  # A shorter game is easier to follow.
            turns = sum(not turn.is_opening for turn in fault.played.turns)
            if other > seed + _SHORTER_TRIES or turns <= 2 or self._is_spent():
                break
            try:
                play_game(self._game, bots, Random(other), turns - 1)
            except PlayError as shorter:
                fault = shorter
        raise with_log(self._design, fault.problems, fault.played)


def _purposeful(game: Game, players: int) -> Bot:
    return Lookahead(game, untrained(game, players), Effort(1, 6, 100))


def _never_ends(game: Game, played: Played, is_sure: bool) -> Problem:
    endings = game.rules.endings
    place = (endings[0].when or endings[0]).place if endings else game.rules.place
    turns = many(sum(not turn.is_opening for turn in played.turns), "turns")
    what = "no trial game" if is_sure else "not every trial game"
    return Problem(
        f"the game {'never ends' if is_sure else 'may never end'}: {what} for "
        f"{many(played.players, 'players')} met an ending in {turns}",
        place,
        "check that the turns change what the endings look at, and that they can get there",
        "error" if is_sure else "warning",
    )


def with_log(design: Design, problems: Sequence[Problem], played: Played) -> InputError:
    names = [*_NAMES, *(f"Player {n}" for n in range(len(_NAMES) + 1, played.players + 1))]
    mistake = LoggedError(*problems)
    # The mistake may be one that also stops the last turn from being written.
    for turns in (played.turns, played.turns[:-1]):
        with suppress(InputError):
            text = game_text(design, names[: played.players], played._replace(turns=turns))
            mistake.log = "\n".join(["  this game leads to it:", *_shortened(text.splitlines())])
            break
    return mistake


def _shortened(lines: list[str]) -> Iterator[str]:
    if len(lines) > _LOG_LINES:
        lines = [*lines[:8], f"# ... {len(lines) - 12:,} more lines ...", *lines[-4:]]
    for line in lines:
        yield f"    {line if len(line) <= _LOG_WIDTH else line[:_LOG_WIDTH] + ' ...'}"
