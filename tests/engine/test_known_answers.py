"""Published figures for the example games, worked out exactly from the engine's own states."""

from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from boardgen.design.loader import load_design
from boardgen.engine import Kind, Move
from boardgen.engine.corrections import with_figure


def example(name, *settings):
    return load_design(name, settings).play


def expected(game, state, final, moves=None):
    """The mean of `final` under the best of `moves`. It gives None while play is to go on."""

    @cache
    def value(state):
        if (result := final(state)) is not None:
            return result
        if (kind := game.kind(state)) is Kind.THROW:
            outcomes = game.throw(state).outcomes
            return sum(chance * after(state, faces) for faces, chance in outcomes)
        events = (moves or game.moves)(state) if kind is Kind.CHOICE else [None]
        return max(after(state, event) for event in events)

    def after(state, event):
        return value(game.canonical(game.apply(state, event)))

    return value(state)


@pytest.mark.slow
@pytest.mark.parametrize(("one_die_up_to", "chance"), [(6, 0.0976137), (0, 0.0714316)])
def test_best_play_shuts_the_box(one_die_up_to, chance):
    game = example("shut-the-box", f"one_die_up_to={one_die_up_to}")

    def is_shut(state):
        return len(outcome.winners) if (outcome := game.outcome(state)) else None

    assert expected(game, game.start(1), is_shut) == pytest.approx(chance, abs=5e-8)


def test_a_turn_of_pig_that_holds_at_twenty():
    game = example("pig")

    def hold_at_20(state):
        return [Move("stop" if game.value(state, "points") >= 20 else "again")]

    def mean(figure):
        def final(state):
            return figure(game.value(state, "score", 0)) if state.step < 0 else None

        return expected(game, game.apply(game.start(2), None), final, hold_at_20)

    assert mean(int) == pytest.approx(8.141795, abs=5e-7)
    assert mean(lambda score: score == 0) == pytest.approx(0.624541, abs=5e-7)


def pig_turns(game):
    """By score and points: the points after each face (-1 if lost), and the score on stopping."""
    throws, stops = np.full((100, 106, 6), -1), np.zeros((100, 106), int)
    for score in range(100):
        pending = {0: game.apply(with_figure(game, game.start(2), 0, "score", score), None)}
        for points in range(106):
            if not (state := pending.get(points)):
                continue
            if points:
                stopped = game.apply(state, Move("stop"))
                stops[score, points] = (
                    100 if game.outcome(stopped) else game.value(stopped, "score")
                )
                if game.outcome(stopped):
                    continue
                state = game.apply(state, Move("again"))
            for index, (faces, _) in enumerate(game.throw(state).outcomes):
                if game.kind(after := game.apply(state, faces)) is Kind.CHOICE:
                    throws[score, points, index] = game.value(after, "points")
                    pending[game.value(after, "points")] = after
    return throws, stops


def test_with_best_play_the_first_player_wins_pig():
    throws, stops = pig_turns(example("pig"))
    scores = np.arange(100)
    wins = np.zeros((100, 107, 100))  # By own score, points (the last is a lost turn), other score.
    for _ in range(100):
        handed_over = np.vstack([1 - wins[:, 0].T, np.ones(100)])
        wins[:, -1] = handed_over[:100]
        for points in reversed(range(106)):
            own = scores[: 106 - points]
            thrown = wins[own[:, None], throws[own, points]].mean(axis=1)
            wins[own, points] = np.maximum(thrown, handed_over[stops[own, points]] * bool(points))
    assert wins[0, 0, 0] == pytest.approx(0.5305927, abs=5e-8)


def yacht_turn(game):
    """For each throw: its chance, its score in each box and what may be kept; then, for each
    set of kept dice, the chance of each throw."""
    start = game.apply(game.start(1), None)
    first = dict(game.throw(start).outcomes)
    column = {faces: index for index, faces in enumerate(first)}
    boxes, keeps, rows, leads_to = [], [], {}, []
    for faces in first:
        state = game.apply(start, faces)
        filled = (game.apply(state, move) for move in game.moves_named(state, "fill"))
        boxes.append([game.value(after, "score") for after in filled])
        for move in (moves := game.moves_named(state, "keep")):
            if move not in rows:
                rows[move], held = len(rows), game.apply(state, move)
                leads_to.append(np.zeros(len(first)))
                for new, chance in game.throw(held).outcomes:
                    leads_to[-1][column[game.value(game.apply(held, new), "dice")]] += chance
        keeps.append([rows[move] for move in moves])
    return np.array([*first.values()]), np.array(boxes), keeps, np.array(leads_to)


def test_best_play_at_yacht():
    first, boxes, keeps, leads_to = yacht_turn(example("yacht"))
    rest = np.zeros(4096)  # By the set of empty boxes, as bits: the points still to come.
    bits = 1 << np.arange(12)
    for size in range(1, 13):
        sets = np.array([[empty] for empty in range(4096) if empty.bit_count() == size])
        values = filled = np.where(sets & bits, boxes[:, None] + rest[sets ^ bits], 0).max(axis=2)
        for _ in range(2):
            kept = leads_to @ values
            values = np.maximum(filled, [kept[rows].max(axis=0) for rows in keeps])
        rest[sets[:, 0]] = first @ values
    assert rest[-1] == pytest.approx(169.80, abs=0.005)


@pytest.mark.parametrize(("three_pairs", "of_six"), [(0, 1440), (1500, 1080)])
def test_the_chance_of_a_farkle(three_pairs, of_six):
    game = example("farkle", f"three_pairs={three_pairs}")
    start = game.apply(game.start(2), None)
    by_dice = {6: start}
    for left in range(1, 6):
        aside = (1,) * (6 - left)
        thrown = game.apply(start, (*aside, *(2, 3, 4, 6, 6)[:left]))
        by_dice[left] = game.apply(thrown, Move("keep", (aside,)))
    ways = [
        sum(
            Fraction(chance).limit_denominator(6**6) * 6**dice
            for faces, chance in game.throw(state).outcomes
            if game.kind(game.apply(state, faces)) is Kind.BETWEEN
        )
        for dice, state in sorted(by_dice.items())
    ]
    assert ways == [4, 16, 60, 204, 600, of_six]
