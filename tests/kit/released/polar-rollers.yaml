# yaml-language-server: $schema=./boardgen.schema.json
# Polar Rollers: the values first, then the kit that prints them.
format: 1
game: polar-rollers
title: Polar Rollers

# Each value is marked with its source. If you own the original, type its values over ours.
#   given     the published rulebook states it
#   inferred  the rulebook is silent, and this is our reading
#   ours      the rulebook leaves it out, so we invented it
rules:
  target: 100             # given: the total that starts the last turns
  partial_match: keep     # inferred: two tiles asked for and one there. keep it, or freeze

  # tiles  given: how many show this pose
  # red    given: points on the red side
  # night  ours: points on the night side
  # dice   ours: the sums of two dice that stand in for one bear, and so the odds
  # pair   given: it takes both bears to claim one tile
  # That the side has the lowest tile is inferred. The other names, and their tiles, are ours.
  poses:
    side: {tiles: 5, red: 1, night: 5, dice: [5, 6, 7, 8, 9], pair: true}
    back: {tiles: 2, red: 5, night: 10, dice: [10, 11, 12]}
    feet: {tiles: 2, red: 10, night: 20, dice: [4]}
    sit: {tiles: 2, red: 15, night: 30, dice: [3]}
    face: {tiles: 2, red: 25, night: 50, dice: [2]}

values:
  minutes: 10–20          # an estimate, for the cover
  score_spaces: 9         # in each lane of the score board
  log_rows: 19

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
  arrow: art/common/arrow.svg
  book: art/common/book.svg
  clock: art/common/clock.svg
  dice: art/common/dice.svg
  fold: art/common/fold.svg
  pencil: art/common/pencil.svg
  players: art/common/players.svg
  printer: art/common/printer.svg
  scissors: art/common/scissors.svg
  trophy: art/common/trophy.svg
  flip: art/polar-rollers/flip.svg
  frozen: art/polar-rollers/frozen.svg
  moon: art/polar-rollers/moon.svg
  roll: art/polar-rollers/roll.svg
  stop: art/polar-rollers/stop.svg
  sun: art/polar-rollers/sun.svg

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
  day: {background: art/polar-rollers/day.svg, color: "{ink.low|if:day:white}"}
  night: {background: art/polar-rollers/night.svg, color: "{ink.low|if:night:star}"}

fragments:
  # The bear in `pose`. To picture a new pose, add bear-<name>.svg.
  bear:
    image: ["art/polar-rollers/bear-{pose.name}.svg", art/polar-rollers/paw.svg]

  # The "day" or "night" `face` of a tile of `pose`. Its `content` goes in the top right corner.
  tile:
    style: "{face}"
    stack:
      - {when: "{ink.low}", image: "art/polar-rollers/{face}-lines.svg"}
      - {use: bear, width: 38, at: [50%, 39.5], anchor: bottom}
      - padding: [3, 3, 2.2]
        spread: true
        column:
          - spread: true
            valign: top
            row:
              - {use: tile_value, font_size: 38, leading: 0.85}
              - use: content
          - style: figure
            color: "{face|is:night|if:white:ink}"
            row:
              - {text: ":{face|is:night|if:moon:sun}: {pose.name}", grow: 1}
              - "{pose.red}{face|is:night|if:n:r}"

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
    background: art/polar-rollers/banner.svg
    height: 18
    color: "{ink.low|if:day:white}"
    font_size: 24
    stack:
      - {when: "{ink.low}", image: art/polar-rollers/banner-lines.svg, fit: stretch}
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

  # A panel under an `icon` and a `heading`.
  step:
    style: panel
    gap: 1.2
    column:
      - valign: middle
        row:
          - {icon: "{icon}", size: 5, color: day}
          - {text: "{heading}", style: subheading}
      - use: content

  # A line of the cover's page list.
  listed:
    when: "{where}"
    valign: middle
    gap: 3
    row:
      - {icon: "{icon}", color: day}
      - {grow: 1, gap: 0, column: [{text: "{what}", bold: true, font_size: 11}, "{note}"]}
      - {text: "{where.count|plural:page:pages} {where}", bold: true, color: night}

  # A frame of the example turn, under its `heading`.
  frame:
    border: ice
    radius: 2.5
    padding: [2.2, 1.5]
    align: center
    gap: 2
    column:
      - {text: "{heading|markup}", style: label, color: day}
      - use: content

  # The two bears of a `roll`, each under the dice that stand in for it.
  rolled_bears:
    gap: 1.2
    row:
      - each: "{roll.bears}"
        gap: 0
        column:
          - {gap: 0.5, row: [{each: "{dice}", die: "{item}", size: 4.6}]}
          - {use: bear, width: 12.8}

  # What the roll card makes of those dice.
  bears_read:
    gap: 0
    min_font_size: 7
    column:
      - {each: "{roll.bears}", text: "{dice|sum} is **{pose.name}**."}
      - use: content

  # All the tiles of `pose`, as they start.
  red_tiles:
    each: "{pose.tiles}"
    with: {face: day}
    use: small_tile

  # A line to write on, which may hold an `entry` already, under its `label` and `hint`.
  field:
    gap: 0.6
    column:
      - row:
          - {text: "{label}", style: label, color: day}
          - {text: "{hint|default:}", style: small}
      - {text: "{entry|default:}", height: 6, valign: bottom, font_size: 11}
      - {height: 0.2, fill: slate}

