"""Texts under `rules` that `run` and `value` take: their values go in, and syntax trees come out.

`origins` finds which texts each call can be given, and `written` finds their places in the
designer's files. `check/text_reader.py` compiles them.
"""
