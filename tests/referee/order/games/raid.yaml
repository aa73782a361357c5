# All choose at once, and a choice can call actions with throws, draws and more choices.
play:
  players: [2, 3]
  state:
    table: {deck: "[1, 1, 2, 2, 3, 3, 4, 5]", discards: []}
    player: {score: 0, hand: []}
  actions:
    fetch(n): {draw: {add_to: hand, from: deck, refill: discards, count: n}}
    shed:
      choose:
        drop: {pick: {card: hand}, do: "hand, discards, score = without(hand, [card]), discards + [card], score + card"}
      stuck: {}
    gamble: {roll: {into: die, faces: d3}, do: score += die}
  turn:
    lead:
      choose:
        search: {do: fetch(1)}
        dare: {do: gamble(); score += 1}
    follow:
      who: players
      together: true
      choose:
        trade: {do: fetch(2); shed(); score += 1}
        risk: {do: gamble()}
        pass: {unwritten: true}
  endings:
    time: {when: round_number == 3, after: round, highest: score}
