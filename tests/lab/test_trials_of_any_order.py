"""Trial games find what is wrong with an order of play, a map or one card of many."""

import pytest

from tests.support import ROOT, run, write

GAME = """
play:
  players: 2
  state: {{player: {{score: 0}}}}
  {rule}
  {steps}
  endings:
    done: {{when: {ending}, highest: score}}
"""
SOUND = {
    "rule": "",
    "steps": "turn: {go: {roll: {into: die}, do: score += die}}",
    "ending": "score > 30",
}
PAIRS = """{a: "placements(m, '##')", b: "placements(m, '##')"}"""
FAULTS = {
    "out": ({"rule": "next_player: 1 - seat\n  out: seat == 1 and score > 3"}, 4, "player is out"),
    "round": (
        {"rule": "round_over: score < 0", "ending": "round_number == 3"},
        4,
        "a round never ends",
    ),
    "long round": ({"rule": "round_over: false", "ending": "score < 0"}, 7, "game never ends"),
    "no turns": ({"steps": "round: {go: {do: score -= 1}}"}, 7, "an ending in 3,000 rounds"),
    "skip": ({"rule": "skip: score > 5"}, 4, "everyone is skipped"),
    "placements": (
        {
            "rule": "maps: {m: {squares: [25, 25]}}",
            "steps": f"turn: {{go: {{choose: {{put: {{pick: {PAIRS}}}}}}}}}",
        },
        5,
        "over the limit",
    ),
}
MARKET = """
rules: {cards: {from: cards.csv}}
play:
  players: 2
  state:
    table: {deck: deck_of(rules.cards), market: []}
    player: {score: 0, coins: 3}
  turn:
    restock: {draw: {add_to: market, from: deck, count: 3 - len(market)}}
    act:
      choose:
        buy:
          pick: {card: market}
          require: {price: coins >= card.cost}
          do: |
            market, coins = without(market, [card]), coins - card.cost
            score += 1 + 1 // card.weight
            run(card.effect)
        work: {do: coins += 2}
  endings:
    done: {when: score >= 8 or round_number > 40, highest: score}
"""


def attempt(command, layout):
    return run(command, layout, *(["--games", 5, "--bots", "random"] * (command == "simulate")))


def test_the_referee_reports_a_fault_in_the_rules_only_if_the_log_reaches_it(tmp_path):
    write(tmp_path / "game.yaml", GAME.format(**SOUND | FAULTS["out"][0]))
    start = "game: game\nplayers: Ann, Bob\nAnn: 1\nBob: 5\n"
    assert run("validate", write(tmp_path / "short.log", start)).status == 0
    result = run("validate", write(tmp_path / "long.log", start + "Ann: 2\n"))
    assert result.status == 2
    assert "player is out" in result.out
    assert "game.yaml:4:" in result.out


def market(folder, odd_row):
    rows = [f"Card {n},{n % 5},{n % 3 + 1},coins += {n % 4}" for n in range(80)]
    rows[70] = odd_row
    write(folder / "cards.csv", "\n".join(["name,cost,weight,effect", *rows]))
    return write(folder / "game.yaml", MARKET)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["check", "simulate"])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_order_of_play_is_an_error_at_its_line(tmp_path, command, fault):
    changes, line, message = FAULTS[fault]
    result = attempt(command, write(tmp_path / "game.yaml", GAME.format(**SOUND | changes)))
    assert result.status == 2
    assert f"game.yaml:{line}:" in result.err.splitlines()[0]
    assert message in result.err


@pytest.mark.parametrize("command", ["check", "simulate"])
def test_a_game_may_be_one_long_round(tmp_path, command):
    layout = write(tmp_path / "game.yaml", GAME.format(**SOUND | {"rule": "round_over: false"}))
    result = attempt(command, layout)
    assert (result.status, result.err) == (0, "")


@pytest.mark.slow
@pytest.mark.parametrize("command", ["check", "simulate"])
def test_an_effect_that_fails_on_one_dear_card_is_found_at_its_cell(tmp_path, command):
    result = attempt(command, market(tmp_path, "Palace,50,1,score += market[9].cost"))
    assert result.status == 2
    assert "cards.csv:72: column effect: the list has no item" in result.err.splitlines()[0]
    assert "buy Palace" in result.err


@pytest.mark.slow
def test_a_number_that_fails_in_play_is_blamed_on_its_cell(tmp_path):
    result = attempt("check", market(tmp_path, "Palace,50,0,"))
    assert "cards.csv:72: column weight" in result.err.splitlines()[0]


@pytest.mark.slow
def test_an_effect_is_tried_only_where_the_rules_allow_the_card(tmp_path):
    result = attempt("check", market(tmp_path, "Dream,999,1,score += market[9].cost"))
    assert (result.status, result.err) == (0, "")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["kuhn-poker", "goofspiel", "hex", "noughts-and-crosses"])
def test_sound_games_raise_no_alarm(name):
    result = run("check", ROOT / "tests" / "games" / "classics" / f"{name}.yaml")
    assert (result.status, result.err) == (0, "")
