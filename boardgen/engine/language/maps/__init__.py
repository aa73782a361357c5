"""Maps in expressions: a map and some cells go in, and cells, groups or distances come out.

`game_map` is the value that a map's name stands for. `connections` and `patterns` hold the
functions. `engine/check/map_reader.py` reads the YAML, and `layout/maps/` has the geometry.
"""
