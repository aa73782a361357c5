"""Maps in a whole layout: its revision, its printed facts and its measures."""

import re

import pytest

from tests.support import built_pdf, run, write

GAME = """
rules: {wide: 3}
play:
  players: 1
  maps: {town: TOWN}
  state: {player: {at: "town.cells[0]", steps: 0}}
  turn:
    walk: {choose: {go: {pick: {to: "neighbours(town, at)"}, do: [at = to, steps += 1]}}}
  endings: {tired: {when: steps == 3, winner: me}}
"""
COAST = "{places: {Ely: [0, 0], Rye: [9, 9]}, links: {Ely: [Rye]}}"


def revision(folder, town):
    result = run("check", write(folder / "walk.yaml", GAME.replace("TOWN", town)))
    assert result.status == 0, result.err
    return re.search(r"revision (\w+)", result.out)[1]


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("{squares: [2, 2]}", "{squares: [2, 3]}", False),
        ("{squares: [2, 2]}", "{squares: [2, 2], diagonals: true}", False),
        ("{squares: [2, 2]}", "{diagonals: no, squares: [2, 2]}", True),
        ("{squares: ab/ab}", "{squares: ab/aa}", False),
        ("{squares: ab/ab}", '{squares: "a b\\na b\\n"}', True),
        ("{hexes: [2, 2]}", "{hexes: {rectangle: [2, 2], top: pointed}}", True),
        ("{hexes: [2, 2]}", "{hexes: {rectangle: [2, 2], top: flat}}", False),
        (COAST, COAST.replace("9, 9", "5, 7"), True),
        (COAST, COAST.replace("[Rye]", "{Rye: 2}"), False),
    ],
)
def test_the_revision_covers_what_can_change_play(tmp_path, one, other, is_same):
    assert (revision(tmp_path, one) == revision(tmp_path, other)) is is_same


def test_facts_and_measures_can_use_a_map(tmp_path):
    layout = GAME.replace("TOWN", "{squares: [rules.wide, 2]}") + (
        "define: {pairs: \"len(placements(town, '##'))\"}\n"
        "measures: {rooms: {label: Rooms, mean: len(town.cells) * 11}}\n"
        "components: {card: {size: poker, front: '{game.pairs} pairs'}}\n"
    )
    assert built_pdf(tmp_path, layout).text.startswith("7 pairs")
    result = run("simulate", tmp_path / "game.yaml", "--games", 3, "--bots", "random")
    assert re.search(r"Rooms\W+66", result.out), result


def test_places_and_links_can_come_from_spreadsheets(tmp_path):
    write(tmp_path / "towns.csv", "name,x,y,kind,note\nEly,0,0,port,old\nRye,40,0,,new\n")
    write(tmp_path / "roads.csv", "name,from,to,length\nHigh Road,Ely,Rye,17\n")
    layout = GAME.replace("TOWN", "{places: rules.towns, links: rules.roads}").replace(
        "{wide: 3}", "{towns: {from: towns.csv}, roads: {from: roads.csv}}"
    )
    drawing = "{name: town, data: '{rules.towns}', cell: '{kind} {note}'}"
    layout += f"components: {{card: {{size: poker, front: {{map: {drawing}}}}}}}\n"
    pdf = built_pdf(tmp_path, layout)
    assert sorted(pdf.text.split()[:6]) == ["17", "Ely", "Rye", "new", "old", "port"]
    assert pdf.find(0, "Ely")[0].center[1] == pytest.approx(pdf.find(0, "Rye")[0].center[1], abs=1)


def test_a_mistake_in_a_sheet_names_its_row_and_column(tmp_path):
    write(tmp_path / "roads.csv", "Name,From,To\nHigh,Ely,Hythe\nLow,Ely,Hithe\n")
    layout = GAME.replace("TOWN", "{places: [Ely, Hythe], links: rules.roads}")
    layout = layout.replace("{wide: 3}", "{roads: {from: roads.csv}}")
    result = run("check", write(tmp_path / "walk.yaml", layout))
    assert re.search(r"roads.csv:3: column To: there is no place Hithe", result.err), result.err
    assert "did you mean Hythe?" in result.err


def test_a_mistake_in_a_picture_under_rules_is_at_its_row(tmp_path):
    layout = GAME.replace("TOWN", "{squares: rules.isle}")
    layout = layout.replace("{wide: 3}", "\n  isle: |\n    aaa\n    aa")
    assert (
        "walk.yaml:4: this row is 2 wide" in run("check", write(tmp_path / "walk.yaml", layout)).err
    )
