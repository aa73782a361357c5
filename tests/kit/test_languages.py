"""A kit in another language: boardgen's own words, and capitals."""

import re

import pytest

from boardgen.layout.phrases import PHRASES
from tests.draw.text_samples import layout, lines, reader
from tests.fonts import make_font
from tests.support import ROOT, build, built_pdf, refusal, run, write

BOARD = "title: Z\nrules: {n: 1}\ncomponents: {a: {size: [300, 200], front: X}}\n"
LISTS = "values: {few: [A, B, C], names: [Ana, Inés], numbers: [7, 8], part: 0.25}\n"


def test_every_phrase_has_the_same_blanks_in_four_languages():
    for wordings in PHRASES.values():
        assert set(wordings) == {"en", "de", "fr", "es"}
        assert len({frozenset(re.findall(r"\{\w+\}", text)) for text in wordings.values()}) == 1


@pytest.mark.parametrize(
    ("code", "footer"),
    [("de", "Seite 1 von 2"), ("fr_ca", "page 1 sur 2"), ("ES", "página 1 de 2")],
)
def test_a_translated_kit_holds_no_english(tmp_path, code, footer):
    english = set(re.findall(r"\b[A-Za-z]{2,}\b", built_pdf(tmp_path, BOARD).text))
    pdf = built_pdf(tmp_path, f"{BOARD}language: {code}")
    assert footer in pdf.text
    assert english & set(re.findall(r"\w+", pdf.text)) <= {"mm", "page", "triangles"}
    assert pdf.clear_edge(0) > 6
    assert reader(pdf).root_object["/Lang"] == {"fr_ca": "fr-CA"}.get(code, code.lower())


@pytest.mark.parametrize(
    ("top", "text", "keys", "expected"),
    [
        ("", "{values.few|and} {values.part|percent}", {}, "A, B and C 25%"),
        ("language: de", "{values.few|or} {values.part|percent}", {}, "A, B oder C 25\xa0%"),
        ("language: de", "{values.few|and}", {"language": "fr"}, "A, B et C"),
        ("styles: {s: {language: fr}}", "{values.few|or}", {"style": "s"}, "A, B ou C"),
        ("", "{x}", {"language": "de", "with": {"x": "{values.few|and}"}}, "A, B und C"),
        ("language: es", "{values.names|and}; {values.numbers|or}", {}, "Ana e Inés; 7 u 8"),
        ("language: de\nwords: {and: '&'}", "{values.few|and}", {}, "A, B & C"),
        ("words: {and: '&'}", "{values.few|and}", {"language": "de"}, "A, B und C"),
        ("words: {it: {and: e}}", "{values.few|and}", {"language": "it"}, "A, B e C"),
        ("language: tr", "diş ılık", {"caps": True}, "DİŞ ILIK"),  # noqa: RUF001
        ("language: tr", "{x|upper} {x|lower}", {"with": {"x": "iI"}}, "İI iı"),  # noqa: RUF001
        ("language: el", "ζάρι Μάιος", {"caps": True}, "ΖΑΡΙ ΜΑΪΟΣ"),  # noqa: RUF001
        ("language: de", "Straße", {"caps": True}, "STRASSE"),
    ],
)
def test_filters_and_capitals_follow_the_language(tmp_path, top, text, keys, expected):
    assert lines(tmp_path, text, top=LISTS + top, **keys) == [expected]


def test_a_layouts_own_words_print_in_its_own_font(tmp_path):
    game = layout(
        "{values.few|and}", top=LISTS + "language: ja\nwords: {page: '{page}頁', and: と}"
    )
    assert "has no character 頁" in refusal(tmp_path, game)
    make_font(dict.fromkeys("頁と、", (900, 700))).save(tmp_path / "a.ttf")
    pdf = built_pdf(tmp_path, game + "\ntheme: {fonts: {body: a.ttf}}")
    assert pdf.text == "A、BとC game 1頁"


def test_a_language_with_no_words_gets_a_warning(tmp_path):
    assert (
        "game.yaml:4:11: warning: boardgen has no words in no"
        in build(tmp_path, BOARD + "language: no").err
    )
    assert build(tmp_path, BOARD + "language: no\nwords: {page: 'side {page}'}").err == ""


@pytest.mark.parametrize(
    ("top", "message"),
    [
        ("language: German", "4:11: German is not a language code"),
        ("words: [und]", "4:8: words takes names and their wording"),
        ("words: {pgae: x}", "4:9: boardgen prints no word called pgae"),
        ("words: {page: 'S. {seite}'}", "4:15: page has no {seite}"),
        ("words: {page: [a]}", "4:15: one line of text belongs here"),
        ("words: {italian: {and: e}}", "4:9: italian is not a language code"),
    ],
)
def test_a_mistake_in_the_language_is_refused(tmp_path, top, message):
    assert f"game.yaml:{message}" in refusal(tmp_path, BOARD + top)


def test_the_manuals_examples_have_no_mistakes(tmp_path):
    page = (ROOT / "docs" / "fonts.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    assert examples
    for example in examples:
        example = re.sub(r"fonts/\w[\w.-]*", "SourceSans3-It.ttf", example)
        example = re.sub(r", (face|weight): [^}]*", "", example)
        result = run("check", write(tmp_path / "example.yaml", example))
        assert (result.status, result.err) == (0, ""), example
