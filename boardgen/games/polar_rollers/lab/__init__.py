"""The bots of Polar Rollers, and the figures taken from its games."""
