# How Pole Race is played. The referee, the bots and the play page all follow this.
play:
  players: [1 if rules.solo else 2, len(rules.start_supply)]
  first_player: passes

  state:
    table:
      marks: "{key: 0 for key in scales}"          # solo: the boxes marked on each scale
      open_goals: "[] if solo else list(rules.achievements.goals)"
    player:
      supply: rules.start_supply[seat]
      pole: 0                                      # boxes marked
      wounds: 0
      route: []                                    # the die in each marked Pole box
      slots: "[sorted(slot.dice) for slot in rules.upgrades.slots]"   # the dice still needed
      upgrades: []                                 # in the order bought
      goals: []
      picked: []                                   # Achievement rewards ever picked
      held: []                                     # those not yet used
    round:
      effects: []                                  # what the Competitors do
    turn:
      kept: []
      rerolled: 0
      rolled: []                                   # all the dice, as the rolling left them
      due: []                                      # goals met, and still to claim
      new_rewards: []
      bonus_due: false

  define:
    solo: len(players) == 1
    scales: rules.solo.scales if rules.solo else {}
    competitor(face): "[rules.competitors[face].effect] if face in rules.competitors else []"
    in_force(boxes): boxes if rules.solo.active == 'all' else boxes[-1:]
    scale_is_full: any(marks[key] == len(scales[key].boxes) for key in marks)

    # The numbers of a turn are sums: the base, the Competitors and the player's Upgrades.
    from_rivals(key): sum(effect[key] for effect in effects)
    number(key): >-
      get(rules.turn, key, 0) + from_rivals(key)
      + sum(rules.upgrades.rewards[upgrade].effect[key] for upgrade in upgrades)
    rerolls: max(0, number('rerolls'))
    pole_dice: max(0, number('pole_dice'))
    income(spent): sum(max(0, die + number('sponsor_bonus')) for die in spent)
    price(start, boxes): sum(max(0, cost + number('pole_cost')) for cost in rules.pole[start:start + boxes])
    is_wound(some): count(some, 1) + number('virtual_ones') >= number('wound_at')
    but_ones(some): "[die for die in some if die != 1]"

    # On the Pole each die is one more than the last, and 2 follows 6.
    after(die): 2 if die == 6 else die + 1
    run_from(die, length): "[(die - 2 + i) % 5 + 2 for i in range(length)]"
    runs(some): "[run_from(die, length) for die in unique(some) for length in range(1, len(some) + 1)]"
    breaks(run): "[i for i in range(1, len(run)) if run[i] != after(run[i - 1])]"
    arrives(run): pole + len(run) == len(rules.pole)

    unowned: without(list(rules.upgrades.rewards), upgrades)
    unpicked: without(rules.achievements.rewards, picked)
    most_alike(some): max(count(some, die) for die in some)
    reaches(least, alike, owned): >-
      pole >= least.pole and supply >= least.supply and wounds >= least.wounds
      and owned >= least.upgrades and alike >= least.same_dice
    keeps_within(most, alike, owned): >-
      pole <= get(most, 'pole', pole) and supply <= get(most, 'supply', supply)
      and wounds <= get(most, 'wounds', wounds) and owned <= get(most, 'upgrades', owned)
      and alike <= get(most, 'same_dice', alike)
    # A goal that has only a text is for the table to judge.
    is_judged(goal): not goal.text or goal.at_most or any(goal.at_least[key] for key in goal.at_least)
    entry(key): rules.achievements.goals[key]
    goals_met(alike, owned): >-
      [key for key in open_goals
       if reaches(entry(key).at_least, alike, owned) and keeps_within(entry(key).at_most, alike, owned)
       and is_judged(entry(key))]

  round:
    rivals:
      when: solo
      roll: {into: thrown, count: rules.solo.roll}

    place:
      when: solo
      choose:
        comp:
          label: Place on the rivals
          pick: {placed: "subsets(thrown, rules.solo.place)"}
          do: |
            for key in scales:
                boxes = scales[key].boxes
                marks[key] = min(len(boxes), marks[key] + sum(die in scales[key].faces for die in placed))
                effects += in_force(boxes[:marks[key]])
      then: end

    select:
      when: "'select' in held"
      choose:
        chosen:
          label: Name the Competitor
          pick: {face: d6}
          do: |
            held = without(held, ['select'])
            shown = face
            effects = competitor(face)
          then: end
        leave: {label: Roll for it, unwritten: true}

    competitor:
      roll: {into: shown}
      do: effects = competitor(shown)

  turn:
    setback:
      do: |
        supply = max(0, supply + from_rivals('supply'))
        wounds = max(0, wounds - from_rivals('heal'))

    throw:
      roll: {into: dice, count: "max(1, number('action_dice')) - len(kept)", keep: kept}

    reroll:
      choose:
        reroll:
          label: Re-roll
          pick: {again: subsets(dice)}
          require:
            reroll:
              that: rerolled < rerolls or 'reroll' in held
              because: "this turn allows {max(rerolls, rerolled)} {'re-roll' if max(rerolls, rerolled) == 1 else 're-rolls'}"
            locked-ones: {that: 1 not in again, because: 1s cannot be re-rolled}
            dice: {that: again, because: pick the dice to re-roll}
          do: |
            if rerolled >= rerolls:
                held = without(held, ['reroll'])
            rerolled += 1
            kept = without(dice, again)
          then: throw
        stay: {label: Keep these dice, unwritten: true}

    adjust:
      when: number('adjust_die') > 0
      choose:
        adjust:
          label: Change a die
          pick:
            die: unique(dice)
            to: "[face for face in d6 if 0 < abs(face - die) <= number('adjust_die')]"
          require:
            locked-ones: {that: die != 1, because: a 1 cannot be changed}
            adjust:
              that: abs(to - die) <= number('adjust_die')
              because: a die may be changed by {number('adjust_die')} at most
          do: dice = sorted(without(dice, [die]) + [to])
        unchanged: {label: Change none, unwritten: true}

    wound:
      do: |
        if is_wound(dice):
            wounds += 1
        rolled = dice
        dice = but_ones(dice)

    upgrade:
      choose:
        up:
          label: Upgrade
          pick:
            slot: range(len(slots))
            spent: subsets(slots[slot])
            reward: unowned if unowned and spent == slots[slot] else [null]
          require:
            dice: {that: "spent and within(spent, dice)", because: those dice are not there}
            upgrade:
              that: >-
                reward not in upgrades
                and (spent == slots[slot] or rules.upgrades.slots[slot].save_up and not reward)
                and (reward or not unowned or spent != slots[slot])
              because: >-
                {'each Upgrade can be had once, and this one is owned already' if reward in upgrades
                else 'this fills the slot, but picks no reward' if spent == slots[slot]
                else 'the slot is not full yet, so it buys nothing' if rules.upgrades.slots[slot].save_up
                else 'this slot must be filled in one turn'}
          do: |
            dice = without(dice, spent)
            slots[slot] = without(slots[slot], spent)
            if reward:
                upgrades += [reward]
                effect = rules.upgrades.rewards[reward].effect
                supply = max(0, supply + effect.supply)
                wounds = max(0, wounds - effect.heal)
          then: upgrade
        done: {label: No more Upgrades, unwritten: true}

    bonus:
      when: "'bonus' in held"
      choose: &use_bonus
        bonus:
          label: Use the Bonus
          do: |
            held = without(held, ['bonus'])
            bonus_due = true
        later: {label: Keep the Bonus, unwritten: true}

    bonus_die: &bonus_die
      when: bonus_due
      roll: {into: extra}
      do: |
        supply += extra
        bonus_due = false

    # The dice that do not go on the Pole go to Sponsors, and can pay for it.
    advance:
      choose:
        pole:
          label: Pole
          pick:
            run: runs(dice)
            unused: subsets(without(dice, run)) if arrives(run) else [[]]
          require:
            dice: {that: "within(run, dice)", because: those dice are not there}
            pole-limit:
              that: len(run) <= pole_dice
              because: "this turn allows {pole_dice or 'no'} {'die' if pole_dice == 1 else 'dice'} on the Pole, not {len(run)}"
            pole-sequence:
              that: not breaks(route[-1:] + run)
              because: >-
                the next Pole box needs a {after((route[-1:] + run)[breaks(route[-1:] + run)[0] - 1])},
                not a {(route[-1:] + run)[breaks(route[-1:] + run)[0]]}
            game-over:
              that: pole + len(run) <= len(rules.pole)
              because: the game ends as the last Pole box is marked
            must-place:
              that: not unused or arrives(run)
              because: every die but a 1 must be placed, and this leaves {unused}
            pole-cost:
              that: supply + income(without(dice, run + unused)) >= price(pole, len(run))
              because: >-
                the Pole costs {price(pole, len(run))} Supply here,
                but there is only {supply + income(without(dice, run + unused))}
          do: |
            supply += income(without(dice, run + unused)) - price(pole, len(run))
            pole += len(run)
            route += run
        wait: {label: All to Sponsors, unwritten: true, do: supply += income(dice)}
      do: due = open_goals and goals_met(most_alike(rolled), len(upgrades))

    claim:
      when: due
      choose:
        claim:
          label: Claim an Achievement
          pick: {goal: due, reward: "unpicked or [null]"}
          require:
            achievement:
              that: goal in due and (reward in unpicked if reward else not unpicked)
              because: >-
                {'this goal is taken, and nobody else can have it' if goal not in open_goals
                else 'this goal is not met' if goal not in due
                else 'this reward is not there to pick: each is picked once' if reward
                else 'this claim picks no reward'}
          do: |
            due = without(due, [goal])
            open_goals = without(open_goals, [goal])
            goals += [goal]
            if reward:
                picked = sorted(picked + [reward])
                new_rewards += [reward]
            if reward == 'heal':
                wounds = max(0, wounds - 1)
            elif reward:
                held = sorted(held + [reward])
          then: claim

    # A Bonus may be used straight after its claim, too late for the Pole and the goals.
    late_bonus:
      when: "'bonus' in new_rewards"
      choose: *use_bonus

    late_bonus_die: *bonus_die

  out: wounds >= rules.wound_boxes

  endings:
    pole: {label: At the Pole, when: pole == len(rules.pole), winner: me}
    scale: {label: A scale ran out, when: solo and scale_is_full, winner: nobody}
    wounds: {label: By Wounds, when: len(in_play) < (1 if solo else 2), winner: in_play}
