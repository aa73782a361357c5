# Rules revision afbd82. Logs are judged under it, so do not edit it.
format: 1
game: polar-rollers
title: Polar Rollers
rules:
  target: 100
  partial_match: keep
  poses:
    side:
      tiles: 5
      red: 1
      night: 5
      dice: [5, 6, 7, 8, 9]
      pair: true
    back:
      tiles: 2
      red: 5
      night: 10
      dice: [10, 11, 12]
    feet:
      tiles: 2
      red: 10
      night: 20
      dice: [4]
    sit:
      tiles: 2
      red: 15
      night: 30
      dice: [3]
    face:
      tiles: 2
      red: 25
      night: 50
      dice: [2]
play:
  players: ['2', '6']
  state:
    table:
      night: []
    player: {total: '0'}
    turn:
      reds: []
      nights: []
      found: []
  define: {bear: '[pose for a in d6 for b in d6 for pose in rules.poses if a + b in
      rules.poses[pose].dice]', left(pose): 'rules.poses[pose].tiles - count(reds,
      pose) - count(nights, pose)', night_left(pose): 'count(night, pose) - count(nights,
      pose)', asked: "[pose for pose in unique(bears)\n for tile in range(count(bears,\
      \ pose) // (2 if rules.poses[pose].pair else 1))]", there: '[pose for pose in
      unique(asked) for tile in range(min(count(asked, pose), left(pose)))]', matched: 'there
      if rules.partial_match == ''keep'' or there == asked else []', points: 'sum(rules.poses[pose].red
      for pose in reds) + sum(rules.poses[pose].night for pose in nights)', 'joined(tiles, pose)': 'sorted(tiles
      + [pose])'}
  turn:
    flip:
      choose:
        flip:
          label: Flip a tile
          pick: {pose: rules.poses}
          require:
            flip: {that: 'count(night, pose) < rules.poses[pose].tiles', because: 'there
                is no red {rules.poses[pose].red} to flip'}
          do: night = joined(night, pose)
      stuck: {}
    throw:
      roll: {into: bears, count: '2', faces: bear}
      do: found = matched
      then: {end: not found}
    take:
      choose:
        night:
          label: Take the night tile
          require:
            tiles: {that: 'night_left(found[0]) > 0', because: 'there is no night
                {rules.poses[found[0]].red} to take'}
          do: nights = joined(nights, found[0])
        red:
          label: Take the red tile
          require:
            tiles: {that: 'left(found[0]) > night_left(found[0])', because: 'there
                is no red {rules.poses[found[0]].red} to take'}
          do: reds = joined(reds, found[0])
      do: found = found[1:]
      then: {take: found}
    decide:
      choose:
        again: {label: Roll again, unwritten: 'true', then: throw}
        stop: {label: Stop and score, do: 'total += points

            night = without(night, nights)

            '}
  endings:
    target: {when: total >= rules.target, after: others, highest: total}
