"""What expressions can ask of squares and hexes."""

import math
import pickle
from itertools import combinations

import pytest

from tests.engine.tables import Table
from tests.maps.asking import asker, game_with, refusal, words

PENTOMINOES = (
    *(".##/##./.#.", "#####", "####/#...", "##../.###", "##/##/#.", "###/.#./.#."),
    *("#.#/###", "#../#../###", "#../##./.##", ".#./###/.#.", "####/.#..", "##./.#./.##"),
)
ISLAND = """
squares: |
  F F W .
  # . W M
  # # F M
legend: {F: forest, W: water, M: {kind: hill, cost: 3}}
data: {A3: well, D3: {cost: 5}}
"""


def test_cells_are_in_reading_order():
    ask = asker("squares: [3, 2]")
    assert ask("town.cells") == ("A1", "B1", "C1", "A2", "B2", "C2")
    assert words(ask("town.rows")) == ["A1 B1 C1", "A2 B2 C2"]
    assert words(ask("town.columns")) == ["A1 A2", "B1 B2", "C1 C2"]
    assert ask("[town.column['C2'], town.row['C2']]") == (3, 2)
    assert asker("squares: [28, 11]")("town.cells[-3:]") == ("Z11", "AA11", "AB11")


@pytest.mark.parametrize(
    "size", ["[rules.wide, rules.wide - 1]", '"[rules.wide, 2]"', "rules.size"]
)
def test_a_size_can_come_from_rules(size):
    assert asker(f"squares: {size}", wide=3, size=[3, 2])("town.cells[-1]") == "C2"


def test_corners_touch_only_with_diagonals():
    plain, diagonal = asker("squares: [3, 3]"), asker("squares: [3, 3]\ndiagonals: true")
    assert plain("neighbours(town, 'B2')") == ("B1", "A2", "C2", "B3")
    assert diagonal("neighbours(town, 'A1')") == ("B1", "A2", "B2")
    assert words(plain("rays(town, 'A1')")) == ["B1 C1", "A2 A3"]
    assert words(diagonal("rays(town, 'C3')")) == ["B2 A1", "C2 C1", "B3 A3"]
    assert words(plain("areas(town, ['C3', 'B2', 'C3', 'B1'])")) == ["B1 B2", "C3"]
    assert words(diagonal("areas(town, ['C3', 'B2', 'B1'])")) == ["B1 B2 C3"]
    assert [ask("distance(town, 'A1', 'C3')") for ask in (plain, diagonal)] == [4, 2]
    assert plain("ray(town, 'A1', 'south-east')") == ("B2", "C3")
    assert plain("ray(town, 'A1', 'north')") == ()


def test_lines_are_those_of_known_games():
    noughts = asker("squares: [3, 3]\ndiagonals: true")
    assert words(noughts("lines(town, 3)")) == [
        *("A1 B1 C1", "A1 A2 A3", "A1 B2 C3", "B1 B2 B3"),
        *("C1 B2 A3", "C1 C2 C3", "A2 B2 C2", "A3 B3 C3"),
    ]
    assert noughts("[len(lines(town, n)) for n in [1, 4]]") == (9, 0)
    assert asker("squares: [7, 6]\ndiagonals: yes")("len(lines(town, 4))") == 69
    assert asker("squares: [3, 3]")("len(lines(town, 3))") == 6


def test_a_picture_has_holes_and_kinds():
    ask = asker(ISLAND)
    assert words(ask("town.rows")) == ["A1 B1 C1", "A2 C2 D2", "A3 B3 C3 D3"]
    assert ask("cells_with(town.kind, 'forest', 'well')") == ("A1", "B1", "A3", "C3")
    assert ask("cells_with(town.kind, ['well', 'water'])") == ("C1", "C2", "A3")
    assert ask("cells_with({'A1': [], 'B1': ['well']}, ['well'])") == ("B1",)
    assert ask("cells_with(town.kind, null)") == ("A2", "B3")
    assert ask("[town.data[cell].cost for cell in ['A1', 'D2', 'D3']]") == (0, 3, 5)
    assert ask("town.kind['D3']") == "hill"
    assert words(ask("rays(town, 'D2')")) == ["C2", "D3"]
    assert words(ask("lines(town, 4)")) == ["A3 B3 C3 D3"]
    assert asker("squares: ab/1#")("town.kind") == {"A1": "a", "B1": "b", "A2": 1, "B2": None}


def test_the_edge_and_the_border_of_an_area():
    ask = asker("squares: [4, 3]")
    assert ask("without(town.cells, town.edge)") == ("B2", "C2")
    assert ask("border(town, ['A1', 'B1'])") == ("C1", "A2", "B2")
    assert ask("border(town, [])") == ()


