"""Run every benchmark, one after another. docs/performance.md explains them."""

import subprocess
import sys

for name in (
    "printing.build",
    "printing.pictures",
    "printing.fonts",
    "printing.exports",
    "printing.rulebook",
    "referee.validate",
    "referee.short_logs",
    "referee.own_order_logs",
    "lab.simulate",
    "openspiel.dice_games",
    "openspiel.classics",
    "bots.search",
    "bots.tree_search",
    "bots.placements",
    "lab.error_rates",
    "bots.learning",
    "lab.tune_methods",
    "lab.tune",
    "pages.preview",
    "pages.play",
):
    print(f"\n== {name} ==", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
