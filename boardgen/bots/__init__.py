"""Bots for any game: a design and a bot's name go in, and moves and played games come out."""

from boardgen.bots.playout import PlayError, play_game
from boardgen.bots.protocol import Bot
from boardgen.bots.roster import LEARNERS, bot_names, make_bot, resolved

__all__ = ["LEARNERS", "Bot", "PlayError", "bot_names", "make_bot", "play_game", "resolved"]
