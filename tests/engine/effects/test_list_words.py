"""The words for lists in cells, moving cards, filling a market, neighbours and named dice."""

import pytest

from boardgen.base.problems import InputError
from tests.engine.effects.games import table_with
from tests.engine.tables import Table, mistakes, pointed_at, value_of


def after(do, state="table: {a: [1, 2, 2, 3], b: [9]}", players=2, more=""):
    play = f'state: {{{state}}}\nturn: {{go: {{roll: {{into: die}}, do: "{do}"}}}}\n{more}'
    return Table(play, players).throw(1)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("words(' wood,field  town ')", ("wood", "field", "town")),
        ("words('2-4, 7 -1')", (2, 3, 4, 7, -1)),
        ("words('Old Mill, Inn', by=',')", ("Old Mill", "Inn")),
        ("words('') + words(0) + words(null) + words(3)", (3,)),
        ("both(xs, [1, 3, 3, 7])", (3, 1)),
        ("both(xs, [1, 1, 1])", (1, 1)),
        ("both([[1], [2], [1]], [[1], [2]])", ((1,), (2,))),
        ("both(['b', 'c'], pairs)", ("b",)),
        ("column(both(players, players[1:]), 'seat')", (1,)),
    ],
)
def test_each_word_gives_its_answer(expression, expected):
    assert value_of(expression) == expected


@pytest.mark.parametrize("wrong", ["both('ab', xs)", "words(pairs)", "full(xs, xs)"])
def test_a_value_of_the_wrong_kind_is_refused(wrong):
    with pytest.raises(InputError):
        value_of(wrong)


@pytest.mark.parametrize(
    ("do", "a", "b"),
    [
        ("move(2, a, b)", (1, 2, 3), (9, 2)),
        ("move([2, 2, 2, 1], a, b)", (3,), (9, 2, 2, 1)),
        ("move(7, a, b)", (1, 2, 2, 3), (9,)),
        ("move(a, a, b)", (), (9, 1, 2, 2, 3)),
        ("move(1, a, a)", (2, 2, 3, 1), (9,)),
        ("a = [[1, 2], 1, 2]; move([1, 2], a, b)", (1, 2), (9, (1, 2))),
        ("b = []; if die == 1: move(3, a, b); else: a = []", (1, 2, 2), (3,)),
        ("b = []; for n in [1, 2]: if n > 1: move(n, a, b)", (1, 2, 3), (2,)),
    ],
)
def test_move_takes_what_is_there_from_one_list_to_another(do, a, b):
    table = after(do)
    assert (table["a"], table["b"]) == (a, b)


def test_a_card_can_be_passed_to_a_neighbour():
    do = "move(seat, hand, left.hand); right.hand += [7]; me.hand += [left.seat, right.seat]"
    table = after(do, 'player: {hand: "[seat]"}', players=3)
    assert table.each("hand") == [(1, 2), (1, 0), (2, 7)]


def test_the_designers_own_names_win():
    state = "table: {left: 4, me: 2, thrown: 0}"
    action = 'actions: {"move(x, y, z)": {do: thrown = x + y + z}}'
    assert after("right = 1; move(left, me, right)", state, more=action)["thrown"] == 7


def test_a_name_under_rules_is_not_taken_for_a_neighbour():
    (problem,) = mistakes("turn: {go: {when: left, roll: {into: die}}}", left=3)
    assert problem.hint == "did you mean rules.left?"


def test_the_effect_of_a_card_that_was_moved_can_be_run():
    play = """
        state: {table: {deck: deck_of(rules.cards), hand: [], n: 0}}
        turn: {go: {roll: {into: die}, do: "move(deck[0], deck, hand); run(hand[0].effect)"}}
    """
    assert table_with("cards: {Fox: {effect: n += 5}}", play).throw(1)["n"] == 5


def test_move_refuses_a_list_that_is_only_a_copy():
    play = 'state: {table: {a: []}}\nactions: {take(pile): {do: "move(1, pile, a)"}}'
    (problem,) = mistakes(play)
    assert problem.message == "pile is only a copy of the list that was passed"


@pytest.mark.parametrize(("market", "drawn"), [("[]", 3), ("[7, 7]", 1), ("[7, 7, 7, 7]", 0)])
def test_up_to_draws_what_is_lacking(market, drawn):
    table = Table(f"""
        state: {{table: {{deck: [1, 1, 1, 1], market: {market}}}}}
        turn:
          fill: {{draw: {{add_to: market, from: deck, up_to: 3}}}}
          wait: {{roll: {{into: die}}}}
    """)
    if drawn:
        table.throw(*[1] * drawn)
    assert (table.step, len(table["deck"])) == ("wait", 4 - drawn)


@pytest.mark.parametrize("keys", ["into: x, up_to: 2", "add_to: b, count: 1, up_to: 2"])
def test_up_to_needs_add_to_and_no_count(keys):
    play = f"state: {{table: {{a: [1], b: []}}}}\nturn: {{go: {{draw: {{from: a, {keys}}}}}}}"
    (problem,) = mistakes(play)
    assert problem.message.startswith("up_to goes with add_to")


@pytest.mark.parametrize("who", ["", "who: me, "])
def test_a_named_die_is_thrown_only_when_its_condition_holds(who):
    dice = "{into: a, when: n}, {into: b, count: 2, when: n}, {into: c}, {into: d, when: not n}"
    table = Table(f"""
        state: {{table: {{n: 0, seen: null}}}}
        turn: {{go: {{{who}roll: [{dice}], do: "seen, n = thrown, 1 - n"}}}}
    """)
    assert table.throw(3).throw(4)["seen"] == {"a": None, "b": (), "c": 3, "d": 4}
    assert table.throw(1).throw(2, 2).throw(5)["seen"] == {"a": 1, "b": (2, 2), "c": 5, "d": None}


def test_a_lone_roll_has_its_when_beside_it():
    (problem,) = mistakes("turn: {go: {roll: {into: die, when: true}}}")
    assert problem.hint == "write when beside roll, not inside it"


def test_a_mistake_after_a_semicolon_is_shown_where_it_was_typed():
    do = "for p in others: n += 1; if p.n: n = 0"
    (problem,) = mistakes(f'state: {{player: {{n: 0}}}}\nturn: {{go: {{do: "{do}"}}}}')
    assert pointed_at(problem).startswith("p.n")
    assert "p lasts only for its `for`" in problem.hint
