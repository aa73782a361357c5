"""Each wrong layout, with the place and the words of its error."""

import pytest

from tests.support import build, built_pdf, refusal, run, write

CARD = "components:\n  card:\n    size: [63, 88]\n    front:\n      "

MISTAKES = [
    ("extends: pole-race\nrules:\n  wound_boxs: 4", "3:3", "did you mean wound_boxes"),
    ("extends: pole-race\nrules:\n  wound_boxes: many", "3:16", "must be a whole number"),
    ("extends: pole-race\nrules:\n  wound_boxes:", "3:15", "must be a whole number"),
    ("extends: pole-race\nrules:\n  wound_boxs: null", "3:3", "did you mean wound_boxes"),
    ("extends: pole-race\nrules:\n  turn: {reroll: 2}", "3:10", "did you mean rerolls"),
    ("extends: pole-race\nrules:\n  pole: [1, x]", "3:13", "whole number, not x"),
    ("extends: pole-rice", "1:10", "did you mean pole-race"),
    ("extends: game.yaml", "1:10", "circle: game.yaml > game.yaml"),
    ("extends: https://example.invalid/a.yaml", "1:10", "fetches nothing"),
    ("helpers: pole-rase", "1:10", "did you mean pole-race?"),
    ("format: 2", "1:9", "upgrade boardgen"),
    ("titel: x", "1:1", "did you mean title"),
    ("title: a\ntitle: b", "2:1", "repeated"),
    ("rules:\n\ta: 1", "2:1", "indent with spaces"),
    ("title: a\n---\ntitle: b", "3:1", "second YAML document"),
    ("title: !!python/name:os.getcwd", "1:8", "tags"),
    ("title: a\x07", "1:9", "control character"),
    ('title: "open\nrules: {}', "1:8", "quote is closed"),
    ("title: 森林\n" + CARD + "text: a", "1:8", "no character 森"),
    (CARD + "color: #ff0000", "5:14", 'add quotes: "#ff0000"'),
    (CARD + "text: {name}", "5:13", 'add quotes: "{name}"'),
    (CARD + "text: {name} costs 2", "5:20", "add quotes"),
    (CARD + "text: Cost: 2", "5:17", "add quotes"),
    (CARD + "text: **Bold**", "5:14", "add quotes"),
    (CARD + "{text: Gain 2, then draw}", "5:22", "comma"),
    (CARD + 'text: "{name"', "5:13", "no partner"),
    (CARD + 'text: "Hi {titel}"', "5:17", "did you mean title"),
    (CARD + 'text: "{title.__class__}"', "5:14", "single value"),
    (CARD + 'text: "{title|uper}"', "5:13", "did you mean upper"),
    (CARD + 'text: "{title|plus:1}"', "5:14", "not a number"),
    (CARD + 'text: "{players}"', "5:14", "a map cannot be printed"),
    (CARD + "text: 森林", "5:13", "U+68EE"),
    (CARD + "text: שלום", "5:13", "right-to-left"),
    (CARD + 'text: "Pay :gold:"', "5:13", "no art called gold"),
    (CARD + "txet: a", "5:7", "did you mean text"),
    (CARD + "{text: a, row: [b]}", "5:17", "both text and row"),
    (CARD + "row: a", "5:12", "a list"),
    (CARD + "width: wide", "5:14", "not a length"),
    (CARD + "width: 70mm", "5:7", "does not fit in 63 × 88 mm"),
    (CARD + "fill: bluish", "5:13", "no colour bluish"),
    (CARD + "align: middle", "5:14", "left, center, right"),
    (CARD + "font: Arial", "5:13", "theme.fonts"),
    (CARD + "style: big", "5:14", "no style big"),
    (CARD + "use: panel", "5:12", "no fragment panel"),
    (CARD + "image: bear.png", "5:14", "there is no file"),
    (CARD + "{each: cards.csv, text: a}", "5:14", "there is no file"),
    (CARD + "stack: [{text: Lost, at: [60, 5]}]", "5:22", "runs off the edge"),
    (CARD + "{track: [a], path: zigzag}", "5:26", "not SVG path data"),
    ("components:\n  card: {front: a}", "2:9", "has no size"),
    ("components:\n  card: {size: 40}", "2:9", "has no front"),
    ("components:\n  card: {size: [1, 2, 3], front: a}", "2:10", "not two lengths"),
    ("components:\n  card: {size: 40, copies: -1, front: a}", "2:28", "whole number"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("text", "place", "words"), MISTAKES)
def test_a_mistake_is_shown_at_its_place(tmp_path, text, place, words):
    message = refusal(tmp_path, text)
    assert f"game.yaml:{place}: " in message
    assert words in message
    assert message.count("game.yaml:") == 1
    assert not (tmp_path / "out").exists()


def test_an_error_shows_the_line_and_points_at_the_column(tmp_path):
    message = refusal(tmp_path, "extends: pole-race\nrules:\n  wound_boxs: 4")
    assert message.splitlines()[1:] == ["    wound_boxs: 4", "    ^", "  did you mean wound_boxes?"]


def test_check_reports_mistakes_of_every_stage_in_one_run_and_in_the_right_files(tmp_path):
    write(
        tmp_path / "base.yaml", CARD + 'column:\n        - {text: a, widht: 3}\n        - "{nope}"'
    )
    variant = write(
        tmp_path / "variant.yaml",
        """
        extends: base.yaml
        title: One
        title: Two
        game: polar-rollers
        rules: {target: lots}
        components:
          token: {size: 10, copys: 2, front: {text: Antidisestablishment}}
        """,
    )
    result = run("check", variant)
    assert result.status == 2
    for place in ("base.yaml:6:", "base.yaml:7:", "variant.yaml:3:", "variant.yaml:5:"):
        assert place in result.err
    assert result.err.count("variant.yaml:7:") == 2
    assert sorted(path.name for path in tmp_path.iterdir()) == ["base.yaml", "variant.yaml"]


def test_300_words_do_not_fit_a_small_piece(tmp_path):
    layout = f"components:\n  a:\n    size: [40, 10]\n    front:\n      - text: {'word ' * 300}"
    assert "game.yaml:5:15: the text 'word word" in refusal(tmp_path, layout)


def test_a_mistake_in_one_row_names_the_row(tmp_path):
    write(tmp_path / "cards.csv", "name\nOak\n森\nElm")
    layout = 'components:\n  a: {size: 40, each: cards.csv, front: "{name}"}'
    assert "cards.csv:3)" in refusal(tmp_path, layout)


def test_a_mistake_in_every_row_is_not_repeated_for_each(tmp_path):
    layout = 'components:\n  a: {size: 40, each: 500, front: "{item}{nme}"}'
    assert refusal(tmp_path, layout).count("game.yaml") == 1


@pytest.mark.parametrize(
    ("front", "words"),
    [
        ("{text: Small, font_size: 5}", "tiny: 5 pt"),
        ("{text: Pale, color: silver}", "weak contrast"),
        ("{fill: navy, column: [Dark]}", "weak contrast"),
        ("text: Card #1", "as a comment"),
    ],
)
def test_a_warning_does_not_stop_a_build(tmp_path, front, words):
    result = build(tmp_path, CARD + front)
    assert result.status == 0
    assert "game.yaml:5:" in result.err
    assert words in result.err


def test_text_over_a_sibling_of_another_colour_gets_no_warning(tmp_path):
    front = "stack: [{fill: navy}, {text: Light, color: white}]"
    assert build(tmp_path, CARD + front).err == ""


def test_a_failed_build_leaves_the_previous_kit(tmp_path):
    before = built_pdf(tmp_path, CARD + "text: Good")
    refusal(tmp_path, CARD + "text: 森")
    assert before.path.read_bytes() == before.data
