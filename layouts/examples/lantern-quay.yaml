# yaml-language-server: $schema=../boardgen.schema.json
# Lantern Quay, a game of 42 cards. One spreadsheet holds their costs, effects and goals,
# for the print, the referee and the bots alike.
format: 1
title: Lantern Quay
game: lantern-quay
include: lantern-quay/kit.yaml       # all that is printed

rules:
  cards: {from: lantern-quay.csv}
  quay: 7                            # a quay of so many cards makes this round the last
  market: 4                          # cards on offer
  honours: 3                         # honours to compete for
  income: 3                          # coins for trading, before any shops
  start_coins: 4

play:
  players: [2, 4]

  state:
    table:
      deck: deck_of(rules.cards, kind=['shop', 'home', 'boat', 'landmark'])
      all_honours: deck_of(rules.cards, kind='honour')
      market: []
      discards: []
      honours: []
    player: {score: 0, coins: rules.start_coins, income: rules.income, quay: [], won: []}

  define:                            # words for the spreadsheet to use
    kinds: column(quay, 'kind')
    have(kind): count(kinds, kind)
    commonest: max([have(kind) for kind in kinds], default=0)

  actions:                           # steps that a move or a card's effect can call
    turn_up(n):
      draw: {add_to: market, from: deck, refill: discards, count: n}
    place(card, price):
      do: |
        market, quay = without(market, [card]), quay + [card]
        coins, score = coins - price, score + card.points
        run(card.effect)
    build_again(discount):
      choose:
        also:
          label: Also build
          pick: {card: market}
          require: {price: coins + discount >= card.cost}
          do: place(card, max(0, card.cost - discount))
        pass: {label: Build no more}

  setup:
    lay_out: {do: turn_up(rules.market)}
    announce: {draw: {add_to: honours, from: all_honours, count: rules.honours}}

  turn:
    act:
      choose:
        build:
          label: Build
          pick: {card: market}
          require:
            price: {that: coins >= card.cost, because: "{card.name} costs {card.cost}, and you have {coins}"}
          do: place(card, card.cost)
        trade:
          label: Trade and discard
          pick: {card: market}
          do: |
            market, discards = without(market, [card]), discards + [card]
            coins += income
    claim:
      do: |
        for honour in honours:
            if value(honour.goal):
                honours, won = without(honours, [honour]), won + [honour]
                score += honour.points
    restock:
      when: len(market) < rules.market
      do: turn_up(rules.market - len(market))

  final:
    light_up:
      who: players
      do: score += sum(value(card.scores) for card in quay)

  endings:
    full: {label: A quay is full, when: len(quay) >= rules.quay, after: round, highest: [score, coins]}

  # A strategy of your own to try: boardgen simulate lantern-quay --bots keen,search
  bots:
    keen:
      build: card.points + value(card.scores) + (3 if card.kind == 'shop' and len(quay) < 3 else 0)
      trade: 2.5 - coins / 4
      also: card.points + value(card.scores)

# Is any card too good? boardgen simulate lantern-quay
measures:
  card: {label: Card, among: rules.cards, bought: "column(quay + won, 'name')"}

# The words of `boardgen play`.
screen:
  player:
    score: {label: Lanterns, icon: lantern}
    coins: {label: Coins, icon: coin}
    income: Income
    quay: Quay
    won: Honours
  table:
    market: Market
    honours: Honours to win
    left: {label: Cards in the deck, value: len(deck)}
  prompts:
    act: Build a card, or trade for {income} coins
    build.card: Which card will you build?
    trade.card: Which card leaves the market?
