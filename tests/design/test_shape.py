"""A layout's `shape`: what it accepts, what it fills in, and where its errors point."""

import json
import shlex
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from boardgen.base.problems import InputError
from boardgen.design import load_design
from boardgen.design.revisions import save_revision
from boardgen.layout.error_messages import keys_of
from boardgen.layout.model.shape import CheckSection, KindSection
from tests.design.games import GIFT
from tests.manual import BLOCK
from tests.support import ROOT, built_pdf, run, write


def design(text, *settings, name="game"):
    return load_design(write(Path(f"{name}.yaml"), text), settings)


def errors(text, *settings, name="game"):
    with pytest.raises(InputError) as refusal:
        design(text, *settings, name=name)
    return [
        f"{problem.place}: {problem.message}; {problem.hint}" for problem in refusal.value.problems
    ]


def one_value(kind, value):
    return f"rules:\n  x: {value}\nshape:\n  rules:\n    x: {kind}\n"


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        ("whole number", "-05", -5),
        ("1 to 6", "6", 6),
        ("0 or more", "0", 0),
        ("whole number up to 1,000", "1000", 1000),
        ("number from 0 to 1", "0.50", 0.5),
        ("0.5 to 2", "1.5", 1.5),
        ("number", "2", 2),
        ("number", "2.0", 2.0),
        ("text", "1912", "1912"),
        ("text", "no", "no"),
        ("word", "big-cat", "big-cat"),
        ("yes or no", "No", False),
        ("list of yes or no", "[yes, off]", [True, False]),
        ("[keep, no]", "no", "no"),
        ("[4, 6, 8]", "6", 6),
        ("list of list of 1 to 6", "[[1], []]", [[1], []]),
        ("{kind: map of text, named_by: 1 to 6}", "{1: 2}", {"1": "2"}),
        ("{keys: {a: text, b: {default: 2}}}", "{a: 1}", {"a": "1", "b": 2}),
        ("{keys: {a: text}, other_keys: yes}", "{z: 1, a: 1}", {"z": 1, "a": "1"}),
        ("{kind: text, optional: yes}", "null", None),
        ("{kind: text, optional: yes}", "", None),
        ("{kind: text, default: 7}", "~", "7"),
        ("anything", "[~, null, {a: , b: null}]", ["~", None, {"a": "", "b": None}]),
    ],
)
def test_a_value_is_read_as_its_kind_and_saved_so(kind, typed, value):
    read = design(one_value(kind, typed))
    saved = load_design(save_revision(read, Path()))
    assert repr(read.values) == repr(saved.values) == repr({"x": value})
    assert saved.revision == read.revision


