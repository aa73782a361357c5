# yaml-language-server: $schema=../boardgen.schema.json
# The start of a game, for the rules and the log sheet. It is played at each build, so it is legal
# under any values: where a wish cannot be had, the nearest thing that can takes its place.
examples:
  solo_start:
    when: rules.solo
    players: [Ann]
    wishes:
      - rivals: 1 3 6
        place: {wish: comp 1 3, so_that: is_calm}
        throw: &every_area ["3 {get(slots, 0, 6)} 2 2 1", 4 5]
        reroll: reroll 2 2
        upgrade: &first_slot {wish: up 0, so_that: "[] in slots"}
        advance: pole 3
      - rivals: 1 5 6
        place: {wish: comp 1 5, so_that: is_calm}
        throw: 4 3 5 6 4
        advance: pole 4
      - rivals: 3 5 6
        place: {wish: comp 5 6, so_that: is_calm}
        throw: [5 6 6 2 2, 3 5]
        reroll: reroll 2 2
        upgrade: {wish: up 1, so_that: "count(slots, []) > 1"}
        advance: pole 5

  group_start:
    when: len(rules.start_supply) > 1
    players: [Ann, Bob]
    wishes:
      - competitor: &calm {wish: 6, so_that: is_calm}
        throw: *every_area
        reroll: reroll 2 2
        upgrade: *first_slot
        advance: pole 3
      - throw: 3 4 5 6 3
        advance: pole 3
      - competitor: *calm
        throw: ["4 {get(slots, 0, 6)} 2 2 3", 5 6]
        reroll: reroll 2 2
        upgrade: *first_slot
        advance: pole 4

define:
  # The examples put one die on the Pole, so leave to place more changes nothing in them.
  is_affected: >-
    any(from_rivals(key) < 0 if key == 'pole_dice' else from_rivals(key) for key in effect_numbers)
  is_calm: not is_affected and not (solo and scale_is_full)

  examples:
    solo: "{solo_start and shown_example(solo_start)}"
    several: "{group_start and shown_example(group_start)}"
  shown_example(game):
    players: "{game.players}"
    rows: "{[sheet_row(turn, get(turn.opening, 'parts', [''])) for turn in game.turns]}"
    turn: "{game.turns and pictured(game.turns[0], game.turns[0].after)}"

  # The parts of a log line go under the columns of the sheet.
  sheet_row(turn, opening):
    round: get(turn.opening, 'round', '')
    comp: "{join(opening, by=' ')[len('comp ') if opening[0][:5] == 'comp ' else 0:]}"
    player: "{turn.player}"
    dice: "{turn.parts[0]}"
    moves: join(turn.parts[1:-1], by=' | ')
    supply: "{turn.after.supply}"
    typed_opening: join(opening, by=' | ')
    typed_turn: join(turn.parts, by=' | ')

  # `now` is the end of the first turn. It has each name in `state`, and each definition's value then.
  pictured(turn, now):
    affected: "{now.is_affected}"
    kept: "{now.kept if now.rerolled else now.rolled}"
    rerolled: picks_of(turn, 'again')
    new: "{without(now.rolled, now.kept) if now.rerolled else []}"
    ones: without(now.rolled, but_ones(now.rolled))
    wounded: "{now.wounds > turn.before.wounds}"
    slot: picks_of(turn, 'spent')
    upgrade: get(now.upgrades, 0, '')
    upgrade_name: "{upgrades[now.upgrades[0]].name if now.upgrades else ''}"
    sponsors: "{now.on_sponsors}"
    income: "{now.supply + now.route_cost - supply_to_place(turn)}"
    pole: "{now.route}"
    cost: "{now.route_cost}"
    next: "{[after(now.route[-1])] if now.route else pole_cycle}"
    supply: "{now.supply}"
  picks_of(turn, pick): "[die for move in turn.moves for die in get(move.picks, pick, [])]"
  on_sponsors: without(dice, route) if seat in in_play else []
  supply_to_place(turn): >-
    get([move.before.supply for move in turn.moves if move.step == 'advance'], 0, turn.after.supply)
  route_cost: price(0, pole)
