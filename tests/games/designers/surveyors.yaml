# Surveyors: all draw the same discoveries, each on a map of their own, for four seasons.
title: Surveyors
rules:
  cards: {from: surveyors.csv}
  goals: {from: surveyors-goals.csv}
  seasons: [8, 8, 7, 6]              # the time in each
play:
  players: [2, 6]
  maps:
    vale:
      squares: |
        # # # # # # # # # # #
        # # R # # # # P # # #
        # P # # # R # # # R #
        # # # # # # # # # # #
        # # # # # # # # # # #
        # # # # # P # # # # #
        # # # # # # # # # # #
        # # # # # # # # # # #
        # R # # # R # # # P #
        # # # P # # # # R # #
        # # # # # # # # # # #
      legend: {P: peak, R: ruin}
  state:
    table:
      deck: []
      raids: deck_of(rules.cards, kind='raid')
      unused: deck_of(rules.goals)
      goals: []
      time: 0
      on_ruin: false
    player:
      score: 0
      coins: 0
      drawn: "{c: 'peak' if vale.kind[c] == 'peak' else null for c in vale.cells}"
  define:
    land(kind): cells_with(drawn, kind)
    beside(kind): border(vale, land(kind))
    empty: land(null)
    filled: without(vale.cells, empty)
    ruins: cells_with(vale.kind, 'ruin')
    towns: areas(vale, land('town'))
    lands: [wood, town, field, water, bandit]
    room(shape): placements(vale, shape, inside=empty, covering=ruins if on_ruin else empty) if shape else []
    victim: left if card.side == 1 else right
    raid_room(shape): placements(vale, shape, inside=cells_with(victim.drawn, null))
  actions:
    fill(owner, cells, kind): {do: "for c in cells: owner.drawn[c] = kind"}
  setup:
    goal:                            # one of each family, in the order drawn
      draw: {into: goal, add_to: goals, from: unused}
      do: unused = without(unused, where(unused, family=goal.family))
      then: {goal: unused}
  deal:                              # a deal is a season. Raids that did not come stay in the deck
    gather: {do: "time, deck = 0, where(deck, kind='raid') + deck_of(rules.cards, kind=['land', 'ruin'])"}
    lurk: {draw: {add_to: deck, from: raids}}
  round:
    explore:
      draw: {into: card, from: deck}
      do: time += card.time; on_ruin = on_ruin or card.kind == 'ruin'
    raid:
      when: card.kind == 'raid'
      who: players
      together: true
      choose:
        raid:
          label: Draw bandits for a neighbour
          pick: {cells: "raid_room(card.shape) or raid_room('#')"}
          do: fill(victim, cells, 'bandit')
      stuck: {}
    survey:
      when: card.kind == 'land'
      who: players
      together: true
      choose:
        draw:
          label: Draw a shape
          pick: {kind: words(card.lands), cells: room(card.shape) + room(card.coin_shape)}
          do: "coins += len(cells) < count(card.shape, '#'); fill(me, cells, kind)"
        dot:
          label: One square, if no shape fits
          pick: {kind: lands, cell: "[] if room(card.shape) or room(card.coin_shape) else empty"}
          do: fill(me, [cell], kind)
      stuck: {}
    done: {when: card.kind == 'land', do: on_ruin = false}
  deal_over: time >= rules.seasons[deals_played]
  deal_end:
    tally:
      who: players
      do: |
        score += value(goals[deals_played].scores) + value(goals[(deals_played + 1) % 4].scores)
        score += coins + len(enclosed(vale, land('peak'), filled))
        score -= len(both(empty, beside('bandit')))
  endings:
    year: {when: deals_played == len(rules.seasons), highest: score}
