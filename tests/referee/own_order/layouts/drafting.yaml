# Everyone keeps a card at the same moment, and passes the rest to the left. There are no turns.
rules:
  hand: 6
  cards:
    Bun: {name: Bun, copies: 12, scores: 2 * n}
    Prawn: {name: Prawn, copies: 12, scores: 7 * (n // 2)}
    Plum: {name: Plum, copies: 10, scores: n * n}
play:
  players: [2, 5]
  state:
    table: {deck: deck_of(rules.cards)}
    player: {score: 0, hand: [], plate: []}
  setup:
    deal: {who: players, draw: {add_to: hand, from: deck, count: rules.hand}}
  round:
    draft:
      who: players
      together: true
      choose:
        keep: {pick: {card: hand}, do: "hand, plate = without(hand, [card]), plate + [card]"}
    pass_left:
      do: |
        hands = [p.hand for p in players]
        for p in players:
            p.hand = hands[p.seat - 1]
  final:
    tally:
      who: players
      do: |
        for card in unique(plate):
            n = count(plate, card)
            score += value(card.scores)
  endings:
    done: {when: round_number == rules.hand, after: round, highest: score}