components:
  cover:
    title: Cover
    size: page
    front:
      style: body
      spread: true
      column:
        - height: 124
          background: art/polar-rollers/title.svg
          color: "{ink.low|if:night:white}"
          stack:
            - when: "{ink.low}"
              image: art/polar-rollers/title-lines.svg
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
        - align: center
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
        - gap: 8
          row:
            - use: section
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
            - use: section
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
        - style: panel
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
        - style: small
          align: center
          text: >-
            An unofficial kit, not made or endorsed by Funko Games, which publishes the original
            Polar Rollers. The words and pictures are our own. So are the night values, the names
            and tiles of the poses, and the dice that stand in for the bears, with their odds.

  rules:
    title: Rules
    size: page
    front:
      style: body
      spread: true
      column:
        - use: banner
          with: {heading: How to play}
        - font_size: 12
          align: center
          text: >-
            Race to **{rules.target} points**. Each roll can add tiles to your haul, but a roll that
            adds none loses it all.
        - use: section
          with: {heading: Set up}
          content:
            - gap: 4
              row:
                - grow: 1
                  gap: 1.2
                  column:
                    - >-
                      Lay the {game.tiles} {game.tiles|plural:tile:tiles} in the middle,
                      :sun: **red** up. Turned over to :moon: **night**, a tile is worth more: its
                      top corner says how much.‡
                    - >-
                      Split four dice into two pairs, and keep them apart as you roll. **Each pair
                      is a bear:** the roll card turns its sum into a pose.‡
                    - >-
                      Write your names on the score board. The youngest starts, and play goes
                      clockwise.†
                - style: [panel, centered]
                  width: 124
                  gap: 2.5
                  row:
                    # Every tile if two rows hold them, and otherwise one of each pose.
                    - when: "{game.tiles|over:14}"
                      style: tile_rows
                      grid:
                        - each: "{game.poses}"
                          as: pose
                          when: "{pose.tiles}"
                          with: {face: day}
                          gap: 0
                          column: [{use: small_tile}, {text: "× {pose.tiles}", style: small}]
                    - unless: "{game.tiles|over:14}"
                      style: tile_rows
                      grid:
                        - {each: "{game.poses}", as: pose, use: red_tiles}
                    - {image: art/polar-rollers/table.svg, width: 25}
        - use: section
          with: {heading: On your turn}
          content:
            - gap: 2
              row:
                - grow: 1
                  gap: 2
                  column:
                    - use: step
                      with: {icon: flip, heading: "First, flip once"}
                      content:
                        - >-
                          Turn any one :sun: red tile to :moon: night. If all are night,
                          skip this.†
                    - use: step
                      with: {icon: roll, heading: Then roll both bears}
                      grow: 1
                      content:
                        - >-
                          **Each bear takes a tile of its pose** from the middle. You must take a
                          match, but where both red and night are there, you pick.†
                        - when: "{game.pairs}"
                          text: >-
                            **Two {game.pairs|or} bears take just one tile** between them. One
                            alone takes nothing, but the other bear still takes its own tile.†
                        - >-
                          If the bears ask for two tiles and only one is there,
                          {rules.partial_match|is:keep|if:take it and play on:you are frozen}.†
                - width: 74
                  gap: 2
                  column:
                    - use: step
                      with: {icon: stop, heading: "Took a tile? Roll again or stop"}
                      grow: 1
                      fill: blush
                      content:
                        - >-
                          Keep your tiles while you roll on. When you **stop**, add the values
                          showing to your total, and put the tiles back, red up.
                    - use: step
                      with: {icon: frozen, heading: "Took none? You are frozen"}
                      grow: 1
                      content:
                        - >-
                          Your turn ends and **scores nothing**. Put your tiles back as they are, so
                          night tiles pile up for the next player.
        - use: section
          with: {heading: An example turn, turn: "{game.example}"}
          content:
            - font_size: 9
              leading: 1.15
              columns: 6
              grid:
                - use: frame
                  with: {heading: ":flip: Flip", pose: "{game.example.flip}"}
                  content:
                    - gap: 0.6
                      column:
                        - {use: small_tile, with: {face: day}}
                        - {icon: arrow, size: 3, rotate: 90, color: slate}
                        - {use: small_tile, with: {face: night}}
                    - text: "{turn.player} turns a red {pose.red} into a night {pose.night}."
                - each: "{turn.rolls}"
                  as: roll
                  use: frame
                  with: {heading: ":roll: Roll {loop.number}"}
                  content:
                    - use: rolled_bears
                    - gap: 1
                      row:
                        - each: "{roll.tiles}"
                          with: {face: "{night|if:night:day}"}
                          use: small_tile
                    - use: bears_read
                      content:
                        - {when: "{roll.pair}", text: They share one tile.}
                        - {when: "{roll.lone}", text: "A lone {roll.lone|or} takes nothing."}
                        - {when: "{roll.tiles|count|over:1}", text: Each takes a tile.}
                        - {when: "{roll.lacking}", text: Only one tile is there to take.}
                - when: "{turn.scores}"
                  use: frame
                  with: {heading: ":stop: Stop"}
                  fill: blush
                  content:
                    - text: "{turn.scores|sum|signed}"
                      style: [figure, centered]
                      height: 28.2
                      font_size: 30
                      color: day
                    - "{turn.player} stops, and adds up her tiles: {turn.scores|and}."
                - when: "{turn.freeze}"
                  use: frame
                  with:
                    heading: ":frozen: {turn.scores|if:Or frozen:Frozen}"
                    roll: "{turn.freeze}"
                  dash: 1
                  content:
                    - use: rolled_bears
                    - {icon: frozen, size: 12, color: night 55%}
                    - min_font_size: 7
                      gap: 0
                      column:
                        - when: "{roll.lacking}"
                          text: >-
                            {rules.partial_match|is:keep|if:No:Too few} {roll.lacking|or} tiles
                            are left.
                        - "This roll {turn.scores|if:would lose her haul:takes no tile}."
            - {text: "In a playtest log, that reads **{game.log.0.line}**", font_size: 9}
        - use: section
          with: {heading: Winning}
          content:
            - valign: middle
              gap: 3
              row:
                - {icon: trophy, size: 8, color: day}
                - >-
                  Once a player’s total reaches **{rules.target}**, everyone else has one last
                  turn, and the **highest total wins**. Passing {rules.target} in those turns earns
                  nobody another.† If the lead is tied, play another game.
        - style: small
          text: >-
            † Our reading, where the published rulebook is silent.
            ‡ Values that are ours. The other rules are as published.

  tiles:
    title: Tiles
    size: 45mm
    each: "{game.poses}"
    as: pose
    name: "{pose.name}"
    copies: "{pose.tiles}"
    front:
      use: tile
      with: {face: day}
      content:
        - text: ":moon: {pose.night}"
          style: [figure, pill]
          height: 6
          fill: "{ink.low|if:white:night}"
          color: "{ink.low|if:night:star}"
    back:
      use: tile
      with: {face: night}
      content:
        - {icon: moon, size: 6}

  # These two are as wide as four tiles, and together fill what the tiles leave of a Letter sheet.
  roll_card:
    title: Roll card
    size: [180mm, "{game.poses|count|over:6|if:125mm:72mm}"]
    front:
      use: card
      with: {heading: Roll card}
      content:
        - gap: 1
          align: center
          row:
            - "Add up each bear’s two dice: :die4: + :die6: = 10."
            - when: "{game.pairs}"
              text: Two **{game.pairs|or}** bears share one tile. One alone takes none.
        - grow: 1
          columns: 6
          balance: true
          grid:
            - each: "{game.poses}"
              as: pose
              style: panel
              padding: [1.8, 1]
              align: center
              gap: 0.8
              column:
                - gap: 0.6
                  balance: true
                  grid:
                    - each: "{pose.dice}"
                      text: "{item}"
                      style: [figure, centered]
                      font_size: 11
                      size: 5.8
                      radius: 1.2
                      fill: "{ink.low|if:frost:night}"
                      color: "{ink.low|if:night:white}"
                - use: bear
                - {text: "{pose.name}", style: figure, font_size: 12}
                - gap: 2.5
                  style: figure
                  font_size: 12
                  row:
                    - {text: ":sun: {pose.red}", color: day}
                    - {text: ":moon: {pose.night}", color: night}
                - {text: "{pose.ways} in 36 · {pose.chance|percent}", style: small}

  score_board:
    title: Score board
    size: [180mm, 99mm]
    front:
      use: card
      with: {heading: Score board}
      content:
        - {text: "Each time you stop, write your new total on your next floe.", align: center}
        - each: "{players.max}"
          grow: 1
          fill: ice 50%
          radius: 5.5
          padding: [0.4, 2.5, 0.4, 1]
          valign: middle
          gap: 0.4
          row:
            - text: Name
              style: [small, pill]
              width: 30
              height: 9
              fill: white
              border: "{ink.low|if:ice:}"
            - each: "{values.score_spaces}"
              image: "art/polar-rollers/floe-{loop.even|if:1:2}.svg"
            - {text: ":trophy: {rules.target}", style: figure, color: day, padding: [0, 0, 0, 1]}

  log:
    title: Playtest log
    size: page
    front:
      style: body
      font_size: 9
      gap: 2.5
      column:
        - use: banner
          with: {heading: Playtest log}
        - gap: 4
          row:
            - {use: field, with: {label: Game, entry: polar-rollers}, width: 24}
            - {use: field, with: {label: Players, hint: "in order of play, with commas"}, grow: 1}
            - {use: field, with: {label: Date}, width: 24}
            - {use: field, with: {label: Rules, hint: code in the footer}, width: 35}
            - {use: field, with: {label: Winner}, width: 24}
        - style: panel
          gap: 5
          row:
            - grow: 1
              gap: 0.8
              column:
                - "**Flip:** the red value of the tile that you turned over, or *none*."
                - >-
                  **Rolls:** each roll, a freezing one too, as two poses joined by +. Add *r* to a
                  pose if you took red although night was there. Or skip the rolls: write *took* and
                  the code in the corner of each tile, as in *took {game.poses.0.red}n
                  {game.poses.0.red}r*.
                - "**Then** *stop* and your points, or *frozen*. The *total* is optional."
                - >-
                  The first {game.log|count} rows are examples. To check a game, type the fields above, the headings
                  and your rows into a spreadsheet, and run *boardgen validate* on it.
            - style: centered
              width: 80
              gap: 1
              columns: 6
              balance: true
              grid:
                - each: "{game.poses}"
                  as: pose
                  gap: 0.3
                  column:
                    - {use: bear, width: "{game.poses|count|over:5|if:11:15}"}
                    - text: "{pose.code|is:S|if:S or :}{pose.red}"
                      style: figure
                      font_size: 12
                      color: day
                    - {text: "{pose.name}", min_font_size: 7, max_lines: 1, color: slate}
        - grow: 1
          gap: 1
          table:
            - style: [label, log_row]
              fill: night
              color: white
              stroke: none
              row:
                - {text: Player, width: 26}
                - {text: Flip, width: 16}
                - {text: Rolls, grow: 1}
                - {text: Stop or frozen, width: 26}
                - {text: Total, width: 20}
            - each: "{game.log}"
              style: log_row
              fill: blush
              stroke: none
              padding: [0.7, 2.5]
              row: ["{player}", {each: "{parts}", text: "{item}"}]
            - each: "{values.log_rows}"
              style: log_row
              grow: 1
              border: ice
              row: [{each: 5}]
