"""A mistake under `rules` is reported at the line to change, and right values are left alone."""

import re
import time
from itertools import count
from random import Random

import pytest

from boardgen import load
from boardgen.base.problems import InputError
from boardgen.kit.options import Options
from boardgen.lab.trials.trial_games import refuse_unplayable_rules
from boardgen.layout.files import Files
from boardgen.web.play.setup import open_session
from boardgen.web.preview.proof import Proof
from tests.slips import GAMES, copy_of, slips_in
from tests.support import FUZZ_ROUNDS, build, run, write

STARTER = GAMES["starter"].read_text(encoding="utf-8")
GAME = """\
rules:
  target: 20
  {rules}
play:
  players: [2, 3]
  state: {{player: {{score: 0}}}}
  turn:
    throw:
      roll: {{into: die}}
      do: score += die
    more:
      {step}
  endings:
    top: {{when: score >= rules.target, highest: score}}
"""
RULES_LINE, STEP_LINE = 3, 12


def game(folder, rules, step, rest=""):
    return write(folder / "game.yaml", GAME.format(rules=rules, step=step) + rest)


def report(command, layout, *settings):
    """Whether the command refuses the layout, and all that it says of it."""
    if command == "preview":
        proof = Proof(Files(layout, ()), Options(settings=settings))
        while not proof.is_checked:
            proof.check(1)
        return proof.has_errors, "\n".join(map(str, proof.problems))
    flags = [word for setting in settings for word in ("--set", setting)]
    result = (
        run("check", layout, *flags) if command == "check" else build(layout.parent, layout, *flags)
    )
    assert result.status in (0, 2)
    return result.status == 2, result.err


def lines_named(text):
    return [int(line) for line in re.findall(r"^\S+\.yaml:(\d+):", text, re.MULTILINE)]


@pytest.mark.slow
@pytest.mark.parametrize("command", ["check", "build", "preview"])
@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("target: 12", "target:", "rules.target is blank"),
        ("target: 12", "target: twenty", "must be a number"),
        ("target: 12", "target: 1,200", "write it as 1200"),
        ("target: 12", "target: 3 * 4", "nothing under rules is worked out"),
        ("target: 12", "taget: 12", "did you mean target?"),
        ("hand: 3", "hand: three", "a whole number from 0 to 100"),
        ("hand: 3", "hand: 0", "rules.hand is 0, and then no move is legal"),
        ("count: 4", "count: -4", "rules.cards.leap.count is -4"),
        ("count: 4", "count: few", "such as 6"),
        ("points: 5", "points: ", "rules.cards.leap.points is blank"),
        ("points: 5", "pionts: 5", "did you mean points"),
        ("roll: 6, ", "", "rules.cards.leap has no roll"),
        ("text: Do not", "txet: Do not", "did you mean text"),
    ],
)
def test_a_slip_in_the_starter_gets_one_error_at_its_line(tmp_path, command, right, wrong, words):
    layout = write(tmp_path / "game.yaml", STARTER.replace(right, wrong, 1))
    is_refused, text = report(command, layout)
    assert is_refused
    assert lines_named(text) == [STARTER[: STARTER.index(right)].count("\n") + 1]
    assert words in text
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("command", ["check", "build", "preview"])
def test_a_wrong_setting_is_reported_at_the_setting(tmp_path, command):
    is_refused, text = report(command, write(tmp_path / "game.yaml", STARTER), "hand=three")
    assert is_refused
    assert text.startswith("--set: rules.hand is")


def test_a_wrong_value_of_a_variant_is_reported_in_the_variant(tmp_path):
    variant = write(tmp_path / "mine.yaml", "extends: pig\nrules:\n  target: lots")
    assert report("build", variant)[1].startswith(f"{variant}:3:11:")


def test_a_house_rule_that_fails_in_its_base_is_named(tmp_path):
    variant = write(
        tmp_path / "mine.yaml", "extends: pig\ntitle: Mine\nplay: {state: {turn: {points: []}}}"
    )
    assert "this change to play.state.turn.points causes" in report("build", variant)[1]


