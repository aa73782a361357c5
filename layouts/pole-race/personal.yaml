# yaml-language-server: $schema=../boardgen.schema.json
# The board that each player writes on.
values:
  ledger: {income: + Gain, cost: − Pay, supply: = Left}   # its columns
  ledger_turns: 15

fragments:
  wounds:
    use: panel
    with: {step: 1, heading: ":wound: Wounds", hint: ""}
    content:
      - grow: 1
        padding: 3
        gap: 2.5
        align: center
        column:
          - style: [blank, centered]
            dash: 1
            radius: 2
            grow: 1
            stack:
              - {height: 17, width: 17}
              - {text: "Every :die1: stays here", color: deep}
          - "**{rules.turn.wound_at} or more** :die1: in a turn: mark a box. The last puts you out."
          - use: standing_ones
          - columns: "{rules.wound_boxes|over:5|if:5:@rules.wound_boxes}"
            balance: true
            gap: 1
            grid:
              - each: "{rules.wound_boxes}"
                style: [blank, centered]
                size: "{rules.wound_boxes|over:3|if:7.5:11}"
                border: "{loop.last|if:accent:ink}"
                border_width: "{loop.last|if:0.6:0.3}"
                shows: {tick: "wounds >= {loop.number}"}
                stack:
                  - image: "{loop.last|if:lost:wound}"
                    width: 62%
                    color: "{loop.last|if:accent:sea} 55%"

  upgrades:
    use: panel
    with: {step: 2, heading: ":upgrade: Upgrades", hint: Cross off a whole slot to tick any one Upgrade}
    content:
      - grow: 1
        with: {is_tight: "{game.upgrades|count|over:4}"}
        padding: ["{is_tight|if:2:3}", 3]
        gap: "{is_tight|if:1.5:3.5}"
        column:
          - {text: There are none in this game., unless: "{rules.upgrades.slots}", align: center}
          - gap: 1.5
            columns: "{rules.upgrades.slots|count|over:3|if:4:3}"
            grid:
              - each: "{rules.upgrades.slots}"
                with: {several: "{dice|count|over:1}"}
                style: centered
                fill: ice
                radius: 2
                padding: "{is_tight|if:1.5:2.5}"
                row:
                  - gap: 1
                    when: "{dice}"
                    with: {slot: "{loop.index}", needed: "{dice}"}
                    columns: "{dice|count}"
                    grid:
                      - each: "{dice}"
                        die: "{item}"
                        size: 8
                        shows: {tick: "count([{needed}][{loop.index}:], {item}) > count(slots[{slot}], {item})"}
                  - text: "{save_up|if:Save up:In one turn}"
                    when: "{save_up|if:yes:@several}"
                    style: label
                    width: 11
          - grow: 1
            columns: 2
            gap: [3, "{is_tight|if:0.6:3.5}"]
            grid:
              - each: "{game.upgrades}"
                style: beside
                gap: "{is_tight|if:1.5:2}"
                row:
                  - {boxes: 1, width: 7, shows: {tick: "'{loop.key}' in upgrades"}}
                  - {use: medallion, with: {key: "{loop.key}"}, size: "{is_tight|if:9:13}"}
                  - grow: 1
                    gap: 0.3
                    font_size: 9
                    leading: 1.12
                    column:
                      - style: beside
                        row:
                          - {text: "{name}", style: name, font_size: 10.5}
                          - {use: badges, color: accent, unless: "{effects|count|over:2}"}
                      - use: effects

  sponsors:
    use: panel
    with: {step: 3, heading: ":sponsor_bonus: Sponsors", hint: ""}
    content:
      - grow: 1
        padding: 2.5
        gap: 1
        column:
          - {text: "Each die adds its value to your Supply.", font_size: 9}
          - {use: standing_bonus, font_size: 9}
          - grow: 1
            gap: 0.6
            style: centered
            table:
              - gap: 0.8
                row:
                  - {width: 4}
                  - {each: "{values.ledger}", text: "{item}", style: label, tracking: 0, grow: 1}
              - grow: 1
                gap: 0.8
                row:
                  - {width: 4}
                  - {}
                  - {text: Start, style: small, bold: true}
                  - {style: blank, border: ink, shows: {write: "turns[0].supply"}}
              - each: "{values.ledger_turns}"
                grow: 1
                gap: 0.8
                row:
                  - {text: "{item}", style: small}
                  - {fill: white, radius: 1.2, border: sea 50%}
                  - {fill: white, radius: 1.2, border: sea 50%}
                  - {style: blank, shows: {write: "[turn.supply for turn in turns[{item}:][:1]]"}}

  chart:
    use: panel
    with:
      step: 4
      heading: ":pole: Pole"
      hint: >-
        {rules.turn.pole_dice} {rules.turn.pole_dice|plural:die:dice} a turn. Write it in your next
        box and pay the cost
      side: "{rules.pole|count|over:16|if:12:17}"
    content:
      - grow: 1
        clip: true
        stack:
          - {image: art/chart.svg, fit: cover}
          - image: art/compass.svg
            unless: "{rules.pole|count|over:11}"
            size: 16
            at: [99%, 99%]
            anchor: bottom-right
          - with: {wide_gap: "{game.upgrades|count|over:4|if:4:6}"}   # many leave a lower map
            stroke: accent
            stroke_width: 1
            dash: 1
            gap: "{rules.pole|count|over:11|if:2:@wide_gap}"
            padding: [2, 3, 3]
            columns: 7         # past about 30 boxes no path has room, and the route snakes in rows
            spread: true
            path:              # from short to long: the first with room for every box is used
              - >-
                M13,86 C23,84 31,81 42,79 S64,82 72,76 S85,58 85,48 S79,25 70,19 S47,12 38,15 S20,32
                22,38 S41,46 50,50
              - >-
                M13,87 C21,86 29,85 37,83 S50,77 58,76 S74,79 80,75 S90,62 90,55 S83,42 80,35 S78,17
                73,14 S58,16 50,16 S35,9 28,12 S14,24 12,32 S12,51 16,56 S27,61 33,60 S44,53 50,50
              - >-
                M11,89 C19,90 25,91 34,91 S50,93 58,91 S74,87 80,81 S91,67 93,58 S94,40 91,32 S82,17
                75,13 S59,8 50,8 S33,8 25,12 S11,24 8,32 S6,50 10,57 S20,67 28,70 S44,73 52,71
                S67,66 71,60 S75,45 73,39 S64,29 58,27 S43,24 38,27 S26,40 28,44 S43,48 50,50
            track:
              - size: "{side}"
                stack:
                  - image: art/ship.svg
                    width: "{side|times:1.8}"
                    at: [40%, 80%]
                    anchor: bottom
              - use: pole_box
                each: "{rules.pole}"
                as: cost
                with: {is_last: "{loop.last}", box_number: "{loop.number}"}
      - style: centered
        padding: [1.5, 2.5]
        gap: 1.2
        row:
          - {text: "Start with any, then keep this order", padding: [0, 2, 0, 0]}
          - each: "{game.pole_cycle}"
            gap: 1.2
            row: [{die: "{item}", size: 7}, {icon: arrow, size: 3.5, color: accent}]
          - {die: "{game.pole_cycle|first}", size: 7, color: sea}
          - {text: "…"}
      - {use: standing_cost, align: center, padding: [0, 0, 1, 0]}

  tick:                        # with: label, and optionally when it is ticked
    gap: 0.3
    align: center
    column:
      - {boxes: 1, shows: {tick: "{ticked|default:false}"}}
      - {text: "{label}", style: small, font_size: 7.5}

  personal_header:
    style: beside
    gap: 8
    row:
      - {text: "{title}", font: heading, font_size: 24, leading: 1, max_lines: 1, width: 48}
      - {use: field, with: {label: Name}, grow: 1}
      - text: "Starting Supply by seat: **{rules.start_supply}**"
        width: "{rules.start_supply|count|over:6|if:70:}"

  personal_turn:
    style: [note, beside]
    padding: [1.2, 3]
    spread: true
    row:
      - {text: Your turn, style: label, color: ink}
      - >-
        :action_dice: **Roll {rules.turn.action_dice}**
        {rules.turn.action_dice|plural:die:dice}
      - {icon: arrow, size: 3.5, color: accent}
      - >-
        :rerolls: **{rules.turn.rerolls} {rules.turn.rerolls|plural:re-roll:re-rolls}** of any
        dice but :die1:
      - {icon: arrow, size: 3.5, color: accent}
      - "**Place** every die"
      - {icon: arrow, size: 3.5, color: accent}
      - "**Settle** the areas in number order"

  personal_achievements:
    use: panel
    when: "{players.several|if:@game.goals:}"
    with:
      step: 5
      heading: ":achievement: Achievements"
      hint: Claim a goal on the 2+ board, then pick a new reward
    content:
      - when: "{rules.achievements.rewards}"
        with: {is_tight: "{rules.achievements.rewards|count|over:3}"}
        padding: [2, 3, 1]
        gap: "{is_tight|if:3:8}"
        stroke: sea
        row:
          - use: reward
            each: "{rules.achievements.rewards}"
            as: key
            with: {reward: "{values.rewards|at:@key}", is_brief: yes}
            grow: 1
            gap: "{is_tight|if:1:2}"
            content:
              - {use: tick, with: {label: picked, ticked: "'{key}' in picked"}}
              - use: tick
                with: {label: used, ticked: "'{key}' in without(picked, held)"}
                unless: "{key|is:heal}"

components:
  personal:
    title: Personal board
    size: page
    copies: "{players.count}"
    front:
      style: page
      gap: 3
      column:
        - {use: personal_header, unless: "{screen}"}
        - {use: personal_turn, unless: "{screen}"}
        - gap: 3
          row: [{use: wounds, width: 48}, {use: upgrades, grow: 1}]
        - grow: 1
          gap: 3
          row: [{use: sponsors, width: 48}, {use: chart, grow: 1}]
        - use: personal_achievements
