"""Bots for any game, and the loop that plays a game between them."""

from boardgen.bots.playout import PlayError, play_game
from boardgen.bots.protocol import Bot
from boardgen.bots.roster import LEARNERS, bot_names, make_bot, resolved

__all__ = ["LEARNERS", "Bot", "PlayError", "bot_names", "make_bot", "play_game", "resolved"]
