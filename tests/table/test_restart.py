"""Running the same command again, with no --log."""

import pytest

from boardgen.layout.yaml.source import find_layout
from tests.support import write
from tests.table.games import PIG, Sitter

PAGE = ("boards", "decision", "players", "revision", "settings", "story", "table")
SHEET = """\
components:
  sheet: {size: 90, front: {column: [{boxes: "{rules.target}", shows: {tick: score}}]}}
screen:
  prompts: {decide: "Go on to {rules.target}?"}
"""


def page_of(sitter):
    return {key: sitter.view[key] for key in PAGE}


def test_the_game_goes_on_with_the_tables_dice_and_pace(pig):
    sitter = Sitter(pig, "Ann,bot")
    sitter.throw(4)
    sitter.do("settings", dice="page", pace="slow")
    for players in ("Ann,bot", None):
        again = Sitter(pig, players)
        assert page_of(again) == page_of(sitter)
        assert again.view["settings"] == {"dice": "page", "pace": "slow"}
        assert again.view["notices"] == [
            {"text": "Your unfinished game goes on.", "offer": "New game"}
        ]


def test_other_players_get_a_game_of_their_own(pig):
    Sitter(pig, "Ann,Bob", settings=["target=5"]).throw(4)
    other = Sitter(pig, "Cy,Di", settings=["target=5"])
    other.throw(6)
    other.tap("Stop")
    assert Sitter(pig, "Ann,Bob").log.endswith("Ann: 4 ...\n")
    assert Sitter(pig, "Cy,Di").story() == []


def test_a_game_with_no_moves_takes_the_new_rules(pig, folder):
    Sitter(pig, "Ann,Bob")
    sitter = Sitter(pig, "Ann,Bob", settings=["target=5"])
    sitter.throw(6)
    sitter.tap("Stop")
    assert sitter.view["result"]
    assert sitter.log.count("game:") == len(list((folder / "playtests").iterdir())) - 1 == 1


def test_a_game_that_cannot_go_on_is_named_and_left_alone(pig):
    first = Sitter(pig, "Ann,Bob")
    spoiled = write(first.table.log.path, f"{first.log}Ann: 7 stop\n").read_bytes()
    sitter = Sitter(pig, "Ann,Bob")
    assert first.table.log.path.name in sitter.view["notices"][0]["text"]
    sitter.throw(4)
    assert first.table.log.path.read_bytes() == spoiled


@pytest.mark.parametrize(
    ("old", "new"),
    [("target: 20", "target: 5"), ("score += points", "score += 1"), ("20}", "9, extra: 1}")],
)
def test_after_an_edit_the_page_is_that_of_the_old_rules(pig, old, new):
    sitter = Sitter(write(pig, PIG + SHEET), "Ann,Bob")
    sitter.throw(6)
    sitter.tap("Stop")
    sitter.throw(2)
    before = page_of(sitter)
    again = Sitter(write(pig, PIG.replace(old, new) + SHEET), "Ann,Bob")
    assert page_of(again) == before
    assert (before["decision"]["prompt"], len(again.marks("Ann", "tick"))) == ("Go on to 20?", 6)
    assert [notice["offer"] for notice in again.view["notices"]] == ["New game, new rules"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "setting"),
    [("forage", "target=20"), ("pole-race", "pole=[1, 2, 3]"), ("polar-rollers", "target=30")],
)
@pytest.mark.parametrize("is_set_first", [True, False])
def test_the_boards_stay_when_a_setting_is_dropped_or_added(game, setting, is_set_first):
    sitter = Sitter(find_layout(game), "Ann,Bob", settings=[setting] * is_set_first)
    sitter.do("note", text="begun")
    again = Sitter(find_layout(game), "Ann,Bob", settings=[setting] * (not is_set_first))
    assert again.view["boards"]
    assert page_of(again) == page_of(sitter)
    assert len(again.view["notices"]) == 1


def test_the_boards_stay_when_the_shape_no_longer_allows_the_old_rules(pig):
    sitter = Sitter(write(pig, f"{PIG}{SHEET}shape: {{rules: {{target: 1 to 30}}}}"), "Ann,Bob")
    sitter.throw(6)
    write(pig, f"{PIG.replace('20', '5')}{SHEET}shape: {{rules: {{target: 1 to 9}}}}")
    assert page_of(Sitter(pig, "Ann,Bob")) == page_of(sitter)
