# Rules revision c86e70. Logs are judged under it, so do not edit it.
format: 1
game: pig
title: Pig
rules: {target: '100'}
play:
  players: ['2', '6']
  state:
    player: {score: '0'}
    turn: {points: '0'}
  turn:
    throw:
      roll: {into: die}
      do: points += die
      then: {end: die == 1}
    decide:
      choose:
        again: {label: Throw again, unwritten: 'true', then: throw}
        stop: {label: Stop and bank, do: score += points}
  endings:
    target: {label: Reached the target, when: score >= rules.target, highest: score}
  bots:
    hold-at-20: {stop: points >= 20 or score + points >= rules.target}
