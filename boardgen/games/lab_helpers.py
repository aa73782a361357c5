"""Finding a bundled game's tuned bot and its own measures."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from boardgen.engine import Game
from boardgen.games import GAMES
from boardgen.interfaces.measures import GameMeasures


def _module(game_name: str, name: str) -> Any:
    package = f"{__package__}.{game_name.replace('-', '_')}"
    return import_module(f"{package}.{name}") if game_name in GAMES else None


def tuned_bot_for(game_name: str, rules: Any) -> Callable[..., Any] | None:
    """The class `TunedBot(game, rules, players)` from the game's `bot`, if it `knows(rules)`."""
    module = _module(game_name, "bot")
    return module.TunedBot if module and module.knows(rules) else None


def measures_for(game_name: str, game: Game, players: int) -> GameMeasures:
    module = _module(game_name, "measures")
    fits = module and module.Measures.reads <= game.rules.scopes.keys()
    return (module.Measures if fits else GameMeasures)(game, players)
