import textwrap

import pytest
import yaml

from boardgen.design import load_design
from boardgen.referee import validate
from tests.support import DATA


@pytest.fixture
def judge_all(tmp_path):
    """Judge games, each a list of lines, under rules given as plain data."""

    def judge_all(game, rules, games):
        layout, log = tmp_path / "rules.yaml", tmp_path / "games.log"
        layout.write_text(yaml.safe_dump({"format": 1, "game": game, "rules": rules}))
        log.write_text("".join(f"{line}\n" for lines in games for line in lines), encoding="utf-8")
        return list(validate(log, layout=layout))

    return judge_all


@pytest.fixture
def judge(tmp_path):
    """Judge one game under the fixed values, with any of them changed as --set would."""

    def judge(game, players, text, *settings):
        log = tmp_path / "game.log"
        body = textwrap.dedent(text).strip("\n")
        log.write_text(f"game: {game}\nplayers: {players}\n{body}\n", encoding="utf-8")
        [report] = validate(log, layout=load_design(DATA / f"{game}.yaml", settings))
        return report

    return judge
