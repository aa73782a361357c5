# yaml-language-server: $schema=../boardgen.schema.json
# The numbers of Polar Rollers.
game: polar-rollers      # what logs call it
helpers: polar-rollers   # its shorthand for logs, and its tuned bot

# Each value is marked with its source. If you own the original, type its values over ours.
#   given     the published rulebook states it
#   inferred  the rulebook is silent, and this is our reading
#   ours      the rulebook leaves it out, so we invented it
rules:
  target: 100             # given: the total that starts the last turns
  partial_match: keep     # inferred: two tiles asked for and one there. keep it, or freeze

  # tiles  given: how many show this pose
  # red    given: points on the red side
  # night  ours: points on the night side
  # dice   ours: the sums of two dice that stand in for one bear, and so the odds
  # pair   given: it takes both bears to claim one tile
  # That the side has the lowest tile is inferred. The other names, and their tiles, are ours.
  poses:
    side: {tiles: 5, red: 1, night: 5, dice: [5, 6, 7, 8, 9], pair: true}
    back: {tiles: 2, red: 5, night: 10, dice: [10, 11, 12]}
    feet: {tiles: 2, red: 10, night: 20, dice: [4]}
    sit: {tiles: 2, red: 15, night: 30, dice: [3]}
    face: {tiles: 2, red: 25, night: 50, dice: [2]}
