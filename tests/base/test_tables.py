import io
import zipfile
from datetime import datetime, time

import openpyxl
import pytest

from boardgen.base import limits
from boardgen.base.files.lines import read_lines
from boardgen.base.files.text_encoding import Decoder
from boardgen.base.problems import InputError
from boardgen.base.tables.reader import read_tables


def decoder(name):
    return Decoder(str(name), warn=lambda problem: None)


def read_rows(path):
    return [
        row
        for table in read_tables(path, decoder(path), None, {"name", "text"})
        for row in table.rows
    ]


def rows_of(tmp_path, content, name="cards.csv"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return [(row.number, *row.cells) for row in read_rows(path)]


def workbook(tmp_path, *rows, code=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if code:
        book.active["A1"].number_format = code
    book.save(tmp_path / "cards.xlsx")
    return tmp_path / "cards.xlsx"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_any_way_of_saving_reads_the_same(tmp_path, encoding, end, delimiter):
    text = 'name|cost\nCafé|010\n||\n"Two\nlines, ""quoted"""|1.50\nNO||\n'
    saved = text.replace("|", delimiter).replace("\n", end).encode(encoding)
    assert rows_of(tmp_path, saved) == [
        (1, "name", "cost"),
        (2, "Café", "010"),
        (4, 'Two\nlines, "quoted"', "1.50"),
        (6, "NO"),
    ]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Cards, second try\nname;cost\nA;1,5\nB;2,5\n", (4, "B", "2,5")),
        ("Cards; second try\nname,text\nA,draw; discard\n", (3, "A", "draw; discard")),
        ("text\nRest\nDraw; discard\n", (3, "Draw; discard")),
        ("sep=|\nname|text\nA|b,c,d\n", (3, "A", "b,c,d")),
        ('name\ttext\nA\t"Go!" she said\nB\t"So"', (3, "B", '"So"')),
        ('name\ttext\nA\t"Go\nB\t12"', (3, "B", '12"')),
        ("```csv\nname;text\nA;b\n```\n", (3, "A", "b")),
        ("Deck, two\nname\ttext\nA\tOne, two", (3, "A", "One, two")),
        ("My deck\ntext\nDraw; discard\nRest; wait\n", (4, "Rest; wait")),
        ("name;cost, in gold\nA;1,5\n", (2, "A", "1,5")),
        ("name;text\nA;Say 'go', 'stop', or rest\n", (2, "A", "Say 'go', 'stop', or rest")),
        ("name;cost\nA;1\nB;Art, text, or both\n", (3, "B", "Art, text, or both")),
        ("card;copies\nUp, down, left;2\nRest;3\n", (3, "Rest", "3")),
        ("BMI,text\nA,é", (2, "A", "é")),
        ('name, text\nA, "b, c"', (2, "A", "b, c")),
    ],
)
def test_the_delimiter_is_found(tmp_path, text, last):
    assert rows_of(tmp_path, text)[-1] == last


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('a,b\n1,"open\n2,3\n', "cards.csv:2: a quoted cell"),
        ("a," * 300, "limit of 200 columns"),
        ("a" * 200_000, "a cell is over the limit"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16) + b">\0\3\0\xfe\xff", "old .xls"),
        (b"PK\x03\x04\x14\0\0\0 and no more", "damaged"),
    ],
    ids=["quote", "columns", "cell", "binary", "xls", "zip"],
)
def test_unusable_files_are_refused_by_name(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        rows_of(tmp_path, content)


def test_a_missing_file_suggests_its_neighbour(tmp_path):
    (tmp_path / "cards.csv").touch()
    with pytest.raises(InputError, match=r"did you mean cards\.csv"):
        list(read_rows(tmp_path / "card.csv"))


def test_opendocument_is_refused_with_the_way_out(tmp_path):
    with zipfile.ZipFile(tmp_path / "cards.ods", "w") as archive:
        archive.writestr("content.xml", "<x/>")
    with pytest.raises(InputError, match=r"save it as \.xlsx"):
        list(read_rows(tmp_path / "cards.ods"))


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (10, "000", "010"),
        (1.5, "0.00", "1.50"),
        (0.1 + 0.2, "General", "0.3"),
        (3.0, "General", "3"),
        (2.5, "0", "3"),
        (0.125, "0.0%", "12.5%"),
        (1234567.5, "#,##0.00", "1,234,567.50"),
        (2, "+0;-0;0", "+2"),
        (-2, '0 "VP";[Red](0)', "(2)"),
        (-2, '0 "VP"', "-2 VP"),
        (4, "#,##0.00\\ [$€-407]", "4.00 €"),
        (1.5, "# ?/?", "1 1/2"),
        (12000, "0.00E+00", "1.20E+04"),
        (1, '[=1]0 "die";0 "dice"', "1 die"),
        (2, '[=1]0 "die";0 "dice"', "2 dice"),
        (-2, '[=1]0 "die";0 "dice"', "-2 dice"),
        (2500, '[>=1000000]0,,"M";[>=1000]0.0,"k";0', "2.5k"),
        (-3, '[Red][<0]0 "lost";0', "3 lost"),
        (-0.2, "0", "0"),
        (-0.001, '0.0 "VP"', "0.0 VP"),
        (0, '+0;-0;"none";@', "none"),
        (1.5, "# ?/2", "1 1/2"),
        (0.5, '#\\ ?/4 "in"', "2/4 in"),
        (1.99, "# ?/?", "2"),
        (-1.5, "?/?", "-3/2"),
        (5551234, "000-0000", "5551234"),
        (True, "General", "TRUE"),
        (datetime(2026, 3, 4), "mm-dd-yy", "2026-03-04"),
        (datetime(2026, 3, 4), "d mmm yyyy", "4 Mar 2026"),
        (datetime(2026, 3, 4, 15, 7), "dd/mm/yy h:mm AM/PM", "04/03/26 3:07 PM"),
        (time(1, 30), "h:mm", "1:30"),
    ],
)
def test_cells_read_as_the_sheet_displays_them(tmp_path, value, code, shown):
    [row] = read_rows(workbook(tmp_path, [value], code=code))
    assert row.cells == (shown,)


