# yaml-language-server: $schema=../boardgen.schema.json
# What the boards say about the numbers. Each name without brackets prints as {game.name}.
define:
  most_dice: >-
    rules.turn.action_dice + max(dice_from_competitor, dice_from_rivals)
    + sum(sorted(dice_gains(upgrade_effects), reverse=true)[:len(rules.upgrades.slots)])
  dice_gains(some): "[max(0, effect.action_dice) for effect in some]"
  dice_from_competitor: max(dice_gains(competitor_effects), default=0)
  dice_from_rivals: >-
    sum(sum(in_force(sorted(dice_gains(rival_scales[key].boxes)))) for key in rival_scales)

  pole_cycle: unique(run_from(2, len(action_die)))
  action_die: "[throw.faces for throw in (group_start or solo_start).throws if throw.step == 'throw'][0]"

  # A die that is thrown again until it shows 1 is a loaded die, on which all else is less likely.
  wound_odds:
    careful: wound_chance(action_die, 0)
    reckless: wound_chance(action_die, rerolls)
  wound_chance(faces, again): >-
    chance(is_wound(some) for some in throws(
      number('action_dice'), faces, loaded(faces, 1 - count(faces, 1) / len(faces), again)))
  loaded(faces, miss, again): >-
    [sum(miss ** n for n in range(again + 1)) if face == 1 else miss ** again for face in faces]

  # Effects in words. For each number: what raising it by n means, and what lowering it means.
  effect_words(n, is_upgrade):
    action_dice:
      - Roll {n} more Action {n|plural:die:dice}.
      - Roll {n} Action {n|plural:die:dice} fewer.
    rerolls:
      - You have {n} more {n|plural:re-roll:re-rolls}.
      - You have {n} {n|plural:re-roll:re-rolls} fewer.
    wound_at:
      - A Wound needs {n} more :die1:.
      - A Wound needs {n} fewer :die1:.
    virtual_ones:
      - "Count {n} extra :die1: towards a Wound."
      - "Count {n} fewer :die1: towards a Wound."
    pole_dice:
      - "{n} more {n|plural:die:dice} may go on the Pole each turn."
      - "{n} {n|plural:die:dice} fewer may go on the Pole each turn."
    pole_cost:
      - "Each Pole box costs {n}\u00a0Supply more."
      - "Each Pole box costs {n}\u00a0Supply less."
    sponsor_bonus:
      - "Each Sponsor die brings {n}\u00a0Supply more."
      - "Each Sponsor die brings {n}\u00a0Supply less."
    adjust_die:
      - Once a turn, change a die (not a :die1:) {n|plural:by:by up to} {n}.
    supply:
      - "{is_upgrade|if:Gain:Start each turn by gaining} {n}\u00a0Supply{is_upgrade|if: at once:}."
      - "{is_upgrade|if:Lose:Start each turn by losing} {n}\u00a0Supply{is_upgrade|if: at once:}."
    heal:
      - >-
        {is_upgrade|if:Heal:Start each turn by healing}
        {n} {n|plural:Wound:Wounds}{is_upgrade|if: at once:}.

  # An effect is printed as a part for each number that it changes. A text of the designer's own
  # takes the place of all our words, and stands in the first part. A number that has no words
  # above is printed by its name.
  worded_numbers: list(effect_words(1, false))
  effect_numbers: >-
    unique(worded_numbers + [key for effect in upgrade_effects + competitor_effects + acting_boxes
                             for key in effect if key != 'text'])
  changed(effect): "[key for key in effect_numbers if effect[key]]"
  effect_parts(effect, own, is_upgrade): >-
    [effect_part(key, effect[key],
                 words_for(key, effect[key], is_upgrade) if not own
                 else own if key == changed(effect)[0] else '')
     for key in changed(effect)]
    or ([idea(own, '')] if own else [])
  words_for(key, change, is_upgrade): >-
    effect_words(abs(change), is_upgrade)[key][change < 0] if key in worded_numbers
    else plain_words(plain_name(key), signed(join(change)))
  plain_words(name, amount): "{name|capital}: {amount}."
  plain_name(key): join([' ' if letter == '_' else letter for letter in key], by='')
  signed(text): >-
    join('−', text[1:]) if text[:1] == '-' else join('+', text) if text[:1] in '0123456789' else text
  effect_part(key, change, text):
    number: "{key if key in worded_numbers else 'house_rule'}"
    change: "{change}"
    amount: "{join('±', change) if key == 'adjust_die' else signed(join(change))}"
    text: "{text}"
  idea(text, label): {number: house_rule, change: 0, amount: "{label}", text: "{text}"}

  upgrades: "{key: card(rules.upgrades.rewards[key], true) for key in rules.upgrades.rewards}"
  competitors: >-
    {face: card(rules.competitors[face], false) if face in rules.competitors
           else {'name': '', 'slug': '', 'effects': []}
     for face in d6}
  card(item, is_upgrade):
    name: "{item.name}"
    slug: "{item.name|slug}"
    effects: effect_parts(item.effect, own_text(item), is_upgrade)
  own_text(item): join([text for text in [item.text, item.effect.text] if text], by=' ')

  # Whether any effect changes each number, for the key to the icons.
  effects: >-
    {key: any(effect[key] for effect in upgrade_effects + competitor_effects + acting_boxes)
     for key in effect_numbers}
  upgrade_effects: "[rules.upgrades.rewards[key].effect for key in rules.upgrades.rewards]"
  competitor_effects: "[rules.competitors[face].effect for face in rules.competitors]"

  # The rivals. A last box never acts: it ends the game.
  rival_scales: rules.solo.scales if rules.solo else {}
  acting_boxes: unique(box for key in rival_scales for box in rival_scales[key].boxes[:-1])
  scales: "{key: scale(rival_scales[key]) for key in rival_scales}"
  scale(rival):
    name: "{rival.name}"
    faces: sorted(rival.faces)
    boxes: "{[box_parts(box) for box in rival.boxes]}"

  # A box has no room for words. One that has nothing else is numbered, to be found in the key.
  box_parts(box): >-
    [idea(box.text, index(box_ideas, box.text) + 1)] if box.text and not changed(box)
    else effect_parts(box, box.text, false)
  box_ideas: >-
    unique(box.text for key in rival_scales for box in rival_scales[key].boxes
           if box.text and not changed(box))

  # The key to the scales shows the first effect of each kind and direction, and each text.
  scale_key: >-
    [[part for kind, part in box_kinds if kind == wanted][0]
     for wanted in unique(kind for kind, part in box_kinds)]
  box_kinds: >-
    [[box.text or (part.text if part.number == 'house_rule' else [part.number, part.change > 0]), part]
     for box in acting_boxes for part in box_parts(box) if part.text]

  # Goals in words. For each figure: reaching n, and having no more than n.
  goal_words(n):
    pole:
      - "mark {n} Pole {n|plural:box:boxes}\u00a0:pole:"
      - "have {at_most(n)} Pole {n|plural:box:boxes}\u00a0:pole:"
    supply:
      - "hold {n} Supply\u00a0:supply:"
      - "hold {at_most(n)} Supply\u00a0:supply:"
    upgrades:
      - "own {n} {n|plural:Upgrade:Upgrades}\u00a0:upgrade:"
      - "own {at_most(n)} {n|plural:Upgrade:Upgrades}\u00a0:upgrade:"
    wounds:
      - "take {n} {n|plural:Wound:Wounds}\u00a0:wound:"
      - "have {at_most(n)} {n|plural:Wound:Wounds}\u00a0:wound:"
    same_dice:
      - "roll {n} {n|plural:die:dice} alike\u00a0:same_dice:"
      - "roll {at_most(n)} {n|plural:die:dice} alike\u00a0:same_dice:"
  at_most(n): join('at most ', n) if n else 'no'

  goals: "{key: goal_card(rules.achievements.goals[key]) for key in rules.achievements.goals}"
  goal_card(goal):
    name: "{goal.name}"
    figures: unique(to_reach(goal) + list(goal.at_most))
    text: "{goal.text or sentence(demands(goal) or ['finish a turn'])}"
  to_reach(goal): >-
    [key for key in unique(list(goal_words(1)) + list(goal.at_least)) if goal.at_least[key]]
  demands(goal): >-
    [demand(key, goal.at_least[key])[0] for key in to_reach(goal)]
    + [demand(key, goal.at_most[key])[1] for key in goal.at_most]
  demand(key, n): get(goal_words(n), key, plain_demand(plain_name(key), n))
  plain_demand(name, n): ["have {n} {name}", "have {at_most(n)} {name}"]
  sentence(phrases): "{phrases|and|capital}"