WRONG = [
    ("bonus: lots", "do: score += rules.bonus if score == 12345 else 0", "must be a number"),
    ("bust: one", "then: {end: die == rules.bust}", "must be a number"),
    ("bust:", "then: {end: rules.bust != die}", "is blank"),
    ("bust: one", "then: {end: 'die in [rules.bust]'}", "must be a number"),
    ("is_on: yes\n  bust: one", "then: {end: rules.is_on and die == rules.bust}", "a number"),
    (
        "faces: [1, 2]\n  bust: one",
        "{roll: {into: d, faces: rules.faces}, then: {end: d == rules.bust}}",
        "must be a number",
    ),
    ("bonus: [1, 2]", "do: score += rules.bonus", "is a list"),
    ("faces: 1, 2", "roll: {into: other, faces: rules.faces}", "such as [1, 2]"),
    ("faces: []", "roll: {into: other, faces: rules.faces}", "an empty list"),
    ("dice: 2.5", "roll: {into: other, count: rules.dice}", "a whole number"),
    ("share: 0", "do: score += die // rules.share", "other than 0"),
    ("gain: [1, 2]", "do: score += rules.gain[seat]", "too short for 3 players"),
    ("gain: {1: 1, 2: 1, 3: 1, 5: 1, 6: 1}", "do: score += rules.gain[die]", "gain has no 4"),
    ("gain: [1, 1, x, 1, y, 1]", "do: score += rules.gain[die - 1]", "rules.gain.4"),
    ("gain: {hard: 1}\n  mode: hrad", "do: score += rules.gain[rules.mode]", "mean hard?"),
    ("rich: {when: score >= 9}", "when: rules.rich.when", "always count as true"),
    ("rich: {when: has nine points}", "when: rules.rich.when", "write true or false"),
    ("wild: flase", "do: score += 1 if rules.wild else 0", "write true or false"),
    ("feats: [score > 1, '']", "do: score += len([f for f in rules.feats if f])", "in play"),
    ("feats: {a: die == 6}", "when: score and not rules.feats['a']", "always count as true"),
]


@pytest.mark.parametrize(("rules", "step", "words"), WRONG)
def test_a_value_that_does_not_fit_its_use(tmp_path, rules, step, words):
    is_refused, text = report("build", game(tmp_path, rules, step))
    assert is_refused
    assert set(lines_named(text)) == {RULES_LINE + rules.count("\n")}
    assert words in text


@pytest.mark.parametrize(
    ("rules", "step"),
    [
        ("bonus:\n  is_on: no", "do: score += rules.bonus if rules.is_on else 0"),
        ("bust: one\n  is_on: no", "then: {end: rules.is_on and die == rules.bust}"),
        ("mode: hrad", "when: rules.mode == 'hard'"),
        (
            "cards: [{cost: 1}, {cots: 2}]",
            "do: score += sum(get(c, 'cost', 0) for c in rules.cards)",
        ),
    ],
)
def test_a_slip_that_fails_nowhere_gets_a_warning(tmp_path, rules, step):
    is_refused, text = report("build", game(tmp_path, rules, step))
    assert (is_refused, lines_named(text)) == (False, [RULES_LINE])


@pytest.mark.parametrize(("target", "is_refused"), [("-5", False), ("20000000", True)])
def test_a_target_that_leaves_no_game(tmp_path, target, is_refused):
    layout = game(tmp_path, "", "do: pass")
    write(layout, layout.read_text().replace("20", target))
    refused, text = report("build", layout)
    assert (refused, lines_named(text)) == (is_refused, [2])


RIGHT = [
    ("cap:", "when: rules.cap and score > rules.cap"),
    ("cap: none", "when: rules.cap != 'none' and score > rules.cap"),
    ("cap: null", "when: die == rules.cap"),
    ("cap: ~", "when: die == rules.cap"),
    ("cap: Never", "when: die == rules.cap"),
    ("cap:", "when: rules.cap and die == rules.cap"),
    (
        "faces: [1, 2, worm]\n  bust: worm",
        "{roll: {into: d, faces: rules.faces}, then: {end: d == rules.bust}}",
    ),
    ("fine: -2", "do: score -= rules.fine"),
    (
        "gain: {1: bust, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6}",
        "{when: die != 1, do: 'score += rules.gain[die]'}",
    ),
    (
        "faces: [1, 2, worm]",
        "{roll: {into: d, faces: rules.faces}, do: score += 5 if d == 'worm' else d}",
    ),
    (
        "cards: [{power: Roll again}, {power: }]",
        "do: score += len([c for c in rules.cards if c.power])",
    ),
    (
        "cards: [{kind: gem, n: 1}, {kind: map}]",
        "do: score += sum(c.n for c in rules.cards if c.kind == 'gem')",
    ),
    ("copies: [2, -1]", "do: score += sum(len(range(n)) for n in rules.copies if n > 0)"),
    ("rows: [ab, cd]", "do: score += len(rules.rows[0][1] + rules.rows[1] * 2)"),
    ("deck: [a, b]\n  times: 2", "do: score += len(rules.deck * rules.times + rules.deck)"),
    ("pairs: [[a, 1], [b, 2]]", "do: score += sum(n for word, n in rules.pairs)"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "step"), RIGHT)