def test_ways_keep_to_the_cells_allowed():
    ask = asker(ISLAND)
    assert ask("route(town, 'A1', 'C3')") == ("A1", "B1", "C1", "C2", "C3")
    dry = "through=without(town.cells, cells_with(town.kind, 'water'))"
    assert ask(f"route(town, 'B1', 'D2', {dry})") == (
        "B1",
        "A1",
        "A2",
        "A3",
        "B3",
        "C3",
        "D3",
        "D2",
    )
    assert ask(f"[distance(town, 'A1', 'C1', {dry}), route(town, 'A1', 'C1', {dry})]") == (None, ())
    assert ask(f"distance(town, 'C1', 'A1', {dry})") == 2
    assert ask("distance(town, 'A1', cells_with(town.kind, 'hill'))") == 4
    assert ask("[distance(town, 'A1', 'A1'), route(town, 'A1', 'A1')]") == (0, ("A1",))
    assert ask("reach(town, 'A1', 2)") == ("B1", "C1", "A2", "A3")
    costs = "through={cell: 1 + town.data[cell].cost for cell in town.cells}"
    assert ask(f"[distance(town, 'C3', cell, {costs}) for cell in ['D2', 'D3']]") == (5, 6)
    assert ask(f"reach(town, 'C3', 1, {costs})") == ("C2", "B3")


def test_placements_turn_and_mirror_unless_told_not_to():
    ask = asker("squares: [3, 2]")
    assert words(ask("placements(town, '#../###')")) == [
        *("A1 B1 C1 A2", "A1 B1 C1 C2", "A1 A2 B2 C2", "C1 A2 B2 C2")
    ]
    assert words(ask("placements(town, '#/###', mirrored=false)")) == ["A1 B1 C1 C2", "A1 A2 B2 C2"]
    assert words(ask("placements(town, '#../###', turned=false)")) == ["A1 A2 B2 C2", "C1 A2 B2 C2"]
    assert words(ask("placements(town, '#/###', turned=false, mirrored=false)")) == ["A1 A2 B2 C2"]
    assert words(ask("placements(town, '#.#')")) == ["A1 C1", "A2 C2"]
    assert ask("placements(town, '####')") == ()
    assert words(ask("placements(town, '##', inside=town.rows[0])")) == ["A1 B1", "B1 C1"]
    assert words(ask("placements(town, '##', covering=['A2'])")) == ["A1 A2", "A2 B2"]
    assert ask("placements(town, '##', inside=[]) + placements(town, '##', covering=[])") == ()


def _connected(ask, size):
    cells, found = ask("town.cells"), set()
    near = ask("{cell: neighbours(town, cell) for cell in town.cells}")
    for some in combinations(cells, size):
        reached = [some[0]]
        for cell in reached:
            reached += [other for other in near[cell] if other in some and other not in reached]
        found |= {some} if len(reached) == size else set()
    return found


@pytest.mark.parametrize(
    ("town", "size", "shapes"),
    [
        ("squares: [5, 3]", 5, PENTOMINOES),
        ("hexes: {hexagon: 3}", 3, ("###", "##/#", "##/.#")),
        ("hexes: {rectangle: [4, 4], top: flat}", 3, ("#/#/#", "##/#", "###")),
    ],
)
def test_all_shapes_of_a_size_cover_each_connected_set_once(town, size, shapes):
    ask = asker(town)
    placed = [cells for shape in shapes for cells in ask(f"placements(town, '{shape}')")]
    assert sorted(placed) == sorted(_connected(ask, size))


@pytest.mark.parametrize(
    "town",
    [
        "hexes: [4, 3]",
        "hexes: {hexagon: 3}",
        "hexes: {hexagon: 3, top: flat}",
        "hexes: |\n  . a a a\n   a . a a\n  a a a",
        "hexes: {picture: [aa.a, aaaa], top: flat}",
    ],
)
def test_hexes_touch_where_they_are_drawn_side_by_side(town):
    ask = asker(town)
    centres = ask("town").geometry.centres
    for cell, centre in centres.items():
        near = tuple(name for name, at in centres.items() if round(math.dist(centre, at), 6) == 1)
        assert ask(f"neighbours(town, '{cell}')") == near
    for line in ask("lines(town, 3)"):
        assert math.dist(centres[line[0]], centres[line[2]]) == pytest.approx(2)


def test_a_hexagon_has_its_known_numbers():
    ask = asker("hexes: {hexagon: 3}")
    assert ask("[len(town.cells), len(town.edge), len(lines(town, 5))]") == (19, 12, 3)
    assert ask("[len(each) for each in rays(town, 'C3')]") == (2,) * 6
    assert ask("len(reach(town, 'C3', 2))") == 18


def test_a_shape_can_be_picked_from_all_pentominoes_on_a_large_grid():
    table = Table(
        """
        maps: {town: {squares: [11, 11]}}
        state: {player: {drawn: "{cell: null for cell in town.cells}"}}
        turn:
          sketch:
            choose:
              place:
                pick: {shape: rules.shapes, cells: "placements(town, shape)"}
                require: {room: "not any(drawn[cell] for cell in cells)"}
                do: |
                  for cell in cells:
                      drawn[cell] = 'wood'
        """,
        players=1,
        shapes=PENTOMINOES,
    )
    assert len(table.moves) == 2 * 77 + 24 * 80 + 12 * 90 + 25 * 81
    before = table["drawn"]
    table.move("place", "#####", ("G11", "H11", "I11", "J11", "K11"))
    assert [cell for cell, land in table["drawn"].items() if land][0::4] == ["G11", "K11"]
    assert not any(before.values())
    assert not any("K11" in cells for _, _, cells in table.moves)


