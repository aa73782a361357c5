"""Printed facts and worked examples, as a designer gets them."""

import re

import pytest

from boardgen.base.problems import InputError, Place
from boardgen.engine.formulas import Formulas
from boardgen.engine.language.values import FrozenMap
from boardgen.layout.yaml.tree import Scalar
from tests.kit.facts import printed
from tests.support import ROOT, build, built_pdf, refusal, run, write

PAGE = (ROOT / "docs" / "facts.md").read_text(encoding="utf-8")
GAME = """\
rules: {dice: 3, price: 4}
play:
  players: [2, 3]
  state: {player: {coins: 2}}
  define: {rich: coins > rules.price, broken: 1 // (rules.dice - 3)}
  turn:
    throw: {roll: {into: dice, count: rules.dice}}
    act:
      choose:
        take: {label: Take a die, pick: {die: dice}, do: coins += die}
        rob:
          pick: {who: others}
          require: {cost: {that: coins >= rules.price, because: "robbing costs {rules.price}"}}
          do: who.coins = 0
        rest: {unwritten: true}
  endings: {rich: {when: coins > 30, highest: coins}}
"""


def card(text, more=""):
    return f'{GAME}{more}\ncomponents: {{aid: {{size: a5, front: {{text: "{text}"}}}}}}\n'


def said(folder, layout, *flags):
    return built_pdf(folder, layout, "--only", "aid", *flags).text


def line_of(layout, words):
    return next(n for n, line in enumerate(layout.splitlines(), 1) if words in line)


@pytest.mark.parametrize(
    ("layout", "words"),
    re.findall(r'```yaml\n(.*?)```\n\nThe card says "(.*?)"', PAGE, re.DOTALL),
    ids=range(4),
)
def test_the_manuals_cards_say_what_it_says(tmp_path, layout, words):
    assert " ".join(words.split()) in said(tmp_path, layout)


def test_the_manuals_odds_are_right():
    rows = re.findall(r"^\| `(.*)` \| (\d\.\d+) \|", PAGE, re.MULTILINE)
    assert len(rows) == 8
    for source, odds in rows:
        found = Formulas(FrozenMap()).expression(Scalar(source, Place("")))()
        assert found == pytest.approx(float(odds), abs=6e-4), source


@pytest.mark.parametrize("function", ["throws", "draws"])
def test_a_map_of_counts_is_not_taken_for_one_of_each(function):
    source = f"chance('red' in some for some in {function}(1, {{'red': 1, 'blue': 9}}))"
    with pytest.raises(InputError, match="a list belongs here, not a map"):
        Formulas(FrozenMap()).expression(Scalar(source, Place("")))()


def test_a_fact_sees_the_start_of_a_game_and_hides_a_name_of_play(tmp_path):
    define = "define: {pot: sum(p.coins for p in players), coins: 99, poor: not rich}"
    layout = card("{game.pot} {game.coins} {game.poor}", define)
    assert "6 99 true" in said(tmp_path, layout)
    assert "4 99 true" in said(tmp_path, layout, "--players", "2")


def test_facts_and_examples_leave_the_revision_alone(tmp_path):
    more = "define: {one: 1}\nexamples: {demo: {turns: 2}}"
    plain, full = (run("check", write(tmp_path / "a.yaml", card("x", m))) for m in ("", more))
    assert (plain.status, plain.out) == (0, full.out)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "more", "at", "message"),
    [
        ("broken", "", "broken:", "this divides by zero"),
        ("a", "define:\n  a: b + 1\n  b: rules.pric", "b: rules", "did you mean price?"),
        ("a", "define:\n  a: {x: '{1|plurl}'}", "plurl", "there is no filter plurl"),
        ("a", "define:\n  a: 1 in {1, 2}", "a: 1", "a set is not part"),
        ("a", "define:\n  a: e.after.a\nexamples: {e: {}}", "a: e", "a is needed to work itself"),
        ("a", "define: [a]", "define: [a]", "keys"),
        ("a", "define: {a: 1}\nexamples:\n  a: {}", "a: {}", "a is under define already"),
        ("e.line", "examples:\n  e: {players: 4}", "players: 4", "for 2 to 3 players, not 4"),
        ("e.line", "examples:\n  e: {bot: clever}", "clever", 'there is no bot "clever"'),
        ("e.line", "examples:\n  e: {turn: 2}", "turn: 2", "did you mean turns?"),
        ("e.line", "examples:\n  e: {wishes: [{thow: 1}]}", "thow", "did you mean throw?"),
        ("e.line", "examples:\n  e: {wishes: {throw: 1}}", "wishes", "wishes are a list"),
        ("e.line", "examples:\n  e: {log: 'Ann: 1 2 3', seed: 1}", "seed", "these are typed"),
        ("e.line", "examples:\n  e: {log: 'Ann: coins 5'}", "log:", "every throw and move"),
        ("e.line", "examples:\n  e: {log: ''}", "log:", "every throw and move"),
    ],
)
def test_a_mistake_is_an_error_at_its_line(tmp_path, name, more, at, message):
    layout = card(f"{{game.{name}}}", more)
    report = refusal(tmp_path, layout)
    assert message in report
    assert set(re.findall(r"game\.yaml:(\d+)", report)) == {str(line_of(layout, at))}


def test_a_default_stands_in_for_a_constant_of_play_that_fails(tmp_path):
    assert "none" in said(tmp_path, card("{game.broken|default:none}"))


def test_check_finds_what_no_piece_prints(tmp_path):
    layout = card("x", "define: {f(n): m, a: 1 / 0}\nexamples: {e: {log: 'Ann: 7 7 7'}}")
    result = run("check", write(tmp_path / "a.yaml", layout))
    assert all(words in result.err for words in ("nothing is called m", "by zero", "7 7 7"))
    assert build(tmp_path, layout).status == 0