def test_unusual_values_that_play_allows_for_pass(tmp_path, rules, step):
    assert report("build", game(tmp_path, rules, step)) == (False, "")


@pytest.mark.parametrize(
    ("rules", "step"),
    [
        ("gain: [0, 1, 2, 3, 4, 5]", "do: score += rules.gain[die]"),
        ("gain: {a: 1, b: 2}", "do: score += rules.gain[die]"),
        ("gain: {a: 1, b: 2}", "do: score += rules.gain"),
        ("cards: [{name: A}, {name: B}]", "do: score += rules.cards[die % 2].name"),
        ("fine: -2", "do: score += rules.fine + 1 // (die - 1)"),
        ("fine: 2", "do: score += rules.targit"),
        ("fine: 2", "when: \"'score > 1'\""),
    ],
)
def test_a_mistake_in_play_is_not_blamed_on_a_value(tmp_path, rules, step):
    is_refused, text = report("build", game(tmp_path, rules, step))
    assert (is_refused, lines_named(text)) == (True, [STEP_LINE])


def test_a_number_of_players_under_rules(tmp_path):
    layout = game(tmp_path, "most: four", "do: pass")
    write(layout, layout.read_text().replace("[2, 3]", "[2, rules.most]"))
    assert lines_named(report("check", layout)[1]) == [RULES_LINE]


def test_the_referee_takes_no_text_for_a_condition(tmp_path):
    game(tmp_path, "rich: score >= 100", "{when: rules.rich, do: score += 5}")
    result = run("validate", write(tmp_path / "a.log", "game: game\nplayers: A, B\nA: 1 | score 1"))
    assert result.status == 2
    assert "always count as true" in result.out + result.err


def test_a_misspelt_declaration_is_one_error_at_its_line(tmp_path):
    layout = write(tmp_path / "game.yaml", STARTER.replace("tokens: 0}", "tokns: 0}"))
    _, text = report("check", layout)
    assert lines_named(text) == [22]
    assert "did you mean tokens?" in text


@pytest.mark.parametrize("command", ["check", "build", "preview"])
def test_a_mistake_in_play_adds_no_error_to_a_rulebook_or_a_log_sheet(tmp_path, command):
    write(tmp_path / "rules.md", "# Rules")
    rest = "include: log-sheet\ncomponents:\n  rules: {document: rules.md}\n"
    rest += "  log: {size: page, front: {use: log_sheet}}"
    _, text = report(command, game(tmp_path, "", "do: score += dei", rest))
    assert lines_named(text) == [STEP_LINE]
    assert "nothing is called dei" in text


PRINTED = """\
rules:
  boxes: 5
  cards:
    a: {name: A, color: red, cost: 1, count: 1}
    b: {name: B, color: blue, cost: 2, count: 2}
components:
  sheet: {size: 90, front: {column: ["Tick {rules.boxes}", {boxes: "{rules.boxes}"}]}}
  cards: {size: 50, each: "{rules.cards}", front: {text: "{cost|plus:1}", color: "{color}"}}
"""


@pytest.mark.parametrize("command", ["build", "preview"])
@pytest.mark.parametrize(
    ("right", "wrong", "line", "is_error"),
    [
        ("boxes: 5", "boxes: five", 2, True),
        ("boxes: 5", "boxes:", 2, False),
        ("boxes: 5", "boxs: 5", 2, True),
        ("blue", "bleu", 5, True),
        ("cost: 2", "cost: two", 5, True),
        ("count: 2", "count: -4", 5, True),
        ("{cost|", "{name|", 8, True),
    ],
)
def test_a_value_that_cannot_be_printed(tmp_path, command, right, wrong, line, is_error):
    is_refused, text = report(command, write(tmp_path / "game.yaml", PRINTED.replace(right, wrong)))
    assert (is_refused, set(lines_named(text))) == (is_error, {line})


