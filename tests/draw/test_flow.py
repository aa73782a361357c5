"""Where things land, read from the pixels."""

import pytest

from tests.support import build, built_pdf, refusal

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def drawn(folder, front, size="[100, 60]"):
    layout = f"components:\n  a:\n    size: {size}\n    front: {{padding: 0, {front}}}"
    return built_pdf(folder, layout, "--print-shop", "--bleed", "0")


def near(*edges):
    return pytest.approx(edges, abs=0.25)


@pytest.mark.parametrize(
    ("front", "red"),
    [
        ("gap: 10, row: [{width: 30}, {grow: 1}, {grow: 4, fill: red}]", (60, 0, 100, 60)),
        ("gap: 0, column: [{height: 25%}, {height: 50%, fill: red}]", (0, 15, 100, 45)),
        ("gap: 10, row: [{width: 50%}, {width: 50%, fill: red}]", (55, 0, 100, 60)),
        ("spread: true, column: [{height: 5}, {height: 5, fill: red}]", (0, 55, 100, 60)),
        ("align: right, valign: middle, row: [{size: 10, fill: red}]", (90, 25, 100, 35)),
        ("column: [{padding: [1, 2, 3, 4], grow: 1, stack: [{fill: red}]}]", (4, 1, 98, 57)),
        ("stack: [{size: 10, fill: red, at: [50%, 20], anchor: center}]", (45, 15, 55, 25)),
        ("stack: [{size: 10, fill: red, anchor: bottom-right}]", (90, 50, 100, 60)),
        ("gap: 0, columns: 2, grid: [{}, {}, {}, {fill: red}]", (50, 30, 100, 60)),
        ("gap: 0, columns: 4, balance: true, grid: [{each: 5}, {fill: red}]", (66.7, 30, 100, 60)),
        ("gap: 2, column: [{boxes: 12, fill: red, border: red, gap: 3}]", (0, 0, 97, 17)),
        (
            "gap: 0, table: [{gap: 0, row: [{width: 30}, {}]},"
            " {gap: 0, height: 9, row: [{}, {fill: red}]}]",
            (30, 0, 100, 9),
        ),
    ],
)
def test_a_box_lands_where_its_keys_say(tmp_path, front, red):
    assert drawn(tmp_path, front).patch(0, RED) == near(*red)


def test_a_track_takes_the_first_path_with_room_and_else_snakes(tmp_path):
    def last_stop(count):
        stops = f"[{{each: {count - 1}, size: 10}}, {{size: 10, fill: red}}]"
        paths = '["M10 50 H50", "M10 10 H90 V90"]'
        return drawn(tmp_path, f"gap: 0, path: {paths}, track: {stops}").patch(0, RED).center

    assert last_stop(4) == near(50, 30)
    assert last_stop(7) == near(90, 54)
    assert last_stop(19) == near(15, 15)


@pytest.mark.parametrize(("count", "warns"), [(4, False), (7, True)])
def test_a_track_warns_when_its_only_path_has_no_room(tmp_path, count, warns):
    front = f"{{gap: 0, path: M10 50 H50, track: [{{each: {count}, size: 10, fill: red}}]}}"
    result = build(tmp_path, f"components:\n  a:\n    size: [100, 60]\n    front: {front}")
    assert result.status == 0
    assert ("game.yaml:4:27: warning: the track does not follow" in result.err) == warns


def test_text_wraps_inside_its_box(tmp_path):
    pdf = drawn(tmp_path, f"column: [{{width: 40, text: {'many words ' * 10}}}]")
    assert pdf.text.count("many words") == 10
    assert 30 < pdf.inked(0).right <= 40


def test_text_that_grows_shrinks_before_its_heading_does(tmp_path):
    def heights(words):
        body = f"{{grow: 1, font_size: 14, text: Body {'word ' * words}}}"
        pdf = drawn(tmp_path, f"column: [{{text: Head, font_size: 20}}, {body}]")
        assert pdf.text.count("word") == words
        return [pdf.find(0, word)[0].size[1] for word in ("Head", "Body")]

    (head, body), (crowded_head, crowded_body) = heights(5), heights(200)
    assert crowded_head == pytest.approx(head, abs=0.01)
    assert crowded_body < 0.7 * body


def test_text_shrinks_to_its_floor_and_no_further(tmp_path):
    front = "width: 40, text: One line of several words, font_size: 30, max_lines: 1"
    assert drawn(tmp_path, front).inked(0).size[1] < 4
    layout = f"components: {{a: {{size: 90, front: {{{front}, min_font_size: 20}}}}}}"
    assert "even at 20 pt" in refusal(tmp_path, layout)


def test_text_on_its_side_runs_down_the_piece(tmp_path):
    width, height = drawn(tmp_path, "text: A long sideways label, rotate: 90").inked(0).size
    assert height > 5 * width


@pytest.mark.parametrize("face", range(7))
def test_a_die_shows_its_pips(tmp_path, face):
    pixels = drawn(tmp_path, f"die: {face}, size: 50, color: black", "50").pixels(0, 2)
    spots = [pixels[y, x, 0] < 50 for x in (26, 50, 74) for y in (26, 50, 74)]
    assert sum(spots) == face


def test_lines_to_write_on_are_evenly_spaced(tmp_path):
    column = drawn(tmp_path, "lines: 3, stroke: black, stroke_width: 1").pixels(0)[:, 100, 0]
    assert [y for y in range(1, 61) if column[4 * y - 2] < 100] == [20, 40, 60]


def test_a_colour_can_be_a_tint_of_the_theme_and_come_from_data(tmp_path):
    layout = """
        theme: {colors: {sea: "#0000ff", shallows: sea 50%}}
        components: {a: {size: 20, each: [{paint: shallows}], front: {fill: "{paint}"}}}
    """
    pixel = built_pdf(tmp_path, layout, "--print-shop").pixels(0)[50, 50]
    assert pixel.tolist() == pytest.approx((127, 127, 255), abs=1)
