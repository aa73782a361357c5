# Last Card: match the suit or the face, and be first to empty your hand. Hands lie open.
title: Last Card
rules:
  cards: {from: last-card.csv}
  suits: [sun, moon, leaf, wave]
  hand: 7
  target: 200
play:
  players: [2, 6]
  first_player: passes               # the dealer
  state:
    player: {score: 0, hand: []}
    round: {deck: deck_of(rules.cards), pile: [], top: null, suit: null, way: 1}    # a round is a deal
    turn: {step: 1}
  define:
    ahead(n): (seat + n * way) % len(players)
    fits(card): "card.suit in [suit, 'any'] or card.face == top.face"
    allowed(card): "card.face != 'storm' or suit not in column(hand, 'suit')"
  actions:
    name_suit: {choose: {call: {pick: {wish: rules.suits}, do: suit = wish}}}
    burden(n): {who: ahead(1), draw: {add_to: hand, from: deck, refill: pile, count: n}, do: step = 2}
    lay(card):
      do: |
        if top: pile += [top]
        top, suit = card, card.suit
        run(card.effect)
  round:
    hands: {who: players, draw: {into: hand, from: deck, count: rules.hand}}
  turn:
    open:                            # the dealer's first turn only turns up a card
      when: not top
      draw: {into: first_card, from: deck}
      do: "if first_card.face == 'storm': deck += [first_card]; else: lay(first_card)"
      then: {open: not top, end: true}
    act:
      choose:
        play:
          pick: {card: hand}
          require: &legal
            match: {that: fits(card), because: "{card.name} does not go on {top.name}, with {suit} to play"}
            storm: {that: allowed(card), because: "no Storm while you hold a {suit} card"}
          do: hand = without(hand, [card]); lay(card)
          then: end
        draw: {}
    take: {draw: {into: drawn, add_to: hand, from: deck, refill: pile, count: 1}}
    follow:
      choose:
        play: {pick: {card: drawn}, require: *legal, do: "hand = without(hand, [card]); lay(card)"}
        keep: {unwritten: true}
  next_player: ahead(step)
  round_over: not hand
  round_end:
    tally: {who: players, when: not hand, do: "score += sum(sum(column(p.hand, 'points')) for p in others)"}
  endings:
    target: {when: score >= rules.target, highest: score}
  bots:
    keen: {play: 1 + card.points}
