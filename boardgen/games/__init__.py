"""The rule sets that a layout can pick with `game:`. Each lives in a package of its own."""

from importlib import import_module

from boardgen.games.protocol import Flaw, Game, Outcome, Played

__all__ = ["GAMES", "Flaw", "Game", "Outcome", "Played", "game_named"]

GAMES = ("polar-rollers", "pole-race")


def game_named(name: str) -> Game:
    """Import one of GAMES. Raises KeyError for any other name."""
    if name not in GAMES:
        raise KeyError(name)
    game: Game = import_module(f"{__name__}.{name.replace('-', '_')}").GAME
    return game
