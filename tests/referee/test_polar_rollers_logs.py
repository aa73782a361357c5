"""Each sentence of the Polar Rollers rules and notation. A game's first turn is on line 3."""

from functools import partial

import pytest

FREEZE = "partial_match=freeze"
ONE_TILE_EACH = [f"poses.{pose}.tiles=1" for pose in ("side", "back", "feet", "sit", "face")]


@pytest.fixture
def rollers(judge):
    return partial(judge, "polar-rollers")


def scores(report):
    return [figures["score"] for figures in report.players.values()]


def errors(report):
    return [(f.line, f.rule) for f in report.findings if f.severity == "error"]


@pytest.mark.parametrize(
    ("text", "verdict", "expected"),
    [
        ("Ann: flip 25 | S+S 5+10 S+25 | stop 66 | total 66", "verified", [66, 0]),
        ("Ann: flip face | SS back + feet, side+face | stop, total=66", "verified", [66, 0]),
        ("Ann: flip 10 | took 10n 5 | stop 25; Bob: stop 12", "consistent", [25, 12]),
        ("Ann: flip 5 | 5+5 S+5 | frozen; Bob: flip 5 | 5+5 | stop", "verified", [0, 20]),
        ("Ann: flip 5 | 5+S | stop; Bob: flip 1 | 5+5 | stop", "verified", [10, 10]),
        ("Ann: flip 10 | 10+S | stop 10; Bob: flip 1 | 10+S | stop", "verified", [10, 20]),
        ("Ann: flip 10 | 10r+S | stop; Bob: flip 1 | Sr+S | stop", "verified", [10, 1]),
        ("Ann: flip 10 | 10+S | stop | total 10", "verified", [10, 0]),
        ("Ann: flip 1 | Sn+Sn S+Sr | stop", "verified", [6, 0]),
        ("Ann: flip 1 | 5+S 5+5 5+10 | stop 20", "verified", [20, 0]),
        ("Ann: stop | total 30; Bob: frozen | total 0", "consistent", [30, 0]),
        ("Ann: S+10 | stop 20", "consistent", [20, 0]),
        ("Ann: flip 5 | took 5 5 | frozen", "consistent", [0, 0]),
        (
            "Ann: stop 5; set Ann total 45; Bob: frozen; Ann: stop 1 | total 46",
            "consistent",
            [46, 0],
        ),
    ],
)
def test_legal_turns(rollers, text, verdict, expected):
    report = rollers(text)
    assert (report.verdict, scores(report), report.finished) == (verdict, expected, False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "line", "rule"),
    [
        ("Bob: stop 5", 3, "turn-order"),
        ("Ann: flip none | S+S | stop 1", 3, "flip"),
        ("Ann: flip 5 | frozen; Bob: flip 5 | frozen; Ann: flip 5 | frozen", 5, "flip"),
        ("Ann: flip 5 | took 10n | stop 20", 3, "tiles"),
        ("Ann: flip 5 | 5r+5r | stop 10", 3, "tiles"),
        ("Ann: flip 1 | Sn+5 | stop 5", 3, "tiles"),
        ("Ann: flip 1 | took 5 5 5 | stop 15", 3, "tiles"),
        ("Ann: flip 1 | 5+S | took 10 | stop 10", 3, "tiles"),
        ("Ann: flip 1 | 5+5 5+S | stop 10", 3, "frozen"),
        ("Ann: flip 1 | 5+5 5+S S+S | frozen", 3, "frozen"),
        ("Ann: flip 1 | 5+5 | frozen", 3, "frozen"),
        ("Ann: flip 1 | took 5 | frozen", 3, "frozen"),
        ("Ann: flip 1 | 5+5 | stop 11", 3, "points"),
        ("Ann: flip 5 | 5+5 | stop 10", 3, "points"),
        ("Ann: stop 0", 3, "points"),
        ("Ann: stop 141", 3, "points"),
        ("Ann: stop 140; Bob: stop 141", 4, "points"),
        ("Ann: stop 5 | total 6", 3, "checkpoint"),
        ("Ann: stop 5 | total 6; set Ann total 6", 3, "checkpoint"),
        ("Ann: stop 100; winner: Ann", 4, "winner"),
        ("Ann: stop 100; Bob: stop 100; winner: Ann", 5, "winner"),
        ("Ann: stop 100; Bob: frozen; Ann: frozen; Bob: frozen", 5, "game-over"),
    ],
)
def test_illegal_turns(rollers, text, line, rule):
    report = rollers(text)
    assert (report.verdict, errors(report)) == ("illegal", [(line, rule)])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ann: stop", "how many points"),
        ("Ann: 10+S | stop", "how many points"),
        ("Ann: flip 5 | S+S", "does not say `stop` or `frozen`"),
        ("Ann: flip 5 | S+S | stpo 1", 'unknown word "stpo"'),
        ("Ann: flip 5 | S+S stop 1", "starts a new part"),
        ("Ann: flip 5 | S+20 | stop 20", "there is no tile 20"),
        ("Ann: flip 5 | 5+5+5 | stop 20", "a roll is two poses"),
        ("Ann: stop 5 | flip 5", "belongs before `stop`"),
        ("Ann: stop 5 | frozen", "has its `stop` already"),
        ("round 1: comp 4", "no round lines"),
        ("set Ann supply 4", "`set` takes a player, then total"),
    ],
)
def test_unreadable_turns(rollers, text, message):
    report = rollers(text)
    assert (report.verdict, errors(report)) == ("unreadable", [(3, "syntax")])
    assert message in report.findings[0].message


