"""`run` and `value` carry out, and work out, texts that are kept under `rules`."""

import json
import pickle

import pytest

from boardgen.base import limits
from boardgen.base.problems import InputError, Place
from boardgen.layout.yaml.tree import Scalar
from tests.engine.effects.games import failure, game_with, refusal, table_with
from tests.engine.tables import Table, pointed_at

PLAY = """
state:
  table: {deck: deck_of(rules.cards)}
  player: {score: 0, coins: 3, owned: []}
turn:
  act:
    choose:
      play: {pick: {card: deck}, do: "%s"}
  rest: {choose: {wait: }}
"""


def cards(*effects, column="effect"):
    rows = (f"  C{at}: {{{column}: {json.dumps(text)}}}" for at, text in enumerate(effects))
    return "\n".join(["cards:", *rows])


def played(rules, do="run(card.effect)", card=0):
    table = table_with(rules, PLAY % do, players=3)
    return table.move("play", table["deck"][card])


def test_each_card_runs_its_own_effect():
    game = game_with(cards(*(f"score += {n}" for n in range(11))), PLAY % "run(card.effect)")
    for n, card in enumerate(Table(game)["deck"]):
        assert Table(game).move("play", card)["score"] == n


@pytest.mark.parametrize(
    ("effect", "score", "coins"),
    [
        ("", 0, 3),
        (" ", 0, 3),
        (None, 0, 3),
        (0, 0, 3),
        ("score += 1; coins += score", 1, 4),
        ("  score += 1\r\n  coins += score\r\n", 1, 4),
        (["score += 1", "", "coins = 0"], 1, 0),
        ("score += 1; if score > 5: coins = 0; else: coins = 9", 1, 9),
        ("if score: score = 7; if coins: coins = 8", 0, 8),
        ("for n in [1, 2, 3]: if n > 1: score += n; else: coins += n", 5, 4),
        ("if card.name == \u2018C0\u2019: score = 1", 1, 3),
        ("score = len(\u201cKing\u2019s; if\u201d) + len(\u2018a\u2019s\u2019)", 13, 3),
        ("score = len('a\u2019s \u2013 TRUE')", 10, 3),
        ("score\u00a0+=\u00a02 \u00d7 TRUE; coins \u2013= 1\u200b", 2, 2),
        ("gain = coins * 2; score += gain", 6, 3),
    ],
)
def test_a_cell_is_read_as_a_designer_and_a_spreadsheet_leave_it(effect, score, coins):
    table = played(cards(effect, "score = 99"))
    assert (table["score"], table["coins"]) == (score, coins)


@pytest.mark.parametrize(
    ("text", "worth"), [("2 * n", 8), ("", 0), (None, 0), (5, 5), (True, 1), ("coins > 2", 1)]
)
def test_value_works_a_cell_out_with_the_working_values_of_its_caller(text, worth):
    rules = cards(text, "99", column="scores")
    assert played(rules, "n = 4; score += value(card.scores)")["score"] == worth


def test_an_effect_reaches_other_players_and_the_names_of_its_caller():
    rules = cards("p.coins -= fee; coins += fee; fee += 1", "score = 1")
    table = played(rules, r"fee = 1\nfor p in others: run(card.effect)\nscore = fee")
    assert (table.each("coins"), table["score"]) == ([6, 2, 1], 3)


def test_an_effect_with_a_loop_of_its_own_leaves_the_callers_card_alone():
    rules = cards("for card in deck: score += 1", "")
    assert played(rules, "run(card.effect); owned += [card.name]")["owned"] == ("C0",)


@pytest.mark.parametrize(
    "do",
    [
        "run(rules.bonus)",
        "run(rules.effects[card.kind])",
        "run(rules.effects.gain)",
        "run(text_of(card))",
        "run(get(card, 'top', ''))",
        "run(card['top'] if coins else card.bottom)",
        "for side in ['top', 'bottom']: run(card[side])",
        "for text in card.steps: run(text)",
        "for text in column(where(deck, kind='gain'), 'top'): run(text)",
        "owned += [card]; run(players[seat].owned[-1].top)",
        "kept = {'next': card.top}; run(kept.next)",
        "run({c.name: c.top for c in deck}[card.name])",
        "a, b = card.top, card.name; run(a); owned = [b]",
        "score += sum(value(c.worth) for c in deck)",
        "score += worth_of(card)",
    ],
)
def test_a_text_is_found_by_any_route_and_prose_beside_it_is_left_alone(do):
    rules = """
        bonus: score += 2
        effects: {gain: score += 2}
        help: {top: Not a rule at all., worth: Nor this!}
        cards:
          Fox: {kind: gain, top: score += 2, bottom: "", steps: [score += 1, score *= 2],
                worth: coins - 1, text: Sly and quick.}
    """
    play = PLAY % do + "define: {text_of(c): c.top, worth_of(c): value(c.worth)}"
    table = table_with(rules, play)
    assert table.move("play", table["deck"][0])["score"] == 2


