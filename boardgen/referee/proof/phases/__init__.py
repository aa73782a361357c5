"""Proves a log impossible in a game with its own order of play, where a line may be part of a turn.

It allows more to be left out than the referee's walks do, so it need not know all their rules.
"""
