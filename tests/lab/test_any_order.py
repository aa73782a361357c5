"""The lab's figures in games with any order of play, against values that are worked out by hand."""

import json
from collections import Counter
from random import Random

import pytest

from boardgen import load
from boardgen.bots import make_bot, play_game
from boardgen.engine import Move
from boardgen.lab.measures.measurer import Measurer
from boardgen.lab.measures.unknowns import Unknowns
from boardgen.lab.runs.replays import Replayer
from tests.engine.order_games import order_game
from tests.support import FUZZ_ROUNDS, ROOT, run, write

CLASSICS = ROOT / "tests" / "games" / "classics"

# Seat 3 always takes, and the others always wait. A take costs the player in turn 1, and gains 2.
TOLL = """
    play:
      players: 3
      state: {player: {score: 0}}
      setup:
        fund: {who: players, do: score = 10}
      turn:
        offer:
          who: others
          choose:
            take:
              require: {last: seat == 2}
              do: [score += 2, "players[active.seat].score -= 1"]
            wait: {require: {rest: seat != 2}}
      round_end:
        wages: {who: players, do: score += 1}
      final:
        double: {who: players, do: score *= 2}
      endings:
        done: {when: round_number == 2, after: round, highest: score}
    measures:
      turn_gain: {mean: score - before(score)}
      turn_takes: {mean: moves(take)}
      round_gain: {each: round, mean: score - before(score), when: seat == 2}
      round_low: {each: round, mean: min(during(score)), when: seat == 0}
      round_takes: {each: round, mean: moves(take)}
      winner_takes: {each: player, mean: moves(take), when: won}
      passes: {each: game, mean: moves(wait)}
"""
TEAMS = """
    play:
      players: 4
      turn:
        throw: {roll: {into: die, faces: d4}}
      endings:
        hit: {when: die == 4, winner: "[seat, (seat + 2) % 4]"}
"""
SHOP = """
    rules:
      cards: {from: cards.csv}
    play:
      players: 2
      maps: {town: {squares: [2, 1]}}
      state:
        table: {deck: deck_of(rules.cards)}
        player: {score: 0, hand: [], owned: [], plots: []}
      setup:
        deal: {who: players, draw: {add_to: hand, from: deck, count: 2}}
      next_player: others[0]
      turn:
        act:
          who: active
          choose:
            build:
              pick: {card: hand, cell: town.cells}
              do: ["owned += [card]", "plots += [cell]", run(card.effect)]
      endings:
        done: {when: round_number == 1, after: round, highest: score}
    measures:
      card: {among: rules.cards, bought: owned}
      plot: {among: town.cells, each: player, share: item in plots}
      dealt: {each: player, mean: len(faces(hand))}
"""
CARDS = "name,copies,effect,art\nMill,3,score += 1,a\nBank,1,score += 5,b\nRuin,0,score += 9,c\n"


def simulated(layout, games, *flags):
    options = ("--bots", "random", "--games", games, "--workers", 1, "--json")
    result = run("simulate", layout, *options, *flags)
    assert result.status == 0, result.err
    return json.loads(result.out)


def values(summary):
    return {key: figure["value"] for key, figure in summary["figures"].items()}


def recorded(log, layout):
    result = run("stats", log, "--layout", layout, "--games", 0, "--json")
    return values(json.loads(result.out)["groups"][0]["recorded"])


def shop(folder):
    write(folder / "cards.csv", CARDS)
    return write(folder / "shop.yaml", SHOP)


def assert_near(summary, expected):
    for key, value in expected.items():
        figure = summary["figures"][key]
        assert abs(figure["value"] - value) <= figure["high"] - figure["low"], key


TOLL_FIGURES = {
    "wins.3": 1,
    "rounds": 2,
    "turns": 6,
    "score": (20 + 20 + 40) / 3,
    "player.score": (20 + 20 + 40) / 3,
    "move.take.takers_win": 1,
    "move.wait.takers_win": 0,
    "turn_gain": -2 / 3,
    "turn_takes": 0,
    "round_gain": 5,
    "round_low": 9,
    "round_takes": 2 / 3,
    "winner_takes": 4,
    "passes": 8,
}


