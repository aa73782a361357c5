"""The bundled games' log shorthands and tuned bots. They propose events for the engine to judge.

The name under a layout's `helpers:` goes in, and that game's shorthand and bot come out.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from boardgen.engine import Game
from boardgen.interfaces.misfits import misfits
from boardgen.interfaces.shorthand import Shorthand

if TYPE_CHECKING:
    from boardgen.helpers.polar_rollers.bot import RollersBot
    from boardgen.helpers.pole_race.bot import RaceBot

GAMES = ("polar-rollers", "pole-race")


@dataclass(frozen=True)
class Helpers:
    """One bundled game's helpers. Each is imported when first needed, to keep start-up quick."""

    game: str

    @property
    def shorthand(self) -> type[Shorthand]:
        if self.game == "pole-race":
            from boardgen.helpers.pole_race.shorthand import PoleRaceShorthand

            return PoleRaceShorthand
        from boardgen.helpers.polar_rollers.shorthand import PolarRollersShorthand

        return PolarRollersShorthand

    def misfit(self, game: Game) -> str:
        """Why these helpers are of no use to a game. Empty if they are of use."""
        return next(misfits(self.shorthand, game), "")

    def tuned_bot(self, game: Game) -> "type[RaceBot | RollersBot] | None":
        """The bot for a game that has no house rules, if it knows all that the values bring."""
        if self.game == "pole-race":
            from boardgen.helpers.pole_race.bot import RaceBot

            return RaceBot if RaceBot.knows(game) else None
        from boardgen.helpers.polar_rollers.bot import RollersBot

        return RollersBot
