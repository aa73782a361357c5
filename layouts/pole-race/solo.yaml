# yaml-language-server: $schema=../boardgen.schema.json
# The board of rivals, for one player.
fragments:
  scale_box:                   # with: effects, and optionally when it is marked
    style: [blank, centered]
    radius: 2
    padding: 1.2
    gap: 0.6
    fill: "{effects|if:sand:white}"
    column:
      - grow: 1
        gap: 0
        bold: true
        font_size: "{effects|count|over:1|if:9:13}"
        min_font_size: 7
        column:
          - use: badges
          - {text: no effect, unless: "{effects}", style: small, bold: false}
      - {boxes: 1, shape: circle, shows: {tick: "{marked|default:}"}}

  rival:                       # for each of game.scales; with: is_long
    with:
      crowded: "{loop.count|over:3|if:yes:@is_long}"   # then the picture makes way
      scale: "{loop.key}"
    style: card
    fill: ice
    grow: 1
    clip: true
    gap: 0
    column:
      - grow: 1
        align: right
        valign: bottom
        stack:
          - image:
              - "art/rivals/{loop.key}.svg"
              - art/rivals/rival.svg
            fit: "{crowded|if:contain:cover}"
            height: "{loop.count|over:2|if::44}"
            width: "{crowded|if:45%:100%}"
          - unless: "{crowded}"
            anchor: top-left
            width: 104
            padding: [2.5, 4]
            align: left
            column:
              - {text: "{name}", font: heading, font_size: 19, leading: 1.1}
              - {use: dice, with: {side: "{faces|count|over:4|if:14:17}"}}
          - when: "{crowded}"
            anchor: left
            width: 125
            style: beside
            padding: [1, 2.5]
            align: left
            row: [{use: dice, with: {side: 8}}, {text: "{name}", style: heading}]
      - padding: "{crowded|if:1.2:2.5}"
        fill: "{ink.low|if:none:deep}"
        gap: 1.2
        columns: 14
        balance: true
        grid:
          - use: scale_box
            each: "{boxes}"
            as: effects
            unless: "{loop.last}"
            with: {marked: "marks['{scale}'] >= {loop.number}"}
          - style: centered
            radius: 2
            fill: accent
            color: "{ink.low|if:accent:white}"
            padding: 1.2
            gap: 0.4
            column:
              - {icon: lost, unless: "{crowded}"}
              - {text: You lose, bold: true, font_size: 9, min_font_size: 7, max_lines: 1}
              - {boxes: 1, shape: circle, border: ink, shows: {tick: "marks['{scale}'] >= {boxes|count}"}}

  solo_rules:
    style: prose
    gap: 0.4
    column:
      - >-
        Before each turn, **roll {rules.solo.roll} Competitor
        {rules.solo.roll|plural:die:dice} and place {rules.solo.place}**. Each placed die
        marks the next box of the rival with its face.
      - use: scales_in_force

  solo_key:
    when: "{game.scale_key}"
    style: note
    columns: 3
    gap: [2, 1.5]
    grid:
      - each: "{game.scale_key}"
        style: beside
        row:
          - {text: ":{number}:{amount}", bold: true, font_size: 13, max_lines: 1}
          - {text: "{text|markup}", font_size: 9, leading: 1.1, grow: 1}

components:
  solo:
    title: Solo board
    size: page
    when: "{players.solo}"
    front:
      style: page
      column:
        - {use: banner, with: {heading: Solo board}, unless: "{screen}"}
        - {use: solo_rules, unless: "{screen}"}
        - use: rival
          each: "{game.scales}"
          with: {is_long: "{boxes|count|times:@loop.count|over:36}"}
        - use: solo_key
