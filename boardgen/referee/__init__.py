"""Judges playtest logs: log files go in, and a report with a verdict comes out for each game.

Start at validation.py. The way back, from a played game to its log, is log_writer.py.
"""
