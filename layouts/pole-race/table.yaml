# yaml-language-server: $schema=../boardgen.schema.json
# The board of Competitors and Achievements, for two or more.
fragments:
  table_rules:
    style: prose
    text: >-
      Each round, the first player rolls the **Competitor die** :competitor: and sets it on
      its face below. That effect holds for everyone. When all have had a turn, the next
      player clockwise becomes first.

  table_competitors:
    grow: 1
    columns: "{game.goals|if:3:2}"
    gap: 3
    grid:
      - {use: competitor_card, each: "{game.competitors}"}

  table_goals:
    use: panel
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
          - {use: goal_card, each: "{game.goals}"}

  table_rewards:
    when: "{game.goals|if:@rules.achievements.rewards:}"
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

  competitor_card:             # for each of game.competitors
    style: card
    shows: {ring: "shown == {loop.key}"}
    clip: true
    gap: 0
    column:
      - fit: cover
        image: ["art/events/{slug}.svg", art/events/rival.svg]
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

  goal_card:                   # for each of game.goals
    align: center
    gap: 1.3
    column:
      - height: "{loop.count|over:6|if:12:24}"
        image: ["art/goals/{figures.0|default:goal}.svg", art/goals/goal.svg]
      - {text: "{name}", style: name}
      - {text: "{text|markup}", grow: 1}
      - style: blank
        height: 10
        padding: [0.4, 1.2]
        shows: {write: "[names[p.seat] for p in players if '{loop.key}' in p.goals]"}
        column: [{text: Claimed by, style: small, font_size: 7, align: left}]

components:
  table:
    title: 2+ board
    size: page
    when: "{players.several}"
    front:
      style: page
      column:
        - {use: banner, with: {heading: Competitors, board: " · 2+ board"}, unless: "{screen}"}
        - {use: table_rules, unless: "{screen}"}
        - use: table_competitors
        - use: table_goals
        - {use: table_rewards, unless: "{screen}"}
