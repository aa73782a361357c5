# Boom Town: each throw pays the buildings that show its number. Build all four landmarks to win.
title: Boom Town
rules:
  cards: {from: boom-town.csv}
  start: [Bean Patch, Cookhouse]
  start_coins: 3
play:
  players: [2, 4]
  state:
    table: {supply: deck_of(rules.cards)}
    player: {coins: rules.start_coins, town: "[rules.cards[name] for name in rules.start]"}
    turn: {how_many: 1, rethrown: false, again: false}
  define:
    has(name): name in column(town, 'name')
    have(kind): len(where(town, kind=kind))
    hit(pays): "[card for card in where(town, pays=pays) if sum(dice) in words(card.numbers)]"
    income(pays): "sum(value(card.coins) + (has('Arcade') and card.kind in ['store', 'bar']) for card in hit(pays))"
    ordinary(cards): "[card for card in cards if card.kind not in ['major', 'landmark']]"
  actions:
    collect(foe, n): {do: "n = min(n, foe.coins); foe.coins -= n; coins += n"}
    levy(n): {do: "for p in others: collect(p, n)"}
    expose(n): {choose: {expose: {pick: {foe: others}, do: "collect(foe, n)"}}}
    trade:
      choose:
        swap:
          pick: {foe: others, mine: ordinary(town), theirs: ordinary(foe.town)}
          do: move(mine, town, foe.town); move(theirs, foe.town, town)
        decline: {}
  turn:
    ready:
      when: has('Depot')
      choose:
        one: {unwritten: true}
        two: {unwritten: true, do: how_many = 2}
    throw: {roll: {into: dice, count: how_many}}
    wire:
      when: has('Telegraph') and not rethrown
      choose:
        rethrow: {do: rethrown = true, then: throw}
        keep: {unwritten: true}
    double: {do: "again = has('Fairground') and len(dice) == 2 and dice[0] == dice[1]"}
    bars: {who: "others[::-1]", do: "collect(active, income('rival'))"}    # counter-clockwise
    anyone: {who: players, do: coins += income('always')}
    own:
      do: |
        coins += income('own')
        for card in hit('last'): run(card.effect)
    shop:
      choose:
        build:
          pick: {card: supply}
          require:
            price: {that: coins >= card.cost, because: "{card.name} costs {card.cost}, and you have {coins}"}
            once: {that: "card.kind not in ['major', 'landmark'] or card not in town", because: "you have a {card.name}"}
          do: move(card, supply, town); coins -= card.cost
        save: {unwritten: true}
  next_player: me if again else null
  endings:
    boom: {when: have('landmark') == 4, winner: me}
  bots:
    keen: {build: "card.cost + 10 if card.kind == 'landmark' else (min(words(card.numbers)) <= 6 and len(town) < 12) * card.cost", save: 0.5}
