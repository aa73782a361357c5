# yaml-language-server: $schema=../boardgen.schema.json
# A playtest log for any game that has `play`:
#
#   include: log-sheet
#   components:
#     log: {size: page, front: {use: log_sheet}}
#
# Field names and column headings stay in English, as the referee reads them.
fragments:
  log_sheet:
    with:
      log: "{log_sheet}"
      words: "{log_sheet.words}"
      tone: "{log_color|default:ink}"
    font_size: 9
    leading: 1.15
    gap: 3
    column:
      - gap: 3
        valign: bottom
        row:
          - {text: "{words.log_title}", font: heading, font_size: 22, color: "{tone}", max_lines: 1}
          - {text: "{title}", grow: 1, align: right, font: heading, font_size: 14, max_lines: 1}
      - {height: 0.8, fill: "{tone}"}
      - gap: 3
        row:
          - {use: log_sheet_field, width: 28, with: {name: Game, entry: "{log.game}"}}
          - {use: log_sheet_field, width: 15, with: {name: Rules, entry: "{log.revision}"}}
          - {use: log_sheet_field, grow: 1, with: {name: Players, hint: "{words.log_players}"}}
          - {use: log_sheet_field, width: 27, with: {name: Date, hint: "{words.log_date}"}}
          - {use: log_sheet_field, width: 33, with: {name: Winner, hint: "{words.log_winner}"}}
      - use: log_sheet_guide
      - use: log_sheet_table
      - use: log_sheet_checking

  log_sheet_field:
    gap: 0.4
    column:
      - row:
          - {text: "{name}", bold: true, color: "{tone}"}
          - {text: "{hint|default:}", italic: true, max_lines: 1}
      - {text: "{entry|default:}", height: 7, valign: bottom, font_size: 10.5, min_font_size: 7}
      - {height: 0.2, fill: ink}

  log_sheet_panel: {fill: "{tone} 8%", radius: 2, padding: [2.5, 3], gap: 5, row: [use: content]}

  log_sheet_guide:
    use: log_sheet_panel
    content:
      - grow: 1
        gap: 0.8
        column:
          - {unless: "{log.has_parts}", text: "{words.log_turns|markup}"}
          - {when: "{log.has_parts}", text: "{words.log_parts|markup}"}
          - {when: "{log.phases}", text: "{words.log_phases|markup} {log.phases|markup}"}
          - {when: "{log.has_openings}", text: "{words.log_rounds|markup}"}
          - {when: "{log.figures}", text: "{words.log_hurry|markup}"}
      - when: "{log.moves}"
        width: "{log.moves|count|over:5|if:124:90}"
        columns: "{log.moves|count|over:5|if:2:1}"
        gap: [3, 0.6]
        height: fit
        grid:
          - each: "{log.moves}"
            as: move
            row:
              - {text: "**{move.word}** {move.picks|upper}", width: 40%}
              - {text: "{move.label}", italic: true, grow: 1}
          - {when: "{log.has_more_moves}", text: …}

  log_sheet_heading:
    gap: 0
    column:
      - {text: "{name}", bold: true, font_size: 10, max_lines: 1}
      - {text: "{hint}", font_size: 8, leading: 1, min_font_size: 7}

  log_sheet_table:
    grow: 1
    gap: 0
    border: "{tone}"
    radius: 2
    clip: true
    stroke: ink 40%
    table:
      - fill: "{tone} 18%"
        gap: 3
        padding: [1.2, 1.5]
        row:
          - {use: log_sheet_heading, when: "{log.has_openings}", width: 11, with: {name: Round, hint: "{words.log_round}"}}
          - {use: log_sheet_heading, when: "{log.has_openings}", width: 24, with: {name: Opening, hint: "{words.log_opening}"}}
          - {use: log_sheet_heading, width: 22, with: {name: Player, hint: "{words.log_player}"}}
          - {use: log_sheet_heading, grow: 1, with: {name: Moves, hint: "{words.log_moves}"}}
          - each: "{log.figures}"
            use: log_sheet_heading
            width: "{log.figures|count|over:2|if:14:20}"
            with: {name: "{item}", hint: "{words.log_figure}"}
      - each: "{log.rows}"
        as: turn
        fill: "{tone} 6%"
        stroke: ink 40%
        gap: 3
        padding: [0.7, 1.5]
        italic: true
        row:
          - {when: "{log.has_openings}", text: "{turn.round}"}
          - {when: "{log.has_openings}", text: "{turn.opening}"}
          - {when: "{loop.first}", text: "{words.log_example} {turn.player}"}
          - {unless: "{loop.first}", text: "{turn.player}"}
          - {text: "{turn.moves}", tracking: 0.04}
          - {each: "{turn.figures}", text: "{item}"}
      - each: "{log.moves|count|over:3|if:15:20}"
        grow: 1
        stroke: ink 40%
        gap: 3
        padding: [0, 1.5]
        row:
          - {each: "{log.has_openings|if:4:2}"}
          - {each: "{log.figures}"}

  log_sheet_checking:
    use: log_sheet_panel
    content:
      - width: 90
        gap: 0.8
        column:
          - {text: "{words.log_check_title}", bold: true, font_size: 11, color: "{tone}"}
          - "{words.log_check|markup}"
          - "{words.log_play|markup}"
      - grow: 1
        fill: white
        border: ink 30%
        radius: 1.5
        padding: [1.5, 2.5]
        gap: 0.3
        valign: middle
        column:
          - "game: {log.game}"
          - "players: {log.players}"
          - "rules: {log.revision}"
          - {each: "{log.lines}", text: "{item}", tracking: 0.02}
