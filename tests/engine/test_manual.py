"""Every example in docs/play.md, order.md and recipes.md does what its page says."""

import re
from contextlib import chdir

import pytest

from boardgen.design import load_design
from boardgen.layout.yaml.tree import Scalar
from tests.engine.tables import Table
from tests.manual import BLOCK, files_of, text_of
from tests.support import built_pdf, run, write

PAGE = text_of("play.md", "order.md", "recipes.md")


@pytest.fixture(autouse=True)
def _among_the_files(tmp_path):
    for name, text in files_of("play.md", "order.md", "recipes.md").items():
        write(tmp_path / name, text)
    with chdir(tmp_path):
        yield


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "part", "words"),
    [
        ("halfway.yaml", "reminder", "for 25 points"),
        ("fortune.yaml", "rules", "Fortune:"),
        ("doctor.yaml", "rules", "Doctor:"),
        ("sprint.yaml", "rules", "Tailwind:"),
    ],
)
def test_a_variant_prints_its_words(tmp_path, game, part, words):
    assert words in " ".join(built_pdf(tmp_path, game, "--only", part).text.split())


@pytest.mark.slow
def test_the_house_rules_change_play():
    rich = ["play.state.player.supply=59", "play.state.player.wounds=1"]

    def after_a_throw(game):
        table = Table(load_design(game, rich).play).throw(1)
        return table.throw(*[2] * table.game.throw(table.state).count).move("stay")

    assert after_a_throw("fortune.yaml").move("done").move("wait").outcome == ((0,), "fortune")
    healed = after_a_throw("doctor.yaml").move("doctor")
    assert (healed["supply"], healed["wounds"]) == (44, 0)
    behind = Table(load_design("sprint.yaml", ["play.state.player.total=seat * 30"]).play)
    assert behind.throw(4)["total"] == 4


def test_each_expression_gives_the_value_beside_it():
    table = Table("state: {table: {dice: [2, 2, 5], card: {name: Fox, points: 3}}}")
    rows = re.findall(r"^\| `([^`]+)` \| `([^`]+)` \| ", PAGE, re.MULTILINE)
    assert len(rows) > 20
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
