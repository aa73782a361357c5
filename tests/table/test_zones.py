"""Piles, rows of cards and maps, in layouts that have no `screen`."""

import pytest

from boardgen.table.match import RefusedError
from tests.support import ROOT, write
from tests.table.games import MARKET, PONDS, PRINTED, Sitter

CLASSICS = ROOT / "tests" / "games" / "classics"
ROADS = """\
play:
  players: 2
  maps:
    land: {places: [Ash, Elm, Oak], links: {Ash: [Elm, Oak], Elm: [Oak]}}
  state:
    player: {at: "'Ash'", roads: []}
  turn:
    go:
      choose:
        walk:
          pick: {to: "neighbours(land, at)"}
          do: "roads, at = roads + [[at, to]], to"
  endings:
    far: {when: "len(roads) == 3 and others[0].at != at or len(roads) == 4", winner: me}
"""


def market(folder, more=""):
    sitter = Sitter(write(folder / "market.yaml", MARKET + more), "Ann,Bob")
    sitter.throw("Inn", "Inn", "Mill", "<b>Keep")
    return sitter


def texts(values):
    return [value["text"] for value in values]


def placed(sitter, title):
    """What is on a map, by the names of its cells."""
    (zone,) = sitter.zones(title)
    cells = sitter.view["maps"][zone["map"]]["cells"]
    return {cells[cell]: mark["text"] for mark in zone["marks"] for cell in mark["cells"]}


def test_a_deck_is_a_count_and_a_market_shows_its_cards_values(folder):
    sitter = market(folder)
    piles = [(zone["label"], zone["count"]) for zone in sitter.zones() if zone["kind"] == "pile"]
    assert piles == [("Deck", 2), ("Discards", 0)]
    assert sitter.view["table"] == []
    cards = {card["text"]: card["details"] for card in sitter.cards("Market")}
    assert cards["Inn"] == [["cost", "2"], ["points", "1"]]


def test_a_card_that_the_kit_prints_shows_its_face(folder):
    sitter = market(folder, PRINTED)
    pictures = {card["text"]: card["picture"] for card in sitter.cards("Market")}
    assert len(set(pictures.values())) == len(pictures) == 3


def test_a_tap_on_a_card_buys_it_or_says_why_not(folder):
    sitter = market(folder)
    moves = {card["text"]: card["moves"][0] for card in sitter.cards("Market")}
    with pytest.raises(RefusedError, match="<b>Keep costs 9"):
        sitter.do(**moves["<b>Keep"]["action"])
    assert moves["Mill"]["gain"] == "+2\xa0Score, −3\xa0Coins"
    sitter.do(**moves["Mill"]["action"])
    assert (texts(sitter.cards(title="Ann")), sitter.figures("Owned")) == (["Mill"], ["1", "0"])


def test_a_tap_on_a_card_never_buys_the_only_one_that_is_allowed(folder):
    sitter = Sitter(write(folder / "market.yaml", MARKET.replace("coins: 3", "coins: 2")), "A,B")
    sitter.throw("Inn", "Inn", "Mill", "Mill")
    with pytest.raises(RefusedError, match="Mill costs 3"):
        sitter.do(**sitter.cards("Market")[-1]["moves"][0]["action"])


def test_with_real_cards_only_what_follows_the_shuffle_is_tapped_in(folder):
    sitter = market(folder)
    sitter.tap("Sweep")
    decision = sitter.view["decision"]
    assert decision["prompt"] == "Take the last 2, shuffle the discards and draw 2 more"
    assert texts(decision["throwing"]["kept"]) == ["Inn", "Mill"]
    with pytest.raises(RefusedError, match="cannot be drawn"):
        sitter.throw("Mill", "Mill")
    sitter.throw("Inn", "Inn")
    assert texts(sitter.cards("Market")) == ["Inn", "Inn", "Inn", "Mill"]


def test_each_player_has_a_map_and_places_a_shape_by_its_cells(folder):
    sitter = Sitter(write(folder / "ponds.yaml", PONDS), "Ann,Bob")
    sitter.throw("reed")
    assert len(sitter.view["decision"]["buttons"]) == 1
    sitter.tap("Dig", "B1", "A1")
    sitter.tap("Dig", "C2", "C3")
    assert placed(sitter, "Ann") == {"A1": "reed", "B1": "reed"}
    assert placed(sitter, "Bob") == {"C2": "reed", "C3": "reed"}
    sitter.throw("pond")
    for cells, reason in [(["A1"], "dug already"), (["B2"], "more cells"), ([], "first tap")]:
        with pytest.raises(RefusedError, match=reason):
            sitter.tap("Dig", *cells)


@pytest.mark.parametrize("name", ["noughts-and-crosses", "hex"])
def test_players_share_a_board_and_tap_one_cell(name):
    sitter = Sitter(CLASSICS / f"{name}.yaml", "Ann,Bob")
    for _ in range(2):
        decision = sitter.view["decision"]
        assert decision["buttons"] == []
        free = [cell for cell in decision["onMap"]["options"] if cell["isAllowed"]]
        sitter.do(**free[0]["action"])
    assert placed(sitter, "Table") == {"A1": "Ann", "B1": "Bob"}


def test_pawns_and_links_are_shown_on_a_map_of_places(folder):
    sitter = Sitter(write(folder / "roads.yaml", ROADS), "Ann,Bob")
    sitter.do(**sitter.view["decision"]["onMap"]["options"][1]["action"])
    assert placed(sitter, "Table") == {"Oak": "Ann", "Ash": "Bob"}
    links = [(mark["seat"], mark["links"]) for mark in sitter.zones()[0]["marks"] if mark["links"]]
    assert links == [(0, [[0, 2]])]


def test_what_an_action_brings_is_told_with_the_move_that_called_it(folder):
    actions = """\
  actions:
    tip: {do: coins += 1}
    peek: {draw: {add_to: discards, from: deck}}
  setup:"""
    text = MARKET.replace("  setup:", actions).replace("coins += 2", '"coins += 2; tip(); peek()"')
    sitter = Sitter(write(folder / "market.yaml", text), "Ann,Bob")
    sitter.throw("Inn", "Inn", "Mill", "<b>Keep")
    assert sitter.view["decision"]["buttons"][-1]["gain"] == "+3\xa0Coins"
    sitter.tap("Work")
    told = sitter.view["story"][-1]
    assert (told["text"], told["gain"]) == ("Ann: Work", "+3\xa0Coins")
    assert sitter.view["decision"]["prompt"] == "Draw 1 for the discards"


def test_a_move_that_marks_a_neighbours_map_is_tapped_on_that_map(folder):
    text = PONDS.replace("dug[cell] for cell in cells", "others[0].dug[cell] for cell in cells")
    text = text.replace("dug[cell] = land", "mark(others[0], cell)")
    action = "  actions:\n    mark(who, cell): {do: 'who.dug[cell] = land'}\n  round:"
    sitter = Sitter(write(folder / "ponds.yaml", text.replace("  round:", action)), "Ann,Bob")
    sitter.throw("reed")
    assert (sitter.view["focus"], sitter.view["decision"]["setting"]) == (1, "On Bob’s map")
    assert [zone["isTapped"] for zone in sitter.zones()] == [False, True]
    sitter.tap("Dig", "A1", "B1")
    sitter.tap("Dig", "A3", "B3")
    assert placed(sitter, "Bob") == {"A1": "reed", "B1": "reed"}
    assert sitter.story() == ["Ann threw", "Ann: Dig", "Bob: Dig"]
