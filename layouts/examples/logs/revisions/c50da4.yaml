# Rules revision c50da4. Logs are judged under it, so do not edit it.
format: 1
title: Puffin Isle
game: puffin-isle
rules:
  rounds: '10'
  shapes: {'1': '##', '2': '###', '3': '#./##', '4': '##/##', '5': '###/.#.', '6': '#../###'}
  lands: {'1': wood, '2': wood, '3': meadow, '4': meadow, '5': village, '6': village}
  tree: '2'
  puffin: '6'
  harbour: '6'
  forester: '3'
  gap: '1'
shape: {}
play:
  players: ['1', '6']
  maps:
    isle:
      squares: '. . # # # R .

        . # # # # # #

        # R # # # # #

        # # # L # # .

        # # # # # R #

        . # # # # # #

        . R # # . # .

        '
      legend: {R: rock, L: lighthouse}
  state:
    player: {drawn: isle.kind, score: '0'}
  define: {empty: 'cells_with(drawn, null)', settled: 'cells_with(drawn, ''lighthouse'',
      ''wood'', ''meadow'', ''village'')', room_for(shape): 'placements(isle, shape,
      inside=empty, covering=border(isle, settled))', beside(land): 'border(isle,
      cells_with(drawn, land))', wood_of(sheet): 'max([len(wood) for wood in areas(isle,
      cells_with(sheet, ''wood''))], default=0)', nests: 'without(beside(''meadow''),
      beside(''village''))', villages: 'areas(isle, cells_with(drawn, ''village''))',
    wood_points: rules.tree * wood_of(drawn), puffin_points: 'rules.puffin * sum(drawn[cell]
      == ''rock'' for cell in nests)', village_points: rules.harbour * sum(any(cell
      in isle.edge for cell in each) for each in villages), forester_points: 'rules.forester
      if others and wood_of(drawn) >= max(1, max(wood_of(p.drawn) for p in others))
      else 0'}
  round:
    throw:
      roll:
      - {into: red}
      - {into: white, count: '2'}
    sketch:
      who: players
      together: 'true'
      choose:
        draw:
          label: Draw a shape
          pick: {land: '[rules.lands[die] for die in white]', cells: 'room_for(rules.shapes[red])
              or room_for(''#'')'}
          do: "for cell in cells:\n    drawn[cell] = land\nscore = wood_points + puffin_points
            + village_points\n"
      stuck: {}
  final:
    tally: {who: players, do: score += forester_points - rules.gap * len(empty)}
  endings:
    dusk: {label: The last round, when: round_number == rules.rounds, after: round,
      highest: score}
