# Rules revision e00012. Logs are judged under it, so do not edit it.
format: 1
game: forage
title: Forage
rules:
  target: '50'
  spoils_at: '2'
  feast: '5'
  cards:
    button: {name: Button, copies: '10', points: '1'}
    chanterelle: {name: Chanterelle, copies: '8', points: '2'}
    porcini: {name: Porcini, copies: '6', points: '3'}
    morel: {name: Morel, copies: '4', points: '5'}
    toadstool: {name: Toadstool, copies: '8', points: '0'}
play:
  players: ['2', '5']
  state:
    table: {deck: all_cards}
    player: {score: '0'}
    turn:
      basket: []
  define: {all_cards: '[kind for kind in rules.cards for copy in range(rules.cards[kind].copies)]',
    is_spoiled: 'count(basket, ''toadstool'') >= rules.spoils_at', is_feast: all(kind
      in basket for kind in rules.cards if kind != 'toadstool'), worth: 'sum(rules.cards[kind].points
      for kind in basket) + (rules.feast if is_feast else 0)'}
  turn:
    shuffle: {when: not deck, do: 'deck = without(all_cards, basket)'}
    pick:
      draw: {into: card, from: deck}
      do: basket = sorted(basket + [card])
      then: {end: is_spoiled}
    decide:
      choose:
        again: {label: Pick another, unwritten: 'true', then: shuffle}
        home: {label: Go home, do: score += worth}
  endings:
    target: {label: Reached the target, when: score >= rules.target, after: round,
      highest: score}
  bots:
    wary: {home: 'count(basket, ''toadstool'') == rules.spoils_at - 1 and worth >=
        6'}
