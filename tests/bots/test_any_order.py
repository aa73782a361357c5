"""Every bot plays for itself, and only on what it may know, in every order of play."""

from collections import Counter
from random import Random

import pytest

from boardgen import load, simulate
from boardgen.bots import make_bot, play_game
from boardgen.bots.learning.estimate import untrained
from boardgen.bots.learning.self_play import Training
from boardgen.bots.simple import DesignersBot, RandomBot
from boardgen.bots.tree.mcts import Tree
from boardgen.bots.tree.playouts import Luck
from boardgen.engine import Kind, Move
from tests.bots.small_bots import (
    KINDS,
    PRICES,
    TREES,
    first_choice,
    first_moves,
    game_of,
    small_bot,
)
from tests.engine.order_games import order_game
from tests.support import FUZZ_ROUNDS, ROOT, write

HANDS = """
play:
  players: 2
  state: {player: {sign: 0}}
  round:
    show:
      who: players
      together: true
      choose: {show: {pick: {n: range(3)}, do: sign = n}}
  endings:
    shown: {when: round_number == 1, after: round, highest: "(sign - others[0].sign) % 3 == 1"}
  bots:
    peeker: {show: "(n - others[0].sign) % 3 == 1"}
"""
ONE_ROUND = "endings: {over: {when: round_number == 1, after: round, highest: score}}"


@pytest.mark.parametrize("kind", [*KINDS, "random", "peeker"])
def test_a_secret_choice_is_the_same_whatever_was_chosen_before(kind):
    game = game_of(HANDS)
    others = {"random": RandomBot(game), "peeker": DesignersBot(game, "peeker")}
    bot = others.get(kind) or small_bot(kind, game, 2)
    states = [game.apply(first_choice(game, 2), Move("show", (n,))) for n in range(3)]
    for seed in range(10):
        assert len({bot.choose(state, Random(seed)) for state in states}) == 1


@pytest.mark.slow
@pytest.mark.parametrize("kind", [*TREES, "cautious"])
def test_no_seat_wins_rock_paper_scissors(tmp_path, kind):
    design = load(write(tmp_path / "hands.yaml", HANDS))
    game = design.play
    bot = small_bot(kind, game, 2, work=600) if kind in TREES else make_bot(design, kind, 2)
    games = [play_game(game, [bot] * 2, Random(seed)) for seed in range(240)]
    results = Counter(played.outcome.winners for played in games)
    assert all(55 < results[winners] < 105 for winners in [(0,), (1,), (0, 1)])


@pytest.mark.parametrize("kind", TREES)
def test_a_later_chooser_is_not_taken_to_see_my_move(kind):
    """If the guard could see it, hiding would always fail, and a share would be the best."""
    text = """
    play:
      players: 2
      state: {player: {door: 0}, table: {is_shared: false}}
      round:
        choose:
          who: players
          together: true
          choose:
            go: {pick: {n: range(6)}, do: door = n}
            share: {require: {first: seat == 0}, do: is_shared = true}
      endings:
        over:
          when: round_number == 1
          after: round
          highest: is_shared or (door == others[0].door) == seat
    """
    assert first_moves(kind, text) == {"go"}


def test_the_tree_learns_one_reply_to_all_secret_moves():
    game = game_of(HANDS)
    tree = Tree(game, untrained(game, 2), PRICES, 0, Luck(has_throws=False))
    root = tree.node(first_choice(game, 2))
    for index in range(len(tree.choice(root).moves)):
        tree.visit(root, index)
    assert [sum(child.choice.visits) for child in root.children.values()] == [3, 3, 3]


@pytest.mark.parametrize("kind", KINDS)
def test_a_choice_in_my_turn_serves_whoever_makes_it(kind):
    text = f"""
    play:
      players: 2
      state: {{player: {{score: 0}}}}
      skip: seat == 1
      turn:
        act:
          choose:
            trust: {{}}
            keep: {{do: score += 1, then: end}}
        answer:
          who: others
          choose:
            give: {{do: active.score += 9}}
            take: {{do: score += 9}}
      {ONE_ROUND}
    """
    assert first_moves(kind, text) == {"keep"}
    game = game_of(text)
    asked = game.apply(first_choice(game, 2), Move("trust"))
    assert small_bot(kind, game, 2).choose(asked, Random(0)) == Move("take")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize(
    ("scoring", "compared"),
    [
        ("final: {tally: {who: players, do: score += 3 * gems}}", "score"),
        ("round_end: {tally: {who: players, do: 'score, gems = score + 3 * gems, 0'}}", "score"),
        ("define: {points: score + 3 * gems}", "points"),
    ],
)
def test_points_that_are_added_up_later_count(kind, players, scoring, compared):
    text = f"""
    play:
      players: [1, 2]
      state: {{player: {{score: 0, gems: 0}}}}
      turn:
        act: {{choose: {{coin: {{do: score += 1}}, gem: {{do: gems += 1}}}}}}
      {scoring}
      endings: {{over: {{when: round_number == 4, after: round, highest: {compared}}}}}
    """
    assert first_moves(kind, text, players) == {"gem"}


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_a_partners_points_are_as_good_as_my_own(kind):
    text = """
    play:
      players: 4
      state: {player: {score: 0}}
      define:
        ours(n): players[n % 2].score + players[n % 2 + 2].score
      turn:
        act:
          choose:
            keep: {do: score += 2}
            help: {do: "players[(seat + 2) % 4].score += 3"}
      endings:
        over:
          when: round_number == 2
          after: round
          WINNER
    """
    named = 'winner: "[p for p in players if ours(p.seat) > ours(p.seat + 1)]"'
    teams = Training(game_of(text.replace("WINNER", named)), 4).weights.teams
    assert teams == [[0, 2], [1, 3], [0, 2], [1, 3]]
    scored = text.replace("WINNER", "highest: ours(seat)")
    assert first_moves(kind, scored, 4, knows_teams=True) == {"help"}


@pytest.mark.slow
def test_cautious_learns_what_makes_a_team_win():
    figures = simulate(
        ROOT / "tests/games/auction.yaml", bots="cautious,random,cautious,random", games=60
    ).figures
    assert figures["wins.1"].value > 0.6


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(FUZZ_ROUNDS // 10))
def test_in_any_mix_of_the_keys_moves_are_legal_and_owe_nothing_to_secret_ones(seed):
    game = game_of(order_game(seed))
    bots = [small_bot(kind, game, 3, work=500) for kind in KINDS]
    played = play_game(game, bots, Random(seed), turn_limit=12)  # It refuses an illegal move.
    choices = [
        state
        for turn in played.turns
        for state, _ in turn.events
        if game.kind(state) is Kind.CHOICE and game.before_choices(state) != state
    ]
    for state in choices[:4]:
        for bot in bots:
            blind = game.before_choices(state)
            assert bot.choose(state, Random(1)) == bot.choose(blind, Random(1))
