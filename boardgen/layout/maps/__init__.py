"""The geometry of maps: a size, a typed picture or a list of places goes in, and cells come out.

The rules of play and the printed pieces both use it, so they agree on every cell's name and
neighbours. `tilings` has the sums for squares and hexes, `outlines` reads sizes and pictures, and
`geometry` holds the finished map.
"""
