"""Expressions mean what they mean in Python, and nothing else of Python can be reached."""

from random import Random

import pytest

from boardgen.base.problems import InputError
from boardgen.engine.language.values import frozen
from tests.engine.tables import game_of, mistakes, value_of
from tests.support import FUZZ_ROUNDS


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("[seat, first, round_number, in_play, len(players)]", [1, 1, 0, [0, 1], 2]),
        ("[p.n + p.seat for p in players] + [p.seat for p in others]", [3, 4, 0]),
        ("d6", [1, 2, 3, 4, 5, 6]),
        ("[pairs.a, pairs['b'], rules.cost[2], rules.name]", [1, 2, 20, "Pig"]),
        ("[true, false, null, True, None]", [True, False, None, True, None]),
        ("xs == [3, 1, 2, 1] and xs[:1] == (3,) and range(2) == [0, 1]", True),
        ("[count(xs, 1), count(xs, 9)]", [2, 0]),
        ("unique(xs)", [3, 1, 2]),
        ("[get(pairs, 'a', 0), get(pairs, 'z', 7), get(pairs, 'z')]", [1, 7, None]),
        ("without(xs, [1, 3, 9])", [2, 1]),
        ("without(pairs, ['a'])", ["b"]),
        ("[within([1, 1], xs), within([2, 2], xs), within([], [])]", [True, False, True]),
        ("subsets([2, 1, 1])", [[], [1], [2], [1, 1], [1, 2], [1, 1, 2]]),
        ("subsets(xs, 2)", [[1, 1], [1, 2], [1, 3], [2, 3]]),
        ("[subsets(xs, 0), subsets(xs, 5), subsets(xs, -1), subsets([])]", [[[]], [], [], [[]]]),
        ("len(subsets(range(40), 39))", 40),
        ("sorted(['b', 2, 'a', 1])", [1, 2, "a", "b"]),
        ("sorted(xs, reverse=true)", [3, 2, 1, 1]),
        ("[max([], default=0), min(n, m), list(pairs)]", [0, -2, ["a", "b"]]),
        ("sum([[1], [2]], [])", [1, 2]),
        ("{key: pairs[key] * 2 for key in pairs}", {"a": 2, "b": 4}),
        ("n +\n  m  # a comment", 1),
    ],
)
def test_names_and_functions(expression, value):
    assert value_of(expression) == frozen(value)


FORMS = {
    "N": (
        *("(N + N)", "(N - N)", "N * N", "N // N", "N % N", "(N / N)", "-N", "(N) ** 2", "N - N"),
        *("(N if B else N)", "(N or N)", "(N and N)", "(B)", "abs(N)", "min(N, N)", "len(L)"),
        *("sum(L)", "max(L)", "(L)[N]", "sum(N + n for n in L if B)", "{1: N, 3: N}[N]"),
    ),
    "B": (
        *("N < N", "N <= N < N", "N == N", "N != N", "N >= N", "N > N", "L == L", "L < L"),
        *("not B", "B and B", "B or B", "N in L", "N not in L", "any(B for m in L)", "all(L)"),
    ),
    "L": (
        *("[N, N]", "(L + L)", "L * (N)", "(L)[N:]", "(L)[N:N]", "(L)[::-1]", "sorted(L)"),
        *("list(range(N, N))", "[N for n in L]", "[n * k for n in L for k in L if B]", "(L or L)"),
    ),
}
LEAVES = {"N": ("n", "m", "0", "1", "2", "7"), "B": ("True", "False"), "L": ("xs", "[]", "[5, 4]")}


def generated(random, kind, depth):
    if not depth or random.random() < 0.1:
        return random.choice(LEAVES[kind])
    form = random.choice(FORMS[kind])
    return "".join(generated(random, part, depth - 1) if part in FORMS else part for part in form)


def test_generated_expressions_give_what_python_gives():
    random, agreed = Random(1), 0
    for _ in range(FUZZ_ROUNDS * 5):
        text = generated(random, random.choice("NBL"), 4)
        try:
            expected = frozen(eval(text, {"n": 3, "m": -2, "xs": [3, 1, 2, 1]}))
        except (ArithmeticError, LookupError, TypeError, ValueError):
            with pytest.raises(InputError):
                value_of(text)
        else:
            assert repr(value_of(text)) == repr(expected), text
            agreed += 1
    assert agreed > FUZZ_ROUNDS * 2


