# Rules revision af5174. Logs are judged under it, so do not edit it.
format: 1
extends: e29cd2.yaml
rules:
  pole: [5, 6, 8, 10, 12, 14, 15, 16, 18, 20]
  upgrades: {rewards: {furs: {effect: {rerolls: null}}}}
  competitors:
    1: {effect: {virtual_ones: 1}}
    2: {effect: {pole_cost: 4}}
    3: {effect: {sponsor_bonus: -1}}
    5: {effect: {pole_cost: -4}}
  solo:
    scales:
      airship:
        boxes: [{}, {}, {sponsor_bonus: -1}, {}, {sponsor_bonus: -1}, {}, {sponsor_bonus: -1},
                {sponsor_bonus: -2}, {sponsor_bonus: -1}, {}]
      icebreaker:
        boxes: [{}, {pole_cost: 2}, {}, {pole_cost: 3}, {}, {pole_cost: 4}, {}, {pole_cost: 5},
                {pole_cost: 3}, {}]
      skiers:
        boxes: [{}, {}, {virtual_ones: 1}, {}, {rerolls: -1}, {virtual_ones: 1}, {},
                {action_dice: -1}, {virtual_ones: 1}, {}]
