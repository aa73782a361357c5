# yaml-language-server: $schema=../boardgen.schema.json
# The pages of rules, and the panels of the first.
include: reference.yaml

fragments:
  rule:                        # with: step, name, symbol
    gap: 2
    row:
      - {column: [{use: step}]}
      - width: 34
        padding: [0.8, 0, 0, 0]
        text: ":{symbol}: {name}"
        style: name
      - {grow: 1, gap: 0.6, padding: [0.6, 0, 0, 0], column: [{use: content}]}

  rule_picture:                # content: a small picture, beside a rule's words
    style: centered
    width: 31
    fill: frost
    radius: 2
    padding: 1.5
    gap: 0.8
    row: [{use: content}]

  rule_arrow: {icon: arrow, size: 3, color: accent}

  setup_step:                  # with: words; content: its picture
    style: card
    grow: 1
    clip: true
    gap: 0
    column:
      - style: centered
        height: "{house_rules.shown|if:21:27}"
        fill: ice
        padding: 1.5
        gap: 2
        row: [{use: content}]
      - {text: "{words}", padding: [1.6, 2.5]}

  small_board:                 # with: board, caption
    gap: 0.3
    width: "{house_rules.shown|if:12:15}"
    height: "{house_rules.shown|if:18:24}"
    column:
      - image: "art/setup/{board}.svg"
      - {text: "{caption}", bold: true, font_size: 9, max_lines: 1}

  how_to_play:                 # house rules take their room from the pictures
    style: page
    font_size: "{house_rules.shown|if:9.5:10}"
    gap: 2
    spread: true
    column:
      - {use: banner, with: {heading: How to play}}
      - use: rules_aim
      - use: rules_house
      - use: rules_setup
      - use: rules_round
      - use: rules_turn

  rules_aim:
    gap: 2
    column:
      - unless: "{house_rules.shown}"
        font_size: 11.5
        text: >-
          Lead an expedition across the ice. Raise **Supply** :supply: with your dice, and spend it
          on the route north.
      - gap: 2
        row:
          - use: ending
            with:
              symbol: trophy
              words: >-
                **You win** at once when you have marked all {rules.pole|count} Pole
                {rules.pole|count|plural:box:boxes}.
          - use: ending
            with:
              symbol: wound
              words: >-
                **You are out** at {rules.wound_boxes} {rules.wound_boxes|plural:Wound:Wounds}.
                In a group, the last one left wins.
          - use: ending
            when: "{rules.solo}"
            with:
              symbol: lost
              words: "**Solo, you lose** at once when a rival’s last box is marked."

  rules_house:
    when: "{house_rules.shown}"
    style: [blank, beside]
    border: accent
    border_width: 0.5
    radius: 2.5
    padding: [1.8, 3]
    gap: 3
    row:
      - {text: ":house_rule: House rules", style: name, width: 30}
      - {when: "{house_rules.inline}", use: house_rules_text, grow: 1}
      - unless: "{house_rules.inline}"
        text: They are on a page of their own, and come before the rules here.

  house_rules_text:
    gap: 1
    column:
      - {each: "{house_rules.paragraphs}", text: "{item|markup}"}
      - {unless: "{house_rules.paragraphs}", lines: 2, size: 7, stroke: sea}

  rules_setup:
    use: section
    with: {heading: Set up}
    content:
      - gap: 2
        row:
          - use: setup_step
            grow: 1.35
            with:
              words: >-
                **Take a personal board** each, and agree who is first. Going clockwise, start with
                **{rules.start_supply|and}** Supply: write yours in your ledger’s *Start* box.
            content:
              - each: "{rules.start_supply}"
                unless: "{loop.number|over:4}"
                use: small_board
                with: {board: personal, caption: "{item} :supply:"}
          - use: setup_step
            with:
              words: >-
                **Lay out one more board:** {rules.solo|if:the solo board if you play alone, or
                else :}the 2+ board, where all can reach it.
            content:
              - {use: small_board, when: "{rules.solo}", with: {board: solo, caption: Solo}}
              - {when: "{rules.solo}", text: or, italic: true}
              - {use: small_board, with: {board: table, caption: 2+}}
          - use: setup_step
            with:
              words: >-
                **Share the dice.** Action dice are for your turn. Competitor dice, of another
                colour, open a round.
            content:
              - each:
                  - {name: Action, faces: [2, 5, 6], paint: white, pips: ink}
                  - {name: Competitor, faces: [4], paint: sand, pips: accent}
                gap: 1
                padding: [0, 1]
                column:
                  - gap: 0.8
                    row:
                      - {each: "{faces}", die: "{item}", size: 8, fill: "{paint}", color: "{pips}"}
                  - {text: "{name}", bold: true, font_size: 9}

  rules_round:
    use: section
    with: {heading: A round}
    content:
      - gap: 2
        row: [{use: rules_round_several}, {use: rules_round_solo}]

  rules_round_several:
    when: "{players.max|over:1}"
    style: card
    grow: 1
    padding: [2, 3]
    gap: 0.8
    column:
      - {text: ":players: Two or more", style: name}
      - >-
        The first player rolls **one Competitor die** and sets it on the 2+ board. Its effect holds
        for everyone this round.
      - >-
        **Each takes a turn**, clockwise from the first player. Then the next player clockwise is
        first, so with two you play twice in a row. Skip anyone who is out.
      - unless: "{house_rules.shown}"
        style: beside
        gap: 2
        font_size: 9
        row:
          - each: [[Ann, Bob, Cy], [Bob, Cy, Ann]]
            text: "**Round {loop.number}:** {item}"
            fill: ice
            radius: 1.5
            padding: [1.4, 2.5]

  rules_round_solo:
    when: "{rules.solo}"
    style: card
    grow: 1
    padding: [2, 3]
    gap: 0.8
    column:
      - {text: ":competitor: Solo", style: name}
      - >-
        Roll **{rules.solo.roll} Competitor {rules.solo.roll|plural:die:dice}** and choose
        **{rules.solo.place}**. Each marks the next box of the rival with its face; one rival may
        get several. Then **take a turn**.
      - use: scales_in_force
      - {use: rules_scale_picture, unless: "{house_rules.shown}"}

  rules_scale_picture:
    when: "{rules.solo.active|is:rightmost}"
    style: beside
    gap: 0.8
    font_size: 9
    row:
      - each:
          - {effect: no, marked: yes}
          - {effect: yes, marked: yes}
          - {effect: no, marked: yes}
          - {effect: yes, marked: no}
        style: [blank, centered]
        width: 10
        height: 8
        fill: "{effect|if:sand:white}"
        border: "{loop.number|is:3|if:accent:sea}"
        border_width: "{loop.number|is:3|if:0.6:0.25}"
        gap: 0.2
        row:
          - {icon: pole_cost, size: 3.8, when: "{effect}"}
          - {icon: check, size: 4, color: accent, when: "{marked}"}
      - {text: "The third mark ends the second’s effect.", grow: 1, padding: [0, 1.5]}

  rules_turn:
    use: section
    with: {heading: Your turn}
    content:
      - >-
        **Roll {rules.turn.action_dice} Action {rules.turn.action_dice|plural:die:dice}.** You have
        **{rules.turn.rerolls} {rules.turn.rerolls|plural:re-roll:re-rolls}**; a re-roll throws any
        dice you choose, but never a :die1:, whichever roll it came from. Then **place every die**,
        each in one area, and settle the areas in this order.
      - stroke: ice
        stroke_width: 0.3
        gap: 2.6
        column:
          - use: rules_wounds
          - use: rules_upgrades
          - use: rules_sponsors
          - use: rules_pole
          - use: rules_achievements

  pictured_rule:               # with: words; content: its picture
    gap: 3
    row:
      - {text: "{words}", grow: 1}
      - {use: rule_picture, content: [{use: content}]}

  rules_wounds:
    use: rule
    with: {step: 1, name: Wounds, symbol: wound}
    content:
      - use: pictured_rule
        with:
          words: >-
            Every :die1: goes here. With **{rules.turn.wound_at} or more**, mark one Wound box.
            Wounds stay, but 1s do not carry over. Mark the last box and you are out: your turn
            ends there.
        content:
          - {text: "{rules.turn.wound_at} ×", bold: true, font_size: 11}
          - {die: 1, size: 6}
          - use: rule_arrow
          - {icon: wound, size: 6, color: accent}
      - use: standing_ones

  rules_upgrades:
    use: rule
    with:
      step: 2
      name: Upgrades
      symbol: upgrade
      such: ", like {game.upgrades.furs.name|default:},"
      has_furs: "{rules.upgrades.rewards.furs.effect.wound_at|default:}"
    content:
      - {unless: "{rules.upgrades.slots}", text: There are none in this game.}
      - use: pictured_rule
        when: "{rules.upgrades.slots}"
        with:
          words: >-
            Spend dice to cross off their faces in a slot. A *save up* slot can take
            several turns, in any order; others need all their dice at once. Each slot fills
            once, and buys **any Upgrade** you lack: tick it. It lasts, and already counts in
            steps 3 and 4. One for rolls or Wounds{has_furs|if:@such:} helps from your next turn.
        content:
          - {die: "{rules.upgrades.slots.0.dice.0}", size: 6}
          - {when: "{rules.upgrades.slots.0.dice|count|over:1}", text: …}
          - use: rule_arrow
          - each: "{game.upgrades}"
            when: "{loop.first}"
            use: medallion
            with: {key: "{loop.key}"}
            size: 11

  rules_sponsors:
    use: rule
    with: {step: 3, name: Sponsors, symbol: sponsor_bonus}
    content:
      - use: pictured_rule
        with:
          words: >-
            Any number of dice may go here. **Each adds its value to your Supply**, which you may
            spend this same turn. Fill in a row of your ledger: gain, pay and what is left.
        content:
          - {die: 5, size: 6}
          - use: rule_arrow
          - with: {gain: "{rules.turn.sponsor_bonus|plus:5}"}
            text: "{gain|over:0|if:@gain:0} :supply:"
            bold: true
            font_size: 13
      - use: standing_bonus

  rules_pole:
    use: rule
    with: {step: 4, name: Pole, symbol: pole}
    content:
      - use: pictured_rule
        with:
          words: >-
            At most **{rules.turn.pole_dice} {rules.turn.pole_dice|plural:die:dice} a turn** may go
            on the route. Write its value in your next box and **pay the Supply** shown there. A
            cost never falls below 0, and you cannot go into debt. Box 1 takes any die but a
            :die1:. Each later box takes the next value up, and {game.pole_cycle|first|dice}
            follows {game.pole_cycle|last|dice}.
        content:
          - each: [5, 6, 2]
            gap: 0.3
            row:
              - {use: rule_arrow, unless: "{loop.first}"}
              - text: "{item}"
                style: [written, centered]
                shape: circle
                size: 6.6
                padding: 0
                fill: white
                border: ink
      - use: standing_cost

  rules_achievements:
    use: rule
    when: "{game.goals}"
    with: {step: 5, name: Achievements, symbol: achievement}
    content:
      - use: pictured_rule
        with:
          words: >-
            Not in a solo game. You **must claim** every free goal on the 2+ board that you now
            meet. For each, write your name there and pick a reward that you have not picked
            before, if one is left. Others may pick the same one.
        content:
          - {image: art/goals/goal.svg, size: 9}
          - each: "{rules.achievements.rewards}"
            when: "{loop.first}"
            gap: 0.8
            row: [{use: rule_arrow}, {icon: "{item}", color: accent}]

components:
  rules:
    title: Rules
    size: page
    each: [how_to_play, reference]
    name: "{item}"
    front: {use: "{item}"}

  long_house_rules:            # only if they are too long for the first page of rules
    title: House rules
    size: page
    when: "{house_rules.long}"
    front:
      style: [page, prose]
      column: [{use: banner, with: {heading: House rules}}, {use: house_rules_text, gap: 3}]
