# yaml-language-server: $schema=../boardgen.schema.json
# The page of rules.
fragments:
  # A panel under an `icon`, a `heading` and perhaps a `number`.
  step:
    style: panel
    gap: 1.2
    column:
      - valign: middle
        row:
          - when: "{number|default:}"
            text: "{number}"
            style: [figure, centered]
            shape: circle
            size: 5.8
            padding: 0
            font_size: 10
            fill: night
            color: white
          - {text: "{heading}", style: subheading, grow: 1}
          - {icon: "{icon}", size: 5, color: day}
      - use: content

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

  rules_aim:
    unless: "{house_rules.shown}"
    font_size: 12
    align: center
    text: >-
      Race to **{rules.target} points**. Each roll can add tiles to your haul, but a roll that
      adds none loses it all.

  rules_setup:
    use: section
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
                bottom corner says how much.
              - >-
                Split four dice into two pairs, and keep them apart as you roll. **Each pair
                is a bear:** the roll card turns its sum into a pose.
              - >-
                Write your names on the score board. The youngest starts, and play goes
                clockwise.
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
              - {image: art/table.svg, width: 25}

  rules_turn:
    use: section
    with: {heading: On your turn}
    content:
      - gap: 2
        row:
          - grow: 1
            gap: 2
            column:
              - use: step
                with: {number: 1, icon: flip, heading: Flip once}
                content:
                  - >-
                    Turn any one :sun: red tile to :moon: night. If all are night,
                    skip this.
              - use: step
                with: {number: 2, icon: roll, heading: Roll both bears}
                grow: 1
                content:
                  - >-
                    **Each bear takes a tile of its pose** from the middle. You must take a
                    match, but where both red and night are there, you pick.
                  - when: "{game.pairs}"
                    text: >-
                      **Two {game.pairs|or} bears take just one tile** between them. One
                      alone takes nothing, but the other bear still takes its own tile.
                  - >-
                    If the bears ask for two tiles and only one is there,
                    {rules.partial_match|is:keep|if:take it and play on:you are frozen}.
          - width: 86
            gap: 2
            column:
              - use: step
                with: {number: 3a, icon: stop, heading: "Took a tile? Roll again or stop"}
                grow: 1
                fill: blush
                content:
                  - >-
                    Keep your tiles while you roll on. When you **stop**, add the values
                    showing to your total, and put your tiles back, red up. Tiles in the
                    middle stay as they are.
              - use: step
                with: {number: 3b, icon: frozen, heading: "Took none? You are frozen"}
                grow: 1
                content:
                  - >-
                    Your turn ends and **scores nothing**. Put your tiles back as they are, so
                    night tiles pile up for the next player.

  rules_example:
    use: section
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
              - text: "{turn.points|signed}"
                style: [figure, centered]
                height: 28.2
                font_size: 30
                color: day
              - when: "{turn.is_plain_sum}"
                text: "{turn.player} stops, and adds up her tiles: {turn.scores|and}."
              - unless: "{turn.is_plain_sum}"
                text: "{turn.player} stops with {turn.scores|and}, and scores {turn.points}."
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

  rules_winning:
    use: section
    with: {heading: Winning}
    content:
      - valign: middle
        gap: 3
        row:
          - {icon: trophy, size: 8, color: day}
          - >-
            Once a player’s total reaches **{rules.target}**, everyone else has one last
            turn, and the **highest total wins**. Passing {rules.target} in those turns earns
            nobody another. If the lead is tied, play another game.

  rules_house:
    when: "{house_rules.shown}"
    border: day
    border_width: 0.5
    radius: 2.5
    padding: [1.8, 3]
    gap: 3
    valign: middle
    row:
      - {text: House rules, style: subheading, color: day, width: 24}
      - {when: "{house_rules.inline}", use: house_rules_text, grow: 1}
      - unless: "{house_rules.inline}"
        text: They are on a page of their own, and come before the rules here.

  house_rules_text:
    gap: 1
    column:
      - {each: "{house_rules.paragraphs}", text: "{item|markup}"}
      - {unless: "{house_rules.paragraphs}", lines: 2, size: 7, stroke: ice}

  rules_sources:
    style: panel
    padding: [2, 3]
    font_size: 9
    leading: 1.15
    gap: 3
    valign: middle
    row:
      - {text: Which rules are ours, style: subheading, color: night, width: 26}
      - grow: 1
        text: >-
          **Our readings,** where the published rulebook is silent: that play goes clockwise, only
          red tiles flip, and a match must be taken; the choice of red or night; what a lone bear
          takes; what happens when tiles run short; and that last turns earn no more turns.
          **Our inventions:** the night values, the poses and their tiles, and the dice for bears.

components:
  rules:
    title: Rules
    size: page
    front:
      style: body
      font_size: "{house_rules.shown|if:9:10}"
      spread: true
      column:
        - use: banner
          with: {heading: How to play}
        - use: rules_aim
        - use: rules_house
        - use: rules_setup
        - use: rules_turn
        - use: rules_example
        - use: rules_winning
        - use: rules_sources

  long_house_rules:            # only if they are too long for the page of rules
    title: House rules
    size: page
    when: "{house_rules.long}"
    front:
      style: body
      font_size: 11
      gap: 4
      column: [{use: banner, with: {heading: House rules}}, {use: house_rules_text, gap: 3}]