def test_a_move_counts_for_its_actor_and_the_score_is_that_after_final(tmp_path):
    found = values(simulated(write(tmp_path / "toll.yaml", TOLL), 3))
    assert {key: found[key] for key in TOLL_FIGURES} == pytest.approx(TOLL_FIGURES)


def test_stats_gives_the_same_figures_from_a_log(tmp_path):
    log = tmp_path / "toll.log"
    simulated(write(tmp_path / "toll.yaml", TOLL), 3, "--logs", log)
    found = recorded(log, tmp_path / "toll.yaml")
    assert {key: found[key] for key in TOLL_FIGURES} == pytest.approx(TOLL_FIGURES)


def test_a_round_that_a_log_leaves_unfinished_is_not_counted(tmp_path):
    measure = "measures: {gain: {each: round, mean: score - before(score)}}"
    layout = write(tmp_path / "bids.yaml", (CLASSICS / "goofspiel.yaml").read_text() + measure)
    lines = ["game: bids", "players: Ann, Bob", "round: 4", "Ann: bid 5", "Bob: bid 2"]
    log = write(tmp_path / "bids.log", "\n".join([*lines, "round: 1", "Ann: bid 1"]))
    assert recorded(log, layout)["gain"] == (4 + 0) / 2


def test_a_bare_result_can_be_a_teams_win(tmp_path):
    log = write(tmp_path / "teams.log", "game: teams\nresult: Ann 0, Bob 1, Cy 0, Di 1")
    found = recorded(log, write(tmp_path / "teams.yaml", TEAMS))
    assert [found[key] for key in ("wins.1", "wins.2", "wins.4", "ties")] == [0, 1, 1, 0]


def test_partners_win_together_and_do_not_tie(tmp_path):
    summary = simulated(write(tmp_path / "teams.yaml", TEAMS), 1000)
    assert_near(summary, {"wins.1": 4 / 7, "wins.2": 3 / 7, "turns": 4})
    assert summary["wins"][:2] == summary["wins"][2:]
    assert (sum(summary["wins"]), values(summary)["ties"]) == (2000, 0)


def test_an_ending_that_names_everyone_is_a_tie(tmp_path):
    everyone = "play.endings.all={when: die == 1, winner: players}"
    summary = simulated(write(tmp_path / "teams.yaml", TEAMS), 100, "--set", everyone)
    assert values(summary)["ties"] == values(summary)["ending.all"] > 0


@pytest.mark.slow
def test_random_noughts_and_crosses_has_the_known_seat_advantage():
    summary = simulated(CLASSICS / "noughts-and-crosses.yaml", 1000)
    assert_near(summary, {"wins.1": 737 / 1260, "wins.2": 363 / 1260, "nobody_wins": 8 / 63})


@pytest.mark.slow
def test_a_game_of_one_long_round_is_measured_in_turns(tmp_path):
    # Seat 1 wins half of the showdowns, a bet that is folded to, and not when it folds itself.
    layout, page = CLASSICS / "kuhn-poker.yaml", tmp_path / "kuhn.html"
    expected = {"turns": 2.25, "wins.1": 5 / 16 + 1 / 4, "move.bet.taken": 0.5, "rounds": 1}
    assert_near(simulated(layout, 1000), expected)
    text = run("simulate", layout, "--bots", "random", "--games", 50, "--report", page).out
    assert "turns on average" in text
    assert "Games took from 2 to 3 turns" in page.read_text()


def test_a_game_with_no_turns_has_rounds_only():
    summary = simulated(CLASSICS / "goofspiel.yaml", 10)
    assert (summary["turns"], summary["lengths"]) == (0, {"5": 10})
    assert "turns" not in summary["figures"]
    assert summary["figures"]["move.bid.taken"]["n"] == 10 * 5 * 2
    assert summary["figures"]["move.bid.takers_win"]["n"] == 10 * 2


