# yaml-language-server: $schema=../boardgen.schema.json
# What the numbers of Polar Rollers may be.
shape:
  other_keys: no
  rules:
    target: {kind: 1 to 1000000, about: The total that starts the last turns.}
    partial_match:
      kind: [keep, freeze]
      about: "When two bears ask for tiles and only one is there: keep it, or freeze."
    poses:
      kind: map of pose
      named_by: word
      length: 1 or more
      about: The poses, by the name that logs use for them.

  kinds:
    pose:
      about: A way for a bear to land, and the tiles that it takes.
      keys:
        tiles: {kind: 0 to 100, about: How many tiles show this pose.}
        red: {kind: 1 to 10000, about: Points on the red side.}
        night: {kind: 1 to 10000, about: Points on the night side.}
        dice:
          kind: list of 2 to 12
          length: 1 or more
          about: The sums of two dice that mean a bear landed in this pose.
        pair:
          kind: yes or no
          default: false
          about: Both bears must land this way, and take one tile between them.

  define:
    takers(total): "[name for name in rules.poses if total in rules.poses[name].dice]"
    untaken: "[total for total in range(2, 13) if not takers(total)]"
    first_with(red): "[name for name in rules.poses if rules.poses[name].red == red][0]"

  checks:
    every_sum:
      that: not untaken
      at: rules.poses
      because: no pose takes the dice sum {untaken|or}
      hint: list each of 2 to 12 under `dice` of one pose
    no_sum_twice:
      each:
        - name, pose in rules.poses
        - position, total in pose.dice
      that: takers(total)[0] == name and total not in pose.dice[:position]
      because: the dice sum {total} is listed twice
      hint: "{takers(total)[0]} has it already"
    some_tiles:
      that: any(rules.poses[name].tiles for name in rules.poses)
      because: there are no tiles to take
      hint: give a pose at least one tile
    night_is_a_gain:
      each: name, pose in rules.poses
      that: pose.night > pose.red
      at: pose.night
      because: the night value of {name}, {pose.night}, is not above its red value, {pose.red}
      hint: a night tile must be worth more, or flipping one is no gain
    own_red_value:
      each: name, pose in rules.poses
      that: first_with(pose.red) == name
      at: pose.red
      because: "{name} and {first_with(pose.red)} both have the red value {pose.red}"
      hint: tiles and logs name a pose by its red value, so give each its own
