"""Rival bots with the same sheet and the same dice part ways, as people would."""

from random import Random

import pytest

from boardgen.bots import play_game
from boardgen.engine import Kind
from tests.bots.small_bots import KINDS, game_of, small_bot

# The best row is always the first, but by very little. Spoiling the sheet is far worse.
ROWS = """
play:
  players: [1, 2]
  state: {player: {score: 0}}
  round:
    throw: {roll: {into: die}}
    write:
      who: players
      together: TOGETHER
      choose:
        mark: {pick: {row: range(4)}, do: score += die - row / 97 / round_number}
        spoil: {do: score -= 5}
  endings: {over: {when: round_number == 6, after: round, highest: score}}
"""


def moves_in(game, played):
    events = (each for turn in played.turns for each in turn.events)
    return [(state, move) for state, move in events if game.kind(state) is Kind.CHOICE]


@pytest.mark.parametrize("together", ["true", "false"])
@pytest.mark.parametrize("kind", KINDS)
def test_rivals_seldom_tie_and_make_no_bad_move_to_avoid_it(kind, together):
    game = game_of(ROWS.replace("TOGETHER", together))
    bot = small_bot(kind, game, 2, work=1_500)
    games = [play_game(game, [bot] * 2, Random(seed)) for seed in range(12)]
    assert sum(len(played.outcome.winners) > 1 for played in games) <= 2
    assert {move.name for played in games for _, move in moves_in(game, played)} == {"mark"}
    assert play_game(game, [bot] * 2, Random(0)).state == games[0].state


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["turn search", "tree"])
def test_no_seat_pays_for_all(kind):
    game = game_of(ROWS.replace("TOGETHER", "false"))
    bot = small_bot(kind, game, 2, work=1_500)
    winners = [play_game(game, [bot] * 2, Random(seed)).outcome.winners for seed in range(40)]
    assert min(winners.count((0,)), winners.count((1,))) > 10


def test_a_bot_with_no_rival_alike_makes_its_best_move():
    game = game_of(ROWS.replace("TOGETHER", "true"))
    bot = small_bot("turn search", game, 1)
    games = [play_game(game, [bot], Random(seed)) for seed in range(4)]
    assert {move.picks for played in games for _, move in moves_in(game, played)} == {(0,)}
