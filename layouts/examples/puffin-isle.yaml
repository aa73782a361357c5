# yaml-language-server: $schema=../boardgen.schema.json
# Puffin Isle, a roll-and-write game. It shows a map, shapes, and all players choosing at once.
format: 1
title: Puffin Isle
game: puffin-isle
include: puffin-isle/kit.yaml        # all that is printed

rules:
  rounds: 10
  shapes: {1: "##", 2: "###", 3: "#./##", 4: "##/##", 5: "###/.#.", 6: "#../###"}  # by the red die
  lands: {1: wood, 2: wood, 3: meadow, 4: meadow, 5: village, 6: village}          # by a white die
  tree: 2                            # points for each square of your largest wood
  puffin: 6                          # for each rock that has a meadow beside it, and no village
  harbour: 6                         # for each separate village on the coast
  forester: 3                        # for the largest wood at the table
  gap: 1                             # lost for each square that is left empty

play:
  players: [1, 6]

  maps:
    isle:
      squares: |
        . . # # # R .
        . # # # # # #
        # R # # # # #
        # # # L # # .
        # # # # # R #
        . # # # # # #
        . R # # . # .
      legend: {R: rock, L: lighthouse}

  state:
    player: {drawn: isle.kind, score: 0}   # what is in each square: at first, what is printed

  define:
    empty: cells_with(drawn, null)
    settled: cells_with(drawn, 'lighthouse', 'wood', 'meadow', 'village')
    room_for(shape): placements(isle, shape, inside=empty, covering=border(isle, settled))
    beside(land): border(isle, cells_with(drawn, land))
    wood_of(sheet): max([len(wood) for wood in areas(isle, cells_with(sheet, 'wood'))], default=0)
    nests: without(beside('meadow'), beside('village'))
    villages: areas(isle, cells_with(drawn, 'village'))
    wood_points: rules.tree * wood_of(drawn)
    puffin_points: rules.puffin * sum(drawn[cell] == 'rock' for cell in nests)
    village_points: rules.harbour * sum(any(cell in isle.edge for cell in each) for each in villages)
    forester_points: >-
      rules.forester if others and wood_of(drawn) >= max(1, max(wood_of(p.drawn) for p in others)) else 0

  # One throw serves everyone, and all draw at the same time.
  round:
    throw:
      roll: [{into: red}, {into: white, count: 2}]
    sketch:
      who: players
      together: true
      choose:
        draw:
          label: Draw a shape
          pick:
            land: "[rules.lands[die] for die in white]"
            cells: room_for(rules.shapes[red]) or room_for('#')   # one square, if it does not fit
          do: |
            for cell in cells:
                drawn[cell] = land
            score = wood_points + puffin_points + village_points
      stuck: {}

  final:
    tally: {who: players, do: score += forester_points - rules.gap * len(empty)}

  endings:
    dusk: {label: The last round, when: round_number == rules.rounds, after: round, highest: score}

# What `boardgen simulate` counts, besides wins and scores.
measures:
  woods: {each: player, label: Points for woods, mean: wood_points}
  puffins: {each: player, label: Points for puffins, mean: puffin_points}
  villages: {each: player, label: Points for villages, mean: village_points}

# The words of `boardgen play`.
screen:
  player: {score: Score}
  table: {}
  prompts:
    draw.land: Choose a kind of land
    draw.cells: Tap the squares to draw it in
