"""A statement calls an action, which asks for a throw or a choice, and then goes on."""

import pickle
from itertools import count
from random import Random

import pytest

from boardgen.bots.playout import play_game
from boardgen.bots.simple import RandomBot
from boardgen.engine import Kind, Phase
from boardgen.engine.normal_form import means_the_same
from boardgen.layout.yaml.parser import parse_yaml
from tests.engine.effects.games import failure, game_with, refusal, table_with
from tests.engine.tables import Table, game_of, mistakes, pointed_at

ACTIONS = """
state:
  table: {deck: "range(1, 10)", seen: []}
  player: {hand: [], coins: 0}
actions:
  draw(n): {draw: {add_to: hand, from: deck, count: n}}
  discard:
    when: hand
    choose: {drop: {pick: {card: hand}, do: "hand = without(hand, [card])"}}
  note(x): {do: "seen += [x]"}
  ask(x): {choose: {say: {pick: {word: [a, b]}, do: "seen += [join(x, word)]"}}}
  gamble: {roll: {into: die}, do: coins += die, then: {gamble: die == 6}}
  all_pay(n): {who: others, choose: {pay: {do: coins -= n}, refuse: {then: end}}}
  rob(foe): {who: foe, choose: {give: {do: "coins -= 1; active.coins += 1"}}}
  hit(foe): {choose: {strike: {pick: {n: [1, 2]}, do: foe.coins -= n}}}
  count_down(n): {when: n, choose: {tick: }, do: "count_down(n - 1); seen += [n]"}
  repeat(n): {choose: {tick: {do: "n -= 1; seen += [n]", then: {repeat: n}}}}
  both: {roll: [{into: red}, {into: blue}], do: coins += 10 * red + blue}
"""


def acting(do, players=3, more=""):
    play = f'{ACTIONS}turn: {{act: {{choose: {{go: {{do: "{do}"}}}}}}}}\n{more}'
    return Table(play, players).move("go")


def test_statements_and_actions_run_in_the_order_written():
    table = acting("coins += 1; draw(2); coins *= len(hand); discard(); coins += 10 * sum(hand)")
    assert (table.step, table["coins"], table.state.agenda.is_in_a_part) == ("draw", 1, False)
    assert (table.throw(3, 5).moves, table["coins"]) == ([("drop", 3), ("drop", 5)], 2)
    assert table.move("drop", 3).each("coins") == [52, 0, 0]
    assert (table.step, table.state.actor, table.state.agenda.calls) == ("act", 1, ())


def test_an_action_that_asks_nothing_or_is_skipped_goes_straight_on():
    table = acting("note(1); discard; draw(0); note(2)")
    assert (table["seen"], table.state.actor) == ((1, 2), 1)


def made_up_statements(random, depth=0, names=("t",), is_in_loop=False):
    for _ in range(random.randint(1, 3)):
        name, kind = random.choice(names), random.randrange(8 if depth < 3 else 4)
        if kind < 4:
            last = random.choice(["break", "continue"]) if is_in_loop else f"note({name})"
            simple = [f"ask({name})", f"t += {name} % 3 + 1", f"seen += [{name}]"]
            yield " " * depth + [*simple, f"if {name} % 2: {last}"][kind]
            continue
        tests = [f"if len(seen) % 2 == {name} % 2", f"elif {name} % 3", "else"]
        loop = [f"for i{depth} in range({name} % 3 + 1)"]
        for header in loop if kind < 6 else tests[: random.randint(1, 3)]:
            yield f"{' ' * depth}{header}:"
            inner = (*names, f"i{depth}") if kind < 6 else names
            yield from made_up_statements(random, depth + 1, inner, is_in_loop or kind < 6)


