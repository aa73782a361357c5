# yaml-language-server: $schema=./boardgen.schema.json
# Pole Race: an unofficial reconstruction of The First to the Pole (Silver Hoof Games).
format: 1
game: pole-race
title: Pole Race

# Each value is marked given (the rulebook states it), inferred (our reading where the rulebook is
# silent) or ours (it is on the original boards, which we do not have). If you own those boards,
# type their values over ours: the kit, the referee and the simulator all follow.
rules:
  start_supply: [0, 1, 2, 3]   # given. By seat; a longer list seats more players
  wound_boxes: 3               # ours
  pole: [5, 7, 9, 11, 13, 14, 16, 17, 19, 21]   # ours. The Supply cost of each box

  turn:                        # every effect below is added to these numbers
    action_dice: 5             # given. Dice rolled
    rerolls: 1                 # given
    wound_at: 3                # given. How many 1s cause a Wound
    virtual_ones: 0            # given. 1s that count although no die shows them
    pole_dice: 1               # given. Dice allowed on the Pole in a turn
    pole_cost: 0               # ours. Added to the cost of each Pole box
    sponsor_bonus: 0           # ours. Added to each die on Sponsors

  upgrades:
    slots:                     # the three kinds are given; one of each is inferred
      - {dice: [6]}
      - {dice: [6, 6]}
      - {dice: [2, 3, 4], save_up: true}
    rewards:                   # ours, though one that allows several Pole dice is given
      dogs: {name: Dog team, effect: {pole_dice: 4}}
      depot: {name: Depots, effect: {pole_cost: -2}}
      press: {name: Press deal, effect: {sponsor_bonus: 1}}
      furs: {name: Fur clothing, effect: {wound_at: 1, rerolls: 1}}

  competitors:                 # ours. The 2+ board, by die face
    1: {name: Blizzard, effect: {virtual_ones: 2}}
    2: {name: Pressure ridges, effect: {pole_cost: 8}}
    3: {name: Rival headlines, effect: {sponsor_bonus: -2}}
    4: {name: Whiteout, effect: {rerolls: -1}}
    5: {name: Abandoned cache, effect: {pole_cost: -6}}
    6: {name: Fresh tracks, effect: {pole_dice: 1}}

  achievements:                # the 2+ board
    goals:                     # ours
      north: {name: Farthest north, at_least: {pole: 4}}
      rich: {name: Well funded, at_least: {supply: 25}}
      gear: {name: Well equipped, at_least: {upgrades: 3}}
      frost: {name: Frostbitten, at_least: {wounds: 1}}
    rewards: [reroll, select, bonus]   # given

  solo:
    roll: 3                    # given. Competitor dice rolled each round
    place: 2                   # given. How many of them are placed
    active: rightmost          # inferred. The marked boxes in force: rightmost or all
    scales:                    # ours. {} has no effect; that the last box loses is given
      airship:
        name: The airship
        faces: [1, 2]
        boxes: [{}, {}, {sponsor_bonus: -1}, {}, {sponsor_bonus: -1}, {}, {sponsor_bonus: -1},
                {sponsor_bonus: -2}, {}]
      icebreaker:
        name: The icebreaker
        faces: [3, 4]
        boxes: [{}, {pole_cost: 2}, {}, {pole_cost: 3}, {}, {pole_cost: 4}, {}, {pole_cost: 5}, {}]
      skiers:
        name: The skiers
        faces: [5, 6]
        boxes: [{}, {virtual_ones: 1}, {}, {virtual_ones: 1}, {rerolls: -1}, {virtual_ones: 2}, {},
                {action_dice: -1}, {virtual_ones: 1}, {}]

# Everything from here on is the printed kit. None of it changes play or the rules revision.
values:
  minutes: 15–40
  ledger: {income: + Gain, cost: − Pay, supply: = Left}   # its columns
  ledger_turns: 15
  rewards:                     # the Achievement rewards in words
    reroll:
      name: Re-roll
      text: Take one extra re-roll.
      detail: "Use it in a later turn, even one that allows none.† A :die1: stays locked."
    select:
      name: Select
      text: As first player, choose the Competitor.
      detail: Set the die to any face instead of rolling it, on a round that you start.†
    bonus:
      name: Bonus
      text: Roll a die for that much Supply.
      detail: >-
        Use it with Sponsors later, or add it right after the claim, too late for that turn’s Pole
        and goals. No effect changes it.†

