"""Rulebooks: Markdown flowed over pages."""

import random
import re
from textwrap import dedent

import pypdfium2 as pdfium
import pytest
from PIL import Image

from tests.support import build, built_pdf, refusal, write

RED, BLUE = (255, 0, 0), (0, 0, 255)
LAYOUT = """\
rules: {{target: 42, odd: "*a* <b>"}}
art: {{gem: gem.svg}}
fragments:
  badge: {{size: 20, fill: blue, color: white, text: "{{label|default:none}}"}}
components:
  book: {{document: rules.md, {keys}}}
  cards:
    size: [40, 60]
    each: [{{name: Old Mill, ink: blue}}, {{name: Red Barn, ink: red}}]
    front: {{fill: "{{ink}}", color: white, text: "{{name}}"}}
    back: Underside
"""


def layout(folder, text, keys="", more=""):
    write(folder / "gem.svg", '<svg viewBox="0 0 2 1"><path d="M0 0h2v1H0z" fill="red"/></svg>')
    write(folder / "rules.md", text)
    return LAYOUT.format(keys=keys) + dedent(more)


def book(folder, text, keys="", *flags, more=""):
    return built_pdf(folder, layout(folder, text, keys, more), "--only", "book", *flags)


def chapters(count, seed=0):
    """Every word is different, and tells its place."""
    dice, words, blocks = random.Random(seed), (f"w{n}" for n in range(10**6)), []

    def some(most):
        return " ".join(next(words) for _ in range(dice.randint(1, most)))

    kinds = (
        lambda: some(120),
        lambda: "> " + some(60),
        lambda: "\n".join(f"- {some(25)}" for _ in range(4)),
        lambda: "|||\n|-|-|\n" + "\n".join(f"|{some(1)}|{some(1)}|" for _ in range(7)),
    )
    for number in range(1, count + 1):
        blocks.append(f"{'#' * dice.choice([1, 2, 2, 3])} Part{number}.")
        blocks += [dice.choice(kinds)() for _ in range(dice.randint(1, 3))]
    return "\n\n".join(blocks)


def outline(pdf):
    with pdf.open() as document:
        return [(m.level, m.get_title(), m.get_dest().get_index()) for m in document.get_toc()]


def test_each_kind_of_block_is_printed(tmp_path):
    text = """
        # Title

        Reach **{rules.target}** :gem: in *one*
        go, as `{rules.target}` says: {rules.odd} {{x}}.

        3. three
           - inner
        4. four

        > A note.

        | Cost | Gain |
        |---|--:|
        | {rules.target|plural:die:dice} | a \\| b |

            two  spaces

        See [the site](https://example.org) or [above](#title).
    """
    pdf = book(tmp_path, text)
    assert pdf.text.startswith(
        "Title Reach 42 in one go, as {rules.target} says: *a* <b> {x}. 3. three – inner 4. four "
        "A note. Cost Gain dice a | b two spaces See the site (https://example.org) or above."
    )
    assert pdf.patch(0, RED).size[1] < 5


def test_html_stays_text(tmp_path):
    text = '<script>alert(1)</script>\n\n<img src="gem.svg"> <!-- x --> <style>p{color:red}</style>'
    assert book(tmp_path, text).text.startswith(" ".join(text.split()))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "keys"), [(0, ""), (1, "columns: 2"), (2, "size: a6"), (3, "size: poker")]
)
def test_every_word_flows_in_order_and_no_heading_ends_a_column(tmp_path, seed, keys):
    text = chapters(40, seed)
    pdf = book(tmp_path, text, keys, "--print-shop", "--bleed", "0")
    assert len(pdf) > 3
    assert re.findall(r"w\d+", pdf.text) == re.findall(r"w\d+", text)
    for page, words in enumerate(pdf.texts):
        for heading in re.findall(r"Part\d+\.", words):
            follower = re.search(rf"{heading} (?:• )?(w\d+)", words)[1]
            assert pdf.find(page, follower)[0].top > pdf.find(page, heading)[0].bottom
    assert pdf.colliding_text(1) == []


def test_text_never_shrinks_not_even_a_word_longer_than_the_line(tmp_path):
    word = "x" * 300
    pdf = book(tmp_path, f"{word} and more\n\n" + "Lots of text. " * 900, "columns: 2")
    assert word in pdf.text.replace(" ", "")
    with pdf.open() as document:
        runs = (page.get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_TEXT]) for page in document)
        sizes = {round(run.get_font_size(), 1) for page in runs for run in page}
    assert sizes == {10, 8, 7.5}  # the text, its page numbers, and the sheet's footer


