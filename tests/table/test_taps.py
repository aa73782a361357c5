"""What each tap does to the game, and what the page is then told."""

import re

import pytest

from boardgen.layout.yaml.source import find_layout
from boardgen.table.match import RefusedError
from tests.support import ROOT, built_pdf, run, write
from tests.table.games import PIG, Sitter
from tests.web.running import save

MANUAL = (ROOT / "docs" / "play-page.md").read_text(encoding="utf-8")
CLIMB = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def race():
    """Ann has kept 2 3 4 6 6, and may put more than one die on the Pole."""
    sitter = Sitter(find_layout("pole-race"), "Ann,Bob")
    sitter.throw(6)
    sitter.throw(2, 3, 4, 6, 6)
    sitter.tap("Keep these dice")
    return sitter


@pytest.mark.slow
def test_a_move_is_made_a_pick_at_a_time(race):
    race.tap("Upgrade", 6)
    rewards = [button["value"]["text"] for button in race.view["decision"]["buttons"]]
    assert rewards == ["Dog team", "Depots", "Press deal", "Fur clothing"]
    race.tap("Depots")
    race.tap("Pole", 3, 2)
    assert "Ann: 23466 | up 6 depot, sp 4 6, pole 2 3" in race.log
    assert [mark["value"] for mark in race.marks("Ann", "dice")] == [["2"], ["3"]]
    assert len(race.marks("Ann", "tick")) == 2
    assert race.marks("Bob", "tick") == []
    assert len(race.marks("2+ board", "ring")) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("label", "dice", "because"),
    [
        ("Pole", (2, 3, 4), "allows 2 dice on the Pole, not 3"),
        ("Pole", (2, 4), "cannot take 2 4"),
        ("Upgrade", (2, 6), "cannot take 2 6"),
    ],
)
def test_a_move_that_is_not_allowed_says_why_and_changes_nothing(race, label, dice, because):
    before = race.log, race.view
    with pytest.raises(RefusedError, match=because):
        race.tap(label, *dice)
    assert (race.log, race.view) == before


def test_steps_with_no_choice_pass_and_are_told():
    race = Sitter(find_layout("pole-race"), "Ann,Bob")
    race.throw(6)
    race.throw(1, 1, 1, 1, 1)
    assert "Ann takes a Wound" in race.story()
    assert race.view["decision"]["prompt"] == "Frostbitten! Pick a reward"


def test_undo_passes_over_bots_back_to_the_start_and_keeps_notes(pig):
    sitter = Sitter(pig, "Ann,bot")
    start = sitter.log
    sitter.throw(4)
    sitter.throw(5)
    before = sitter.log
    sitter.tap("Stop")
    sitter.table.play_bot(None)
    sitter.do("note", text="too easy")
    sitter.do("undo")
    assert sitter.log == f"{before}note: too easy\n"
    sitter.do("undo")
    sitter.do("undo")
    assert sitter.log == f"{start}note: too easy\n"
    assert not sitter.view["canUndo"]


def test_an_undo_does_not_buy_another_throw(pig):
    sitter, logs = Sitter(pig, "Ann,Bob"), set()
    for _ in range(5):
        sitter.do("throw")
        logs.add(sitter.log)
        sitter.do("undo")
    assert len(logs) == 1


@pytest.mark.parametrize("faces", [[0] * 4, [0] * 6])
def test_too_few_or_too_many_dice_are_refused(faces):
    sitter = Sitter(find_layout("yacht"), "Ann")
    with pytest.raises(RefusedError, match="cannot be thrown"):
        sitter.do("throw", faces=faces)
    assert "Ann:" not in sitter.log


def test_a_card_cannot_be_drawn_more_often_than_the_deck_holds_it(folder):
    draw = "draw: {into: cards, from: deck, count: 2}\n      do: points += sum(cards)"
    rules = PIG.replace("roll: {into: die}\n      do: points += die", draw)
    rules = rules.replace("die == 1", "not deck").replace("state:", "state:\n    table: {deck: d6}")
    sitter = Sitter(write(folder / "pig.yaml", rules), "Ann,Bob")
    with pytest.raises(RefusedError, match="cannot be drawn"):
        sitter.throw(6, 6)
    sitter.throw(5, 6)
    assert sitter.log.endswith("Ann: 5 6 ...\n")


