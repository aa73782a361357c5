"""Decks from spreadsheets."""

import openpyxl
import pytest

from tests.support import built_pdf, refusal, write

DECK = 'components:\n  a: {size: [90, 20], each: %s, front: "{Card name}={cost}"}'
CLEAN = "Card name,cost,count\nCafé,010,2\nNO,1.50,\nUnused,3,0\n"
PRINTED = "Café=010 Café=010 NO=1.50 game page 1 of 1"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        ("My deck,,\n,,\n" + CLEAN + ",,\n\n").encode(),
        ("My deck, second draft\n\n" + CLEAN).encode(),
        CLEAN.replace(",", ", ").replace("Card name", "CARD  NAME").encode(),
        (CLEAN + "Total,,2\n").encode(),
        CLEAN.replace("count", "Qty").replace("\n", ",\n").encode(),
        "".join(f",{line}\n" for line in CLEAN.splitlines()).encode(),
    ],
)
def test_a_csv_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "cards.csv").write_bytes(saved)
    assert built_pdf(tmp_path, DECK % "cards.csv").text == PRINTED


def test_a_workbook_prints_what_its_cells_show(tmp_path):
    book = openpyxl.Workbook()
    for row in (["My deck"], [], ["Card name", "cost", "count"], ["Café", 10, 2], ["NO", 1.5]):
        book.active.append(row)
    book.active["B4"].number_format, book.active["B5"].number_format = "000", "0.00"
    book.save(tmp_path / "cards.xlsx")
    assert built_pdf(tmp_path, DECK % "cards.xlsx").text == PRINTED


def test_the_deck_may_be_on_a_later_sheet(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes on the second draft"])
    deck = book.create_sheet("Cards")
    for line in CLEAN.splitlines():
        deck.append(line.split(","))
    book.save(tmp_path / "cards.xlsx")
    assert built_pdf(tmp_path, DECK % "cards.xlsx").text == PRINTED


def test_a_card_may_be_called_total(tmp_path):
    write(tmp_path / "cards.csv", CLEAN + "Total,4,1\n")
    assert "Total=4" in built_pdf(tmp_path, DECK % "cards.csv").text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Card name,cost\nA,1\nB,2,lost", "cards.csv:3: the cell 'lost' is in no column"),
        ("Card name,cost,Cost\nA,1,2", "cards.csv:1: two columns are called cost"),
        ("Card name,cost,count\nA,1,few", "cards.csv:2: the count 'few' is not a number"),
        ("Card name,price\nA,1", "nothing here is called cost"),
        ("Card name,cost\n", "no rows"),
        ("", "is empty"),
    ],
)
def test_a_bad_table_is_refused(tmp_path, text, words):
    write(tmp_path / "cards.csv", text)
    assert words in refusal(tmp_path, DECK % "cards.csv")


def test_copies_overrides_a_count_column(tmp_path):
    write(tmp_path / "cards.csv", CLEAN)
    pdf = built_pdf(tmp_path, DECK % "cards.csv, copies: 1")
    assert pdf.text.startswith("Café=010 NO=1.50 Unused=3")


def test_a_column_hides_a_built_in_name_in_any_case(tmp_path):
    write(tmp_path / "cards.csv", "Title,Rules\nOak,Draw two")
    layout = 'components: {a: {size: 90, each: cards.csv, front: "{title}: {rules}"}}'
    assert built_pdf(tmp_path, layout).text.startswith("Oak: Draw two")
