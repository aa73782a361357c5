"""`boardgen simulate` on one core, and OpenSpiel's Pig beside it. Whole processes, by CPU time."""

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from benchmarks.measure import BOARDGEN, Command, Cost, side_by_side

PIG_TURNS = 1_000_000
PIG = [sys.executable, Path(__file__).with_name("pig.py"), str(PIG_TURNS)]
BUNDLED = [("polar-rollers", 3, 10_000), ("pole-race", 1, 2_000), ("pole-race", 3, 700)]


def simulate(layout: str, players: int, games: int, bots: str = "strong") -> Command:
    options = {"players": players, "games": games, "bots": bots, "workers": 1}
    return [*BOARDGEN, "simulate", layout, "--json", *(f"--{k}={v}" for k, v in options.items())]


def report(name: str, command: Command, cost: Cost) -> float:
    """Print and return the turns played in a second."""
    rate = json.loads(subprocess.check_output(command))["turns"] / cost.cpu_seconds
    print(f"{name}: {cost}, {rate:,.0f} turns a second", flush=True)
    return rate


def main() -> None:
    pig = simulate("pig", 2, 30_000, "random")
    ours, *theirs = side_by_side(pig, *([PIG] if find_spec("pyspiel") else []), runs=3)
    rate = report("Random Pig", pig, ours)
    for cost in theirs:
        ratio = rate * cost.cpu_seconds / PIG_TURNS
        print(f"  OpenSpiel: {cost}; ours is {ratio:.2f} times as fast")
    if not theirs:
        print("  open_spiel is not installed, so it was skipped")
    for layout, players, games in BUNDLED:
        command = simulate(layout, players, games)
        [cost] = side_by_side(command, runs=3)
        report(f"{games:,} games of {layout} for {players}", command, cost)


if __name__ == "__main__":
    main()