@pytest.mark.parametrize(
    "do",
    [
        *("\n".join(["t = 1", *made_up_statements(Random(n)), "ask(t)"]) for n in range(25)),
        "if coins: ask(1)\nelif seen: ask(2)\nelse: ask(3); ask(4)\nseen += [5]",
        "if not seen: ask(1); ask(2)\nif not seen: ask(3)\nelse: seen += [4]",
        "for i in [1, 2]:\n for j in [3, 4]:\n  ask(i * j)\n  seen += [j]\n seen += [i]",
        "for i in range(5):\n if i == 1: continue\n ask(i)\n if i == 3: break\n note(i)\nask(9)",
        "t = 0\nfor i, j in [[1, 2], [3, 4]]:\n t += j\n ask(t)\n t += i\nfor i in [7]: ask(t + i)",
        "for i in [1, 2]:\n for j in [1, 2]: seen += [j]\n for j in seen[:2]: ask(j)",
        "for i in []: ask(i)\nfor i in [1, 2]:\n for j in [3, 4]:\n  ask(j)\n  break",
    ],
    ids=count(),
)
def test_branches_and_loops_go_as_they_do_in_python(do):
    table = acting(do.replace("\n", r"\n"))
    while table.step == "ask":
        table.move("say", "a")
    seen = []
    names = {"seen": seen, "coins": 0, "note": seen.append, "ask": lambda x: seen.append(f"{x}a")}
    exec(do, names)
    assert list(table["seen"]) == seen


def test_an_action_repeats_by_then_and_can_count_with_its_parameter():
    assert acting("gamble(); coins *= 2").throw(6).throw(6).throw(1).each("coins")[0] == 26
    table = acting("repeat(2); note(9)").move("tick").move("tick")
    assert table["seen"] == (1, 0, 9)


def test_an_action_can_call_itself_and_keeps_its_own_parameters():
    table = acting("count_down(3); note(0)").move("tick").move("tick").move("tick")
    assert table["seen"] == (1, 2, 3, 0)


def test_an_action_can_throw_named_dice():
    assert acting("both(); coins += 100").throw(2).throw(3).each("coins")[0] == 123


def test_the_others_take_an_action_and_the_caller_goes_on():
    table = acting("all_pay(2); coins += 5")
    assert (table.state.actor, table.state.in_turn) == (1, 0)
    assert table.move("pay").move("pay").each("coins") == [5, -2, -2]
    assert acting("all_pay(2); coins += 5").move("refuse").each("coins") == [5, 0, 0]


def test_players_can_be_passed_and_stay_themselves_across_a_call():
    table = acting(r"for p in others:\n p.coins += 10\n rob(p)\n hit(p)\n p.coins *= 2")
    actors = []
    for move in (("give",), ("strike", 1), ("give",), ("strike", 2)):
        actors.append(table.state.actor)
        table.move(*move)
    assert (actors, table.each("coins")) == ([1, 0, 2, 0], [2, 16, 14])


@pytest.mark.parametrize("together", ["false", "true"])
def test_in_a_who_step_the_callers_player_takes_the_action(together):
    table = Table(
        f"""{ACTIONS}turn:
  each:
    who: others
    together: {together}
    choose: {{go: {{pick: {{n: [1, 2]}}, do: "all_pay(n); gamble(); coins += 10 * n"}}}}
  last: {{choose: {{wait: }}}}
""",
        3,
    )
    asked = []
    while table.step != "last":
        asked.append(f"{table.step}{table.state.actor}")
        assert table.state.agenda.is_in_a_part
        if table.step == "gamble":
            table.throw(3)
        else:
            table.move(*(("go", table.state.actor) if table.step == "each" else ("pay",)))
    parts = ["all_pay2 all_pay0 gamble1", "all_pay0 all_pay1 gamble2"]
    order = "each1 each2 {} {}" if together == "true" else "each1 {} each2 {}"
    assert " ".join(asked) == order.format(*parts)
    assert (table.each("coins"), table.state.actor) == ([-3, 11, 22], 0)


def test_the_steps_own_do_and_then_follow_with_the_picks_and_working_values():
    table = Table(
        f"""{ACTIONS}turn:
  act:
    choose:
      go: {{pick: {{n: [1, 2]}}, do: "k = n * 2; ask(n)", then: {{act: k == 2}}}}
      stop: {{pick: {{n: [0]}}}}
    do: gamble(); coins += n
  sums: {{when: coins > 0, do: "ask(coins)"}}
  none: {{choose: {{never: {{require: {{no: false}}}}}}, stuck: {{do: ask(0), then: end}}}}
  passed: {{do: coins = 99}}
"""
    )
    assert table.move("go", 1).move("say", "a").throw(1).step == "act"
    table.move("go", 2).move("say", "b").throw(1).move("say", "a").move("say", "a")
    assert (table["seen"], table.each("coins")) == (("1a", "2b", "5a", "0a"), [5, 0])


