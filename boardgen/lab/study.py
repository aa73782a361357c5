"""What is measured in a game, and the counts that one played game adds to each measure."""

from collections import Counter
from collections.abc import Iterator

from boardgen.bots.search.goals import first_number
from boardgen.design import Design
from boardgen.engine import Game, Outcome, Played
from boardgen.interfaces.measures import Count, GameMeasures, Measure


class Study:
    """One design and number of players. With no `play`, only results can be counted."""

    def __init__(self, design: Design, players: int) -> None:
        self._game = game = design.play
        kind = design.helpers.measures(game) if game and design.helpers else GameMeasures
        self._own = kind(game, players) if game else None
        self.endings = self._own.endings if self._own else {}
        self.prizes = self._own.prizes if self._own else ()
        self.has_scores = not game or any(ending.score for ending in game.rules.endings)
        self.measures = [Measure("score", "Score", "Final score", "players", is_share=False)]
        self.move_measures: list[Measure] = []
        if game and self._own:
            # A lone player who plays for points always wins.
            can_lose = players > 1 or not all(ending.score for ending in game.rules.endings)
            self._moves = _Moves(game, can_lose)
            self._figures = [
                (f"player.{name}", game.rules.own.index(name)) for name in game.figures
            ]
            self.measures += self._own.measures
            self.measures += [
                Measure(f"player.{name}", "Each player at the end", name, "players", is_share=False)
                for name in game.figures
            ]
            self.move_measures += self._moves.measures()

    def ending(self, outcome: Outcome) -> str:
        return self._own.ending(outcome) if self._own else outcome.ending

    def prizes_won(self, played: Played) -> list[list[str]]:
        return self._own.prizes_won(played) if self._own else []

    def counts(self, played: Played) -> list[Count]:
        game, state = self._game, played.state
        if not (game and self._own and state):
            return [("score", sum(played.scores), len(played.scores))]
        counts = self._own.counts(played) + self._moves.counts(played)
        if played.outcome:
            scores = game.scores(state)
            counts.append(("score", sum(map(first_number, scores)), len(scores)))
            for key, index in self._figures:
                total = sum([first_number(board[index]) for board in state.players])
                counts.append((key, total, played.players))
        return counts


class _Moves:
    """How often each move is taken when it is legal, and how those who take it fare."""

    def __init__(self, game: Game, can_lose: bool) -> None:
        self._game, self._can_lose = game, can_lose
        self._labels = {name: m.label for step in game.steps for name, m in step.moves.items()}

    def measures(self) -> Iterator[Measure]:
        for name, label in self._labels.items():
            yield Measure(f"move.{name}.taken", f"Move: {label}", "Taken when legal", "choices")
            yield Measure(f"move.{name}.takers_win", f"Move: {label}", "Takers win", "players")

    def counts(self, played: Played) -> list[Count]:
        course = self._game.course
        choices = Counter(
            [
                (turn[0], event[0], moves.names)  # type: ignore[index]
                for turn in played.turns
                if not turn[5]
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
        if played.outcome and self._can_lose:
            winners = played.outcome.winners
            winner = winners[0] if len(winners) == 1 else None
            counts += [(f"move.{n}.takers_win", winner in s, len(s)) for n, s in takers.items()]
        return counts
