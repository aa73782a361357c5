"""Hex maps."""

import math
from itertools import combinations
from textwrap import dedent, indent

import pytest

from tests.support import built_pdf, refusal, write

RED = (255, 0, 0)


def board(keys):
    start = "components:\n  board:\n    size: [180, 200]\n    front:\n      hex_map:\n"
    return start + indent(dedent(keys).lstrip("\n"), " " * 8)


def neighbours(pdf, names, across):
    """The pairs of names that are printed one cell apart."""
    spots = {name: pdf.find(0, name)[0].center for name in names}
    far = {pair: math.dist(*map(spots.get, pair)) for pair in combinations(names, 2)}
    assert min(far.values()) > across - 1
    return {"".join(pair) for pair, distance in far.items() if distance < across + 1}


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        ("rectangle: [4, 3]", (90, 57.7)),
        ("rectangle: [4, 3]\ntop: flat", (75.1, 70)),
        ("hexagon: 3", (100, 92.4)),
        ("hexagon: 3\ntop: flat", (92.4, 100)),
    ],
)
def test_cells_have_their_true_size(tmp_path, keys, size):
    pdf = built_pdf(tmp_path, board(f"{keys}\nacross: 20mm\ncell: {{fill: red}}"))
    assert pdf.patch(0, RED).size == pytest.approx(size, abs=0.6)


def test_a_map_grows_to_fill_its_box(tmp_path):
    pdf = built_pdf(tmp_path, board("hexagon: 4\ncell: {fill: red}"))
    assert pdf.patch(0, RED).size[0] == pytest.approx(174, abs=0.5)


def test_a_hexagon_has_rings_round_its_middle(tmp_path):
    pdf = built_pdf(tmp_path, board("hexagon: 4\ncell: 'R{hex.ring}'"))
    assert [pdf.text.count(f"R{ring}") for ring in range(5)] == [1, 6, 12, 18, 0]


def test_coordinates_name_columns_by_letter_and_rows_by_number(tmp_path):
    pdf = built_pdf(tmp_path, board("rectangle: [2, 2]\nacross: 20\ncoordinates: true"))
    names = ["A1", "B1", "A2", "B2"]
    assert neighbours(pdf, names, 20) == {"A1B1", "A1A2", "B1A2", "B1B2", "A2B2"}


@pytest.mark.parametrize(
    ("rows", "top", "pairs"),
    [
        (["XY", "Z.", ".W"], "pointed", "XY XZ YZ ZW"),
        (["X Y", "Z .", ". W"], "pointed", "XY XZ YZ ZW"),
        ([" X Y", "Z . W"], "pointed", "XY XZ YW"),
        (["X Y", " Z W"], "pointed", "XY XZ YZ YW ZW"),
        (["XYZ", "W.."], "flat", "XY YZ XW YW"),
        (["X Y", " Z", "W"], "flat", "XZ YZ XW ZW"),
    ],
)
def test_a_picture_lies_as_it_is_typed(tmp_path, rows, top, pairs):
    keys = f"picture: {rows}\ntop: {top}\nacross: 30\ncell: '{{hex.letter}}'"
    assert neighbours(built_pdf(tmp_path, board(keys)), "XYZW", 30) == set(pairs.split())


def test_holes_count_in_names_but_take_no_room(tmp_path):
    pdf = built_pdf(tmp_path, board("picture: ['...', '..X']\ncell: {fill: red, text: '{hex}'}"))
    assert pdf.text.startswith("C2")
    assert pdf.patch(0, RED).size[0] == pytest.approx(168, abs=1)


def test_cells_are_filled_from_a_legend_and_a_spreadsheet(tmp_path):
    write(tmp_path / "towns.csv", "At;Town;land\nb1;Oakham;\nA2;Seaton;Port\n")
    keys = """
        picture: |
          F F
           W F
        legend:
          F: {land: Wood, colour: white}
          W: {land: Water, colour: red}
        data: towns.csv
        across: 40
        cell:
          fill: "{colour}"
          column: ["{land}", {when: "{town}", text: "{town} at {hex}"}]
    """
    pdf = built_pdf(tmp_path, board(keys))
    assert pdf.text.startswith("Wood Wood Oakham at B1 Port Seaton at A2 Wood")
    assert pdf.patch(0, RED).center[0] == pytest.approx(pdf.find(0, "Port")[0].center[0], abs=0.5)


def test_a_picture_in_a_cell_is_trimmed_to_the_hexagon(tmp_path):
    write(tmp_path / "a.svg", '<svg viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="red"/></svg>')
    pdf = built_pdf(tmp_path, board("hexagon: 1\nacross: 40\ncell: {image: a.svg}"))
    assert (pdf.pixels(0) == RED).all(axis=2).sum() / 16 == pytest.approx(1385, rel=0.04)


@pytest.mark.parametrize(
    ("keys", "line", "words"),
    [
        ("top: flat", 6, "takes one of rectangle, hexagon and picture"),
        ("hexagon: 0", 6, "at least 1 cell"),
        ("hexagon: 101", 6, "over the limit of 100"),
        ("rectangle: 5", 6, "write [columns, rows]"),
        ("hexagon: 5\nacross: 30", 6, "this hex map does not fit"),
        ("picture: |\n  A A\n  A Q\nlegend: {A: 1}", 8, "the legend has no letter Q"),
        ("picture: |\n  A A\n  A  A", 8, "between two cells"),
        ("hexagon: 2\ndata:\n  Z9: {a: 1}", 8, "this map has no cell Z9"),
        ("hexagon: 2\ndata:\n- {at: B2}\n- {at: b2}", 9, "B2 has two rows"),
        ("hexagon: 2\ndata:\n- {name: Ur}", 8, "this row has no at"),
        ("hexagon: 9\ncell: Unpronounceable", 7, "does not fit"),
    ],
)
def test_a_mistake_is_named_at_its_line(tmp_path, keys, line, words):
    message = refusal(tmp_path, board(keys))
    assert f"game.yaml:{line}:" in message
    assert words in message
