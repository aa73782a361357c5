"""Every example in docs/effects.md does what the page says."""

import re
from contextlib import chdir

import pytest

from boardgen.layout.yaml.tree import Scalar
from tests.engine.tables import Table
from tests.manual import BLOCK, files_of, text_of
from tests.support import run, write

PAGE = text_of("effects.md")


@pytest.fixture(autouse=True)
def _among_the_files(tmp_path):
    for name, text in files_of("effects.md").items():
        write(tmp_path / name, text)
    with chdir(tmp_path):
        yield


def test_each_expression_gives_the_value_beside_it():
    hand = "[{colour: red, number: 3}, {colour: red, number: 4}, {colour: blue, number: 6}]"
    table = Table(f"state: {{table: {{hand: {hand}}}}}")
    rows = re.findall(r"^\| `([^`]+)` \| `([^`]+)` \| ", PAGE, re.MULTILINE)
    rows += re.findall(r"`(deck_of\(\{[^`]+)` is `([^`]+)`", PAGE)
    assert len(rows) > 15
    for row in rows:
        ours, shown = (
            table.game.expression(Scalar(text, table.game.rules.place))(table.state) for text in row
        )
        assert repr(ours) == repr(shown), row


def test_the_page_shows_what_check_prints():
    (block,) = (block for _, kind, block in BLOCK.findall(PAGE) if kind == "console")
    command, shown = block.split("\n", 1)
    result = run(*command.split()[2:])
    assert (result.status, result.err) == (2, shown)
