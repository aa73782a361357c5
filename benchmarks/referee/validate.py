"""`boardgen validate` beside python-chess reading PGN, and on the bundled games. By CPU time."""

import json
import random
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import BOARDGEN, run_once, side_by_side

PIG_GAMES = 5_000
BUNDLED = {"pole-race": 1_000, "polar-rollers": 2_000}
CHESS_GAMES = 1_000
HALF_MOVES_A_GAME = 80
READ_PGN = """
import sys, chess.pgn
with open(sys.argv[1]) as file:
    while game := chess.pgn.read_game(file):
        assert not game.errors
"""


def write_log(path: Path, game: str, games: int, *options: str) -> int:
    """Simulate full games, and return how many turns they have."""
    command = [*BOARDGEN, "simulate", game, f"--games={games}", f"--logs={path}", "--json"]
    return json.loads(subprocess.check_output([*command, *options]))["turns"]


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


def beside_chess(folder: Path) -> None:
    log, long_log, pgn = folder / "pig.log", folder / "long.log", folder / "games.pgn"
    turns = write_log(log, "pig", PIG_GAMES, "--bots=hold-at-20")
    half_moves = write_pgn(pgn) if find_spec("chess") else 0
    peers = [[sys.executable, "-c", READ_PGN, pgn]] if half_moves else []
    ours, *theirs = side_by_side([*BOARDGEN, "validate", "--strict", log], *peers, runs=3)
    rate = turns / ours.cpu_seconds
    print(f"{PIG_GAMES:,} games of Pig: {ours}\n  {rate:,.0f} turns a second")
    for cost in theirs:
        chess_rate = half_moves / cost.cpu_seconds
        print(f"python-chess: {cost}\n  {chess_rate:,.0f} half-moves a second")
        print(f"{rate / chess_rate:.2f} turns for each half-move")
    if not theirs:
        print("chess is not installed, so python-chess was skipped")

    # Appended a copy at a time: a child's peak memory starts from this process's.
    with long_log.open("wb") as file:
        for _ in range(4):
            file.write(log.read_bytes())
    print(f"{4 * PIG_GAMES:,} games: {run_once([*BOARDGEN, 'validate', '--strict', long_log])}")


def bundled_games(folder: Path) -> None:
    for game, games in BUNDLED.items():
        log = folder / f"{game}.log"
        turns = write_log(log, game, games, "--players=3")
        [ours] = side_by_side([*BOARDGEN, "validate", "--strict", log], runs=3, folder=folder)
        print(f"{games:,} games of {game}: {ours}, {turns / ours.cpu_seconds:,.0f} turns a second")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        beside_chess(Path(scratch))
        bundled_games(Path(scratch))
