"""The table runs where there is no server, no drawing, no thread and no log file."""

import json
import subprocess
import sys

import boardgen
from tests.support import ROOT, write

HEAVY = (
    *(f"boardgen.{folder}" for folder in ("bots", "draw", "kit", "lab", "press", "web")),
    *("icu4py", "uharfbuzz", "reportlab", "fontTools", "PIL", "numpy", "scipy"),
    *("starlette", "uvicorn", "watchfiles", "asyncio", "concurrent", "multiprocessing"),
)


def test_a_game_is_played_corrected_and_taken_up_again_with_nothing_heavy_loaded(folder):
    command = [sys.executable, "-m", "tests.table.in_memory"]
    told = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert [name for name in HEAVY if name in told["modules"]] == []
    layout = write(folder / "short.yaml", "extends: pig\nrules: {target: 25}\n")
    (report,) = boardgen.validate(write(folder / "game.log", told["log"]), layout=layout)
    assert (report.verdict, report.finished) == ("consistent", True)
    assert "set Bob score 20" in told["log"]
    assert told["view"]["result"]["headline"] == f"{report.winners[0]} wins!"
