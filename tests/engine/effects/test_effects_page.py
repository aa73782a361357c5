"""Every example in docs/effects.md does what the page says."""

import json
import re
from contextlib import chdir

import pytest

from boardgen.design import load_design
from boardgen.layout.yaml.tree import Scalar
from tests.engine.tables import Table
from tests.manual import BLOCK
from tests.support import ROOT, run, write

PAGE = (ROOT / "docs" / "effects.md").read_text("utf-8")
FILES = {name: block for name, _, block in BLOCK.findall(PAGE) if name}
GAMES = [name for name in FILES if name.endswith(".yaml")]


@pytest.fixture(autouse=True)
def _among_the_files(tmp_path):
    for name, text in FILES.items():
        write(tmp_path / name, text)
    with chdir(tmp_path):
        yield


def verdicts(log):
    result = run("validate", "--json", log)
    assert result.status == 0, result.out + result.err
    return [json.loads(line)["verdict"] for line in result.out.splitlines()]


def test_every_layout_on_the_page_has_a_name():
    assert PAGE.count("```yaml") == len(GAMES)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_bots_play_each_game_and_the_referee_verifies_their_logs(game):
    assert load_design(game).warnings == ()
    flags = ("--players", 3, "--games", 3, "--bots", "random", "--workers", 1)
    result = run("simulate", game, *flags, "--logs", "bots.log")
    assert result.status == 0, result.err
    assert verdicts("bots.log") == ["verified"] * 3


@pytest.mark.parametrize("log", [name for name in FILES if name.endswith(".log")])
def test_each_log_is_verified(log):
    assert verdicts(log) == ["verified"]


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
