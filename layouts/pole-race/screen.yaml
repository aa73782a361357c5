# yaml-language-server: $schema=../boardgen.schema.json
# What `boardgen play` says and shows. None of it is printed.
screen:
  player:
    pole: {icon: pole}
    supply: {icon: supply}
    wounds: {icon: wound}
    upgrades: {icon: upgrade, value: len(upgrades)}

  table:
    competitor:
      icon: competitor
      value: "shown in rules.competitors and rules.competitors[shown].name"
      text: "{value}"
    action_dice: {icon: action_dice, value: from_rivals('action_dice'), text: "{abs(value)} {'more' if value > 0 else 'fewer'} to roll"}
    rerolls: {icon: rerolls, value: from_rivals('rerolls'), text: "Re-rolls: {abs(value)} {'more' if value > 0 else 'fewer'}"}
    wound_at: {icon: wound_at, value: from_rivals('wound_at'), text: "A Wound needs {abs(value)} {'more' if value > 0 else 'fewer'}"}
    virtual_ones: {icon: virtual_ones, value: from_rivals('virtual_ones'), text: "Count {abs(value)} {'extra' if value > 0 else 'fewer'} {'1' if abs(value) == 1 else '1s'}"}
    pole_dice: {icon: pole_dice, value: from_rivals('pole_dice'), text: "Pole dice: {abs(value)} {'more' if value > 0 else 'fewer'}"}
    pole_cost: {icon: pole_cost, value: from_rivals('pole_cost'), text: "Pole costs {abs(value)} {'more' if value > 0 else 'less'}"}
    sponsor_bonus: {icon: sponsor_bonus, value: from_rivals('sponsor_bonus'), text: "Sponsor dice give {abs(value)} {'more' if value > 0 else 'less'}"}
    adjust_die: {icon: adjust_die, value: from_rivals('adjust_die'), text: "Change a die by up to {value}"}
    supply: {icon: supply, value: from_rivals('supply'), text: "{'Gain' if value > 0 else 'Lose'} {abs(value)} Supply first"}
    heal: {icon: heal, value: from_rivals('heal'), text: "Heal {value} first"}
    held: {label: Rewards to use}

  prompts:
    rivals: Roll the Competitor dice
    place: Pick {rules.solo.place} to place on the rivals
    select: Roll the Competitor die, or name its face
    chosen.face: Name the Competitor
    competitor: Roll the Competitor die
    throw: "{'Roll those dice again' if rerolled else 'Roll the Action dice'}"
    reroll: Pick dice to re-roll, or keep them all
    adjust: Change a die?
    adjust.die: Which die do you change?
    adjust.to: Change the {die} to what?
    upgrade: Place your dice
    up.slot: Which Upgrade slot?
    up.reward: The slot is full. Pick an Upgrade
    bonus: Use your Bonus first, or place your dice
    bonus_die: Roll the Bonus die
    advance: Place your dice
    pole.unused: That reaches the Pole! Pick any dice to leave unplaced
    claim.goal: Claim an Achievement
    claim.reward: "{rules.achievements.goals[goal].name}! Pick a reward"
    late_bonus: Use the Bonus now?
    late_bonus_die: Roll the Bonus die

  remarks:
    competitor: {when: shown in rules.competitors, text: "{rules.competitors[shown].name} this round"}
    setback: {when: supply != before.supply or wounds != before.wounds, text: "The Competitors reach {name}"}
    wound: {when: wounds > before.wounds, text: "{name} takes a Wound"}

fragments:
  screen_card:                 # a picture and words, to tap
    style: [card, beside]
    radius: 3
    padding: 2
    gap: 1.5
    font_size: 11
    min_font_size: 7
    leading: 1.05
    row: [use: content]

# A piece stands for the pick that has its name.
components:
  screen_upgrades:
    when: "{screen}"
    each: "{game.upgrades}"
    name: "reward {loop.key}"
    title: "{name}"
    size: [42, 24]
    front:
      use: screen_card
      content:
        - grow: 1
          gap: 0.6
          column:
            - style: beside
              gap: 1.2
              row:
                - {use: medallion, with: {key: "{loop.key}"}, size: 8}
                - {text: "{name}", style: name, font_size: 13, grow: 1}
            - use: effects

  screen_rewards:
    when: "{screen}"
    each: "{values.rewards}"
    name: "{loop.key}"
    title: "{name}"
    size: [42, 24]
    front:
      use: screen_card
      content:
        - grow: 1
          gap: 0.6
          column:
            - style: beside
              gap: 1.2
              row:
                - {icon: "{loop.key}", size: 7, color: accent}
                - {text: "{name}", style: name, font_size: 13, grow: 1}
            - "{text}"

  screen_goals:
    when: "{screen}"
    each: "{game.goals}"
    name: "goal {loop.key}"
    title: "{name}"
    size: [42, 16]
    front:
      use: screen_card
      content:
        - {image: ["art/goals/{figures.0|default:goal}.svg", art/goals/goal.svg], size: 11}
        - {text: "{name}", style: name, font_size: 13, grow: 1}

  screen_slots:
    when: "{screen}"
    each: "{rules.upgrades.slots}"
    name: "slot {loop.index}"
    title: "slot {loop.number}"
    size: [42, 16]
    front:
      use: screen_card
      align: center
      content: [{use: dice, with: {faces: "{dice}", side: "{dice|count|over:4|if:5:8}"}}]

  screen_competitors:
    when: "{screen}"
    each: "{game.competitors}"
    name: "face {loop.key}"
    title: "{name|default:All quiet}"
    size: [42, 16]
    front:
      use: screen_card
      content:
        - {die: "{loop.key}", size: 8}
        - grow: 1
          gap: 0.3
          column:
            - {text: "{name|default:All quiet}", bold: true}
            - row: [{use: badges, color: accent}]
