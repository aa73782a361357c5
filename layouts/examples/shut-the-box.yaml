# yaml-language-server: $schema=../boardgen.schema.json
# Shut the Box, a traditional game for one player. It shows a move with a pick and a rule to obey.
format: 1
title: Shut the Box
game: shut-the-box
include: shut-the-box/kit.yaml       # all that is printed

rules:
  tiles: 9                           # numbered from 1
  one_die_up_to: 6                   # with no higher tile standing, you may throw one die

play:
  players: [1, 1]

  state:
    player: {standing: "range(1, rules.tiles + 1)"}
    turn: {throwing: 2}

  turn:
    # Once the high tiles are shut, choose how many dice to throw. A log shows it by the throw.
    how_many:
      when: max(standing) <= rules.one_die_up_to
      choose:
        one: {label: Throw one die, unwritten: true, do: throwing = 1}
        two: {label: Throw two dice, unwritten: true}

    throw:
      roll: {into: dice, count: throwing}

    # Shut any standing tiles that add up to the throw. If none do, the game is lost.
    cover:
      choose:
        shut:
          label: Shut tiles
          pick: {tiles: subsets(standing)}
          require:
            sum:
              that: sum(tiles) == sum(dice)
              because: "the dice make {sum(dice)}, not {sum(tiles)}"
          do: standing = without(standing, tiles)
      stuck: {finish: stuck}

  endings:
    shut: {label: The box is shut, when: not standing, winner: me}
    stuck: {label: No tiles make the throw, winner: nobody}

# The words of `boardgen play`.
screen:
  player:
    left: {label: Left standing, value: sum(standing)}
  table: {}
  prompts:
    how_many: One die or two?
    throw: "Throw {'one die' if throwing == 1 else 'two dice'}"
    cover: "Shut tiles that make {sum(dice)}"
    shut.tiles: "Shut tiles that make {sum(dice)}"
