# yaml-language-server: $schema=../boardgen.schema.json
# The pages of rules.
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

  how_to_play:
    style: [page, prose]
    spread: true
    column:
      - {use: banner, with: {heading: How to play}}
      - font_size: 11.5
        text: >-
          You lead an expedition across the ice. Roll dice, raise Supply :supply: from your
          Sponsors and spend it on the route north. **The first to mark all {rules.pole|count}
          Pole {rules.pole|count|plural:box:boxes} :pole: wins.** Push your luck too far, and
          Wounds :wound: will end your journey.
      - use: section
        with: {heading: Set up}
        content:
          - >-
            Everyone takes a personal board and a pen. Agree on a first player. Going clockwise
            from that player, start with **{rules.start_supply|and}** Supply: write yours at the top
            of your Sponsors ledger. Lay out the
            {rules.solo|if:solo or 2+:2+} board, and the dice.
      - use: section
        with: {heading: A round}
        content:
          - gap: 3
            row:
              - when: "{players.max|over:1}"
                style: card
                grow: 1
                padding: [2.5, 3]
                gap: 1
                column:
                  - {text: ":players: Two or more", style: name}
                  - >-
                    The first player rolls **one Competitor die** :competitor: and sets it on the
                    2+ board. Its effect holds for everyone this round.
                  - >-
                    Each player takes a turn, from the first player clockwise. Then the next
                    player clockwise takes the die and is first, so with two you play twice in a
                    row. Skip anyone who is out.†
              - when: "{rules.solo}"
                style: card
                grow: 1
                padding: [2.5, 3]
                gap: 1
                column:
                  - {text: ":competitor: Solo", style: name}
                  - >-
                    Roll **{rules.solo.roll} Competitor {rules.solo.roll|plural:die:dice}** and
                    choose **{rules.solo.place}**. On the solo board, each marks the next box of the
                    rival with its face; one rival may get several.† Then take a turn.
                  - {use: scales_in_force, with: {mark: †}}
      - use: section
        with: {heading: Your turn}
        content:
          - >-
            **Roll {rules.turn.action_dice} Action {rules.turn.action_dice|plural:die:dice}**
            :action_dice:. You have **{rules.turn.rerolls}
            {rules.turn.rerolls|plural:re-roll:re-rolls}** :rerolls:; a re-roll throws any dice you
            choose, but never a :die1:, whichever roll it came from.† Then **place every die** and
            settle the areas of your board in this order.†
          - stroke: ice
            stroke_width: 0.3
            gap: 3.4
            padding: [1.2, 0, 0, 0]
            column:
              - use: rule
                with: {step: 1, name: Wounds, symbol: wound}
                content:
                  - >-
                    Every :die1: goes here. With **{rules.turn.wound_at} or more**, mark one Wound
                    box. Wounds stay, but 1s do not carry over. Mark the last box :lost: and
                    you are out: your turn ends there.†
                  - use: standing_ones
              - use: rule
                with: {step: 2, name: Upgrades, symbol: upgrade}
                content:
                  - unless: "{rules.upgrades.slots}"
                    text: There are none in this game.
                  - when: "{rules.upgrades.slots}"
                    text: >-
                      Spend dice to cross off the same faces in a slot. A *save up* slot takes
                      them in any order, over any number of turns; any other needs all its dice in
                      one turn. Each slot fills once, and buys any Upgrade that you do not have.
                      Tick it: it lasts, and already counts for this turn’s Sponsors and Pole.†
              - use: rule
                with: {step: 3, name: Sponsors, symbol: sponsor_bonus}
                content:
                  - >-
                    Any number of dice may go here. Each adds its value to your Supply :supply:,
                    which you may spend in this same turn.† Each turn has a row in your ledger:
                    what you gain, what you pay and what is left.
                  - use: standing_bonus
              - use: rule
                with: {step: 4, name: Pole, symbol: pole}
                content:
                  - >-
                    At most **{rules.turn.pole_dice} {rules.turn.pole_dice|plural:die:dice} a turn**
                    may go on the route. Write its value in your next box and pay the Supply shown
                    there; you cannot go into debt.† The first box takes any of
                    {game.pole_cycle|dice}. Each later box takes the next value, from turn to turn,
                    and {game.pole_cycle|first|dice} follows {game.pole_cycle|last|dice}.
                  - use: standing_cost
              - use: rule
                when: "{game.goals}"
                with: {step: 5, name: Achievements, symbol: achievement}
                content:
                  - >-
                    Not in a solo game. You must claim every free goal on the 2+ board that you now
                    meet. For each, write your name there and pick a reward that you have not picked
                    before, if one is left.† Others may pick the same one.
      - use: section
        with: {heading: The end}
        content:
          - gap: 3
            row:
              - use: ending
                with:
                  symbol: trophy
                  words: "**You win** at once when you mark the last Pole box.†"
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
                  words: "**Solo, you lose** at once when a rival’s last box is marked.†"
      - text: † Holds our reading, where the original rulebook is silent.
        style: small
        align: right

  legend:                      # with: symbol, words
    style: beside
    row: [{icon: "{symbol}", size: 7, color: accent}, {text: "{words}", leading: 1.1}]

  example_step:                # with: step, name, faces, words; content: what the board then shows
    style: card
    grow: 1
    padding: 2.5
    gap: 2
    column:
      - {style: beside, row: [{use: step}, {text: "{name}", style: name}]}
      - {use: dice, with: {side: "{faces|count|over:3|if:7:11}"}}
      - {unless: "{faces}", size: 11, border: sea, dash: 1, radius: 2}
      - {text: "{words}", grow: 1}
      - {height: 19, style: centered, fill: ice, radius: 2, row: [{use: content}]}

  example_turn:                # with: example, turn
    use: section
    with: {heading: An example turn, who: "{example.players|first}"}
    content:
      - >-
        It is the first turn of {players.solo|if:a solo:the} game, and {who} has
        {rules.start_supply|first} :supply:.
        {turn.affected|if:The figures include a Competitor’s effect:No Competitor affects it}.
      - style: [card, beside]
        fill: ice
        padding: 3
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
              - {use: medallion, when: "{turn.upgrade}", with: {key: "{turn.upgrade}"}, size: 15}
          - use: example_step
            with:
              step: 3
              name: Sponsors
              faces: "{turn.sponsors}"
              words: "{who} gains **{turn.income}** :supply:, and fills in a row of the ledger."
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
                {who} pays **{turn.cost}** :supply:. The next box takes {turn.next|dice}.
            content:
              - padding: [0, 0, 2, 0]
                stack:
                  - {use: pole_box, with: {cost: "{rules.pole|first}", side: 14, is_last: no}}
                  - {text: "{turn.pole}", style: written, font_size: 18}
      - style: [note, beside]
        with: {line: "{example.rows|first}", bar: " | "}
        gap: 4
        font_size: 9.5
        row:
          - {text: ":pencil: As a typed log", style: label}
          - gap: 0
            column:
              - "round {line.round}: comp {line.comp}"
              - "{line.player}: {line.dice}{line.moves|if:@bar:}{line.moves} | supply {line.supply}"

  reference:
    style: [page, prose]
    spread: true
    with:
      example: "{players.solo|if:@game.examples.solo:@game.examples.several}"
      die_size: "{rules.turn.action_dice|over:5|if:7:14}"
    column:
      - {use: banner, with: {heading: On the ice}}
      - {use: example_turn, when: "{example.turn}", with: {turn: "{example.turn}"}}
      - use: section
        with: {heading: Effects and icons}
        content:
          - >-
            Upgrades and Competitors change the numbers of a turn, and their effects add up. You
            always roll at least one die, and no cost, gain or limit falls below 0.
          - style: card
            padding: 3
            gap: 3
            stroke: ice
            font_size: 9.5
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
                gap: [3, 2]
                grid:
                  - {text: "An effect is an icon with + or − and an amount:", bold: true}
                  - use: legend
                    each:
                      - {symbol: action_dice, words: Action dice rolled}
                      - {symbol: rerolls, words: Re-rolls allowed}
                      - {symbol: sponsor_bonus, words: Supply from each Sponsor die}
                      - {symbol: pole_dice, words: Dice allowed on the Pole in a turn}
                      - {symbol: pole_cost, words: Cost of each Pole box}
                      - {symbol: wound_at, words: 1s needed for a Wound}
                      - {symbol: virtual_ones, words: 1s counted although no die shows them}
      - use: section
        when: "{rules.achievements.rewards}"
        with: {heading: Achievement rewards}
        content:
          - Each works once. Tick *picked* on your board when you take it, and *used* once spent.
          - gap: 2
            font_size: 9.5
            row:
              - each: "{rules.achievements.rewards}"
                as: key
                with: {reward: "{values.rewards|at:@key}"}
                style: card
                grow: 1
                padding: [2.5, 3]
                gap: 1
                column:
                  - {text: ":{key}: {reward.name}", style: name}
                  - "{reward.text} {reward.detail|markup}"
      - gap: 3
        font_size: 9.5
        row:
          - style: note
            grow: 1
            gap: 1
            column:
              - {text: Weigh the risk, style: name}
              - >-
                With no effect in force, a turn brings a Wound **{game.wound_odds.careful|percent}**
                of the time if you keep your first roll, and **{game.wound_odds.reckless|percent}**
                if you re-roll all that you may.
          - style: note
            grow: 1.5
            gap: 1
            column:
              - {text: Where the rules come from, style: name}
              - >-
                Rules marked † hold our reading. The others are given by the rulebook of *The First
                to the Pole*. Names, costs, goals, effects and the way they add up, and the number
                of boxes are ours.

components:
  rules:
    title: Rules
    size: page
    each: [how_to_play, reference]
    name: "{item}"
    front: {use: "{item}"}
