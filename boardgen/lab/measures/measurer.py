"""All the measures of a game, and the counts that one played game adds to each."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from math import inf
from random import Random
from typing import Any

from boardgen.bots import PlayError, play_game
from boardgen.bots.learning.goals import first_number
from boardgen.bots.simple import RandomBot
from boardgen.bots.teams import is_cooperative
from boardgen.design import Design, play_of
from boardgen.engine import Game, Phase, Played, Turn
from boardgen.engine.language.names import PLAYERS, is_name
from boardgen.lab.measures.actors import Actors
from boardgen.lab.measures.measure import (
    NOBODY_WINS,
    SEAT_GAP,
    TEAM_WINS,
    TIES,
    UNFINISHED,
    Chart,
    Contest,
    Count,
    Measure,
    MeasuredItem,
)
from boardgen.lab.measures.own_measures import OwnMeasures, Prizes
from boardgen.lab.measures.rows import PlayedGames
from boardgen.lab.measures.unknowns import Unknowns

_TRIAL_GAMES = 5


def _contest(game: Game | None, players: int) -> Contest:
    if not game:
        return Contest(is_foregone=players == 1)
    is_team = players > 1 and is_cooperative(game)
    is_won = {ending.winner != "nobody" for ending in game.rules.endings}
    named = frozenset(ending.name for ending in game.rules.endings if ending.winners)
    results = is_won | {False} if game.rules.out or named else is_won
    return Contest(is_team, (is_team or players == 1) and len(results) < 2, named)


class Measurer:
    """Measures the games of one design and number of players. With no `play`, only results."""

    def __init__(self, design: Design, players: int) -> None:
        self.design, self.players, game = design, players, design.play
        self.contest, self.own = _contest(game, players), OwnMeasures(design, players)
        prizes = (entry for entry in self.own.entries if isinstance(entry, Prizes))
        self.prizes = [item for entry in prizes for item in entry.items.values()]
        steps = [step for step in game.steps if step.moves] if game else []
        self._moves = {name: move.label for step in steps for name, move in step.moves.items()}
        self.has_uneven_rounds = bool(game and (game.rules.round_over or game.rules.next_player))
        if game:
            self._actors = Actors(game)
            self._legality_reads = game.flow.sources(n for s in steps for n in s.legality_reads)
            if not self._actors.are_in_turn:
                self._legality_reads.add(PLAYERS)

    def __reduce__(self) -> tuple[Any, ...]:
        return Measurer, (self.design, self.players)  # Compiled code cannot be sent to a worker.

    def measures(self, endings: Mapping[str, str]) -> Iterator[Measure]:
        """Every measure, in the order in which reports show them. `endings` have their labels."""
        game = self.design.play
        for key, label in self._results(has_tie_ending="tie" in endings):
            chart = None if key == SEAT_GAP else Chart.WINS
            yield Measure(key, "Wins", label, "games", chart=chart)
        yield Measure("rounds", "Length", "Rounds", "games", is_share=False)
        has_turns = not game or game.rules.steps_in(Phase.TURN)
        if has_turns and (self.players > 1 or self.has_uneven_rounds):
            yield Measure("turns", "Length", "Turns", "games", is_share=False)
        definition = self.own.ending_definition
        for ending, label in endings.items():
            yield Measure(f"ending.{ending}", "Endings", label, "games", definition=definition)
        yield Measure(UNFINISHED, "Endings", "Unfinished", "games")
        yield Measure("score", "Score", "Final score", "players", is_share=False)
        own = [measure for entry in self.own.entries for measure in entry.measures]
        yield from (measure for measure in own if not measure.item)
        for name in filter(is_name, game.figures) if game else ():
            yield Measure(f"player.{name}", "Each player at the end", name, "players", False)
        yield from (measure for measure in own if measure.item)
        for name, label in self._moves.items():
            move = MeasuredItem(f"move.{name}", "Move", label)
            yield move.measure("taken", "Taken when legal", "choices", Chart.ITEMS)
            # Nearly every player takes each move at some time, so its takers are worth no chart.
            yield move.measure("takers_win", "Takers win", "players")

    def _results(self, has_tie_ending: bool) -> Iterator[tuple[str, str]]:
        if self.contest.is_team:
            yield TEAM_WINS, "Team"
        for seat in range(1, self.players + 1):
            yield f"wins.{seat}", f"Seat {seat}" if self.players > 1 else "Solo"
        if self.players > 1:
            game = self.design.play
            has_scores = not game or any(ending.score for ending in game.rules.endings)
            if not has_tie_ending:
                yield TIES, "A tie" if has_scores else "A shared win"
            yield from ((NOBODY_WINS, "Nobody"), (SEAT_GAP, "Best seat less worst"))

    def measured(
        self, games: Sequence[Played], unknowns: Unknowns
    ) -> tuple[list[str], list[Count]]:
        """The ending of each game, which is empty if it is not known, and the counts of all."""
        game, played, counts = self.design.play, PlayedGames(games, unknowns, {}), list[Count]()
        for entry in self.own.entries:
            counts += entry.counts(played, self.contest)
        for each in games:
            if game and each.state:
                counts += self._move_counts(each, unknowns)
                counts += _final_counts(game, each, unknowns)
            else:
                counts.append(("score", sum(each.scores), len(each.scores)))
        met = [
            each.outcome.ending
            if game and each.outcome and unknowns.knows_ending(game, each)
            else ""
            for each in games
        ]
        return self.own.endings_of(played, met), counts

    def left_open(
        self, played: Played, unknowns: Unknowns, counted: Collection[str]
    ) -> Iterator[tuple[str, float]]:
        """Each figure of which a log leaves cases open, with the most that those add to its `n`.

        That is infinite if they could move it by any amount. `counted` are the game's own keys.
        """
        if not unknowns.leave_doubt(played):
            return
        for entry in self.own.entries:
            yield from entry.left_open(PlayedGames([played], unknowns, {}))
        own = {measure.key for entry in self.own.entries for measure in entry.measures}
        for key, _, _, unit, is_share, *_ in self.measures(self.own.endings):
            if key in own:
                continue
            if unit == "choices":
                is_whole = len(self._turns_in_full(played, unknowns)) == len(played.turns)
                if unknowns.lack_turns(played) or not is_whole:
                    yield key, inf
            elif key == SEAT_GAP:
                yield from [(key, inf)] * unknowns.may_be_over
            elif key not in counted and (played.outcome or unknowns.may_be_over):
                yield key, inf if not is_share else 1 if unit == "games" else played.players

    def _turns_in_full(self, played: Played, unknowns: Unknowns) -> list[Turn]:
        """The turns in which every move, and what else was legal, is known."""
        settled = unknowns.settled_turns(played, self._legality_reads)
        return [turn for turn in settled if not turn.is_guessed]

    def _move_counts(self, played: Played, unknowns: Unknowns) -> list[Count]:
        """How often each move is taken when it is legal, and how those who take it fare."""
        turns = self._turns_in_full(played, unknowns)
        choices = Counter(self._actors.choices(turns))
        taken, legal = dict.fromkeys(self._moves, 0), dict.fromkeys(self._moves, 0)
        takers: dict[str, set[int]] = {name: set() for name in taken}
        for (seat, name, names), times in choices.items():
            taken[name] += times * (name in names)
            takers[name].add(seat)
            for each in names:
                legal[each] += times
        counts: list[Count] = [(f"move.{name}.taken", taken[name], legal[name]) for name in taken]
        if played.outcome and not self.contest.is_foregone and len(turns) == len(played.turns):
            winners = self.contest.winners(played)
            for name, seats in takers.items():
                won = seats.intersection(winners)
                counts.append((f"move.{name}.takers_win", len(won), len(seats)))
        return counts


def _final_counts(game: Game, played: Played, unknowns: Unknowns) -> Iterator[Count]:
    """The scores of a finished game, and the numbers in each player's state."""
    if not (played.outcome and (state := played.state)):
        return
    score = game.rules.endings[state.closing.ending].score if state.closing else None
    if score and not unknowns.is_any_open(score.reads):
        yield "score", sum(map(first_number, game.scores(state))), played.players
    for name in filter(is_name, game.figures):
        if not unknowns.is_any_open([name]):
            values = [game.value(state, name, seat) for seat in range(played.players)]
            yield f"player.{name}", sum(map(first_number, values)), played.players


def try_measures(design: Design) -> None:
    """Count a layout's own measures in a few random games. Raises InputError for a mistake."""
    game = design.play
    if not design.tree.get("measures") or (design.tree.get("play") and not game):
        return  # Rules with a mistake have been reported already.
    for players in sorted({game.seats[0], game.seats[-1]}) if game else [1]:
        measurer = Measurer(design, players)
        with suppress(PlayError):  # A mistake in the rules is for the trial games to report.
            for seed in range(_TRIAL_GAMES):
                bots = [RandomBot(game := play_of(design))] * players
                measurer.measured([play_game(game, bots, Random(seed))], Unknowns())
