# No turns: all lay a card at once. The last moves may toss a coin.
play:
  players: 2
  state:
    player: {laid: 0, score: 0}
  actions:
    toss: {roll: {into: coin, faces: d2}, do: score += coin}
  round:
    select:
      who: players
      together: true
      choose: {play: {pick: {card: [1, 2, 3]}, do: laid = card}}
  deal_over: round_number == 2
  final:
    luck: {who: players, choose: {gamble: {do: toss()}, hold: {}}}
    bonus: {who: players, do: score += 1}
  endings:
    done: {when: round_number == 3, after: round, highest: score}
