"""The general notation, sentence by sentence. A game's first turn is on line 3."""

import json
from itertools import accumulate

import pytest

from boardgen.referee.report.text import report_text
from boardgen.referee.validation import validate
from tests.support import run, write

RAID = """
    game: raid
    rules: {loot: [gold coin, gold coin, old_map], greedy: false}
    play:
      players: [2, 3]
      state:
        table: {bag: rules.loot}
        player: {coins: 3, hit_points: 2}
      round:
        dawn: {do: bag = rules.loot}
      turn:
        act:
          choose:
            rob:
              pick: {victim: others}
              require:
                broke: {that: victim.coins > 0 or rules.greedy, because: there is nothing to take}
              do: |
                coins += victim.coins
                victim.coins = 0
                victim.hit_points -= 1
              then: end
            dig: {}
            swap:
              pick: {give: "subsets([1, 2])", take: "subsets([1, 2, 3])"}
              do: coins += sum(take) - sum(give)
              then: end
        find:
          draw: {into: item, from: bag}
          do: coins += item == 'gold coin'
      out: hit_points == 0
      endings:
        last: {when: len(in_play) == 1, winner: in_play}
"""


@pytest.fixture
def judge(tmp_path):
    write(tmp_path / "raid.yaml", RAID)

    def judge(game, text, players="Ann, Bob", **options):
        body = text.replace("; ", "\n")
        log = write(tmp_path / "game.log", f"game: {game}\nplayers: {players}\n{body}\n")
        [report] = validate(log, **options)
        return report

    return judge


def errors(report):
    return [(f.line, f.rule) for f in report.findings if f.severity == "error"]


def figures(report, name="score"):
    return [each[name] for each in report.players.values()]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "verdict", "scores"),
    [
        ("Ann: 4 5 3 stop | score 12; Bob: 6 1", "verified", [12, 0]),
        ("A: 453, STOP, score=12", "verified", [12, 0]),
        ("Ann: 4 again 5 stop", "verified", [9, 0]),
        ("Ann: throw 4, throw 5, stop", "verified", [9, 0]),
        ("Ann: 4 stop; Bob: 6 5 ...", "verified", [4, 0]),
        ("Ann: score 30; Bob: 2 stop", "consistent", [30, 2]),
        ("Ann: score 0", "consistent", [0, 0]),
        ("Ann: stop | score 12", "consistent", [12, 0]),
        ("Ann: 4 5 | score 15", "consistent", [15, 0]),
        ("Ann: 4 5; Bob: 1", "consistent", [0, 0]),
        ("Ann: 4 ... 5 stop | score 20", "consistent", [20, 0]),
        ("Ann: 4 stop; set Ann score 40; Bob: 1; Ann: 2 stop | score 42", "consistent", [42, 0]),
        ("Ann: 4 stop; ...; Ann: score 61; Bob: score 7", "consistent", [61, 7]),
    ],
)
def test_legal_turns(judge, text, verdict, scores):
    report = judge("pig", text)
    assert (report.verdict, figures(report)) == (verdict, scores), report_text(report)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "text", "rule", "message"),
    [
        ("pig", "Ann: 4 7 stop", "dice", "a die shows 1 to 6, not 7"),
        ("pig", "Ann: 4 1 5 stop", "turn-over", "Ann's turn is over before this"),
        ("pig", "Ann: 4 5 3 stop | score 14", "checkpoint", "Ann's score is 12, not 14"),
        ("pig", "Bob: 4 stop", "turn-order", "it is Ann's turn, not Bob's"),
        ("pig", "winner: Ann; Ann: 1", "winner", "the game is not over"),
        ("yacht", "Ann: 1234 fill choice", "dice", "this throw has 5 dice, not 4"),
        ("yacht", "Ann: 12345 keep 6, 1234", "move", "keep cannot pick 6 here"),
        ("yacht", "Ann: 12345 keep, 12345 keep, 12345 keep 1, 2345", "throws", "only 3 throws"),
        ("raid", "Ann: coins 99", "checkpoint", "no legal turn takes Ann's coins from 3 to 99"),
        ("farkle", "Ann: 123446 bank", "opening", "must be 500 or more, and this is 100"),
        ("raid", "Ann: dig old map old map", "turn-over", "is over"),
        ("raid", "Ann: rob Ann", "move", "rob cannot pick"),
    ],
)
def test_illegal_turns(judge, game, text, rule, message):
    report = judge(game, text)
    assert (report.verdict, errors(report)) == ("illegal", [(3, rule)]), report_text(report)
    assert message in report.findings[0].message


