"""Makes the bot that a name, such as `strong` or `random`, stands for."""

from collections.abc import Callable

from boardgen.base.problems import error, suggest
from boardgen.bots.protocol import Bot
from boardgen.bots.simple import DesignersBot, RandomBot
from boardgen.design import Design, play_of
from boardgen.engine import Game
from boardgen.engine.check.reader import BUILT_IN_BOTS

LEARNERS = ("search", "cautious")
"""The bots that work out for themselves how to play a game."""


def bot_names(design: Design) -> tuple[str, ...]:
    """The general bots, with the default first, and then the designer's own."""
    return (*BUILT_IN_BOTS, *play_of(design).rules.bots)


def resolved(design: Design, name: str) -> str:
    """The bot that plays under this name: `strong` is `search` unless a tuned bot fits."""
    known = bot_names(design)
    found = name if name in known else {each.lower(): each for each in known}.get(name.lower())
    if found is None:
        raise error(f'there is no bot "{name}"', hint=suggest(name, known))
    return "search" if found == "strong" and not _tuned(design) else found


def _tuned(design: Design) -> Callable[[Game, int], Bot] | None:
    helpers = design.helpers
    return helpers.tuned_bot(play_of(design)) if helpers and not design.has_house_rules else None


def make_bot(
    design: Design,
    name: str,
    players: int,
    advance: Callable[[float], None] = lambda share: None,
    like: Bot | None = None,
) -> Bot:
    """Make a bot. `search` takes some seconds to learn a game, and reports that to `advance`.

    It is much quicker if it can start from `like`, the same bot made for a near variant.
    """
    game, name = play_of(design), resolved(design, name)
    if name == "random" or not any(step.moves for step in game.steps):
        return RandomBot(game)
    if name == "strong" and (tuned := _tuned(design)):
        return tuned(game, players)
    if name in game.rules.bots:
        return DesignersBot(game, name)
    from boardgen.bots.search import cautious_bot, search_bot

    if name == "cautious":
        return cautious_bot(design, players)
    return search_bot(design, players, advance, like)
