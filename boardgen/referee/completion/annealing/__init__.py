"""Completes a log in any order of play: a script goes in, and a game that fits may come out.

The log is played line by line, with a guess for each event that it leaves out. The guesses are
then changed, by simulated annealing, until no line breaks a rule. Start reading at `annealer.py`.
"""
