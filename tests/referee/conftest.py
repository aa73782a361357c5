import pytest
import yaml

from boardgen.design import load_design
from boardgen.referee.validation import validate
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
    """Judge one game under the fixed values, with changes such as "target=5".

    In the text, "; " stands for a line break.
    """

    def judge(game, text, *settings, players="Ann, Bob"):
        log = tmp_path / "game.log"
        body = text.replace("; ", "\n")
        log.write_text(f"game: {game}\nplayers: {players}\n{body}\n", encoding="utf-8")
        design = load_design(DATA / f"{game}.yaml", [f"rules.{setting}" for setting in settings])
        [report] = validate(log, layout=design)
        return report

    return judge
