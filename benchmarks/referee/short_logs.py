"""How often, and how quickly, the referee finds a game for a legal log with things left out.

Bots play whole games, which are then cut.
`python -m benchmarks.referee.short_logs gap pig` runs a part.
"""

import gc
import re
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from boardgen.base.bundled import layouts_by_name
from boardgen.bots import make_bot, play_game
from boardgen.design import Design, load_design, play_of
from boardgen.referee.log_writer import game_text
from boardgen.referee.validation import validate

GAMES = 40
NAMES = ("Ann", "Bob", "Cy", "Di")
BOTS = {
    "pig": "hold-at-20",
    "shut-the-box": "search",
    "yacht": "cautious",
    "farkle": "bank-at-350",
    "bee-line": "search",
    "forage": "wary",
    "polar-rollers": "strong",
    "pole-race": "strong",
}
"""Each plays half the games, and `random` the others."""


def bare(line: str) -> str:
    label, _, text = line.partition(": ")
    if label.startswith("round"):
        return line
    return (
        f"{label}: {text.rpartition(' | ')[2] if re.search(r'[|] [a-z]+ -?[0-9]', text) else '...'}"
    )


def with_gap(turns: list[str], random: Random) -> list[str]:
    start = random.randrange(len(turns))
    return [*turns[:start], "...", *turns[start + random.randint(1, 8) :]]


CUTS: dict[str, Callable[[list[str], Random], list[str]]] = {
    "checkpoints": lambda turns, _: [bare(line) for line in turns],
    "gap": with_gap,
    "mixed": lambda turns, random: [bare(t) if random.random() < 0.3 else t for t in turns],
}


def cut_log(design: Design, bot: str, cut: str, number: int) -> str:
    game, random = play_of(design, "measure"), Random(number)
    seats = [count for count in game.seats if count <= len(NAMES)]
    players = seats[number // 2 % len(seats)]
    bots = [make_bot(design, bot if number % 2 else "random", players)] * players
    lines = game_text(design, NAMES[:players], play_game(game, bots, random)).splitlines()
    end = len(lines) - lines[-1].startswith("winner")
    return "\n".join([*lines[:3], *CUTS[cut](lines[3:end], random), *lines[end:], ""])


def measure(name: str, cut: str, log: Path) -> None:
    design, verdicts, times = load_design(layouts_by_name()[name]), Counter[str](), []
    for number in range(GAMES):
        log.write_text(cut_log(design, BOTS[name], cut, number), encoding="utf-8")
        start = time.process_time()
        verdicts.update(report.verdict for report in validate(log, layout=design))
        times.append(time.process_time() - start)
    spread = f"median {median(times):.2f} s, mean {mean(times):.2f} s, most {max(times):.1f} s"
    print(f"{cut}, {name}: {dict(verdicts)}; {spread}", flush=True)


if __name__ == "__main__":
    gc.set_threshold(100_000)  # As the command does.
    with TemporaryDirectory() as folder:
        for cut in [each for each in CUTS if each in sys.argv] or CUTS:
            for name in [each for each in BOTS if each in sys.argv] or BOTS:
                measure(name, cut, Path(folder, "game.log"))
