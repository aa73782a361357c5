# All keep a card at the same moment, and pass the rest on. There are no turns.
rules:
  cards: [fig, fig, fig, fig, nut, nut, nut, nut, yam, yam, yam, pea, pea, pea]
  points: {fig: 1, nut: 2, yam: 3, pea: 5}
play:
  players: [2, 3]
  state:
    table: {deck: rules.cards}
    player: {score: 0, hand: [], kept: 0}
  setup:
    deal: {who: players, draw: {add_to: hand, from: deck, count: 4}}
  round:
    draft:
      who: players
      together: true
      choose:
        keep: {pick: {card: hand}, do: "hand, kept = without(hand, [card]), kept + rules.points[card]"}
    pass_on:
      do: |
        hands = [p.hand for p in players]
        for p in players:
            p.hand = hands[p.seat - 1]
  final:
    tally: {who: players, do: score = 2 * kept}
  endings:
    done: {when: round_number == 4, after: round, highest: score}
