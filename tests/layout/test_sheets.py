"""Spreadsheets that could be misread: the deck is right, or a warning says why it may not be."""

import openpyxl
import pytest

from tests.pdfs import Pdf
from tests.support import build, refusal, write

DECK = 'components:\n  a: {size: [180, 20], each: %s, front: "{name}={text}"}'


def deck(folder, each):
    """The cards as printed, and the warnings."""
    result = build(folder, DECK % each)
    assert result.status == 0, result.err
    return Pdf(folder / "out/game/game-a4.pdf").text.partition(" game page")[0], result.err


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def test_an_assumed_encoding_is_named_and_a_stated_one_is_used(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"name;text\n\xcb\xf3\xea;\xd9\xe8\xf2\n")
    _, warning = deck(tmp_path, "a.csv")
    assert "a.csv:2: warning: this file is not UTF-8, so Windows-1252 was assumed" in warning
    assert "encoding: windows-1251" in warning
    assert deck(tmp_path, "a.csv, encoding: Windows-1251") == ("Лук=Щит", "")
    assert "a.csv:2: this text is not utf-8" in refusal(tmp_path, DECK % "a.csv, encoding: utf8")
    write(tmp_path / "a.csv", "name;text\nM;é\n")
    assert "looks like UTF-8" in deck(tmp_path, "a.csv, encoding: cp1252")[1]


@pytest.mark.parametrize(
    ("each", "message"),
    [
        ("a.csv, encoding: klingon", "there is no encoding called klingon"),
        ("a.csv, encoding: zip", "there is no encoding called zip"),
        ("a.csv, sheet: Cards", "only a workbook has sheets"),
        ("a.xlsx, sheet: Crads", "did you mean Cards?"),
        ("[{name: a, text: b}], sheet: Cards", "sheet goes with an each that names a file"),
    ],
)
def test_a_wrong_encoding_or_sheet_is_refused_at_its_line(tmp_path, each, message):
    write(tmp_path / "a.csv", "name,text\nA,a")
    workbook(Cards=[["name", "text"], ["A", "a"]]).save(tmp_path / "a.xlsx")
    text = refusal(tmp_path, DECK % each)
    assert "game.yaml:2:" in text
    assert message in text


@pytest.mark.parametrize(
    ("first", "second", "last", "cards", "warning"),
    [
        ("1", "2", "Sum;Add two dice;3", 3, ""),
        ("1", "2", "Total;;4", 3, ""),
        ("1", "2", "Total cards;;3", 2, "not printed"),
        ("1", "2", ";;3", 2, "not printed"),
        ("1", "2", ";Total:;3", 2, "not printed"),
        ("1,5", "2,25", "Summe;;3,75", 2, "not printed"),
        ("$1,000.50", "$20.00", ";;$1,020.50", 2, "not printed"),
        ("0.3 VP", "0.3 VP", "Total;;0.7 VP", 2, "not printed"),
        ("1", "2", "Everything;;3", 3, "is printed, but"),
    ],
)
def test_a_row_of_sums_is_no_card(tmp_path, first, second, last, cards, warning):
    write(tmp_path / "a.csv", f"name;text;cost\nA;a;{first}\nB;b;{second}\n{last}\n")
    text, err = deck(tmp_path, "a.csv")
    assert text.count("=") == cards
    assert "a.csv:4: warning" in err and warning in err if warning else not err


def test_numbers_that_happen_to_add_up_are_cards(tmp_path):
    write(tmp_path / "a.csv", "name,text\n1,1\n2,2\n3,3\n")
    assert deck(tmp_path, "a.csv") == ("1=1 2=2 3=3", "")


def test_a_merged_cell_holds_for_its_rows_and_hidden_rows_are_named(tmp_path):
    rows = [["Deck"], ["name", "text", "qty"], ["A", "red", 2], ["B"], ["C", "blue"], [], ["D"]]
    book = workbook(Cards=rows)
    for cells in ("A1:C1", "B3:B4", "C3:C4", "A5:A6", "B5:B7"):
        book["Cards"].merge_cells(cells)
    book["Cards"].row_dimensions[4].hidden = True
    book.save(tmp_path / "a.xlsx")
    text, err = deck(tmp_path, "a.xlsx")
    assert text == "A=red A=red B=red B=red C=blue D=blue"
    assert "hidden rows are printed too: 4\n" in err


def test_the_sheet_with_all_the_columns_is_read(tmp_path):
    sheets = {"Notes": [["name", "cost"], ["N", "#REF!"]], "New": [["name", "text"], ["A", "a"]]}
    workbook(**sheets).save(tmp_path / "a.xlsx")
    assert deck(tmp_path, "a.xlsx") == ("A=a", "")
    workbook(**sheets, Old=[["text", "name"], ["b", "B"]]).save(tmp_path / "a.xlsx")
    text, err = deck(tmp_path, "a.xlsx")
    assert text == "A=a"
    assert "the sheet New is read, but the same columns are on Old" in err
    assert deck(tmp_path, "a.xlsx, sheet: old") == ("B=b", "")


def test_each_component_finds_its_own_sheet_through_its_fragments(tmp_path):
    sheets = {"A": [["name", "text"], ["A", "a"]], "B": [["name", "size"], ["B", "b"]]}
    workbook(**sheets).save(tmp_path / "a.xlsx")
    more = "\n  b: {size: [180, 20], each: a.xlsx, front: {use: f}}"
    assert build(tmp_path, DECK % "a.xlsx" + more + '\nfragments: {f: "{name}:{size}"}').err == ""
    assert "A=a B:b" in Pdf(tmp_path / "out/game/game-a4.pdf").text


def test_a_format_that_is_not_understood_gives_the_plain_value(tmp_path):
    book = workbook(Cards=[["name", "text", "unused"], ["A", 1234, 1]])
    book["Cards"]["B2"].number_format = book["Cards"]["C2"].number_format = "00-00"
    book.save(tmp_path / "a.xlsx")
    text, err = deck(tmp_path, "a.xlsx")
    assert (text, err.count("warning")) == ("A=1234", 1)
    assert "a.xlsx:2: warning: the format 00-00 is not understood" in err


def test_a_hidden_sheet_is_read_only_by_name_and_a_repeated_header_is_no_card(tmp_path):
    header = ["name", "text"]
    book = workbook(Old=[header, ["B", "b"]], New=[header, ["A", "a"], header, ["C", "c"]])
    book["Old"].sheet_state, book.active = "hidden", 1
    book.save(tmp_path / "a.xlsx")
    assert deck(tmp_path, "a.xlsx") == ("A=a C=c", "")
    assert deck(tmp_path, "a.xlsx, sheet: Old") == ("B=b", "")


def test_an_error_on_the_sheet_that_is_read_stops_the_build(tmp_path):
    workbook(Cards=[["name", "text"], ["A", "a"], ["B", "#REF!"]]).save(tmp_path / "a.xlsx")
    assert "a.xlsx:3: the cell B3 shows" in refusal(tmp_path, DECK % "a.xlsx")
