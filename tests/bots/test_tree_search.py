"""The tree search, and how `search` picks its method."""

import pickle
from collections import Counter
from functools import cache
from random import Random

import pytest

from boardgen import load
from boardgen.bots import make_bot, play_game
from boardgen.bots.dice_games import is_dice_game
from boardgen.bots.learning.estimate import untrained
from boardgen.bots.learning.patterns import MapReader
from boardgen.bots.learning.prices import prices_of
from boardgen.bots.search import method_of
from boardgen.bots.simple import RandomBot
from boardgen.bots.tree.method_trial import tree_effort
from boardgen.cli.lab_options import default_games
from boardgen.engine import Kind, Move
from tests.bots.small_bots import (
    TREES,
    first_choice,
    first_moves,
    game_of,
    small_bot,
    wins_against_random,
)
from tests.support import ROOT, run, write

CLASSICS = ROOT / "tests/games/classics"
NIM = """
play:
  players: 2
  state: {table: {heap: HEAP}}
  turn:
    act: {choose: {take: {pick: {n: "range(1, min(heap, 3) + 1)"}, do: heap -= n}}}
  endings: {last: {when: heap == 0, winner: me}}
"""


@pytest.mark.parametrize("kind", TREES)
@pytest.mark.parametrize("heap", [9, 10, 11])
def test_it_proves_a_win_at_nim(kind, heap):
    game = game_of(NIM.replace("HEAP", str(heap)))
    bot, state = small_bot(kind, game, 2, work=60_000), first_choice(game, 2)
    assert {bot.choose(state, Random(seed)) for seed in range(3)} == {Move("take", (heap % 4,))}


@pytest.mark.parametrize("kind", TREES)
def test_it_weighs_a_gamble_by_its_odds(kind):
    text = """
    play:
      players: 1
      state: {player: {score: 0}}
      turn:
        act: {choose: {gamble: {}, keep: {do: score += SURE, then: end}}}
        throw: {roll: {into: die}, do: score += die}
      endings: {over: {when: round_number == 1, after: round, highest: score}}
    """
    assert first_moves(kind, text.replace("SURE", "3"), 1) == {"gamble"}
    assert first_moves(kind, text.replace("SURE", "4"), 1) == {"keep"}


@pytest.mark.parametrize("kind", TREES)
def test_it_does_not_go_round_in_circles(kind):
    game = game_of(
        """
        play:
          players: 1
          state: {player: {score: 0}, turn: {which: 0}}
          turn:
            decide:
              choose:
                swap: {do: which = 1 - which, then: decide}
                take: {do: score -= 2 - which}
          endings: {over: {when: round_number == 6, after: round, highest: score}}
        """
    )
    played = play_game(game, [small_bot(kind, game, 1)], Random(0))
    assert game.scores(played.state)[0] > -9


@pytest.mark.slow
def test_a_few_playouts_beat_random_moves_at_four_in_a_row():
    game = load(CLASSICS / "four-in-a-row.yaml").play
    assert wins_against_random(game, small_bot("playouts", game, 2, work=5_000), 4) == 4


@pytest.mark.slow
def test_search_loses_no_game_of_noughts_and_crosses_that_can_be_played():
    design = load(CLASSICS / "noughts-and-crosses.yaml")
    game, bot = design.play, make_bot(design, "search", 2)

    @cache
    def can_lose(state, seat):
        if game.kind(state) is Kind.END:
            return game.outcome(state).winners == (1 - seat,)
        if game.kind(state) is Kind.BETWEEN:
            events = [None]
        elif state.actor == seat:
            events = {bot.choose(state, Random(seed)) for seed in range(12)}
        else:
            events = game.moves(state)
        return any(can_lose(game.apply(state, event), seat) for event in events)

    assert method_of(bot) == "perfect play"
    assert not can_lose(game.start(2), 0)
    assert not can_lose(game.start(2), 1)
    assert len({bot.choose(first_choice(game, 2), Random(seed)) for seed in range(12)}) > 3


