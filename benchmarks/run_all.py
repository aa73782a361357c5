"""Run every benchmark, one after another. docs/performance.md explains them."""

import subprocess
import sys
from pathlib import Path

for name in (
    "build",
    "pictures",
    "fonts",
    "exports",
    "rulebook",
    "validate",
    "short_logs",
    "simulate",
    "openspiel_moves",
    "bots",
    "error_rates",
    "learning",
    "tune_methods",
    "tune",
    "preview",
    "play",
):
    print(f"\n== {name} ==", flush=True)
    subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py")], check=True)
