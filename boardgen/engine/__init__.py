"""Runs a layout's `play`: states, throws, moves and endings. It does no I/O and throws no dice."""

from boardgen.engine.game import Game
from boardgen.engine.records import Played, Turn
from boardgen.engine.state import Event, Kind, Move, Outcome, State
from boardgen.engine.throws import Throw

__all__ = ["Event", "Game", "Kind", "Move", "Outcome", "Played", "State", "Throw", "Turn"]
