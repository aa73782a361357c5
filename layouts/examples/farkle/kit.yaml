# yaml-language-server: $schema=../../boardgen.schema.json
# What Farkle prints: its rules, a score sheet with the scoring beside it, and a log sheet.
include: [example-style, log-sheet]

theme:
  colors: {ink: "#24123d", accent: "#64289a", pale: "#f3edfa", gold: "#ffc93c", red: "#c23223"}

fragments:
  hero: {image: cup.svg, size: [101, 66], at: [92, 7]}

  # One way to score: its `faces` and its `points`.
  worth:
    spread: true
    valign: middle
    row:
      - {use: dice_row, with: {side: 5.6}, gap: 0.6}
      - {text: "{points}", bold: true, font_size: 11}

  kind:
    border: accent 35%
    radius: 2
    padding: [1.5, 2.5, 2]
    gap: 1
    column:
      - {text: "{name}", bold: true, color: accent}
      - use: content

  # A throw in the example: the dice that are `scoring`, the `others`, and its `story`.
  throw:
    grow: 1
    column:
      - gap: 1
        row:
          - {each: "{scoring}", die: "{item}", fill: gold}
          - {each: "{others}", die: "{item}", fill: white}
      - "{story|markup}"

  scoring:
    gap: 2
    row:
      - use: kind
        width: 27
        with: {name: Single dice}
        content:
          - {each: "{rules.singles}", use: worth, with: {faces: ["{loop.key}"], points: "{item}"}}
      - use: kind
        grow: 1
        with: {name: Three alike}
        content:
          - columns: 2
            gap: [9, 1]
            grid:
              - each: "{rules.triples}"
                use: worth
                with: {faces: ["{loop.key}", "{loop.key}", "{loop.key}"], points: "{item}"}
      - use: kind
        width: 29
        with: {name: More alike}
        content:
          - {each: "{rules.times}", unless: "{item|is:1}", text: "{loop.key} dice: **× {item}**"}
          - {text: what three score, font_size: 9}
      - use: kind
        width: 55
        with: {name: "{rules.three_pairs|if:Straight, or three pairs:Straight}"}
        content:
          - {use: worth, with: {faces: [1, 2, 3, 4, 5, 6], points: "{rules.straight}"}}
          - {use: worth, when: "{rules.three_pairs}", with: {faces: [2, 2, 3, 3, 6, 6], points: "{rules.three_pairs}"}}
          - {text: Any three different pairs., when: "{rules.three_pairs}", font_size: 9}

components:
  rules:
    title: Rules
    size: page
    front:
      use: rules_page
      with:
        scene: lights.svg
        title_color: gold
        title_size: 64
        text_size: 10.5
        motto: Six dice. Know when to stop.
        facts: {players: "{players.min}–{players.max} players", clock: 30 minutes, dice: 6 dice, pencil: A pencil}
        print: "The score sheet is page {pages.sheet|default:}."
        credit: Farkle is a traditional game.
      content:
        - use: section
          with: {heading: On your turn}
          content:
            - gap: 3
              row:
                - use: step
                  with: {number: 1, name: Throw}
                  content:
                    - >-
                      The youngest starts. Begin each turn with **all six dice**. If nothing in a throw scores, that is a
                      **farkle**: this turn’s points are lost, and the dice pass to the left.
                - use: step
                  with: {number: 2a, name: Go on…}
                  content:
                    - >-
                      **Set aside** one or more dice that score, count their points, and throw the
                      rest. If you have set aside all six, throw **all six again** and keep counting.
                - use: step
                  with: {number: 2b, name: …or bank}
                  content:
                    - >-
                      **Stop,** and add to your score the points that you set aside, with all that
                      your last throw scores.
                    - when: "{rules.opening}"
                      text: Your **first** bank of the game must be **{rules.opening} or more**. With less, go on.
        - use: section
          with: {heading: What scores}
          content:
            - use: scoring
            - >-
              Dice score together only if they fall **in the same throw**: they never join those that
              you set aside before. Each die counts once, in the way that scores most.
        - use: section
          with: {heading: An example}
          content:
            - gap: 3
              with: {first: "{rules.triples.4}", second: "{rules.singles.1|default:0}"}
              row:
                - use: throw
                  with: {scoring: [4, 4, 4], others: [2, 3, 6], story: "Ann sets aside three 4s for **{first}**, and throws the other three."}
                - {use: then, height: 8}
                - use: throw
                  with: {scoring: [1], others: [3, 4], story: "The 1 makes it **{first|plus:@second}**. She sets it aside too, and throws two."}
                - {use: then, height: 8}
                - use: throw
                  with: {scoring: [], others: [2, 6], story: "Nothing scores. **Farkle!** She banks nothing this turn."}
        - use: winning
          content:
            - >-
              When someone banks and has **{rules.target} or more**, everyone else has one last turn.
              Then the **highest score** wins, and a tie is shared.

  sheet:
    title: Score sheet
    unless: "{screen}"
    size: page
    front:
      gap: 3
      column:
        - use: sheet_top
          with:
            emblem: cup.svg
            note: "When you bank, write your new score.\nFirst bank: **{rules.opening}** or more. Target: **{rules.target}**."
        - use: scoring
        - {use: totals, with: {rows: 22}}

  log:
    title: Playtest log
    size: page
    front: {use: log_sheet, with: {log_color: accent}}

  # The same sheet for `boardgen play`, in a shape that suits a phone.
  screen_sheet:
    title: Score sheet
    when: "{screen}"
    size: [96, 96]
    front:
      padding: 2
      gap: 2
      column:
        - {use: totals, with: {rows: 3}}
        - use: kind
          with: {name: What scores}
          content:
            - columns: 2
              gap: [8, 0.8]
              grid:
                - {each: "{rules.singles}", use: worth, with: {faces: ["{loop.key}"], points: "{item}"}}
                - each: "{rules.triples}"
                  use: worth
                  with: {faces: ["{loop.key}", "{loop.key}", "{loop.key}"], points: "{item}"}
            - spread: true
              row: [{each: "{rules.times}", unless: "{item|is:1}", text: "{loop.key} alike **× {item}**"}]
            - {use: worth, with: {faces: [1, 2, 3, 4, 5, 6], points: "{rules.straight}"}}
            - {use: worth, when: "{rules.three_pairs}", with: {faces: [2, 2, 3, 3, 6, 6], points: "{rules.three_pairs}"}}
