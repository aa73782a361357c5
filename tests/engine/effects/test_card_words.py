"""The words for decks, columns, majorities, sets and runs."""

import pytest

from boardgen.base.problems import InputError
from tests.engine.effects.games import refusal, table_with
from tests.engine.tables import pointed_at, value_of

CARDS = """
cards:
  Fox: {copies: 2, tier: 1, kind: beast}
  Owl: {tier: 1, kind: bird}
  Elk: {name: Moose, copies: 1, tier: 2, kind: beast}
  Bat: {copies: 0, tier: 2, kind: beast}
listed: [{name: A, copies: 2}, {name: B}]
counted: {hit: 2, miss: 1}
"""


@pytest.mark.parametrize(
    ("deck", "names"),
    [
        ("column(deck_of(rules.cards), 'name')", "Fox Fox Owl Moose"),
        ("column(deck_of(rules.cards, tier=1), 'name')", "Fox Fox Owl"),
        ("column(deck_of(rules.cards, tier=[1, 2], kind='beast'), 'name')", "Fox Fox Moose"),
        ("column(where(deck_of(rules.cards), kind='bird'), 'name')", "Owl"),
        ("column(deck_of(rules.listed), 'name')", "A A B"),
        ("deck_of(rules.counted)", "hit hit miss"),
    ],
)
def test_a_deck_has_each_row_as_often_as_its_copies(deck, names):
    assert table_with(CARDS, f'state: {{table: {{deck: "{deck}"}}}}')["deck"] == tuple(
        names.split()
    )


@pytest.mark.parametrize("copies", ["-1", "1.5", "many", "1000000000"])
def test_wrong_copies_are_reported_at_their_own_place(copies):
    rules = f"cards:\n  Fox: {{copies: 1}}\n  Owl: {{copies: {copies}}}"
    (problem,) = refusal(rules, "state: {table: {deck: deck_of(rules.cards)}}")
    assert (problem.place.file, pointed_at(problem)) == ("rules.yaml", f"{copies}}}")


def test_a_filter_needs_its_column():
    (problem,) = refusal(CARDS, 'state: {table: {deck: "deck_of(rules.cards, teir=1)"}}')
    assert (problem.message, problem.hint) == ("there is no column teir", "did you mean tier?")


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("prizes([2, 5, 0, 1], [6, 3, 2, 1])", (3, 6, 0, 2)),
        ("prizes([4, 4, 1], [7, 3, 2])", (7, 7, 2)),
        ("prizes([4, 4, 1], [7, 3], ties='split')", (3, 3, 0)),
        ("prizes([4, 4, 1], [7, 3, 2], ties='pool')", (5, 5, 2)),
        ("prizes([4, 4, 1], [7, 3, 2], ties='lower')", (3, 3, 2)),
        ("prizes([4, 4, 1], [7, 3, 2], ties='none')", (0, 0, 2)),
        ("prizes([5, 2, 2], [6, 3], ties='pool')", (6, 1, 1)),
        ("prizes([[2, 1], [2, 3], [0, 9]], [6, 3, 1])", (3, 6, 0)),
        ("prizes(pairs, 5)", {"a": 0, "b": 5}),
        ("most([3, 1, 3]) + fewest([3, 1, 3]) + most([])", (0, 2, 1)),
        ("most(tally(xs))", (1,)),
        ("tally(xs)", {3: 1, 1: 2, 2: 1}),
        ("[sets(xs, [1]), sets(xs, [1, 2]), sets(xs, [1, 1, 3]), sets(xs, [4])]", (2, 1, 1, 0)),
        ("[longest_run(xs), longest_run([7, 1, 5, 2, 8, 6]), longest_run([])]", (3, 4, 0)),
        ("column(where(players, seat=1), 'n')", (3,)),
    ],
)
def test_each_word_gives_its_answer(expression, expected):
    assert value_of(expression) == expected


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("prizes(xs, [1], ties='spilt')", "did you mean split"),
        ("where([pairs], c=1)", "there is no column c"),
        ("where(xs, a=1)", "needs cards with columns"),
        ("column([pairs], 'c')", "there is no column c"),
        ("sets(xs, [])", "this list is empty"),
        ("tally(3)", "needs a list"),
        ("longest_run(['a', 'b'])", "cannot be done with text"),
    ],
)
def test_a_word_says_what_it_cannot_take(expression, words):
    with pytest.raises(InputError, match=words):
        value_of(expression)
