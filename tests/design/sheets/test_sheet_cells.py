"""What a spreadsheet's cells are to the rules and in print, and what is said of a wrong one."""

import json
from pathlib import Path

import jsonschema
import openpyxl
import pytest

from boardgen.base import limits
from boardgen.design import load_design
from boardgen.design.revisions import save_revision
from boardgen.starter.schema import schema_text
from tests.design.sheets.shop import CARDS, LAYOUT, cards_of, mistake, shop
from tests.support import built_pdf, run, write


def column(*cells):
    rows = (f"card {number},1,1,{cell}" for number, cell in enumerate(cells))
    cards = cards_of(shop("\n".join(["name,cost,points,extra", *rows])))
    return [card["extra"] for card in cards.values()]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["3", "", "+2", "\u22121", "2.5", "4.0", "007"], [3, 0, 2, -1, 2.5, 4, 7]),
        (["", ""], [0, 0]),
        (["\uff11\uff12"], [12]),
        (["red", "", "blue", "3"], ["red", "", "blue", 3]),
        (["Yes", "no", "", "TRUE"], [True, False, False, True]),
        (["Y", "N", ""], [True, False, False]),
        (["WAHR", "FALSCH"], [True, False]),
        (["N", "S", "E", "on"], ["N", "S", "E", "on"]),
        (["x", "y"], ["x", "y"]),
        (["null", "1e5", "nan"], ["null", "1e5", "nan"]),
    ],
)
def test_a_column_gives_its_cells_their_values(cells, values):
    assert repr(column(*cells)) == repr(values)


def test_rows_go_by_their_names_in_order():
    cards = cards_of(shop("name,cost,points\n7,1,1\nNo,1,1\n1.50,1,1\n2,1,1\n"))
    assert [(key, card["name"]) for key, card in cards.items()] == [
        (name, name) for name in (7, "No", "1.50", 2)
    ]


@pytest.mark.parametrize("key", [".victory_points", "['Victory Points']", ".Victory_Points"])
def test_a_heading_may_have_capitals_and_spaces(key):
    shop("My deck\nName;Cost;Victory Points\nMill;4;3\nInn;1;2\nTotal;5;5\n", f"card{key}")
    write(Path("a.log"), "game: shop\nplayers: Ann, Bob\nAnn: buy Mill | score 3\n")
    assert run("validate", "a.log").status == 0
    assert list(cards_of("shop.yaml")) == ["Mill", "Inn"]


def test_a_workbook_gives_the_rules_its_numbers_and_the_print_its_formats():
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet("Second draft")
    for row in (["Name", "Cost", "Points", "Qty"], ["Mill", 1200, 0.25, 2], [7, 3, None, None]):
        sheet.append(row)
    sheet["B2"].number_format, sheet["C2"].number_format = '#,##0 "gold"', "0%"
    book.save("cards.xlsx")
    text = LAYOUT.replace("cards.csv", "cards.xlsx, sheet: Second draft")
    design = load_design(layout := write(Path("shop.yaml"), text))
    assert list(design.play.values["cards"].values()) == [
        {"name": "Mill", "copies": 2, "cost": 1200, "points": 0.25},
        {"name": 7, "copies": 1, "cost": 3, "points": 0},
    ]
    assert load_design(save_revision(design, Path())).play.values == design.play.values
    assert built_pdf(Path(), layout).text.count("Mill costs 1,200 gold") == 2


def test_the_rules_print_as_the_file_does():
    cards = (
        'name,Copies,cost,points,Card text\nMill,2,04,,"**Big**<br>{x}"\nInn,,+1,1,*a*\nNo,0,1,1,'
    )
    front = '"{name} {cost} [{points}] {card text} {card text|markup} {points|default:none}"'
    layout = shop(cards).read_text().replace('"{name} costs {cost}"', front)
    through_rules = built_pdf(Path(), layout).text
    assert through_rules == built_pdf(Path(), layout.replace("{rules.cards}", "cards.csv")).text
    assert through_rules.count("Mill 04 []") == 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Tower", "Mill", "cards.csv:4: column name: row 3 is called Mill too"),
        ("Tower", "MILL", "cards.csv:4: column name: a log cannot tell MILL from Mill"),
        ("Tower", "", "cards.csv:4: column name: this row has no name"),
        ("name,", "card name,", "cards.csv:1: there is no column name"),
        ("Mill,2", "Mill,two", "cards.csv:3: column copies: copies must be a whole number"),
        ("Mill,2", "Mill,-1", "cards.csv:3: column copies: copies must be a whole number"),
        ("Mill,2", "Mill,1.5", "cards.csv:3: column copies: copies must be a whole number"),
        ("art,flavour", "an art,an_art", "cards.csv:1: the rules cannot tell the column"),
        (",points", ",stars", "shop.yaml:18:22: there is no column points in cards.csv"),
    ],
)
def test_a_mistake_in_the_sheet_names_its_row_and_column(old, new, message):
    assert message in mistake(shop(CARDS.replace(old, new)))


