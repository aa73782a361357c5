"""The element `map`, which prints the maps of the rules."""

import math
from textwrap import dedent, indent

import pytest

from tests.support import build, built_pdf, refusal, write

RED = (255, 0, 0)
PLAY = """
rules: {wide: 3}
play:
  players: 1
  maps:
    town: {squares: [rules.wide, 2]}
    isle: {squares: ".FW/##W", legend: {F: forest, W: {kind: water, cost: 7}}}
    hive: {hexes: {hexagon: 2}}
    coast:
      places: {Ely: {x: 0, y: 0, kind: port}, Rye: [40, 0], Deal: [40, 30]}
      links: {Rye: {Ely: 17, Deal: 23}}
  turn: {throw: {roll: {into: die}}}
  endings: {six: {when: die == 6, winner: me}}
"""


def board(keys):
    start = "components:\n  board:\n    size: [180, 200]\n    front:\n      map:\n"
    return start + indent(dedent(keys).strip("\n"), " " * 8) + PLAY


def centre(pdf, text):
    return pdf.find(0, text)[0].center


def test_squares_have_their_names_on_the_edges(tmp_path):
    pdf = built_pdf(tmp_path, board("name: town\nacross: 20\ncell: {fill: red, text: 'x{cell}'}"))
    assert pdf.patch(0, RED).size == pytest.approx((60, 40), abs=0.6)
    assert pdf.text.startswith("xA1 xB1 xC1 xA2 xB2 xC2 A B C 1 2")
    assert math.dist(centre(pdf, "xA1"), centre(pdf, "xC2")) == pytest.approx(44.7, abs=0.5)


def test_the_print_follows_the_rules(tmp_path):
    pdf = built_pdf(tmp_path, board("name: town\ncoordinates: cells"), "--set", "wide=4")
    assert pdf.text.startswith("A1 B1 C1 D1 A2 B2 C2 D2")


def test_kinds_of_land_have_their_own_elements(tmp_path):
    keys = """
        name: isle
        across: 20
        coordinates: false
        data: {B1: {town: Oakham}}
        kinds: {forest: Trees, water: {fill: red, text: "{kind} {cost}"}}
        cell: {text: "{town}", valign: bottom}
    """
    pdf = built_pdf(tmp_path, board(keys))
    assert pdf.text.startswith("Trees Oakham water 7 water 7")
    assert pdf.patch(0, RED).size == pytest.approx((20, 40), abs=0.6)


def test_a_misspelt_kind_gets_a_warning(tmp_path):
    result = build(tmp_path, board("name: isle\nkinds: {forrest: Trees}"))
    assert "game.yaml:7:17: warning: no cell of this map is of the kind forrest" in result.err
    assert "did you mean forest?" in result.err


def test_hexes_are_named_as_in_a_hex_map(tmp_path):
    ours = built_pdf(tmp_path, board("hive"))
    text = board("hexagon: 2\ncoordinates: true").replace("  map:", "  hex_map:")
    assert (ours.pixels(0) == built_pdf(tmp_path, text).pixels(0)).all()


def test_places_lie_at_their_positions_with_their_names_clear_of_the_links(tmp_path):
    pdf = built_pdf(tmp_path, board("name: coast\nacross: 15\ncell: '#{cell.number}'"))
    ely, rye, deal = (centre(pdf, f"#{number}") for number in (1, 2, 3))
    assert (math.dist(ely, rye), math.dist(rye, deal)) == pytest.approx((40, 30), abs=0.3)
    assert centre(pdf, "17")[0] == pytest.approx((ely[0] + rye[0]) / 2, abs=0.5)
    assert centre(pdf, "Rye")[1] < rye[1] < deal[1] < centre(pdf, "Deal")[1]


def test_a_link_can_have_its_own_element(tmp_path):
    pdf = built_pdf(tmp_path, board("name: coast\nlink: '{link.from} to {link.to}: {link.length}'"))
    assert pdf.text.startswith("Ely to Rye: 17 Rye to Deal: 23")


def test_a_card_prints_the_shape_in_its_row(tmp_path):
    write(tmp_path / "tiles.csv", "name,shape\nBend,#../###\nNothing,\n")
    layout = """
        components:
          tiles:
            size: poker
            each: tiles.csv
            front: ["{name}", map: {shape: "{shape}", across: 10, cell: {fill: red}}]
    """
    pdf = built_pdf(tmp_path, dedent(layout))
    assert pdf.patch(0, RED).size == pytest.approx((30, 20), abs=0.6)
    assert (pdf.pixels(0) == RED).all(axis=2).sum() / 16 == pytest.approx(400, rel=0.12)
    assert "Nothing" in pdf.text


def test_a_shape_takes_the_cells_of_its_map(tmp_path):
    pdf = built_pdf(tmp_path, board("name: hive\nshape: '##/#'\nacross: 20\ncell: {fill: red}"))
    assert pdf.patch(0, RED).size == pytest.approx((40, 40.4), abs=0.6)


def test_squares_need_no_rules(tmp_path):
    front = '{map: {squares: "ab/.#", legend: {a: wood, b: lake}, cell: "{cell}{kind}"}}'
    pdf = built_pdf(tmp_path, f"components: {{card: {{size: poker, front: {front}}}}}")
    assert pdf.text.startswith("A1wood B1lake B2")


@pytest.mark.parametrize(
    ("keys", "line", "words"),
    [
        ("name: twon", 6, "did you mean town?"),
        ("across: 5", 6, "a map takes a name, a shape or both"),
        ("shape: 'xx'", 6, 'cannot have "x" in it'),
        ("name: coast\nshape: '##'", 7, "a shape needs squares or hexes"),
        ("name: town\nlink: x", 7, "link goes with a map of places"),
        ("name: town\nacross: 70", 6, "this map does not fit"),
        ("name: town\ncoordinates: top", 7, "write true, false or cells"),
        ("name: town\ndata: {D1: x}", 7, "its cells run from A1 to C2"),
        ("name: town\nkinds: {wood: {fill: gren}}", 7, "there is no colour gren"),
        ("squares: [101, 2]", 6, "over the limit of 100"),
    ],
)
def test_a_mistake_is_named_at_its_line(tmp_path, keys, line, words):
    message = refusal(tmp_path, board(keys))
    assert f"game.yaml:{line}:" in message
    assert words in message
