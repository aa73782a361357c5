"""State, throws, draws, moves and jumps, each as docs/play.md describes it."""

import pickle
from collections import Counter
from random import Random

import pytest

from boardgen.engine import Kind, Move
from boardgen.engine.language.values import Seat, shown
from tests.engine.tables import Table, game_of


@pytest.mark.parametrize(
    ("players", "seats"),
    [("[2, 4]", [2, 3, 4]), ("2", [2]), ("[1, len(rules.gold)]", [1, 2, 3]), ("[1, 1]", [1])],
)
def test_players_gives_the_fewest_and_the_most(players, seats):
    assert list(game_of(f"players: {players}", gold=[1, 2, 3]).seats) == seats


def test_seat_one_starts_each_round_unless_the_first_player_passes():
    assert Table("", 3).throws(*[1] * 7) == [0, 1, 2, 0, 1, 2, 0]
    assert Table("first_player: passes", 3).throws(*[1] * 10) == [0, 1, 2, 1, 2, 0, 2, 0, 1, 0]


def test_round_and_turn_state_start_afresh_and_the_rest_lasts():
    table = Table("""
        state: {table: {t: 0}, player: {p: 0}, round: {r: 0}, turn: {u: 0}}
        turn:
          add: {do: [t += 1, p += 1, r += 1, u += 1]}
          throw: {roll: {into: die}}
    """)
    seen = []
    for _ in range(3):
        seen.append([table[name] for name in "tpru"])
        table.throw(1)
    assert seen == [[1, 1, 1, 1], [2, 1, 2, 1], [3, 2, 1, 1]]


def test_a_starting_value_can_rest_on_the_seat_the_players_and_earlier_values():
    table = Table(
        """
        state:
          turn: {budget: gold + fee}
          round: {fee: round_number * 100}
          player: {gold: "rules.gold[seat] + pot", twice: gold * 2}
          table: {pot: len(players), places: "[p.seat for p in players]"}
        """,
        gold=[10, 20],
    )
    assert (table.each("gold"), table.each("twice"), table["places"]) == (
        [12, 22],
        [24, 44],
        (0, 1),
    )
    table.throws(1, 1, 1)
    assert table["budget"] == 222


def test_yaml_lists_and_maps_hold_words_numbers_and_formulas():
    table = Table(
        """
        state:
          table:
            items: [red, re-roll, 2, 1.5, true, null, no, rules.n, rules.n + 1, [a, 1]]
            card: {name: Hit + Run, text: lose 1 - or skip a go, 6: six, wild: no, size: len(d6)}
            nothing:
        """,
        n=4,
    )
    assert table["items"] == ("red", "re-roll", 2, 1.5, True, None, "no", 4, 5, ("a", 1))
    assert table["card"] == {
        "name": "Hit + Run",
        "text": "lose 1 - or skip a go",
        6: "six",
        "wild": False,
        "size": 6,
    }
    assert table["nothing"] is None


def test_definitions_follow_the_state_take_parameters_and_come_in_any_order():
    table = Table("""
        state: {player: {score: 0}}
        define:
          gain: times(die, 2) + score
          times(score, n): score * n
        turn: {throw: {roll: {into: die}, do: score = gain}}
    """)
    table.throws(1, 3, 1)
    assert table.each("score") == [4, 6]


def test_one_throw_that_opens_a_round_serves_every_player():
    table = Table("""
        first_player: passes
        state: {player: {score: 0, opened: 0}}
        round: {throw: {roll: {into: dice, count: 2}, do: opened += 1}}
        turn: {use: {choose: {take: {pick: {die: dice}, do: score += die}}}}
    """)
    table.throw(2, 5).move("take", 5).move("take", 2)
    assert (table.step, table.state.actor, table["dice"]) == ("throw", 1, ())
    table.throw(6, 6)
    assert table.moves == [("take", 6)]
    assert (table.each("score"), table.each("opened")) == ([5, 2], [1, 1])


def test_into_lasts_for_the_turn_unless_it_is_other_state():
    table = Table("""
        state: {player: {mine: 0}}
        turn: {one: {roll: {into: die}}, two: {roll: {into: mine}}}
    """)
    assert table.throw(4)["die"] == 4
    table.throw(5)
    assert (table["die"], table.each("mine")) == (None, [5, 0])


def test_when_skips_a_step_with_its_do_and_then():
    table = Table("""
        state: {table: {n: 0}}
        turn:
          one: {when: seat == 1, roll: {into: die}, do: n += 1, then: end}
          two: {roll: {into: die}}
    """)
    assert table.step == "two"
    assert table.throw(1).step == "one"
    assert (table.throw(1).state.actor, table["n"]) == (0, 1)


