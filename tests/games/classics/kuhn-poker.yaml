# Kuhn's poker with open cards: three cards, one bet, and a round that lasts until the betting is over.
rules: {cards: [J, Q, K]}
play:
  players: 2
  state:
    table: {deck: rules.cards, actions: 0}
    player: {card: null, stake: 1, folded: false, chips: 0}
  define:
    owed: others[0].stake - stake
    is_settled: folded or actions >= 2 and not owed
    strength(p): "[not p.folded, index(rules.cards, p.card)]"
  setup:
    deal: {who: players, draw: {into: card, from: deck}}
  round_over: is_settled
  turn:
    act:
      choose:
        pass: {do: folded = owed > 0}
        bet: {do: stake = 2}
      do: actions += 1
  final:
    pay:
      who: players
      do: "chips = others[0].stake if strength(players[seat]) > strength(others[0]) else -stake"
  endings:
    shown: {when: is_settled, highest: chips}