def test_damaged_expressions_give_a_value_or_an_error_with_a_place():
    random, refusals = Random(2), []
    scraps = [*"()[]{}.,:'\"=*\\\n\r\t#_é\0", "pairs", "players", "rules", "null", " for ", "1e9"]
    for _ in range(FUZZ_ROUNDS * 10):
        text = generated(random, random.choice("NBL"), 3)
        cut = random.randrange(len(text))
        try:
            value_of(text[:cut] + random.choice(scraps) + text[cut + random.randrange(3) :])
        except InputError as mistake:
            refusals += mistake.problems
    assert len(refusals) > FUZZ_ROUNDS * 5
    assert all(problem.place.line for problem in refusals)


@pytest.mark.parametrize(
    "expression",
    [
        "__import__('os')",
        "__builtins__",
        "open('notes.txt')",
        "eval('1')",
        "exec('x = 1')",
        "getattr(xs, 'count')",
        "type(n)",
        "globals()",
        "xs.__class__",
        "rules.__class__.__mro__",
        "().__class__.__base__.__subclasses__()",
        "xs.\uff3f\uff3fclass\uff3f\uff3f",
        "sum.__globals__",
        "[sum][0](xs)",
        "xs.count(1)",
        "pairs.clear()",
        "'{0.real}'.format(n)",
        "f'{n.real}'",
        "(lambda: 1)()",
        "(x := 1)",
        "(yield)",
        "await n",
        "[x async for x in xs]",
        "max(xs, key=len)",
        "max(**pairs)",
        "max(*xs)",
        "{**pairs}",
        "{1, 2}",
        "b'bytes'",
        "...",
        "1j",
        "1 << 99",
        "~n",
        "[1 for pairs.a in xs]",
        "meter",
        "state",
        "v_n",
        "f_sum(xs)",
        "n); import os; (n",
    ],
)
def test_python_is_refused_before_anything_runs(expression):
    quoted = expression.replace("'", "''")
    with pytest.raises(InputError) as caught:
        game_of(f"state: {{player: {{n: 1, xs: [], pairs: {{}}}}}}\ndefine: {{x: '{quoted}'}}")
    assert caught.value.problems[0].place.line == 2


@pytest.mark.parametrize(
    "expression",
    [
        "n.real",
        "xs.count",
        "pairs.items",
        "players[0].keys",
        "xs['__class__']",
        "get(players[0], '__class__')[0]",
        "(x for x in xs).gi_frame",
        "'%s' % n",
    ],
)
def test_a_dot_or_a_bracket_only_looks_up_a_key(expression):
    with pytest.raises(InputError):
        value_of(expression)


@pytest.mark.parametrize(
    "statement",
    [
        "import os",
        "from os import path",
        "while true: pass",
        "def f(): pass",
        "class C: pass",
        "with n: pass",
        "del n",
        "global n",
        "raise n",
        "assert n",
        "return",
        "break",
        "n: int = 1",
        "n.__class__ = 1",
        "_hidden = 1",
        "rules = 1",
        "rules.n = 2",
        "seat = 1",
        "players[0] = 1",
        "players[0].seat = 1",
        "players[0].extra = 1",
    ],
)
def test_a_do_can_change_only_the_state(statement):
    play = f"state: {{player: {{n: 1}}}}\nturn: {{a: {{do: '{statement}'}}}}"
    assert [problem.place.line for problem in mistakes(play, n=1)] == [2]


def test_text_from_the_layout_is_never_code():
    name = "x'); raise SystemExit #"
    game = game_of(f"""
        state: {{table: {{word: ["{name}"], map: {{"{name}": 1}}}}}}
        turn: {{"{name}": {{choose: {{go: {{require: {{"{name}": true}}, label: "{name}"}}}}}}}}
        endings: {{"{name}": {{when: true, winner: me}}}}
    """)
    state = game.apply(game.start(1), None)
    state = game.apply(state, game.moves(state)[0])
    assert (game.outcome(state).ending, game.value(state, "word")) == (name, (name,))
