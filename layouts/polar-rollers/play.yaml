# How Polar Rollers is played. The referee, the bots and the play page all follow this.
play:
  players: [2, 6]

  state:
    table:
      night: []      # the tiles that show their night side, by pose
    player:
      total: 0
    turn:
      reds: []       # the red tiles taken in this turn
      nights: []     # the night tiles taken
      found: []      # the tiles that the last roll matched, and that are still to take

  define:
    # A bear lands in a pose as often as two dice give one of its sums.
    bear: "[pose for a in d6 for b in d6 for pose in rules.poses if a + b in rules.poses[pose].dice]"
    left(pose): rules.poses[pose].tiles - count(reds, pose) - count(nights, pose)
    night_left(pose): count(night, pose) - count(nights, pose)
    # Two bears in a pair pose ask for one tile between them, and one alone for none.
    asked: >-
      [pose for pose in unique(bears)
       for tile in range(count(bears, pose) // (2 if rules.poses[pose].pair else 1))]
    there: "[pose for pose in unique(asked) for tile in range(min(count(asked, pose), left(pose)))]"
    matched: there if rules.partial_match == 'keep' or there == asked else []
    points: sum(rules.poses[pose].red for pose in reds) + sum(rules.poses[pose].night for pose in nights)
    joined(tiles, pose): sorted(tiles + [pose])

  turn:
    flip:
      choose:
        flip:
          label: Flip a tile
          pick: {pose: rules.poses}
          require:
            flip:
              that: count(night, pose) < rules.poses[pose].tiles
              because: there is no red {rules.poses[pose].red} to flip
          do: night = joined(night, pose)
      stuck: {}      # every tile is night

    throw:
      roll: {into: bears, count: 2, faces: bear}
      do: found = matched
      then: {end: not found}     # frozen: the tiles go back as they are

    take:
      choose:
        night:
          label: Take the night tile
          require:
            tiles:
              that: night_left(found[0]) > 0
              because: there is no night {rules.poses[found[0]].red} to take
          do: nights = joined(nights, found[0])
        red:
          label: Take the red tile
          require:
            tiles:
              that: left(found[0]) > night_left(found[0])
              because: there is no red {rules.poses[found[0]].red} to take
          do: reds = joined(reds, found[0])
      do: found = found[1:]
      then: {take: found}

    decide:
      choose:
        again: {label: Roll again, unwritten: true, then: throw}
        stop:
          label: Stop and score
          do: |
            total += points
            night = without(night, nights)

  endings:
    target: {when: total >= rules.target, after: others, highest: total}
