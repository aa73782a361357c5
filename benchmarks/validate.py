"""`boardgen validate` beside python-chess reading and checking PGN. By CPU time."""

import json
import random
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import BOARDGEN, run_once, side_by_side

GAMES = 2_000
CHESS_GAMES = 1_000
HALF_MOVES_A_GAME = 80
READ_PGN = """
import sys, chess.pgn
with open(sys.argv[1]) as file:
    while game := chess.pgn.read_game(file):
        assert not game.errors
"""


def write_log(path: Path) -> int:
    """Simulate full games, and return how many turns they have."""
    options = ["--players=3", f"--games={GAMES}", f"--logs={path}", "--json"]
    return json.loads(subprocess.check_output([*BOARDGEN, "simulate", "pole-race", *options]))[
        "turns"
    ]


def write_pgn(path: Path) -> int:
    """Play random games of chess, and return how many half-moves they have."""
    import chess.pgn

    rng, half_moves = random.Random(1), 0
    with path.open("w") as file:
        for _ in range(CHESS_GAMES):
            board = chess.Board()
            while board.ply() < HALF_MOVES_A_GAME and (moves := list(board.legal_moves)):
                board.push(rng.choice(moves))
            half_moves += board.ply()
            print(chess.pgn.Game.from_board(board), end="\n\n", file=file)
    return half_moves


def main(folder: Path) -> None:
    log, long_log, pgn = folder / "games.log", folder / "long.log", folder / "games.pgn"
    turns = write_log(log)
    half_moves = write_pgn(pgn) if find_spec("chess") else 0
    peers = [[sys.executable, "-c", READ_PGN, pgn]] if half_moves else []
    ours, *theirs = side_by_side([*BOARDGEN, "validate", "--strict", log], *peers, runs=3)
    rate = turns / ours.cpu_seconds
    print(f"{GAMES:,} games of Pole Race: {ours}\n  {rate:,.0f} turns a second")
    for cost in theirs:
        chess_rate = half_moves / cost.cpu_seconds
        print(f"python-chess: {cost}\n  {chess_rate:,.0f} half-moves a second")
        print(f"{rate / chess_rate:.2f} turns for each half-move (target: at least 0.4)")
    if not theirs:
        print("chess is not installed, so python-chess was skipped")

    # Appended a copy at a time: a child's peak memory starts from this process's.
    with long_log.open("wb") as file:
        for _ in range(10):
            file.write(log.read_bytes())
    print(f"{10 * GAMES:,} games: {run_once([*BOARDGEN, 'validate', '--strict', long_log])}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