def test_a_misspelt_column_is_found_without_playing():
    found = mistake(shop(scoring="0 if coins < 1000 else owned[0].cots"))
    assert "there is no column cots in cards.csv" in found
    assert "did you mean cost?" in found


def test_a_column_may_be_missing_if_play_tests_for_it():
    assert cards_of(shop(scoring="card.bonus if 'bonus' in card else 0"))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("card.csv", "card.csv"),
        ("cards.csv, shet: A", "did you mean sheet?"),
        ("cards", "as .csv or .xlsx"),
        ("'https://example.org/sheet'", "boardgen fetches nothing"),
    ],
)
def test_a_mistake_beside_from_is_reported_at_its_line(source, message):
    shop()
    found = mistake(write(Path("shop.yaml"), LAYOUT.replace("cards.csv", source)))
    assert found.startswith("shop.yaml:2:")
    assert message in found


def test_a_table_that_is_too_long_for_the_rules_is_refused():
    rows = "".join(f"card {number},1,1\n" for number in range(limits.RULES_ROWS + 1))
    assert "over the limit of 5,000 rows" in mistake(shop(f"name,cost,points\n{rows}"))


SHAPE = """\
shape:
  kinds: {card: {keys: {cost: 1 to 8, points: {kind: whole number, default: 2}}}}
  rules: {cards: map of card}
"""


def test_an_editor_accepts_from_where_the_shape_wants_rows():
    schema = json.loads(schema_text(load_design(shop(more=SHAPE))))
    jsonschema.validate({"rules": {"cards": {"from": "a.csv", "Mill": {"cost": 3}}}}, schema)


def test_a_shape_checks_cells_and_fills_blank_ones():
    design = load_design(shop(CARDS.replace("cost", "Cost"), more=SHAPE))
    assert design.play.values["cards"]["Mill"] == {
        "name": "Mill", "copies": 2, "cost": 4, "points": 2,
    }  # fmt: skip
    assert load_design(save_revision(design, Path())).revision == design.revision
    layout = shop(CARDS.replace("Mill,2,4", "Mill,2,9"), more=SHAPE)
    assert "cards.csv:3: column cost: cost must be from 1 to 8, not 9" in mistake(layout)


@pytest.mark.parametrize(
    ("cell", "fix"),
    [
        ("3?", "write just 3"),
        ('"2,5"', "write 2.5"),
        ('"1,200"', "write 1200"),
        ("three", "write 3"),
        ("4 gold", "write just 4"),
        ("tbd", "leave the cell blank for 0"),
    ],
)
def test_a_word_in_a_column_of_numbers_is_refused_without_playing(cell, fix):
    found = mistake(shop(CARDS.replace("Tower,1,8", f"Tower,1,{cell}")))
    assert found.startswith("cards.csv:4: column cost: Tower has")
    assert fix in found


RANKS = """\
name,cost,points,rank,kind,flies,effect
Two,1,1,2,number,yes,score += card.rank
Six,1,1,6,number,no,
Jack,1,1,J,face,,
"""


@pytest.mark.parametrize(
    "scoring",
    [
        "10 if card.rank == 'J' else card.rank + 1",
        "card.rank + 1 if card.kind == 'number' else 10",
        "card.rank == 6",
        "2 if card.flies else 1",
    ],
)
def test_a_column_may_mix_words_and_numbers_if_play_tells_them_apart(scoring):
    assert cards_of(shop(RANKS, scoring))["Jack"]["rank"] == "J"


@pytest.mark.parametrize(
    ("cards", "scoring", "message"),
    [
        (RANKS, "sum(column(owned, 'rank'))", "cards.csv:4: column rank: Jack has"),
        (RANKS, "sum(card[key] for key in ['cost', 'rank'])", "cards.csv:4: column rank: Jack"),
        (RANKS, "0; run(card.effect)", "cards.csv:4: column rank: Jack has"),
        (RANKS.replace(",J,", ",6?,"), "len(where(owned, rank=6))", "cards.csv:4: column rank"),
        (RANKS.replace("face,", "face,noo"), "2 if card.flies else 1", "would count as yes"),
        (RANKS, "card.flies == 'yes'", "write true, with no quotes"),
        (RANKS, "len(deck_of(rules.cards, knid='face'))", "did you mean kind?"),
        (RANKS.replace("card.rank", "card.rnak"), "0; run(card.effect)", "2: column effect: there"),
    ],
)
def test_a_cell_that_would_play_wrongly_is_refused(cards, scoring, message):
    assert message in mistake(shop(cards, scoring))
