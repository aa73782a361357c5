# yaml-language-server: $schema=../boardgen.schema.json
# The numbers of Pole Race.
game: pole-race      # what logs call it
helpers: pole-race   # its shorthand for logs, and its tuned bot

# Each value is marked given (the rulebook states it), inferred (our reading where the rulebook is
# silent) or ours (it is on the original boards, which we do not have). If you own those boards,
# type their values over ours: the kit, the referee and the simulator all follow.
rules:
  start_supply: [0, 1, 2, 3]   # given. By seat; a longer list seats more players
  wound_boxes: 3               # ours
  pole: [5, 7, 9, 11, 13, 14, 16, 17, 19, 21]   # ours. The Supply cost of each box

  turn:                        # every effect below is added to these numbers
    action_dice: 5             # given. Dice rolled
    rerolls: 1                 # given
    wound_at: 3                # given. How many 1s cause a Wound
    virtual_ones: 0            # given. 1s that count although no die shows them
    pole_dice: 1               # given. Dice allowed on the Pole in a turn
    pole_cost: 0               # ours. Added to the cost of each Pole box
    sponsor_bonus: 0           # ours. Added to each die on Sponsors

  upgrades:
    slots:                     # the three kinds are given; one of each is inferred
      - {dice: [6]}
      - {dice: [6, 6]}
      - {dice: [2, 3, 4], save_up: true}
    rewards:                   # ours, though one that allows several Pole dice is given
      dogs: {name: Dog team, effect: {pole_dice: 4}}
      depot: {name: Depots, effect: {pole_cost: -2}}
      press: {name: Press deal, effect: {sponsor_bonus: 1}}
      furs: {name: Fur clothing, effect: {wound_at: 1, rerolls: 1}}

  competitors:                 # ours. The 2+ board, by die face
    1: {name: Blizzard, effect: {virtual_ones: 2}}
    2: {name: Pressure ridges, effect: {pole_cost: 8}}
    3: {name: Rival headlines, effect: {sponsor_bonus: -2}}
    4: {name: Whiteout, effect: {rerolls: -1}}
    5: {name: Abandoned cache, effect: {pole_cost: -6}}
    6: {name: Fresh tracks, effect: {pole_dice: 1}}

  achievements:                # the 2+ board
    goals:                     # ours
      north: {name: Farthest north, at_least: {pole: 4}}
      rich: {name: Well funded, at_least: {supply: 25}}
      gear: {name: Well equipped, at_least: {upgrades: 3}}
      frost: {name: Frostbitten, at_least: {wounds: 1}}
    rewards: [reroll, select, bonus]   # given

  solo:
    roll: 3                    # given. Competitor dice rolled each round
    place: 2                   # given. How many of them are placed
    active: rightmost          # inferred. The marked boxes in force: rightmost or all
    scales:                    # ours. {} has no effect; that the last box loses is given
      airship:
        name: The airship
        faces: [1, 2]
        boxes: [{}, {}, {sponsor_bonus: -1}, {}, {sponsor_bonus: -1}, {}, {sponsor_bonus: -1},
                {sponsor_bonus: -2}, {}]
      icebreaker:
        name: The icebreaker
        faces: [3, 4]
        boxes: [{}, {pole_cost: 2}, {}, {pole_cost: 3}, {}, {pole_cost: 4}, {}, {pole_cost: 5}, {}]
      skiers:
        name: The skiers
        faces: [5, 6]
        boxes: [{}, {virtual_ones: 1}, {}, {virtual_ones: 1}, {rerolls: -1}, {virtual_ones: 2}, {},
                {action_dice: -1}, {virtual_ones: 1}, {}]
