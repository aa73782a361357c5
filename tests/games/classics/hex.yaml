# Seat 1 joins the top to the bottom, and seat 2 the left to the right.
play:
  players: 2
  maps:
    board:
      hexes: |
        o o o o o
         o o o o o
          o o o o o
           o o o o o
            o o o o o
  state:
    table: {free: board.cells}
    player: {stones: []}
  define:
    sides: "[board.rows[0], board.rows[-1]] if seat == 0 else [[row[end] for row in board.rows] for end in [0, -1]]"
    joins(area): all(any(cell in area for cell in side) for side in sides)
  turn:
    act:
      choose:
        place: {pick: {cell: free}, do: "free, stones = without(free, [cell]), sorted(stones + [cell])"}
  endings:
    joined: {when: "any(joins(area) for area in areas(board, stones))", winner: me}
