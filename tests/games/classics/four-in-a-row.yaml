# Drop a disc down a column. Four in a line win.
play:
  players: 2
  maps:
    board: {squares: [7, 6], diagonals: true}
  state:
    table: {owner: "{cell: null for cell in board.cells}"}
  define:
    open_columns: "[n + 1 for n in range(len(board.columns)) if owner[board.columns[n][0]] == null]"
  turn:
    act:
      choose:
        drop:
          pick: {column: open_columns}
          do: |
            free = [cell for cell in board.columns[column - 1] if owner[cell] == null]
            owner[free[-1]] = seat
  endings:
    line: {when: "any(all(owner[cell] == seat for cell in line) for line in lines(board, 4))", winner: me}
    full: {when: not open_columns, winner: nobody}
