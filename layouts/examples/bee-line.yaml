# yaml-language-server: $schema=../boardgen.schema.json
# Bee Line, a roll-and-write game. It shows one throw that serves every player.
format: 1
title: Bee Line
game: bee-line
include: bee-line/kit.yaml           # all that is printed

rules:
  rounds: 12                         # a stop for each; the path below has as many corners
  stop: 2                            # points for each number on the flight
  visits: [1, 3, 6, 10]              # points for a flower, by how often you came
  bouquet: 12                        # points for visiting every flower
  flowers: {1: daisy, 2: poppy, 3: flax, 4: sunflower, 5: campion, 6: aster}

play:
  players: [1, 8]

  state:
    player:
      score: 0
      last: 0                        # the last number written on the flight
      written: 0                     # how many stops have a number
      ticks: "{die: 0 for die in rules.flowers}"

  define:
    # The flight goes up to each even stop and down to each odd one. The first takes any number.
    fits(number): >-
      round_number == 1 or (number > last if round_number % 2 == 0 else number < last)
    flight_points: written * rules.stop
    flower_points: sum(rules.visits[ticks[die] - 1] for die in ticks if ticks[die])
    bouquet_points: rules.bouquet if all(ticks[die] for die in ticks) else 0

  # A round opens with one throw, which lasts until every player has used it.
  round:
    throw:
      roll: {into: dice, count: 3}

  turn:
    # Pick one die for a flower. The other two add up to the number for your next stop.
    fly:
      choose:
        visit:
          label: Visit a flower
          pick: {die: unique(dice)}
          require:
            dice: {that: die in dice, because: "the dice show {dice}, with no {die}"}
          do: |
            ticks[die] = min(ticks[die] + 1, len(rules.visits))
            if fits(sum(dice) - die):
                last = sum(dice) - die
                written += 1
      do: score = flight_points + flower_points + bouquet_points

  endings:
    home: {label: The last stop, when: round_number == rules.rounds, after: round, highest: score}

# The words of `boardgen play`.
screen:
  player: {score: Score}
  table: {}
  prompts:
    throw: Throw three dice for everyone
    visit.die: >-
      Pick a die for a flower. The other two
      {'may make any number' if round_number == 1 else 'should make more than' if round_number % 2 == 0 else 'should make less than'}
      {last or ''}
