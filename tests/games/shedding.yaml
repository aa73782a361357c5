# Play a card that is next to the pile's, or throw and draw. A 1 turns play round, and a 5 makes the others discard.
rules: {cards: [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 6], hand: 3, goal: 3}
play:
  players: [2, 4]
  state:
    table: {deck: rules.cards, returned: [], discards: [], pile: null, way: 1}
    player: {score: 0, hand: []}
    turn: {laid: null}
  setup:
    deal: {who: players, draw: {add_to: hand, from: deck, top: returned, count: rules.hand}}
    turn_up: {draw: {into: pile, from: deck, top: returned}}
  next_player: (seat + way) % len(players)
  turn:
    act:
      choose:
        play:
          pick: {card: hand}
          require:
            near: {that: abs(card - pile) <= 1, because: "the pile shows {pile}"}
          do: |
            hand, discards, pile, laid = without(hand, [card]), discards + [pile], card, card
            score += 1
            way *= -1 if card == 1 else 1
          then: give_back
        fish: {}
    throw:
      roll: [{into: white, count: 2, faces: d2}, {into: red, faces: d3}]
    take:
      draw: {add_to: hand, from: deck, top: returned, refill: discards, count: 1 + (red == sum(white))}
      then: end
    give_back:
      who: others
      when: laid == 5
      choose:
        give: {pick: {card: hand}, do: "hand, returned = without(hand, [card]), [card] + returned"}
      stuck: {}
  endings:
    empty: {when: not hand, winner: me}
    long: {when: round_number == 12, after: round, highest: score}
