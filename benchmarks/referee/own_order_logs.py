"""How the referee judges short logs of games with cards, maps and their own order of play.

Random games are cut in several ways. `python -m benchmarks.referee.own_order_logs with_gap woods`
runs a part. Each log is judged as it is, and with an impossible line after it.
"""

import gc
import sys
import time
from collections import Counter
from random import Random
from statistics import median

from tests.referee.own_order.cuts import CUTS, cut_log, judged, with_impossible_line

GAMES, MOST_PHASES = 3, 24
LAYOUTS = ("white-dice", "market", "woods", "tricks", "drafting", "reversi")
EXAMPLES = ("puffin-isle", "lantern-quay")


def measure(name: str, cut: str) -> None:
    legal, impossible, times = Counter[str](), Counter[str](), list[float]()
    for seed in range(GAMES):
        lines, played = cut_log(name, cut, seed, MOST_PHASES)
        start = time.process_time()
        legal[judged(name, lines, played.players).verdict] += 1
        times.append(time.process_time() - start)
        if cut == "with_gap" and (wrong := with_impossible_line(name, lines, Random(seed))):
            impossible[judged(name, wrong, played.players).verdict] += 1
    spread = f"median {median(times):.2f} s, most {max(times):.1f} s"
    print(f"{cut}, {name}: {dict(legal)}; {spread}; impossible: {dict(impossible)}", flush=True)


if __name__ == "__main__":
    gc.set_threshold(100_000)  # As the command does.
    names = (*LAYOUTS, *EXAMPLES)
    for cut in [each for each in CUTS if each in sys.argv] or CUTS:
        for name in [each for each in names if each in sys.argv] or names:
            measure(name, cut)
