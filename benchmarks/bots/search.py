"""How well and how quickly `search` plays, each time with nothing learnt beforehand.

Name layouts to measure only those. Each takes up to two minutes.
"""

import json
import os
import subprocess
import sys
import tempfile

from benchmarks.measure import BOARDGEN, run_once

EXAMPLES = ("pig", "shut-the-box", "yacht", "farkle", "bee-line", "forage")
STRENGTH = [
    ("pig", "search,hold-at-20", 3_000, "wins.1"),
    ("pig", "hold-at-20,search", 3_000, "wins.2"),
    ("shut-the-box", "search", 200_000, "wins.1"),
    ("yacht", "search", 200, "score"),
    ("pole-race", "search", 300, "wins.1"),
]


def simulate(layout: str, bots: str, games: int) -> list[str]:
    return [*BOARDGEN, "simulate", layout, "--json", f"--bots={bots}", f"--games={games}"]


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        for name in sys.argv[1:] or (*EXAMPLES, "pole-race"):
            if name in EXAMPLES:
                print(f"500 games of {name}: {run_once(simulate(name, 'search', 500))}", flush=True)
            for layout, bots, games, key in (row for row in STRENGTH if row[0] == name):
                summary = json.loads(subprocess.check_output(simulate(layout, bots, games)))
                figure = "{value:.4f} ({low:.4f} to {high:.4f})".format(**summary["figures"][key])
                print(f"{layout}, {bots}, {games:,} games: {key} is {figure}", flush=True)


if __name__ == "__main__":
    main()
