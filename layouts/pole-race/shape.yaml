# yaml-language-server: $schema=../boardgen.schema.json
# What the numbers of Pole Race may be.
shape:
  other_keys: no
  rules:
    start_supply:
      kind: list of amount
      length: 1 to 100
      about: Supply at the start, by seat. Its length is the most players.
    wound_boxes: {kind: 1 to 1000, about: Marking the last puts a player out.}
    pole: {kind: list of amount, length: 1 to 1000, about: The Supply cost of each Pole box.}
    turn:
      about: The base numbers, to which every effect is added.
      keys:
        action_dice: {kind: 1 to 20, about: Dice rolled.}
        rerolls: {kind: 0 to 20, about: Re-rolls allowed.}
        wound_at: {kind: 0 to 1000, about: How many 1s cause a Wound.}
        virtual_ones: {kind: dice change, about: 1s counted that no die shows.}
        pole_dice: {kind: 0 to 1000, about: Dice allowed on the Pole in a turn.}
        pole_cost: {kind: change, about: Added to the cost of each Pole box.}
        sponsor_bonus: {kind: change, about: Added to each die on Sponsors.}
    upgrades:
      about: Slots and what they buy.
      keys:
        slots:
          kind: list of slot
          length: up to 100
          default: []
          about: The slots on each player's board.
        rewards:
          kind: map of named effect
          named_by: word
          length: up to 100
          default: {}
          about: What a filled slot can buy, by the word that logs use.
    competitors:
      kind: map of named effect
      named_by: face
      default: {}
      about: "For two or more: the effect of each face of the Competitor die."
    achievements:
      about: "For two or more: goals and their rewards."
      keys:
        goals:
          kind: map of goal
          named_by: word
          length: up to 100
          default: {}
          about: The goals, by the word that logs use.
        rewards:
          kind: list of reward
          default: []
          about: The single-use rewards; a player can pick each once.
    solo:
      about: The game for one, if there is one.
      optional: yes
      keys:
        roll: {kind: 1 to 20, about: Competitor dice rolled each round.}
        place: {kind: 1 to 20, about: How many of them must be placed.}
        active: {kind: [rightmost, all], about: Which marked boxes of a scale are in force.}
        scales: {kind: map of scale, length: 1 to 100, about: The rivals' scales.}

  kinds:
    face: 1 to 6
    amount: 0 to 1000000
    change: {kind: -1000000 to 1000000, default: 0}
    dice change: {kind: -20 to 20, default: 0}
    reward: [reroll, select, bonus, heal]
    figure: [pole, supply, upgrades, wounds, same_dice]
    name: {kind: text, about: The name printed on the board.}
    wording: {kind: text, default: "", about: Words to print in place of boardgen's own.}
    effect:
      about: Changes to the numbers of a turn, and what else a player gains or loses.
      keys:
        action_dice: {kind: dice change, about: More or fewer dice rolled.}
        rerolls: {kind: dice change, about: More or fewer re-rolls.}
        wound_at: {kind: change, about: More or fewer 1s needed for a Wound.}
        virtual_ones: {kind: dice change, about: 1s counted that no die shows.}
        pole_dice: {kind: change, about: More or fewer dice on the Pole in a turn.}
        pole_cost: {kind: change, about: Added to the cost of each Pole box.}
        sponsor_bonus: {kind: change, about: Added to each die on Sponsors.}
        adjust_die: {kind: 0 to 5, default: 0, about: How far one die a turn may be changed.}
        supply:
          kind: change
          about: "Supply gained or lost: once for an Upgrade, or else as each turn starts."
        heal:
          kind: amount
          default: 0
          about: "Wounds removed: once for an Upgrade, or else as each turn starts."
        text: wording
    named effect:
      about: An Upgrade reward or a Competitor.
      keys: {name: name, effect: effect, text: wording}
    slot:
      about: A place on the board where dice buy an Upgrade, once.
      keys:
        dice: {kind: list of face, length: 1 to 20, about: "The dice that fill it, in any order."}
        save_up: {kind: yes or no, default: false, about: It may be filled over several turns.}
    goal:
      about: An Achievement, which goes to the first player to meet it.
      keys:
        name: name
        at_least:
          about: Figures to reach. Every part of a goal must hold.
          keys:
            pole: {kind: amount, default: 0, about: Pole boxes marked.}
            supply: {kind: amount, default: 0, about: Supply left after paying for the Pole.}
            upgrades: {kind: amount, default: 0, about: Upgrades owned.}
            wounds: {kind: amount, default: 0, about: Wound boxes marked.}
            same_dice: {kind: amount, default: 0, about: Dice alike among the turn's final dice.}
        at_most:
          kind: map of amount
          named_by: figure
          default: {}
          about: Figures not to pass, by the same names.
        text: wording
    scale:
      about: A rival's progress in a solo game.
      keys:
        name: name
        faces: {kind: list of face, about: The Competitor dice that mark its next box.}
        boxes:
          kind: list of effect
          length: 1 to 1000
          about: The effect of each box; {} is none. Marking the last box loses the game.

  define:
    rewards: rules.upgrades.rewards
    rivals: rules.competitors
    scales: rules.solo.scales if rules.solo else {}
    blank_faces: "[face for face in d6 if face not in rivals]"
    takers(face): "[key for key in scales if face in scales[key].faces]"
    untaken: "[face for face in d6 if not takers(face)]"
    acts(effect): any(effect[key] for key in effect if key != 'text')
    is_known(item): acts(item.effect) or not (item.text or item.effect.text)
    asks(goal): len(goal.at_most) > 0 or any(goal.at_least[key] for key in goal.at_least)
    # Any die is like itself, so same_dice is never under 1.
    floor(goal, figure): max(goal.at_least[figure], 1 if figure == 'same_dice' else 0)

    # How far effects can push one number of a turn: up with the sign 1, and down with -1.
    gain(effect, number, sign): max(0, sign * effect[number])
    bought(number, sign): >-
      sum(sorted([gain(rewards[key].effect, number, sign) for key in rewards], reverse=true)
          [:len(rules.upgrades.slots)])
    in_force(gains): sum(gains) if rules.solo.active == 'all' else max(gains)
    from_scales(number, sign): >-
      sum(in_force([gain(box, number, sign) for box in scales[key].boxes]) for key in scales)
    from_rivals(number): max([gain(rivals[face].effect, number, 1) for face in rivals], default=0)
    most(number): >-
      rules.turn[number] + bought(number, 1) + max(from_rivals(number), from_scales(number, 1))

    ceilings:
      pole: len(rules.pole) - 1
      wounds: rules.wound_boxes - 1
      upgrades: min(len(rules.upgrades.slots), len(rewards))
      same_dice: most('action_dice')
    why_no_more:
      pole: the last Pole box ends the game before goals are tested
      wounds: the last Wound box ends the turn
      upgrades: each Upgrade takes a slot and a reward of its own
      same_dice: a turn has no more dice

    # The solo game with every die and every effect at its best.
    solo_best(number, sign): >-
      rules.turn[number] + sign * (bought(number, sign) + from_scales(number, sign))
    turns: sum(len(scales[key].boxes) - 1 for key in scales if scales[key].faces) // rules.solo.place
    solo_dice: max(1, solo_best('action_dice', 1))
    reach: turns * max(0, min(solo_dice, solo_best('pole_dice', 1)))
    cost: sum(max(0, box + solo_best('pole_cost', -1)) for box in rules.pole)
    income: >-
      rules.start_supply[0]
      + (turns * solo_dice - len(rules.pole)) * max(0, 6 + solo_best('sponsor_bonus', 1))
    cannot_win: "'the solo game cannot be won: the scales run out before the best rolls'"
    text_only: "'has only text, so the referee and the bots do not know it'"
    give_numbers: "'it is printed; for them to follow it, give it numbers or a rule under `play:`'"

  checks:
    # Values that make no game.
    a_second_seat:
      that: len(rules.start_supply) > 1 or rules.solo != null
      because: there is one seat but no solo game
      hint: add a second seat, or the `solo` rules
    no_ones_in_slots:
      each:
        - slot in rules.upgrades.slots
        - die in slot.dice
      that: die != 1
      because: this Upgrade slot needs a 1, but 1s go to the Wound area
      hint: use 2 to 6
    no_reward_twice:
      each: position, reward in rules.achievements.rewards
      that: reward not in rules.achievements.rewards[:position]
      because: "{reward} is listed twice"
      hint: a player can pick each reward once
    a_scale_for_every_face:
      when: rules.solo
      that: not untaken
      at: rules.solo.scales
      because: no scale takes the die face {untaken|or}
      hint: list each of 1 to 6 under `faces` of one scale
    no_face_twice:
      when: rules.solo
      each:
        - key, scale in rules.solo.scales
        - position, face in scale.faces
      that: takers(face)[0] == key and face not in scale.faces[:position]
      because: the die face {face} is listed twice
      hint: "{takers(face)[0]} has it already"
    enough_dice_to_place:
      when: rules.solo
      that: rules.solo.place <= rules.solo.roll
      because: "{rules.solo.place} Competitor dice must be placed, but {rules.solo.roll} are rolled"
      hint: place no more than `roll`

    # Values that leave a part of the game out of reach.
    a_competitor_for_every_face:
      when: rules.competitors
      that: not blank_faces
      at: rules.competitors
      because: nothing happens when the Competitor die shows {blank_faces|or}
      hint: give each face an entry
      warning: yes
    wounds_can_be_avoided:
      that: rules.turn.wound_at > rules.turn.virtual_ones
      because: every turn causes a Wound, whatever the dice show
      hint: raise it above virtual_ones
      warning: yes
    dice_can_go_on_the_pole:
      that: most('pole_dice') > 0
      at: rules.turn.pole_dice
      because: no die can ever go on the Pole
      hint: allow at least 1
      warning: yes
    slots_can_be_filled:
      each: slot in rules.upgrades.slots
      that: slot.save_up or len(slot.dice) <= most('action_dice')
      at: slot.dice
      because: this slot needs {len(slot.dice)} dice at once; a turn has {most('action_dice')}
      hint: "shorten it, or add save_up: true"
      warning: yes
    goals_can_be_reached:
      each:
        - goal in rules.achievements.goals
        - figure, least in goal.at_least
      that: least <= get(ceilings, figure, least)
      because: nobody can reach the Achievement {goal.name}
      hint: "{why_no_more[figure]}, so ask for {ceilings[figure]} at most"
      warning: yes
    goals_can_be_kept_to:
      each:
        - goal in rules.achievements.goals
        - figure, limit in goal.at_most
      that: limit >= floor(goal, figure)
      because: nobody can reach the Achievement {goal.name}
      hint: "{figure} is at least {floor(goal, figure)} here, so allow that many"
      warning: yes
    goals_ask_for_something:
      each: goal in rules.achievements.goals
      that: asks(goal) or goal.text != ''
      because: the Achievement {goal.name} asks for nothing, so the first turn wins it
      hint: give it a figure under at_least or at_most
      warning: yes
    solo_reaches_the_pole:
      when: rules.solo
      that: reach >= len(rules.pole)
      because: "{cannot_win} reach the Pole"
      hint: "{turns} turns can mark at most {reach} of the {len(rules.pole)} boxes"
      warning: yes
    solo_pays_for_the_pole:
      when: rules.solo and reach >= len(rules.pole)
      that: income >= cost
      at: rules.pole
      because: "{cannot_win} pay for the Pole"
      hint: "{turns} turns bring at most {income} Supply, and the Pole costs at least {cost}"
      warning: yes

    # Words to print, with no number for play to follow.
    upgrades_have_numbers:
      each: item in rules.upgrades.rewards
      that: is_known(item)
      at: item.text
      because: "{item.name} {text_only}"
      hint: "{give_numbers}"
      warning: yes
    competitors_have_numbers:
      each: item in rules.competitors
      that: is_known(item)
      at: item.text
      because: "{item.name} {text_only}"
      hint: "{give_numbers}"
      warning: yes
    goals_have_numbers:
      each: goal in rules.achievements.goals
      that: asks(goal) or not goal.text
      at: goal.text
      because: "{goal.name} {text_only}"
      hint: "{give_numbers}"
      warning: yes
    boxes_have_numbers:
      when: rules.solo
      each:
        - scale in rules.solo.scales
        - position, box in scale.boxes
      that: acts(box) or not box.text
      at: box.text
      because: box {position + 1} of {scale.name} {text_only}
      hint: "{give_numbers}"
      warning: yes
