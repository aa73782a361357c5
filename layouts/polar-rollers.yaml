# Polar Rollers: the values first, then the kit that prints them.
#
# Each value is marked with its source. If you own the original, type its values over ours.
#   given     the published rulebook states it
#   inferred  the rulebook is silent, and this is our reading
#   ours      the rulebook leaves it out, so we invented it
format: 1
game: polar-rollers
title: Polar Rollers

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
  minutes: 15–25
  score_spaces: 12        # in each lane of the score board
  log_rows: 20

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
  body: {font_size: 9.5, min_font_size: 9, leading: 1.22}
  small: {font_size: 8, min_font_size: 7, color: slate}
  label: {font_size: 8, min_font_size: 7, bold: true, caps: true, tracking: 0.06}
  heading: {font: heading, font_size: 15, color: night, leading: 1.1}
  subheading: {font: heading, font_size: 12, leading: 1.1}
  figure: {bold: true, leading: 1, max_lines: 1, min_font_size: 7}
  panel: {fill: frost, radius: 2.5, padding: 3}
  centered: {align: center, valign: middle}

  # A tile's two faces. Low ink drops the skies, so there the border tells them apart.
  day:
    background: art/polar-rollers/day.svg
    color: "{ink.low|if:day:white}"
    border: "{ink.low|if:day:}"
  night:
    background: art/polar-rollers/night.svg
    color: "{ink.low|if:night:star}"
    border: "{ink.low|if:night:}"

fragments:
  # The bear in `pose`. To picture a new pose, add bear-<name>.svg.
  bear:
    image: ["art/polar-rollers/bear-{pose.name}.svg", art/polar-rollers/paw.svg]

  # The "day" or "night" `face` of a tile of `pose`. Its `content` goes in the top right corner.
  tile:
    style: "{face}"
    border_width: "{face|is:night|if:0.6:0.3}"
    stack:
      - {when: "{ink.low}", image: "art/polar-rollers/{face}-lines.svg"}
      - {use: bear, width: 38, at: [50%, 40], anchor: bottom}
      - padding: [3, 3, 1.8]
        spread: true
        column:
          - spread: true
            valign: top
            row:
              - {use: tile_value, font_size: 38, leading: 0.85}
              - use: content
          - style: label
            color: "{face|is:night|if:white:ink}"
            row:
              - {text: "{pose.name}", grow: 1, max_lines: 1}
              - {text: "{pose.code}{face|is:night|if:n:r}", caps: false}

  tile_value:
    text: "{face|is:night|if:@pose.night:@pose.red}"
    style: figure

  # The same face in small, for pictures.
  small_tile:
    style: "{face}"
    size: 12
    font_size: 10.5
    radius: 1.2
    align: left
    valign: top
    stack:
      - {use: bear, width: 82%, at: [50%, 95%], anchor: bottom}
      - {use: tile_value, padding: [0.6, 1]}
      - {when: "{face|is:night}", icon: moon, width: 18%, at: [93%, 7%], anchor: top-right}

  # The head of a page or card: its `heading`, with `content` at the right.
  banner:
    background: art/polar-rollers/banner.svg
    height: 20
    color: "{ink.low|if:day:white}"
    padding: [0, 5, 2]
    valign: middle
    gap: 5
    row:
      - {text: "{heading}", font: heading, font_size: 24}
      - use: content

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
    grow: 1
    width: 30
    border: ice
    radius: 2.5
    padding: [2, 1.5]
    align: center
    gap: 1.2
    column:
      - {text: "{heading|markup}", style: label, color: day}
      - use: content

  # The two bears of a `roll`, each under the dice that stand in for it.
  rolled_bears:
    gap: 0.5
    row:
      - each: "{roll.bears}"
        gap: 0
        column:
          - {gap: 0.5, row: [{each: "{dice}", die: "{item}", size: 4.6}]}
          - {use: bear, width: 13}

  bears_read:
    gap: 0
    min_font_size: 7
    column:
      - {each: "{roll.bears}", text: "{dice|sum} is **{pose.name}**."}
      - use: content

  red_tiles:
    each: "{pose.tiles}"
    with: {face: day}
    use: small_tile

  # A `label` on a line to write on.
  field:
    valign: bottom
    row:
      - {text: "{label}", style: label, color: day}
      - {lines: 1, grow: 1, stroke: slate}

