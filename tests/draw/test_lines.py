"""Where lines break, hyphens, and justified text."""

import random

import pytest
from pytest import approx  # noqa: PT013

from tests.draw.text_samples import layout, lines
from tests.fonts import make_font
from tests.support import build, built_pdf, refusal, write

JAPANESE = "カードを引く。「ちょっと待って」と言ったら、手札（三枚）を捨てる！"  # noqa: RUF001
GERMAN = "Der Ereigniskartenstapel wird sorgfältig gemischt"


def squares(folder, text, ems, **keys):
    """The lines of a text whose every character is an em wide, in a box this many ems wide."""
    sizes = {char: (0, 0) if char == " " else (900, 700) for char in f"{text}-"}
    make_font(sizes).save(folder / "a.ttf")
    return lines(folder, text, "a.ttf", width=3 * ems, font_size="3mm", min_font_size="3mm", **keys)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("ems", range(4, 10))
def test_japanese_punctuation_keeps_to_its_word(tmp_path, ems, language):
    broken = squares(tmp_path, JAPANESE, ems, language=language)
    assert "".join(broken) == JAPANESE
    assert not {line[0] for line in broken} & set("。、」）！ーっょ")  # noqa: RUF001
    assert not {line[-1] for line in broken} & set("「（")  # noqa: RUF001


@pytest.mark.parametrize(
    ("text", "ems", "expected"),
    [
        ("ประเทศไทยสวยงาม", 12, ["ประเทศไทย", "สวยงาม"]),
        ("카드를 뽑는다", 5, ["카드를", "뽑는다"]),
        ("go well-known", 8, ["go well-", "known"]),
        ("for 2–4", 6, ["for", "2–4"]),
        ("get +1/+1", 7, ["get", "+1/+1"]),
        ("a tour !", 6, ["a", "tour !"]),
        ("to 5\xa0cm", 5, ["to", "5\xa0cm"]),
        ("abc\u200bdef", 4, ["abc", "def"]),
        ("a bc**de** f", 5, ["a", "bcde", "f"]),
        ("ab\xadcd\xadef", 6, ["abcdef"]),
        ("ab\xadcd\xadef", 5, ["abcd-", "ef"]),
        ("ab\xadcd\xadef", 3, ["ab-", "cd-", "ef"]),
        ("x **ab\xadc**d\xadef", 5, ["x ab-", "cdef"]),
        ("xyz \xadab\xad", 3, ["xyz", "ab"]),
    ],
)
def test_a_line_breaks_where_a_reader_expects(tmp_path, text, ems, expected):
    assert squares(tmp_path, text, ems) == expected


@pytest.mark.slow
def test_words_are_hyphenated_only_when_asked(tmp_path):
    keys = {"width": 22, "min_font_size": 10}
    assert "Ereigniskartenstapel" in refusal(tmp_path, layout(GERMAN, top="language: de", **keys))
    assert lines(tmp_path, GERMAN, top="language: de", hyphenate=True, **keys) == [
        "Der Ereignis-",
        "kartenstapel",
        "wird sorgfältig",
        "gemischt",
    ]


def test_hyphens_follow_the_elements_language(tmp_path):
    assert squares(tmp_path, "signal", 5, hyphenate=True) == ["sig-", "nal"]
    assert squares(tmp_path, "signal", 5, hyphenate=True, language="fr") == ["si-", "gnal"]


def test_a_soft_hyphen_overrules_the_dictionary(tmp_path):
    assert squares(tmp_path, "signa\xadling", 7, hyphenate=True) == ["signa-", "ling"]


def test_a_language_that_cannot_be_hyphenated_gets_a_warning(tmp_path):
    result = build(tmp_path, layout("peli", language="fi", hyphenate=True))
    assert "warning: boardgen cannot hyphenate the language fi" in result.err


@pytest.mark.parametrize("seed", range(8))
def test_breaking_loses_no_letter_and_overfills_no_line(tmp_path, seed):
    chance = random.Random(seed)
    parts = ["ab", "cde", " ", " ", "\xad", "\u200b", "森", "。", "\n", "ไทย"]
    text, ems = "x" + " ".join("".join(chance.choices(parts, k=3)) for _ in range(9)), 10
    broken = squares(tmp_path, text, ems, leading=0.8)
    assert max(map(len, broken)) <= ems
    assert "".join(broken).replace("-", "").replace(" ", "") == "".join(
        char for char in text if char not in " \n\xad\u200b"
    )


def test_justified_lines_reach_both_edges_except_before_a_break(tmp_path):
    text = "Hold up one card and then call H\nHalf a line H\nHop on to any free H Hex near H"
    game = layout(text.replace("call", "call H Hurry"), width=38, align="justify")
    pdf = built_pdf(tmp_path, game, "--print-shop")
    left = pdf.find(0, "Hold")[0].left
    assert pdf.inked(0).right - left == approx(38, abs=0.6)
    assert pdf.find(0, "Half a line H")[0].size[0] < 20
    assert pdf.find(0, "Hop")[0].left == approx(left, abs=0.05)
    assert pdf.text.startswith("Hold up one card and then call")


def test_justified_japanese_spreads_its_letters_and_copies_whole(tmp_path):
    make_font(dict.fromkeys("森林木", (1000, 700))).save(tmp_path / "a.ttf")
    game = layout("森森森森林木", "a.ttf", width=58, font_size="10mm", align="justify")
    pdf = built_pdf(tmp_path, game, "--print-shop")
    assert pdf.inked(0).size[0] == approx(58, abs=0.3)
    assert pdf.text == "森森森森林 木"


@pytest.mark.parametrize("cell", [r"One\nTwo", "One<br>Two", "One <BR /> Two", "**One<br/>Two**"])
def test_a_cell_breaks_its_line_under_markup(tmp_path, cell):
    write(tmp_path / "a.csv", f"words\n{cell}\n")
    assert lines(tmp_path, "{words|markup}", each="a.csv") == ["One", "Two"]
    assert lines(tmp_path, "{words}", each="a.csv") == [cell]


def test_a_doubled_backslash_breaks_no_line(tmp_path):
    write(tmp_path / "a.csv", "words\nC:\\\\new\n")
    assert lines(tmp_path, "{words|markup}", each="a.csv") == ["C:\\new"]
