# The game of tricks.yaml, written with `deal`, `deal_over` and `deal_end`.
rules: {suits: [sun, moon, star, wave], ranks: 8, hand: 5, deals: 3, exact: 10}
play:
  players: [3, 5]
  first_player: leader
  state:
    table: {deck: [], leader: 0}
    player: {score: 0, hand: [], aim: 0, tricks: 0, laid: null}
    round: {led: null}
  define:
    pack: "[{'name': join(s, r), 'suit': s, 'rank': r} for s in rules.suits for r in range(1, rules.ranks + 1)]"
    strength(card): "[card.suit == trump.suit, card.suit == led, card.rank]"
  deal:
    gather: {do: deck = pack}
    hands: {who: players, draw: {add_to: hand, from: deck, count: rules.hand}}
    turn_up: {draw: {into: trump, from: deck}}
    bidding:
      who: "[active] + others"
      choose:
        bid: {pick: {n: range(rules.hand + 1)}, do: "aim, tricks = n, 0"}
  turn:
    lay:
      choose:
        play:
          pick: {card: hand}
          require:
            follow: {that: card.suit == led or all(c.suit != led for c in hand), because: "a {led} was led, and you hold one"}
          do: hand, laid, led = without(hand, [card]), card, led or card.suit
  round_end:
    take:
      do: |
        leader = best({p.seat: strength(p.laid) for p in players})
        players[leader].tricks += 1
  deal_over: not hand
  deal_end:
    tally: {who: players, do: score += tricks + rules.exact * (tricks == aim)}
  endings:
    done: {when: deals_played == rules.deals, highest: score}
