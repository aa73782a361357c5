"""540 cards for Tabletop Simulator and for a print service, beside PDF and pdfium."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import BOARDGEN, ROOT, run_once, side_by_side
from benchmarks.printing.build import DECK, report, write_cards
from benchmarks.printing.pictures import paint

TTS = ["--format", "tts"]
BARE = [sys.executable, "sheets_with_pdfium.py", ROOT / "fonts"]


def main(folder: Path) -> None:
    shutil.copytree(Path(__file__).parent / "cards", folder, dirs_exist_ok=True)
    write_cards(folder, 540)
    one_core = [*DECK, *TTS, "--workers", "1"]
    ours, alone, bare = side_by_side([*DECK, *TTS], one_core, BARE, runs=3, folder=folder)
    report("540 cards as tts", ours, "bare reportlab and pdfium", bare)
    print(f"  on one core: {alone}")
    print(f"540 cards for a service: {run_once([*DECK, '--service', 'gamecrafter'], folder)}")
    write_cards(folder, 2160)
    print(f"2,160 cards as tts: {run_once([*DECK, *TTS], folder)}", flush=True)
    paint(folder, 140, "jpg")
    illustrated = [*BOARDGEN, "build", "illustrated.yaml", *TTS]
    print(f"140 cards with a painting each, as tts: {run_once(illustrated, folder)}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