@pytest.mark.parametrize(
    ("faces", "odds"),
    [
        ("d6", dict.fromkeys(range(1, 7), 1 / 6)),
        ("d8", dict.fromkeys(range(1, 9), 1 / 8)),
        ("d20", dict.fromkeys(range(1, 21), 1 / 20)),
        ("[hit, hit, miss]", {"hit": 2 / 3, "miss": 1 / 3}),
        ("\"['hit'] * 3 + [0]\"", {"hit": 3 / 4, 0: 1 / 4}),
        ("[-1, 0, +1, worm]", dict.fromkeys((-1, 0, 1, "worm"), 1 / 4)),
        ("rules.faces", {"a": 1 / 2, "b": 1 / 2}),
        ("range(2)", {0: 1 / 2, 1: 1 / 2}),
    ],
)
def test_a_face_listed_twice_is_twice_as_likely(faces, odds):
    table = Table(f"turn: {{throw: {{roll: {{into: die, faces: {faces}}}}}}}", faces=["a", "b"])
    assert table.odds == pytest.approx({(face,): chance for face, chance in odds.items()})


def test_a_designers_own_d2_is_not_a_die():
    table = Table('turn: {a: {roll: {into: d2}}, b: {roll: {into: d3, faces: "[d2]"}}}')
    assert table.throw(5).odds == {(5,): 1}


def test_with_a_count_a_throw_is_a_sorted_list_which_takes_in_keep():
    table = Table("""
        state: {turn: {kept: [6, 1]}}
        turn:
          one: {roll: {into: single, count: 1}}
          two: {roll: {into: dice, count: 2, keep: kept}}
          none: {roll: {into: same, count: 0, keep: dice}}
          wait: {choose: {go: }}
    """)
    table.throw(3)
    assert len(table.odds) == 21
    assert (table.odds[2, 2], table.odds[2, 5]) == pytest.approx((1 / 36, 2 / 36))
    table.throw(2, 5)
    assert (table["single"], table["dice"], table["same"]) == ((3,), (1, 2, 5, 6), (1, 2, 5, 6))


BAG = """
    state: {table: {bag: [red, blue, red, red]}}
    turn:
      take: {draw: {into: got, from: bag, count: 3}}
      wait: {choose: {go: }}
"""


def test_a_draw_takes_things_out_of_the_bag_until_it_is_empty():
    table = Table(BAG)
    assert table.odds == pytest.approx({("blue", "red", "red"): 3 / 4, ("red",) * 3: 1 / 4})
    assert not table.game.throw(table.state).allows(("blue", "blue", "red"))
    assert table.throw("red", "red", "red")["bag"] == ("blue",)
    assert table.move("go").odds == {("blue",): 1}
    assert table.throw("blue").move("go")["got"] == ()


@pytest.mark.parametrize("play", [BAG, "turn: {a: {roll: {into: x, count: 2, faces: [1, 1, 2]}}}"])
def test_samples_follow_the_odds(play):
    table, random = Table(play), Random(1).random
    counts = Counter(table.game.throw(table.state).sample(random) for _ in range(4000))
    assert {faces: n / 4000 for faces, n in counts.items()} == pytest.approx(table.odds, abs=0.03)


def test_cards_can_be_maps_and_decks_a_players_own_or_one_of_several():
    cards = [{"name": "fox", "points": 3}, {"name": "owl", "points": 1}]
    table = Table(
        """
        state:
          table: {decks: {low: [1], high: [9]}}
          player: {deck: rules.cards * 2, hand: [], score: 0}
        turn:
          take: {draw: {into: card, from: deck}, do: "hand += [card]"}
          extra: {draw: {into: bonus, from: "decks['high' if card.points > 1 else 'low']"}}
          use: {choose: {play: {pick: {one: hand}, do: score += one.points + bonus}}}
        """,
        cards=cards,
    )
    (fox,), (owl,) = sorted(table.odds, key=shown)
    table.throw(fox).throw(9).move("play", fox)
    assert table.each("deck") == [(owl, fox, owl), (fox, owl, fox, owl)]
    assert (table["decks"], table.each("score")) == ({"low": (1,), "high": ()}, [12, 0])


PICKS = """
    turn:
      act:
        choose:
          swap:
            label: Swap two
            pick: {low: [1, 2, 2, 3], high: "range(low + 1, 5)"}
            require:
              gap: {that: high - low < 3, because: "{low} and {high} are {high - low} {{apart}}"}
              not-four: high != 4
          sit_out: {unwritten: true}
"""


