"""`boardgen simulate` on one core, beside OpenSpiel's Pig and beside an earlier boardgen.

Whole processes, by CPU time. BOARDGEN_RELEASE names the earlier release's `boardgen` command.
"""

import json
import os
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from measure import BOARDGEN, Command, side_by_side

PIG_TURNS = 1_000_000
PIG = [sys.executable, Path(__file__).with_name("pig.py"), str(PIG_TURNS)]
BUNDLED = [("polar-rollers", 3, 10_000), ("pole-race", 1, 2_000), ("pole-race", 3, 700)]


def simulate(layout: str, players: int, games: int, bots: str = "strong") -> Command:
    options = {"players": players, "games": games, "bots": bots, "workers": 1}
    return ["simulate", layout, "--json", *(f"--{key}={value}" for key, value in options.items())]


def compare(name: str, ours: Command, peer: Command | None, peer_turns: int = 0) -> None:
    """Unless `peer_turns` is given, the peer plays about as many turns as we do."""
    # In an empty folder, each release finds its own layouts.
    with tempfile.TemporaryDirectory() as folder:
        costs = side_by_side(ours, *filter(None, [peer]), runs=3, folder=Path(folder))
    turns = json.loads(subprocess.check_output(ours))["turns"]
    rate = turns / costs[0].cpu_seconds
    print(f"{name}: {costs[0]}, {rate:,.0f} turns a second")
    if peer:
        ratio = rate / ((peer_turns or turns) / costs[1].cpu_seconds)
        print(f"  peer: {costs[1]}; ours is {ratio:.2f} times as fast", flush=True)
    else:
        print("  its peer is not installed", flush=True)


def main() -> None:
    pig = [*BOARDGEN, *simulate("pig", 2, 30_000, "random")]
    compare("Random Pig", pig, PIG if find_spec("pyspiel") else None, PIG_TURNS)
    release = os.environ.get("BOARDGEN_RELEASE")
    for layout, players, games in BUNDLED:
        options = simulate(layout, players, games)
        name = f"{games:,} games of {layout} for {players}"
        compare(name, [*BOARDGEN, *options], [release, *options] if release else None)


if __name__ == "__main__":
    main()
