# yaml-language-server: $schema=../boardgen.schema.json
# The second page of rules: an example turn, and the key to the icons.
fragments:
  legend:                      # with: symbol, words
    style: beside
    row: [{icon: "{symbol}", size: 6, color: accent}, {text: "{words}", leading: 1.1}]

  example_step:                # with: step, name, faces, words; content: what the board then shows
    style: card
    grow: 1
    padding: 2
    gap: 1.5
    column:
      - {style: beside, row: [{use: step}, {text: "{name}", style: name}]}
      - {use: dice, with: {side: "{faces|count|over:3|if:7:9}"}}
      - {unless: "{faces}", size: 9, border: sea, dash: 1, radius: 2}
      - {text: "{words}", grow: 1}
      - {height: 18, style: centered, fill: ice, radius: 2, row: [{use: content}]}

  example_turn:                # with: example, turn
    use: section
    with: {heading: An example turn, who: "{example.players|first}"}
    content:
      - >-
        It is the first turn of {players.solo|if:a solo:the} game, and {who} has
        {rules.start_supply|first} Supply.
        {turn.affected|if:The figures include a Competitor’s effect:No Competitor affects it}.
      - style: [card, beside]
        fill: ice
        padding: [2, 3]
        gap: 4
        row:
          - grow: 1
            column:
              - {text: ":action_dice: {who} rolls", style: name}
              - row:
                  - {use: dice, with: {faces: "{turn.kept}", side: "{die_size}"}}
                  - {use: dice, with: {faces: "{turn.rerolled}", side: "{die_size}"}}
                gap: 5
          - {when: "{turn.new}", icon: arrow, size: 8, color: accent}
          - when: "{turn.new}"
            grow: 1
            column:
              - {text: ":rerolls: and re-rolls {turn.rerolled|dice}", style: name}
              - row:
                  - {use: dice, with: {faces: "{turn.kept}", side: "{die_size}"}}
                  - {use: dice, with: {faces: "{turn.new}", side: "{die_size}"}}
                gap: 5
      - gap: 2
        font_size: 9.5
        row:
          - use: example_step
            with:
              step: 1
              name: Wounds
              faces: "{turn.ones}"
              words: "{who} has {turn.wounded|if:enough:too few} :die1: for a Wound."
            content:
              - style: [blank, centered]
                size: 11
                border: ink
                stack:
                  - {icon: wound, size: 7, color: sea 55%}
                  - {icon: check, size: 9, color: accent, when: "{turn.wounded}"}
          - use: example_step
            with:
              step: 2
              name: Upgrades
              faces: "{turn.slot}"
              words: >-
                {who} fills {turn.slot|if:a:no} slot and takes
                **{turn.upgrade_name|default:no Upgrade}**.
            content:
              - style: [blank, centered]
                size: 7
                border: ink
                stack: [{icon: check, color: accent, when: "{turn.upgrade}"}]
              - {use: medallion, when: "{turn.upgrade}", with: {key: "{turn.upgrade}"}, size: 14}
          - use: example_step
            with:
              step: 3
              name: Sponsors
              faces: "{turn.sponsors}"
              words: "{who} gains **{turn.income} Supply**, and fills in her ledger."
            content:
              - each: "{values.ledger}"
                gap: 0.3
                column:
                  - {text: "{item}", style: label, tracking: 0}
                  - {text: "{turn|at:@loop.key}", style: [blank, written], width: 11, height: 8}
          - use: example_step
            with:
              step: 4
              name: Pole
              faces: "{turn.pole}"
              words: >-
                {who} pays **{turn.cost} Supply**. The next box takes {turn.next|dice}.
            content:
              - padding: [0, 0, 2, 0]
                stack:
                  - {use: pole_box, with: {cost: "{rules.pole|first}", side: 12, is_last: no}}
                  - {text: "{turn.pole}", style: written, font_size: 16}

  reference:
    style: page
    gap: 2
    spread: true
    with:
      example: "{players.solo|if:@game.examples.solo:@game.examples.several}"
      die_size: "{rules.turn.action_dice|over:5|if:7:10}"
    column:
      - {use: banner, with: {heading: On the ice}}
      - {use: example_turn, when: "{example.turn}", with: {turn: "{example.turn}"}}
      - use: rules_icons
      - use: rules_rewards
      - use: rules_notes
      - use: rules_sources

  rules_icons:
    use: section
    with:
      heading: Effects and icons
      meanings:
        adjust_die: Change one die, after your last roll
        heal: "Heal: rub out a Wound"
        supply: Supply gained or lost
    content:
      - >-
        The effects of Upgrades and Competitors add up. You always roll at least one die, and no
        cost, gain or limit falls below 0.
      - style: card
        padding: [2, 3]
        gap: 3
        stroke: ice
        column:
          - spread: true
            row:
              - use: legend
                each:
                  - {symbol: supply, words: Supply}
                  - {symbol: wound, words: Wound}
                  - {symbol: upgrade, words: Upgrade}
                  - {symbol: pole, words: Pole box}
                  - {symbol: competitor, words: Competitor}
                  - {symbol: achievement, words: Achievement}
                  - {symbol: lost, words: Out}
          - columns: 4
            gap: [3, 1]
            grid:
              - {text: "An effect is an icon with + or − and an amount:", bold: true, leading: 1.1}
              - use: legend
                each:
                  - {symbol: action_dice, words: Action dice rolled}
                  - {symbol: rerolls, words: Re-rolls allowed}
                  - {symbol: sponsor_bonus, words: Supply from each Sponsor die}
                  - {symbol: pole_dice, words: Dice allowed on the Pole in a turn}
                  - {symbol: pole_cost, words: Cost of each Pole box}
                  - {symbol: wound_at, words: 1s needed for a Wound}
                  - {symbol: virtual_ones, words: 1s counted although no die shows them}
              - use: legend
                each: "{meanings}"
                when: "{game.effects|at:@loop.key}"
                with: {symbol: "{loop.key}", words: "{item}"}

  rules_rewards:
    use: section
    when: "{rules.achievements.rewards}"
    with: {heading: Achievement rewards}
    content:
      - Each works once. Tick *picked* on your board when you take it, and *used* once spent.
      - gap: 2
        row:
          - each: "{rules.achievements.rewards}"
            as: key
            with: {reward: "{values.rewards|at:@key}"}
            style: card
            grow: "{key|is:bonus|if:1.4:1}"
            padding: [2, 3]
            gap: 0.8
            column:
              - {text: ":{key}: {reward.name}", style: name}
              - "{reward.text} {reward.detail|markup}"

  rules_notes:
    gap: 2
    row:
      - style: card
        grow: 1
        padding: [2, 3]
        gap: 0.8
        column:
          - {text: ":wound: Weigh the risk", style: name}
          - >-
            With no effect in force, a turn brings a Wound **{game.wound_odds.careful|percent}** of
            the time if you keep your first roll, and **{game.wound_odds.reckless|percent}** if you
            re-roll all that you may.
      - when: "{players.max|over:1}"
        style: card
        grow: 1
        padding: [2, 3]
        gap: 0.8
        column:
          - {text: ":players: More than {players.max} players?", style: name}
          - >-
            It works, with more waiting. Print another personal board for each, and give each
            extra seat 1 Supply more than the last.

  rules_sources:
    style: note
    gap: 0.8
    font_size: 9
    leading: 1.15
    column:
      - {text: ":book: Which rules are ours", style: name}
      - >-
        **Our readings,** where the rulebook of *The First to the Pole* is silent: the order of
        turns and of the areas; which marks of a rival act, and that one may get several; re-rolled
        1s lock; one Wound a turn at most; the slots, and when an Upgrade starts; spending Supply at
        once, and no debt; when goals are tested and rewards used; that every ending is immediate.
      - >-
        **Our inventions:** all names, costs, goals and numbers of boxes; the effects, and how they
        add up; Supply for extra seats.
