# yaml-language-server: $schema=../../boardgen.schema.json
# What Bee Line prints: its rules, a sheet for each player, and a log sheet.
include: [example-style, log-sheet]

theme:
  colors:
    ink: "#3d2c1e"
    honey: "#f8c838"
    amber: "#9a5410"
    sky: "#2c6f9b"
    meadow: "#edf6e0"
    accent: amber
    pale: "#fdf5dc"
    gold: honey

art:
  up: up.svg
  down: down.svg

styles:
  reminder: {font_size: 9, leading: 1.15, grow: 1}

fragments:
  tally:
    valign: middle
    row:
      - {text: "{label}", grow: 1, font_size: 8.5, leading: 1.05, align: right}
      - {width: 13, height: 8, radius: 1.5, fill: white, border: ink, shows: {write: "{points}"}}

  hero:
    stack:
      - {image: bee.svg, size: 42, at: [120, 5], rotate: -10}
      - {at: [90, 48], size: [104, 32], gap: 0, valign: bottom, row: [{each: "{rules.flowers}", image: "{item}.svg", grow: 1}]}

  points:
    grow: 1
    gap: 2
    valign: middle
    row:
      - {text: "{points}", shape: hexagon, size: [15, 13], fill: honey, border: amber, bold: true}
      - {text: "{for}", grow: 1}

  # A stop in the example: the `number` written there, which `way` it had to go, and a `note`.
  stop:
    align: center
    grow: 1
    gap: 1
    column:
      - size: 14
        stack:
          - {text: "{number}", shape: circle, fill: white, border: sky, border_width: 0.4, font_size: 16, bold: true}
          - {icon: "{way}", when: "{way}", size: 3.2, color: sky, at: [50%, 16%], anchor: center}
      - {text: "{note|markup}", font_size: 10.5}

components:
  rules:
    title: Rules
    size: page
    front:
      use: rules_page
      with:
        scene: meadow.svg
        title_color: ink
        title_size: 56
        text_size: 11.5
        motto: Up, down, and round every flower.
        facts: {players: "{players.min}–{players.max} players", clock: 15 minutes, dice: 3 dice, pencil: A pencil each}
        print: "Each player needs a sheet from pages {pages.sheet|default:}."
        credit: Bee Line is our own game.
      content:
        - use: section
          with: {heading: Each round}
          content:
            - gap: 3
              row:
                - use: step
                  with: {number: 1, name: Throw}
                  content:
                    - >-
                      In each of **{rules.rounds} rounds**, one player throws **three dice for everyone**.
                      You all use them, each on your own sheet.
                    - {use: dice_row, with: {faces: [2, 3, 5], side: 11}, style: centered, height: 16}
                - use: step
                  with: {number: 2, name: Visit}
                  content:
                    - >-
                      **Pick one die,** and tick the next cell under its flower. If that flower is
                      full, tick nothing.
                    - style: centered
                      height: 16
                      row:
                        - {die: 2, size: 11, fill: white}
                        - {use: then}
                        - {image: "{rules.flowers.2}.svg", size: 16}
                - use: step
                  with: {number: 3, name: Fly}
                  content:
                    - >-
                      **Add the other two** for your next stop. The sum must be :up: higher or
                      :down: lower than the last number that you wrote.
                    - style: centered
                      height: 16
                      row:
                        - {use: dice_row, with: {faces: [3, 5], side: 11}}
                        - {use: then}
                        - {text: 8, shape: circle, size: 13, fill: white, border: sky, border_width: 0.4, font_size: 14, bold: true}
        - use: section
          with: {heading: A flight}
          content:
            - gap: 4
              row:
                - {use: stop, with: {number: 8, way: "", note: The first stop takes any sum.}}
                - {use: stop, with: {number: 10, way: up, note: "10 is higher than 8, so write it."}}
                - {use: stop, with: {number: ×, way: down, note: "Another 10 is not lower: **cross the stop out**."}}
                - {use: stop, with: {number: 11, way: up, note: "The last number is still 10, and 11 is higher."}}
        - use: section
          with: {heading: Scoring}
          content:
            - gap: 4
              row:
                - {use: points, with: {points: "{rules.stop}", for: "for each stop with a number in it"}}
                - {use: points, with: {points: "{rules.visits|first}–{rules.visits|last}", for: "for each flower: its last ticked cell"}}
                - {use: points, with: {points: "{rules.bouquet}", for: "if you visited every flower"}}
        - use: winning
          content: ["The **highest total** wins, and a tie is shared. Alone, try to beat your best."]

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
            - {image: bee.svg, height: 12}
            - {text: "{title}", font: heading, font_size: 27, max_lines: 1, grow: 1}
            - text: "{players.min}–{players.max} players\n3 dice · {rules.rounds} rounds"
              align: right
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
              shows: {write: name}
              valign: top

        - gap: 4
          unless: "{screen}"
          row:
            - style: reminder
              text: >-
                **Throw** three dice for everyone. Each player picks one die for a flower, and adds
                up the other two for the flight.
            - style: reminder
              text: >-
                **Fly.** Write the sum at your next stop: :up: higher or :down: lower than your last
                number. If it is not, cross the stop out.
            - style: reminder
              text: >-
                **Visit** the flower of your die, and tick its next cell, if any. After the last stop, add up
                your score. The highest wins.

        - grow: 1
          radius: 3
          background: sky.svg
          padding: [0, 1]
          gap: 0
          stroke: ink
          stroke_width: 0.4
          dash: 1
          path: M5 77 l8.2-54 8.2 54 8.2-54 8.2 54 8.2-54 8.2 54 8.2-54 8.2 54 8.2-54 8.2 54 8.2-54
          track:
            - each: "{rules.rounds}"
              size: 12.5
              # A turn that left `written` as it was crossed its stop out.
              with: {turn: "turns[{loop.number}]", before: "turns[{loop.index}]", flown: "len(turns) > {loop.number}"}
              shows:
                write: "{turn}.last if {flown} and {turn}.written > {before}.written else None"
                tick: "{flown} and {turn}.written == {before}.written"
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
              with: {face: "{loop.key}"}
              grow: 1
              fill: meadow
              radius: 2.5
              padding: 1.5
              gap: 1
              align: center
              column:
                - height: 17
                  stack:
                    - {image: "{flower}.svg"}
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
                      shows: {tick: "ticks[{face}] >= {loop.number}"}
            - width: 46
              fill: honey 25%
              radius: 2.5
              padding: 1.5
              gap: 0.8
              spread: true
              column:
                - {use: tally, with: {label: "**{rules.stop}** for each stop with a number in it", points: flight_points}}
                - {use: tally, with: {label: "The **last cell** ticked under each flower", points: flower_points}}
                - {use: tally, with: {label: "**{rules.bouquet}** if you visited **all** the flowers", points: bouquet_points}}
                - {use: tally, with: {label: "**Total**", points: score}}

  log:
    title: Playtest log
    size: page
    front: {use: log_sheet, with: {log_color: accent}}

  # The buttons for picking a die in `boardgen play`.
  flower_buttons:
    when: "{screen}"
    each: "{rules.flowers}"
    name: "die {loop.key}"
    size: [20, 18]
    front:
      stack:
        - {image: "{item}.svg", size: 17, anchor: right}
        - {die: "{loop.key}", size: 9, fill: white, anchor: bottom-left}
