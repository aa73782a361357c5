# yaml-language-server: $schema=../boardgen.schema.json
# The colours, icons, styles and fragments that the pages share.
values:
  house_rules: ""              # a variant that changes `play` says how here, for the rules page
  rewards:                     # the Achievement rewards in words
    reroll:
      name: Re-roll
      text: Take one extra re-roll.
      detail: "Use it in a later turn, even one that allows none. A :die1: stays locked."
    select:
      name: Select
      text: As first player, choose the Competitor.
      detail: Set the die to any face instead of rolling it, in a round that you start.
    bonus:
      name: Bonus
      text: Roll a die for that much Supply.
      detail: >-
        Use it in step 3 of any later turn. Or use it as you pick it, which is too late for that
        turn’s Pole and goals. No effect changes the die.
    heal:
      name: Heal
      text: Heal 1 Wound at once.
      detail: Rub out your last Wound mark as you pick it. It cannot be kept for later.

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
  arrow: common/art/arrow.svg
  book: common/art/book.svg
  check: common/art/check.svg
  clock: common/art/clock.svg
  pencil: common/art/pencil.svg
  players: common/art/players.svg
  printer: common/art/printer.svg
  scissors: common/art/scissors.svg
  trophy: common/art/trophy.svg
  achievement: art/icons/achievement.svg
  competitor: art/icons/competitor.svg
  lost: art/icons/lost.svg
  pole: art/icons/pole.svg
  supply: art/icons/supply.svg
  upgrade: art/icons/upgrade.svg
  wound: art/icons/wound.svg
  # An effect's icon is named after the number that it changes, and a reward's after its key.
  action_dice: art/icons/action-dice.svg
  rerolls: art/icons/reroll.svg
  wound_at: art/icons/wound-at.svg
  virtual_ones: art/icons/virtual-one.svg
  pole_dice: art/icons/pole-dice.svg
  pole_cost: art/icons/pole-cost.svg
  sponsor_bonus: art/icons/sponsor.svg
  adjust_die: art/icons/adjust-die.svg
  heal: art/icons/heal.svg
  same_dice: art/icons/same-dice.svg
  house_rule: art/icons/house-rule.svg
  reroll: art/icons/reroll.svg
  select: art/icons/select.svg
  bonus: art/icons/bonus.svg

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
  note: {fill: sand, radius: 2.5, padding: [2, 3], border: "{ink.low|if:accent 40%:}"}
  blank: {fill: white, border: sea, border_width: 0.25, radius: 1.2}   # somewhere to write
  written: {font_size: 13, min_font_size: 7, bold: true, italic: true, color: accent}
  centered: {align: center, valign: middle}
  beside: {valign: middle, gap: 2}

fragments:
  banner:                      # with: heading, and optionally board
    style: [card, dark]
    border: "{ink.low|if:sea:ink}"
    height: 18
    background: art/banner.svg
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
    when: "{part.text}"

  badges:                      # the same, as icons and amounts
    text: ":{part.number}:{part.amount}"
    each: "{effects}"
    as: part
    bold: true
    max_lines: 1

  medallion:                   # with: key, of an Upgrade, and optionally its effects
    image:
      - "art/upgrades/{key}.svg"
      - "art/upgrades/{effects.0.number|default:gear}.svg"
      - art/upgrades/gear.svg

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

  ending:                      # with: symbol, words
    style: [note, beside]
    grow: 1
    row: [{icon: "{symbol}", size: 8, color: accent}, {text: "{words}", font_size: 9.5}]

  scales_in_force:             # optionally with: mark
    with:
      all: Every marked box acts on every turn, and effects add up.
      rightmost: >-
        All rivals act together, but each only by its **rightmost mark**: marking a *no effect* box
        ends the effect before it.
    text: "{rules.solo.active|is:all|if:@all:@rightmost}{mark|default:}"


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

  pole_box:                    # with: cost, side, is_last, and optionally box_number
    size: "{side}"
    stack:
      - when: "{is_last}"
        image: art/flag.svg
        height: "{rules.pole|count|over:13|if:9:14}"
        at: [50%, 2%]
        anchor: bottom
      - shape: circle
        fill: white
        border: "{is_last|if:accent:ink}"
        border_width: "{is_last|if:0.9:0.5}"
      - when: "{box_number|default:}"
        size: "{side|times:0.68}"
        anchor: center
        shows: {dice: "route[{box_number|minus:1}:{box_number}]"}
      - when: "{box_number|default:}"
        text: "{box_number}"
        style: centered
        at: [12%, 12%]
        anchor: center
        size: "{side|over:12|if:5.4:4.6}"
        shape: circle
        padding: 0
        fill: sand
        border: "{is_last|if:accent:ink}"
        bold: true
        font_size: "{side|over:12|if:9:7}"
        min_font_size: 7
      - text: "{cost}\u202f:supply:"
        at: [50%, 97%]
        anchor: center
        padding: [0.2, 1.3]
        min_font_size: 7
        radius: 2.4
        fill: "{is_last|if:accent:ink}"
        color: white
        bold: true
        font_size: "{side|over:12|if:11:9}"

  reward:                      # with: key, reward, and optionally is_brief
    style: beside
    row:
      - {icon: "{key}", size: 8, color: accent}
      - grow: 1
        gap: 0
        font_size: 9
        leading: 1.12
        column:
          - {text: "{reward.name}", style: name, font_size: 10.5}
          - {text: "{reward.text}", unless: "{is_brief|default:}"}
      - use: content
