"""What players do, what their boards show, and the records of both."""

from typing import NamedTuple

from boardgen.games.pole_race.values import Dice


class Board(NamedTuple):
    supply: int
    wounds: int
    pole: int
    """Boxes marked."""
    last_die: int
    """The die in the last marked Pole box; 0 before the first."""
    slots: tuple[Dice, ...]
    """The dice that each Upgrade slot still needs."""
    upgrades: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()
    """Achievement rewards ever picked."""
    held: tuple[str, ...] = ()
    """Those of them not yet used."""


class Opening(NamedTuple):
    """The Competitor dice that open a round."""

    placed: Dice
    """One die for two or more players; in solo, those put on the scales."""
    left: Dice = ()
    chosen: bool = False
    """Named with the `select` reward instead of rolled."""


class Fill(NamedTuple):
    """Dice on one Upgrade slot, and the Upgrade bought if they fill it."""

    slot: int
    dice: Dice
    reward: str | None = None


class Claim(NamedTuple):
    goal: str
    reward: str | None = None


class Move(NamedTuple):
    """All that a player does in a turn."""

    rolls: tuple[Dice, ...]
    """All the dice as they lay after the roll, and after each re-roll."""
    fills: tuple[Fill, ...] = ()
    sponsors: Dice = ()
    pole: Dice = ()
    bonus: int = 0
    """The die of the `bonus` reward: with Sponsors if it was held, else after its claim."""
    claims: tuple[Claim, ...] = ()


class Turn(NamedTuple):
    """A finished turn. From a log with no roll noted, `move.rolls` holds the final dice."""

    seat: int
    move: Move
    wounded: bool
    board: Board
    """As the turn left it."""
