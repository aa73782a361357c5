"""A legal game is found for a short log in games with cards, maps and any order of play."""

import pytest

from boardgen.engine.state import BETWEEN
from boardgen.referee.search.turn_search import is_legal
from tests.referee.own_order.cuts import cut_log, judged
from tests.referee.own_order.games import game_named

pytestmark = pytest.mark.slow


def assert_is_legal(game, played):
    state = game.start(played.players)
    for turn in played.turns:
        assert state.step == BETWEEN
        state = game.apply(state, None)
        for _, event in turn.events:
            assert is_legal(game, state, event)
            state = game.apply(state, event)


@pytest.mark.parametrize(
    ("name", "cut"),
    [
        ("white-dice", "with_gap"),
        ("white-dice", "checkpoints"),
        ("white-dice", "without_chance"),
        ("market", "checkpoints"),
        ("market", "without_chance"),
        ("woods", "from_the_middle"),
        ("woods", "mixed"),
        ("tricks", "with_gap"),
        ("tricks", "without_chance"),
        ("drafting", "mixed"),
        ("drafting", "without_chance"),
        ("auction", "checkpoints"),
        ("shedding", "with_gap"),
        ("reversi", "mixed"),
    ],
)
def test_a_short_log_is_consistent_and_claims_nothing_false(name, cut):
    lines, played = cut_log(name, cut, 0, most_turns=18)
    report, game = judged(name, lines, played.players), game_named(name)
    assert report.verdict == "consistent", report.text
    assert_is_legal(game, report.played)
    for seat, (player, figures) in enumerate(report.players.items()):
        for figure in figures.keys() - report.last_known.get(player, ()):
            assert figures[figure] == game.value(report.played.state, figure, seat), report.text


@pytest.mark.parametrize(
    ("name", "log"),
    [
        ("market", "Ann: work; Bob: work; Ann: buy Inn | score 2; Bob: buy Mill | income 4"),
        ("market", "...; Ann: buy Guild; ...; Bob: buy Tower"),
        ("market", "...; winner: Bob"),
        ("woods", "...; round 8: bar wood; Ann: place A1 B1 C1; Bob: ...; Ann: score 20"),
        ("white-dice", "Ann: 3 5, 2 | misses 1; set Ann misses 0; ...; Ann: misses 2"),
    ],
)
def test_the_guesses_give_what_later_lines_need(name, log):
    report = judged(name, log)
    assert report.verdict == "consistent", report.text
