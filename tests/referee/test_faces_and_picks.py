"""How the faces of a throw and the picks of a move are read: their order and their words."""

import pytest
import yaml

from boardgen.referee.report.text import report_text
from boardgen.referee.validation import validate

CELLS = "[[x, y] for x in range(3) for y in range(3)]"
NEVER = {"never": {"when": "round_number == 99", "winner": "me"}}


@pytest.fixture
def judge(tmp_path):
    """Judge Ann's turns in a solo game with these steps."""

    def judge(steps, *turns, define=None, **table):
        state = {"table": table, "player": {"score": 0, "marked": []}}
        play = {"players": 1, "state": state, "define": define or {}, "turn": steps}
        layout = yaml.safe_dump({"play": {**play, "endings": NEVER}}, sort_keys=False)
        (tmp_path / "solo.yaml").write_text(layout)
        lines = ["game: solo", "players: Ann", *(f"Ann: {turn}" for turn in turns)]
        (tmp_path / "a.log").write_text("\n".join(lines), encoding="utf-8")
        [report] = validate(tmp_path / "a.log")
        return report

    return judge


def marking(options, do="marked += [it]", **more):
    move = {"pick": {"it": options}, "do": do, **more}
    return {"act": {"choose": {"mark": move, "rest": {}}}}


def test_a_cell_that_is_taken_is_not_read_as_its_mirror_image(judge):
    steps = marking(CELLS, require={"free": "it not in marked"})
    assert judge(steps, "mark 1 2", "mark 2 1").verdict == "verified"
    report = judge(steps, "mark 1 2", "mark 1 2")
    assert (report.verdict, report.findings[0].rule) == ("illegal", "free")


@pytest.mark.parametrize("do", ["marked += [it]", "score += it[0]"])
@pytest.mark.parametrize("options", [f"[c for c in {CELLS} if c != [2, 1]]", "[[1, 2], [0, 0]]"])
def test_a_cell_that_is_not_on_offer_is_not_read_as_its_mirror_image(judge, options, do):
    report = judge(marking(options, do), "mark 2 1")
    assert (report.verdict, report.findings[0].message) == ("illegal", "mark cannot pick 2 1 here")


def test_dice_that_name_a_cell_keep_their_order(judge):
    options = "[c for c in [dice, dice[::-1]] if c not in marked]"
    steps = {"throw": {"roll": {"into": "dice", "count": 2}}, **marking(options)}
    assert judge(steps, "1 2 mark 2 1", "2 1 mark 1 2").verdict == "verified"
    assert judge(steps, "1 2 mark 2 1", "2 1 mark 2 1").verdict == "illegal"


@pytest.mark.parametrize(
    ("options", "do"),
    [
        ("subsets(dice + marked)", "marked += it"),
        ("[some for some in pairs if sum(some) > score]", "marked += [it]"),
        ("subsets(dice, 2) if score == 0 else [[]]", "marked += [it]"),
        ("[sorted([a, b]) for a in dice for b in dice if a > score]", "marked += [it]"),
        ("[[a, b] for a in dice for b in dice if a < b]", "marked += it"),
        ("[[a, b] for a in dice for b in dice if score < a < b]", "score += it[0] + it[1]"),
    ],
)
def test_dice_may_be_listed_in_any_order(judge, options, do):
    steps = {"throw": {"roll": {"into": "dice", "count": 3}}, **marking(options, do)}
    report = judge(steps, "5 2 3 mark 5 2", define={"pairs": "subsets(dice, 2)"})
    assert report.verdict == "verified", report_text(report)


def drawing(count):
    return {"deal": {"draw": {"into": "hand", "from": "deck", "count": count}}, **marking("hand")}


@pytest.mark.parametrize("cards", ["owl, fox, hen", "fox owl, hen", "hen fox owl"])
def test_commas_may_part_the_cards_of_a_draw(judge, cards):
    deck = ["fox", "owl", "hen", "bat"]
    assert judge(drawing(3), f"{cards}, mark fox", deck=deck).verdict == "verified"
    assert judge(drawing(2), f"{cards}, mark fox", deck=deck).verdict == "illegal"


@pytest.mark.parametrize(
    ("cards", "word"),
    [
        ("[suit + rank for suit in ['sun', 'moon'] for rank in ['4', '5']]", "sun5"),
        ("[row + column for row in 'abc' for column in '123']", "b2"),
    ],
)
@pytest.mark.parametrize("is_made_in_play", [False, True])
def test_a_text_that_the_rules_put_together_is_a_known_word(judge, cards, word, is_made_in_play):
    steps = marking(cards if is_made_in_play else "deck", require={"once": "it not in marked"})
    deck = [] if is_made_in_play else cards
    report = judge(steps, f"mark {word}", f"mark {word}", deck=deck)
    assert (report.verdict, report.findings[0].rule) == ("illegal", "once")
    assert judge(steps, "mark snu5", deck=deck).verdict == "unreadable"
