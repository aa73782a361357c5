# Bid for a lot until all but one have dropped out. The buyer opens the next round, and partners win together.
rules: {lots: [2, 3, 3, 4, 5, 7], purse: 8}
play:
  players: [2, 4]
  first_player: buyer
  state:
    table: {lots: rules.lots, buyer: 0}
    player: {score: 0, coins: 0}
    round: {price: 0, bidder: null, dropped: []}
  define:
    team_score(n): sum(p.score for p in players if p.seat % 2 == n % 2)
  setup:
    purses: {who: players, roll: {into: die, faces: d3}, do: coins = rules.purse + die}
  round:
    show: {draw: {into: lot, from: lots}}
  skip: seat in dropped or seat == bidder
  turn:
    bid:
      choose:
        raise:
          pick: {to: "range(price + 1, price + 4)"}
          require:
            purse: {that: to <= coins, because: "you have only {coins} coins"}
          do: price, bidder = to, seat
        drop: {do: "dropped += [seat]"}
  round_over: len(dropped) + (bidder != null) == len(players)
  round_end:
    sell:
      who: bidder
      do: coins, score, buyer = coins - price, score + lot, seat
  final:
    change: {who: players, do: score += coins // 3}
  endings:
    sold:
      when: not lots
      after: round
      winner: "[p for p in players if team_score(p.seat) >= team_score(p.seat + 1)]"
