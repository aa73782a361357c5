"""What is measured in a game, and the counts that one played game adds to each measure."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from boardgen.bots.learning.goals import first_number
from boardgen.bots.teams import is_cooperative
from boardgen.design import Design
from boardgen.engine import Game, Outcome, Played
from boardgen.engine.language.names import PLAYERS
from boardgen.engine.state import END
from boardgen.interfaces.measures import Count, GameMeasures, Measure, Unknowns


class Contest(NamedTuple):
    """What the players of a game are playing for."""

    is_team: bool = False
    """Several players win or lose together."""
    is_foregone: bool = False
    """The rules give a lone player or a team no way to lose, or no way to win."""

    def winners(self, outcome: Outcome, players: int) -> Collection[int]:
        """The seats that count as winning. A tie between rivals is nobody's win."""
        if self.is_team:
            return range(players if outcome.winners else 0)
        return outcome.winners if len(outcome.winners) == 1 else ()


def _contest(game: Game | None, players: int) -> Contest:
    if not game:
        return Contest(is_foregone=players == 1)
    is_team = players > 1 and is_cooperative(game)
    is_won = {ending.winner != "nobody" for ending in game.rules.endings}
    results = is_won | {False} if game.rules.out else is_won
    return Contest(is_team, (is_team or players == 1) and len(results) < 2)


class Measurer:
    """One design and number of players. With no `play`, only results can be counted."""

    def __init__(self, design: Design, players: int) -> None:
        self._game = game = design.play
        kind = design.helpers.measures(game) if game and design.helpers else GameMeasures
        self._own = kind(game, players) if game else None
        self.contest = _contest(game, players)
        self.endings = self._own.endings if self._own else {}
        self.prizes = self._own.prizes if self._own else ()
        self.has_scores = not game or any(ending.score for ending in game.rules.endings)
        self.measures = [Measure("score", "Score", "Final score", "players", is_share=False)]
        self.move_measures: list[Measure] = []
        if game and self._own:
            self._check_reads = _spelled_out(game, game.rules.check_reads)
            self._moves = _Moves(game, self.contest)
            self._figures = [(name, game.rules.own.index(name)) for name in game.figures]
            self.measures += self._own.measures
            self.measures += [
                Measure(f"player.{name}", "Each player at the end", name, "players", is_share=False)
                for name in game.figures
            ]
            self.move_measures += self._moves.measures()

    def ending(self, outcome: Outcome) -> str:
        return self._own.ending(outcome) if self._own else outcome.ending

    def knows_ending(self, played: Played, unknowns: Unknowns) -> bool:
        """Whether a log settles which ending its finished game had."""
        game, state, outcome = self._game, played.state, played.outcome
        if not (game and state and outcome):
            return False
        if state.step == END and not unknowns.touch(self._check_reads):
            return True
        is_won = bool(outcome.winners)
        return sum((ending.winner != "nobody") == is_won for ending in game.rules.endings) == 1

    def prizes_won(self, played: Played, unknowns: Unknowns) -> list[list[str]]:
        return self._own.prizes_won(played, unknowns) if self._own else []

    def counts(self, played: Played, unknowns: Unknowns) -> list[Count]:
        game, state = self._game, played.state
        if not (game and self._own and state):
            return [("score", sum(played.scores), len(played.scores))]
        counts = self._own.counts(played, unknowns) + self._moves.counts(played, unknowns)
        if played.outcome:
            score = game.rules.endings[state.closing.ending].score if state.closing else None
            if score and not unknowns.touch(_spelled_out(game, score.reads)):
                scores = game.scores(state)
                counts.append(("score", sum(map(first_number, scores)), len(scores)))
            for name, index in self._figures:
                if not unknowns.touch([name]):
                    total = sum([first_number(board[index]) for board in state.players])
                    counts.append((f"player.{name}", total, played.players))
        return counts


def _spelled_out(game: Game, reads: frozenset[str]) -> frozenset[str]:
    """An expression that reads `players` may read any of a player's state."""
    return reads.union(game.rules.own) if PLAYERS in reads else reads


class _Moves:
    """How often each move is taken when it is legal, and how those who take it fare."""

    def __init__(self, game: Game, contest: Contest) -> None:
        self._game, self._contest = game, contest
        self._labels = {name: m.label for step in game.steps for name, m in step.moves.items()}

        reads = set().union(*(step.legality_reads for step in game.steps if step.moves))
        self._legality_reads = game.flow.sources(reads)

    def measures(self) -> Iterator[Measure]:
        for name, label in self._labels.items():
            yield Measure(f"move.{name}.taken", f"Move: {label}", "Taken when legal", "choices")
            yield Measure(f"move.{name}.takers_win", f"Move: {label}", "Takers win", "players")

    def counts(self, played: Played, unknowns: Unknowns) -> list[Count]:
        course = self._game.course
        settled = unknowns.settled_turns(played, self._legality_reads)
        turns = [turn for turn in settled if not turn[5]]
        choices = Counter(
            [
                (turn[0], event[0], moves.names)  # type: ignore[index]
                for turn in turns
                for _, event, moves in course(turn)
                if moves is not None
            ]
        )
        taken, legal = dict.fromkeys(self._labels, 0), dict.fromkeys(self._labels, 0)
        takers: dict[str, set[int]] = {name: set() for name in taken}
        for (seat, name, names), times in choices.items():
            taken[name] += times * (name in names)
            takers[name].add(seat)
            for each in names:
                legal[each] += times
        counts: list[Count] = [(f"move.{name}.taken", taken[name], legal[name]) for name in taken]
        if played.outcome and not self._contest.is_foregone and len(turns) == len(played.turns):
            winners = self._contest.winners(played.outcome, played.players)
            for name, seats in takers.items():
                counts.append((f"move.{name}.takers_win", len(seats & {*winners}), len(seats)))
        return counts