def test_an_action_belongs_to_each_phase_that_calls_it():
    table = Table(
        f"{ACTIONS}setup: {{deal: {{who: players, do: draw(1)}}}}\nturn: {{t: {{do: draw(1)}}}}"
    )
    phases = []
    for card in (4, 5, 6):
        phases.append((table.game.steps[table.state.step].phase, table.state.actor))
        table.throw(card)
    assert phases == [(Phase.SETUP, 0), (Phase.SETUP, 1), (Phase.TURN, 0)]
    assert table.each("hand") == [(4, 6), (5,)]
    assert {"hand", "deck"} <= table.game.flow.writes(Phase.SETUP)


def test_endings_wait_for_the_step_that_made_the_call():
    more = "endings: {rich: {when: coins > 3, winner: me}}"
    assert acting("gamble(); coins -= 5", more=more).throw(5).outcome is None
    turn = "turn: {a: {do: pass}, b: {do: gamble()}, c: {choose: {wait: }}}"
    assert Table(f"{ACTIONS}{turn}\n{more}").throw(5).outcome == ((0,), "rich")


@pytest.mark.parametrize(("after", "is_over"), [("", True), (", after: round", False)])
def test_an_action_that_is_stuck_can_finish_the_game(after, is_over):
    table = Table(
        f"""
        state: {{player: {{coins: 0}}}}
        actions:
          pay: {{who: others, choose: {{a: {{require: {{b: coins}}}}}}, stuck: {{finish: broke}}}}
        turn: {{act: {{choose: {{go: {{do: "coins += 1; pay(); coins = 9"}}}}}}}}
        endings: {{broke: {{winner: me{after}}}}}
        """
    ).move("go")
    assert (table.each("coins"), table.state.agenda.calls) == ([1, 0], ())
    assert table.outcome == (((1,), "broke") if is_over else None)


def test_states_in_an_action_differ_by_what_the_caller_still_reads():
    play = f"{ACTIONS}turn: {{throw: {{roll: {{into: luck}}, do: 'ask(0)%s'}}}}"
    for rest, is_same in (("", True), ("; coins += luck", False)):
        game = game_of(play % rest)
        one, two = (game.canonical(Table(game).throw(face).state) for face in (1, 2))
        assert (one == two) is is_same


def test_a_trace_has_the_action_and_then_the_step_that_called_it():
    table = acting("draw(1); note(1); coins = 7")
    trace = table.game.trace(table.state, (4,))
    assert [table.game.step_name(state) for state in trace] == ["draw", "note", "act"]


CARDS = """
cards:
  Smith: {copies: 9, effect: draw(2); discard(); coins += 1}
  Thief: {copies: 4, effect: "for p in others: if p.coins: rob(p)"}
  Echo: {copies: 5, effect: twice()}
  Stone: {copies: 4, effect: ""}
"""
DECK_GAME = """
players: [2, 4]
state:
  table: {deck: deck_of(rules.cards), pile: []}
  player: {hand: [], coins: 0}
actions:
  draw(n): {draw: {add_to: hand, from: deck, refill: pile, count: n}}
  discard: {when: hand, choose: {drop: {pick: {card: hand}, do: "spend(card)"}}}
  spend(card): {do: "hand, pile = without(hand, [card]), pile + [card]"}
  rob(foe): {who: foe, choose: {give: {do: "coins -= 1; active.coins += 1"}, hide: {do: discard}}}
  twice:
    when: hand
    choose: {double: {pick: {card: hand}, do: "spend(card)\\nfor i in range(2): run(card.effect)"}}
setup: {deal: {who: players, do: draw(3)}}
turn:
  take: {do: draw(1)}
  act: {choose: {play: {pick: {card: hand}, do: "spend(card); run(card.effect)"}}, stuck: {}}
endings: {done: {when: round_number == 6, after: round, highest: coins}}
"""


def test_a_card_that_doubles_another_can_double_its_own_kind():
    table = table_with(CARDS, DECK_GAME)
    smith, _, echo, stone = dict.fromkeys(table["deck"])
    table.throw(echo, echo, smith).throw(stone, stone, stone).throw(stone)
    table.move("play", echo).move("double", echo).move("double", smith)
    for _ in range(2):
        table.throw(smith, smith).move("drop", smith)
    assert (table.step, table["coins"]) == ("twice", 2)


