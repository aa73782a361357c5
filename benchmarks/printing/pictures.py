"""Decks with a picture of 1500 × 2100 pixels on each card, beside bare reportlab."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import BOARDGEN, run_once, side_by_side
from benchmarks.printing.build import report

BOTH_PAPERS = [*BOARDGEN, "build", "illustrated.yaml"]
ONE_PAPER = [*BOTH_PAPERS, "--paper", "a4"]
BARE = [sys.executable, "illustrated_with_reportlab.py"]


def paint(folder: Path, count: int, suffix: str) -> None:
    """In its own process, as a child's peak memory counts its parent's."""
    run_once([sys.executable, "paint.py", str(count), suffix], folder)


def pdf_size(folder: Path) -> str:
    return f"{(folder / 'output/illustrated/illustrated-a4.pdf').stat().st_size / 1e6:.1f} MB PDF"


def main(folder: Path) -> None:
    shutil.copytree(Path(__file__).parent / "cards", folder, dirs_exist_ok=True)
    for count, suffix, runs in ((200, "jpg", 5), (30, "png", 1)):
        paint(folder, count, suffix)
        both, one, bare = side_by_side(BOTH_PAPERS, ONE_PAPER, BARE, runs=runs, folder=folder)
        report(f"{count} {suffix} cards, both papers", both, "bare reportlab, one paper", bare)
        print(f"  one paper: {one}, {pdf_size(folder)}")
        smaller = run_once([*ONE_PAPER, "--image-dpi", "150"], folder)
        print(f"  --image-dpi 150: {smaller}, {pdf_size(folder)}", flush=True)

    for count in (54, 540):
        paint(folder, count, "jpg")
        print(f"{count} jpg cards: {run_once(BOTH_PAPERS, folder)}, {pdf_size(folder)}")
        print(f"  check: {run_once([*BOARDGEN, 'check', 'illustrated.yaml'], folder)}")
        print(f"  --format png: {run_once([*BOTH_PAPERS, '--format', 'png'], folder)}", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
