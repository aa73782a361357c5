# yaml-language-server: $schema=../boardgen.schema.json
# Bee Line, a roll-and-write game. It shows one throw that serves every player.
format: 1
title: Bee Line
game: bee-line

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

theme:
  colors:
    ink: "#3d2c1e"
    honey: "#f8c838"
    amber: "#9a5410"
    sky: "#2c6f9b"
    meadow: "#edf6e0"

art:
  up: bee-line/up.svg
  down: bee-line/down.svg

styles:
  step: {font_size: 9, leading: 1.15, grow: 1}

fragments:
  tally:
    valign: middle
    row:
      - {text: "{label}", grow: 1, font_size: 8.5, leading: 1.05, align: right}
      - {width: 13, height: 8, radius: 1.5, fill: white, border: ink}

components:
  sheet:
    title: Player sheets
    size: [190mm, 129mm]
    copies: 4
    front:
      padding: 5
      gap: 2.5
      column:
        - valign: middle
          gap: 3
          row:
            - {image: bee-line/bee.svg, height: 12}
            - {text: "{title}", font: heading, font_size: 27}
            - text: "Any number of players\n3 dice · {rules.rounds} rounds"
              grow: 1
              font_size: 8.5
              color: amber
              bold: true
            - width: 58
              height: 10
              padding: [1, 2]
              radius: 2
              border: amber
              column:
                - {text: Name, font_size: 8, color: amber}
              valign: top

        - gap: 4
          row:
            - style: step
              text: >-
                **Roll** three dice for everyone. Each player picks one die for a flower, and adds
                up the other two for the flight.
            - style: step
              text: >-
                **Fly.** Write the sum at your next stop: :up: higher or :down: lower than your last
                number. If it is not, cross the stop out.
            - style: step
              text: >-
                **Visit** the flower of your die, and tick its next cell, if any. After the last stop, add up
                your score. The highest wins.

        - grow: 1
          radius: 3
          background: bee-line/sky.svg
          padding: [0, 1]
          gap: 0
          stroke: ink
          stroke_width: 0.4
          dash: 1
          path: M5 77 l8.2-54 8.2 54 8.2-54 8.2 54 8.2-54 8.2 54 8.2-54 8.2 54 8.2-54 8.2 54 8.2-54
          track:
            - each: "{rules.rounds}"
              size: 12.5
              stack:
                - {shape: circle, fill: white, border: sky, border_width: 0.4}
                - icon: "{loop.even|if:up:down}"
                  unless: "{loop.first}"
                  size: 2.6
                  color: sky
                  at: [50%, 18%]
                  anchor: center

        - gap: 2
          row:
            - each: "{rules.flowers}"
              as: flower
              grow: 1
              fill: meadow
              radius: 2.5
              padding: 1.5
              gap: 1
              align: center
              column:
                - height: 17
                  stack:
                    - {image: "bee-line/{flower}.svg"}
                    - {die: "{loop.key}", size: 6, anchor: bottom-left}
                - columns: 2
                  gap: 0.8
                  grid:
                    - each: "{rules.visits}"
                      text: "{item}"
                      shape: hexagon
                      size: 8
                      fill: honey 35%
                      border: amber
                      color: amber
                      font_size: 9
                      bold: true
            - width: 46
              fill: honey 25%
              radius: 2.5
              padding: 1.5
              gap: 0.8
              spread: true
              column:
                - {use: tally, with: {label: "**{rules.stop}** for each stop with a number in it"}}
                - {use: tally, with: {label: "The **last cell** ticked under each flower"}}
                - {use: tally, with: {label: "**{rules.bouquet}** if you visited **all** the flowers"}}
                - {use: tally, with: {label: "**Total**"}}