@pytest.mark.parametrize(
    ("kind", "typed", "message"),
    [
        ("whole number", "1.5", "2:6: x must be a whole number, not 1.5"),
        ("1 to 6", "7", "2:6: x must be from 1 to 6, not 7"),
        ("2 or more", "1", "2:6: x must be at least 2, not 1"),
        ("number", "nan", "2:6: x must be a number, not nan"),
        ("text", "[a]", "2:3: x must be text"),
        ("{kind: text, default: a}", "", "x must be text"),
        ("word", "big cat", '2:6: "big cat" cannot be written in a log'),
        ("[keep, freeze]", "kept", "2:6: x must be keep or freeze, not kept"),
        ("list of 1 to 6", "[1, 9]", "2:10: each of x must be from 1 to 6, not 9"),
        ("{kind: list, length: 3}", "[1]", "2:3: the number of items in x must be 3, not 1"),
        ("{kind: text, length: up to 2}", "abc", "2:6: the number of letters in x must be at most"),
        ("{kind: map, named_by: word}", "{Ab: 1, ab: 2}", "2:14: a log cannot tell ab from Ab"),
        ("{keys: {cost: text}}", "{cots: 1}", "2:7: unknown key cots; did you mean cost?"),
        ("{keys: {cost: text}}", "{}", "2:3: cost is missing here"),
    ],
)
def test_a_wrong_value_is_refused_at_its_line(kind, typed, message):
    [error] = errors(one_value(kind, typed))
    assert message in error


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        ("rules: {x: whole numbr}", "there is no kind whole numbr; did you mean whole number?"),
        ("rules: {x: 6 to 1}", "nothing is from 6 to 1"),
        ("rules: {x: 1-6}", "1-6 is not a range"),
        ("rules: {x: {kind: 1 to 6, default: 7}}", "the default of x must be from 1 to 6, not 7"),
        ("rules: {x: {kind: number, length: 2}}", "length goes with a list"),
        ("rules: {x: {kind: text, defualt: a}}", "did you mean default?"),
        ("kinds: {a: list of b, b: {keys: {c: a}}}", "holds itself"),
        ("kinds: {text: 1 to 6}", "text has a meaning already"),
        ("checks: {c: {that: rules.x > 0}}", "needs `that` and `because`"),
        ("checks: {c: {that: rules.y > 0, because: b}}", "rules has no y"),
        ("checks: {c: {that: 1 / (rules.x - 1), because: b}}", "divides by zero"),
        ("checks: {c: {that: 'true', because: '{nope}'}}", "nothing is called nope"),
        ("checks: {c: {that: \"'rules.x > 2'\", because: b}}", "gives a text"),
        ("checks: {c: {each: a in rules.x, that: a, because: b}}", "each needs a list or a map"),
        ("checks: {c: {each: rules.x, that: a, because: b}}", "each needs a name"),
        ("checks: {c: {that: 'true', at: 1 + 1, because: b}}", "at takes one value"),
        ("define: {unused: nope}", "nothing is called nope"),
    ],
)
def test_a_mistake_in_the_shape_is_reported_there(shape, message):
    found = errors(f"rules: {{x: 1}}\nshape:\n  {shape}")
    assert message in found[0]
    assert all(error.startswith("game.yaml:3:") for error in found)


