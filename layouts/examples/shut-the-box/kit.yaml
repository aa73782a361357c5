# yaml-language-server: $schema=../../boardgen.schema.json
# What Shut the Box prints: its rules, the box, a lid for each tile, and a log sheet.
include: [example-style, log-sheet]

theme:
  colors:
    ink: "#35200f"
    accent: "#1f6a4c"
    pale: "#eaf4ec"
    gold: "#f0c452"
    ivory: "#fdf1d6"
    wood: "#c98a45"
    red: "#8f2a1e"

fragments:
  hero: {image: box.svg, size: [98, 64], at: [94, 10]}

  # Small tiles with these `numbers`.
  tiles:
    gap: 0.8
    row:
      - each: "{numbers}"
        text: "{item}"
        style: centered
        size: [7.5, 11]
        radius: 1.5
        fill: ivory
        border: ink
        color: red
        bold: true
        font_size: 14

  picture: {gap: 2.5, height: 12, style: centered, row: [use: content]}

components:
  rules:
    title: Rules
    size: page
    front:
      use: rules_page
      with:
        scene: parlour.svg
        title_color: ivory
        title_size: 38
        motto: "{rules.tiles} tiles, two dice, and no second chances."
        facts: {players: 1 player, clock: 5 minutes, dice: 2 dice, scissors: Scissors}
        print: "The box is on page {pages.box|default:}."
        credit: Shut the Box is a traditional game.
      content:
        - text: >-
            The tiles from **1 to {rules.tiles}** all start standing. Can you shut every one? Cut out
            the lids, or use coins: a tile with a lid on it is shut for the rest of the game.
          align: center
        - use: section
          with: {heading: Each turn}
          content:
            - gap: 3
              row:
                - use: step
                  with: {number: 1, name: Throw}
                  content:
                    - Throw **two dice**, and add them up.
                    - when: "{rules.one_die_up_to}"
                      text: >-
                        Once no tile higher than **{rules.one_die_up_to}** is standing, you may
                        choose each turn to throw **one die** instead.
                    - use: picture
                      content: [{use: dice_row, with: {faces: [2, 4], side: 10}}, {use: then}, {text: 6, bold: true, font_size: 20}]
                - use: step
                  with: {number: 2, name: Shut}
                  content:
                    - >-
                      Shut **one or more standing tiles** that add up to **exactly** your throw.
                      Only the sum matters, not what each die shows.
                    - Then throw again.
                    - use: picture
                      content:
                        - {use: tiles, with: {numbers: [6]}}
                        - or
                        - {use: tiles, with: {numbers: [1, 5]}}
                        - or
                        - {use: tiles, with: {numbers: [2, 4]}}
                        - or
                        - {use: tiles, with: {numbers: [1, 2, 3]}}
        - use: section
          with: {heading: Stuck?}
          content:
            - gap: 5
              valign: middle
              row:
                - use: picture
                  content: [{use: tiles, with: {numbers: [1, 4]}}, and, {use: dice_row, with: {faces: [1, 2], side: 10}}]
                - text: >-
                    If no standing tiles make your throw, **the game is lost**. Here only 1 and 4
                    stand, and they cannot make 3. Add up what is left, and try to leave less next time.
                  grow: 1
        - use: winning
          content:
            - >-
              Shut the last tile, and **you have shut the box**. With friends, play a game each:
              whoever leaves the least standing wins.

  box:
    title: The box
    size: [186, "{screen|if:56:212}"]
    front:
      background: wood.svg
      border: ink
      padding: 6
      gap: 5
      column:
        - height: 44
          fill: "#6e401c"
          radius: 2
          padding: 2.5
          gap: 1.5
          row:
            - each: "{rules.tiles}"
              text: "{item}"
              style: centered
              grow: 1
              radius: 3
              fill: ivory
              border: ink
              color: red
              bold: true
              font_size: 38
              max_lines: 1
              shows: {tick: "{item} not in standing"}
        - unless: "{screen}"
          grow: 1
          fill: ["#2e8b62", accent]
          gradient: radial
          border: ink
          border_width: 0.8
          radius: 3
          padding: 4
          color: ivory
          column:
            - grow: 1
              style: centered
              border: gold
              radius: 1.5
              column:
                - {text: "{title}", font: heading, font_size: 34, max_lines: 1}
                - {text: "Throw here, and shut tiles that make the sum.", font_size: 13}
        - unless: "{screen}"
          fill: ivory
          border: ink
          radius: 2
          padding: 2.5
          valign: middle
          row:
            - {text: "**Left standing**\ngame by game", width: 26, leading: 1.1}
            - {each: 10, style: blank, grow: 1, height: 11}

  lids:
    title: Lids
    size: [17, 38]
    copies: "{rules.tiles}"
    front:
      background: wood.svg
      padding: 1.8
      column:
        - grow: 1
          style: centered
          border: ink
          radius: 2
          column: [{shape: diamond, size: [6, 9], fill: gold, border: ink}]

  log:
    title: Playtest log
    size: page
    front: {use: log_sheet, with: {log_color: accent}}
