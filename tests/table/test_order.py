"""What the page says and allows when players act outside their turns, or at once."""

import json

import pytest

from boardgen.table.match import RefusedError
from tests.support import ROOT, write
from tests.table.games import PONDS, Sitter

GAMES = ROOT / "tests" / "games"
BIDS = """\
play:
  players: [2, 3]
  state:
    table: {pot: 0}
    player: {score: 0}
  round:
    bid:
      who: players
      together: true
      choose:
        bid: {pick: {n: [11, 22]}, do: "pot += n; score = pot"}
  endings:
    done: {when: round_number == 2, after: round, highest: score}
"""


@pytest.fixture
def bids(folder):
    return write(folder / "bids.yaml", BIDS)


def test_others_choose_in_a_turn_and_the_dice_stay_in_view():
    sitter = Sitter(GAMES / "white-dice.yaml", "Ann,Bob")
    sitter.throw(3, 5)
    sitter.throw(2)
    sitter.tap("Pass")
    view = sitter.view
    assert (view["inTurn"], view["actor"]) == (0, 1)
    assert view["decision"]["setting"].startswith("Ann’s turn")
    dice = [(die["text"], die["of"]) for die in view["decision"]["thrown"]]
    assert dice == [("3", "white"), ("5", "white"), ("2", "red")]


def test_nothing_that_the_next_chooser_is_shown_depends_on_an_earlier_choice(bids, folder):
    seen = []
    for bid in ("11", "22"):
        sitter = Sitter(bids, "Ann,Bob", log=folder / f"{bid}.log")
        sitter.tap(bid)
        view = sitter.view | {"at": "", "session": "", "log": ""}
        seen.append((json.dumps(view), sitter.log))
    assert seen[0] == seen[1]
    assert sitter.story() == ["Ann has chosen"]
    assert [button["gain"] for button in view["decision"]["buttons"]] == [
        "+11\xa0Score",
        "+22\xa0Score",
    ]
    sitter.tap("11")
    told = [
        (line["text"], line["values"][0]["text"], line["gain"])
        for line in sitter.view["story"][1:3]
    ]
    assert told == [("Ann: Bid", "22", "+22\xa0Score"), ("Bob: Bid", "11", "+33\xa0Score")]


def test_after_a_correction_those_who_had_chosen_choose_again(bids):
    write(bids, BIDS.replace("score = pot", "score += n"))
    sitter = Sitter(bids, "Ann,Bob")
    sitter.tap("11")
    sitter.do("set", seat=1, figure="score", value=11)
    assert (sitter.view["actor"], sitter.figures()) == (0, ["0", "11"])
    sitter.do("undo")
    assert (sitter.view["actor"], sitter.figures()) == (1, ["0", "0"])


@pytest.fixture
def shedding():
    """Ann holds 1 1 2, and nothing goes on the 6 that is turned up."""
    sitter = Sitter(GAMES / "shedding.yaml", "Ann,Bob")
    assert sitter.view["stage"] == "Setup"
    sitter.throw(1, 1, 2)
    sitter.throw(5, 5, 6)
    sitter.throw(6)
    return sitter


def test_named_dice_are_thrown_with_one_tap(shedding):
    assert shedding.view["decision"]["prompt"] == "Throw 2 white dice and the red die"
    shedding.do("throw")
    line = shedding.view["story"][-1]
    assert [die["color"] for die in line["values"]] == ["#ffffff", "#ffffff", "#d23b35"]
    assert shedding.view["decision"]["throwing"]["isDraw"]


def test_a_throw_of_named_dice_takes_a_prompt_and_a_remark_by_its_own_name(folder):
    screen = "screen: {prompts: {throw: Cast}, remarks: {throw: {text: 'A red {red}'}}}\n"
    text = (GAMES / "shedding.yaml").read_text(encoding="utf-8") + screen
    sitter = Sitter(write(folder / "mine.yaml", text), "Ann,Bob")
    for faces in ((1, 1, 2), (5, 5, 6), (6,), (1, 1)):
        sitter.throw(*faces)
    assert sitter.view["decision"]["prompt"] == "Cast"
    sitter.throw(3)
    assert sitter.story()[-2:] == ["Ann threw", "A red 3"]


def test_named_dice_are_tapped_in_a_colour_at_a_time(shedding):
    shedding.throw(1, 2)
    throwing = shedding.view["decision"]["throwing"]
    assert [die["text"] for die in throwing["kept"]] == ["1", "2"]
    assert {die["of"] for die in throwing["faces"]} == {"red"}


def test_a_card_on_top_of_the_deck_is_drawn_with_no_tap(shedding):
    shedding.throw(1, 1)
    shedding.throw(3)
    shedding.throw(3)
    shedding.tap("Play")
    shedding.tap("5")
    assert shedding.view["decision"]["setting"] == "Bob’s turn"
    shedding.tap("3")
    shedding.throw(1, 1)
    shedding.throw(1)
    assert (shedding.story()[-1], shedding.view["story"][-1]["values"]) == (
        "Ann drew",
        [{"text": "3"}],
    )
    assert shedding.view["actor"] == 1


def test_an_auction_tells_of_skipped_players_its_round_end_and_a_team_that_wins():
    sitter = Sitter(GAMES / "auction.yaml", "Ann,Bob,Cy", settings=["lots=[7]"])
    for face in (1, 1, 1):
        sitter.throw(face)
    for taps in (["Drop"], ["Raise", "1"], ["Raise", "2"]):
        for label in taps:
            sitter.tap(label)
    assert sitter.story()[-1] == "Ann is passed over"
    assert {"Bidder": "Cy", "Buyer": "Ann"}.items() <= {
        figure["label"]: figure["values"][0]["text"] for figure in sitter.view["table"]
    }.items()
    sitter.tap("Drop")
    headings = [line["text"] for line in sitter.view["story"] if line["kind"] == "round"]
    assert headings == ["Setup", "Round 1", "End of round 1", "Final scoring"]
    assert sitter.view["result"]["headline"] == "Ann and Cy win!"


def test_final_scoring_is_in_the_result_and_its_chart(folder):
    sitter = Sitter(write(folder / "ponds.yaml", PONDS), "Ann")
    for cells in (("A1", "B1"), ("A3", "B3"), ("C2", "C3")):
        sitter.throw("pond")
        sitter.tap("Dig", *cells)
    result = sitter.view["result"]
    assert result["scores"] == ["2"]
    assert result["charts"] == [{"label": "Score", "per": "round", "series": [[0, 0, 0, 2]]}]
    with pytest.raises(RefusedError, match="over"):
        sitter.do("hint")


def test_the_engines_own_names_are_not_shown():
    sitter = Sitter(GAMES / "deals.yaml", "Ann,Bob,Cy")
    for _ in range(4):
        sitter.do("throw")
    for _ in range(3):
        sitter.tap("0")
    assert "dealt" not in json.dumps(sitter.view).lower()


def test_a_sum_is_not_drawn_as_a_die_that_shows_the_same_number():
    sitter = Sitter(GAMES / "white-dice.yaml", "Ann,Bob")
    sitter.throw(2, 4)
    sitter.throw(2)
    for label in ("Pass", "Pass", "Mix", "top", "4"):
        sitter.tap(label)
    assert sitter.view["story"][-1]["values"] == [{"text": "top"}, {"text": "4"}]
