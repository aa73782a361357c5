# yaml-language-server: $schema=../boardgen.schema.json
# Page 1: what the game is, and what to print.
values:
  minutes: 10–20          # an estimate, for the cover

fragments:
  # A line of the cover's page list.
  listed:
    when: "{where}"
    valign: middle
    gap: 3
    row:
      - {icon: "{icon}", color: day}
      - {grow: 1, gap: 0, column: [{text: "{what}", bold: true, font_size: 11}, "{note}"]}
      - {text: "{where.count|plural:page:pages} {where}", bold: true, color: night}

  cover_title:
    height: "{house_rules.long|if:118:124}"
    background: art/title.svg
    color: "{ink.low|if:night:white}"
    stack:
      - when: "{ink.low}"
        image: art/title-lines.svg
      - when: "{ink.low}"
        at: [0, 84]
        width: 100%
        height: 34
        row: [{each: "{game.poses}", as: pose, use: bear}]
      - padding: [10, 10]
        gap: 0
        column:
          - {text: "{title}", font: heading, font_size: 66, leading: 1.1, max_lines: 1}
          - {text: Roll the bears. Grab the tiles. Stop before you freeze., font_size: 15}

  cover_facts:
    align: center
    gap: 9
    font_size: 13
    bold: true
    color: night
    row:
      - ":players: {players.min}–{players.max} players"
      - ":clock: {values.minutes} minutes"
      - ":dice: 4 dice"
      - ":pencil: A pencil"
      - ":scissors: {backs.fold|if:Scissors and glue:Scissors}"

  cover_contents:
    use: section
    with: {heading: What to print}
    width: 92
    content:
      - One copy serves any number of players.
      - stroke: frost
        gap: 2.5
        column:
          - use: listed
            with: {icon: book, what: Rules, where: "{pages.rules}", note: Read first.}
          - use: listed
            with:
              icon: book
              what: House rules
              where: "{pages.long_house_rules}"
              note: Read next.
          - use: listed
            with:
              icon: moon
              what: "{game.tiles} {game.tiles|plural:tile:tiles}"
              where: "{pages.tiles}"
              note: Best on thick paper.
          - use: listed
            with:
              icon: roll
              what: Roll card
              where: "{pages.roll_card}"
              note: Turns dice into bears.
          - use: listed
            with:
              icon: trophy
              what: Score board
              where: "{pages.score_board}"
              note: Use pencil, and it lasts.
          - use: listed
            with:
              icon: pencil
              what: Playtest log
              where: "{pages.log}"
              note: Optional. One line a turn.

  cover_assembly:
    use: section
    with: {heading: Make the tiles, pose: "{game.example.flip}"}
    grow: 1
    content:
      - style: [panel, centered]
        grow: 1
        gap: 3
        row:
          - gap: "{backs.fold|if:0:1}"
            height: fit
            stroke: "{backs.fold|if:white:}"
            stroke_width: 0.4
            dash: 1
            row:
              - each: [day, night]
                as: face
                use: small_tile
                size: 24
                radius: 0
                font_size: 20
          - {icon: arrow, color: day}
          - {use: small_tile, with: {face: day}, size: 24, font_size: 20, rotate: 6}
      - when: "{backs.fold}"
        gap: 0.8
        column:
          - ":scissors: **Cut** out tiles and cards along the solid lines."
          - ":fold: **Fold** on the dashed line, pictures outward, and glue."
      - when: "{backs.duplex}"
        gap: 0.8
        column:
          - ":printer: **Print** on both sides, so night lies behind day."
          - ":scissors: **Cut** out tiles and cards along the solid lines."

  cover_ruler:
    style: panel
    valign: middle
    gap: 4
    row:
      - {icon: printer, size: 8, color: day}
      - grow: 1
        gap: 0
        column:
          - "**Print at 100%:** choose “actual size”, not “fit to page”."
          - The ruler then measures exactly 50 mm.
      - gap: 0.5
        column:
          - width: 50
            gap: 0
            row:
              - {each: 5, width: 10, height: 3, fill: "{loop.even|if:day:night}"}
          - {spread: true, style: small, row: ["0", 50 mm]}

  cover_credit:
    style: small
    font_size: 9
    align: center
    text: >-
      An unofficial kit, not made or endorsed by Funko Games, which publishes the original
      Polar Rollers. The words and pictures are our own. So are the night values, the names
      and tiles of the poses, and the dice that stand in for the bears, with their odds. Made with
      **boardgen**, a program that prints games and checks playtests. You can play without it.

components:
  cover:
    title: Cover
    size: page
    front:
      style: body
      spread: true
      column:
        - use: cover_title
        - use: cover_facts
        - gap: 8
          row:
            - use: cover_contents
            - use: cover_assembly
        - use: cover_ruler
        - use: cover_credit
