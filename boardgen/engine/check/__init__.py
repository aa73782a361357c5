"""Checks the rules of play: a `play` section goes in, and `PlayRules` or mistakes come out.

Start at `reader.py`. A second, separate check starts at `misfits.py`: it follows each value under
`rules` through `play`, to find those that are of the wrong kind for their use.
"""