def test_a_refused_move_gets_its_reason_and_what_was_legal(judge):
    report = judge("shut-the-box", "Ann: 3 4 shut 8; Ann: 6 6, shut 9 3", players="Ann")
    assert report_text(report).splitlines()[1:4] == [
        "  Ann: 3 4 shut 8",
        "           ^^^^^^",
        "  Legal here: `shut 7`, `shut 1 6`, `shut 2 5`, `shut 3 4` or `shut 1 2 4`.",
    ]
    assert errors(report) == [(3, "sum")]
    assert report.findings[0].message == "the dice make 7, not 8"


def test_a_move_or_a_pick_may_be_left_out_where_it_is_the_only_one(judge):
    text = "Ann: 11 shut; Ann: 12; Ann: 11; winner: none"
    report = judge("shut-the-box", text, players="Ann")
    assert (report.verdict, report.finished, report.winners) == ("verified", True, [])


def test_a_guess_is_taken_back_when_a_later_line_needs_it(judge):
    text = "Ann: 3 4; Ann: 3 4 shut 7; Ann: 3 4 shut 1 6; Ann: 3 4 shut 5 2"
    assert judge("shut-the-box", text, players="Ann").verdict == "consistent"
    assert errors(judge("shut-the-box", f"{text}; Ann: 3 4 shut 3 4", players="Ann"))[0][0] == 7


def test_players_cards_and_names_with_spaces(judge):
    text = "A: dig gold coin; B: swap 1 / 2 3; C: rob bob | coins 10, hit points 2; A: dig old-map"
    report = judge("raid", text, players="Ann, Bob, Cy")
    assert report.verdict == "verified", report_text(report)
    assert (figures(report, "coins"), figures(report, "hit_points")) == ([4, 0, 10], [2, 1, 2])


def test_what_has_left_the_bag_cannot_be_drawn(judge):
    report = judge("raid", "Ann: dig old map; Bob: dig old map")
    assert errors(report) == [(4, "draw")]
    assert "Left to draw: gold coin." in report.findings[0].hints


def test_the_other_setting_of_a_switch_is_pointed_out(judge):
    report = judge("raid", "A: rob B; B: swap; C: rob B", players="A, B, C")
    assert errors(report) == [(5, "broke")]
    assert "With `greedy: true` in the rules" in report.findings[0].hints[-1]


@pytest.mark.slow
def test_a_shared_throw_has_a_round_line(judge):
    assert judge("bee-line", "round 1: 2 3 5; Ann: visit 2; Bob: visit 5").verdict == "verified"
    assert judge("bee-line", "round 1: ...; Ann: visit 2; Bob: visit 5").verdict == "consistent"
    assert errors(judge("bee-line", "round 1: 235; Ann: visit 2; Bob: visit 6")) == [(5, "dice")]
    assert errors(judge("bee-line", "Ann: visit 2; Bob: visit 5")) == [(3, "turn-order")]


def test_a_comma_inside_a_throw_is_pointed_out(judge):
    report = judge("yacht", "Ann: 1, 2, 3, 4, 5 fill choice")
    assert "A comma ends a throw" in report.findings[0].hints[0]


def test_an_unknown_word_is_never_skipped(judge):
    report = judge("pig", "Ann: 4 5 stpo | score 9")
    assert (report.verdict, errors(report)) == ("unreadable", [(3, "syntax")])
    assert report.findings[0].hints == ("Did you mean stop?",)


def test_two_miscounts_are_two_errors_and_one_carried_on_is_one(judge):
    turns = "Ann: 4 stop | score 5; Bob: 1; Ann: 4 stop | score {}"
    assert errors(judge("pig", turns.format(9))) == [(3, "checkpoint")]
    assert errors(judge("pig", turns.format(10))) == [(3, "checkpoint"), (5, "checkpoint")]
    assert figures(judge("pig", turns.format(9))) == [8, 0]
    assert figures(judge("pig", turns.format(9), as_played=True)) == [9, 0]


