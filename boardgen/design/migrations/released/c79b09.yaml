# Rules revision c79b09. Logs are judged under it, so do not edit it.
format: 1
game: shut-the-box
title: Shut the Box
rules: {tiles: '9', one_die_up_to: '6'}
play:
  players: ['1', '1']
  state:
    player: {standing: 'range(1, rules.tiles + 1)'}
    turn: {throwing: '2'}
  turn:
    how_many:
      when: max(standing) <= rules.one_die_up_to
      choose:
        one: {label: Throw one die, unwritten: 'true', do: throwing = 1}
        two: {label: Throw two dice, unwritten: 'true'}
    throw:
      roll: {into: dice, count: throwing}
    cover:
      choose:
        shut:
          label: Shut tiles
          pick: {tiles: subsets(standing)}
          require:
            sum: {that: sum(tiles) == sum(dice), because: 'the dice make {sum(dice)},
                not {sum(tiles)}'}
          do: standing = without(standing, tiles)
      stuck: {finish: stuck}
  endings:
    shut: {label: The box is shut, when: not standing, winner: me}
    stuck: {label: No tiles make the throw, winner: nobody}