def test_later_picks_use_earlier_ones_and_each_move_is_offered_once():
    table = Table(PICKS)
    assert table.moves == [("swap", 1, 2), ("swap", 1, 3), ("swap", 2, 3), ("sit_out",)]
    assert table.game.options(table.state, "swap", (2,)) == [3, 4]
    moves = table.game.steps[0].moves.values()
    assert [(move.label, move.is_unwritten) for move in moves] == [
        ("Swap two", False),
        ("sit out", True),
    ]


@pytest.mark.parametrize(
    ("picks", "refusal"),
    [
        ((1, 4), ("gap", "1 and 4 are 3 {apart}")),
        ((2, 4), ("not-four", "this move needs high != 4")),
        ((2, 1), ("move", "swap cannot pick 1 here")),
        (("x", 1), ("move", "swap cannot pick x here")),
    ],
)
def test_a_move_that_is_not_legal_gets_the_first_require_that_fails(picks, refusal):
    table = Table(PICKS)
    assert table.game.refusal(table.state, Move("swap", picks))[:2] == refusal
    assert table.game.refusal(table.state, Move("swap", (1, 2))) is None


def test_a_moves_do_comes_before_the_steps_and_so_does_its_then():
    play = """
        state: {table: {notes: []}, turn: {left: 2}}
        turn:
          act:
            choose:
              more: {pick: {n: [1]}, do: "notes += ['move']", then: {act: left > 0}}
              skip: {pick: {n: [2]}, then: two}
            do: ["notes += [n]", left -= 1]
            then: {two: left < 0, three: true, end: true}
          two: {roll: {into: die}}
          three: {roll: {into: die}}
    """
    table = Table(play)
    assert (table.move("more", 1).step, table["notes"]) == ("act", ("move", 1))
    assert table.move("more", 1).step == "three"
    assert Table(play).move("skip", 2).step == "two"


def test_when_no_condition_of_then_holds_the_next_step_follows():
    play = "turn: {a: {roll: {into: die}, then: {end: die == 1, a: die == 2}}, b: {choose: {go: }}}"
    tables = [Table(play).throw(die) for die in (1, 2, 3)]
    assert [(table.state.actor, table.step) for table in tables] == [(1, "a"), (0, "a"), (0, "b")]


@pytest.mark.parametrize(
    ("stuck", "step", "n"),
    [("{}", "b", 0), ("", "b", 0), ("null", "b", 0), ("{then: c, do: n = 5}", "c", 5)],
)
def test_stuck_goes_on_without_the_steps_do(stuck, step, n):
    table = Table(f"""
        state: {{table: {{n: 0}}}}
        turn:
          a:
            choose: {{take: {{pick: {{x: []}}}}}}
            do: n = 1
            stuck: {stuck}
          b: {{roll: {{into: die}}}}
          c: {{roll: {{into: die}}}}
    """)
    assert (table.step, table["n"]) == (step, n)


def test_before_moves_steps_even_in_a_chain():
    game = game_of("turn: {a: , b: , x: {before: y}, y: {before: b}, z: {before: b}, w: }")
    assert [step.name for step in game.steps] == ["a", "x", "y", "z", "b", "w"]


def test_lists_and_maps_are_never_shared():
    table = Table(
        """
        state: {player: {grid: rules.grid, copy: null}}
        turn:
          change:
            when: seat == 0
            do: |
              copy = grid
              grid.rows[0][1] += 5
              grid['new'] = 1
          throw: {roll: {into: die}}
        """,
        grid={"rows": [[0, 0]]},
    )
    start = {"rows": ((0, 0),)}
    assert table.each("grid") == [{"rows": ((0, 5),), "new": 1}, start]
    assert table["copy"] == table.game.values["grid"] == start


def test_do_has_branches_loops_and_names_of_its_own():
    table = Table("""
        state: {table: {a: 1, b: 2, total: 0}}
        turn:
          work:
            do: |
              a, b = b, a   # a comment
              for n, extra in [[1, 0], [2, 0], [3, 10], [4, 0], [5, 0]]:
                  if n == 1: continue
                  elif n == 4: break
                  else:
                      part = n + extra
                      total += part
              total *= 2; is_big = total > 20
            then: {big: is_big}
          small: {roll: {into: die}}
          big: {roll: {into: die}}
    """)
    assert (table["a"], table["b"], table["total"], table.step) == (2, 1, 30, "big")