def test_two_columns_end_level_under_a_title_that_spans_them(tmp_path):
    pdf = book(tmp_path, "# Title\n\n" + "\n\n".join(f"L{n}." for n in range(10)), "columns: 2")
    left, right = pdf.find(0, "L0.")[0], pdf.find(0, "L5.")[0]
    assert right.top == pytest.approx(left.top, abs=0.2)
    assert right.left > 105


def test_a_long_table_repeats_its_header(tmp_path):
    pdf = book(tmp_path, "|Name|Cost|\n|-|-|\n" + "".join(f"|r{n}|1|\n" for n in range(90)))
    assert len(pdf) > 1
    assert all(text.startswith("Name Cost r") for text in pdf.texts)


def test_the_contents_and_the_bookmarks_lead_to_each_heading(tmp_path):
    text = (
        "# Rules\n\n" + re.sub("^#+", "##", chapters(25), flags=re.MULTILINE) + "\n\n#### Deep\nx"
    )
    pdf = book(tmp_path, text, "contents: true, title: Book")
    marks = outline(pdf)
    assert [mark[:2] for mark in (*marks[:3], marks[-1])] == [
        (0, "Book"),
        (1, "Rules"),
        (2, "Part1."),
        (3, "Deep"),
    ]
    assert pdf.text.startswith("Rules Contents Part1. 1")
    for _, title, page in marks[2:]:
        assert f"{title} {page + 1} " in pdf.texts[0]
        assert re.search(rf"{title} \D", pdf.texts[page])


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_booklet_reads_in_order_once_it_is_folded(tmp_path, paper, flip):
    text = "\n\n\\pagebreak\n\n".join(f"## P{n}." for n in range(2, 7))
    keys = "booklet: true, front: P1., back: P8."
    pdf = book(tmp_path, text, keys, "--paper", paper, "--flip", flip)
    sides = [sorted(re.findall(r"P(\d)\.", text)) for text in pdf.texts]
    assert sides == [["1", "8"], ["2"], ["3", "6"], ["4", "5"]]
    assert f"DuplexFlip{flip.title()}Edge".encode() in pdf.data
    middle = pdf.sizes[0][1] / 2
    three, four = pdf.find(2, "P3.")[0].center, pdf.find(3, "P4.")[0].center
    # Page 4 is behind page 3, with its head at the same edge of the paper.
    assert ((three[1] < middle) == (four[1] < middle)) == (flip == "long")
    assert ((three[0] < 105) == (four[0] < 105)) == (flip == "short")
    assert [title for _, title, _ in outline(pdf)] == ["book", "P2.", "P3.", "P4.", "P5.", "P6."]
    assert min(map(pdf.clear_edge, range(4))) >= 6.3


def test_copies_are_collated_and_duplex_pages_lie_back_to_back(tmp_path):
    text = "One.\n\n\\pagebreak\n\nTwo.\n\n\\pagebreak\n\nThree."
    pdf = book(tmp_path, text, "copies: 2, backs: duplex")
    assert [text.partition(" ")[0] for text in pdf.texts] == ["One.", "Two.", "Three.", ""] * 2


@pytest.mark.parametrize("flags", [("--paper", "a5"), ("--margin", "25mm")])
def test_a_document_flows_into_less_room_and_is_never_tiled(tmp_path, flags):
    pdf = book(tmp_path, chapters(8), "", *flags)
    assert "Part A1" not in pdf.text
    assert re.findall(r"w\d+", pdf.text) == re.findall(r"w\d+", chapters(8))


def test_a_document_can_name_the_pages_that_follow_it(tmp_path):
    text = "Cards are on page {pages.cards}.\n\n" + chapters(12)
    pdf = built_pdf(tmp_path, layout(tmp_path, text))
    assert len(pdf) > 2
    assert pdf.text.startswith(f"Cards are on page {len(pdf)}.")


@pytest.mark.parametrize(
    ("figure", "words", "colour", "size"),
    [
        ("piece:cards", "Old Mill", BLUE, (40, 60)),
        ("piece:cards/red-barn", "Red Barn", RED, (40, 60)),
        ('piece:cards/2 "20mm"', "Red Barn", RED, (20, 30)),
        ("fragment:badge?label=Hi", "Hi", BLUE, (20, 20)),
        ('gem.svg "30mm"', "", RED, (30, 15)),
        ("my%20photo.png", "", RED, (50.5, 25.2)),
    ],
)
def test_a_figure_shows_the_real_thing(tmp_path, figure, words, colour, size):
    Image.new("RGB", (300, 150), "red").save(tmp_path / "my photo.png")
    pdf = book(tmp_path, f"![Worth {{rules.target}}]({figure})")
    assert pdf.text.startswith(f"{words} Worth 42".strip())
    assert pdf.patch(0, colour).size == pytest.approx(size, abs=0.45)


