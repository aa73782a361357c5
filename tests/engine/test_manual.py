"""Every example in docs/play.md, order.md and recipes.md does what its page says."""

import json
import re
from contextlib import chdir

import pytest

from boardgen.design import load_design
from boardgen.layout.yaml.tree import Scalar
from tests.engine.tables import Table
from tests.manual import BLOCK
from tests.support import ROOT, built_pdf, run, write

PAGES = ("play.md", "order.md", "recipes.md")
PAGE = "".join((ROOT / "docs" / name).read_text("utf-8") for name in PAGES)
FILES = {name: block for name, _, block in BLOCK.findall(PAGE) if name}
GAMES = [name for name in FILES if name.endswith(".yaml") and name != "slip.yaml"]


@pytest.fixture(autouse=True)
def _among_the_files(tmp_path):
    for name, text in FILES.items():
        write(tmp_path / name, text)
    with chdir(tmp_path):
        yield


def verdicts(*logs):
    result = run("validate", "--json", *logs)
    assert result.status == 0, result.out + result.err
    return [json.loads(line)["verdict"] for line in result.out.splitlines()]


def test_every_layout_on_the_page_has_a_name():
    assert PAGE.count("```yaml") == len(GAMES) + 1


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_bots_play_each_game_and_the_referee_verifies_their_logs(game):
    assert load_design(game).warnings == ()
    flags = ("--players", 3, "--games", 4, "--bots", "random", "--workers", 1)
    result = run("simulate", game, *flags, "--logs", "bots.log")
    assert result.status == 0, result.err
    assert verdicts("bots.log") == ["verified"] * 4


@pytest.mark.parametrize("log", [name for name in FILES if name.endswith(".log")])
def test_each_log_is_verified(log):
    assert verdicts(log) == ["verified"]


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
