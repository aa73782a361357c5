# Rules revision af5174. Logs are judged under it, so do not edit it.
format: 1
game: pole-race
title: Pole Race
rules:
  start_supply: [0, 1, 2, 3]
  wound_boxes: 3
  pole: [5, 6, 8, 10, 12, 14, 15, 16, 18, 20]
  turn: {action_dice: 5, rerolls: 1, wound_at: 3, pole_dice: 1}
  upgrades:
    slots:
    - dice: [6]
    - dice: [6, 6]
    - dice: [2, 3, 4]
      save_up: true
    rewards:
      dogs:
        name: Dog team
        effect: {pole_dice: 4}
      depot:
        name: Depots
        effect: {pole_cost: -2}
      press:
        name: Press deal
        effect: {sponsor_bonus: 1}
      furs:
        name: Fur clothing
        effect: {wound_at: 1}
  competitors:
    '1':
      name: Blizzard
      effect: {virtual_ones: 1}
    '2':
      name: Pressure ridges
      effect: {pole_cost: 4}
    '3':
      name: Rival headlines
      effect: {sponsor_bonus: -1}
    '4':
      name: Whiteout
      effect: {rerolls: -1}
    '5':
      name: Abandoned cache
      effect: {pole_cost: -4}
    '6':
      name: Fresh tracks
      effect: {pole_dice: 1}
  achievements:
    goals:
      north:
        name: Farthest north
        at_least: {pole: 4}
      rich:
        name: Well funded
        at_least: {supply: 25}
      gear:
        name: Well equipped
        at_least: {upgrades: 3}
      frost:
        name: Frostbitten
        at_least: {wounds: 1}
    rewards: [reroll, select, bonus]
  solo:
    roll: 3
    place: 2
    active: rightmost
    scales:
      airship:
        name: The airship
        faces: [1, 2]
        boxes:
        - {}
        - {}
        - {sponsor_bonus: -1}
        - {}
        - {sponsor_bonus: -1}
        - {}
        - {sponsor_bonus: -1}
        - {sponsor_bonus: -2}
        - {sponsor_bonus: -1}
        - {}
      icebreaker:
        name: The icebreaker
        faces: [3, 4]
        boxes:
        - {}
        - {pole_cost: 2}
        - {}
        - {pole_cost: 3}
        - {}
        - {pole_cost: 4}
        - {}
        - {pole_cost: 5}
        - {pole_cost: 3}
        - {}
      skiers:
        name: The skiers
        faces: [5, 6]
        boxes:
        - {}
        - {}
        - {virtual_ones: 1}
        - {}
        - {rerolls: -1}
        - {virtual_ones: 1}
        - {}
        - {action_dice: -1}
        - {virtual_ones: 1}
        - {}