def test_a_designers_own_names_win():
    table = Table(
        """
        maps: {town: {squares: [2, 2]}}
        define: {"border(a, b)": a + b, areas: 7}
        state: {table: {lines: 2, n: "border(lines, areas) + len(lines(town, 2))"}}
        """
    )
    assert table["n"] == 13


def test_a_map_can_be_kept_in_state_and_sent_to_a_worker():
    town = asker("hexes: [2, 2]")("town")
    twin = pickle.loads(pickle.dumps(town))
    assert (twin, hash(twin), twin.geometry.tiling) == (town, hash(town), town.geometry.tiling)
    assert asker("squares: [2, 2]")("town") != asker("squares: [2, 2]\ndiagonals: true")("town")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("neighbours(town, 'F1')", 'town has no cell "F1": its cells run from A1 to E5'),
        ("areas(town, ['A1', 'b2'])", 'town has no cell "b2": did you mean B2?'),
        ("neighbours(town, ['A1'])", "for the cells around several, use border"),
        ("rays(town, null)", "town has no cell null"),
        ("neighbours('A1', town)", "neighbours takes a name from `maps` first"),
        ("areas(town, town.kind)", "write cells_with(drawn, 'wood')"),
        ("cells_with(town, 'wood')", "cells_with(town.kind, 'forest')"),
        ("lines(town, 0)", "a length of 1 or more"),
        ("ray(town, 'A1', 'nroth')", "did you mean north?"),
        ("placements(town, 'XX/X')", 'cannot have "X" in it: type # for a cell'),
        ("placements(town, '../..')", "has no cells"),
        ("placements(town, ' #/##')", "this row is 2 wide, but the first is 1"),
        ("placements(town, null)", "YAML takes a bare # for a comment"),
        ("placements(town, '#', mirror=false)", "did you mean mirrored?"),
        ("reach(town, 'A1', 'B2')", "reach needs a distance"),
        ("distance(town, 'A1', 'B2', through={'A2': -1})", "but A2 has -1"),
        ("town.cels", "did you mean cells?"),
    ],
)
def test_a_wrong_argument_is_explained(text, message):
    assert message in str(refusal(asker("squares: [5, 5]"), text))


@pytest.mark.parametrize(
    ("town", "line", "message"),
    [
        ("squares: [1000, 1000]", 3, "1,000,000 cells, which is over the limit of 10,000"),
        ("hexes: {hexagon: 99999999}", 3, "over the limit of 10,000"),
        ("squares: 5x5", 3, "write [columns, rows]"),
        ("squares: [5, 0]", 3, "0 is not a whole number from 1 up"),
        ("squares: [wide, 5]", 3, "did you mean rules.wide?"),
        ("squares: [len(players), 5]", 3, "a map can use only `rules`"),
        ("squares: [rules.wide // 0, 5]", 3, "divides by zero"),
        ("squares: |\n  aaa\n  aa\n", 5, "this row is 2 wide, but the first is 3"),
        ("squares: |\n  ab\n  ac\nlegend: {a: x, b: y}", 5, "the legend has no letter c"),
        ("squares: ../..", 2, "this picture has no cells"),
        ("squares: [2, 2]\nlegend: {a: x}", 4, "a legend goes with a picture"),
        ("squares: [2, 2]\ndata: {C3: x}", 4, "its cells run from A1 to B2"),
        ("squares: [2, 2]\ndiagonals: maybe", 4, "neither true nor false"),
        ("hexes: [2, 2]\ndiagonals: true", 4, "diagonals goes with squares"),
        ("hexes: [2, 2]\nsquares: [2, 2]", 2, "one of squares, hexes and places"),
        ("hexagon: 4", 3, "write hexes: {hexagon: 4}"),
        ("sqares: [2, 2]", 3, "did you mean squares?"),
    ],
)
def test_a_wrong_map_is_refused_at_its_line(town, line, message):
    problem = refusal(game_with, town, wide=3)
    assert (problem.place.line, message in str(problem)) == (line, True), problem


def test_too_many_placements_and_lines_are_refused():
    ask = asker("squares: [100, 100]")
    assert "limit of 10,000 placements" in refusal(ask, "placements(town, '##/#.')").message
    assert "limit of 100,000 cells in all its lines" in refusal(ask, "lines(town, 50)").message


def test_a_map_cannot_share_its_name():
    text = "maps: {town: {squares: [2, 2]}}\nstate: {table: {town: 0}}"
    assert refusal(Table, text).message == "town is under maps already"
