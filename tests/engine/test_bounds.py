"""The abstract interpreter holds all that a game can do, and is tight enough to be of use."""

from math import inf
from random import Random

import pytest

from boardgen.base.problems import InputError, Place
from boardgen.engine.bounds.domain.lattice import admits, join_all, merged
from boardgen.engine.bounds.domain.values import ANY
from boardgen.engine.bounds.domain.widening import widen
from boardgen.engine.bounds.environments import MARKS, joined
from boardgen.engine.bounds.evaluator import Evaluator
from boardgen.engine.bounds.interpreter import Interpreter
from boardgen.engine.bounds.invariant import figure_bounds, first_pass_of, invariant_of
from boardgen.engine.bounds.order import begun, finished, order_of
from boardgen.engine.bounds.phases.polls import DUE_FIGURES, DueFigures, with_all_figures_met
from boardgen.engine.bounds.summary import TurnSummary
from boardgen.engine.bounds.terms import Terms
from boardgen.engine.bounds.turns import Guide
from boardgen.engine.bounds.work import Work
from boardgen.engine.language.values import FrozenMap
from boardgen.layout.yaml.tree import Scalar
from tests.engine.tables import game_of
from tests.engine.varied_games import GAMES, game_named, random_game
from tests.support import FUZZ_ROUNDS


def holds(env, exact):
    return all(admits(env.get(name, ANY), value) for name, value in exact.items())


def exactly(interpreter, state):
    """Without the ghost variables, of which a state says nothing."""
    return {name: value for name, value in interpreter.state_of(state).items() if " " not in name}


def beginning(interpreter, turn, blurred_with):
    env = joined([interpreter.state_of(each.before) for each in blurred_with])
    slot, order = begun(interpreter.game, order_of(turn.before))
    if slot.starter is not None:
        env = interpreter.new_round(env, slot.starter, order.in_play)
    return slot, order, env


def is_end_of(turn, interpreter, order, end):
    has_order = finished(interpreter.game, order, end[MARKS]) == order_of(turn.after)
    return has_order and holds(interpreter.between_turns(end), exactly(interpreter, turn.after))


def seats_of(game):
    return min(max(2, game.seats[0]), game.seats[-1])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "bounds"),
    [
        ("pig", {"score": (0, inf)}),
        ("yacht", {"score": (0, 600)}),
        ("bee-line", {"score": (0, 96), "last": (0, 12), "written": (0, 12)}),
        ("pole-race", {"supply": (0, inf), "pole": (0, 10), "wounds": (0, 3)}),
        ("shut-the-box", {}),
    ],
)
def test_the_bounds_of_the_figures(name, bounds):
    game = game_named(name)
    assert figure_bounds(game, seats_of(game)) == bounds


def test_a_require_bounds_what_its_move_spends():
    game = game_of("""
        state: {player: {coins: 0, debt: 0}}
        turn:
          throw: {roll: {into: dice, count: 4}}
          act:
            choose:
              earn: {do: coins += sum(dice)}
              borrow: {do: debt -= 1}
              buy:
                require: {cost: {that: coins >= 2 * sum(dice), because: too dear}}
                do: coins -= 2 * sum(dice)
        """)
    assert figure_bounds(game, 2) == {"coins": (0, inf), "debt": (-inf, 0)}


def test_names_in_any_script_are_followed():
    game = game_of("""
        state: {player: {น้ำ: 0}}
        define: {ทำ(n): "min(n, 9)"}
        turn: {throw: {roll: {into: die}, do: น้ำ = ทำ(น้ำ + die)}}
        """)
    assert figure_bounds(game, 2) == {"น้ำ": (0, 9)}


@pytest.mark.parametrize("value", ["players[0]", "flag"])
def test_join_tells_a_player_from_its_stand_in_and_true_from_1(value):
    game = game_of(f"""
        state: {{player: {{size: 0, flag: 1}}}}
        turn: {{throw: {{roll: {{into: die}}, do: ["size = len(join({value}))", flag = true]}}}}
        """)
    reached = invariant_of(game, 1).reached["0:v_size"]
    sizes = {game.value(t.after, "size", 0) for t in random_game(game, 1, Random(0), 3).turns}
    assert sizes
    assert all(admits(reached, size) for size in sizes)


