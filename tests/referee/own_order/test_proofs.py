"""What a log says after a gap is still checked in games with cards, maps and any order of play."""

from random import Random

import pytest

from boardgen.engine.bounds.domain.lattice import admits
from boardgen.engine.bounds.domain.values import ANY
from boardgen.engine.bounds.invariant import figure_bounds
from boardgen.engine.bounds.phases.course import Course
from boardgen.engine.bounds.stock import STOCK
from boardgen.engine.bounds.work import TooHardError, Work
from boardgen.interfaces.reading import Fault
from boardgen.referee.proof import disprove
from boardgen.referee.proof.phases.prover import PhaseProver
from tests.engine.varied_games import random_game
from tests.referee.own_order.cuts import CUTS, cut_log, judged, script_of
from tests.referee.own_order.games import SAMPLES, game_named, seats_of
from tests.support import FUZZ_ROUNDS

pytestmark = pytest.mark.slow

MADE_UP = range(FUZZ_ROUNDS // 10)


def holds(course, points, state):
    """Whether some point holds the real game as it stands when its next phase has begun."""
    [real] = course.points_of(state)
    values = course.between_turns(real.env)
    cards = values.get(STOCK)
    values = {name: value for name, value in values.items() if " " not in name}
    for point in points:
        env = course.between_turns(point.env)
        is_there = point.at == real.at and real.orders[0] in point.orders
        if is_there and all(admits(env.get(n, ANY), v) for n, v in values.items()):
            stock = env.get(STOCK, ANY)
            if cards is None or admits(stock, every_card(cards)):
                return True
    return False


def every_card(stock):
    counts = getattr(stock, "counts", {})
    return tuple(card for card, (_, most) in counts.items() for _ in range(int(most)))


@pytest.mark.parametrize("name", [*SAMPLES, "goofspiel", "errands", *MADE_UP])
def test_every_state_of_a_game_is_within_the_closure_and_follows_from_the_last(name):
    game = game_named(name)
    players = seats_of(game) if name in SAMPLES else Random(name).choice([2, 3])
    course = Course(game, players, Work(70_000))
    try:
        closure = course.closure(course.start(), lambda _: course.any_events)
    except TooHardError:
        closure = None
    assert closure or name in MADE_UP
    course.work.limit = 10**8
    for turn in random_game(game, players, Random(1), 25).turns:
        assert not closure or holds(course, closure, turn.after)
        [point] = course.points_of(turn.before)
        ends = course.exits_of(point, course.any_events)
        assert holds(
            course, [p for end, _ in ends for p in course.following(point, end)], turn.after
        )


@pytest.mark.parametrize("name", [*SAMPLES, "quiet", "errands", *MADE_UP])
def test_a_legal_game_with_things_left_out_is_never_disproved(name):
    for seed in range(FUZZ_ROUNDS // 50):
        cut = Random(f"{name} {seed}").choice(list(CUTS))
        lines, played = cut_log(name, cut, seed, most_turns=8)
        logged_game, script = script_of(name, lines, played.players)
        prover = PhaseProver(logged_game, Work(30_000))
        try:
            reach = prover.start
            for said in script:
                reach = prover.after(reach, said)
                assert not isinstance(reach, Fault), (said.source, lines)
        except TooHardError:
            continue


@pytest.mark.parametrize(
    ("name", "bounds"),
    [
        ("white-dice", {"misses": (0, 3)}),
        ("woods", {"score": (0, 125)}),
        ("drafting", {"score": (0, 108)}),
        ("goofspiel", {"score": (0, 25)}),
    ],
)
def test_the_bounds_of_the_figures(name, bounds):
    assert figure_bounds(game_named(name), 2) == bounds


def test_a_result_beyond_the_rules_is_illegal():
    assert judged("woods", "result: Ann 30, Bob 22").verdict == "consistent"
    assert "no game gives more than 125" in judged("woods", "result: Ann 300, Bob 22").text


GUILD = "Ann: buy Guild; ..."


@pytest.mark.parametrize(
    ("name", "log", "rule", "message"),
    [
        ("white-dice", "...; Ann: 3 9, 2", "dice", "a die shows 1 to 6, not 9"),
        ("white-dice", "...; Ann: 3 5, 2, mix top 9", "move", "cannot pick 9"),
        (
            "white-dice",
            "...; Ann: 3 5, 2 | misses 2; ...; Ann: 1 2, 3 | misses 1",
            "checkpoint",
            "misses",
        ),
        ("white-dice", "...; Ann: 3 5, 2 | misses 3; Bob: 1 2, 3", "game-over", "after the end"),
        ("market", "...; Ann: work | score 7; ...; Ann: score 5", "checkpoint", "score at 5"),
        ("market", "...; Ann: coins -1", "checkpoint", "coins at -1"),
        ("market", f"...; {GUILD}; {GUILD}; {GUILD}; Bob: buy Guild", "move", "Guild"),
        ("market", "...; Ann: work; Ann: work", "turn-order", "it is Bob's turn, not Ann's"),
        ("market", "...; Ann: score 15; Bob: work; Ann: work", "game-over", "after the end"),
        ("market", "...; Ann: score 15; Bob: score 3; winner: Bob", "winner", "Bob cannot be"),
        ("woods", "...; Ann: place A1 A2; ...; Ann: place A2 A3", "room", "drawn there already"),
        ("woods", "...; round: bar wood; Ann: place A1 B2 C3", "move", "cannot pick"),
        ("woods", "...; round 9: ...", "turn-order", "this cannot be round 9"),
        ("reversi", "...; Ann: place A1; ...; Bob: place A1", "move", "place"),
        ("tricks", "...; Ann: bid 6", "move", "cannot pick 6"),
        ("drafting", "...; Ann: score 500", "checkpoint", "500"),
        ("errands", "...; Ann: score 7; ...; Ann: score 5", "checkpoint", "score at 5"),
        ("goofspiel", "...; Ann: bid 3; ...; Ann: bid 3", "move", "cannot pick 3"),
    ],
)
def test_an_impossible_last_line_is_disproved_in_certain_words(name, log, rule, message):
    logged_game, script = script_of(name, log.split("; "), 3 if name == "tricks" else 2)
    index, fault = disprove(logged_game, script, log.count("; "))
    assert (index, fault.rule) == (log.count("; "), rule)
    assert message in fault.message


def test_a_cell_that_is_marked_again_after_a_gap_is_illegal():
    report = judged("woods", "...; Ann: place A1 A2; ...; Ann: place A2 A3")
    assert report.verdict == "illegal"
    assert "game.log:6:6: something is drawn there already [room]" in report.text


def test_a_card_that_is_drawn_into_the_market_is_still_in_the_game():
    lines = ["setup: Guild Guild Guild Inn", "...", "Ann: buy Guild"]
    assert disprove(*script_of("market", lines, 2), 2) is None
