"""The order of play, as docs/order.md describes it."""

import pickle
from random import Random

import pytest

from boardgen.design import load_design
from boardgen.engine import Game, Kind, Phase
from boardgen.engine.language.values import frozen
from boardgen.engine.state import BETWEEN, Agenda
from boardgen.layout.yaml.parser import parse_yaml
from boardgen.layout.yaml.tree import Scalar
from tests.engine.order_games import order_game
from tests.engine.tables import Table, game_of, mistakes, pointed_at
from tests.engine.varied_games import GAMES, game_named, random_game
from tests.support import FUZZ_ROUNDS, ROOT

SCORE = "state: {player: {score: 0}, table: {trail: []}}\n"
SCORING = SCORE + "turn: {throw: {roll: {into: die}, do: score += die}}\n"


def sample(name):
    return load_design(ROOT / "tests" / "games" / f"{name}.yaml").play


def test_setup_is_taken_once_by_seat_one_and_its_throw_lasts():
    table = Table("first_player: passes\nsetup: {weather: {roll: {into: sky}}}", 3)
    assert table.throws(5, *[1] * 6) == [0, 0, 1, 2, 1, 2, 0]
    assert table["sky"] == 5


def test_each_phase_is_due_in_its_order():
    steps = "{a: {roll: {into: die}}}"
    keys = "".join(f"{key}: {steps}\n" for key in ("setup", "round", "round_end", "final"))
    game = game_of(keys + "endings: {two: {when: round_number == 2, after: round, winner: me}}")
    turns = random_game(game, 2, Random(0)).turns
    one_round = [Phase.ROUND, Phase.TURN, Phase.TURN, Phase.ROUND_END]
    assert [turn.phase for turn in turns] == [Phase.SETUP, *one_round * 2, Phase.FINAL]


@pytest.mark.parametrize(
    ("after", "throws", "scores"),
    [
        ("", [1, 6], [101, 106, 100]),
        ("after: round,", [1, 6, 1], [111, 116, 111]),
        ("after: others,", [1, 6, 1, 1], [112, 116, 111]),
    ],
)
def test_final_follows_every_ending_and_round_end_only_a_whole_round(after, throws, scores):
    table = Table(
        SCORING + "round_end: {pay: {who: players, do: score += 10}}\n"
        "final: {bonus: {who: players, do: score += 100}}\n"
        f"endings: {{six: {{when: die == 6, {after} highest: score}}}}",
        3,
    )
    table.throws(*throws)
    assert (table.each("score"), table.outcome) == (scores, ((1,), "six"))


def test_final_scoring_can_change_the_winner_and_meets_no_ending():
    table = Table(
        SCORING + "final: {a: {who: 1, do: score += 9}, b: {who: 0, do: score += 1}}\n"
        "endings: {big: {when: score > 8, winner: nobody}, six: {when: score == 6, highest: score}}"
    )
    assert (table.throw(6).outcome, table.each("score")) == (((1,), "six"), [7, 9])


def test_all_are_paid_before_an_ending_is_asked():
    table = Table(
        SCORING + "round_end: {pay: {who: players, do: score += 10}}\n"
        "endings: {ten: {when: score >= 10, highest: score}}"
    )
    assert table.throw(1).throw(2).outcome.winners == (1,)


def test_a_game_may_have_no_turns():
    table = Table(
        SCORE + "first_player: passes\nturn:\n"
        "round: {a: {who: '[active] + others', roll: {into: die}, do: score += die}}\n"
        "endings: {two: {when: round_number == 2, after: round, highest: score}}"
    )
    assert (table.throws(1, 2, 3, 6), table.outcome.winners) == ([0, 1, 1, 0], (0,))


