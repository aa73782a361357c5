"""Every example in docs/cards.md does what the page says."""

import json
from pathlib import Path

import pytest

from tests.manual import BLOCK
from tests.support import ROOT, run, write

BLOCKS = BLOCK.findall((ROOT / "docs" / "cards.md").read_text("utf-8"))
FILES = {name: block for name, _, block in BLOCKS if name}


@pytest.fixture(autouse=True)
def _among_the_files(project):
    for name, text in FILES.items():
        write(Path(name), text)


def verdicts(log, layout):
    result = run("validate", "--json", log, "--layout", layout)
    return [json.loads(line)["verdict"] for line in result.out.splitlines()]


def test_a_card_on_top_of_the_deck_is_drawn_next():
    write(Path("bury.log"), FILES["bury.log"].replace("work, Mill", "work, Tower"))
    assert verdicts("bury.log", "bury.yaml") == ["illegal"]


def test_the_page_shows_what_check_prints():
    (block,) = (block for _, kind, block in BLOCKS if kind == "console")
    command, shown = block.split("\n", 1)
    result = run(*command.split()[2:])
    assert (result.status, result.err) == (2, shown)
