"""Packing, papers, marks and tiling."""

import random

import pytest

from tests.support import built_pdf, refusal

RED = (255, 0, 0)


def deck(count, size="[63, 88]", more=""):
    front = '{text: "#{item}.", fill: pink}'
    return f"components: {{cards: {{size: {size}, each: {count}, front: {front}, {more}}}}}"


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("cards", "pages"), [(9, 1), (10, 2), (18, 2)])
def test_nine_cards_go_on_a_sheet(tmp_path, paper, cards, pages):
    pdf = built_pdf(tmp_path, deck(cards), "--paper", paper)
    assert len(pdf) == pages
    assert f"page {pages} of {pages}" in pdf.texts[-1]
    assert pdf.clear_edge(0) >= 6.3


@pytest.mark.parametrize(
    ("size", "cards", "flags"),
    [
        ("[2.5in, 3.5in]", 9, ["--paper", "letter"]),
        ("[4in, 2in]", 10, ["--paper", "letter"]),
        ("[95, 90]", 6, ["--margin", "10mm"]),
    ],
)
def test_pieces_that_fill_the_room_exactly_share_a_sheet(tmp_path, size, cards, flags):
    pdf = built_pdf(tmp_path, deck(cards, size), *flags)
    assert len(pdf) == 1
    assert pdf.clear_edge(0) >= 6.1


@pytest.mark.parametrize(("size", "cards"), [("[88, 63]", 9), ("[270, 60]", 3), ("[120, 75]", 4)])
def test_pieces_are_turned_when_that_saves_paper(tmp_path, size, cards):
    assert len(built_pdf(tmp_path, deck(cards, size))) == 1


@pytest.mark.parametrize(
    ("paper", "size"),
    [
        ("a4", (210, 297)),
        ("Letter", (215.9, 279.4)),
        ("a3", (297, 420)),
        ("a5", (148, 210)),
        ("legal", (215.9, 355.6)),
        ("6x4in", (152.4, 101.6)),
    ],
)
def test_a_50_mm_piece_measures_50_mm_on_every_paper(tmp_path, paper, size):
    pdf = built_pdf(tmp_path, "components: {a: {size: 50, front: {fill: red}}}", "--paper", paper)
    assert pdf.sizes == [pytest.approx(size, abs=0.01)]
    assert pdf.patch(0, RED).size == pytest.approx((50, 50), abs=0.25)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_pieces_is_printed_once_in_order_and_inside_the_margin(tmp_path, seed):
    dice = random.Random(seed)
    margin, lines, names = dice.choice([6.35, 12]), ["components:"], []
    for key in "abc":
        count, size = dice.randint(1, 7), [dice.randint(20, 130), dice.randint(20, 130)]
        back = ", back: {fill: pink}" * dice.randint(0, 1)
        front = f'{{text: "{key}{{item}}.", fill: pink}}'
        lines.append(f"  {key}: {{size: {size}, each: {count}, front: {front}{back}}}")
        names += [f"{key}{number + 1}." for number in range(count)]
    flags = ["--bleed", dice.choice("03"), "--paper", dice.choice(["a4", "letter"])]
    pdf = built_pdf(tmp_path, "\n".join(lines), "--margin", margin, *flags)
    assert [pdf.text.count(name) for name in names] == [1] * len(names)
    pages = [next(n for n, text in enumerate(pdf.texts) if name in text) for name in names]
    assert pages == sorted(pages)
    assert min(map(pdf.clear_edge, range(len(pdf)))) >= margin - 0.11


def test_every_piece_keeps_its_cut_lines_after_the_margins_are_cut_off(tmp_path):
    pixels = built_pdf(tmp_path, "components: {a: {size: 50, copies: 6, front: {}}}").pixels(0, 10)
    across = pixels[400, :, 0] < 240
    assert [x for x in range(20, 190) if across[10 * x - 2 : 10 * x + 2].any()] == [
        30,
        80,
        130,
        180,
    ]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cuts_and_folds_have_different_ticks_in_the_margin(tmp_path, paper):
    layout = "components: {a: {size: 45, front: {fill: red}, back: {fill: red}}}"
    pdf = built_pdf(tmp_path, layout, "--paper", paper)
    red = pdf.patch(0, RED)
    beside = pdf.pixels(0, 10)[round(red.bottom * 10) - 4 :][:8, : round(red.left * 10) - 10]
    assert beside.min() < 200

    def inked_share_above(x):
        strip = pdf.pixels(0, 10)[round(red.top * 10) - 42 :][:32, round(x * 10) - 3 :][:, :6, 0]
        return (strip.min(axis=1) < 200).mean()

    assert inked_share_above(red.left) == 1
    assert 0.3 < inked_share_above(red.center[0]) < 0.8