@pytest.mark.parametrize("keys", ["a", "abcdefghij"])
def test_a_shape_that_would_be_huge_is_refused(keys):
    kinds = {f"k{n}": {"keys": dict.fromkeys(keys, f"k{n + 1}")} for n in range(500)}
    kinds = dict(list(kinds.items())[: 500 // len(keys) ** 2])
    kinds[f"k{len(kinds)}"] = {"default": 1}
    assert "over the limit" in errors(json.dumps({"shape": {"kinds": kinds}}))[0]


PARTIAL = (
    "rules: {bonus_1: 1, bonus_2: 2.50}\nshape: {rules: {bonus_1: 0 to 5, lives: {default: 3}}}\n"
)


def test_what_a_shape_does_not_state_stays_as_typed(tmp_path):
    card = "components: {card: {size: 60, front: '{rules.bonus_2} and {rules.lives}'}}"
    assert built_pdf(tmp_path, PARTIAL + card).text.startswith("2.50 and 3")


def test_a_misspelt_key_does_not_leave_the_default_in_force():
    design(PARTIAL)
    [error] = errors("extends: game\nrules: {livse: 4}", name="variant")
    assert error.startswith("variant.yaml:2:9: unknown key livse; did you mean lives?")
    assert errors(PARTIAL, "luck=1")[0].startswith("--set: rules has no luck")


DEFAULTS = """
shape:
  rules:
    lives: {kind: 1 to 9, default: 3}
    prices: {kind: list of number, default: [1, 2]}
    bag: {kind: map of number, default: {red: 1, blue: 2}}
"""


def test_settings_and_variants_change_values_that_have_only_a_default():
    changed = {"lives": 4, "prices": [1, 5], "bag": {"red": 1, "green": 3}}
    settings = ("lives=4", "prices.1=5", "bag.blue=null", "bag.green=3")
    assert design(DEFAULTS, *settings).values == changed
    rules = "rules: {lives: 4, prices: [1, 5], bag: {blue: null, green: 3}}"
    variant = design(f"extends: game\n{rules}", name="variant")
    assert load_design(save_revision(variant, Path())).values == variant.values == changed
    assert design(DEFAULTS + "rules: {bag: {green: 3}}").values["bag"] == {"green": 3}
    assert errors(DEFAULTS, "lives=10")[0].startswith("--set: lives must be from 1 to 9")


@pytest.mark.slow
def test_tune_varies_a_value_that_has_only_a_default():
    play = GIFT.replace("score >= 5", "score >= rules.target")
    write(Path("game.yaml"), play + "shape: {rules: {target: {kind: 1 to 99, default: 5}}}")
    flags = ("--vary", "target=5,30", "--goal", "rounds=9", "--bots", "random", "--games", 100)
    result = run("tune", "game.yaml", *flags, "--workers", 1)
    assert "change target from 5 to 30" in result.out, result.err


CHECKED = """
rules:
  hand: 3
  cards:
    axe: {cost: 1, gives: [1, 2]}
    bow: {cost: 2, gives: [3]}
shape:
  define: {total(card): sum(card.gives)}
  checks:
    enough: {that: rules.hand <= 3 * len(rules.cards), because: "{rules.hand} is too many"}
    fair:
      each: name, card in rules.cards
      that: card.cost < total(card)
      at: card.cost
      because: "{name} gives only {total(card)}"
      hint: lower it
      warning: yes
    positive:
      when: rules.hand > 1
      each: [card in rules.cards, gift in card.gives]
      that: gift > 0
      because: "{gift} is no gift"
"""


def test_a_check_blames_the_value_where_it_was_written():
    assert design(CHECKED).warnings == ()
    assert errors(CHECKED, "hand=7") == ["--set: 7 is too many; "]
    [warning] = design(CHECKED.replace("cost: 2", "cost: 3")).warnings
    assert (str(warning.place), warning.message) == ("game.yaml:5:17", "bow gives only 3")
    assert warning.hint == "lower it"
    variant = "extends: game\nrules: {cards: {bow: {gives: [9, 0]}}}\n"
    assert errors(variant, name="variant") == ["variant.yaml:2:34: 0 is no gift; "]
    assert design(variant, "hand=1", name="variant").warnings == ()
    assert design(variant + "shape: {checks: {positive: null}}", name="variant").warnings == ()


@pytest.mark.parametrize(
    ("shape", "is_same"),
    [
        ("{rules: {a: {kind: 1 to 9, about: Words, default: 2}}}", True),
        ("{checks: {c: {that: rules.a > 0, because: b}}}", True),
        ("{rules: {a: text}}", False),
        ("{rules: {b: {default: 2}}}", False),
    ],
)
def test_the_revision_follows_the_values_and_not_the_shape(shape, is_same):
    plain = f"rules: {{a: 1}}\n{GIFT}"
    assert (design(plain).revision == design(f"{plain}shape: {shape}").revision) == is_same


def test_the_editor_schema_knows_the_rules():
    design(DEFAULTS.replace("default: 3", "default: 3, about: Hits to take."))
    assert "$schema=./game.schema.json" in run("schema", "game.yaml").out
    assert run("new", "easy", "--from", "game.yaml").status == 0
    assert "$schema=./easy.schema.json" in Path("easy.yaml").read_text()
    for name in ("game", "easy"):
        text = Path(f"{name}.schema.json").read_text()
        is_valid = Draft7Validator(json.loads(text)).is_valid
        assert "Hits to take." in text
        assert is_valid({"rules": {"lives": 9, "bag": {"red": None}, "more": 1}})
        assert not is_valid({"rules": {"lives": 10}})
        assert not is_valid({"rules": {"prices": ["one"]}})


@pytest.mark.slow
def test_the_manual_shows_the_errors_that_its_examples_give():
    page = (ROOT / "docs" / "shape.md").read_text(encoding="utf-8")
    for name, kind, block in BLOCK.findall(page):
        if kind == "csv":
            write(Path(name), block)
        elif name:
            result = run("check", write(Path(name), block))
            assert (result.status, result.err) == (0, "")
        elif kind == "console":
            command, *shown = block.splitlines()
            result = run(*shlex.split(command)[2:])
            assert set(shown) - {"..."} <= set(result.err.splitlines())


def test_the_manual_lists_every_key():
    page = (ROOT / "docs" / "shape.md").read_text(encoding="utf-8")
    assert [
        key for key in keys_of(KindSection) + keys_of(CheckSection) if f"| `{key}` |" not in page
    ] == []