play:
  players: [1 if rules.solo else 2, len(rules.start_supply)]
  first_player: passes
  state:
    table: {marks: '{key: 0 for key in scales}', open_goals: '[] if solo else list(rules.achievements.goals)'}
    player:
      supply: rules.start_supply[seat]
      pole: '0'
      wounds: '0'
      route: []
      slots: '[sorted(slot.dice) for slot in rules.upgrades.slots]'
      upgrades: []
      goals: []
      picked: []
      held: []
    round:
      effects: []
    turn:
      kept: []
      rerolled: '0'
      rolled: []
      due: []
      new_rewards: []
      bonus_due: 'false'
  define: {solo: len(players) == 1, scales: 'rules.solo.scales if rules.solo else
      {}', competitor(face): '[rules.competitors[face].effect] if face in rules.competitors
      else []', in_force(boxes): 'boxes if rules.solo.active == ''all'' else boxes[-1:]',
    scale_is_full: 'any(marks[key] == len(scales[key].boxes) for key in marks)', from_rivals(key): 'sum(effect[key]
      for effect in effects)', number(key): 'get(rules.turn, key, 0) + from_rivals(key)
      + sum(rules.upgrades.rewards[upgrade].effect[key] for upgrade in upgrades)',
    rerolls: 'max(0, number(''rerolls''))', pole_dice: 'max(0, number(''pole_dice''))',
    income(spent): 'sum(max(0, die + number(''sponsor_bonus'')) for die in spent)',
    'price(start, boxes)': 'sum(max(0, cost + number(''pole_cost'')) for cost in rules.pole[start:start
      + boxes])', is_wound(some): 'count(some, 1) + number(''virtual_ones'') >= number(''wound_at'')',
    but_ones(some): '[die for die in some if die != 1]', after(die): 2 if die == 6
      else die + 1, 'run_from(die, length)': '[(die - 2 + i) % 5 + 2 for i in range(length)]',
    runs(some): '[run_from(die, length) for die in unique(some) for length in range(1,
      len(some) + 1)]', breaks(run): '[i for i in range(1, len(run)) if run[i] !=
      after(run[i - 1])]', arrives(run): pole + len(run) == len(rules.pole), unowned: 'without(list(rules.upgrades.rewards),
      upgrades)', unpicked: 'without(rules.achievements.rewards, picked)', most_alike(some): 'max(count(some,
      die) for die in some)', 'reaches(least, alike, owned)': pole >= least.pole and
      supply >= least.supply and wounds >= least.wounds and owned >= least.upgrades
      and alike >= least.same_dice, 'keeps_within(most, alike, owned)': 'pole <= get(most,
      ''pole'', pole) and supply <= get(most, ''supply'', supply) and wounds <= get(most,
      ''wounds'', wounds) and owned <= get(most, ''upgrades'', owned) and alike <=
      get(most, ''same_dice'', alike)', is_judged(goal): 'not goal.text or goal.at_most
      or any(goal.at_least[key] for key in goal.at_least)', entry(key): 'rules.achievements.goals[key]',
    'goals_met(alike, owned)': "[key for key in open_goals\n if reaches(entry(key).at_least,\
      \ alike, owned) and keeps_within(entry(key).at_most, alike, owned)\n and is_judged(entry(key))]"}
  round:
    rivals:
      when: solo
      roll: {into: thrown, count: rules.solo.roll}
    place:
      when: solo
      choose:
        comp:
          label: Place on the rivals
          pick: {placed: 'subsets(thrown, rules.solo.place)'}
          do: "for key in scales:\n    boxes = scales[key].boxes\n    marks[key] =\
            \ min(len(boxes), marks[key] + sum(die in scales[key].faces for die in\
            \ placed))\n    effects += in_force(boxes[:marks[key]])\n"
      then: end
    select:
      when: '''select'' in held'
      choose:
        chosen:
          label: Name the Competitor
          pick: {face: d6}
          do: 'held = without(held, [''select''])

            shown = face

            effects = competitor(face)

            '
          then: end
        leave: {label: Roll for it, unwritten: 'true'}
    competitor:
      roll: {into: shown}
      do: effects = competitor(shown)
  turn:
    setback: {do: 'supply = max(0, supply + from_rivals(''supply''))

        wounds = max(0, wounds - from_rivals(''heal''))

        '}
    throw:
      roll: {into: dice, count: 'max(1, number(''action_dice'')) - len(kept)', keep: kept}
    reroll:
      choose:
        reroll:
          label: Re-roll
          pick: {again: subsets(dice)}
          require:
            reroll: {that: rerolled < rerolls or 'reroll' in held, because: 'this
                turn allows {max(rerolls, rerolled)} {''re-roll'' if max(rerolls,
                rerolled) == 1 else ''re-rolls''}'}
            locked-ones: {that: 1 not in again, because: 1s cannot be re-rolled}
            dice: {that: again, because: pick the dice to re-roll}
          do: "if rerolled >= rerolls:\n    held = without(held, ['reroll'])\nrerolled\
            \ += 1\nkept = without(dice, again)\n"
          then: throw
        stay: {label: Keep these dice, unwritten: 'true'}
    adjust:
      when: number('adjust_die') > 0
      choose:
        adjust:
          label: Change a die
          pick: {die: unique(dice), to: '[face for face in d6 if 0 < abs(face - die)
              <= number(''adjust_die'')]'}
          require:
            locked-ones: {that: die != 1, because: a 1 cannot be changed}
            adjust: {that: abs(to - die) <= number('adjust_die'), because: 'a die
                may be changed by {number(''adjust_die'')} at most'}
          do: dice = sorted(without(dice, [die]) + [to])
        unchanged: {label: Change none, unwritten: 'true'}
    wound: {do: "if is_wound(dice):\n    wounds += 1\nrolled = dice\ndice = but_ones(dice)\n"}
    upgrade:
      choose:
        up:
          label: Upgrade
          pick: {slot: range(len(slots)), spent: 'subsets(slots[slot])', reward: 'unowned
              if unowned and spent == slots[slot] else [null]'}
          require:
            dice: {that: 'spent and within(spent, dice)', because: those dice are
                not there}
            upgrade: {that: 'reward not in upgrades and (spent == slots[slot] or rules.upgrades.slots[slot].save_up
                and not reward) and (reward or not unowned or spent != slots[slot])',
              because: '{''each Upgrade can be had once, and this one is owned already''
                if reward in upgrades else ''this fills the slot, but picks no reward''
                if spent == slots[slot] else ''the slot is not full yet, so it buys
                nothing'' if rules.upgrades.slots[slot].save_up else ''this slot must
                be filled in one turn''}'}
          do: "dice = without(dice, spent)\nslots[slot] = without(slots[slot], spent)\n\
            if reward:\n    upgrades += [reward]\n    effect = rules.upgrades.rewards[reward].effect\n\
            \    supply = max(0, supply + effect.supply)\n    wounds = max(0, wounds\
            \ - effect.heal)\n"
          then: upgrade
        done: {label: No more Upgrades, unwritten: 'true'}
    bonus:
      when: '''bonus'' in held'
      choose:
        bonus: {label: Use the Bonus, do: 'held = without(held, [''bonus''])

            bonus_due = true

            '}
        later: {label: Keep the Bonus, unwritten: 'true'}
    bonus_die:
      when: bonus_due
      roll: {into: extra}
      do: 'supply += extra

        bonus_due = false

        '
    advance:
      choose:
        pole:
          label: Pole
          pick: {run: runs(dice), unused: 'subsets(without(dice, run)) if arrives(run)
              else [[]]'}
          require:
            dice: {that: 'within(run, dice)', because: those dice are not there}
            pole-limit: {that: len(run) <= pole_dice, because: 'this turn allows {pole_dice
                or ''no''} {''die'' if pole_dice == 1 else ''dice''} on the Pole,
                not {len(run)}'}
            pole-sequence: {that: 'not breaks(route[-1:] + run)', because: 'the next
                Pole box needs a {after((route[-1:] + run)[breaks(route[-1:] + run)[0]
                - 1])}, not a {(route[-1:] + run)[breaks(route[-1:] + run)[0]]}'}
            game-over: {that: pole + len(run) <= len(rules.pole), because: the game
                ends as the last Pole box is marked}
            must-place: {that: not unused or arrives(run), because: 'every die but
                a 1 must be placed, and this leaves {unused}'}
            pole-cost: {that: 'supply + income(without(dice, run + unused)) >= price(pole,
                len(run))', because: 'the Pole costs {price(pole, len(run))} Supply
                here, but there is only {supply + income(without(dice, run + unused))}'}
          do: 'supply += income(without(dice, run + unused)) - price(pole, len(run))

            pole += len(run)

            route += run

            '
        wait: {label: All to Sponsors, unwritten: 'true', do: supply += income(dice)}
      do: due = open_goals and goals_met(most_alike(rolled), len(upgrades))
    claim:
      when: due
      choose:
        claim:
          label: Claim an Achievement
          pick: {goal: due, reward: 'unpicked or [null]'}
          require:
            achievement: {that: goal in due and (reward in unpicked if reward else
                not unpicked), because: '{''this goal is taken, and nobody else can
                have it'' if goal not in open_goals else ''this goal is not met''
                if goal not in due else ''this reward is not there to pick: each is
                picked once'' if reward else ''this claim picks no reward''}'}
          do: "due = without(due, [goal])\nopen_goals = without(open_goals, [goal])\n\
            goals += [goal]\nif reward:\n    picked = sorted(picked + [reward])\n\
            \    new_rewards += [reward]\nif reward == 'heal':\n    wounds = max(0,\
            \ wounds - 1)\nelif reward:\n    held = sorted(held + [reward])\n"
          then: claim
    late_bonus:
      when: '''bonus'' in new_rewards'
      choose:
        bonus: {label: Use the Bonus, do: 'held = without(held, [''bonus''])

            bonus_due = true

            '}
        later: {label: Keep the Bonus, unwritten: 'true'}
    late_bonus_die:
      when: bonus_due
      roll: {into: extra}
      do: 'supply += extra

        bonus_due = false

        '
  out: wounds >= rules.wound_boxes
  endings:
    pole: {label: At the Pole, when: pole == len(rules.pole), winner: me}
    scale: {label: A scale ran out, when: solo and scale_is_full, winner: nobody}
    wounds: {label: By Wounds, when: len(in_play) < (1 if solo else 2), winner: in_play}
