# yaml-language-server: $schema=../boardgen.schema.json
# The sheets for recording a playtest: one that explains itself, and for a group one more.
fragments:
  log_row:                     # with: line, or else blank
    stroke: ice
    stroke_width: 0.4
    radius: 1.5
    gap: 2
    padding: [0, 1]
    valign: middle
    row:
      - {text: "{line.round|default:}", width: 10, align: center}
      - {text: "{line.comp|default:}", width: 15}
      - {text: "{line.player|default:}", width: 13}
      - {text: "{line.dice|default:}", width: 33}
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

  log_fields:
    gap: 4
    row:
      - style: beside
        row: [{text: Game, style: label}, {text: "{log_sheet.game}", bold: true}]
      - {use: field, with: {label: Players}, grow: 2.2}
      - {use: field, with: {label: Date}, grow: 1}
      - {use: field, with: {label: Rules}, grow: 1}
      - {use: field, with: {label: Winner}, grow: 1.2}

  log_guide:
    style: card
    padding: [2, 3]
    font_size: 9
    leading: 1.15
    gap: 2.4
    stroke: ice
    stroke_width: 0.4
    column:
      - gap: 5
        row:
          - grow: 1.15
            gap: 0.6
            column:
              - >-
                Name the **Players** in seat order, with commas; a first letter will do in the
                rows. Copy **Rules** from the foot of this page.
              - >-
                **Comp**, on a round’s first row, is the Competitor die: **4**, or **4 chosen**
                with Select. Solo, the dice placed, then any left: **2 5 (6)**.
              - >-
                **Dice** is the roll, then **>** and all the dice as they lie after each re-roll.
                **Supply** is what you have left. 1s and Wounds need no move.
              - when: "{players.solo}"
                text: If a rival finishes, write only Round and Comp. The Winner is **none**.
          - grow: 1
            gap: 0.3
            table:
              - "**Moves** go in any order, with commas between:"
              - each:
                  - {move: up 2 3, words: "dice on one slot, then the Upgrade if it fills"}
                  - {move: sp 2 5, words: "dice on Sponsors, or “sp rest” for all left"}
                  - {move: pole 3 4, words: "dice on the Pole, in box order"}
                  - {move: bonus 4, words: "you use Bonus, and its die shows 4"}
                row: [{text: "{move}", bold: true, width: 14}, "{words}"]
              - when: "{game.effects.adjust_die}"
                text: "**adjust 4 5**  you change a 4 to a 5; write this first"
              - each: "{game.goals}"
                when: "{loop.first}"
                with: {pick: "{rules.achievements.rewards.0|default:}"}
                text: "**claim {loop.key} {pick}**  a goal, and the reward picked"
      - gap: 0.4
        column:
          - {use: log_words, with: {label: Upgrades, things: "{game.upgrades}"}}
          - {use: log_words, with: {label: Goals, things: "{game.goals}"}}
          - when: "{rules.achievements.rewards}"
            row:
              - {text: Rewards, style: label, width: 17, padding: [0.3, 0]}
              - grow: 1
                columns: 4
                gap: [2, 0.3]
                grid:
                  - each: "{rules.achievements.rewards}"
                    as: key
                    with: {reward: "{values.rewards|at:@key}"}
                    text: "**{key}**  {reward.name}"

  log_table:                   # with: blank_rows; content: rows that come before them
    style: card
    grow: 1
    clip: true
    gap: 0
    column:
      - use: log_row
        with:
          line: {round: Round, comp: Comp, player: Player, dice: Dice, moves: Moves, supply: Supply}
        height: 6
        padding: [0, 2]
        radius: 0
        style: dark
        stroke: deep
        bold: true
      - grow: 1
        with: {rule: "{ink.low|if:sea 60%:ice}"}
        padding: 1
        gap: 0.4
        column:
          - use: content
          - {use: log_row, each: "{blank_rows}", grow: 1, fill: white, border: "{rule}"}

  log_example:                 # with: example
    fill: sand
    radius: 1.5
    padding: [0.6, 0]
    gap: 0.2
    column:
      - {use: log_row, each: "{example.rows}", as: line, stroke: accent 30%}
      - text: "An example{players.solo|if:, solo:}. Your game starts below"
        style: label
        align: center

  log_checking:                # with: example
    style: note
    font_size: 9
    leading: 1.15
    gap: 4
    row:
      - grow: 1
        gap: 0.8
        column:
          - {text: ":check: Have your game checked", style: name}
          - >-
            **boardgen** is the program that made this kit. It replays a log, and points out any
            broken rule or miscount. Type yours as shown here. Under *players:*, add *rules:* and
            the code at the foot of this page. Save it as *game.log*, and run
            **boardgen validate game.log**. Or send the sheet to whoever gave you the kit.
          - To skip the sheet, **boardgen play** gives your phone a page that keeps the log for you.
      - {use: log_typed, grow: 1}

  log_typed:                   # with: example
    style: blank
    padding: [1.5, 2.5]
    gap: 0
    valign: middle
    column:
      - "**game:** {log_sheet.game}"
      - "**players:** {example.players}"
      - each: "{example.rows}"
        as: line
        gap: 0
        column:
          - {when: "{line.round}", text: "**round {line.round}:** {line.typed_opening}"}
          - "**{line.player}:** {line.typed_turn}"

  log_first_sheet:
    with: {example: "{players.solo|if:@game.examples.solo:@game.examples.several}"}
    grow: 1
    gap: 2
    column:
      - {use: banner, with: {heading: Playtest log}}
      - use: log_fields
      - use: log_guide
      - {use: log_table, with: {blank_rows: 14}, content: [{use: log_example}]}
      - use: log_checking

  log_next_sheet:
    grow: 1
    gap: 2
    column:
      - style: beside
        gap: 4
        row:
          - {text: "Playtest log, continued", style: heading, font_size: 15}
          - {use: field, with: {label: Players}, grow: 2.2}
          - {use: field, with: {label: Date}, grow: 1}
      - {use: log_table, with: {blank_rows: 30}}

components:
  log:
    title: Playtest log
    size: page
    each: "{players.several|if:2:1}"
    front:
      style: page
      column:
        - use: "{loop.first|if:log_first_sheet:log_next_sheet}"
