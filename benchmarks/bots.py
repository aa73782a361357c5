"""How well and how quickly `search` plays, each time with nothing learnt beforehand."""

import json
import os
import subprocess
import tempfile

from measure import BOARDGEN, run_once

EXAMPLES = ("pig", "shut-the-box", "yacht", "farkle", "bee-line", "forage")
STRENGTH = [
    ("pig", "search,hold-at-20", 10_000, "wins.1"),
    ("pig", "hold-at-20,search", 10_000, "wins.2"),
    ("shut-the-box", "search", 200_000, "wins.1"),
    ("yacht", "search", 500, "score"),
    ("pole-race", "search", 500, "wins.1"),
]


def simulate(layout: str, bots: str, games: int) -> list[str]:
    return [*BOARDGEN, "simulate", layout, "--json", f"--bots={bots}", f"--games={games}"]


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        for layout in EXAMPLES:
            print(f"500 games of {layout}: {run_once(simulate(layout, 'search', 500))}", flush=True)
        for layout, bots, games, key in STRENGTH:
            summary = json.loads(subprocess.check_output(simulate(layout, bots, games)))
            figure = "{value:.4f} ({low:.4f} to {high:.4f})".format(**summary["figures"][key])
            print(f"{layout}, {bots}, {games:,} games: {key} is {figure}", flush=True)


if __name__ == "__main__":
    main()
