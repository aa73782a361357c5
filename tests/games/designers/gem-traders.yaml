# Gem Traders: collect gems, buy workshops that make later ones cheaper, and win patrons.
title: Gem Traders
rules:
  cards: {from: gem-traders.csv}
  patrons: {from: gem-traders-patrons.csv}
  colours: [amber, coral, jade, onyx, pearl]
  tiers: [1, 2, 3]
  gems: {2: 4, 3: 5, 4: 7}           # of each colour, by the number of players
  gold: 5
  market: 4
  most_tokens: 10
  most_reserved: 3
  target: 15
play:
  players: [2, 4]
  state:
    table:
      decks: "{n: deck_of(rules.cards, tier=n) for n in rules.tiers}"
      markets: "{n: [] for n in rules.tiers}"
      court: deck_of(rules.patrons)
      patrons: []
      bank: "rules.colours * rules.gems[len(players)] + ['gold'] * rules.gold"
    player: {score: 0, tokens: [], owned: [], reserved: []}
  define:
    discount(c): len(where(owned, gives=c))
    price(card): "deck_of({c: max(0, card[c] - discount(c)) for c in rules.colours})"
    short(card): len(without(price(card), tokens))
    on_offer: both(rules.colours, bank)
    market: markets[1] + markets[2] + markets[3]
  actions:
    fill(tier): {draw: {add_to: "markets[tier]", from: "decks[tier]", up_to: rules.market}}
    blind(tier): {draw: {add_to: reserved, from: "decks[tier]"}}
  setup:
    lay_out: {do: "for n in rules.tiers: fill(n)"}
    invite: {draw: {add_to: patrons, from: court, count: len(players) + 1}}
  turn:
    act:
      choose:
        take:
          label: Take three different gems
          pick: {gems: "subsets(on_offer, min(3, len(on_offer)))"}
          require: {some: gems}
          do: move(gems, bank, tokens)
        pair:
          label: Take two alike
          pick: {gem: on_offer}
          require:
            plenty: {that: "count(bank, gem) >= 4", because: "a pair needs four {gem} in the bank"}
          do: move([gem, gem], bank, tokens)
        reserve:
          pick: {card: market}
          require: &room
            room: {that: len(reserved) < rules.most_reserved, because: you cannot reserve any more}
          do: move(card, markets[card.tier], reserved); move('gold', bank, tokens)
        blind:
          label: Reserve from a deck
          pick: {tier: "[n for n in decks if decks[n]]"}
          require: *room
          do: blind(tier); move('gold', bank, tokens)
        buy:
          pick: {card: market + reserved}
          require:
            price: {that: "short(card) <= count(tokens, 'gold')", because: "you are {short(card)} short for {card.name}"}
          do: |
            move(price(card) + ['gold'] * short(card), tokens, bank)
            move(card, markets[card.tier], owned); move(card, reserved, owned)
            score += card.points
      stuck: {}
    restock: {do: "for n in rules.tiers: fill(n)"}
    limit:
      when: len(tokens) > rules.most_tokens
      choose:
        return: {pick: {gems: "subsets(tokens, len(tokens) - rules.most_tokens)"}, do: "move(gems, tokens, bank)"}
    visit:
      choose:
        host:
          pick: {patron: patrons}
          require: {wishes: "all(discount(c) >= patron[c] for c in rules.colours)"}
          do: patrons = without(patrons, [patron]); score += patron.points
      stuck: {}
  endings:
    fame: {when: score >= rules.target, after: round, highest: [score, -len(owned)]}
  bots:
    keen:
      buy: 20 + 3 * card.points
      take: "1 + max([0] + [len(both(price(c), tokens + gems)) - short(c) for c in market + reserved]) / 10 + 1"