components:
  cover:
    title: Cover
    size: page
    front:
      style: body
      font_size: 10
      spread: true
      column:
        - height: 110
          background: art/polar-rollers/title.svg
          color: "{ink.low|if:night:white}"
          stack:
            - when: "{ink.low}"
              image: art/polar-rollers/title-lines.svg
            - when: "{ink.low}"
              at: [0, 70]
              width: 100%
              height: 34
              row: [{each: "{game.poses}", as: pose, use: bear}]
            - padding: [9, 10]
              gap: 0
              column:
                - {text: "{title}", font: heading, font_size: 58, leading: 1.1, max_lines: 1}
                - {text: Roll the bears. Grab the tiles. Stop before you freeze., font_size: 14}
        - align: center
          gap: 12
          font_size: 13
          bold: true
          color: night
          row:
            - ":players: {players.min}–{players.max} players"
            - ":clock: {values.minutes} minutes"
            - ":dice: 4 dice"
            - ":pencil: A pencil"
            - ":scissors: Scissors and glue"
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
                    - gap: 0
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
                    - ":scissors: **Cut** along the solid lines."
                    - ":fold: **Fold** on the dashed line, pictures outward, and glue."
                - when: "{backs.duplex}"
                  gap: 0.8
                  column:
                    - ":printer: **Print** on both sides, so night lies behind day."
                    - ":scissors: **Cut** along the solid lines."
        - style: panel
          valign: middle
          gap: 4
          row:
            - {icon: printer, size: 8, color: day}
            - grow: 1
              text: >-
                **Print at 100%,** or “actual size”, not “fit to page”.
                This ruler then measures exactly 50 mm.
            - gap: 0.5
              column:
                - width: 50
                  gap: 0
                  border: night
                  row:
                    - {each: 5, width: 10, height: 3, fill: "{loop.even|if:white:night}"}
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
        - use: section
          with: {heading: Set up}
          content:
            - gap: 4
              row:
                - grow: 1
                  gap: 1.2
                  column:
                    - >-
                      Lay {game.tiles|plural:the:all} {game.tiles} {game.tiles|plural:tile:tiles} in
                      the middle, :sun: **red** side up. The :moon: **night** side is worth more.‡
                    - >-
                      Split four dice into two pairs. **Each pair is a bear:** the roll card
                      turns its sum into a pose.‡
                    - >-
                      Write your names on the score board. The youngest starts, and play goes
                      clockwise.†
                - style: [panel, centered]
                  width: 124
                  gap: 3
                  row:
                    - when: "{game.tiles|over:14}"
                      columns: 7
                      gap: 1
                      balance: true
                      grid:
                        - each: "{game.poses}"
                          as: pose
                          when: "{pose.tiles}"
                          with: {face: day}
                          gap: 0
                          column: [{use: small_tile}, {text: "× {pose.tiles}", style: small}]
                    - unless: "{game.tiles|over:14}"
                      columns: 7
                      gap: 1
                      balance: true
                      grid:
                        - {each: "{game.poses}", as: pose, use: red_tiles}
                    - {image: art/polar-rollers/table.svg, width: 25}
        - use: section
          with: {heading: On your turn}
          content:
            - gap: 2
              row:
                - use: step
                  with: {icon: flip, heading: Flip}
                  width: 38
                  content:
                    - >-
                      Start by turning any one :sun: red tile to :moon: night. If all are night,
                      skip this.†
                - use: step
                  with: {icon: roll, heading: Roll}
                  grow: 1
                  content:
                    - >-
                      Roll both bears. **Each takes a tile of its pose** from the middle. You must
                      take a match, but you pick red or night.†
                    - when: "{game.pairs}"
                      min_font_size: 7
                      text: >-
                        **{game.pairs|and} {game.pairs|count|plural:is:are} different:** both bears
                        must land that way, and they share one tile. One alone takes nothing, but
                        the other bear still takes its tile.†
                    - when: "{rules.partial_match|is:keep}"
                      text: If the bears ask for two tiles and only one is there, take it and play on.†
                    - when: "{rules.partial_match|is:freeze}"
                      text: If the bears ask for two tiles and only one is there, you are frozen.†
                    - "Took a tile? :roll: **Roll again** or :stop: **stop**. Took none? You are :frozen: **frozen**."
            - gap: 2
              columns: 2
              grid:
                - use: step
                  with: {icon: stop, heading: Stop}
                  content:
                    - >-
                      **Score** the faces showing on the tiles that you took. Put them back in the
                      middle, :sun: red side up. You must roll at least once.†
                - use: step
                  with: {icon: frozen, heading: Frozen}
                  content:
                    - >-
                      **Score nothing** this turn. Put the tiles back as they are, so :moon: night
                      tiles pile up for the next player.
        - use: section
          with: {heading: An example turn, turn: "{game.example}"}
          content:
            - font_size: 9
              leading: 1.15
              row:
                - use: frame
                  with: {heading: ":flip: Flip", pose: "{game.example.flip}"}
                  content:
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
                        - {when: "{roll.lone}", text: "A lone {roll.lone} takes nothing."}
                        - {when: "{roll.tiles|count|over:1}", text: Each takes a tile.}
                - when: "{turn.scores}"
                  use: frame
                  with: {heading: ":stop: Stop"}
                  fill: blush
                  content:
                    - style: centered
                      height: 29.4
                      column:
                        - {text: "{turn.points|signed}", style: figure, font_size: 30, color: day}
                    - "{turn.player} stops, and scores {turn.scores|and}."
                - when: "{turn.freeze}"
                  use: frame
                  with: {heading: ":frozen: {turn.scores|if:Or frozen:Frozen}", roll: "{turn.freeze}"}
                  dash: 1
                  content:
                    - use: rolled_bears
                    - {icon: frozen, size: 12, color: ice}
                    - This roll would take no tile, and so score nothing.
            - style: small
              text: "In the log: {game.log.0.line}"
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
            ‡ Values that are ours. All else is as published.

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
          style: [figure, centered]
          height: 6
          padding: [0, 2]
          radius: 3
          fill: night
          color: star
    back:
      use: tile
      with: {face: night}
      content:
        - {icon: moon, size: 6}

  # These two are as wide as four tiles, and together fill what the tiles leave of a Letter sheet.
  roll_card:
    title: Roll card
    size: [180mm, "{game.poses|count|over:6|if:124mm:70mm}"]
    front:
      style: body
      padding: 0
      gap: 0
      column:
        - use: banner
          with: {heading: Roll card}
          height: 16
        - grow: 1
          padding: [1, 3, 3]
          columns: 6
          balance: true
          grid:
            - each: "{game.poses}"
              as: pose
              style: panel
              padding: [2, 1]
              align: center
              gap: 1
              column:
                - gap: 0.5
                  balance: true
                  grid:
                    - each: "{pose.dice}"
                      text: "{item}"
                      style: [figure, centered]
                      font_size: 12
                      size: 5.8
                      radius: 1.2
                      fill: night
                      color: white
                - use: bear
                - {text: "{pose.name}", style: label, font_size: 10, max_lines: 1}
                - gap: 2.5
                  style: figure
                  font_size: 12
                  row:
                    - {text: ":sun: {pose.red}", color: day}
                    - {text: ":moon: {pose.night}", color: night}
                - {text: "{pose.ways} in 36 · {pose.chance|percent}", style: small}

  score_board:
    title: Score board
    size: [180mm, 101mm]
    front:
      style: body
      padding: 0
      gap: 0
      column:
        - use: banner
          with: {heading: Score board}
          height: 16
        - grow: 1
          padding: [1, 3, 3]
          column:
            - each: "{players.max}"
              grow: 1
              fill: ice 50%
              radius: 6
              padding: [0.6, 2, 0.6, 1.5]
              valign: middle
              gap: 0.5
              row:
                - {text: Name, style: small, width: 30, height: 9.5, fill: white, radius: 4.75, padding: [0, 3]}
                - each: "{values.score_spaces}"
                  image: "art/polar-rollers/floe-{loop.even|if:1:2}.svg"
                - {text: ":trophy: {rules.target}", style: figure, color: day}

  log:
    title: Playtest log
    size: page
    front:
      style: body
      gap: 3
      column:
        - use: banner
          with: {heading: Playtest log}
        - gap: 4
          row:
            - valign: bottom
              row: [{text: Game, style: label, color: day}, polar-rollers]
            - {use: field, with: {label: Players}, grow: 3}
            - {use: field, with: {label: Date}, grow: 1}
            - {use: field, with: {label: Rules}, grow: 1}
        - gap: 2
          font_size: 9
          leading: 1.15
          row:
            - use: step
              with: {icon: flip, heading: Flip}
              width: 44
              content:
                - >-
                  The tile’s **red** value, or **flip none**. A log always names a tile by its red
                  value, even at night.
            - use: step
              with: {icon: roll, heading: Rolls}
              grow: 1
              content:
                - >-
                  Each roll as two pose codes joined by **+**. A night tile is taken unless you add
                  **r** for red. In a hurry, write **took** and the codes in the tiles’ corners.
            - use: step
              with: {icon: stop, heading: Stop or frozen}
              width: 50
              content:
                - >-
                  **stop** and the points scored, or **frozen**. Then the **total** on the score
                  board, if you like.
        - grow: 1
          stroke: ice
          gap: 0
          table:
            - style: label
              fill: night
              color: white
              padding: [1.5, 0]
              row: [{text: Player, width: 24}, {text: Flip, width: 20}, {text: Rolls, grow: 1}, {text: Stop or frozen, width: 30}, {text: Total, width: 22}]
            - each: "{game.log}"
              row: ["{player}", {each: "{parts}", text: "{item}"}]
            - each: "{values.log_rows}"
              grow: 1
              stroke: ice
              row: [{each: 5}]