@pytest.mark.parametrize(
    ("keys", "throws", "seats"),
    [
        ("first_player: 'best({p.seat: p.score for p in players})'", [1, 5, 2, 1], [0, 1, 2, 1]),
        ("first_player: players[2]", [1] * 4, [2, 0, 1, 2]),
        ("first_player: round_number % 3", [1] * 4, [1, 2, 0, 2]),
        ("next_player: (seat - 1) % 3", [1] * 5, [0, 2, 1, 0, 2]),
        ("next_player: seat if die == 6 else null", [6, 1, 1, 1, 1], [0, 0, 1, 2, 0]),
        ("next_player: seat if die == 6 else null\nfirst_player: 0", [6, 1, 1, 1], [0, 0, 1, 0]),
        ("next_player: others[1]", [1] * 4, [0, 2, 1, 0]),
        ("round_over: die == 6", [1, 1, 1, 1, 6, 1], [0, 1, 2, 0, 1, 0]),
        ("round_over: die == 6\nnext_player: others[0]", [1, 6, 1], [0, 1, 2]),
        ("skip: score == 6", [6, 1, 1, 1, 5, 1, 1], [0, 1, 2, 1, 2, 1, 1]),
        ("skip: seat == 2\nnext_player: others[0]", [1] * 4, [0, 1, 0, 1]),
        ("skip: score > 1\nround_over: false", [2, 1, 2, 1], [0, 1, 2, 1]),
        ("round_over: false\nout: score > 3", [1, 4, 1, 1, 1], [0, 1, 2, 0, 2]),
    ],
)
def test_who_plays_next(keys, throws, seats):
    assert Table(SCORING + keys, 3).throws(*throws) == seats


def test_after_round_waits_for_round_over():
    table = Table(
        SCORING + "round_over: die == 6\nendings: {a: {when: score, after: round, highest: score}}"
    )
    table.throws(1, 1, 1, 1)
    assert (table.outcome, table.throw(6).outcome.winners) == (None, (0,))


def test_after_others_gives_each_one_turn_in_the_games_own_order():
    ending = "endings: {a: {when: die == 6, after: others, highest: score}}"
    table = Table(SCORING + "next_player: (seat - 1) % 4\n" + ending, 4)
    assert (table.throws(1, 6, 1, 1, 1), table.outcome.winners) == ([0, 3, 2, 1, 0], (3,))


def test_a_winner_can_be_a_team():
    ending = (
        "endings: {a: {when: score == 6, winner: '[p for p in players if p.seat % 2 == seat % 2]'}}"
    )
    assert Table(SCORING + ending, 4).throw(1).throw(6).outcome.winners == (1, 3)


def asking(keys="", moves="", who="'[active] + others'", players=3):
    return Table(
        f"{SCORE}turn:\n  throw: {{roll: {{into: die}}}}\n"
        f"  ask: {{who: {who}, {keys} choose: {{{moves}"
        " take: {do: 'trail += [[seat, active.seat]]; score += die'}}}\n"
        "  rest: {roll: {into: other}}\n  last: {roll: {into: other}}\n",
        players,
    )


def test_others_choose_in_a_turn_clockwise_with_their_own_names():
    table = asking()
    table.throw(1).move("take").move("take").move("take").throws(1, 1)
    table.throw(2).move("take").move("take").move("take")
    assert table["trail"] == ((0, 0), (1, 0), (2, 0), (1, 1), (2, 1), (0, 1))
    assert (table.each("score"), table.state.actor, table.step) == ([3, 3, 3], 1, "rest")


def test_when_is_asked_for_each_and_then_only_if_someone_took_the_step():
    table = asking("when: seat == die, then: {last: seat == 0},")
    assert (table.throw(2).state.actor, table.move("take").step) == (2, "last")
    assert asking("when: seat == die, then: last,").throw(6).step == "rest"


def test_a_moves_then_leaves_the_others_out_or_repeats_for_its_player():
    table = asking(moves="grab: {then: last}, again: {then: ask},").throw(1).move("take")
    assert table.move("again").state.actor == 1
    assert (table.move("grab").step, table.state.actor, table.each("score")) == (
        "last",
        0,
        [1, 0, 0],
    )


def test_together_all_choose_from_one_position_and_are_then_carried_out_in_order():
    table = asking("together: true,", "wait: {require: {empty: not trail}},", "[2, 0, 1]").throw(4)
    start = table.state
    assert ("wait",) in table.move("take").move("take").moves
    assert (table.state.players, table.state.values) == (start.players, start.values)
    assert table.move("take")["trail"] == ((2, 0), (0, 0), (1, 0))


def test_a_chooser_can_be_shown_a_state_without_the_earlier_choices():
    one, other = (asking("together: true,", "wait: {},").throw(4) for _ in "ab")
    one.move("take"), other.move("wait")
    assert one.state != other.state
    assert one.game.before_choices(one.state) == one.game.before_choices(other.state)
    one.state = one.game.before_choices(one.state)
    assert one.move("take").move("take").move("take")["trail"] == ((0, 0), (1, 0), (2, 0))


