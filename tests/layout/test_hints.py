"""An error points at its cause, and at nothing else."""

import pytest

from tests.support import DATA, refusal, run, write

CARD = "components: {a: {size: 50, front: {text: A, %s: 1}}}"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("colour", "color"),
        ("gpa", "gap"),
        ("fontSize", "font_size"),
        ("font-szie", "font_size"),
        ("pading", "padding"),
        ("weight", None),
        ("line_height", None),
        ("border_color", None),
        ("font_style", None),
        ("file", None),
    ],
)
def test_a_key_is_suggested_only_if_it_is_close(tmp_path, typed, meant):
    message = refusal(tmp_path, CARD % typed)
    assert f"did you mean {meant}?" in message if meant else "did you mean" not in message


def test_one_bad_item_in_a_list_is_one_error():
    err = run("check", DATA / "pole-race.yaml", "--set", "pole=[many]").err
    assert "many" in err
    assert "at least" not in err
    assert "1,000, not 0" in run("check", DATA / "pole-race.yaml", "--set", "pole=[]").err


def test_an_overflow_in_the_base_names_the_line_of_the_variant(tmp_path):
    base = "values: {a: 1, rows: 2, z: 1}\n" + CARD.replace(
        "text: A, %s: 1", "lines: '{values.rows}'"
    )
    write(tmp_path / "base.yaml", base)
    variant = "extends: base.yaml\ntitle: Mine\nvalues:\n  a: 2\n  rows: 40\n  z: 2\n  new: 3"
    message = refusal(tmp_path, variant)
    assert "base.yaml:2:" in message
    assert message.count("causes the error") == 1
    assert "game.yaml:5:3: this change to values.rows causes the error at" in message
    write(tmp_path / "base.yaml", base.replace("rows: 2", "rows: 30"))
    assert "causes the error" not in refusal(tmp_path, variant)


def test_a_removal_that_breaks_the_base_is_shown_where_it_is_made(tmp_path):
    base = "values: {a: 1, rows: 2}\n" + CARD.replace("text: A, %s: 1", "lines: '{values.rows}'")
    write(tmp_path / "base.yaml", base)
    message = refusal(tmp_path, "extends: base.yaml\nvalues:\n  rows: null")
    assert "game.yaml:3:9: this change to values.rows causes the error at" in message
    result = run("check", tmp_path / "base.yaml", "--set", "values.rows=null")
    assert "--set: this change to values.rows causes the error at" in result.err