@pytest.mark.parametrize("seed", range(4))
def test_whole_turns_and_single_events_give_the_same_states_which_are_values(seed):
    game = game_with(CARDS, DECK_GAME)
    shown = []

    class Watcher:
        def choose(self, state, random):
            shown.append(state)
            return random.choice(game.moves(state))

    played, state, replayed = play_game(game, [Watcher()] * 3, Random(seed)), game.start(3), []
    for turn in played.turns:
        state = game.apply(state, None)
        for _, event in turn.events:
            if game.kind(state) is Kind.CHOICE and len(game.moves(state)) > 1:
                replayed.append(state)
            after = game.apply(pickle.loads(pickle.dumps(state)), event)
            assert game.canonical(game.apply(game.canonical(state), event)) == game.canonical(after)
            assert after.step < 0 or after.step in _within_reach(game, state.step)
            state = after
        assert state == turn.after
    assert any(state.agenda.calls for state in shown)
    assert (shown, set(shown)) == (replayed, set(replayed))


def _within_reach(game, index):
    found, pending = set(), {index}
    while pending:
        step = game.steps[pending.pop()]
        new = game.flow.successors(step) - found
        found |= new
        pending |= {each for each in new if each >= 0}
    return found


def test_a_bot_of_the_designers_can_rate_by_a_parameter():
    game = game_of(f"{ACTIONS}turn: {{t: {{do: all_pay(1)}}}}\nbots: {{mean: {{pay: 2 - n}}}}")
    state = Table(game).state
    assert game.evaluator(game.rules.bots["mean"][state.step, "pay"])(state) == 1
    assert play_game(game, [RandomBot(game)] * 2, Random(0), 4).turns


def test_an_effect_that_calls_itself_for_ever_is_stopped_at_a_line_of_the_circle():
    play = "actions: {again: {do: run(rules.spell)}}\nturn: {cast: {do: again()}}"
    problem = failure("spell: again()", play)
    assert (problem.place.file, pointed_at(problem)) == ("rules.yaml", "again()")
    assert "runs itself" in problem.message


def test_a_wrong_call_in_a_cell_is_reported_there():
    (problem,) = refusal(CARDS.replace("draw(2)", "darw(2)"), DECK_GAME)
    assert (problem.place[:2], problem.hint) == (("rules.yaml", 2), "did you mean draw?")


@pytest.mark.parametrize(
    ("action", "do", "words"),
    [
        ("a(n): {do: coins += n}", "a()", "a takes 1 value, not 0"),
        ("a(n): {do: coins += n}", "a(n=1)", "without names"),
        ("a: {do: coins += 1}", "coins = a()", "a is an action, and gives no value"),
        ("a: {do: coins += k}", "k = 1; a(); coins = k", "nothing is called k"),
        ("a: {then: act}", "a()", "an action leads only to itself or to end"),
        ("a: {before: act}", "a()", "no place in the order"),
        ("'a(n, n)': {}", "a(1, 2)", "two parameters of one name"),
        ("a(seat): {}", "a(1)", "seat has a meaning already"),
        ("a(die): {roll: {into: die}}", "a(1)", "die is a parameter already"),
        ("a(pile): {draw: {into: one, from: pile}}", "a([1])", "only a copy"),
        ("a: {}, a(n): {}", "a()", "a is the name of a step already"),
        ("a: {then: a}", "a()", "does not end"),
    ],
)
def test_a_mistake_in_an_action_is_one_error(action, do, words):
    play = f'state: {{player: {{coins: 0}}}}\nactions: {{{action}}}\nturn: {{act: {{do: "{do}"}}}}'
    (problem,) = mistakes(play)
    assert words in str(problem)


def test_an_action_that_nothing_calls_gets_a_warning():
    (warning,) = game_of("actions: {spare: {roll: {into: luck}}}").warnings
    assert warning.message == "nothing calls spare"


@pytest.mark.parametrize(
    ("other", "is_same"),
    [
        ("{b(): {}, a( n ): {choose: {go: {do: x+=n, label: Go}}}}", True),
        ("{a(n): {choose: {go: {do: x -= n}}}, b: {}}", False),
    ],
)
def test_the_revision_follows_what_actions_do_and_not_how_they_are_typed(other, is_same):
    texts = ("{a(n): {choose: {go: {do: x += n}}}, b: {}}", other)
    assert means_the_same(*(parse_yaml(f"actions: {t}", "game.yaml", []) for t in texts)) is is_same
