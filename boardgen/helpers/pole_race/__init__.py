"""Pole Race: a roll-and-write race to the North Pole."""

Dice = tuple[int, ...]
FACES = range(1, 7)
