"""Any name that may be used, and any text in the rules, comes back from a log as it went in."""

import unicodedata
from random import Random

import pytest
import yaml

from boardgen.design import load_design, play_of
from boardgen.engine import Kind, Phase, Played, Turn
from boardgen.referee.log_writer import game_text
from boardgen.referee.notation.names import players_text, why_unusable
from boardgen.referee.report.text import report_text
from boardgen.referee.validation import validate
from tests.support import write

RAID = """
    play:
      players: [2, 6]
      state: {player: {coins: 0}}
      turn:
        throw: {roll: {into: die}}
        act:
          choose:
            rob: {pick: {victim: others}, do: victim.coins -= die}
            treat:
              pick: {guests: "subsets(others, 2)"}
              do: |
                for guest in guests:
                    guest.coins += die
        again: {roll: {into: bonus}, do: coins += bonus}
      endings:
        time: {when: round_number == 2, after: round, highest: coins}
"""
TABLES = [
    ["Y\u0131lmaz", "İpek", "<b>Ann</b>", "A|B", "Al?", "(Al)"],
    ["<b>", "🎲", "Mum and Dad", "Mum", "Result", "<row>"],
    ["Al", "Al?", "(Al)", "A-B", "A B", "A|B"],
    ["Ann", "Marie", "Ann Marie", "Bob coins 3", "Bob", "Hmm..."],
    ["1", "2", "12", "R&D", '"A and B"', "Set Al"],
    ["1", "1>", "1> 1"],
]
PIECES = [
    *("Al", "al", "Bo", "İ", "\u0131", "ß", "Zoë", "李", "हिं", "Σ", "🎲", "👩\u200d🚀", "❤\ufe0f"),
    *("1", "12", "250", "007", "-3", "1.5", "²", "and", "set", "rob", "coins", "result", "round"),
    *" " * 8,
    *"|?.;>/+-_()[]<&'\"=*`\\!…→\u2019\uff5c\uff1f",
    "...",
]


def generated(random, count):
    names = []
    while len(names) < count:
        stem = random.choice(["", "", *names])
        typed = stem + "".join(random.choices(PIECES, k=random.randint(1, 3)))
        name = unicodedata.normalize("NFC", " ".join(typed.split()))
        names += [] if why_unusable(name, names) else [name]
    return names


def played_at_random(game, players, random):
    state, turns = game.start(players), []
    while game.kind(state) is not Kind.END:
        before, seat, events = state, game.due(state).seat, []
        state = game.apply(state, None)
        while state.step >= 0:
            is_throw = game.kind(state) is Kind.THROW
            event = (
                game.throw(state).sample(random.random)
                if is_throw
                else random.choice(game.moves(state))
            )
            events.append((state, event))
            state = game.apply(state, event)
        turns.append(Turn(seat, Phase.TURN, before, events, state))
    return Played(players, turns, state, game.outcome(state))


def judged(folder, design, text):
    (folder / "a.log").write_text(text, encoding="utf-8")
    [report] = validate(folder / "a.log", layout=design)
    return report


def assert_reads_back(folder, design, names, random):
    played = played_at_random(play_of(design, "play"), len(names), random)
    text = game_text(design, names, played)
    report = judged(folder, design, text)
    assert (report.verdict, list(report.names)) == ("verified", names), text + report_text(report)
    assert report.winners == [names[seat] for seat in played.outcome.winners], text
    events = [[event for _, event in turn.events] for turn in played.turns]
    assert [[event for _, event in turn.events] for turn in report.played.turns] == events, text


@pytest.fixture(scope="module")
def raid(tmp_path_factory):
    return load_design(write(tmp_path_factory.mktemp("raid") / "raid.yaml", RAID))


@pytest.mark.slow
@pytest.mark.parametrize("names", [*TABLES, *(generated(Random(seed), 4) for seed in range(40))])
def test_a_name_survives_every_kind_of_line(tmp_path, raid, names):
    assert not any(why_unusable(name, names[:seat]) for seat, name in enumerate(names))
    assert_reads_back(tmp_path, raid, names, Random(0))
    header = f"game: raid\nplayers: {players_text(names)}\n"
    figures = {name: {"coins": 100 + seat} for seat, name in enumerate(names)}
    corrections = "".join(f"set {name} coins {each['coins']}\n" for name, each in figures.items())
    result = ", ".join(f"{name} {each['coins']}" for name, each in figures.items())
    for body in (corrections, f"result: {result}\nwinner: {names[-1]}"):
        report = judged(tmp_path, raid, header + body)
        assert (report.verdict, report.players) == ("consistent", figures), report_text(report)


