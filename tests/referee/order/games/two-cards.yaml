# No turns: a deal is two rounds, and the second needs no line, as each player has one card left.
play:
  players: [2, 4]
  state:
    table: {deck: []}
    player: {score: 0, hand: []}
  deal:
    gather: {do: "deck = range(1, 15)"}
    hands: {who: players, draw: {add_to: hand, from: deck, count: 2}}
    show: {draw: {into: shown, from: deck, count: 2}}
  round:
    select:
      who: players
      together: true
      choose: {play: {pick: {card: hand}, do: "hand, score = without(hand, [card]), score + card"}}
  deal_over: not hand
  endings:
    done: {when: deals_played == 2, lowest: score}
