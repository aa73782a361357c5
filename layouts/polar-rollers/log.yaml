# yaml-language-server: $schema=../boardgen.schema.json
# The sheet for recording a playtest.
values:
  log_rows: 18

fragments:
  # A line to write on, which may hold an `entry` already, under its `label` and `hint`.
  field:
    gap: 0.6
    column:
      - row:
          - {text: "{label}", style: label, color: day}
          - {text: "{hint|default:}", style: small}
      - {text: "{entry|default:}", height: 6, valign: bottom, font_size: 11}
      - {height: 0.2, fill: slate}

  log_fields:
    gap: 4
    row:
      - {use: field, with: {label: Game, entry: "{log_sheet.game}"}, width: 24}
      - {use: field, with: {label: Players, hint: "in order of play, with commas"}, grow: 1}
      - {use: field, with: {label: Date}, width: 24}
      - {use: field, with: {label: Rules, hint: code in the footer}, width: 35}
      - {use: field, with: {label: Winner}, width: 24}

  log_guide:
    style: panel
    padding: [2, 3]
    gap: 5
    with: {pose: "{game.example.flip}"}
    row:
      - grow: 1
        gap: 0.8
        column:
          - >-
            **Write a pose by its name,** or for short by its tile’s red value. Never write the sum
            of the dice: a throw of {pose.dice|first} is *{pose.name}*, or *{pose.red}* for short.
          - "**Flip:** the pose of the tile that you turned over, or *none*."
          - >-
            **Rolls:** each roll, a freezing one too, as two poses joined by +. If you took red
            although night was there, add *r*: *{pose.name}r* or *{pose.red}r*.
          - "**Then** *stop* and your points, or *frozen*. In a hurry, write only that."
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
              - {use: bear, width: "{game.poses|count|over:5|if:9:14}"}
              - {text: "{pose.name}", style: figure, font_size: 11, color: day}
              - {text: "or {pose.red}{pose.code|is:S|if: or S:}", color: slate, max_lines: 1}

  log_table:
    grow: 1
    gap: 0.5
    table:
      - style: [label, log_row]
        fill: night
        color: white
        stroke: none
        row:
          - {text: Turn, width: 9, align: center}
          - {text: Player, width: 20}
          - {text: Flip, width: 16}
          - {text: Rolls, grow: 1}
          - {text: Stop or frozen, width: 26}
          - {text: Total, width: 16}
      - each: "{game.log}"
        with: {cells: "{loop.first|if:@has_names:|if:@named:@parts}"}
        style: log_row
        fill: blush
        stroke: none
        padding: [0.5, 2.5]
        row:
          - {text: e.g., align: center, italic: true, color: slate}
          - "{player}"
          - {each: "{cells}", text: "{item}"}
      - each: "{values.log_rows}"
        style: log_row
        grow: 1
        padding: [0, 2.5]
        border: ice
        row:
          - {text: "{item}", style: [figure, centered], color: slate}
          - {each: 5}

  log_checking:
    style: panel
    padding: [2, 3]
    gap: 4
    row:
      - grow: 1
        gap: 0.8
        leading: 1.12
        column:
          - {text: ":check: Have your game checked", style: subheading, color: night}
          - >-
            **boardgen** is the program that made this kit. It replays a log, and points out any
            broken rule or miscount. Type yours as shown here. Under *players:*, add *rules:* and
            the code at the foot of this page. Save it as *game.log*, and run
            **boardgen validate game.log**. Or send the sheet to whoever gave you the kit.
          - To skip the sheet, **boardgen play** gives your phone a page that keeps the log for you.
      - {use: log_typed, grow: 1.1}

  log_typed:
    fill: white
    border: ice
    radius: 1.5
    padding: [1.5, 2.5]
    gap: 0.3
    valign: middle
    with: {bar: " | "}
    column:
      - "**game:** {log_sheet.game}"
      - "**players:** {game.log.0.player}, {game.log.1.player}, {game.log.2.player}"
      - each: "{game.log}"
        with: {cells: "{loop.first|if:@has_names:|if:@named:@parts}"}
        text: "**{player}:** {cells.0}{cells.0|if:@bar:}{cells.1} | {cells.2}{cells.2|if:@bar:}{cells.3}"

components:
  log:
    title: Playtest log
    size: page
    front:
      style: body
      font_size: 9
      gap: 2.5
      # The first example names its poses, unless a variant's names may be too long for that.
      with: {has_names: "{game.poses|count|over:6|if:no:yes}"}
      column:
        - use: banner
          with: {heading: Playtest log}
        - use: log_fields
        - use: log_guide
        - use: log_table
        - use: log_checking
