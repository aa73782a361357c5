# yaml-language-server: $schema=../boardgen.schema.json
# Forage, a game of 36 cards. It shows drawing from a deck, and shuffling it when it runs out.
format: 1
title: Forage
game: forage
include: forage/kit.yaml             # all that is printed

rules:
  target: 50                         # reaching it makes this round the last
  spoils_at: 2                       # so many toadstools spoil a basket
  feast: 5                           # more points for a basket with every kind of mushroom
  cards:
    button: {name: Button, copies: 10, points: 1}
    chanterelle: {name: Chanterelle, copies: 8, points: 2}
    porcini: {name: Porcini, copies: 6, points: 3}
    morel: {name: Morel, copies: 4, points: 5}
    toadstool: {name: Toadstool, copies: 8, points: 0}

play:
  players: [2, 5]

  state:
    table: {deck: all_cards}         # a deck has no order: each draw is by chance
    player: {score: 0}
    turn: {basket: []}

  define:
    all_cards: "[kind for kind in rules.cards for copy in range(rules.cards[kind].copies)]"
    is_spoiled: count(basket, 'toadstool') >= rules.spoils_at
    is_feast: all(kind in basket for kind in rules.cards if kind != 'toadstool')
    worth: sum(rules.cards[kind].points for kind in basket) + (rules.feast if is_feast else 0)

  turn:
    # When the deck is empty, shuffle all the cards but those in your basket.
    shuffle:
      when: not deck
      do: deck = without(all_cards, basket)

    # Turn up a card and put it in your basket. If that spoils it, your turn is over.
    pick:
      draw: {into: card, from: deck}
      do: basket = sorted(basket + [card])
      then: {end: is_spoiled}

    # Pick another, or go home and score your basket.
    decide:
      choose:
        again: {label: Pick another, unwritten: true, then: shuffle}
        home: {label: Go home, do: score += worth}

  endings:
    target: {label: Reached the target, when: score >= rules.target, after: round, highest: score}

  # A strategy of your own to try: boardgen simulate forage --bots wary,search
  bots:
    wary: {home: "count(basket, 'toadstool') == rules.spoils_at - 1 and worth >= 6"}

# The words of `boardgen play`.
screen:
  player: {score: Score}
  table:
    left: {label: Cards in the deck, value: len(deck)}
    toadstools: {label: Toadstools among them, value: "count(deck, 'toadstool')"}
  prompts:
    pick: Turn up a card
    decide: "Go home with {worth}, or pick another?"
  remarks:
    shuffle: {text: The cards are shuffled}
    spoiled: {after: pick, when: is_spoiled, text: "The basket is spoiled! {name} scores nothing"}
