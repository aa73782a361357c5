"""Runs the rules: a layout's `play` and values go in, and a `Game` comes out.

A game gives states, throws, moves and endings. It does no I/O, and has no dice of its own.
"""

from boardgen.engine.game import Game
from boardgen.engine.records import Played, Turn
from boardgen.engine.state import Event, Kind, Move, Outcome, Phase, State
from boardgen.engine.throws import Throw

__all__ = ["Event", "Game", "Kind", "Move", "Outcome", "Phase", "Played", "State", "Throw", "Turn"]
