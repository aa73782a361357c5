"""What layouts print."""

import pytest

from tests.support import build, built_pdf, refusal, write


def printed(folder, front, top="", *flags):
    layout = f"{top}\ncomponents:\n  a:\n    size: [150, 100]\n    front: {front}"
    return built_pdf(folder, layout, *flags).text.rpartition(" game ")[0]


def test_data_rows_print_as_typed(tmp_path):
    values = ["'R&D <b> {x}'", "Łódź Лес", "NO", "010", "1.50", "1:30", "null", "2024-13-45"]
    values += ["'**a** :die1: \\*'", "(a\\b)"]
    rows = ", ".join(f"{{v: {value}}}" for value in values)
    text = printed(tmp_path, f'[{{each: [{rows}], text: "{{v}}"}}]')
    assert text == " ".join(value.strip("'") for value in values)


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{rules.n} {rules.n|plural:die:dice}, {rules.one|plural:die:dice}", "2 dice, die"),
        ("{rules.list|and}; {rules.list|or}; {rules.list}", "1, 2 and 3; 1, 2 or 3; 1, 2, 3"),
        ("{rules.list|count} {rules.list|sum} {rules.list|first} {rules.list|last}", "3 6 1 3"),
        ("{rules.list.1} {rules.list|at:@rules.n}", "2 3"),
        ("{rules.n|signed} {rules.n|minus:5|signed} {rules.n|times:0.125|percent}", "+2 −3 25%"),
        ("{rules.n|times:0.0001|percent} {rules.n|times:0.4999|percent}", "<1% >99%"),
        ("{rules.n|times:0.0625|percent} {rules.n|times:0.3125|percent}", "13% 63%"),
        ("{rules.n|times:0|percent} {rules.n|times:0.35|plus:0.2|plus:0.1|percent}", "0% 100%"),
        ("{rules.n|plus:1} {rules.n|over:1|if:big:small} {rules.n|is:3|if:y:n}", "3 big n"),
        ("{rules.gone|default:none} {title|upper} {title|upper|lower}", "none GAME game"),
        ("{{braces}} **bold** *slant* ***both*** **a *b***", "{braces} bold slant both a b"),
        ("2*3*4 and 2 * 3 \\*kept\\* at 1:30:00", "2*3*4 and 2 * 3 *kept* at 1:30:00"),
        ("{rules.rich} {rules.rich|markup}", "**x** x"),
    ],
)
def test_placeholders_and_marks(tmp_path, template, expected):
    top = "rules: {n: 2, one: 1, list: [1, 2, 3], rich: '**x**'}"
    assert printed(tmp_path, f"'{template}'", top) == expected


def test_each_repeats_over_maps_and_numbers_and_can_skip(tmp_path):
    front = """
      - {each: "{values.pets}", as: pet, unless: "{loop.first}", text: "{loop.key}={pet.legs}"}
      - {each: 4, when: "{loop.even}", with: {n: "{item|times:10}"}, text: "{n}"}"""
    top = "values: {pets: {eel: {legs: 0}, hen: {legs: 2}}}"
    assert printed(tmp_path, front, top) == "hen=2 20 40"


def test_a_fragment_takes_names_and_content_and_keeps_data_as_typed(tmp_path):
    top = """
values: {name: "*a*"}
styles: {loud: {caps: true}}
fragments:
  panel: [{text: "{label}", style: loud}, {use: content}]"""
    front = '{use: panel, with: {label: "**Hi** {values.name}"}, content: [inside]}'
    assert printed(tmp_path, front, top) == "HI *A* inside"


def test_a_variant_merges_maps_replaces_lists_and_removes_nulls(tmp_path):
    write(
        tmp_path / "base.yaml",
        """
        title: game
        rules: {costs: {a: 1, b: 2, c: 3}, list: [1, 2, 3]}
        components:
          a: {size: 90, front: "{rules.costs|and} / {rules.list}"}
          b: {size: 90, front: Gone}
        """,
    )
    variant = "extends: base\nrules: {costs: {a: 7, b: null}, list: [9]}\ncomponents: {b: null}"
    assert built_pdf(tmp_path, variant).text.startswith("7 and 3 / 9 game")
    changed = built_pdf(tmp_path, variant, "--set", "costs.c=8", "--set", "rules.list.0=5")
    assert changed.text.startswith("7 and 8 / 5 game")


def test_a_heading_with_every_line_commented_out_changes_nothing(tmp_path):
    write(tmp_path / "base.yaml", 'rules: {n: 4}\ncomponents: {a: {size: 90, front: "{rules.n}!"}}')
    assert built_pdf(tmp_path, "extends: base\nrules:\n  # n: 5").text.startswith("4!")


def test_a_wrong_setting_is_blamed_on_the_flag(tmp_path):
    message = refusal(tmp_path, "pole-race", "--set", "wound_boxs=4")
    assert message.startswith("--set: unknown key wound_boxs")


def test_anchors_and_merge_keys(tmp_path):
    front = "[&big {text: one, font_size: 20}, {<<: *big, text: two}, *big]"
    assert printed(tmp_path, front) == "one two one"


@pytest.mark.parametrize("length", ["63mm", "6.3cm", "2.48in", "178.58pt", "63", "63 MM"])
def test_units_work_in_every_length(tmp_path, length):
    front = f"{{padding: [0, 0, 0, {length}], row: [{{fill: red, size: {length}}}]}}"
    pdf = built_pdf(tmp_path, f"components: {{a: {{size: [126, {length}], front: {front}}}}}")
    red = pdf.patch(0, (255, 0, 0))
    assert red.size == pytest.approx((63, 63), abs=0.3)
    assert red.left == pytest.approx(105, abs=0.2)


LAYOUT = "title: Café\ncomponents:\n  a:\n    size: 60\n\n    front: {text: Naïve}\n"


@pytest.mark.parametrize(
    "saved",
    [
        LAYOUT.encode("utf-8-sig"),
        LAYOUT.encode("utf-16"),
        LAYOUT.encode("cp1252"),
        LAYOUT.replace("\n", "\r\n").encode(),
        LAYOUT.replace("\n", "\r").encode(),
        LAYOUT.replace("  ", "\xa0\xa0").encode(),
        LAYOUT.replace("\n\n", "\n\t\n").encode(),
        LAYOUT.replace("ï", "i\u0308").encode(),
        f"%YAML 1.2\n---\n{LAYOUT}...\n".encode(),
    ],
)
def test_a_layout_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "game.yaml").write_bytes(saved)
    assert built_pdf(tmp_path, tmp_path / "game.yaml").text == "Naïve Café page 1 of 1"


def test_a_layout_with_only_rules_saves_its_revision(tmp_path):
    result = build(tmp_path, "rules: {n: 1}")
    assert "nothing to print" in result.out
    assert [path.suffix for path in (tmp_path / "out").rglob("*.*")] == [".yaml"]
