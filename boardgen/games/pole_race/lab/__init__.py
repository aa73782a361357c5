"""The bots of Pole Race, and the figures taken from its games."""
