# Rules revision dc132e. Logs are judged under it, so do not edit it.
format: 1
title: Lantern Quay
game: lantern-quay
rules:
  cards:
    from: (the rows below)
    Bakery: {name: Bakery, kind: shop, copies: '4', cost: '2', points: '1', effect: income
        += 1, scores: '', goal: ''}
    Fishmonger: {name: Fishmonger, kind: shop, copies: '3', cost: '4', points: '0',
      effect: income += 2, scores: '', goal: ''}
    Tea House: {name: Tea House, kind: shop, copies: '3', cost: '3', points: '2',
      effect: coins += 2 * have('home'), scores: '', goal: ''}
    Cottage: {name: Cottage, kind: home, copies: '4', cost: '3', points: '3', effect: '',
      scores: '', goal: ''}
    Town House: {name: Town House, kind: home, copies: '3', cost: '4', points: '2',
      effect: '', scores: have('home'), goal: ''}
    Mansion: {name: Mansion, kind: home, copies: '3', cost: '8', points: '8', effect: '',
      scores: '', goal: ''}
    Ferry: {name: Ferry, kind: boat, copies: '3', cost: '4', points: '2', effect: turn_up(1);
        build_again(2), scores: '', goal: ''}
    Barge: {name: Barge, kind: boat, copies: '3', cost: '3', points: '2', effect: coins
        += len(quay), scores: '', goal: ''}
    Houseboat: {name: Houseboat, kind: boat, copies: '3', cost: '3', points: '1',
      effect: '', scores: commonest, goal: ''}
    Lighthouse: {name: Lighthouse, kind: landmark, copies: '2', cost: '6', points: '3',
      effect: '', scores: 2 * have('boat'), goal: ''}
    Windmill: {name: Windmill, kind: landmark, copies: '3', cost: '6', points: '2',
      effect: '', scores: 2 * have('shop'), goal: ''}
    Clock Tower: {name: Clock Tower, kind: landmark, copies: '2', cost: '7', points: '1',
      effect: '', scores: 2 * len(unique(kinds)), goal: ''}
    Merchant: {name: Merchant, kind: honour, copies: '1', cost: '', points: '3', effect: '',
      scores: '', goal: have('shop') >= 3}
    Neighbour: {name: Neighbour, kind: honour, copies: '1', cost: '', points: '3',
      effect: '', scores: '', goal: have('home') >= 3}
    Admiral: {name: Admiral, kind: honour, copies: '1', cost: '', points: '3', effect: '',
      scores: '', goal: have('boat') >= 3}
    Architect: {name: Architect, kind: honour, copies: '1', cost: '', points: '3',
      effect: '', scores: '', goal: have('landmark') >= 2}
    Mayor: {name: Mayor, kind: honour, copies: '1', cost: '', points: '3', effect: '',
      scores: '', goal: len(unique(kinds)) == 4}
    Treasurer: {name: Treasurer, kind: honour, copies: '1', cost: '', points: '3',
      effect: '', scores: '', goal: coins >= 10}
  quay: '7'
  market: '4'
  honours: '3'
  income: '3'
  start_coins: '4'
shape: {}
play:
  players: ['2', '4']
  state:
    table:
      deck: deck_of(rules.cards, kind=['shop', 'home', 'boat', 'landmark'])
      all_honours: deck_of(rules.cards, kind='honour')
      market: []
      discards: []
      honours: []
    player:
      score: '0'
      coins: rules.start_coins
      income: rules.income
      quay: []
      won: []
  define: {kinds: 'column(quay, ''kind'')', have(kind): 'count(kinds, kind)', commonest: 'max([have(kind)
      for kind in kinds], default=0)'}
  actions:
    turn_up(n):
      draw: {add_to: market, from: deck, refill: discards, count: n}
    place(card, price): {do: 'market, quay = without(market, [card]), quay + [card]

        coins, score = coins - price, score + card.points

        run(card.effect)

        '}
    build_again(discount):
      choose:
        also:
          label: Build another card
          pick: {card: market}
          require: {price: coins + discount >= card.cost}
          do: place(card, max(0, card.cost - discount))
        pass: {label: Build no more}
  setup:
    lay_out: {do: turn_up(rules.market)}
    announce:
      draw: {add_to: honours, from: all_honours, count: rules.honours}
  turn:
    act:
      choose:
        build:
          label: Build a card
          pick: {card: market}
          require:
            price: {that: coins >= card.cost, because: '{card.name} costs {card.cost},
                and you have {coins}'}
          do: place(card, card.cost)
        trade:
          label: Trade
          pick: {card: market}
          do: 'market, discards = without(market, [card]), discards + [card]

            coins += income

            '
    claim: {do: "for honour in honours:\n    if value(honour.goal):\n        honours,
        won = without(honours, [honour]), won + [honour]\n        score += honour.points\n"}
    restock: {when: len(market) < rules.market, do: turn_up(rules.market - len(market))}
  final:
    light_up: {who: players, do: score += sum(value(card.scores) for card in quay)}
  endings:
    full:
      label: A quay is full
      when: len(quay) >= rules.quay
      after: round
      highest: [score, coins]
  bots:
    keen: {build: card.points + value(card.scores) + (3 if card.kind == 'shop' and
        len(quay) < 3 else 0), trade: 2.5 - coins / 4, also: card.points + value(card.scores)}
measures:
  card: {label: Card, among: rules.cards, bought: 'column(quay + won, ''name'')'}
