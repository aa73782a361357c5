"""Optional helpers for the bundled games. They propose; the engine judges."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from pydantic import BaseModel

from boardgen.engine import Game
from boardgen.games.flaws import Flaw
from boardgen.interfaces.shorthand import Shorthand

GAMES = ("polar-rollers", "pole-race")


@dataclass(frozen=True)
class Helpers:
    """The modules in a bundled game's package, each imported when it is first needed."""

    game: str

    def _find(self, module: str, name: str) -> Any:
        return getattr(import_module(f"{__name__}.{self.game.replace('-', '_')}.{module}"), name)

    @property
    def rules_model(self) -> type[BaseModel]:
        return self._find("rules", "Rules")  # type: ignore[no-any-return]

    @property
    def flaws(self) -> Callable[[Any], Iterable[Flaw]]:
        return self._find("flaws", "flaws")  # type: ignore[no-any-return]

    @property
    def facts(self) -> Callable[[Game, Any], Mapping[str, object]]:
        """Values derived from the rules, which a layout reads as `{game.…}`."""
        return self._find("facts", "facts")  # type: ignore[no-any-return]

    @property
    def shorthand(self) -> type[Shorthand]:
        return self._find("shorthand", "SHORTHAND")  # type: ignore[no-any-return]
