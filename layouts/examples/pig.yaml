# yaml-language-server: $schema=../boardgen.schema.json
# Pig, a traditional game for one die. It is the smallest example: read it first.
format: 1
title: Pig
game: pig
include: pig/kit.yaml                # all that is printed

rules:
  target: 100                        # the score that wins

play:
  players: [2, 6]

  state:
    player: {score: 0}
    turn: {points: 0}                # starts afresh each turn

  turn:
    # Throw the die and add it to your points. A 1 ends your turn, and they are lost.
    throw:
      roll: {into: die}
      do: points += die
      then: {end: die == 1}

    # Throw again, or stop and bank your points. A log need not say "again".
    decide:
      choose:
        again: {label: Throw again, unwritten: true, then: throw}
        stop: {label: Stop and bank, do: score += points}

  endings:
    target: {label: Reached the target, when: score >= rules.target, highest: score}

  # A strategy of your own to try: boardgen simulate pig --bots hold-at-20,search
  bots:
    hold-at-20: {stop: points >= 20 or score + points >= rules.target}

# Figures of your own for `boardgen simulate`, counted at the end of each turn.
measures:
  busts: {label: Turns lost to a 1, share: die == 1}
  banked: {label: Points banked at a time, mean: points, when: die != 1}

# The words of `boardgen play`.
screen:
  player: {score: Score}
  table: {points: This turn}
  prompts:
    throw: Throw the die
    decide: "Bank {points}, or throw again?"
  remarks:
    lost: {after: throw, when: die == 1, text: "A 1! {name} scores nothing this turn"}
