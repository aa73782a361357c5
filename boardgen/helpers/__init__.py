"""Optional helpers for the bundled games. They propose; the engine judges."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Any, cast

from pydantic import BaseModel

from boardgen.engine import Game
from boardgen.helpers.flaws import Flaw
from boardgen.interfaces.measures import GameMeasures
from boardgen.interfaces.shorthand import Shorthand

GAMES = ("polar-rollers", "pole-race")


@dataclass(frozen=True)
class Helpers:
    """The modules in a bundled game's package, each imported when it is first needed."""

    game: str

    def _module(self, name: str) -> ModuleType:
        return import_module(f"{__name__}.{self.game.replace('-', '_')}.{name}")

    @property
    def rules_model(self) -> type[BaseModel]:
        return cast("type[BaseModel]", self._module("rules").RULES)

    @property
    def shorthand(self) -> type[Shorthand]:
        return cast("type[Shorthand]", self._module("shorthand").SHORTHAND)

    def flaws(self, rules: Any) -> Iterable[Flaw]:
        return list(self._module("flaws").flaws(rules))

    def facts(self, game: Game, rules: Any) -> Mapping[str, object]:
        """Values derived from the rules, which a layout reads as `{game.…}`."""
        return dict(self._module("facts").facts(game, rules))

    def tuned_bot(self, rules: Any) -> Callable[..., Any] | None:
        """The class `TunedBot(game, rules, players)`, if it knows all that these values bring."""
        module = self._module("bot")
        return module.BOT if module.knows(rules) else None

    def measures(self, game: Game) -> type[GameMeasures]:
        """The game's own, unless house rules have removed state that they read."""
        own: type[GameMeasures] = self._module("measures").Measures
        return own if own.reads <= game.rules.scopes.keys() else GameMeasures
