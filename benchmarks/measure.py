"""Timing whole processes side by side. Needs Linux or macOS."""

import compileall
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
BOARDGEN = [sys.executable, "-m", "boardgen"]
Command = Sequence[str | Path]

# An installed package has its bytecode, as the peers do. A clone may not.
compileall.compile_dir(ROOT / "boardgen", quiet=1)


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cpu_seconds:.2f} s CPU, {self.megabytes:.0f} MB"


def run_once(command: Command, folder: Path | None = None) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak / 1e6)


def side_by_side(*commands: Command, runs: int = 5, folder: Path | None = None) -> list[Cost]:
    """The median cost of each. They take turns, so that a busy spell slows them all."""
    rounds = [[run_once(command, folder) for command in commands] for _ in range(runs)]
    return [
        Cost(*map(statistics.median, zip(*costs, strict=True)))
        for costs in zip(*rounds, strict=True)
    ]
