"""Follows docs/tutorial.md as it is written."""

from pathlib import Path

from tests.manual import BLOCK, run_commands
from tests.pdfs import Pdf
from tests.support import ROOT, write

TUTORIAL = ROOT / "docs" / "tutorial.md"


def apply_edit(path, block):
    lines = block.splitlines()
    old, new = ("\n".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    text = path.read_text(encoding="utf-8")
    assert text.count(f"\n{old}") == 1, old
    path.write_text(text.replace(f"\n{old}", f"\n{new}"), encoding="utf-8")


def test_the_tutorial_leads_to_a_printed_prototype(tmp_path, monkeypatch):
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
    assert (kit.count("Still water"), kit.count("Waterfall")) == (6, 2)
    assert "at most one" in kit
    assert "**" not in kit
    assert ":token:" not in kit
    assert "Waterfall" in Pdf("output/river-run/river-run-a4-changed.pdf").text
    assert "Pole Race" in Pdf("output/gentle/gentle-a4.pdf").text