@pytest.mark.slow
def test_a_turns_measure_is_refused_in_a_game_with_no_turns(tmp_path):
    text = (CLASSICS / "goofspiel.yaml").read_text() + "measures: {gain: {mean: score}}"
    result = run("check", write(tmp_path / "game.yaml", text))
    assert "the game has no turns" in result.err
    assert "each: round" in result.err


def test_extra_turns_are_counted():
    layout = CLASSICS / "mancala.yaml"
    summary = simulated(layout, 10)
    assert summary["turns"] == summary["figures"]["move.sow.taken"]["n"]


def test_cards_and_cells_are_items(tmp_path):
    summary = simulated(shop(tmp_path), 600)
    expected = {"card.Bank.taken": 1 / 4, "card.Mill.first": 3 / 4, "plot.B1": 1 / 2}
    assert_near(summary, expected)
    found = values(summary)
    assert (found["card.Bank.takers_win"], found["card.Ruin.taken"], found["dealt"]) == (1, 0, 2)


@pytest.mark.slow
def test_the_engines_own_names_are_never_shown(tmp_path):
    text = (ROOT / "tests" / "games" / "deals.yaml").read_text()
    layout = write(tmp_path / "deals.yaml", text + "measures: {it: {mean: len(during(is_dealt))}}")
    assert "_is_dealt" not in run("check", layout).err
    assert not [key for key in simulated(write(layout, text), 2)["figures"] if "._" in key]


@pytest.mark.parametrize(
    "change",
    [
        "cards.Ruin.effect=score += 8",
        "play.next_player=others[0] if score < 99 else seat",
        "play.turn.act.who=active if score < 99 else others",
        "play.maps.town.diagonals=true",
    ],
)
def test_versions_share_no_games_if_their_order_texts_or_maps_differ(tmp_path, change):
    layout, bots = shop(tmp_path), ["random"] * 2
    assert Replayer(load(layout), load(layout, ["cards.Mill.art=z"]), bots).starts_alike()
    assert not Replayer(load(layout), load(layout, [change]), bots).starts_alike()


@pytest.mark.parametrize(("last_round", "is_same"), [(5, True), (0, False)])
def test_a_game_with_no_turns_is_replayed_only_as_far_as_it_went(tmp_path, last_round, is_same):
    text = """
        rules: {last: 5, paint: 1}
        play:
          players: 2
          round: {wait: {do: pass}}
          endings: {done: {when: round_number == rules.last, after: round, winner: nobody}}
    """
    layout = write(tmp_path / "idle.yaml", text)
    old, new = load(layout), load(layout, [f"last={last_round}", "paint=2"])
    played = play_game(old.play, [make_bot(old, "random", 2)] * 2, Random(1))
    assert bool(Replayer(old, new, ["random"] * 2)(played, 1, 0)) == is_same


@pytest.mark.parametrize("seed", range(FUZZ_ROUNDS // 10))
def test_any_mix_of_the_keys_is_counted_as_played_and_replays_under_its_own_rules(tmp_path, seed):
    design = load(write(tmp_path / "game.yaml", order_game(seed)))
    played = play_game(design.play, [make_bot(design, "random", 3)] * 3, Random(seed))
    events = (each for turn in played.turns for each in turn.events)
    made = Counter((move.name, state.actor) for state, move in events if isinstance(move, Move))
    counts = {key: rest for key, *rest in Measurer(design, 3).measured([played], Unknowns())[1]}
    for name in {name for name, _ in made}:
        takers = [seat for seat in range(3) if made[name, seat]]
        assert counts[f"move.{name}.taken"][0] == sum(made[name, seat] for seat in takers)
        assert counts[f"move.{name}.takers_win"][1] == len(takers)
    again = Replayer(design, design, ["random"] * 3)(played, 1, 0)
    assert [turn.after.players for turn in again.turns] == [t.after.players for t in played.turns]
