# yaml-language-server: $schema=../boardgen.schema.json
# The sheet for recording a playtest.
fragments:
  log_row:                     # with: line, or else blank
    stroke: ice
    stroke_width: 0.4
    radius: 1.5
    gap: 3
    padding: [0, 1.5]
    valign: middle
    row:
      - {text: "{line.round|default:}", width: 10, align: center}
      - {text: "{line.comp|default:}", width: 17}
      - {text: "{line.player|default:}", width: 19}
      - {text: "{line.dice|default:}", width: 38}
      - {text: "{line.moves|default:}", grow: 1}
      - {text: "{line.supply|default:}", width: 11, align: center}

  log_words:                   # with: label, things
    when: "{things}"
    row:
      - {text: "{label}", style: label, width: 17, padding: [0.3, 0]}
      - grow: 1
        columns: 4
        gap: [2, 0.3]
        grid: [{each: "{things}", text: "**{loop.key}**  {name}"}]

components:
  log:
    title: Playtest log
    size: page
    front:
      style: page
      gap: 2.5
      with: {example: "{players.solo|if:@game.examples.solo:@game.examples.several}"}
      column:
        - {use: banner, with: {heading: Playtest log}}
        - gap: 4
          row:
            - style: beside
              row: [{text: Game, style: label}, {text: pole-race, bold: true}]
            - {use: field, with: {label: Players}, grow: 2.2}
            - {use: field, with: {label: Date}, grow: 1}
            - {use: field, with: {label: Rules}, grow: 1}
            - {use: field, with: {label: Winner}, grow: 1.2}
        - style: card
          padding: [2.5, 3]
          font_size: 9
          gap: 3
          stroke: ice
          stroke_width: 0.4
          column:
            - gap: 5
              row:
                - grow: 1.1
                  gap: 0.8
                  column:
                    - >-
                      Name the **Players** in seat order, with commas. Copy **Rules** from the foot
                      of this page. Write one row for each turn.
                    - >-
                      **Comp**, on a round’s first row, is the Competitor die: **4**, or
                      **4 chosen** with Select. Solo, the dice placed, then any left: **2 5 (6)**.
                    - >-
                      **Dice** is the roll, then **>** and all the dice as they lie after each
                      re-roll, a reward’s too. **Supply** is what you have left.
                - grow: 1
                  gap: 0.1
                  table:
                    - "**Moves** go in any order, with commas between:"
                    - each:
                        - {move: up 2 3, words: "dice on one slot, then the Upgrade if it fills"}
                        - {move: sp 2 5, words: "dice on Sponsors, or “sp rest” for all left"}
                        - {move: pole 3 4, words: "dice on the Pole, in box order"}
                        - {move: bonus 4, words: "you use Bonus, and its die shows 4"}
                      row: [{text: "{move}", bold: true, width: 14}, "{words}"]
                    - each: "{game.goals}"
                      when: "{loop.first}"
                      with: {pick: "{rules.achievements.rewards.0|default:}"}
                      text: "**claim {loop.key} {pick}**  a goal, and the reward picked"
            - gap: 0.6
              column:
                - {use: log_words, with: {label: Upgrades, things: "{game.upgrades}"}}
                - {use: log_words, with: {label: Goals, things: "{game.goals}"}}
                - when: "{rules.achievements.rewards}"
                  row:
                    - {text: Rewards, style: label, width: 17, padding: [0.3, 0]}
                    - "**{rules.achievements.rewards}**"
        - style: card
          grow: 1
          clip: true
          gap: 0
          column:
            - use: log_row
              with:
                line:
                  round: Round
                  comp: Comp
                  player: Player
                  dice: Dice
                  moves: Moves
                  supply: Supply
              height: 7
              padding: [0, 3]
              radius: 0
              style: dark
              stroke: deep
              bold: true
            - grow: 1
              padding: 1.5
              gap: 0.8
              column:
                - fill: sand
                  radius: 1.5
                  padding: [1, 0]
                  gap: 0.8
                  column:
                    - {use: log_row, each: "{example.rows}", as: line, stroke: accent 30%}
                    - text: "An example{players.solo|if:, solo:}. Your game starts below"
                      style: label
                      align: center
                - {use: log_row, each: 18, grow: 1, fill: white, border: ice}
        - text: >-
            Wounds need no entry. If a rival finishes, fill in only Round and Comp, and the Winner
            is **none**. A group needs more than one sheet. To check a game, type the top fields, the
            headings and your rows into a spreadsheet, and run *boardgen validate* on it.
          font_size: 9
          color: deep
          align: center
