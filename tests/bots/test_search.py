"""The general bots: against exact answers, a plain search and each other."""

import pickle
from functools import cache
from random import Random

import pytest

from boardgen import load, simulate
from boardgen.bots import make_bot, play_game
from boardgen.bots.expectimax.lookahead import Lookahead, SearchLimits
from boardgen.bots.learning.estimate import untrained
from boardgen.bots.learning.store import skill_file
from boardgen.engine import Kind
from tests.support import write

pytestmark = pytest.mark.slow

EXAMPLES = ["pig", "shut-the-box", "yacht", "farkle", "bee-line", "forage"]


def random_games(design, games):
    players = design.play.seats[0]
    bots, random = [make_bot(design, "random", players)] * players, Random(1)
    return [play_game(design.play, bots, random) for _ in range(games)]


@pytest.mark.parametrize("layout", [*EXAMPLES, "pole-race", "polar-rollers"])
def test_a_whole_turn_is_the_same_as_its_events_one_by_one(layout):
    design = load(layout)
    game = design.play
    for played in random_games(design, 3):
        for turn in played.turns:
            state = game.apply(turn.before, None)
            for _, event in turn.events:
                is_throw = game.kind(state) is Kind.THROW
                assert game.throw(state).allows(event) if is_throw else game.is_legal(state, event)
                state = game.apply(state, event)
            assert state == turn.after


def test_search_shuts_the_box_as_often_as_can_be():
    design = load("shut-the-box")
    game, bot = design.play, make_bot(design, "search", 1)

    @cache
    def chance(state):
        kind = game.kind(state)
        if kind is Kind.END:
            return len(game.outcome(state).winners)
        if kind is Kind.THROW:
            branches = game.throw(state).outcomes
        else:
            branches = [(bot.choose(state, Random(0)) if kind is Kind.CHOICE else None, 1)]
        return sum(p * chance(game.canonical(game.apply(state, event))) for event, p in branches)

    assert chance(game.start(1)) == pytest.approx(0.0976137, abs=1e-6)


@pytest.mark.parametrize(
    ("layout", "settings"),
    [
        ("pig", []),
        ("farkle", ["opening=0"]),
        ("forage", []),
        ("yacht", ["boxes=[ones, full_house]"]),
        ("polar-rollers", []),
    ],
)
def test_the_shared_turn_graph_gives_the_moves_of_a_plain_search(layout, settings):
    design = load(layout, settings)
    game = design.play
    estimate = untrained(game, game.seats[0])
    bot = Lookahead(game, estimate, SearchLimits(1, 500, 10**7))

    @cache
    def value(state, depth):
        if state.step < 0:
            return estimate(state)
        if game.kind(state) is Kind.THROW:
            if not depth:
                return float("-inf")
            return sum(p * value(game.apply(state, f), 0) for f, p in game.throw(state).outcomes)
        return max(value(game.apply(state, move), depth) for move in game.moves(state))

    events = [pair for g in random_games(design, 5) for turn in g.turns for pair in turn.events]
    choices = [state for state, _ in events if game.kind(state) is Kind.CHOICE]
    for state in choices[:: len(choices) // 8]:
        chosen = game.apply(state, bot.choose(state, Random(0)))
        assert value(chosen, 1) == pytest.approx(value(state, 1), abs=1e-7)


def test_search_is_as_good_as_hold_at_20_and_better_than_cautious():
    def wins(bots):
        return simulate("pig", bots=bots, games=200, workers=1).figures["wins.2"]

    assert wins("hold-at-20,search").value > 0.45
    assert wins("cautious,search").value > 0.5
    assert wins("random,cautious").low > 0.7


def test_a_bot_is_the_same_learnt_afresh_stored_or_sent_to_a_worker():
    design = load("pig", ["target=60"])

    def played(bot):
        game = play_game(design.play, [bot] * 2, Random(3))
        return bot.estimate.weights.facts, [turn.after for turn in game.turns]

    fresh, file = make_bot(design, "cautious", 2), skill_file(design, "cautious", 2)
    assert file.exists()
    assert played(make_bot(design, "cautious", 2)) == played(fresh)
    assert played(pickle.loads(pickle.dumps(fresh))) == played(fresh)
    file.write_text("[1, ")
    assert played(make_bot(design, "cautious", 2)) == played(fresh)


def test_search_gives_the_same_games_on_any_number_of_workers():
    alone, shared = (simulate("pig", games=20, workers=workers) for workers in (1, 2))
    assert alone.bots == ("search", "search")
    assert alone == shared


def test_search_plays_for_a_low_score_and_does_not_go_round_in_circles(tmp_path):
    layout = write(
        tmp_path / "golf.yaml",
        """
        play:
          players: [1, 1]
          state: {player: {strokes: 0}, turn: {which: 0}}
          turn:
            throw: {roll: {into: dice, count: 2}}
            decide:
              choose:
                swap: {do: which = 1 - which, then: decide}
                take: {do: "strokes += dice[which] - 4"}
          endings:
            home: {when: round_number == 3, after: round, lowest: strokes}
        """,
    )
    score = simulate(layout, games=400, workers=1).figures["score"]
    assert score.low < 3 * (91 / 36 - 4) < score.high < 0


def test_a_designers_bot_plays_by_its_ratings():
    design = load("pig")
    game, bot = design.play, make_bot(design, "Hold-At-20", 2)
    for turn in play_game(game, [bot] * 2, Random(1)).turns:
        for state, move in list(turn.events)[1::2]:
            points, score = game.value(state, "points"), game.value(state, "score")
            assert (move.name == "stop") == (points >= 20 or score + points >= 100)
