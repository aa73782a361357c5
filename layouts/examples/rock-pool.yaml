# yaml-language-server: $schema=../boardgen.schema.json
# A 54-card drafting game. The cards are the rows of rock-pool.csv.
format: 1
title: Rock Pool

rules:
  hand: 9
  rounds: 3

theme:
  colors:
    ink: "#17384a"
    sea: "#1f6478"
    sand: "#fbf4e2"
    gold: "#f6cf65"
    # One for each value in the kind column, so that a card can say fill: "{kind}".
    weed: "#35794a"
    shell: "#3f5292"
    hunter: "#b9432a"

# These names work as :icons: in text, the spreadsheet's too.
art:
  weed: rock-pool/weed.svg
  shell: rock-pool/shell.svg
  hunter: rock-pool/hunter.svg
  pearl: rock-pool/pearl.svg

styles:
  heading: {font: heading, font_size: 16, color: sea}
  pearls: {shape: circle, fill: gold, border: ink, border_width: 0.5, size: 10, font_size: 16, bold: true}

fragments:
  card:
    fill: sand
    padding: 4
    gap: 2
    column:
      - valign: middle
        gap: 2
        row:
          - {icon: "{kind}", size: 8}
          - {text: "{name}", font: heading, font_size: 14, color: "{kind}", max_lines: 1, grow: 1}
      - height: 47
        stack:
          - {background: rock-pool/water.svg, radius: 3, border: "{kind}", border_width: 0.6}
          - {image: "rock-pool/{art}.svg", size: 40, at: [50%, 2], anchor: top}
          - {text: "{pearls}", style: pearls, at: [50%, 100%], anchor: center}
      # A cell prints as typed, unless |markup asks for its icons and bold.
      - text: "{text|markup}"
        grow: 1
        padding: [4, 0, 0]
        font_size: 11.5
        align: center
        valign: middle
      - {text: "{note}", italic: true, font_size: 8, color: ink 80%, align: center}

  step:
    gap: 3
    row:
      - {text: "{number}", shape: circle, size: 6.5, fill: sea, color: white, bold: true}
      - {grow: 1, padding: [0.6, 0, 0], column: [use: content]}

  score:
    grow: 1
    stroke: sea 50%
    gap: 0
    row:
      - {text: "{label}", width: 28, padding: 3, bold: true, valign: middle}
      - {each: 6, grow: 1}

components:
  rules:
    title: Rules
    size: page
    front:
      gap: 7
      font_size: 11.5
      column:
        - height: 60
          radius: 4
          background: rock-pool/shore.svg
          padding: [4, 6, 2]
          valign: bottom
          row:
            - {image: rock-pool/kelp.svg, size: 46}
            - grow: 1
              height: 48
              align: center
              valign: top
              gap: 0
              column:
                - {text: "{title}", font: heading, font_size: 50}
                - {text: 2 to 6 players · 20 minutes · ages 8 and up, bold: true, color: sea}
            - {image: rock-pool/crab.svg, size: 42}
        - gap: 8
          row:
            - grow: 1
              gap: 3
              column:
                - {text: How to play, style: heading}
                - >-
                  The tide is out. Fill your pool with :weed: weeds, :shell: shells and
                  :hunter: hunters that do well side by side.
                - use: step
                  with: {number: 1}
                  content: ["Shuffle, and deal **{rules.hand} cards** to each player."]
                - use: step
                  with: {number: 2}
                  content:
                    - >-
                      All at once, choose a card and add it to **either end** of your pool: a
                      row of cards, face up. Pass the rest of your hand to the left.
                - use: step
                  with: {number: 3}
                  content:
                    - >-
                      Repeat until your pool has **{rules.hand|minus:1} cards**. The tide takes
                      the last card of each hand.
                - use: step
                  with: {number: 4}
                  content:
                    - >-
                      Each card scores the :pearl: pearls under its picture, plus or minus what its
                      text says. A card counts itself as part of your pool.
                - >-
                  Play **{rules.rounds} rounds**, passing the other way each time. The most
                  :pearl: wins, and a tie is shared.
            - use: card
              each: rock-pool.csv
              when: "{name|is:Shore crab}"
              width: 63
              height: 88
              radius: 3
              border: ink 40%
        - grow: 1
          column:
            - {text: Score, style: heading}
            - grow: 1
              border: sea
              radius: 2
              clip: true
              stroke: sea 50%
              gap: 0
              column:
                - {use: score, with: {label: Player}, fill: sea 15%}
                - {use: score, each: "{rules.rounds}", with: {label: "Round {loop.number}"}}
                - {use: score, with: {label: "Total :pearl:"}, fill: gold 30%}

  cards:
    title: Cards
    size: [63mm, 88mm]
    each: rock-pool.csv              # its count column gives the copies
    front:
      use: card
    back:
      background: rock-pool/waves.svg
      align: center
      valign: middle
      gap: 4
      column:
        - shape: circle
          size: 38
          fill: sand
          border: gold
          border_width: 1.2
          column:
            - {image: rock-pool/scallop.svg, size: 26}
        - {text: "{title}", font: heading, font_size: 22, color: white}