def test_all_tiles_are_back_on_the_table_when_polar_rollers_ends():
    sitter = Sitter(find_layout("polar-rollers"), "Ann,Bob", settings=["target=1"])
    tiles = sum(mark["value"] for mark in sitter.marks("Tiles", "count"))
    for _ in range(2):
        sitter.tap("back")
        sitter.throw("back", "feet")
        sitter.tap("Take the night tile")
        sitter.tap("Stop and score")
    assert sitter.view["result"]
    counts = [mark["value"] for mark in sitter.marks("Tiles", "count")]
    assert (min(counts), sum(counts)) == (0, tiles)


def test_a_stale_tap_is_refused_even_after_an_undo(pig):
    sitter = Sitter(pig, "Ann,Bob")
    stale = sitter.table.at
    sitter.throw(4)
    sitter.do("undo")
    with pytest.raises(RefusedError, match="moved on"):
        sitter.do("throw", at=stale, faces=[3])


def test_a_changed_layout_waits_for_the_next_game(pig):
    sitter = Sitter(pig, "Ann,Bob")
    sitter.throw(6)
    save(pig, "rules: [")
    assert sitter.table.follow_layout()
    assert "errors" in sitter.view["notices"][0]["text"]
    save(pig, PIG.replace("20", "5"))
    assert sitter.table.follow_layout()
    sitter.tap("Stop")
    assert (sitter.view["result"], bool(sitter.view["notices"][0]["offer"])) == (None, True)
    sitter.do("new")
    sitter.do("undo")
    assert sitter.figures() == ["6", "0"]
    sitter.do("new")
    sitter.do("start", seats=sitter.view["setup"]["seats"])
    sitter.throw(6)
    sitter.tap("Stop")
    assert sitter.view["result"]["headline"] == "Ann wins!"
    assert run("validate", sitter.table.log.path).out.count(": verified") == 2


def test_a_fault_in_the_rules_is_shown_with_its_line_and_loses_nothing(pig):
    save(pig, PIG.replace("score += points", "score += 6 // (points - 4)"))
    sitter = Sitter(pig, "Ann,Bob")
    sitter.throw(4)
    with pytest.raises(Exception, match=r"pig\.yaml:16"):
        sitter.tap("Stop")
    sitter.throw(2)
    sitter.tap("Stop")
    assert sitter.figures() == ["3", "0"]


def test_a_binding_follows_the_game_and_prints_blank(folder):
    layout = write(folder / "climb.yaml", CLIMB)
    sitter = Sitter(layout, "Ann,Bob")
    for face in (1, 5, 1):
        sitter.throw(face)
    first, second = sitter.marks("Ann", "tick")
    assert first["box"][0] < second["box"][0]
    assert first["box"][2:] == [7, 7]
    assert [mark["value"] for mark in sitter.marks("Bob", "write")] == ["5"]
    assert "Ann falls" in sitter.story()
    unbound = re.sub(r", shows: \{.*?\}", "", CLIMB)
    plain = built_pdf(folder / "plain", write(folder / "plain" / "climb.yaml", unbound))
    assert (built_pdf(folder, layout).pixels(0) == plain.pixels(0)).all()


def test_pawns_stand_on_a_board_that_the_table_shares(folder):
    track = """{size: 90, front: {grid: [{each: 6, size: 9, shows: {pawn: "score == {item}"}}]}}"""
    sitter = Sitter(write(folder / "pig.yaml", f"{PIG}components: {{track: {track}}}"), "A,B,C")
    for face in (3, 5, 3):
        sitter.throw(face)
        sitter.tap("Stop")
    assert [mark["value"] for mark in sitter.marks("Track", "pawn")] == [[0, 2], [1]]


@pytest.mark.parametrize(
    ("right", "wrong", "hint"),
    [
        ("tick: falls", "tick: fals", "did you mean falls"),
        ("{climb: Throw", "{climp: Throw", "did you mean climb"),
        ("{name} falls", "{nam} falls", "did you mean name"),
        ("score: Height", "scor: Height", "did you mean score"),
    ],
)
def test_a_mistake_on_the_screen_fails_check_but_not_the_game(folder, right, wrong, hint):
    layout = write(folder / "climb.yaml", CLIMB.replace(right, wrong))
    line = CLIMB[: CLIMB.index(right)].count("\n") + 1
    result = run("check", layout)
    assert result.status == 2
    assert re.search(rf"climb\.yaml:{line}:.*{hint}", result.err, re.DOTALL)
    sitter = Sitter(layout, "Ann,Bob")
    sitter.throw(3)
    assert hint in sitter.view["notices"][0]["detail"]