def test_a_figure_can_show_a_back_and_sit_in_a_table(tmp_path):
    pdf = book(tmp_path, "|a|b|\n|-|-|\n|![](piece:cards/1/back)|![](piece:cards/2)|")
    assert "Underside" in pdf.text
    assert pdf.patch(0, RED).size[1] == pytest.approx(16, abs=0.4)


def test_the_theme_and_the_styles_reach_the_document(tmp_path):
    more = """
        theme: {colors: {accent: red}}
        styles: {document-note: {fill: blue, color: white}}
    """
    pdf = book(tmp_path, "# Title\n\n> Note", more=more)
    assert pdf.patch(0, RED) == pytest.approx(pdf.find(0, "Title")[0], abs=0.6)
    assert pdf.patch(0, BLUE).top < pdf.find(0, "Note")[0].top < pdf.patch(0, BLUE).bottom


def test_a_pale_accent_is_not_used_for_text(tmp_path):
    source = layout(tmp_path, "# Title\n\n- item", more="theme: {colors: {accent: yellow}}")
    assert build(tmp_path, source, "--only", "book").err == ""


def test_a_windows_file_reads_like_a_clean_one(tmp_path):
    text = "# Café\n\n- un\n- deux\n"
    clean, source = book(tmp_path, text).data, layout(tmp_path, text)
    (tmp_path / "rules.md").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert built_pdf(tmp_path, source, "--only", "book").data == clean


def test_each_page_is_an_image_of_its_own(tmp_path):
    source = layout(tmp_path, "One\n\n\\pagebreak\n\nTwo", "size: a6")
    assert build(tmp_path, source, "--format", "svg", "--only", "book").status == 0
    assert len(list(tmp_path.glob("out/game/svg/book-*.svg"))) == 2


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Reach {rules.targt}.", "did you mean target"),
        ("{rules.target|nope}", "there is no filter nope"),
        ("Take a :gme: now", "there is no art called gme"),
        ("A \u0f4c letter", "U+0F4C"),
        ("![](lost.png)", "there is no file"),
        ("![](../secret.png)", "outside the layout's folder"),
        ("![](https://example.org/a.png)", "fetches nothing"),
        ("![](cards)", "write piece:cards"),
        ("![](piece:card)", "did you mean cards"),
        ("![](piece:cards/Old-Mil)", "did you mean Old Mill"),
        ("![](piece:book)", "is a document"),
        ("![](fragment:bodge)", "did you mean badge"),
        (">" * 70 + " deep", "nested past the limit"),
    ],
)
def test_a_mistake_names_the_markdown_line(tmp_path, line, words):
    message = refusal(tmp_path, layout(tmp_path, f"# Title\n\nFirst\nsecond\n{line}\nlast"))
    assert "rules.md:5" in message
    assert words in message


@pytest.mark.parametrize(
    ("row", "words"),
    [("|1|2|3|", "more cells than the 2"), ("|1|" + "long " * 4000 + "|", "mm of height")],
)
def test_a_table_never_loses_text(tmp_path, row, words):
    message = refusal(tmp_path, layout(tmp_path, f"|a|b|\n|-|-|\n|1|2|\n{row}"))
    assert "rules.md:4:" in message
    assert words in message


def test_a_line_that_markdown_would_swallow_gets_a_warning(tmp_path):
    result = build(tmp_path, layout(tmp_path, "[A][b]\n\n[b]: used\n\n[Note]: soon"))
    assert re.findall(r"rules\.md:(\d+): warning", result.err) == ["5"]


def test_a_heading_in_a_note_is_no_section(tmp_path):
    pdf = book(tmp_path, "> ## Tip\n> Pass.\n\n## End\nStop.", "contents: true")
    assert pdf.text.startswith("Tip Pass. Contents End 1 End Stop.")


def test_all_mistakes_come_in_one_run(tmp_path):
    message = refusal(tmp_path, layout(tmp_path, "{one}\n{two}\n\n- ![](three.png)"))
    assert re.findall(r"rules\.md:(\d)", message) == ["1", "2", "4"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("document: lost.md", "there is no file"),
        ("document: rules.md, columns: 3", "1 column or 2"),
        ("document: rules.md, size: 20", "too little room"),
        ("size: 50, front: A, booklet: true", "booklet goes with document"),
    ],
)
def test_a_wrong_key_is_named(tmp_path, keys, words):
    write(tmp_path / "rules.md", "Text")
    assert words in refusal(tmp_path, f"components:\n  a: {{{keys}}}")
