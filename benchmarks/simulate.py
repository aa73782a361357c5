"""`boardgen simulate` on one core, beside OpenSpiel's Pig. Whole processes, by CPU time."""

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from measure import BOARDGEN, Command, run_once, side_by_side

PIG_TURNS = 3_000_000
PIG = [sys.executable, Path(__file__).with_name("pig.py"), str(PIG_TURNS)]


def simulate(layout: str, players: int, games: int, workers: int = 1) -> Command:
    options = {"players": players, "games": games, "workers": workers}
    return [*BOARDGEN, "simulate", layout, "--json", *(f"--{k}={v}" for k, v in options.items())]


def turns_of(command: Command) -> int:
    return json.loads(subprocess.check_output(command))["turns"]


def main() -> None:
    work = {
        "Polar Rollers, 3 players": simulate("polar-rollers", 3, 200_000),
        "Pole Race, solo": simulate("pole-race", 1, 20_000),
    }
    peers = [PIG] if find_spec("pyspiel") else []
    costs = side_by_side(*work.values(), *peers, runs=3)
    pig_rate = PIG_TURNS / costs[-1].cpu_seconds
    if peers:
        print(f"OpenSpiel's Pig: {costs[-1]}\n  {pig_rate:,.0f} turns a second")
    else:
        print("open_spiel is not installed, so Pig was skipped")
    for (name, command), cost in zip(work.items(), costs, strict=False):
        rate = turns_of(command) / cost.cpu_seconds
        ratio = f", {rate / pig_rate:.3f} times Pig" if peers else ""
        print(f"{name}: {cost}\n  {rate:,.0f} turns a second{ratio}", flush=True)

    print(f"10,000 solo games on two workers: {run_once(simulate('pole-race', 1, 10_000, 2))}")
    for games in (20_000, 200_000):
        print(f"{games:,} games of Polar Rollers: {run_once(simulate('polar-rollers', 3, games))}")


if __name__ == "__main__":
    main()
