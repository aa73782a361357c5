# Nearly every choice can be made by silence, a player may go again, and two steps share a move's name.
rules: {rounds: 3}
play:
  players: [2, 3]
  state:
    player: {score: 0, coins: 4, bet: 0}
    turn: {is_again: false}
  next_player: seat if is_again else (seat + 1) % len(players)
  round:
    stake:
      who: players
      together: true
      when: coins
      choose:
        bet: {pick: {n: "range(1, min(coins, 2) + 1)"}, do: "bet, coins = n, coins - n"}
        wait: {unwritten: true, do: bet = 0}
  turn:
    act:
      choose:
        take: {pick: {n: "[1, 2]"}, do: "coins, is_again = coins + n, n == 1"}
        rest: {unwritten: true, do: score += 1}
    answer:
      who: others
      choose:
        take: {pick: {n: "[1]"}, require: {purse: coins}, do: "coins, score = coins - 1, score + 2"}
        allow: {unwritten: true}
        nod: {unwritten: true, require: {rich: coins > 5}, do: coins -= 1}
  round_end:
    luck: {when: round_number == 2, roll: {into: die, faces: d3}, do: score += die}
    pay: {who: players, do: score += bet}
  final:
    last_word:
      who: players
      choose:
        cash: {do: "score, coins = score + coins, 0"}
        hold: {unwritten: true}
  endings:
    done: {when: round_number == rules.rounds, after: round, highest: score}
