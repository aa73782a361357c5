"""How long it takes to list the legal moves on 11 × 11 squares, with shapes of five cells.

Each figure is CPU time: the first listing of a game, and the median of those that follow.
"""

import statistics
import time

from tests.engine.tables import game_of
from tests.maps.test_grids import PENTOMINOES

LISTINGS = 12
PLAY = """
maps: {town: {squares: [11, 11]}}
state: {player: {drawn: "{cell: null for cell in town.cells}"}}
turn:
  sketch:
    choose:
      place:
        pick: {shape: rules.shapes, cells: "CELLS"}
        require: {room: "ROOM"}
        do: |
          for cell in cells:
              drawn[cell] = 'wood'
"""
WAYS = {
    "a require": ("placements(town, shape)", "not any(drawn[cell] for cell in cells)"),
    "inside=": ("placements(town, shape, inside=cells_with(drawn, null))", "true"),
}


def main() -> None:
    for shapes in (PENTOMINOES[:1], PENTOMINOES):
        for way, (cells, room) in WAYS.items():
            game = game_of(PLAY.replace("CELLS", cells).replace("ROOM", room), shapes=shapes)
            state, times, counts = game.start(2), [], []
            for _ in range(LISTINGS):
                state, start = game.apply(state, None), time.process_time()
                moves = game.moves(state)
                times.append(1000 * (time.process_time() - start))
                counts.append(len(moves))
                state = game.apply(state, moves[-state.actor])
            print(
                f"{len(shapes)} of the pentominoes, with {way}: {counts[0]:,} moves, "
                f"first {times[0]:.1f} ms, then {statistics.median(times[2:]):.1f} ms"
            )


if __name__ == "__main__":
    main()