@pytest.mark.parametrize(
    ("do", "coins"),
    [
        ("|\n      for p in others:\n        p.coins -= 1\n        coins += 1", [7, 4, 4]),
        ("|\n      for p in players:\n        p['coins'] += coins", [10, 15, 15]),
        ("|\n      for p in others: p.coins, coins = coins + 1, p.coins", [5, 6, 6]),
        ("players[(seat + 1) % len(players)].coins = 0", [5, 0, 5]),
        ("others[-1].coins = 0", [5, 5, 0]),
        ("left.coins += 1", [5, 6, 5]),
        ("at(2).coins += 1", [5, 5, 6]),
        ('["victim = others[0]", victim.coins = 0, coins += victim.coins]', [5, 0, 5]),
        ('[coins = 9, "coins += max(p.coins for p in players)"]', [18, 5, 5]),
        ('["left.purse += [1, 2]", "left.purse[0] = 7", "coins = sum(left.purse)"]', [9, 5, 5]),
    ],
)
def test_a_do_can_change_other_players(do, coins):
    play = f"""
state: {{player: {{coins: 5, purse: []}}}}
define: {{left: "players[seat + 1]", at(n): "players[n]"}}
turn:
  act:
    do: {do}
  throw: {{roll: {{into: die}}}}
"""
    assert Table(play, 3).each("coins") == coins


ROBBERY = """
    state: {player: {coins: seat + 1}}
    define: {wealth(p): p.coins}
    turn:
      act:
        choose:
          rob:
            pick: {victim: others}
            require: {poor: {that: wealth(victim) > 2, because: "{victim.coins} is too few"}}
            do: coins, victim.coins = coins + 1, victim.coins - 1
            then: {act: victim.coins > 2}
          tax: {pick: {n: "[s for s in in_play if s != seat]"}, do: "players[n].coins = 0"}
          swap:
            pick: {two: "subsets(others, 2)"}
            do: two[0].coins, two[1].coins = two[1].coins, two[0].coins
"""


def test_a_move_can_pick_players_or_their_seats():
    table = Table(ROBBERY, 4)
    assert table.moves[:3] == [("rob", 2), ("rob", 3), ("tax", 1)]
    assert table.game.refusal(table.state, Move("rob", (Seat(1),))).because == "2 is too few"
    assert table.move("rob", 3).state.actor == 0
    assert table.move("rob", 3).each("coins") == [3, 2, 3, 2]
    assert table.move("tax", 0).each("coins") == [0, 2, 3, 2]
    assert table.move("swap", (0, 3)).each("coins") == [2, 2, 3, 0]


def test_names_may_be_in_any_language_or_be_those_of_functions():
    table = Table(
        """
        state: {player: {น้ำ: 1, größe: 2, count: 0, sum: 0}}
        turn:
          投げる:
            roll: {into: 目}
            do: ["น้ำ += 目 + größe + rules.น้ำ", "count = count([sum], 0)"]
        """,
        **dict.fromkeys(["น้ำ"], 10),  # As a keyword, Python would respell it.
    )
    assert (table.throw(3).each("น้ำ"), table.each("count")) == ([16, 1], [1, 0])


def test_states_are_values_and_a_game_can_be_sent_to_another_process():
    table = Table(ROBBERY, 4)
    before, game = table.state, pickle.loads(pickle.dumps(table.game))
    after = table.move("rob", 3).state
    assert game.apply(before, game.moves(before)[1]) == after
    assert len({before, after, Table(ROBBERY, 4).state}) == 2
    assert game.kind(before) is Kind.CHOICE


def test_positions_that_differ_only_in_what_no_longer_matters_are_the_same():
    play = """
        state: {player: {score: 0}, turn: {points: 0}}
        turn:
          throw: {roll: {into: die}, do: points += die}
          decide: {choose: {again: {then: throw}, stop: {do: score += points}}}
    """
    game = game_of(play)
    one, two, other = (
        game.canonical(Table(game).throw(a).move("again").throw(b).state)
        for a, b in ((2, 4), (3, 3), (3, 4))
    )
    assert one == two != other


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("stock", "wood 2, ore 0"),
        ("[stock, stock]", "(wood 2, ore 0) (wood 2, ore 0)"),
        ("rules.rows", "red 1 2, blue none"),
        ("rules.card", "Fox"),
    ],
)
def test_a_reason_shows_a_map_with_its_keys(value, words):
    play = f"""
        state: {{player: {{stock: {{wood: 2, ore: 0}}}}}}
        turn:
          act: {{choose: {{buy: {{require: {{r: {{that: false, because: "has {{{value}}}"}}}}}}}}}}
    """
    table = Table(play, rows={"red": [1, 2], "blue": []}, card={"name": "Fox", "points": 3})
    assert table.game.refusal(table.state, Move("buy")).because == f"has {words}"
