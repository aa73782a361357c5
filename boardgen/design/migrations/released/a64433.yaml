# Rules revision a64433. Logs are judged under it, so do not edit it.
format: 1
game: bee-line
title: Bee Line
rules:
  rounds: '12'
  stop: '2'
  visits: ['1', '3', '6', '10']
  bouquet: '12'
  flowers: {'1': daisy, '2': poppy, '3': flax, '4': sunflower, '5': campion, '6': aster}
play:
  players: ['1', '8']
  state:
    player: {score: '0', last: '0', written: '0', ticks: '{die: 0 for die in rules.flowers}'}
  define: {fits(number): round_number == 1 or (number > last if round_number % 2 ==
      0 else number < last), flight_points: written * rules.stop, flower_points: 'sum(rules.visits[ticks[die]
      - 1] for die in ticks if ticks[die])', bouquet_points: 'rules.bouquet if all(ticks[die]
      for die in ticks) else 0'}
  round:
    throw:
      roll: {into: dice, count: '3'}
  turn:
    fly:
      choose:
        visit:
          label: Visit a flower
          pick: {die: unique(dice)}
          require:
            dice: {that: die in dice, because: 'the dice show {dice}, with no {die}'}
          do: "ticks[die] = min(ticks[die] + 1, len(rules.visits))\nif fits(sum(dice)\
            \ - die):\n    last = sum(dice) - die\n    written += 1\n"
      do: score = flight_points + flower_points + bouquet_points
  endings:
    home: {label: The last stop, when: round_number == rules.rounds, after: round,
      highest: score}
