# All bid a card for the prize at the same moment. The highest bid takes it, unless two tie.
rules: {cards: [1, 2, 3, 4, 5]}
play:
  players: [2, 4]
  state:
    table: {prizes: rules.cards}
    player: {score: 0, hand: rules.cards, offer: null}
  round:
    turn_up: {draw: {into: prize, from: prizes}}
    auction:
      who: players
      together: true
      choose:
        bid: {pick: {card: hand}, do: "hand, offer = without(hand, [card]), card"}
    award: {who: players, when: all(offer > p.offer for p in others), do: score += prize}
  endings:
    done: {when: not prizes, after: round, highest: score}
