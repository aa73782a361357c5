# yaml-language-server: $schema=../boardgen.schema.json
# The look that the example games share. Each gives its own ink, accent, pale and gold.
theme:
  colors: {accent: "#2b6f9b", pale: accent 10%, gold: "#f6c445"}

art:
  players: common/art/players.svg
  clock: common/art/clock.svg
  dice: common/art/dice.svg
  pencil: common/art/pencil.svg
  scissors: common/art/scissors.svg
  printer: common/art/printer.svg
  trophy: common/art/trophy.svg
  arrow: common/art/arrow.svg

styles:
  heading: {font: heading, font_size: 17, color: accent, leading: 1.1}
  panel: {fill: pale, radius: 2.5, padding: 3}
  centered: {align: center, valign: middle}
  blank: {fill: white, border: ink 55%, radius: 1.2}

fragments:
  # Page 1: the title over `scene`, a row of `facts`, the rules (its content) and what to `print`.
  rules_page:
    gap: 3.5
    font_size: "{text_size|default:12}"
    leading: 1.2
    min_font_size: 9
    column:
      - height: 80
        radius: 4
        clip: true
        stack:
          - {background: "{scene}"}
          - {use: hero}
          - at: [10, 9]
            width: 86
            gap: 3
            color: "{ink.low|if:ink:@title_color}"
            column:
              - text: "{title}"
                font: heading
                font_size: "{title_size}"
                min_font_size: 14
                height: 27
                leading: 1
                valign: bottom
              - {text: "{motto}", font_size: 13, bold: true}
      - gap: 8
        align: center
        bold: true
        font_size: 11
        row:
          - each: "{facts}"
            valign: middle
            row:
              - {icon: "{loop.key}", size: 5, color: accent}
              - "{item}"
      - {grow: 1, padding: [1, 0, 0], gap: 3, spread: true, column: [use: content]}
      - {height: 0.3, fill: accent 40%}
      - gap: 3
        valign: middle
        font_size: 9
        row:
          - {icon: printer, size: 7, color: accent}
          - text: >-
              **Print at actual size.** {print} Page {pages.log|default:}, the log, is optional.
              {credit} Made with **boardgen**, which prints, referees and simulates games.
            grow: 1
          - width: 50
            gap: 0.8
            column:
              - {height: 2.5, gap: 0, border: ink, row: [{each: 5, grow: 1, fill: "{loop.even|if:none:ink}"}]}
              - {text: This bar is 50 mm long, align: center, font_size: 8}

  section:
    gap: 2
    column:
      - valign: middle
        gap: 2.5
        row:
          - {text: "{heading}", style: heading}
          - {grow: 1, height: 0.3, fill: accent 40%}
      - use: content

  # A step of a turn: its `number` and `name`, and then its words and picture.
  step:
    style: panel
    grow: 1
    gap: 2
    column:
      - valign: middle
        gap: 2
        row:
          - {text: "{number}", shape: circle, size: 6.5, fill: accent, color: white, bold: true}
          - {text: "{name}", bold: true, font_size: 13}
      - {grow: 1, gap: 2, spread: true, column: [use: content]}

  dice_row:
    gap: 1
    valign: middle
    row:
      - {each: "{faces}", die: "{item}", size: "{side|default:8}", fill: white}

  then: {icon: arrow, size: 4.5, color: accent}

  winning:
    gap: 3
    valign: middle
    fill: gold 25%
    radius: 2.5
    padding: [2.5, 3]
    row:
      - {icon: trophy, size: 8, color: accent}
      - {grow: 1, column: [use: content]}

  # The top of a sheet: the title, a `note` and the game's `emblem`.
  sheet_top:
    height: 14
    gap: 2.5
    valign: middle
    row:
      - {image: "{emblem}", height: 14}
      - {text: "{title}", font: heading, font_size: 22, color: accent, max_lines: 1, grow: 1}
      - {text: "{note|markup}", align: right, font_size: 9, leading: 1.1}

  # A column for each player, and `rows` of running totals. The screen shows the latest ones.
  totals:
    grow: 1
    gap: 1
    row:
      - each: "{players.count}"
        with: {seat: "{loop.index}"}
        grow: 1
        gap: 1
        column:
          - style: blank
            height: 10
            border: accent
            border_width: 0.6
            padding: [0.6, 1.2]
            column: [{text: Name, font_size: 7, color: accent, unless: "{screen}"}]
            shows: {write: "names[{seat}]"}
          - style: blank
            grow: 1
            gap: 0
            stroke: ink 30%
            column:
              - each: "{rows}"
                grow: 1
                shows:
                  write: >-
                    unique([turn.score for turn in history[{seat}] if turn.score])[-{rows}:][{loop.index}:{loop.number}]
