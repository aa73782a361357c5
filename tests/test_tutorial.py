"""Follows docs/tutorial.md as it is written."""

import json
import re
from pathlib import Path

import pytest

from boardgen.design import load_design
from tests.manual import BLOCK, run_commands
from tests.pdfs import Pdf
from tests.support import ROOT, run, write

pytestmark = pytest.mark.slow

TUTORIAL = ROOT / "docs" / "tutorial.md"


def apply_edit(path, block):
    lines = block.splitlines()
    old, new = ("\n".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    text = path.read_text(encoding="utf-8")
    assert text.count(f"\n{old}") == 1, old
    path.write_text(text.replace(f"\n{old}", f"\n{new}"), encoding="utf-8")


def test_the_tutorial_leads_to_a_printed_checked_and_balanced_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, kind, block in BLOCK.findall(TUTORIAL.read_text(encoding="utf-8")):
        if kind == "console":
            run_commands(block)
        elif kind == "diff":
            apply_edit(Path(name), block)
        else:
            write(Path(name), block)

    kit = Pdf("output/river-run/river-run-a4.pdf").text
    assert "The first to 20 points wins" in kit
    assert (kit.count("Safe road"), kit.count("Heron")) == (6, 1)
    assert "and then strike" in kit
    assert ":token:" not in kit
    changed = Pdf("output/river-run/river-run-a4-changed.pdf").text
    assert "pay one token" in changed
    assert "Safe road" not in changed
    for layout, share in (("river-run.yaml", 0.45), ("even.yaml", 0.30)):
        games = run("simulate", layout, "--players", 3, "--bots", "keen", "--games", 1000, "--json")
        assert json.loads(games.out)["figures"]["wins.1"]["value"] == pytest.approx(share, abs=0.04)
    assert load_design("longer.yaml").values["target"] > 20
    assert re.search(r"Pike Pay 1\s+to score 6", Pdf("output/hire/hire-a4.pdf").text)
    for cost, shares in ((3, (0, 0.3)), (1, (0.9, 1))):
        flags = ("--bots", "keen", "--games", 200, "--json", "--set", f"boats.Pike.cost={cost}")
        share = json.loads(run("simulate", "hire.yaml", *flags).out)["figures"]["pike"]["value"]
        assert shares[0] <= share <= shares[1]
    assert "Pole Race" in Pdf("output/gentle/gentle-a4.pdf").text
