# One deal of Oh Hell with open hands. Bid your tricks, follow suit, and the winner of a trick leads.
rules: {suits: [C, D, S], ranks: [2, 3, 4, 5, 6], hand: 4, exact: 10}
play:
  players: 3
  first_player: leader
  state:
    table:
      deck: "[{'name': join(s, r), 'suit': s, 'rank': r} for s in rules.suits for r in rules.ranks]"
      trump: null
      leader: 0
    player: {score: 0, hand: [], aim: 0, tricks: 0, laid: null}
    round: {led: null}
  define:
    strength(card): "[card.suit == trump.suit, card.suit == led, card.rank]"
  setup:
    deal: {who: players, draw: {add_to: hand, from: deck, count: rules.hand}}
    turn_up: {draw: {into: trump, from: deck}}
    bidding:
      who: players
      choose:
        bid:
          pick: {n: range(rules.hand + 1)}
          require:
            hook: {that: "seat < len(others) or n + sum(p.aim for p in others) != rules.hand", because: the last bid may not let everyone be right}
          do: aim = n
  turn:
    lay:
      choose:
        play:
          pick: {card: hand}
          require:
            follow: {that: card.suit == led or all(c.suit != led for c in hand), because: "{led} was led, and you hold one"}
          do: "hand, laid, led = without(hand, [card]), card, led or card.suit"
  round_end:
    take:
      do: |
        leader = best({p.seat: strength(p.laid) for p in players})
        players[leader].tricks += 1
  final:
    tally: {who: players, do: score = tricks + rules.exact * (tricks == aim)}
  endings:
    done: {when: round_number == rules.hand, after: round, highest: score}