theme:
  colors:
    ink: "#14304f"
    deep: "#24567f"
    sea: "#4f8fb8"
    ice: "#cfe7f3"
    frost: "#e3f1f8"
    accent: "#d94f24"
    sand: "#fde6d2"

art:
  arrow: art/common/arrow.svg
  book: art/common/book.svg
  check: art/common/check.svg
  clock: art/common/clock.svg
  pencil: art/common/pencil.svg
  players: art/common/players.svg
  printer: art/common/printer.svg
  scissors: art/common/scissors.svg
  trophy: art/common/trophy.svg
  achievement: art/pole-race/icons/achievement.svg
  competitor: art/pole-race/icons/competitor.svg
  lost: art/pole-race/icons/lost.svg
  pole: art/pole-race/icons/pole.svg
  supply: art/pole-race/icons/supply.svg
  upgrade: art/pole-race/icons/upgrade.svg
  wound: art/pole-race/icons/wound.svg
  # An effect's icon is named after the number that it changes, and a reward's after its key.
  action_dice: art/pole-race/icons/action-dice.svg
  rerolls: art/pole-race/icons/reroll.svg
  wound_at: art/pole-race/icons/wound-at.svg
  virtual_ones: art/pole-race/icons/virtual-one.svg
  pole_dice: art/pole-race/icons/pole-dice.svg
  pole_cost: art/pole-race/icons/pole-cost.svg
  sponsor_bonus: art/pole-race/icons/sponsor.svg
  reroll: art/pole-race/icons/reroll.svg
  select: art/pole-race/icons/select.svg
  bonus: art/pole-race/icons/bonus.svg

styles:
  page:
    font_size: 9.5
    min_font_size: 9
    leading: 1.22
    gap: 3
    padding: 0
    color: "{ink.low|if:deep:ink}"
  prose: {font_size: 10.5}
  heading: {font: heading, font_size: 13, leading: 1.1}
  name: {font: heading, font_size: 11.5, leading: 1.05}
  label: {font_size: 7.5, min_font_size: 7, bold: true, caps: true, tracking: 0.06, color: deep}
  small: {font_size: 8, min_font_size: 7, color: deep}
  card: {fill: frost, radius: 2.5, border: "{ink.low|if:sea 60%:}"}
  dark: {fill: "{ink.low|if:none:ink}", color: "{ink.low|if:deep:white}"}
  note: {fill: sand, radius: 2.5, padding: [2, 3]}
  blank: {fill: white, border: sea, border_width: 0.25, radius: 1.2}   # somewhere to write
  written: {font_size: 13, min_font_size: 7, bold: true, italic: true, color: accent}
  centered: {align: center, valign: middle}
  beside: {valign: middle, gap: 2}

