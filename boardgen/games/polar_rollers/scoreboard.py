"""Totals, whose turn it is, and the end of the game."""

from boardgen.games.protocol import Outcome


class Scoreboard:
    __slots__ = ("last_turn", "scores", "target", "turns")

    def __init__(self, target: int, players: int) -> None:
        self.target = target
        self.scores = [0] * players
        self.turns = 0
        self.last_turn: int | None = None
        """How many turns the game will have, once someone has reached the target."""

    @property
    def seat(self) -> int:
        return self.turns % len(self.scores)

    def end_turn(self, points: int) -> None:
        seat = self.seat
        self.scores[seat] += points
        if self.last_turn is None and self.scores[seat] >= self.target:
            self.last_turn = self.turns + len(self.scores)
        self.turns += 1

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
        winners = tuple(seat for seat, score in enumerate(self.scores) if score == best)
        return Outcome(winners, "target" if len(winners) == 1 else "tie")
