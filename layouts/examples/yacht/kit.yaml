# yaml-language-server: $schema=../../boardgen.schema.json
# What Yacht prints: its rules, four score sheets and a log sheet.
include: [example-style, log-sheet]

theme:
  colors: {ink: "#14304f", accent: "#1d6299", pale: "#e9f4fb", gold: "#f6c445"}

values:
  # How each box is explained. `dice` are an example, and `gives` is what they score.
  boxes:
    ones: {name: Ones, scores: "sum of :die1:", dice: [1, 1, 1, 4, 6], gives: 3}
    twos: {name: Twos, scores: "sum of :die2:", dice: [2, 2, 3, 5, 6], gives: 4}
    threes: {name: Threes, scores: "sum of :die3:", dice: [3, 3, 3, 3, 5], gives: 12}
    fours: {name: Fours, scores: "sum of :die4:", dice: [4, 4, 1, 2, 2], gives: 8}
    fives: {name: Fives, scores: "sum of :die5:", dice: [5, 5, 5, 1, 3], gives: 15}
    sixes: {name: Sixes, scores: "sum of :die6:", dice: [6, 6, 6, 2, 4], gives: 18}
    full_house: {name: Full house, scores: sum of all, dice: [2, 2, 5, 5, 5], gives: 19}
    four_of_a_kind: {name: Four of a kind, scores: sum of all, dice: [4, 4, 4, 4, 6], gives: 22}
    little_straight: {name: Little straight, dice: [1, 2, 3, 4, 5]}
    big_straight: {name: Big straight, dice: [2, 3, 4, 5, 6]}
    choice: {name: Choice, scores: sum of all, dice: [3, 4, 4, 6, 6], gives: 23}
    yacht: {name: Yacht, dice: [3, 3, 3, 3, 3]}

styles:
  entry: {size: [11, 7.5], border: ink 55%, radius: 1.2, align: center, valign: middle, bold: true}

fragments:
  hero: {image: boat.svg, size: [74, 70], at: [103, 4]}

  # A box with no `scores` of its own has a fixed value under rules.
  scores:
    column:
      - {when: "{box.scores|default:}", text: "{box.scores|markup}"}
      - {unless: "{box.scores|default:}", text: "{rules|at:@key} points"}

components:
  rules:
    title: Rules
    size: page
    front:
      use: rules_page
      with:
        scene: sea.svg
        title_color: ink
        title_size: 66
        text_size: 11
        motto: "Five dice, and {rules.boxes|count} boxes to fill."
        facts: {players: "{players.min}–{players.max} players", clock: 10 minutes each, dice: 5 dice, pencil: A pencil}
        print: "Score sheets are on page {pages.sheet|default:}."
        credit: Yacht is a traditional game.
      content:
        - gap: 3
          row:
            - use: step
              with: {number: 1, name: Throw}
              content: ["Take turns, passing to the left. Start yours by throwing **all five dice**."]
            - use: step
              with: {number: 2, name: Throw again?}
              content:
                - >-
                  **Keep any dice** and throw the rest, even ones that you kept before. You have
                  **{rules.throws} {rules.throws|plural:throw:throws} in all**, and may stop sooner.
            - use: step
              with: {number: 3, name: Fill a box}
              content:
                - >-
                  You must fill **one empty box** in your column. Dice that do not fit it score **0**.
        - use: section
          with: {heading: The boxes}
          content:
            - columns: 3
              gap: [3, 2]
              grid:
                - each: "{rules.boxes}"
                  as: key
                  with: {box: "{values.boxes|at:@key}"}
                  border: accent 35%
                  radius: 2
                  padding: [1.5, 2.5, 2]
                  gap: 1
                  column:
                    - spread: true
                      valign: middle
                      row:
                        - {text: "{box.name}", bold: true, color: accent}
                        - {use: scores, font_size: 10}
                    - spread: true
                      valign: middle
                      row:
                        - {use: dice_row, with: {faces: "{box.dice}", side: 7.5}, gap: 0.7}
                        - {when: "{box.gives|default:}", text: "{box.gives}", style: entry}
                        - {unless: "{box.gives|default:}", text: "{rules|at:@key}", style: entry}
            - >-
              A **full house** is three of one number and two of another. Five alike also count as a
              full house, or as four of a kind. Each **straight** needs just the numbers shown, and
              **choice** takes any dice.
        - use: winning
          content:
            - >-
              After **{rules.boxes|count} turns each**, every box is full. The **highest total** wins,
              and a tie is shared. Alone, try to beat your best.

  sheet:
    title: Score sheets
    size: [93, "{screen|if:96:126}"]
    copies: 4
    front:
      padding: [3, 4]
      gap: 0.5
      font_size: 9
      column:
        - height: "{screen|if:8:12}"
          gap: 1
          row:
            - width: 40
              valign: middle
              row:
                - {image: boat.svg, width: 12}
                - {text: "{title}", font: heading, font_size: 20, color: accent, max_lines: 3, leading: 1, grow: 1}
            - each: "{players.count}"
              style: blank
              grow: 1
              border: accent
              padding: 0.6
              column: [{text: Name, font_size: 7, color: accent, align: center, unless: "{screen}"}]
              shows: {write: "names[{loop.index}]"}
        - each: "{rules.boxes}"
          as: key
          with: {box: "{values.boxes|at:@key}"}
          grow: 1
          gap: 1
          row:
            - width: 40
              fill: "{loop.even|if:white:pale}"
              radius: 1.2
              padding: [0, 1.2]
              gap: 0.5
              spread: true
              valign: middle
              row:
                - {text: "{box.name}", bold: true}
                - {use: scores, font_size: 8}
            # What the score rose by in the turn that filled this box.
            - each: "{players.count}"
              style: blank
              grow: 1
              shows:
                write: >-
                  [mine[turn].score - mine[turn - 1].score
                  for mine in [history[{loop.index}]] for turn in range(1, len(mine))
                  if '{key}' in without(mine[turn - 1].empty, mine[turn].empty)]
        - height: "{screen|if:7:9}"
          gap: 1
          row:
            - {text: ":trophy: Total", width: 40, fill: gold 45%, radius: 1.2, padding: [0, 1.2], valign: middle, bold: true, font_size: 11}
            - each: "{players.count}"
              style: blank
              grow: 1
              border: ink
              border_width: 0.6
              shows: {write: "players[{loop.index}].score"}

  log:
    title: Playtest log
    size: page
    front: {use: log_sheet, with: {log_color: accent}}