fragments:
  banner:                      # with: heading, and optionally board
    style: [card, dark]
    border: "{ink.low|if:sea:ink}"
    height: 18
    background: art/pole-race/banner.svg
    padding: [0, 5]
    valign: middle
    gap: 0
    column:
      - {text: "{title}{board|default:}", style: label, color: "{ink.low|if:deep:ice}"}
      - {text: "{heading}", font: heading, font_size: 22, leading: 1.1}

  step:                        # with: step
    text: "{step}"
    style: centered
    shape: circle
    size: 5.8
    fill: accent
    color: white
    bold: true
    font_size: 11

  panel:                       # with: step, heading, hint
    style: card
    clip: true
    gap: 0
    stroke: "{ink.low|if:sea 60%:}"
    column:
      - style: [dark, beside]
        height: 8
        padding: [0, 2.5, 0, 1.5]
        row:
          - {use: step, when: "{step}"}
          - {text: "{heading}", style: heading, max_lines: 1}
          - {text: "{hint}", grow: 1, align: right, font_size: 9}
      - use: content

  section:                     # with: heading
    gap: 1.6
    column:
      - style: beside
        row:
          - {text: "{heading}", style: heading, font_size: 15}
          - {grow: 1, height: 0.4, fill: accent}
      - use: content

  effects:                     # the `effects` of an Upgrade or a Competitor, in words
    text: "{part.text|markup}"
    each: "{effects}"
    as: part

  badges:                      # the same, as icons and amounts
    text: ":{part.number}:{part.change|signed}"
    each: "{effects}"
    as: part
    bold: true
    max_lines: 1

  medallion:                   # with: key, of an Upgrade
    image: ["art/pole-race/upgrades/{key}.svg", art/pole-race/upgrades/gear.svg]

  dice:                        # with: faces, side
    gap: 1
    columns: "{faces|count}"
    when: "{faces}"
    grid: [{each: "{faces}", die: "{item}", size: "{side}"}]

  field:                       # with: label
    style: beside
    row:
      - {text: "{label}", style: label}
      - {style: blank, grow: 1, height: 8.5}

  # ---- The cover

  fact:                        # with: symbol, words
    style: beside
    row:
      - {icon: "{symbol}", size: 7, color: accent}
      - {text: "{words}", font_size: 12, bold: true}

  contents_card:               # with: span, name, picture, copies
    when: "{span}"
    style: [card, centered]
    grow: 1
    padding: [3, 1.5]
    gap: 0.8
    column:
      - {image: "art/pole-race/{picture}.svg", height: 19}
      - {text: "{name}", bold: true, font_size: 11}
      - "{copies}"
      - {text: "{span.count|plural:page:pages} {span}", bold: true, color: accent, font_size: 11}

  pages_for:                   # in a loop over the numbers of players; with: last
    unless: "{players.min|over:@loop.number}"
    with:
      start: "{pages.rules}{pages.rules|if:, :}"
      boards: "{loop.first|if::@pages.personal.first}{loop.first|if::–}{last}"
      shared: "{loop.first|if:@pages.solo:@pages.table}"
    text: >-
      **{loop.number} {loop.number|plural:player:players}:** print
      {start}{boards}{shared|if:, :}{shared}

  # ---- The rules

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

  ending:                      # with: symbol, words
    style: [note, beside]
    grow: 1
    row: [{icon: "{symbol}", size: 8, color: accent}, {text: "{words}", font_size: 9.5}]

  scales_in_force:             # optionally with: mark
    text: >-
      For each rival, {rules.solo.active|is:all|if:every marked box:the rightmost marked box} is in
      force every turn, whenever it was marked. Effects add up.{mark|default:}

  # These three appear only if a variant moves a base number off 0.
  standing_ones:
    when: "{rules.turn.virtual_ones}"
    text: "Always count {rules.turn.virtual_ones|signed} :die1:."
  standing_bonus:
    when: "{rules.turn.sponsor_bonus}"
    text: "Add {rules.turn.sponsor_bonus|signed} to each die."
  standing_cost:
    when: "{rules.turn.pole_cost}"
    text: "Add {rules.turn.pole_cost|signed} to every cost shown."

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

  # ---- The personal board

  wounds:
    use: panel
    with: {step: 1, heading: ":wound: Wounds", hint: ""}
    content:
      - grow: 1
        padding: 2.5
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
                size: "{rules.wound_boxes|over:4|if:8.6:11}"
                border: "{loop.last|if:accent:ink}"
                border_width: "{loop.last|if:0.6:0.3}"
                stack:
                  - image: "{loop.last|if:lost:wound}"
                    width: 62%
                    color: "{loop.last|if:accent:sea} 55%"

  upgrades:
    use: panel
    with: {step: 2, heading: ":upgrade: Upgrades", hint: Cross off a whole slot to tick any one Upgrade}
    content:
      - grow: 1
        padding: 2.5
        gap: 2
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
                padding: 1.5
                row:
                  - {use: dice, with: {faces: "{dice}", side: 8}}
                  - text: "{save_up|if:Save up:In one turn}"
                    when: "{save_up|if:yes:@several}"
                    style: label
                    width: 11
          - grow: 1
            columns: 2
            gap: [2, 1]
            grid:
              - each: "{game.upgrades}"
                style: beside
                gap: 1.5
                row:
                  - {boxes: 1, width: 7}
                  - {use: medallion, with: {key: "{loop.key}"}, size: "{loop.count|over:4|if:9:14}"}
                  - grow: 1
                    gap: 0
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
          - {text: "Each die adds its value to your Supply :supply:.", font_size: 9}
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
                  - {style: blank, border: ink}
              - each: "{values.ledger_turns}"
                grow: 1
                gap: 0.8
                row:
                  - {text: "{item}", style: small}
                  - {fill: white, radius: 1.2, border: sea 50%}
                  - {fill: white, radius: 1.2, border: sea 50%}
                  - {style: blank}

  pole_box:                    # with: cost, side, is_last
    size: "{side}"
    stack:
      - when: "{is_last}"
        image: art/pole-race/flag.svg
        height: "{rules.pole|count|over:13|if:9:14}"
        at: [50%, 2%]
        anchor: bottom
      - shape: circle
        fill: white
        border: "{is_last|if:accent:ink}"
        border_width: "{is_last|if:0.9:0.5}"
      - text: "{cost}:supply:"
        at: [50%, 97%]
        anchor: center
        padding: [0.2, 1.3]
        min_font_size: 7
        radius: 2.4
        fill: "{is_last|if:accent:ink}"
        color: white
        bold: true
        font_size: "{side|over:12|if:11:9}"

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
          - {image: art/pole-race/chart.svg, fit: cover}
          - image: art/pole-race/compass.svg
            unless: "{rules.pole|count|over:28}"
            size: 20
            at: [99%, 99%]
            anchor: bottom-right
          - stroke: accent
            stroke_width: 1
            dash: 1
            gap: "{rules.pole|count|over:11|if:2:8}"
            padding: [2, 3]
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
                  - image: art/pole-race/ship.svg
                    width: "{side|times:1.8}"
                    at: [40%, 80%]
                    anchor: bottom
              - {use: pole_box, each: "{rules.pole}", as: cost, with: {is_last: "{loop.last}"}}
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

  tick:                        # with: label
    gap: 0.3
    align: center
    column: [{boxes: 1}, {text: "{label}", style: small, font_size: 7.5}]

  # ---- The shared boards

  scale_box:                   # with: effects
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
      - {boxes: 1, shape: circle}

  rival:                       # for each of game.scales; with: is_long
    with: {crowded: "{loop.count|over:3|if:yes:@is_long}"}   # then the picture makes way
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
          - image: ["art/pole-race/rivals/{loop.key}.svg", art/pole-race/rivals/rival.svg]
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
          - {use: scale_box, each: "{boxes}", as: effects, unless: "{loop.last}"}
          - style: centered
            radius: 2
            fill: accent
            color: "{ink.low|if:accent:white}"
            padding: 1.2
            gap: 0.4
            column:
              - {icon: lost, unless: "{crowded}"}
              - {text: You lose, bold: true, font_size: 9, min_font_size: 7, max_lines: 1}
              - {boxes: 1, shape: circle, border: ink}

  reward:                      # with: key, reward
    style: beside
    row:
      - {icon: "{key}", size: 8, color: accent}
      - grow: 1
        gap: 0
        font_size: 9
        leading: 1.12
        column: [{text: "{reward.name}", style: name, font_size: 10.5}, "{reward.text}"]
      - use: content

  # ---- The log sheet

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
  cover:
    title: Cover
    size: page
    front:
      style: [page, prose]
      spread: true
      column:
        - height: "{players.count|over:12|if:100:132}"
          radius: 2.5
          clip: true
          border: ice
          background: art/pole-race/cover-sky.svg
          stack:
            - {image: art/pole-race/cover.svg, fit: cover}
            - anchor: top-left
              width: 165
              height: 50
              padding: [10, 0, 0, 10]
              color: "{ink.low|if:deep:white}"
              gap: 0
              column:
                - {text: "{title}", font: heading, font_size: 72, leading: 1.05, max_lines: 1}
                - {text: A roll-and-write dash to the top of the world, font_size: 15, italic: true}
        - align: center
          gap: 12
          with: {range: "{players.min} to {players.max} players"}
          row:
            - use: fact
              with: {symbol: players, words: "{players.max|over:1|if:@range:Solo}"}
            - {use: fact, with: {symbol: clock, words: "{values.minutes} minutes"}}
            - {use: fact, with: {symbol: scissors, words: Nothing to cut}}
        - use: section
          with: {heading: You also need}
          content:
            - gap: 3
              row:
                - use: ending
                  with:
                    symbol: action_dice
                    words: >-
                      **{game.most_dice} Action {game.most_dice|plural:die:dice}**, all six-sided.
                - use: ending
                  grow: 1.5
                  with:
                    symbol: competitor
                    words: >-
                      **Competitor dice** of another colour:
                      {rules.solo.roll|default:}{rules.solo|if: for solo, :}one for a group.
                - {use: ending, with: {symbol: pencil, words: "**A pen** for each player."}}
        - use: section
          with: {heading: What to print}
          content:
            - gap: 2
              font_size: 9.5
              row:
                - use: contents_card
                  each:
                    rules: {name: Rules, picture: compass, copies: Keep and share}
                    personal: {name: Personal board, picture: ship, copies: One for each player}
                    solo: {name: Solo board, picture: upgrades/furs, copies: For one player}
                    table: {name: 2+ board, picture: goals/goal, copies: For two or more}
                    log: {name: Playtest log, picture: upgrades/press, copies: Optional}
                  with: {span: "{pages|at:@loop.key}"}
            - when: "{pages.personal.count|is:@players.count}"   # not if boards are split up
              columns: 4
              balance: true
              font_size: 9.5
              align: center
              grid:            # the nth page of personal boards is the last that n players need
                - each: "{pages.personal.list}"
                  as: last
                  when: "{players.chosen|if:@loop.last:yes}"
                  use: pages_for
            - when: "{backs.duplex}"
              text: Each page has a blank back. If you print only some pages, print them one-sided.
              font_size: 9
              align: center
        - style: beside
          gap: 6
          row:
            - width: 50
              gap: 0.8
              column:
                - {text: ":printer: **Print at 100%.**", font_size: 11}
                - height: 3
                  gap: 0
                  clip: true
                  border: ink
                  border_width: 0.2
                  row: [{each: 5, width: 10, fill: "{loop.even|if:white:accent}"}]
                - {text: This bar must measure 50 mm., font_size: 9}
            - grow: 1
              font_size: 9
              color: deep
              text: >-
                An unofficial reconstruction of *The First to the Pole* by Silver Hoof Games, who
                have no part in it. The rules follow their rulebook, in our own words. The art is
                ours, and so are the names, costs, goals, effects and numbers of boxes, since we do
                not have the original boards.

  rules:
    title: Rules
    size: page
    each: [how_to_play, reference]
    name: "{item}"
    front: {use: "{item}"}

  personal:
    title: Personal board
    size: page
    copies: "{players.count}"
    front:
      style: page
      gap: 2.5
      column:
        - style: beside
          gap: 5
          row:
            - {text: "{title}", font: heading, font_size: 24, leading: 1, max_lines: 1, width: 48}
            - {use: field, with: {label: Name}, grow: 1}
            - style: beside
              gap: 1.5
              row:
                - {text: "Starting :supply: by seat", style: label, width: 16, align: right}
                - columns: 8
                  gap: 1
                  grid:
                    - each: "{rules.start_supply}"
                      style: [card, centered]
                      fill: sand
                      radius: 1.5
                      padding: [0.6, 1.2]
                      gap: 0
                      leading: 1.05
                      column:
                        - {text: "Seat {loop.number}", style: small, font_size: 7, max_lines: 1}
                        - {text: "{item}", bold: true, font_size: 12}
        - style: [note, beside]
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
        - gap: 2.5
          row: [{use: wounds, width: 53}, {use: upgrades, grow: 1}]
        - grow: 1
          gap: 2.5
          row: [{use: sponsors, width: 44}, {use: chart, grow: 1}]
        - use: panel
          when: "{game.goals}"
          with:
            step: 5
            heading: ":achievement: Achievements"
            hint: "With two or more players: claim a goal, then pick a new reward"
          content:
            - when: "{rules.achievements.rewards}"
              padding: [1.8, 2.5, 1]
              gap: 4
              stroke: sea
              row:
                - use: reward
                  each: "{rules.achievements.rewards}"
                  as: key
                  with: {reward: "{values.rewards|at:@key}"}
                  grow: 1
                  gap: 1.2
                  content: [{use: tick, with: {label: picked}}, {use: tick, with: {label: used}}]

  solo:
    title: Solo board
    size: page
    when: "{players.solo}"
    front:
      style: page
      column:
        - {use: banner, with: {heading: Solo board}}
        - style: prose
          gap: 0.4
          column:
            - >-
              Before each turn, **roll {rules.solo.roll} Competitor
              {rules.solo.roll|plural:die:dice} and place {rules.solo.place}**. Each placed die
              marks the next box of the rival with its face.
            - use: scales_in_force
        - use: rival
          each: "{game.scales}"
          with: {is_long: "{boxes|count|times:@loop.count|over:36}"}
        - when: "{game.scale_key}"
          style: note
          columns: 3
          gap: [3, 1.5]
          grid:
            - each: "{game.scale_key}"
              style: beside
              row:
                - {text: ":{number}:{change|signed}", bold: true, font_size: 13, max_lines: 1}
                - {text: "{text|markup}", font_size: 9, leading: 1.1, grow: 1}

  table:
    title: 2+ board
    size: page
    when: "{players.several}"
    front:
      style: page
      column:
        - {use: banner, with: {heading: Competitors, board: " · 2+ board"}}
        - style: prose
          text: >-
            Each round, the first player rolls the **Competitor die** :competitor: and sets it on
            its face below. That effect holds for everyone. When all have had a turn, the next
            player clockwise becomes first.
        - grow: 1
          columns: "{game.goals|if:3:2}"
          gap: 3
          grid:
            - each: "{game.competitors}"
              style: card
              clip: true
              gap: 0
              column:
                - fit: cover
                  image: ["art/pole-race/events/{slug}.svg", art/pole-race/events/rival.svg]
                - text: "{name|default:All quiet}"
                  style: [heading, dark, centered]
                  padding: [1.4, 2]
                - style: beside
                  padding: ["{game.goals|count|over:6|if:1:3}", 2.5]
                  gap: 2.5
                  row:
                    - style: [blank, centered]
                      size: 21
                      dash: 1
                      radius: 3
                      border: ink
                      stack: [{die: "{loop.key}", size: 14}]
                    - grow: 1
                      gap: 0.5
                      leading: 1.12
                      column:
                        - columns: 3
                          color: accent
                          font_size: "{effects|count|over:1|if:11:16}"
                          grid: [{use: badges, width: "{effects|count|over:1|if:10:}"}]
                        - use: effects
                        - {unless: "{effects}", text: No effect.}
        - use: panel
          when: "{game.goals}"
          with:
            step: ""
            heading: ":achievement: Achievements"
            hint: The first to meet a goal after paying for the Pole must claim it
          content:
            - padding: 3
              gap: [4, 2]
              columns: 6
              balance: true
              grid:
                - each: "{game.goals}"
                  align: center
                  gap: 1.3
                  column:
                    - height: "{loop.count|over:6|if:12:24}"
                      image: "art/pole-race/goals/{figures.0|default:goal}.svg"
                    - {text: "{name}", style: name}
                    - {text: "{text|markup}", grow: 1}
                    - style: blank
                      height: 10
                      padding: [0.4, 1.2]
                      column: [{text: Claimed by, style: small, font_size: 7, align: left}]
        - when: "{game.goals|if:@rules.achievements.rewards:}"
          style: note
          gap: 1
          column:
            - {text: "Then pick a reward that you have not picked before. Each works once."}
            - gap: 4
              row:
                - use: reward
                  each: "{rules.achievements.rewards}"
                  as: key
                  with: {reward: "{values.rewards|at:@key}"}
                  grow: 1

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