def test_a_player_is_not_taken_for_one_who_differs_only_in_marks(tmp_path, raid):
    text = "game: raid\nplayers: (Al), Al\n(Al): 3 rob {}, 1"
    assert judged(tmp_path, raid, text.format("Al")).verdict == "verified"
    assert judged(tmp_path, raid, text.format("(Al)")).verdict == "illegal"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "empty"),
        ("x" * 41, "at most 40"),
        ("Kim #2", '"#"'),
        ("A\uff0cB", '","'),
        ("A\u200bB", "invisible"),
        ("?", "add a letter"),
        ("Ann |", 'lone "|"'),
        ("Round 2", "cannot be called"),
        ("ANN.", "two players"),
    ],
)
def test_a_name_that_no_log_could_hold_is_refused_with_a_reason(name, reason):
    assert reason in why_unusable(name, ["Ann"])


def card_game(folder, deck):
    keep = {"pick": {"kept": "subsets(hand, 2)"}, "do": "pile += kept"}
    play = {
        "players": 1,
        "state": {"table": {"deck": "rules.deck * 4"}, "player": {"pile": [], "score": 0}},
        "turn": {
            "deal": {"draw": {"into": "hand", "from": "deck", "count": 3}},
            "act": {"choose": {"keep": keep}},
        },
        "endings": {"time": {"when": "round_number == 5", "winner": "me"}},
    }
    text = yaml.safe_dump({"rules": {"deck": deck}, "play": play}, sort_keys=False)
    return load_design(write(folder / "cards.yaml", text))


@pytest.mark.parametrize(
    "deck",
    [
        ["gold", "coin", "gold coin", "coin gold"],
        ["Wait, what?", "Card #1", "King's Guard", "A/B", "2 for 1", "Y\u0131ld\u0131z"],
        ["A+", "A", "A-", "+", "-", "?", ""],
        ["deal", "keep", "score 3", "true love", "set", "winner: me"],
        [{"name": "Fox", "points": 1}, {"name": "Fox", "points": 3}, {"name": "Owl", "points": 2}],
        *([f"{name}, x#" for name in generated(Random(seed), 5)] for seed in range(4)),
        *([{"name": f"x{name}"} for name in generated(Random(seed), 5)] for seed in range(4, 8)),
    ],
)
def test_a_card_survives_a_draw_and_a_pick(tmp_path, deck):
    design = card_game(tmp_path, deck)
    for seed in range(4):
        assert_reads_back(tmp_path, design, ["Ann"], Random(seed))


def test_cards_of_one_name_may_go_by_that_alone_which_leaves_open_which_it_was(tmp_path):
    design = card_game(tmp_path, [{"name": "Fox", "points": points} for points in (1, 3)])
    turn = "Ann: fox fox fox keep fox fox\n"
    assert (
        judged(tmp_path, design, f"game: cards\nplayers: Ann\n{turn * 2}").verdict == "consistent"
    )


def test_words_are_divided_into_as_many_cards_as_are_drawn(tmp_path):
    design = card_game(tmp_path, ["gold", "coin", "gold coin"])
    text = "game: cards\nplayers: Ann\nAnn: gold coin coin keep coin coin"
    assert judged(tmp_path, design, text).verdict == "verified"


@pytest.mark.parametrize("name", ["A|B", "Al?", "Hmm...x", "<b>"])
def test_a_name_survives_a_pick_among_a_shorthand(tmp_path, name):
    layout = """
        extends: polar-rollers
        rules: {target: 30}
        play:
          turn:
            tip: {before: flip, choose: {tip: {pick: {friend: others}, do: friend.total += 1}}}
    """
    design = load_design(write(tmp_path / "tips.yaml", layout))
    names = ["Ann", name, "Al"]
    text = game_text(design, names, played_at_random(play_of(design, "play"), 3, Random(1)))
    assert f"tip {name}" in text
    assert judged(tmp_path, design, text).verdict == "verified", text
