# yaml-language-server: $schema=../boardgen.schema.json
# The sheet for recording a playtest.
values:
  log_rows: 19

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

components:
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
