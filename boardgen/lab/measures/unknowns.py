"""Keeps what the referee only guessed out of the figures of recorded games."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from boardgen.engine import Game, Played, Turn
from boardgen.engine.language.names import PLAYERS
from boardgen.engine.state import END
from boardgen.referee.search.positions import Name


class Unknowns(NamedTuple):
    """The state that a log leaves open. A simulated game has none."""

    at_end: Collection[Name] = ()
    after_turns: Sequence[Collection[Name]] = ()
    """What is open after each turn."""
    may_be_over: bool = False
    """The game has no outcome, but the log does not show that it is still going on."""

    def is_any_open(self, names: Collection[str]) -> bool:
        """Whether any of these is open at the end. `players` stands for every player's state."""
        return bool(self.at_end) and any(
            name in names or (seat is not None and PLAYERS in names) for seat, name in self.at_end
        )

    def leave_doubt(self, played: Played) -> bool:
        """Whether the log of this game leaves anything open at all."""
        if not played.state or (played.outcome and played.state.step != END):
            return True
        is_guessed = any(turn.is_guessed for turn in played.turns)
        return bool(is_guessed or self.at_end or any(self.after_turns) or self.may_be_over)

    def lack_turns(self, played: Played) -> bool:
        """Whether the log leaves out an unknown number of turns."""
        return not played.state or self.is_any_open(["round_number"])

    def knows_ending(self, game: Game, played: Played) -> bool:
        """Whether it is known which ending a game had, if only because no other one fits."""
        if not (played.state and played.outcome):
            return False
        if played.state.step == END and not (
            self.at_end and self.is_any_open(game.rules.check_reads)
        ):
            return True
        is_won = bool(played.outcome.winners)
        return sum((ending.winner != "nobody") == is_won for ending in game.rules.endings) == 1

    def is_settled(self, index: int, seat: int, names: Collection[str]) -> bool:
        """Whether these are known for a seat after the phase at this index. -1 is the start."""
        return not any(
            name in names and (owner in (None, seat) or PLAYERS in names)
            for owner, name in (self.after_turns[index] if self.after_turns and index >= 0 else ())
        )

    def settled_turns(self, played: Played, names: Collection[str]) -> Sequence[Turn]:
        """The turns before and after which all of these are known.

        That is for the player in turn or, if the names include `players`, for everyone.
        """
        if not self.after_turns:
            return played.turns
        return [
            turn
            for index, turn in enumerate(played.turns[: len(self.after_turns)])
            if all(self.is_settled(side, turn.seat, names) for side in (index - 1, index))
        ]
