# yaml-language-server: $schema=../boardgen.schema.json
# What the lab counts, beside the figures that every game has.
measures:
  ending.scale: {when: solo}

  # Where anything heals, a turn can undo its own Wound, and only its course shows that Wounds rose.
  # Otherwise its start and its end are enough, so logs that leave out the dice count too.
  wound:
    label: Wound rate
    share: >-
      during(wounds) != sorted(during(wounds), reverse=true)
      if 'heal' in rules.achievements.rewards
      or any(rules.upgrades.rewards[key].effect.heal for key in rules.upgrades.rewards)
      or any(rules.competitors[face].effect.heal for face in rules.competitors)
      or any(box.heal for key in scales for box in scales[key].boxes)
      else wounds > before(wounds)
  pole_boxes: {label: Pole boxes a turn, mean: pole - before(pole)}

  out: {label: Put out by Wounds, each: player, share: seat not in in_play}
  upgrades: {label: Upgrades bought, each: player, mean: len(upgrades)}

  upgrade: {label: Upgrade, among: rules.upgrades.rewards, bought: upgrades}
  achievement: {label: Achievement, among: rules.achievements.goals, earned: goals, when: not solo}
