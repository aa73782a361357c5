"""Odds against known values, and expressions from outside `play`."""

from math import comb

import pytest

from boardgen.base.problems import InputError
from boardgen.design import load_design
from boardgen.engine.formulas import Formulas
from boardgen.engine.language.values import frozen
from boardgen.layout.yaml.parser import parse_yaml

RULES = frozen({"bag": ["red"] * 3 + ["blue"] * 5, "name": "Thin Ice"})


def node(text):
    return parse_yaml(f"it: {text}", "test.yaml", [])["it"]


def value(expression, define="{}"):
    return Formulas(RULES, node(define)).expression(node(f'"{expression}"'))()


@pytest.mark.parametrize(
    ("expression", "known"),
    [
        ("chance(count(dice, 1) == 3 for dice in throws(5, d6))", 250 / 7776),
        ("chance(len(unique(dice)) == 1 for dice in throws(5, d6))", 1 / 1296),
        ("mean(sum(dice[1:]) for dice in throws(3, d6))", 203 / 24),
        ("mean(sum(dice[1:]) for dice in throws(4, d6))", 15869 / 1296),
        ("chance(sum(dice) == 35 for dice in throws(10, d6))", 4395456 / 6**10),
        ("chance('hit' in dice for dice in throws(2, ['hit', 'miss', 'miss']))", 5 / 9),
        ("chance(dice == ['a', 'a'] for dice in throws(2, ['a', 'b'], [0.6, 0.4]))", 0.36),
        ("chance(some == ['red', 'red'] for some in draws(2, rules.bag))", 3 / 28),
        ("chance(0 in some for some in draws(39, range(40)))", 39 / 40),
        ("chance(sum(hand) == 4 for hand in draws(5, [1] * 4 + [0] * 48))", 48 / comb(52, 5)),
        ("mean(len(some) for some in draws(20, rules.bag))", 8),
        ("chance(a + b == 7 for a in d6 for b in d6)", 1 / 6),
        ("chance(dice == [6, 6] for dice in throws(2, d6) if 6 in dice)", 1 / 11),
        ("mean(sum(dice) for n in d4 for dice in throws(n, d6))", 8.75),
        ("chance(max(a) > max(b) for a in throws(3, d6) for b in throws(1, d6))", 855 / 1296),
        (
            "[mean(d6) == 3.5, chance([true, false]), mean(len(d) for d in throws(0, d6))]",
            (1, 0.5, 0),
        ),
    ],
)
def test_odds_are_exact(expression, known):
    assert value(expression) == pytest.approx(known, rel=1e-11)


@pytest.mark.parametrize(
    ("expression", "wanted"),
    [
        ("join('sun', 8, [1, 2])", "sun81 2"),
        ("join(unique(rules.bag), 3, by=' or ')", "red or blue or 3"),
        ("[index(rules.bag, 'blue'), index({'a': 0, 'b': 0}, 'b')]", (3, 1)),
        ("best({'a': 1, 'b': 3, 'c': 3})", "b"),
    ],
)
def test_text_positions_and_the_best_key(expression, wanted):
    assert value(expression) == wanted


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("mean(sum(dice) for dice in throws(10, d20))", "limit of 100,000 different outcomes"),
        ("mean(1 for dice in throws(101, [1]))", "limit of 100"),
        ("len(throws(2, d6))", "throws belongs after `in`, inside chance or mean"),
        ("[sum(dice) for dice in throws(2, d6)]", "throws belongs after `in`"),
        ("mean(1 for dice in throws(2, d6, [1]))", "one weight for each face"),
        ("mean(1 for dice in throws(2, []))", "no face that can come up"),
        ("mean(die for die in d6 if die > 6)", "there is no case"),
        ("mean(rules.bag)", "text can only be repeated"),
        ("index(d6, 7)", "7 is not in this list"),
        ("best(d6)", "best needs a map"),
        ("join(range(9000), by=join(range(1000)))", "limit of 10,000 items"),
        ("seat", "known only in a game that is being played"),
    ],
)
def test_mistakes_are_told_at_their_line(expression, message):
    with pytest.raises(InputError, match=r"test\.yaml:1") as caught:
        value(expression)
    assert message in str(caught.value)


def test_a_designers_name_wins_over_a_function():
    define = "{best: 3, 'join(a)': a + 1, 'throws(a, b)': '[a, b]', chance: 9}"
    found = value("[best, best(), join(1), mean(n for n in throws(1, 2)), chance]", define)
    assert found == (3, 3, 2, 1.5, 9)


def test_texts_in_a_map_take_expressions_and_filters():
    define = "{card(n): {a: '{n} {n|plural:die:dice} :x:', b: '{rules.name|slug}', c: '{n + 1}'}}"
    assert value("card(2)", define) == {"a": "2 dice :x:", "b": "thin-ice", "c": 3}
    assert (
        Formulas(RULES).text(node("'{n * 2|signed} or {d4|or}'"), ["n"])(2) == "+4 or 1, 2, 3 or 4"
    )


def test_a_name_hides_that_of_play_but_not_from_play_itself():
    game = load_design("polar-rollers").play
    formulas = Formulas(game.values, node("{reds: 7, 'left(pose)': 0}"), game.rules)
    evaluate = formulas.expression(node("\"[reds, left('sit'), points, total]\""))
    assert evaluate(state=game.start(2)) == (7, 0, 0, 0)


def test_a_broken_definition_fails_for_each_user():
    formulas = Formulas(RULES, node("{a: nothing, b: a + 1}"))
    for name in "ab":
        with pytest.raises(InputError, match="nothing is called nothing"):
            formulas.expression(node(name))