def test_workbook_rows_keep_their_numbers(tmp_path):
    path = workbook(tmp_path, ["Title"], [], ["name", None, "cost"])
    assert list(read_rows(path)) == [(1, ("Title",)), (3, ("name", "", "cost"))]


@pytest.mark.parametrize(
    ("cell", "message"), [("=1+1", "formula in B2 has no saved value"), ("#REF!", "B2 shows")]
)
def test_a_cell_with_no_value_to_show_is_an_error(tmp_path, cell, message):
    with pytest.raises(InputError, match=f"cards.xlsx:2: .*{message}"):
        list(read_rows(workbook(tmp_path, ["a", "b"], [1, cell])))


def test_a_workbook_that_unpacks_too_large_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_UNPACKED_BYTES", 1000)
    with pytest.raises(InputError, match="unpacked"):
        list(read_rows(workbook(tmp_path, ["a"])))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_lines_survive_the_edges_of_chunks(encoding):
    lines = ["é" * (number % 7) for number in range(60_000)]
    file = io.BytesIO("\r\n".join(lines).encode(encoding))
    assert list(read_lines(file, decoder("long"), 100)) == lines


def test_an_endless_line_is_cut_short_and_the_next_is_read():
    long, after = read_lines(io.BytesIO("é".encode() * 1_000_000 + b"\nnext"), decoder("long"), 100)
    assert 100 < len(long) < 100_000
    assert after == "next"


@pytest.mark.parametrize("filler", [0, 60_000])
@pytest.mark.parametrize(
    ("first", "last", "read"), [("ascii", "cp1252", "Åsa"), ("cp1252", "utf-8", "Ã…sa")]
)
def test_a_file_that_is_not_all_utf_8_is_read_as_windows_1252(first, last, read, filler):
    content = "René\n".encode(first, "ignore") + b"a,b\n" * filler + "Åsa".encode(last)
    warnings = []
    *_, line = read_lines(io.BytesIO(content), Decoder("mixed", warn=warnings.append), 100)
    assert line == read
    assert ["Windows-1252 was assumed" in each.message for each in warnings] == [True]


def test_a_mixed_file_opens_even_with_a_byte_that_windows_1252_lacks():
    assert decoder("mixed").decode("café\n".encode("cp1252") + "”".encode()) == "café\nâ€\ufffd"


def test_a_long_file_that_stops_being_utf_8_is_warned_of_at_that_line():
    content = "René\n".encode() + b"a,b\n" * 60_000 + "Åsa".encode("cp1252")
    warnings = []
    *_, line = read_lines(io.BytesIO(content), Decoder("mixed", warn=warnings.append), 100)
    assert (line, [each.place.line for each in warnings]) == ("Åsa", [60_002])


@pytest.mark.parametrize("limit", ["TABLE_ROWS", "DATA_BYTES", "SHEET_CELLS"])
def test_a_table_past_a_limit_is_refused(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(InputError, match="over the limit"):
        read_rows(workbook(tmp_path, ["a"], ["b"], ["c"]))


def test_a_sheet_that_states_a_wrong_size_is_read_whole(tmp_path):
    path, wrong = workbook(tmp_path, ["a"], ["b"], ["c"]), tmp_path / "wrong.xlsx"
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(wrong, "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(b'ref="A1:A3"', b'ref="A1:A1"'))
    assert len(read_rows(wrong)) == 3


def test_a_byte_that_is_no_letter_is_reported_on_its_line(tmp_path):
    with pytest.raises(InputError, match=r"cards\.csv:60001: this text is neither"):
        rows_of(tmp_path, b"a,b\n" * 60_000 + b"c,\x81\n")
