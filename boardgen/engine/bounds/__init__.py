"""Finds what the rules of play allow at most, by abstract interpretation of their compiled code.

Every answer errs on one side: it holds all that a legal game can do, and perhaps more.
"""
