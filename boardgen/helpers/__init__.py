"""Optional helpers for the bundled games. They propose; the engine judges."""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from boardgen.engine import Game
from boardgen.interfaces.measures import GameMeasures
from boardgen.interfaces.shorthand import Shorthand

if TYPE_CHECKING:
    from boardgen.helpers.polar_rollers.bot import RollersBot
    from boardgen.helpers.pole_race.bot import RaceBot

GAMES = ("polar-rollers", "pole-race")


@dataclass(frozen=True)
class Helpers:
    """The modules in a bundled game's package, each imported when it is first needed."""

    game: str

    def _module(self, name: str) -> ModuleType:
        return import_module(f"{__name__}.{self.game.replace('-', '_')}.{name}")

    @property
    def shorthand(self) -> type[Shorthand]:
        if self.game == "pole-race":
            from boardgen.helpers.pole_race.shorthand import PoleRaceShorthand

            return PoleRaceShorthand
        from boardgen.helpers.polar_rollers.shorthand import PolarRollersShorthand

        return PolarRollersShorthand

    def misfit(self, game: Game) -> str:
        """Why these helpers are of no use to a game. Empty if they are of use."""
        return "" if self.shorthand.fits(game) else "its steps and state are not that game's"

    def tuned_bot(self, game: Game) -> "type[RaceBot | RollersBot] | None":
        """For a game with the bundled `play` and `shape`: the bot, if it knows all the values."""
        if self.game == "pole-race":
            from boardgen.helpers.pole_race.bot import RaceBot

            return RaceBot if RaceBot.knows(game) else None
        from boardgen.helpers.polar_rollers.bot import RollersBot

        return RollersBot

    def measures(self, game: Game) -> type[GameMeasures]:
        """The game's own, unless house rules have removed state that they read."""
        own: type[GameMeasures] = self._module("measures").Measures
        return own if own.reads <= game.rules.scopes.keys() else GameMeasures
