"""Totals, whose turn it is, and the end of the game."""

from boardgen.games.protocol import Outcome


class Scoreboard:
    __slots__ = ("last_turn", "scores", "seat", "target", "turns")

    def __init__(self, target: int, players: int) -> None:
        self.target = target
        self.scores = [0] * players
        self.turns = self.seat = 0
        self.last_turn: int | None = None
        """How many turns the game will have, once someone has reached the target."""

    def end_turn(self, points: int) -> None:
        seat = self.seat
        self.scores[seat] += points
        if self.last_turn is None and self.scores[seat] >= self.target:
            self.last_turn = self.turns + len(self.scores)
        self.turns += 1
        self.seat = self.turns % len(self.scores)

    def correct(self, seat: int, total: int) -> None:
        """Go on as if this seat's latest turn had ended on `total`."""
        self.scores[seat] = total
        players = len(self.scores)
        # Whoever reached the target has not played since, so the last round tells it all.
        latest = range(max(0, self.turns - players), self.turns)
        reached = (turn for turn in latest if self.scores[turn % players] >= self.target)
        self.last_turn = next((turn + players for turn in reached), None)

    def outcome(self) -> Outcome | None:
        if self.last_turn is None or self.turns < self.last_turn:
            return None
        best = max(self.scores)
        if self.scores.count(best) == 1:
            return Outcome((self.scores.index(best),), "target")
        return Outcome(
            tuple(seat for seat, score in enumerate(self.scores) if score == best), "tie"
        )