@pytest.mark.parametrize("last_roll", ["5+5", "10+15"])
def test_the_other_partial_match_is_pointed_out(rollers, last_roll):
    turn = f"Ann: flip 1 | 5+S 10+10 {last_roll}"
    assert rollers(f"{turn} | frozen", FREEZE).verdict == "verified"
    assert rollers(f"{turn} | stop").verdict == "verified"
    assert "partial_match: freeze" in rollers(f"{turn} | frozen").findings[0].hints[-1]
    assert "partial_match: keep" in rollers(f"{turn} | stop", FREEZE).findings[0].hints[-1]


def test_the_flip_is_skipped_once_all_tiles_are_night(rollers):
    flips = "; ".join(
        f"{name}: flip {red} | frozen"
        for name, red in zip("ABABA", (1, 5, 10, 15, 25), strict=True)
    )
    assert scores(rollers(f"{flips}; B: flip none | 25+5 | stop", *ONE_TILE_EACH)) == [0, 60]
    assert scores(rollers(f"{flips}; B: 25+5 | stop", *ONE_TILE_EACH)) == [0, 60]


def test_passing_the_target_in_the_last_turns_earns_no_more(rollers):
    report = rollers(
        "A: stop 5; B: stop 100; C: stop 110; A: stop 105; winner: C, A", players="A, B, C"
    )
    assert (report.verdict, report.winners) == ("consistent", ["A", "C"])


def test_set_can_start_the_last_turns_or_call_them_off(rollers):
    assert rollers("Ann: stop 5; set Ann total 100; Bob: frozen").winners == ["Ann"]
    report = rollers("Ann: stop 100; Bob: frozen; set Ann total 90; Ann: stop 5")
    assert (report.verdict, report.finished) == ("consistent", False)


def test_a_total_carried_on_wrongly_is_one_error_even_if_it_ends_the_game(rollers):
    report = rollers(
        "Ann: stop 90 | total 95; Bob: frozen; Ann: stop 5 | total 100; Bob: frozen; winner: Ann"
    )
    assert (errors(report), scores(report)) == ([(3, "checkpoint")], [95, 0])


def test_two_slips_are_two_errors(rollers):
    report = rollers("Ann: stop 5 | total 6; Bob: frozen; Ann: stop 5 | total 13")
    assert errors(report) == [(3, "checkpoint"), (5, "checkpoint")]


def test_a_short_log_says_what_went_unchecked(rollers):
    notes = rollers("Ann: flip 5 | took 5 | stop; Bob: stop 5; Ann: stop 1").findings
    assert [(note.line, note.severity, note.message) for note in notes] == [
        (3, "note", "the rolls are not written"),
        (4, "note", "the flip is not written (here and on 1 more line)"),
        (4, "note", "the rolls and tiles are not written (here and on 1 more line)"),
    ]


def test_points_that_need_more_night_tiles_than_there_can_be_are_refused(rollers):
    text = "Ann: frozen; Bob: frozen; Ann: frozen; Bob: frozen; Ann: stop 215"
    assert errors(rollers(text)) == [(7, "points")]


def test_a_crowded_table_is_judged_with_a_note(rollers):
    report = rollers("A: flip 5 | S+S | stop", players="A, B, C, D, E, F, G")
    assert report.verdict == "verified"
    assert report.findings[0].message == "the game is meant for 2 to 6 players"


def test_a_mistyped_roll_is_one_error_when_only_the_total_is_written(judge):
    turns = "Ann: flip 25 | 5+5 S+5 10+S | stop | total 21; Bob: flip 1 | SS | stop 5; winner: Ann"
    report = judge("polar-rollers", turns, "target=20")
    assert [(finding.line, finding.rule) for finding in report.findings] == [(3, "frozen")]