def test_a_wrong_seat_order_is_one_error_on_the_players_line(judge):
    assert errors(judge("pig", "; ".join(["Bob: 1; Ann: 2 stop"] * 4))) == [(2, "turn-order")]


@pytest.mark.slow
def test_a_whole_game_of_scores_alone_is_consistent_only_if_the_boxes_allow_it(judge):
    def game(*gains):
        turns = (f"Ann: score {total}" for total in accumulate(gains))
        return judge("yacht", "; ".join(turns), players="Ann")

    report = game(3, 6, 9, 12, 15, 18, 28, 25, 30, 0, 22, 50)
    assert (report.verdict, report.winners, figures(report)) == ("consistent", ["Ann"], [218])
    assert errors(game(3, 50, 9, 50)) == [(6, "checkpoint")]


@pytest.mark.parametrize("layout", ["title: Cards", "extends: pig\ngame: cards"])
def test_a_result_records_a_game_with_or_without_rules(tmp_path, layout):
    write(tmp_path / "cards.yaml", layout)
    [report] = validate(write(tmp_path / "a.log", "game: cards\nresult: Ann 87, Bob 104\n"))
    assert (report.verdict, report.winners, figures(report)) == ("consistent", ["Bob"], [87, 104])


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("result: Ann 104, Bob 87; winner: Bob", "illegal"),
        ("result: Ann 104", "unreadable"),
        ("result: Ann won", "unreadable"),
        ("Ann: 1; result: Ann 104, Bob 87", "unreadable"),
    ],
)
def test_a_faulty_result_is_refused(judge, text, verdict):
    assert judge("pig", text).verdict == verdict


def test_a_layout_beside_the_log_comes_before_the_example(tmp_path, judge):
    write(tmp_path / "pig.yaml", "extends: pig\nrules: {target: 5}")
    assert judge("Pig", "Ann: 6 stop").winners == ["Ann"]


def test_a_game_is_found_by_its_game_key_and_a_stranger_is_named(tmp_path, judge):
    write(tmp_path / "raid.yaml", RAID.replace("game: raid", "game: night-raid"))
    assert judge("Night Raid", "Ann: rob Bob").verdict == "verified"
    assert judge("night-riad", "Ann: rob Bob").findings[0].hints == ("Did you mean night-raid?",)


def test_a_spreadsheet_of_any_game_is_read(tmp_path):
    text = """
        Game,bee-line,Players,"Ann, Bob"
        Round,Opening,Player,Moves,Score
        1,2 3 5,Ann,visit 2,3
        ,,Bob,visit 5,4
    """
    result = run("validate", "--json", write(tmp_path / "a.csv", text))
    [finding] = json.loads(result.out)["findings"]
    assert (finding["line"], finding["message"]) == (4, "Bob's score is 3, not 4")


def test_a_fault_in_the_rules_is_not_blamed_on_the_players(tmp_path, judge):
    write(tmp_path / "pig.yaml", "extends: pig\nplay: {turn: {throw: {do: 'points += d6[die]'}}}")
    report = judge("pig", "Ann: 6 stop")
    assert report.verdict == "unreadable"
    assert "pig.yaml:2" in report_text(report)


def test_notes_are_kept_with_their_game(tmp_path):
    game = "game: pig\nplayers: A, B\nA: 1\nnote: {}\n"
    log = write(tmp_path / "a.log", game.format("slow # very") + game.format("fun"))
    assert [report.notes for report in validate(log)] == [[(4, "slow # very")], [(8, "fun")]]


def test_a_mistyped_game_line_spoils_only_its_own_game(tmp_path):
    game = "{}: pig\nplayers: A, B\nA: 1\n"
    log = write(tmp_path / "a.log", game.format("game") + game.format("gmae"))
    assert next(validate(log)).verdict == "verified"


def test_a_face_that_is_blank_or_a_sign_has_a_word(tmp_path, judge):
    throw = "{roll: {faces: ['+', '-', '']}, do: points += die == '+', then: null}"
    write(tmp_path / "pig.yaml", f"extends: pig\nplay: {{turn: {{throw: {throw}}}}}")
    report = judge("pig", "Ann: plus blank minus plus stop")
    assert (report.verdict, figures(report)) == ("verified", [2, 0])
