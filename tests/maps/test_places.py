"""What expressions can ask of places that are joined by links."""

import pytest

from tests.maps.asking import asker, game_with, refusal, words

COAST = """
places:
  Ely: {x: 0, y: 0, kind: port, toll: 2}
  Rye: [40, 0]
  Deal: [40, 30]
  Hythe: [0, 30]
  Sark: [70, 30]
links:
  Ely: {Deal: 9, Rye: 3}
  Deal: {Rye: 4, Hythe: 1}
"""


def test_links_lead_both_ways_and_have_lengths():
    ask = asker(COAST)
    assert words(ask("town.links")) == ["Ely Rye", "Ely Deal", "Rye Deal", "Deal Hythe"]
    assert ask("neighbours(town, 'Deal')") == ("Ely", "Rye", "Hythe")
    assert ask("neighbours(town, 'Sark')") == ()
    assert ask("[town.length['Deal', 'Ely'], distance(town, 'Deal', 'Ely')]") == (9, 7)
    assert ask("route(town, 'Hythe', 'Ely')") == ("Hythe", "Deal", "Rye", "Ely")
    assert ask("distance(town, 'Ely', 'Sark')") is None
    assert ask("reach(town, 'Deal', 4)") == ("Rye", "Hythe")
    assert words(ask("areas(town, town.cells)")) == ["Ely Rye Deal Hythe", "Sark"]
    assert ask("[town.data['Ely'], town.data['Rye'].toll]") == ({"kind": "port", "toll": 2}, 0)


def test_a_way_can_keep_to_some_links():
    ask = asker(COAST)
    assert ask("distance(town, 'Hythe', 'Ely', through=[town.links[1], town.links[3]])") == 10
    assert ask("route(town, 'Hythe', 'Ely', through=[town.links[1]])") == ()
    wrong = "route(town, 'Ely', 'Rye', through=[['Ely', 'Sark']])"
    assert "Ely Sark is not a link of town" in refusal(ask, wrong).message


@pytest.mark.parametrize(
    "links",
    [
        "{1: [2], 2: 3}",
        "[[1, 2], [2, 3, 1]]",
        "[{from: 1, to: 2}, {from: 2, to: 3, length: 1}]",
        "rules.roads",
    ],
)
def test_one_way_links_in_each_form(links):
    roads = {"High": {"from": 1, "to": 2}, "Low": {"from": 2, "to": 3}}
    ask = asker(f"places: [1, 2, 3]\none_way: true\nlinks: {links}", roads=roads)
    assert ask("[distance(town, 1, 3), distance(town, 3, 1)]") == (2, None)
    assert ask("areas(town, [3, 2])") == ((2, 3),)


def test_places_have_no_lines():
    assert "lines needs squares or hexes" in refusal(asker(COAST), "lines(town, 2)").message


@pytest.mark.parametrize(
    ("town", "line", "message"),
    [
        ("places: [Ely, Hythe]\nlinks:\n  Ely: [Hithe]", 5, "did you mean Hythe?"),
        ("places: [Ely, Ely]\nlinks: {}", 3, "two places are called Ely"),
        ("places: [Ely]\nlinks: [{from: Ely}]", 4, "needs both from and to"),
        ("places: [Ely]", 3, "places need links"),
        ("places: [Ely]\nlinks: {Ely: [Ely]}", 4, "from Ely to itself"),
        ("places: [a, b]\nlinks:\n  a: {b: 2}\n  b: {a: 3}", 6, "has two lengths"),
        ("places: [a, b]\nlinks: {a: {b: 0}}", 4, "a number over 0, not 0"),
        ("places: [a, b]\nlinks: [a, b]", 4, "a link needs its two ends"),
        ("places:\n  a: [0, 0]\n  b:\nlinks: {}", 5, "b needs two numbers"),
        ("places:\n  a: [0, 0]\n  b: [0, 0]\nlinks: {}", 5, "in the same position as a"),
        ("places: [range(2000)]\nlinks: {}", 3, "a place cannot be called"),
        ("places: range(2000)\nlinks: {}", 3, "over the limit of 1,000 places"),
    ],
)
def test_wrong_places_are_refused_at_their_line(town, line, message):
    problem = refusal(game_with, town)
    assert (problem.place.line, message in str(problem)) == (line, True), problem
