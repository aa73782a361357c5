"""Compiles the rules of play: `PlayRules` go in, and the Python functions of a `Game` come out.

Start at `compiled_rules.py`. docs/compiled-pig.md shows the code that is written for Pig.
"""