def test_rules_that_are_slow_at_every_throw_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "process_time", count(step=2.0).__next__)
    is_refused, text = report("build", game(tmp_path, "", "do: pass"))
    assert is_refused
    assert "over the limit of 5 seconds" in text
    with pytest.raises(InputError, match="over the limit of 5 seconds"):
        open_session(tmp_path / "game.yaml", Options(), log=tmp_path / "game.log")


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_no_slip_ends_in_a_traceback_or_is_reported_in_another_part(tmp_path, name):
    layout, refusals = copy_of(name, tmp_path), 0
    for section in ("rules", "play"):
        for slip in slips_in(layout, section, Random(1))[: FUZZ_ROUNDS // 25]:
            before = slip.make()
            is_refused, text = report("check", layout)
            slip.file.write_text(before, encoding="utf-8")
            refusals += is_refused
            assert "has no game" not in text, slip
            if is_refused and section == "rules" and slip.kind.startswith("value"):
                assert text.startswith(f"{slip.file}:{slip.line}:"), (slip, text)
            elif is_refused:
                assert re.match(r"\S+\.(yaml|md):\d+:", text), (slip, text)
    assert refusals


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("[ones, twos,", "[ones, tows,"), ("      choice: sum", "      chioce: sum")],
)
def test_of_two_spellings_of_a_key_the_odd_one_is_blamed(tmp_path, right, wrong):
    layout = copy_of("yacht", tmp_path)
    text = layout.read_text(encoding="utf-8")
    write(layout, text.replace(right, wrong))
    assert lines_named(report("build", layout)[1]) == [text[: text.index(right)].count("\n") + 1]


LAST_ROUND = "    time: {when: round_number == rules.rounds, after: round, highest: score}\n"
FEW_GAMES = ("--bots", "random", "--games", 10, "--workers", 1)


@pytest.mark.parametrize("switch", ["do: pass", "when: rules.is_on"])
def test_a_word_that_no_number_can_equal_stops_the_lab_and_the_play_page(tmp_path, switch):
    layout = game(tmp_path, "rounds: three\n  is_on: no", switch, LAST_ROUND)
    result = run("simulate", layout, *FEW_GAMES)
    assert (result.status, lines_named(result.err)) == (2, [RULES_LINE])
    with pytest.raises(InputError, match="must be a number"):
        refuse_unplayable_rules(load(layout))
    write(layout, layout.read_text().replace("three", "3"))
    for option in (("--set", "rounds=three"), ("--sweep", "rounds=3,three")):
        result = run("simulate", layout, *FEW_GAMES, *option)
        assert (result.status, result.out) == (2, "")
        assert 'rules.rounds is the text "three"' in result.err


@pytest.mark.parametrize("command", [("check",), ("simulate", *FEW_GAMES)])
@pytest.mark.parametrize(
    ("rounds", "is_odd"), [(-3, True), (0, True), (2.5, True), (2.0, False), (500, False)]
)
def test_an_ending_that_cannot_be_met_gets_a_warning(tmp_path, command, rounds, is_odd):
    result = run(*command, game(tmp_path, f"rounds: {rounds}", "do: pass", LAST_ROUND))
    assert (result.status, lines_named(result.err)) == (0, [RULES_LINE] * is_odd)
    assert ("no trial game met the ending time" in result.err) == is_odd


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("{when: rules.is_on, do: 'players[0].scoer -= 1'}", "a player has no scoer"),
        ("{when: rules.is_on, do: 'players[0].scoer = 1'}", "did you mean score?"),
        ("when: rules.is_on and any(p.scoer for p in players)", "did you mean score?"),
        ("do: score =+ 20", "did you mean +=?"),
        ("{when: die == 1, do: score =- 1}", "did you mean -=?"),
        ("{when: die == 1, do: score = -1}", ""),
        ("{when: die == 1, do: score=-1}", ""),
    ],
)
def test_a_slip_in_play_that_fails_nowhere_gets_a_warning(tmp_path, step, words):
    is_refused, text = report("check", game(tmp_path, "is_on: no", step))
    assert (is_refused, lines_named(text)) == (False, [STEP_LINE] * bool(words))
    assert words in text


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ("[2, 3]", "2-3", 5, "write players: [2, 3]"),
        ("[2, 3]", "2 to 3", 5, "write players: [2, 3]"),
        ("[2, 3]", "[two, 3]", 5, "write a number in digits: 2"),
        ("throw:", "throw", 8, "lacks its colon"),
        ("target: 20", "target 20", 2, "lacks its colon"),
        ("target: 20", "target:20", 2, "lacks its colon"),
        ("rules:", "rules", 1, "lacks its colon"),
        ("  paint: 1", "    paint: 1", 3, "not valid YAML"),
    ],
)
def test_a_common_slip_is_named_at_its_line(tmp_path, right, wrong, line, words):
    layout = game(tmp_path, "paint: 1", "do: pass")
    write(layout, layout.read_text().replace(right, wrong))
    is_refused, text = report("check", layout)
    assert (is_refused, lines_named(text)) == (True, [line])
    assert words in text
