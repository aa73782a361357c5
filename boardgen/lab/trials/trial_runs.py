"""Plays a few games to find the mistakes in a layout that show only in play."""

from collections.abc import Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from boardgen.base import limits
from boardgen.base.clock import seconds_worked
from boardgen.base.problems import InputError, Problem
from boardgen.bots import Bot, PlayError, play_game
from boardgen.bots.simple import DesignersBot, RandomBot
from boardgen.engine import Game, Played
from boardgen.engine.language.meter import METER, RuleError
from boardgen.engine.state import BETWEEN
from boardgen.lab.trials.card_trials import CardSeeker, card_names
from boardgen.lab.trials.endless_games import never_ends, turns_of

_MOST_GAMES = 200
_PLAYER_COUNTS = 8
_SHORTER_TRIES = 30
_WORK = 4_000_000
"""No more trial games are begun after so many rounds of long loops."""
_CARD_EVENTS, _CARD_WORK = 30_000, 3 * _WORK


class Thoroughness(NamedTuple):
    """How many trial games are played, and how long each may be."""

    events: int
    """For all numbers of players together."""
    fewest_games: int
    turns: int
    """After so many, a game counts as endless."""
    work: int
    seeks_cards: bool = True


THOROUGH = Thoroughness(events=30_000, fewest_games=3, turns=3_000, work=_WORK)
QUICK = Thoroughness(events=4_000, fewest_games=1, turns=600, work=_WORK // 20, seeks_cards=False)


class TrialFailure(NamedTuple):
    """What went wrong in a trial game."""

    problem: Problem
    players: int
    played: Played | None = None
    """The game up to the fault, unless it could not begin or would be slow to play again."""
    is_endless: bool = False
    is_slow: bool = False


class _OutOfTimeError(Exception):
    """A trial game has used up its time by being long, which is no mistake in its rules."""


class _TimedRandom(Random):
    """Watches the clock at each throw and choice, for slow work that the meter does not count."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._events, self._deadline = 0, seconds_worked() + limits.TRIAL_SECONDS

    def random(self) -> float:
        self._events += 1
        if seconds_worked() <= self._deadline:
            return super().random()
        if self._events > limits.TRIAL_EVENTS:
            raise _OutOfTimeError
        limit = f"the limit of {limits.TRIAL_SECONDS} seconds for {limits.TRIAL_EVENTS}"
        raise RuleError(f"these rules take over {limit} dice and moves: work with shorter lists")


def player_counts(game: Game) -> list[int]:
    """The numbers of players that are worth a trial."""
    return sorted({*game.seats[:_PLAYER_COUNTS], game.seats[-1]})


class Trials:
    """Plays seeded games between random bots, so that the same rules give the same fault."""

    def __init__(self, game: Game, thoroughness: Thoroughness) -> None:
        self._game, self._thoroughness = game, thoroughness
        self._cards = card_names(game) if thoroughness.seeks_cards else set()
        # The games that seek cards will add to the random ones.
        self._most_work = METER.heavy_work + thoroughness.work // (4 if self._cards else 1)
        self._deadline = seconds_worked() + limits.TRIAL_SECONDS
        self._began = 0.0
        self._bots: Sequence[Bot] = ()

    def fault(self, counts: Sequence[int], shortens: bool = True) -> TrialFailure | None:
        """The first error, or else the first warning, with these numbers of players."""
        warning = None
        for players in counts:
            try:
                fault = self._endless(players, self._thoroughness.events // len(counts))
            except _OutOfTimeError:
                break
            except InputError as failure:
                is_slow = seconds_worked() - self._began > limits.PLAY_SECONDS / 3
                if is_slow or not (shortens and isinstance(failure, PlayError)):
                    return TrialFailure(failure.problems[0], players, is_slow=is_slow)
                shortest = self._shortest(failure)
                return TrialFailure(shortest.problems[0], players, shortest.played)
            if fault and fault.problem.severity == "error":
                return fault
            warning = warning or fault
        return (self._card_fault(counts) if self._cards else None) or warning

    def _card_fault(self, counts: Sequence[int]) -> TrialFailure | None:
        """The first error in games that seek out every card, with the fewest and most players."""
        seeker = CardSeeker(self._game, self._cards)
        self._most_work = METER.heavy_work + _CARD_WORK
        self._deadline = seconds_worked() + limits.TRIAL_SECONDS
        for seed, players in enumerate(cycle([counts[0], counts[-1]])):
            if seeker.has_given_up or seeker.events > _CARD_EVENTS or self._is_spent():
                break
            try:
                seeker.play(players, _TimedRandom(seed))
            except (_OutOfTimeError, RuleError):  # The clock has run out.
                break
            except PlayError as failure:
                return TrialFailure(failure.problems[0], players, failure.played)
        return None

    def _endless(self, players: int, events: int) -> TrialFailure | None:
        """The failure of games that do not end, if any. Raises InputError for a game that fails."""
        game, ended, endless = self._game, 0, list[Played]()
        fewest_games, turns = self._thoroughness.fewest_games, self._thoroughness.turns
        for seed in range(_MOST_GAMES):
            played = self._play([RandomBot(game)] * players, _TimedRandom(seed), turns)
            events -= sum(len(turn.events) + 1 for turn in played.turns)
            ended += bool(played.outcome)
            endless += [] if played.outcome else [played]
            if self._is_spent() or (events < 0 and seed + 1 >= fewest_games):
                break
        for name in game.rules.bots:
            for seed in range(0 if self._is_spent() else fewest_games):
                self._play([DesignersBot(game, name)] * players, _TimedRandom(seed))
        if not endless or self._can_be_finished(endless[0], has_any_ended=bool(ended)):
            return None
        # Random play may never reach an ending that a bot with an aim does reach.
        if ended or not self._play([_purposeful(game, players)] * players, Random(0)).outcome:
            is_sure = not ended and players <= _PLAYER_COUNTS
            problem = never_ends(game, endless[0], is_sure)
            return TrialFailure(problem, players, endless[0], is_endless=True)
        return None

    def _can_be_finished(self, played: Played, has_any_ended: bool) -> bool:
        """Whether a bot with an aim can end a random game from where it was cut off.

        Then that game was only slow, and not stuck.
        """
        game, players = self._game, played.players
        bots: list[Bot] = [DesignersBot(game, name) for name in game.rules.bots]
        bots += [_purposeful(game, players)] if has_any_ended else []
        for bot in bots:
            state, random = played.turns[-1].after, Random(0)
            most_work = METER.heavy_work + _WORK
            deadline = seconds_worked() + limits.TRIAL_SECONDS
            for _ in range(self._thoroughness.turns):
                if state.step != BETWEEN or seconds_worked() > deadline:
                    break
                state = game.play_turn(state, [bot.choose] * players, random, [], most_work)
            if game.outcome(state):
                return True
        return False

    def _is_spent(self) -> bool:
        return METER.heavy_work > self._most_work or seconds_worked() > self._deadline

    def _play(self, bots: Sequence[Bot], random: Random, turn_limit: int = 0) -> Played:
        self._bots, self._began = bots, seconds_worked()
        return play_game(self._game, bots, random, turn_limit)

    def _shortest(self, failure: PlayError) -> PlayError:
        """The shortest failing game that a few more tries find, as that is easier to follow."""
        for seed in range(1, _SHORTER_TRIES + 1):
            turns = turns_of(self._game, failure.played)
            if turns <= 2 or self._is_spent():
                break
            try:
                self._play(self._bots, Random(seed), turns - 1)
            except PlayError as shorter:
                failure = shorter
        return failure


def _purposeful(game: Game, players: int) -> Bot:
    """A bot that aims to win, but needs no training."""
    from boardgen.bots.expectimax.lookahead import Lookahead, SearchLimits
    from boardgen.bots.learning.estimate import untrained

    return Lookahead(game, untrained(game, players), SearchLimits(1, 6, 100, moves=50))
