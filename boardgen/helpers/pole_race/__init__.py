"""Pole Race: a roll-and-write race to the North Pole."""
