"""`boardgen tune` on solo Pole Race: three values of ten settings each, on two workers."""

import json
import resource
import subprocess
import time

from benchmarks.measure import BOARDGEN

GOAL = 0.6
RANGES = ("start_supply.0=0..9", "pole.8=12..21", "pole.9=14..23")
"""Each step does little, so that many candidates come close: the hard case for a race."""
GRID_GAMES = 2000
"""For each candidate of a full grid: what `simulate` plays, and the least that tells 2 points."""
CHECK_GAMES = 10_000


def as_json(*arguments: str) -> dict:
    return json.loads(subprocess.check_output([*BOARDGEN, *arguments, "--workers=2", "--json"]))


def main() -> None:
    start = time.perf_counter()
    ranges = (f"--vary={each}" for each in RANGES)
    tuning = as_json("tune", "pole-race", *ranges, f"--goal=wins.1={GOAL}")
    seconds, usage = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    grid = tuning["candidates"] * GRID_GAMES
    print(tuning["answer"])
    print(f"{seconds:.0f} s, {usage.ru_utime + usage.ru_stime:.0f} s CPU")
    print(f"{tuning['tried']} of {tuning['candidates']:,} candidates, {tuning['games']:,} games")
    print(f"That is 1/{grid / tuning['games']:.0f} of a full grid of {grid:,} games", flush=True)

    settings = (f"--set={key}={value}" for key, value in tuning["best"][0]["values"].items())
    check = as_json("simulate", "pole-race", *settings, f"--games={CHECK_GAMES}", "--seed=2")
    wins = check["figures"]["wins.1"]["value"]
    print(f"{CHECK_GAMES:,} more games win {wins:.1%}, {100 * abs(wins - GOAL):.1f} points off")


if __name__ == "__main__":
    main()