@pytest.mark.parametrize(("together", "winners"), [("false", (1,)), ("true", (1, 2))])
def test_an_ending_is_met_out_of_turn(together, winners):
    table = Table(
        SCORE + "endings: {a: {when: score, winner: me}}\n"
        f"turn: {{a: {{who: others, together: {together}, choose: {{up: {{do: score = 1}}}}}}}}",
        3,
    )
    while not table.outcome:
        table.move("up")
    assert table.outcome.winners == winners


@pytest.mark.parametrize("together", ["false", "true"])
def test_one_who_is_stuck_or_out_does_not_hold_up_the_others(together):
    table = Table(
        SCORE + "out: seat == 1\nturn:\n  a: {roll: {into: die}}\n"
        f"  b: {{who: players, together: {together}, stuck: {{do: score -= 1}},"
        " choose: {up: {require: {not_two: seat != 2}, do: score += 1}}}",
        4,
    )
    assert table.throw(1).move("up").move("up").each("score") == [1, 0, -1, 1]


def test_active_is_a_player_who_can_be_changed_unless_the_name_is_the_designers():
    table = Table(
        SCORE + "turn: {a: {who: others, do: active.score += 1}, b: {roll: {into: d}}}", 3
    )
    assert table.each("score") == [2, 0, 0]
    assert Table("state: {player: {active: 5, n: active + 1}}")["n"] == 6


def test_others_stays_in_seat_order_in_a_layout_with_none_of_these_keys():
    play = SCORE + "turn: {a: {roll: {into: die}, do: 'trail = [p.seat for p in others]'}}\n"
    assert Table(play, 3).throw(1).throw(1)["trail"] == (0, 2)
    assert Table(play + "skip: false", 3).throw(1).throw(1)["trail"] == (2, 0)
    (warning,) = game_of("state: {player: {left: 'others[0].seat'}}").warnings
    assert "begins at seat 0" in warning.message


def test_named_dice_are_one_step_for_each_player():
    table = Table(
        SCORE + "turn:\n  throw:\n    who: players\n    when: seat != 1\n"
        "    roll: [{into: white, count: 2}, {into: red_die}, {into: x, color: teal}]\n"
        "    do: score += sum(white) + red_die + x\n",
        3,
    )
    assert table.throw(1, 2).throws(3, 4) + table.throw(6, 6).throws(6, 6) == [0, 0, 2, 2]
    assert table.each("score") == [10, 0, 24]
    assert [step.throw.color for step in table.game.steps] == ["#ffffff", "#d23b35", "#008080"]


def drawing(keys, count):
    return Table(
        "state: {table: {deck: [1, 2], discards: [3, 4, 4], above: [6, 5]}, player: {hand: [9]}}\n"
        f"turn: {{a: {{draw: {{add_to: hand, from: deck, {keys} count: {count}}}}}}}"
    )


@pytest.mark.parametrize(
    ("keys", "count", "odds", "left"),
    [
        ("", 3, {(1, 2): 1}, [(), (3, 4, 4), (6, 5)]),
        ("refill: discards,", 2, {(1, 2): 1}, [(), (3, 4, 4), (6, 5)]),
        ("refill: discards,", 3, {(1, 2, 3): 1 / 3, (1, 2, 4): 2 / 3}, [(4, 4), (), (6, 5)]),
        ("top: above,", 1, {(6,): 1}, [(1, 2), (3, 4, 4), (5,)]),
        ("top: above,", 3, {(1, 5, 6): 0.5, (2, 5, 6): 0.5}, [(2,), (3, 4, 4), ()]),
        ("top: above, refill: discards,", 9, {(1, 2, 3, 4, 4, 5, 6): 1}, [(), (), ()]),
    ],
)
def test_a_draw_goes_through_the_top_the_deck_and_the_refill(keys, count, odds, left):
    table = drawing(keys, count)
    assert table.odds == pytest.approx(odds)
    assert table.game.throw(table.state).sample(Random(1).random) in odds
    assert not table.game.throw(table.state).allows((3, 4, 4))
    state = table.game.apply(table.state, drawn := next(iter(odds)))
    assert [table.game.value(state, name) for name in ("deck", "discards", "above")] == left
    assert table.game.value(state, "hand", 0) == (9, *drawn)


