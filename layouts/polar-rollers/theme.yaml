# yaml-language-server: $schema=../boardgen.schema.json
# The colours, icons, styles and fragments that the pieces share.
values:
  house_rules: ""         # a variant that changes `play` says how here, for the rules page

theme:
  colors:
    ink: "#1d1b45"
    day: "#c9352b"
    night: "#272768"
    star: "#ffe6a3"
    ice: "#b4c6e6"
    frost: "#edf2fb"
    blush: "#fdeee8"
    slate: "#565b85"

art:
  arrow: common/art/arrow.svg
  book: common/art/book.svg
  check: common/art/check.svg
  clock: common/art/clock.svg
  dice: common/art/dice.svg
  fold: common/art/fold.svg
  pencil: common/art/pencil.svg
  players: common/art/players.svg
  printer: common/art/printer.svg
  scissors: common/art/scissors.svg
  trophy: common/art/trophy.svg
  flip: art/flip.svg
  frozen: art/frozen.svg
  moon: art/moon.svg
  roll: art/roll.svg
  stop: art/stop.svg
  sun: art/sun.svg

styles:
  body: {font_size: 10, min_font_size: 9, leading: 1.2}
  small: {font_size: 8, min_font_size: 7, color: slate}
  label: {font_size: 8, min_font_size: 7, bold: true, caps: true, tracking: 0.06}
  heading: {font: heading, font_size: 15, color: night, leading: 1.1}
  subheading: {font: heading, font_size: 12, leading: 1.1}
  figure: {bold: true, leading: 1, max_lines: 1, min_font_size: 7}
  panel: {fill: frost, border: "{ink.low|if:ice:}", radius: 2.5, padding: 3}
  log_row: {radius: 2, padding: [1, 2.5], gap: 4, stroke: ice}
  tile_rows: {columns: 7, gap: 1, balance: true}
  pill: {radius: 4.5, padding: [0, 2.2], valign: middle}
  centered: {align: center, valign: middle}

  # A tile's two faces. Low ink drops their skies.
  day: {background: art/day.svg, color: "{ink.low|if:day:white}"}
  night: {background: art/night.svg, color: "{ink.low|if:night:star}"}

fragments:
  # The bear in `pose`. To picture a new pose, add bear-<name>.svg.
  bear:
    image: ["art/bear-{pose.name}.svg", art/paw.svg]

  tile_value:
    text: "{face|is:night|if:@pose.night:@pose.red}"
    style: figure

  # The same face in small, for pictures.
  small_tile:
    style: "{face}"
    size: 12
    font_size: 10.5
    radius: 1.2
    border: "{ink.low|if:@face:}"
    stack:
      - {use: bear, width: 82%, at: [50%, 95%], anchor: bottom}
      - {use: tile_value, anchor: top-left, padding: [0.6, 1]}
      - {when: "{face|is:night}", icon: moon, width: 18%, at: [93%, 7%], anchor: top-right}

  # The `heading` of a page or card.
  banner:
    background: art/banner.svg
    height: 18
    color: "{ink.low|if:day:white}"
    font_size: 24
    stack:
      - {when: "{ink.low}", image: art/banner-lines.svg, fit: stretch}
      - {text: "{heading}", font: heading, padding: [0, 5, 2], valign: middle}

  # A piece with its `content` under a `heading`.
  card:
    style: body
    padding: 0
    gap: 0
    column:
      - {use: banner, height: 15, font_size: 19}
      - {grow: 1, padding: [0.5, 3, 3], column: [use: content]}

  # A `heading` with a rule after it, over its `content`.
  section:
    gap: 2
    column:
      - valign: middle
        gap: 3
        row:
          - {text: "{heading}", style: heading}
          - {grow: 1, height: 0.3, fill: ice}
      - use: content
