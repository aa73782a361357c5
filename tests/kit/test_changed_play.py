"""The bundled kits' figures follow a changed `play`, and drop nothing that a designer adds."""

from math import comb

import pytest

from tests.kit.facts import printed
from tests.support import built_pdf, write

pytestmark = pytest.mark.slow

RACE = "extends: pole-race\nvalues: {house_rules: null}\n"
TWOS = "play: {define: {is_wound(some): 'count(some, 1) + count(some, 2) >= number(\"wound_at\")'}}"


def facts(folder, text):
    return printed(write(folder / "game.yaml", text))


def at_least(hits, dice, chance):
    ways = range(hits, dice + 1)
    return sum(comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in ways)


@pytest.mark.parametrize(
    ("change", "dice", "careful", "reckless"),
    [
        (TWOS, 5, 1 / 3, 1 / 6 + 5 / 6 / 3),
        (f"{TWOS}\nrules: {{turn: {{action_dice: 20}}}}", 20, 1 / 3, 1 / 6 + 5 / 6 / 3),
        ("play: {turn: {throw: {roll: {faces: d8}}}}", 5, 1 / 8, 1 - (7 / 8) ** 2),
    ],
)
def test_the_odds_of_a_wound_are_those_of_the_real_dice(tmp_path, change, dice, careful, reckless):
    odds = facts(tmp_path, RACE + change)["wound_odds"]
    assert odds["careful"] == pytest.approx(at_least(3, dice, careful))
    assert odds["reckless"] == pytest.approx(at_least(3, dice, reckless))


def test_the_order_on_the_pole_is_that_of_play(tmp_path):
    downwards = """play:
  define:
    after(die): 6 if die == 2 else die - 1
    run_from(die, length): "[(die - 2 - i) % 5 + 2 for i in range(length)]"
"""
    assert list(facts(tmp_path, RACE + downwards)["pole_cycle"]) == [2, 6, 5, 4, 3]


def test_the_ledger_of_the_example_adds_up(tmp_path):
    tip = "play: {turn: {advance: {do: supply += 4}}}"
    plain, tipped = (facts(tmp_path, RACE + c)["examples"]["several"]["turn"] for c in ("", tip))
    assert tipped["income"] - plain["income"] == tipped["supply"] - plain["supply"] == 4


def test_an_example_scores_the_same_in_the_rules_and_on_the_log_sheet(tmp_path):
    layout = """extends: polar-rollers
values: {house_rules: null}
play: {turn: {decide: {choose: {stop: {do: total += points + 7}}}}}
"""
    text = built_pdf(tmp_path, layout, "--only", "rules", "--only", "log").text
    assert "+33" in text
    assert "stop 33" in text
    assert "+26" not in text


def test_numbers_without_words_are_printed_by_name(tmp_path):
    layout = """shape:
  kinds:
    effect: {keys: {flat_income: change, luck: change}}
    goal: {keys: {at_least: {keys: {fame: {kind: amount, default: 0}}}}}
rules:
  upgrades: {rewards: {press: {effect: {flat_income: 5}}}}
  competitors: {3: {effect: {flat_income: -3}}}
  achievements: {goals: {star: {name: Star, at_least: {fame: 2}}}}
  solo: {scales: {airship: {boxes: [{luck: 2}, {flat_income: 1}, {}, {}, {}, {}]}}}
"""
    text = built_pdf(tmp_path, RACE + layout).text
    for words in ("income: +5.", "income: −3.", "Luck: +2.", "Flat income: +1.", "Have 2 fame"):
        assert words in text
