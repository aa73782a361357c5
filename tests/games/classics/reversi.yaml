# Trap a line of the other's discs between two of your own, and turn them over.
rules:
  start: {E4: 0, D5: 0, D4: 1, E5: 1}
play:
  players: 2
  maps:
    board: {squares: [8, 8], diagonals: true}
  state:
    table: {owner: "{cell: get(rules.start, cell, null) for cell in board.cells}"}
  define:
    gap(ray, side): min([n for n in range(len(ray)) if owner[ray[n]] != 1 - side], default=0)
    trapped(ray, side): "ray[:gap(ray, side)] if owner[ray[gap(ray, side)]] == side else []"
    flips(cell, side): "[disc for ray in rays(board, cell) if ray and owner[ray[0]] == 1 - side for disc in trapped(ray, side)]"
    can_place(side): any(owner[cell] == null and flips(cell, side) for cell in board.cells)
  skip: not can_place(seat)
  turn:
    act:
      choose:
        place:
          pick: {cell: "[cell for cell in board.cells if owner[cell] == null]"}
          require:
            trap: {that: "flips(cell, seat)", because: "a disc on {cell} traps nothing"}
          do: |
            for disc in [cell] + flips(cell, seat):
                owner[disc] = seat
  endings:
    blocked: {when: not can_place(0) and not can_place(1), highest: "sum(owner[cell] == seat for cell in board.cells)"}
