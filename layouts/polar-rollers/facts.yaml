# yaml-language-server: $schema=../boardgen.schema.json
# What the kit says about the numbers. Each name without brackets prints as {game.name}.
define:
  tiles: sum(rules.poses[name].tiles for name in rules.poses)
  pairs: "[name for name in rules.poses if rules.poses[name].pair]"
  poses: "[pose_facts(name) for name in rules.poses]"
  pose_facts(name):
    name: "{name}"
    code: "{'S' if name == side_pose else join(rules.poses[name].red)}"
    dice: sorted(rules.poses[name].dice)
    tiles: rules.poses[name].tiles
    red: rules.poses[name].red
    night: rules.poses[name].night
    ways: count(bear, name)
    chance: chance(pose == name for pose in bear)
  # Logs write S for the pose called side, or else for the first that takes a pair of bears.
  side_pose: get([name for name in rules.poses if lower_case(name) == 'side'] + pairs, 0)
  lower_case(name): "{name|lower}"

  # The rules picture the first turn, and then a roll that would have frozen it.
  example:
    player: "{first_round.player}"
    flip: "{pose_facts(get(flipped(first_round), 0, list(rules.poses)[0]))}"
    rolls: "{[pictured(throw) for throw in first_round.throws if throw.after.found]}"
    scores: "{[] if freezes(first_round) else tile_points}"
    points: first_round.after.total - first_round.before.total
    is_plain_sum: first_round.after.total - first_round.before.total == sum(tile_points)
    freeze: "{get(freezes(first_round) + freezes(one_roll_more), 0, '')}"
  flipped(turn): "[move.picks.pose for move in turn.moves if move.move == 'flip']"
  freezes(turn): "[pictured(throw) for throw in turn.throws if not throw.after.found]"
  tile_points: >-
    [tile.pose.night if tile.night else tile.pose.red
     for throw in first_round.throws for tile in taken(throw)]

  pictured(throw):
    bears: "{[pictured_bear(pose_facts(landed(throw)[n]), n) for n in range(len(throw.dice))]}"
    tiles: taken(throw)
    pair: "{len(unique(throw.dice)) == 1 and throw.dice[0] in pairs}"
    lone: "{[name for name in pairs if count(throw.dice, name) == 1]}"
    lacking: unique(without(throw.after.asked, throw.after.there))
  landed(throw): "[name for name in rules.poses for bear in throw.dice if bear == name]"
  taken(throw): >-
    [{'pose': pose_facts(move.before.found[0]), 'night': move.move == 'night'}
     for move in throw.moves if move.step == 'take']
  # Two bears in one pose show different sums, if the pose has several.
  pictured_bear(pose, n): {pose: "{pose}", dice: "two_dice(pose.dice[len(pose.dice) // 2 - n])"}
  two_dice(total): "[[high, total - high] for high in [min(6, total // 2 + 1, total - 1)]][0]"

  # The log sheet has a row for each turn, with the parts of its line under the columns.
  log: "[log_row(first_round.turns[n], cells(first_round.turns[n].parts)) for n in range(3)]"
  log_row(turn, parts):
    player: "{turn.player}"
    line: "{turn.line}"
    parts: "{parts}"
    named: "{by_name(turn) + parts[2:] if parts[0] and 'r' not in parts[1] else parts}"
  cells(parts): >-
    parts[:2] + [join(parts[2:-1], by=' | '), parts[-1]] if len(parts) > 3
    else ['', join(parts[:-1], by=' | '), '', parts[-1]]
  by_name(turn):
    - flip {get(flipped(turn), 0, 'none')}
    - join([join(landed(throw), by='+') for throw in turn.throws], by=' ')

  onward: "'again' if any(left(name) for name in rules.poses) else 'stop'"

# These are played at each build, so they are legal under any values: where a wish cannot be had,
# the nearest thing that can takes its place.
examples:
  first_round:
    players: [Ann, Bob, Cy]
    wishes:
      # A bear that takes nothing, a pair, and two tiles at once.
      - flip: flip back
        throw:
          - &lone_bear {wish: side back, so_that: found}
          - &pair {wish: side side, so_that: found}
          - &two_tiles {wish: back feet, so_that: found}
        decide: ["{onward}", "{onward}", stop]
      # One roll too many.
      - flip: flip face
        throw: [{wish: back back, so_that: found}, {wish: side back, so_that: not found}]
        decide: [again]
      # The night tile that was left behind, and a red one taken in place of a night one.
      - flip: flip sit
        throw: [{wish: side face, so_that: found}, {wish: side sit, so_that: found}]
        take: [night, red]
        decide: ["{onward}", stop]

  one_roll_more:
    players: [Ann, Bob, Cy]
    wishes:
      - flip: flip back
        throw: [*lone_bear, *pair, *two_tiles, {wish: side back, so_that: not found}]
        decide: [again, again, again]