@pytest.mark.parametrize("seed", range(3))
def test_a_deal_of_several_rounds_is_played_out_in_either_form(seed):
    games = sample("tricks"), sample("deals")
    one, other = (random_game(game, 3, Random(seed), 500) for game in games)
    assert sum(turn.phase is Phase.TURN for turn in one.turns) == 3 * 5 * 3
    assert (one.outcome, one.state.players) == (other.outcome, other.state.players)


@pytest.mark.parametrize("name", ["white-dice", "tricks", "auction", "shedding"])
def test_a_whole_turn_at_once_gives_what_its_events_give(name):
    game, random = sample(name), Random(2)
    for _ in range(5):
        state = game.start(3)
        while game.kind(state) is Kind.BETWEEN:
            after = game.play_turn(state, [None] * 3, random, course := [], 10**12)
            for event in [None, *(event for _, event, _ in course)]:
                state = pickle.loads(pickle.dumps(game.apply(state, event)))
            assert state == after


@pytest.mark.parametrize("name", GAMES)
def test_the_fixed_order_in_compiled_code_is_that_of_any_game(name):
    game = game_named(name)
    play = game._source.copy()
    play.put("next_player", Scalar("null", play.place), play.place)
    play.setdefault("first_player", Scalar("stays", play.place))
    play.key_places.setdefault("first_player", play.place)
    general = Game(play, game.values)
    assert (game.rules.has_fixed_order, general.rules.has_fixed_order) == (True, False)
    players = min(3, game.seats[-1]) if "others" not in repr(play) else 2
    one, other = (random_game(each, players, Random(1)) for each in (game, general))
    assert one.outcome == other.outcome
    for ours, theirs in zip(one.turns, other.turns, strict=True):
        assert (ours.seat, ours.phase, ours.after.players) == (*theirs[:2], theirs.after.players)
        assert theirs.after.agenda == Agenda()


@pytest.mark.parametrize(
    ("play", "message", "at"),
    [
        ("next_player: 1\nout: seat == 1", "seat 1, whose player is out", "1"),
        ("next_player: seat + 1", "there is no seat 2", "seat + 1"),
        ("first_player: pases", "is not a choice here", "pases"),
        ("first_player: \"'Ann'\"", "a seat or a player belongs here, not Ann", "\"'Ann'"),
        ("skip: die == 1", "die lasts only for a turn", "die"),
        ("turn: {a: {who: everyone}}", "nothing is called everyone", "everyone"),
        ("turn: {a: {together: true, choose: {b: {}}}}", "together goes with who", "together"),
        ("turn:\nround: {a: {}}\nround_over: true", "round_over needs turns", "round_over"),
        ("deal: {a: {}}", "a deal needs deal_over", "deal"),
        ("final: {a: {then: throw}}", "there is no step throw here", "throw"),
        ("turn: {a: {roll: [{into: x}, {into: x}]}}", "has x twice", "x}]"),
        ("turn: {a: {roll: {into: x, color: bleu}}}", "is not a colour", "bleu"),
        ("turn: {a: {draw: {add_to: hnad, from: d}}}\nstate: {table: {d: [1]}}", "hnad", "hnad"),
    ],
)
def test_a_mistake_in_the_order_of_play_is_shown_at_its_place(play, message, at):
    (problem,) = mistakes(play)
    assert message in problem.message
    assert pointed_at(problem).startswith(at)


@pytest.mark.parametrize("seed", range(FUZZ_ROUNDS // 4))
def test_any_mix_of_the_keys_plays_alike_by_events_by_turns_and_from_canonical_states(seed):
    game = Game(parse_yaml(order_game(seed), "game.yaml", [])["play"], frozen({}))
    for players in (2, 4):
        state, random = game.start(players), Random(seed)
        for _ in range(300):
            due = game.due(state)
            after = game.play_turn(state, [None] * players, random, course := [], 10**12)
            short = game.canonical(state)._replace(round_number=state.round_number)
            for step, event, _ in [(BETWEEN, None, None), *course]:
                assert state.step == step
                assert step == BETWEEN or due.phase is game.steps[step].phase
                assert step == BETWEEN or state.actor in state.in_play or not state.in_play
                state, short = game.apply(state, event), game.apply(short, event)
            assert (state, short.players, short.step) == (after, after.players, after.step)
            if game.outcome(state):
                break
        assert game.outcome(state)
