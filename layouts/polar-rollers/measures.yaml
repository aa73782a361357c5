# yaml-language-server: $schema=../boardgen.schema.json
# What the lab counts, beside the figures that every game has.
measures:
  ending.target: {label: One winner}
  ending.tie: {label: A tie, share: len(winners) > 1}

  freeze: {label: Freeze rate, share: total == before(total)}
  points: {label: Points a turn, mean: total - before(total)}
  rolls: {label: Rolls a turn, mean: rolls(bears)}
  overtaken: {label: Leader overtaken, group: Turns, each: game, share: ender not in winners}

  pose:
    label: Poses
    among: rules.poses
    share: count(faces(bears), item)
    out_of: len(faces(bears))
    unit: bears
