"""A corrected figure leads where the turn would have led, in any order of play."""

from itertools import product

import pytest

from boardgen.design import load_design
from boardgen.engine import Kind, Phase
from boardgen.engine.corrections import handed_to, with_figure, without_turn
from tests.engine.tables import Table, game_of
from tests.support import ROOT

RACE = """
state: {player: {score: 0, bonus: 0}}
turn: {throw: {roll: {into: die, faces: [1, 9]}, do: score += die}}
"""
ORDERS = [
    "setup: {greet: {do: bonus = 0}}",
    "round_end: {rest: {who: players, do: bonus += 1}}",
    "final: {tally: {who: players, do: score += bonus + seat}}",
    "first_player: passes\nfinal: {tally: {do: bonus += 1}}\nround_end: {rest: {do: bonus += 1}}",
    "next_player: (seat + 2) % 3",
    "skip: seat == 0 and round_number == 3",
]
ENDS = [
    "endings: {far: {when: score >= 9, winner: me}}",
    "endings: {far: {when: score >= 9, after: round, highest: score}}",
    "endings: {far: {when: score >= 9, after: others, highest: score}}",
]


def thrown(game, faces):
    """The state right after these turns."""
    state = game.start(3)
    for face in faces:
        while game.kind(state) is Kind.BETWEEN:
            state = game.apply(state, None)
        state = game.apply(state, (face,))
    return state


def played_on(game, state):
    """Who throws next, up to the end or for five turns, and how the game then stands."""
    seats = []
    while game.kind(state) is not Kind.END and len(seats) < 5:
        is_throw = game.kind(state) is Kind.THROW
        seats += [(state.round_number, state.actor)] * is_throw
        state = game.apply(state, (1,) if is_throw else None)
    return seats, state.players, game.outcome(state)


@pytest.mark.parametrize(("order", "end"), list(product(ORDERS, [*ENDS, "out: score >= 9"])))
def test_a_raised_figure_leads_where_the_throw_would_have(order, end):
    game = game_of(f"{RACE}{order}\n{end}")
    for turns in range(4):
        low, high = (thrown(game, [*[1] * turns, face]) for face in (1, 9))
        raised = with_figure(game, low, low.in_turn, "score", game.value(high, "score"))
        if "next_player" not in order or "out" not in end:
            assert played_on(game, raised) == played_on(game, high)
        assert raised.in_play == high.in_play


@pytest.mark.parametrize(
    ("order", "end"), [*product(ORDERS, ENDS[:2]), *product(ORDERS[:4], ENDS[2:])]
)
def test_a_lowered_figure_takes_the_end_back(order, end):
    game = game_of(f"{RACE}{order}\n{end}")
    for turns in range(4):
        low, high = (thrown(game, [*[1] * turns, face]) for face in (1, 9))
        lowered = with_figure(game, high, high.in_turn, "score", game.value(low, "score"))
        assert played_on(game, lowered) == played_on(game, low)


def test_after_final_scoring_only_the_winner_changes():
    table = Table(f"{RACE}{ORDERS[2]}\n{ENDS[1]}", 3)
    table.throws(9, 1, 1)
    corrected = with_figure(table.game, table.state, 0, "score", 2)
    assert (table.outcome.winners, table.game.outcome(corrected).winners) == ((0,), (2,))


def test_a_correction_can_make_the_next_player_miss_a_turn():
    game = game_of(f"{RACE}skip: bonus")
    state = with_figure(game, thrown(game, [1]), 1, "bonus", 1)
    assert game.due(state).seat == 2


def test_in_another_players_step_a_correction_keeps_the_step_or_ends_the_game():
    table = Table(RACE.replace("{throw: {", "{throw: {who: others, ") + ENDS[0], 3)
    game = table.game
    assert played_on(game, with_figure(game, table.state, 1, "score", 2))[0][:2] == [(1, 1), (1, 2)]
    assert game.outcome(with_figure(game, table.state, 2, "score", 9)).winners == (2,)


def test_phases_pass_with_no_effect_and_a_turn_can_be_handed_to_anyone():
    game = load_design(ROOT / "tests" / "games" / "auction.yaml").play
    state, phases = game.start(3), []
    for _ in range(3):
        phases.append(game.due(state).phase)
        state = without_turn(game, state)
    assert phases == [Phase.SETUP, Phase.ROUND, Phase.TURN]
    assert (state.players, game.due(state).seat) == (game.start(3).players, 1)
    for before, seat in product((game.start(3), state), range(3)):
        assert game.due(handed_to(game, before, seat))[:2] == (seat, Phase.TURN)
    assert game.due(handed_to(game, state, None)).phase is Phase.ROUND