def test_a_text_is_found_by_a_number_that_is_picked_or_thrown():
    play = """
        state: {player: {score: 0}}
        turn:
          act: {choose: {go: {pick: {n: [1, 2]}, do: "run(rules.events[n])"}}}
          throw: {roll: {into: die, faces: [0, 1]}, do: "run(rules.listed[die])"}
    """
    rules = "events: {1: score += 1, 2: score += 2}\nlisted: [score *= 10, score *= 100]"
    assert table_with(rules, play).move("go", 2).throw(1).each("score") == [200, 0]


def test_value_works_in_conditions_and_their_caches_follow_what_the_text_reads():
    table = table_with(
        "feats: {rich: {when: coins >= 5}, any: {when: true}}",
        """
        state: {player: {coins: 4}}
        turn:
          act:
            choose:
              work: {do: coins += 1}
              claim:
                pick: {feat: rules.feats}
                require:
                  met:
                    that: value(rules.feats[feat].when)
                    because: "{value(rules.feats[feat].when)}"
        """,
        players=1,
    )
    assert table.moves == [("work",), ("claim", "any")]
    assert ("claim", "rich") in table.move("work").moves


def test_an_ending_sees_what_an_effect_writes():
    play = PLAY % "run(card.effect)" + "endings: {won: {when: score > 4, winner: me}}"
    table = table_with(cards("players[1].score = 5", ""), play)
    assert table.move("play", table["deck"][0]).outcome == ((1,), "won")


def test_a_turns_value_that_only_an_effect_reads_keeps_two_states_apart():
    play = """
        state: {player: {score: 0}}
        turn: {throw: {roll: {into: die}}, act: {choose: {go: {do: run(rules.bonus)}}}}
    """
    game = game_with("bonus: score += die", play)
    one, two = (game.canonical(Table(game).throw(face).state) for face in (1, 2))
    assert one != two


@pytest.mark.parametrize(
    ("effect", "message", "at", "hint"),
    [
        ("coins += 1; scroe += 1", "nothing is called scroe", "scroe", "did you mean score?"),
        ("coins += 1; if coins: scroe = 1", "scroe is set here", "scroe", "did you mean score?"),
        ("Gain two coins.", "this cannot be read", "two", "coins += 1"),
        ("coins + 1", "does nothing", "coins", "score += 1"),
        (3, "run cannot carry out 3", "3", "leave it blank"),
        ("break", "not part of the rules language", "break", ""),
        ("import os", "import is not part", "import", ""),
        ("score = card.__class__", "__class__ cannot be used", "card", ""),
        ("run(card.effect)", "this effect runs itself", "run", ""),
        ("pass;" * limits.PLAY_CHARACTERS, "over the limit", '"pass', ""),
    ],
    ids=range(10),
)
def test_a_mistake_in_any_cell_is_reported_there_as_the_layout_loads(effect, message, at, hint):
    (problem,) = refusal(cards("score += 1", effect), PLAY % "run(card.effect)")
    assert (problem.place.file, problem.place.line) == ("rules.yaml", 3)
    assert message in problem.message
    assert pointed_at(problem).startswith(at)
    assert hint in problem.hint


def test_a_mistake_is_reported_in_each_row_that_has_it():
    problems = refusal(cards("scroe += 1", "score = 1", "scroe += 1"), PLAY % "run(card.effect)")
    assert [problem.place.line for problem in problems] == [2, 4]


@pytest.mark.parametrize("do", ["run(card.effect)", "score = value(card.effect)"])
def test_a_failure_in_play_is_reported_at_its_cell(do):
    prefix = "score = " * do.startswith("run")
    problem = failure(cards(f"{prefix}1 // score", f"{prefix}coins"), PLAY % do)
    assert problem.place[:2] == ("rules.yaml", 2)
    assert problem.message == "this divides by zero"


@pytest.mark.parametrize(
    ("do", "message", "hint"),
    [
        ("run(card.efect)", "card has no efect in any row", "did you mean effect?"),
        ("run('score += 1')", "kept under `rules`", "run(rules.bonus)"),
        ("run(card.effect + '1')", "kept under `rules`", ""),
        ("score = value(join(card.effect))", "kept under `rules`", ""),
        ("run(card)", "rules.cards.C0 is a map", "run(card.effect)"),
        ("score = run(card.effect)", "run is a statement", "value(...)"),
        ("run(card.effect, 2)", "run takes 1 value", ""),
        ("scroe = 1; run(card.effect)", "scroe is set here", "did you mean score?"),
    ],
)
def test_a_wrong_call_is_reported_in_play(do, message, hint):
    (problem,) = refusal(cards("score += 1"), PLAY % do)
    assert problem.place.file == "game.yaml"
    assert message in problem.message
    assert hint in problem.hint


