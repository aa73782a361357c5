"""Games that others have counted and solved give the published answers."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from boardgen import load
from boardgen.engine import Kind, Move
from tests.support import ROOT

CLASSICS = ROOT / "tests" / "games" / "classics"


def classic(name):
    game = load(CLASSICS / f"{name}.yaml").play
    return game, settled(game, game.start(game.seats[0]))


def settled(game, state):
    while game.kind(state) is Kind.BETWEEN:
        state = game.apply(state, None)
    return state


def after(game, state, *events):
    for event in events:
        assert not isinstance(event, Move) or event in game.moves(state)
        state = settled(game, game.apply(state, event))
    return state


def children(game, state):
    return [settled(game, game.apply(state, move)) for move in game.moves(state)]


@pytest.mark.slow
def test_noughts_and_crosses_has_5478_positions_and_255168_games_and_is_a_draw():
    game, start = classic("noughts-and-crosses")
    positions = set()

    @cache
    def solved(state):
        """The number of games from here, and the result for seat 1 with best play."""
        positions.add(game.value(state, "owner"))
        if outcome := game.outcome(state):
            return 1, {(0,): 1, (): 0, (1,): -1}[outcome.winners]
        games, results = zip(*map(solved, children(game, state)), strict=True)
        return sum(games), (min if state.actor else max)(results)

    assert solved(start) == (255_168, 0)
    assert len(positions) == 5_478


@pytest.mark.slow
def test_reversi_has_the_known_numbers_of_openings():
    game, start = classic("reversi")
    states, counts = [start], [len(game.moves(start))]
    for _ in range(5):
        states = [child for state in states for child in children(game, state)]
        counts.append(sum(len(game.moves(state)) for state in states))
    assert counts == [4, 12, 56, 244, 1_396, 8_200]


def test_the_shortest_game_of_reversi_takes_all_discs_in_nine_moves():
    game, start = classic("reversi")
    cells = ["E6", "F4", "E3", "F6", "G5", "D6", "E7", "F5", "C5"]
    end = after(game, start, *(Move("place", (cell,)) for cell in cells))
    assert (game.outcome(end).winners, game.scores(end)) == ((0,), [13, 0])


def kuhn_games(game, state, chance=Fraction(1), choices=()):
    """Each whole game: its chance, its choices and seat 1's chips.

    A choice is an information state and a move. The information state is all that the chooser
    would know if the cards were secret: their seat, their own card and the moves so far.
    """
    if game.kind(state) is Kind.END:
        assert game.value(state, "chips", 0) == -game.value(state, "chips", 1)
        yield chance, choices, game.value(state, "chips", 0)
    elif game.kind(state) is Kind.THROW:
        for cards, share in game.throw(state).outcomes:
            exact = Fraction(share).limit_denominator(100)
            yield from kuhn_games(game, after(game, state, cards), chance * exact)
    else:
        known = state.actor, game.value(state, "card"), tuple(name for _, name in choices)
        for move in game.moves(state):
            later = (*choices, (known, move.name))
            yield from kuhn_games(game, after(game, state, move), chance, later)


def test_kuhns_poker_has_12_information_states_and_costs_seat_1_an_18th_of_a_chip():
    games = list(kuhn_games(*classic("kuhn-poker")))
    states = sorted({known for _, choices, _ in games for known, _ in choices})
    assert len(states) == 12

    # Kuhn's equilibrium, as the chance of a bet. Seat 1 never opens with one.
    third = Fraction(1, 3)
    bets = defaultdict(Fraction, {known: 1 for known in states if known[1] == "K" and known[2]})
    bets |= {(0, "Q", ("pass", "bet")): third, (1, "Q", ("bet",)): third}
    bets[1, "J", ("pass",)] = third

    def value(strategy):
        total = 0
        for chance, choices, chips in games:
            for known, name in choices:
                chance *= strategy[known] if name == "bet" else 1 - strategy[known]
            total += chance * chips
        return total

    def against_every_reply(seat):
        own = [known for known in states if known[0] == seat]
        replies = (dict(zip(own, each, strict=True)) for each in product((0, 1), repeat=len(own)))
        return [value(bets | reply) for reply in replies]

    assert max(against_every_reply(0)) == min(against_every_reply(1)) == Fraction(-1, 18)


def test_four_in_a_row_has_the_known_numbers_of_positions():
    game, start = classic("four-in-a-row")
    states, counts = {start}, []
    for _ in range(4):
        states = {child for state in states for child in children(game, state)}
        counts.append(len(states))
    assert counts == [7, 49, 238, 1_120]


def test_a_diagonal_wins_four_in_a_row():
    game, start = classic("four-in-a-row")
    end = after(game, start, *(Move("drop", (int(column),)) for column in "12233434464"))
    assert game.outcome(end) == ((0,), "line")


def test_a_last_seed_in_the_store_gives_another_turn_of_mancala():
    game, start = classic("mancala")
    assert [child.actor for child in children(game, start)] == [1, 1, 0, 1, 1, 1]


def test_hex_never_ends_in_a_draw():
    game, start = classic("hex")
    random, winners = Random(1), set()
    for _ in range(30):
        state = start
        while not game.outcome(state):  # A full board with no winner would have no legal move.
            state = after(game, state, random.choice(game.moves(state)))
        winners.add(game.outcome(state).winners)
    assert winners == {(0,), (1,)}