@pytest.mark.parametrize("kind", TREES)
def test_a_seed_gives_the_same_game_whatever_was_played_before(kind):
    game = load(ROOT / "tests/games/white-dice.yaml").play
    bot = small_bot(kind, game, 2, work=1_000)

    def states(player, seed):
        return [turn.after for turn in play_game(game, [player] * 2, Random(seed)).turns]

    first = states(bot, 1)
    assert states(bot, 2) != first
    assert states(bot, 1) == states(pickle.loads(pickle.dumps(bot)), 1) == first


def test_prices_do_not_depend_on_what_the_engine_remembers():
    game = load(CLASSICS / "four-in-a-row.yaml").play
    features = untrained(game, 2).features
    games = [play_game(game, [RandomBot(game)] * 2, Random(0))]
    prices = prices_of(game, features, games)
    assert prices_of(game, features, games) == prices
    assert prices.move > 20  # Each move has all the lines looked through.


@pytest.mark.parametrize(
    "layout", ["pig", "shut-the-box", "yacht", "farkle", "bee-line", "forage", "pole-race"]
)
def test_dice_games_keep_the_turn_search(layout):
    assert is_dice_game(load(layout).play)


@pytest.mark.parametrize("layout", ["white-dice", "tricks", "shedding", "classics/mancala"])
def test_games_in_which_the_others_moves_matter_do_not(layout):
    assert not is_dice_game(load(ROOT / f"tests/games/{layout}.yaml").play)


def test_nor_does_a_card_game_with_one_roll_in_a_turn(tmp_path):
    write(tmp_path / "cards.csv", "name,points\nHut,1\nMill,2\n")
    layout = """
        rules: {cards: {from: cards.csv}}
        play:
          players: 2
          state: {player: {score: 0}}
          turn:
            throw: {roll: {into: die}}
            act: {choose: {buy: {pick: {card: deck_of(rules.cards)}, do: score += card.points}}}
          endings: {rich: {when: score > 20, winner: me}}
        """
    assert not is_dice_game(load(write(tmp_path / "town.yaml", layout)).play)


@pytest.mark.slow
def test_the_trial_picks_playouts_where_the_estimate_knows_nothing(monkeypatch):
    """What is saved pays only at the end, by a rule that no goal or score shows beforehand."""
    monkeypatch.setattr("boardgen.bots.tree.method_trial.GAME_WORK", 200_000)
    game = game_of(
        """
        play:
          players: 2
          state: {player: {saved: 0}}
          turn:
            act: {choose: {save: {pick: {n: range(4)}, do: saved += n}}}
          endings:
            over: {when: round_number == 8, after: round, highest: saved * (round_number == 8)}
        """
    )
    assert tree_effort(game, untrained(game, 2), 10**7, lambda share: None).horizon > 0


def test_a_map_is_read_alike_however_it_is_turned():
    reader = MapReader(load(CLASSICS / "reversi.yaml").play.rules.maps["board"])
    corner, other_corner, edge = (
        sum((Counter({name: times}) for name, times in reader.summed_up([cells])[0]), Counter())
        for cells in [("A1", "B1"), ("H7", "H8"), ("C1", "D1")]
    )
    assert corner == other_corner != edge
    assert corner["True beside True"] == 1


@pytest.mark.slow
def test_fewer_games_are_played_by_default_where_a_tree_is_searched(monkeypatch):
    monkeypatch.setattr(
        "boardgen.lab.runs.simulation.make_bot", lambda design, *more: RandomBot(design.play)
    )
    slow = run("simulate", ROOT / "tests/games/white-dice.yaml", "--workers=1")
    assert ": 200 games" in slow.out
    assert "200 games, not 2,000" in slow.err
    assert default_games(2000, [(load("pig"), None)], "strong") == 2000
    assert default_games(2000, [(load(ROOT / "tests/games/tricks.yaml"), 3)], "cautious") == 2000