TYPED = """\
examples:
  e:
    log: |
      Ann: 1 2 4 take 4  # the best
      Bob: 1 1 2
      Ann: 3 3 3 rob Bob
"""


def test_a_typed_example_gives_its_dice_moves_and_figures(tmp_path):
    text = (
        "{game.e.line}; {game.e.throws.0.dice}; {game.e.moves.0.label} {game.e.moves.0.picks.die}; "
        "{game.e.before.coins} {game.e.after.coins} {game.e.before.rich} {game.e.after.rich}; "
        "{game.e.turns.2.moves.0.picks.who} {game.e.turns.2.round}"
    )
    wanted = "Ann: 1 2 4 take 4; 1, 2, 4; Take a die 4; 2 6 false true; Bob 2"
    assert wanted in said(tmp_path, card(text, TYPED))


def test_a_typed_line_that_the_rules_no_longer_allow_is_an_error_there(tmp_path):
    layout = card("{game.e.line}", TYPED).replace("price: 4", "price: 7")
    assert re.search(
        rf"game\.yaml:{line_of(layout, 'rob Bob')}:18: .*robbing costs 7", refusal(tmp_path, layout)
    )


def test_an_example_may_be_typed_in_the_layouts_shorthand(tmp_path):
    example = "examples: {e: {log: 'Ann: flip 5 | S+5 | stop 10'}}"
    layout = write(tmp_path / "a.yaml", f"extends: polar-rollers\n{example}")
    assert printed(layout)["e"]["after"]["total"] == 10


def lines(folder, example, rules="{}"):
    write(folder / "base.yaml", card("x", f"examples: {{e: {example}}}"))
    return printed(write(folder / "a.yaml", f"extends: base\nrules: {rules}"))["e"]["lines"]


def test_bots_play_the_same_for_the_same_seed(tmp_path):
    first, again, other = (lines(tmp_path, f"{{turns: 4, seed: {n}}}") for n in (1, 1, 2))
    assert len(first) == 4
    assert first == again != other


@pytest.mark.parametrize(
    ("wishes", "rules", "wanted"),
    [
        ("{throw: 5 1 2, act: take 2}", "{}", "1 2 5 take 2"),
        ("{throw: 5 1 2, act: take 2}", "{dice: 2}", "1 5 take 1"),
        ("{throw: 5 1 2, act: take 2}", "{dice: 4}", "1 2 5 5 take 2"),
        ("{throw: 5 1 2, act: rob Bob}", "{price: 1}", "1 2 5 rob Bob"),
        ("{throw: 5 1 2, act: rob Bob}", "{}", "1 2 5 |"),
        ("{throw: 5 1 2, act: {wish: take, so_that: rich}}", "{}", "1 2 5 take 5"),
        ("{throw: {so_that: sum(dice) == 18}, act: 'take {max(dice)}'}", "{}", "6 6 6 take 6"),
    ],
)
def test_wishes_bend_to_the_rules(tmp_path, wishes, rules, wanted):
    assert lines(tmp_path, f"{{wishes: [{wishes}]}}", rules)[0].startswith(f"Ann: {wanted}")


def test_a_wish_that_fails_is_a_warning_but_not_for_a_variant(tmp_path):
    layout = card("{game.e.line}", "examples: {e: {wishes: [{throw: [1 2 3, 4], act: take 6}]}}")
    warnings = build(tmp_path, layout).err
    assert "warning: this cannot be had here, so it is take 1" in warnings
    assert "warning: the example never gets to this wish" in warnings
    assert run("check", write(tmp_path / "variant.yaml", "extends: game")).err == ""


def test_a_turn_without_end_is_refused_but_the_log_sheet_does_without(tmp_path):
    endless = """\
include: log-sheet
play:
  players: 2
  state: {player: {n: 0}}
  turn: {act: {choose: {more: {do: n += 1, then: {act: n % 300}}}}}
  endings: {done: {when: n > 500, highest: n}}
components: {log: {size: page, front: {use: log_sheet}}}
examples: {e: {}}
"""
    assert "Ann:" not in built_pdf(tmp_path, endless).text
    assert "goes on too long" in run("check", tmp_path / "game.yaml").err


def test_an_example_called_log_sheet_is_printed_on_it(tmp_path):
    example = "examples: {log_sheet: {players: [Zoe, Al], log: 'Zoe: 6 6 stop'}}"
    text = built_pdf(tmp_path, f"extends: pig\n{example}", "--only", "log").text
    assert "e.g. Zoe 6 6 stop 12" in text
    assert "players: Zoe, Al" in text


def test_a_fact_that_house_rules_break_is_printed_without_them(tmp_path):
    layout = "extends: polar-rollers\nvalues: {house_rules: null}\nplay: {players: [2, 2]}"
    assert "Cy: flip 15" in built_pdf(tmp_path, layout, "--only", "log").text
    result = run("build", tmp_path / "game.yaml", "--only", "log", "--out", tmp_path / "again")
    assert result.status == 0
    assert "warning: game.log is worked out without the house rules" in result.err


def test_a_rulebook_prints_facts(tmp_path):
    write(tmp_path / "rules.md", "The mean is {game.mean_die}.")
    layout = "define: {mean_die: mean(d6)}\ncomponents: {book: {size: a5, document: rules.md}}"
    assert "The mean is 3.5." in built_pdf(tmp_path, layout).text
    assert "game.yaml:1" in refusal(tmp_path, layout.replace("(d6)", "([])"))
