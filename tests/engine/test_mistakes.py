"""A wrong or runaway `play` gets a clear error at its line and column."""

import time
from itertools import count
from textwrap import dedent

import pytest
import yaml

from boardgen.base.problems import InputError
from tests.engine.tables import game_of, mistakes, play_on, pointed_at

STATE = "state: {player: {score: 0, hand: []}}\n"


def step(keys):
    return f"{STATE}turn: {{act: {{{keys}}}}}"


def move(keys):
    return step(f"choose: {{go: {{{keys}}}}}")


def do(*lines):
    return f"{STATE}turn:\n  act:\n    do: |\n" + "".join(f"      {line}\n" for line in lines)


WRONG = [
    ("players: [3, 2]", "3, 2]", "cannot be for 3 to 2 players"),
    ("players: [1, 2, 3]", "players", "players: [fewest, most]"),
    ("first_player: pases", "pases", "did you mean passes?"),
    ("state: {players: {n: 1}}\nout: n", "players", "did you mean player?"),
    ("state: {table: {seat: 1}}", "seat", "has a meaning already"),
    ("state: {table: {my-score: 1}}", "my-score", "only letters, digits and _"),
    ("state: {table: {n: 1}, turn: {n: 1}}", "n: 1}}", "under state: table already"),
    ("state: {table: {a: b, b: 1}}", "b, b", "b has no value yet when a starts"),
    ("state: {table: {phase: start}}", "start", "write 'start' in quotes"),
    ("define: {a: b, b: a}", "a}", "cannot use itself: a > b > a"),
    ("define: {f(x): x, g: f}", "f}", "write f(x)"),
    (step("rol: {into: die}, do: score += die"), "rol", "did you mean roll?"),
    (step("roll: {count: 2}"), "{count", "into is missing"),
    (step("roll: {into: die, sides: 8}"), "sides", "faces: d8"),
    (step("roll: {into: die, faces: 8}"), "8", "such as d8"),
    (step("roll: {into: die, count: 1.5}"), "1.5", "a whole number"),
    (step("roll: {into: die, count: 1, keep: 4}"), "4", "keep must be a list"),
    (step("roll: {into: die, keep: hand}"), "keep", "keep goes with count"),
    (step("roll: {into: die}, choose: {go: }"), "choose", "cannot both roll and choose"),
    (step("draw: {into: card, from: rules.deck}"), "rules.deck", "a list in state"),
    (step("draw: {into: card, from: hand}"), "hand", "nothing left to draw"),
    (step("when: scor > 1"), "scor", "did you mean score?"),
    (step("when: score > target"), "target", "did you mean rules.target?"),
    (step("when: rules.targit"), "rules.targit", "did you mean target?"),
    (step("when: score = 1"), "", "write =="),
    (step("when: score && hand"), "&", "write and, or, not"),
    (step("when: cont(hand)"), "cont", "did you mean count?"),
    (step("when: score, otherwise: end"), "otherwise", "then: {end: not due}"),
    (step("then: akt"), "akt", "there is no step akt"),
    (step("then: {end: }"), "end", "end: true"),
    (step("before: act"), "act}", "circle"),
    (step("choose: {go: }, stuck: {finish: nevr}"), "nevr", "did you mean never?"),
    (step("choose: {2 dice: }"), "2 dice", "cannot be written in a log"),
    (move("roll: {into: extra, do: score += extra}"), "roll", "a step of its own"),
    (move("when: score"), "when", "require: {rule: condition}"),
    (move("pick: {n: 3}"), "3", "a pick is made from a list"),
    (move("pick: {n: []}"), "act", "add `stuck:`"),
    (move("require: {r: {that: score, because: 'has {scor}'}}"), "scor}", "did you mean score?"),
    (move("pick: {p: others}, do: 'hand = [p]'"), "", "use the player's seat"),
    (do("score += 1", "scroe = 2"), "scroe", "did you mean score?"),
    (do("scroe += 1"), "scroe", "did you mean score?"),
    (do("score += 1", "score == 2"), "score ==", "does nothing"),
    (do("hand.append(1)"), "hand.append", "hand += [card]"),
    (do("if score", "  score = 1"), "", "cannot be read"),
    (do("score = 2d6"), "", "roll: {into: dice"),
    (do("score = 1", "score = hand[0]"), "score = hand", "no item at this position"),
    (do("score = max(hand)"), "score", "add default=0"),
    (do("score = 1 // score"), "score", "divides by zero"),
    (do("hand += 1"), "hand", "a list and a number"),
    (do("hand = without(hand, 1)"), "hand", "write it in [ ]"),
    (do("for n in 3: score += n"), "for", "write range(3)"),
    (do("score = {'a': 1}[score]"), "score", "no key 0"),
    ("endings: {e: {when: true}}", "e:", "one of highest, lowest and winner"),
    ("endings: {e: {when: true, winner: all}}", "all", "me"),
    ("bots: {mine: {stop: 1}}", "stop", "there is no move stop"),
    ("bots: {random: {}}", "random", 'a bot cannot be called "random"'),
]
CHAIN = "define:\n  f0: 1\n" + "".join(f"  f{n + 1}: f{n}\n" for n in range(16))
TWICE = "define:\n  f0(x): x\n" + "".join(
    f"  f{n + 1}(x): sum(f{n}(x * 7 + i) for i in d6) % 9\n" for n in range(12)
)
RUNAWAY = [
    (step("then: act"), "act:", "does not end"),
    (step("roll: {into: dice, count: 0}, then: act"), "act:", "does not end"),
    (step("roll: {into: dice, count: 1000000}"), "1000000", "limit of 100"),
    (move("pick: {a: range(1000), b: range(1000)}"), "go", "10,000 legal moves"),
    (move("pick: {a: range(9999), b: range(9999)}, require: {r: b < 0}"), "range", "loop"),
    (move("pick: {a: subsets(range(40))}"), "subsets", "limit"),
    (do("hand = subsets([1] * 5000 + [2] * 5000, 5000)"), "hand", "limit"),
    (do("score = 9 ** 9 ** 9"), "score", "too large"),
    (do("score = 99999999999999999999"), "9999", "limit"),
    (do("score = 2", "for n in range(99): score *= score"), "score *=", "limit"),
    (do("score = 1", "for n in range(99): score -= -score"), "score -=", "limit"),
    (do("score = 1", "for n in range(99): score /= 0.001"), "score /=", "limit"),
    (do("hand = range(10 ** 12)"), "hand", "10,000 items"),
    (do("hand = [0] * 10 ** 12"), "hand", "10,000 items"),
    (do("hand = 'a' * 10 ** 12"), "hand", "10,000 items"),
    (do("hand = [1]", "for n in range(99): hand += hand"), "hand +=", "10,000 items"),
    (do("for n in range(99): hand = [hand]"), "hand =", "16 levels"),
    (do("hand = [range(9999)] * 9999"), "hand", "100,000 items"),
    (do("a = range(9999)", "hand = [a[1:] for i in a for j in a]"), "hand", "loop"),
    (do("a = range(9999)", "hand = [without(a, []) for i in a for j in a]"), "hand", "loop"),
    (do("a = range(9999)", "for n in a: score = -1 in a"), "score", "loop"),
    (do("a = range(9999)", "for n in a: score = count(a, 1)"), "score", "loop"),
    (do("a = range(9999)", "for n in a: score = max(a)"), "score", "loop"),
    (do("for a in range(9999):", " for b in range(9999): score = 1"), "for b", "loop"),
    (do("a = 'a' * 9998", "hand = without([a + 'b'] * 9999, [a + 'c'] * 9999)"), "hand", "texts"),
    (do("hand = without([1] * 9999, [2] * 9999)"), "hand", "loop"),
    (do("score = within([2] * 9999, [1] * 9999)"), "score", "loop"),
    (do("score = " + "-" * 60 + "1"), "|", "limit of 50 levels"),
    (do("score = " + "(" * 500 + "1" + ")" * 500), "", "nested"),
    (do("score = " + "1 + " * 3000 + "1"), "|", "10,000 characters"),
    (CHAIN, "f15", "16 levels"),
    (f"{TWICE}out: f12(1)", "", "limit"),
    (
        f"{STATE}out: len([0 for a in range(700) for b in range(700) if b < 0])\n"
        "turn: {a: {do: 'others[0].score = 1', then: a}}",
        "len",
        "loop",
    ),
    ("state: {table: {" + ", ".join(f"n{n}: 0" for n in range(501)) + "}}", "", "500 names"),
    ("turn: {" + ", ".join(f"s{n}: " for n in range(201)) + "}", "s200", "200 steps"),
    ("define: {a: &a [" + "0, " * 999 + "], b: [" + "*a, " * 99 + "]}", "", "100,000 characters"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("play", "at", "words"), WRONG + RUNAWAY, ids=lambda text: text[-30:])
def test_one_mistake_gets_one_error_at_its_place(play, at, words):
    (problem,) = mistakes(play, target=9, deck=[1])
    assert words in f"{problem.message} {problem.hint}"
    assert 1 <= problem.place.line <= len(play.splitlines())
    assert problem.place.column
    assert pointed_at(problem).startswith(at)


def test_the_clock_is_watched_inside_one_long_loop(monkeypatch):
    monkeypatch.setattr(time, "process_time", count(step=0.25).__next__)
    (problem,) = mistakes(do("for n in range(9999): score = hand == hand"))
    assert "over the limit of 3 seconds" in problem.message


def test_all_of_a_files_mistakes_come_in_one_run():
    problems = mistakes("""
        state: {player: {score: 0}}
        turn:
          throw:
            roll: {into: die, cuont: 2}
            do: |
              score += dye + bonus
              import os
              score -= fine
            then: thrwo
        endings:
          won: {when: score >, higest: score}
    """)
    assert [(problem.place.line, pointed_at(problem)[:3]) for problem in problems] == [
        *[(4, "cuo"), (6, "dye"), (6, "bon"), (7, "imp"), (8, "fin"), (9, "thr")],
        *[(11, ">, "), (11, "hig")],
    ]


@pytest.mark.slow
@pytest.mark.parametrize("wrong", ["3", "word", "[a]", "[[a]]", "{a: {b: [c]}}", "''"])
def test_a_value_of_the_wrong_shape_anywhere_is_an_error_or_is_played(wrong):
    play = """
        players: [1, 2]
        state: {player: {n: 0}, table: {bag: [1, 2]}}
        define: {f(x): x}
        round: {r: {draw: {into: card, from: bag, count: 1}}}
        turn:
          a: {when: true, roll: {into: dice, count: 1, faces: d6, keep: []}, then: {b: true}}
          b:
            choose: {go: {pick: {p: d6}, require: {r: {that: p, because: no}}, do: n = f(p)}}
            stuck: {finish: e}
        out: n > 9
        endings: {e: {when: n, after: round, highest: n}}
        bots: {mine: {go: p}}
    """
    lines = yaml.safe_load(dedent(play))
    refusals = []
    for holder, key in entries(lines):
        kept, holder[key] = holder[key], yaml.safe_load(wrong)
        try:
            play_on(game_of(yaml.safe_dump(lines, sort_keys=False)))
        except InputError as mistake:
            refusals += mistake.problems
        holder[key] = kept
    assert len(refusals) > 20
    assert all(problem.place.line for problem in refusals)


def entries(data):
    for key, value in list(data.items()):
        yield data, key
        if isinstance(value, dict):
            yield from entries(value)


def test_names_of_dice_in_a_yaml_list_get_a_warning():
    game = game_of("turn: {a: {roll: {into: red}}, b: {choose: {go: {pick: {n: [red, 0]}}}}}")
    assert [problem.message for problem in game.warnings] == [
        "in a YAML list, red is a word, not the value of that name"
    ]