def test_join_is_followed_where_its_text_is_sure():
    game = game_of("""
        state: {player: {size: 0}}
        turn: {throw: {roll: {into: die}, do: "size += join('a', 5 * die) == 'a7'"}}
        """)
    assert figure_bounds(game, 1) == {"size": (0, 0)}


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_state_and_every_turn_of_a_game_is_within_the_invariant(name):
    game, random = game_named(name), Random(1)
    players = seats_of(game)
    invariant = invariant_of(game, players)
    interpreter = Interpreter(game, players, Work(10**8), {})
    summary = TurnSummary(interpreter, invariant)
    for _ in range(FUZZ_ROUNDS // 20):
        for turn in random_game(game, players, random, 100).turns:
            assert holds(invariant.reached, exactly(interpreter, turn.after))
            slot, order, env = beginning(interpreter, turn, [turn])
            assert any(is_end_of(turn, interpreter, order, end) for end in summary.exits(env, slot))


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_turn_ends_in_an_exit_that_has_its_order_of_play(name):
    game, random = game_named(name), Random(2)
    for players in {game.seats[0], min(3, game.seats[-1])}:
        interpreter = Interpreter(
            game, players, Work(10**8), first_pass_of(game, players).thresholds
        )
        games = [random_game(game, players, random, 150).turns for _ in range(FUZZ_ROUNDS // 25)]
        for turns in games:
            for turn in (turns[-1], random.choice(turns)):
                blurred = [turn, *random.choices(turns[1:] or turns, k=random.choice([0, 1, 5]))]
                slot, order, env = beginning(interpreter, turn, blurred)
                guide = Guide(interpreter.steps, random.choice([1, 3]))
                ends = interpreter.exits(env, slot, order.first, order.in_play, guide)
                assert any(is_end_of(turn, interpreter, order, end) for end, _ in ends)


NUMBER = """a; b; 0; 1; 3; -2; 2.5; (N + N); (N - N); (N * N); (N // N); (N % N); (N / N); (-N);
    abs(N); min(N, N); max(N, N); max(L, default=N); min(L); sum(L); sum(L, N); len(L); L[N];
    count(L, N); (N if C else N); (N or N); get(m, N, N); m[N]; get(L, N, 0); C; twice(N); N ** 2;
    sum(N + i for i in L if C); len(subsets(L[:4])); {i: i * N for i in L}[N]; {1: N, 2: N}[N];
    sum(i * j for i, j in [[N, N], [N, N]]); sum(m[k] for k in m); sum(i * twice(N) for i in L);
    index(L, N); index(m, N); best(m); best({i: N for i in L}); mean(L); len(join(N, L, by=N));
    mean(i + N for i in L if C); chance(i > j for i in L for j in L); len(join(C));
    mean(sum(t) for t in throws(2, L)); chance(N in t for t in draws(2, L))"""
LIST = """xs; ys; []; [1, 2]; [N, N]; (L + L); sorted(L); sorted(L, reverse=true); unique(L);
    without(L, L); range(N); range(N, N); L[N:]; L[:N]; L[::-1]; L[-1:]; L[1:]; (L * N); list(m);
    [i * N for i in L]; [i for i in L if i > N]; [i + j for i in L for j in L]; (L if C else L);
    (L and L); subsets(L[:4], N)[N]; above(L, N)"""
CONDITION = """(N < N); (N <= N); (N == N); (N != N); (N > N >= N); (N in L); (N not in L);
    (N in m); (L == L); (not L); (not N); (C and C); (C or C); within(L, L); (len(L) > N);
    any(i == N for i in L); all(i < N for i in L); any(L); all(L); (count(xs, 1) >= N);
    (a + b > N); (2 * a - b == N); (m[1] < N); (twice(a) <= b); (xs[0] == N)"""
FORMS = {
    kind: [form.strip() for form in text.split(";")]
    for kind, text in {"N": NUMBER, "L": LIST, "C": CONDITION}.items()
}
SCRATCH = """
    state: {table: {a: 0, b: 0, xs: [], ys: [], m: {}}}
    define:
      twice(i): 2 * i
      above(items, least): "[i for i in items if i > least]"
      tried: "%s"
    """


def random_expression(kind, random, depth):
    forms = FORMS[kind] if depth > 0 or kind == "C" else FORMS[kind][:4]
    parts = (
        random_expression(char, random, depth - 1) if char in FORMS else char
        for char in random.choice(forms)
    )
    return "".join(parts)


def random_values(random):
    def number():
        return random.choice(
            [random.randint(-3, 6), random.randint(0, 3), 2 * random.randint(0, 4)]
        )

    def items():
        found = [random.randint(0, 3) for _ in range(random.randint(0, 4))]
        return tuple(sorted(found) if random.random() < 0.6 else found)

    return number(), number(), items(), items(), FrozenMap({1: number(), 2: number()})


def blur(values, random):
    """Some abstract value that holds these."""
    ways = [join_all(values), merged(values), widen(values[0], merged(values), [4]), ANY]
    return random.choices(ways, [3, 6, 2, 1])[0]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_an_expression_has_all_its_values_and_a_condition_keeps_all_its_states(seed):
    random, names, checked = Random(seed), ["v_a", "v_b", "v_xs", "v_ys", "v_m"], 0
    for _ in range(FUZZ_ROUNDS // 2):
        text = random_expression(random.choice("NLCC"), random, random.randint(1, 3))
        game = game_of(SCRATCH % text)
        run, terms = game.expression(Scalar("tried", Place("test"))), Terms(game)
        term, start = terms.parsed(game.rules.functions["tried"].body.code), game.start(1)
        for _ in range(6):
            results = {}
            for values in (random_values(random) for _ in range(random.randint(2, 4))):
                try:
                    results[values] = run(start._replace(values=(*values, None)))
                except InputError:
                    continue
            if not results:
                continue
            columns = zip(names, zip(*results, strict=True), strict=True)
            env = {name: blur(column, random) for name, column in columns}
            evaluator = Evaluator(terms, False, Work(10**7))
            for values, result in results.items():
                assert admits(evaluator.value(term, env), result), (text, env, values)
                kept = evaluator.conditions.assume(term, env, bool(result))
                exact = dict(zip(names, values, strict=True))
                assert any(holds(each, exact) for each in kept), (text, env, values)
                checked += 1
    assert checked > FUZZ_ROUNDS


def test_moves_neighbours_and_dice_with_a_when_stay_within_the_invariant():
    game = game_of("""
        state: {table: {bag: [1, 2, 3, 3], row: []}, player: {hand: [], score: 0}}
        turn:
          fill: {draw: {add_to: row, from: bag, up_to: 2}}
          throw:
            roll: [{into: a, faces: d3}, {into: b, faces: d3, when: bag}]
            do: |
              move([a, thrown.b], row, hand); move(a, right.hand, bag)
              left.score += len(both(hand, [1, 3]))
    """)
    invariant, interpreter = invariant_of(game, 3), Interpreter(game, 3, Work(10**8), {})
    summary = TurnSummary(interpreter, invariant)
    for turn in random_game(game, 3, Random(1), 30).turns:
        assert holds(invariant.reached, exactly(interpreter, turn.after))
        slot, order, env = beginning(interpreter, turn, [turn])
        assert any(is_end_of(turn, interpreter, order, end) for end in summary.exits(env, slot))


@pytest.mark.parametrize(("figure", "ways"), [(3, 2), (4, 1)])
def test_a_checkpoint_that_was_met_on_one_of_two_joined_ways_stays_met(figure, ways):
    game = game_of("state: {player: {score: 3}}")
    env = Interpreter(game, 1, Work(10**8), {}).state_of(game.start(1).acted_by(0))
    dues = [None, DueFigures(0, (("v_score", figure),))]
    ends = list(with_all_figures_met(joined([env | {DUE_FIGURES: due} for due in dues])))
    assert [end[DUE_FIGURES] for end in ends] == [None] * ways
