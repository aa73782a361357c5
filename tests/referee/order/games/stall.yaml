# Buy from a row of cards that is laid out in the set-up and restocked after each turn.
rules:
  cards:
    Mill: {name: Mill, cost: 3, points: 1, copies: 3}
    Old Well: {name: Old Well, cost: 1, points: 1, copies: 3}
    Tower: {name: Tower, cost: 5, points: 3, copies: 2}
    Keep: {name: Keep, cost: 7, points: 4, copies: 2}
play:
  players: [1, 3]
  state:
    table:
      deck: "[card for card in [rules.cards[name] for name in rules.cards] for n in range(card.copies)]"
      row: []
      discards: []
    player: {score: 0, coins: 3}
  setup:
    lay_out: {draw: {add_to: row, from: deck, count: 3}}
  turn:
    act:
      choose:
        buy:
          pick: {card: row}
          require:
            price: {that: coins >= card.cost, because: "{card.name} costs {card.cost}, and you have {coins}"}
          do: row, coins, score = without(row, [card]), coins - card.cost, score + card.points
        sweep: {do: "discards, row = discards + row, []"}
        work: {do: coins += 2}
    restock:
      when: len(row) < 3
      draw: {add_to: row, from: deck, refill: discards, count: 3 - len(row)}
  final:
    change: {who: players, do: score += coins // 4}
  endings:
    time: {when: round_number == 6, after: round, highest: score}
