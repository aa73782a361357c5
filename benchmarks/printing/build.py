"""`boardgen build` and `--help`, each beside its peer."""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import BOARDGEN, ROOT, Cost, run_once, side_by_side

DECK = [*BOARDGEN, "build", "deck.yaml", "--paper", "a4"]
BARE = [sys.executable, "with_reportlab.py", ROOT / "fonts"]


def write_cards(folder: Path, count: int) -> None:
    rows = (
        f"Relic no. {index},Gain {index * 7 % 100} gold and draw {index // 100 + 1} cards.\n"
        for index in range(1, count + 1)
    )
    (folder / "cards.csv").write_text("name,text\n" + "".join(rows))


def report(work: str, ours: Cost, peer: str, theirs: Cost) -> None:
    ratio = ours.cpu_seconds / theirs.cpu_seconds
    print(f"{work}: {ours}\n  {peer}: {theirs}\n  {ratio:.3g} times its CPU time", flush=True)


def main(folder: Path) -> None:
    shutil.copytree(Path(__file__).parent / "cards", folder, dirs_exist_ok=True)
    write_cards(folder, 5400)
    deck, bare = side_by_side(DECK, BARE, folder=folder)
    report("5,400 cards", deck, "bare reportlab", bare)
    if python := os.environ.get("PROTOGRAF_PYTHON"):
        protograf = run_once([python, "with_protograf.py"], folder)
        report("5,400 cards", deck, "protograf", protograf)
    else:
        print("PROTOGRAF_PYTHON is not set, so protograf was skipped")

    write_cards(folder, 54)
    kits, bare = side_by_side([*BOARDGEN, "build"], BARE, runs=9, folder=folder)
    report("both kits, both papers", kits, "bare reportlab, 54 cards", bare)
    usage, typer = side_by_side(
        [*BOARDGEN, "--help"], [sys.executable, "-c", "import typer"], runs=21
    )
    report("--help", usage, "import typer", typer)

    for count in (540, 5400, 54_000):
        write_cards(folder, count)
        print(f"{count:,} cards: {run_once(DECK, folder)}", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
