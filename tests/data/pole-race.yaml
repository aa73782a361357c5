# Fixed values for tests, so that tuning the bundled game changes no expected result.
format: 1
game: pole-race
title: Pole Race
rules:
  start_supply: [0, 1, 2, 3]   # by seat
  wound_boxes: 3
  pole: [5, 6, 8, 10, 12, 14, 15, 16, 18, 20]   # Supply cost of each box
  turn:                        # every effect below is added to these
    action_dice: 5
    rerolls: 1
    wound_at: 3
    virtual_ones: 0
    pole_dice: 1
    pole_cost: 0
    sponsor_bonus: 0
  upgrades:
    slots:
      - {dice: [6]}
      - {dice: [6, 6]}
      - {dice: [2, 3, 4], save_up: true}
    rewards:
      dogs: {name: Dog team, effect: {pole_dice: 4}}
      depot: {name: Depots, effect: {pole_cost: -2}}
      press: {name: Press deal, effect: {sponsor_bonus: 1}}
      furs: {name: Fur clothing, effect: {wound_at: 1}}
  competitors:                 # 2+ board, by die face
    1: {name: Blizzard, effect: {virtual_ones: 1}}
    2: {name: Pressure ridges, effect: {pole_cost: 4}}
    3: {name: Rival headlines, effect: {sponsor_bonus: -1}}
    4: {name: Whiteout, effect: {rerolls: -1}}
    5: {name: Abandoned cache, effect: {pole_cost: -4}}
    6: {name: Fresh tracks, effect: {pole_dice: 1}}
  achievements:                # 2+ board
    goals:
      north: {name: Farthest north, at_least: {pole: 4}}
      rich: {name: Well funded, at_least: {supply: 25}}
      gear: {name: Well equipped, at_least: {upgrades: 3}}
      frost: {name: Frostbitten, at_least: {wounds: 1}}
    rewards: [reroll, select, bonus]
  solo:
    roll: 3
    place: 2
    active: rightmost          # rightmost | all
    scales:                    # {} is a box with no effect; marking the last box loses
      airship:
        name: The airship
        faces: [1, 2]
        boxes: [{}, {}, {sponsor_bonus: -1}, {}, {sponsor_bonus: -1}, {}, {sponsor_bonus: -1}, {sponsor_bonus: -2}, {sponsor_bonus: -1}, {}]
      icebreaker:
        name: The icebreaker
        faces: [3, 4]
        boxes: [{}, {pole_cost: 2}, {}, {pole_cost: 3}, {}, {pole_cost: 4}, {}, {pole_cost: 5}, {pole_cost: 3}, {}]
      skiers:
        name: The skiers
        faces: [5, 6]
        boxes: [{}, {}, {virtual_ones: 1}, {}, {rerolls: -1}, {virtual_ones: 1}, {}, {action_dice: -1}, {virtual_ones: 1}, {}]
