"""A game's rules go in, and the zones of its table come out: piles, rows of cards and maps.

Nothing in a layout says which name is a deck or a hand. It is told from how the rules use the name,
and from the values that it has in a few sample games.
"""
