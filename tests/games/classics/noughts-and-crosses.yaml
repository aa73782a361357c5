# Three marks in a line win.
play:
  players: 2
  maps:
    board: {squares: [3, 3], diagonals: true}
  state:
    table: {owner: "{cell: null for cell in board.cells}"}
  define:
    free: "[cell for cell in board.cells if owner[cell] == null]"
  turn:
    act:
      choose:
        mark: {pick: {cell: free}, do: "owner[cell] = seat"}
  endings:
    line: {when: "any(all(owner[cell] == seat for cell in line) for line in lines(board, 3))", winner: me}
    full: {when: not free, winner: nobody}
