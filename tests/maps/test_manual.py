"""Every example in docs/maps.md does what its page says, and so does the bundled game."""

import re
from contextlib import chdir

import pytest

from boardgen.design import load_design
from tests.engine.tables import Table
from tests.manual import files_of, text_of
from tests.maps.asking import asker
from tests.support import write

PAGE = text_of("maps.md")


@pytest.fixture(autouse=True)
def _among_the_files(tmp_path):
    for name, text in files_of("maps.md").items():
        write(tmp_path / name, text)
    with chdir(tmp_path):
        yield


def test_each_expression_gives_the_value_beside_it():
    ask = asker("squares: 'FFW/#.W/###'\nlegend: {F: forest, W: {kind: water, cost: 2}}")
    rows = re.findall(r"\| `([^`]+)` \| `([^`]+)` \|", PAGE)
    assert len(rows) == 24
    for expression, shown in rows:
        assert ask(expression) == ask(shown), expression


def test_a_trapped_stone_is_turned_over():
    table = Table(load_design("trap.yaml").play)
    for cell in ("A1", "B2", "C3"):
        table.move("put", cell)
    assert table["stones"]["B2"] == 0


def test_puffin_isle_scores_as_its_rules_page_says():
    table = Table(load_design("puffin-isle", ["rounds=3"]).play)
    for red, white, ours, theirs in [
        (2, (1, 3), ("meadow", ("C2", "C3", "C4")), ("wood", ("D1", "D2", "D3"))),
        (3, (1, 5), ("village", ("A4", "B4", "A5")), ("wood", ("E3", "E4", "F4"))),
        (1, (3, 5), ("meadow", ("E4", "E5")), ("village", ("C4", "C5"))),
    ]:
        table.throw(red).throw(*white).move("draw", *ours).move("draw", *theirs)
        if red == 2:
            assert table.each("score") == [6, 3 * 2]
    # A village on the coast scares one puffin away. The other village is inland.
    empty = 35 - 8
    assert table.each("score") == [6 + 6 - empty, 6 * 2 + 3 - empty]