def test_art_runs_into_the_bleed_and_marks_stay_outside_it(tmp_path):
    pdf = built_pdf(tmp_path, "components: {a: {size: 50, front: {fill: red}}}", "--bleed", "3mm")
    red, ink = pdf.patch(0, RED), pdf.inked(0)
    assert red.size == pytest.approx((56, 56), abs=0.25)
    left, top, right, bottom = (round(edge * 10) for edge in red)
    pixels = pdf.pixels(0, 10)
    assert (pixels[top + 1 : bottom - 1, left + 1 : right - 1] == RED).all()
    assert pixels[top - 8, left + 28 : left + 32].min() < 200
    assert ink.top < red.top - 1


def test_a_picture_that_reaches_the_edge_fills_the_bleed_and_does_not_move(tmp_path):
    (tmp_path / "a.svg").write_text(
        '<svg viewBox="0 0 10 10"><path d="M0 0h10v10H0z" fill="blue"/>'
        '<path d="M2 2h3v3H2z" fill="red"/></svg>'
    )
    layout = "components: {a: {size: 50, front: {background: a.svg}}}"
    pdf = built_pdf(tmp_path, layout, "--print-shop", "--bleed", "3mm")
    assert pdf.patch(0, RED) == pytest.approx((13, 13, 28, 28), abs=0.2)
    assert pdf.pixels(0, 10)[:559, :559, 1].max() < 60


def test_a_large_board_is_tiled_at_full_size_with_overlap(tmp_path):
    pdf = built_pdf(tmp_path, "components: {a: {size: [350, 400], front: {fill: red}}}")
    assert len(pdf) == 4
    for page, part in enumerate(["A1", "B1", "A2", "B2"]):
        assert f"Part {part} of A1 to B2" in pdf.texts[page]
        assert pdf.patch(page, RED).size == pytest.approx((180, 205), abs=0.3)
        assert pdf.clear_edge(page) >= 6.3


def test_each_corner_of_a_tiled_board_is_on_its_own_sheet(tmp_path):
    corners = ["top-left", "top-right", "bottom-left", "bottom-right"]
    colours = {"red": RED, "lime": (0, 255, 0), "blue": (0, 0, 255), "yellow": (255, 255, 0)}
    pairs = zip(corners, colours, strict=True)
    marks = ", ".join(f"{{size: 20, anchor: {corner}, fill: {name}}}" for corner, name in pairs)
    pdf = built_pdf(
        tmp_path, f"components: {{a: {{size: [350, 400], front: {{stack: [{marks}]}}}}}}"
    )
    for page, colour in enumerate(colours.values()):
        assert pdf.patch(page, colour, 4).size == pytest.approx((20, 20), abs=0.6)


def test_a_page_flows_into_a_wider_margin_but_is_tiled_on_small_paper(tmp_path):
    layout = "components: {a: {size: page, front: {fill: red}}}"
    narrower = built_pdf(tmp_path, layout, "--margin", "12mm")
    assert len(narrower) == 1
    assert narrower.clear_edge(0) >= 11.9
    assert "Part A1" in built_pdf(tmp_path, layout, "--paper", "a5").text


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--paper", "a9"], "--paper: there is no paper a9"),
        (["--margin", "10cm"], "less than 50 mm"),
        (["--bleed", "wide"], "--bleed: 'wide' is not a length"),
        (["--offset", "1,1"], "add --backs duplex"),
        (["--only", "card"], "did you mean cards"),
        (["--changed", "--format", "svg"], "PDFs only"),
    ],
)
def test_a_wrong_flag_is_named(tmp_path, flags, words):
    assert words in refusal(tmp_path, deck(1), *flags)