@pytest.mark.parametrize("call", ["run(text)", "score = value(text)"])
def test_a_text_that_is_made_in_play_is_never_run(call):
    do = f"text = card.effect; text = join(text, '0'); {call}"
    problem = failure(cards("score += 1" if call.startswith("run") else "1 + 1"), PLAY % do)
    assert "takes a text that is kept under `rules`" in problem.message


def test_a_text_needs_to_make_sense_only_where_play_brings_it():
    play = """
        state: {table: {deck: deck_of(rules.cards)}, player: {life: 5}}
        turn:
          act:
            choose:
              cast: {pick: {card: deck}, do: run(card.effect)}
              aim: {pick: {card: deck, foe: others}, do: run(card.effect)}
    """
    game = game_with(cards("foe.life -= 2", "life += 1"), play)
    bolt, balm = Table(game)["deck"]
    assert Table(game).move("aim", bolt, 1).move("cast", balm).each("life") == [5, 4]
    with pytest.raises(InputError, match=r"rules.yaml:2:\d+: nothing is called foe"):
        Table(game).move("cast", bolt)


def test_a_card_can_copy_the_effect_of_another():
    rules = cards("run(deck[1].effect); run(deck[1].effect)", "score += 3")
    assert played(rules)["score"] == 6


def test_a_card_can_score_as_another_that_does_so_too():
    rules = cards("value(deck[1].effect) + 1", "value(deck[2].effect) * 2", "coins")
    assert played(rules, "score = value(card.effect)")["score"] == 7


@pytest.mark.parametrize(
    ("effect", "do"),
    [
        ("run(deck[0].effect)", "run(card.effect)"),
        ("value(deck[0].effect)", "score = value(card.effect)"),
    ],
)
def test_a_card_that_comes_to_copy_itself_is_stopped_at_its_cell(effect, do):
    problem = failure(cards(effect, "score = 1" if do.startswith("run") else "1 + 1"), PLAY % do)
    assert problem.place[:2] == ("rules.yaml", 2)
    assert "itself" in problem.message


def test_texts_that_run_each_other_are_refused():
    rules = "cards: {}\none: run(rules.two)\ntwo: run(rules.one)"
    (problem,) = refusal(rules, PLAY % "run(rules.one)")
    assert (problem.place.line, problem.message) == (
        3,
        "this effect runs itself, and would never end",
    )


def test_texts_that_multiply_are_refused_at_a_limit(monkeypatch):
    monkeypatch.setattr(limits, "PLAY_TEXTS_SIZE", 2_000)
    rules = "".join(f"t{n}: run(rules.t{n + 1}); run(rules.t{n + 1})\n" for n in range(12))
    problems = refusal(f"{rules}t12: score += 1\ncards: {{}}", PLAY % "run(rules.t0)")
    assert "over the limit of 2,000 characters" in problems[0].message


def test_a_long_chain_of_texts_is_refused():
    rules = "".join(f"t{n}: run(rules.t{n + 1})\n" for n in range(200))
    (problem,) = refusal(f"{rules}t200: score += 1\ncards: {{}}", PLAY % "run(rules.t0)")
    assert "past the limit" in problem.message


def test_the_designers_own_names_win():
    play = """
        state: {player: {run: 2, score: 0}}
        define: {value(n): n * 10, most: 3}
        turn: {act: {choose: {go: {do: "score = value(run) + most + most([1, 5])[0]"}}}}
    """
    assert table_with("{}", play).move("go").each("score") == [24, 0]


def test_a_game_keeps_the_places_of_its_texts_in_another_process():
    game = pickle.loads(pickle.dumps(game_with(cards("score //= 0"), PLAY % "run(card.effect)")))
    with pytest.raises(InputError, match=r"rules\.yaml:2:"):
        Table(game).move("play", Table(game)["deck"][0])


def test_outside_play_value_asks_for_a_definition():
    game = game_with("bonus: 1 + 1", "define: {bonus: value(rules.bonus)}")
    assert game.expression(Scalar("bonus", Place("")))(game.start(1)) == 2
    with pytest.raises(InputError, match="under `define`"):
        game.expression(Scalar("value(rules.bonus)", Place("")))
