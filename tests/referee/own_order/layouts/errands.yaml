# Actions with and without events, called in a loop, by another action, by themselves and for several players.
play:
  players: [2, 3]
  state:
    table: {deck: [1, 1, 2, 2, 3, 3, 4, 4], discards: []}
    player: {score: 0, coins: 2, hand: []}
  actions:
    collect(foe, n): {do: "n = min(n, foe.coins); foe.coins -= n; coins += n"}
    levy(n): {do: "for p in others: collect(p, n)"}
    climb(n): {do: "if n: coins += 1; climb(n - 1); score += 1"}
    gift: {who: others, do: coins += 1}
    fetch(n): {draw: {add_to: hand, from: deck, refill: discards, count: n}}
    drop:
      choose:
        shed: {pick: {card: hand}, do: "hand, discards = without(hand, [card]), discards + [card]"}
      stuck: {}
  turn:
    throw: {roll: {into: die}}
    act:
      choose:
        tax: {do: "levy(die // 3); score += 1"}
        share: {pick: {n: [1, 2]}, do: "gift(); climb(n + 1)"}
        run: {do: "fetch(2); drop(); score += len(hand)"}
  endings:
    target: {when: score >= 12, after: round, highest: score}
