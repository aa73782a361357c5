"""Logs with things left out, from the file to the verdict, for games of many kinds."""

import json
import re
from random import Random

import pytest

from boardgen.base import limits
from boardgen.base.problems import InputError
from boardgen.engine import Move, Phase
from boardgen.layout.yaml.source import find_layout
from boardgen.referee import inquiry
from boardgen.referee.report.text import report_text
from boardgen.referee.validation import validate
from tests.engine.varied_games import GAMES, OWN, design_of, game_named, random_game
from tests.referee.proof_support import NAMES, bare, in_full, in_part, log_of
from tests.support import FUZZ_ROUNDS, run, write
from tests.table.games import Sitter

WAYS = {
    "checkpoints": ([bare], 0),
    "some lines bare": ([in_full, in_full, bare], 0),
    "parts of turns": ([in_part], 0),
    "a gap": ([in_full], 1),
    "all at once": ([in_full, bare, in_part], 2),
}
FIRST_LINE = 3
NO_FLOOR = ("shut-the-box", "trail", "raid")
"""Games with no whole figure, or none that can be shown to stay above 0."""


@pytest.fixture
def judge(tmp_path):
    def judge(name, lines, players=2):
        lines = lines.split("; ") if isinstance(lines, str) else lines
        header = [f"game: {name}", f"players: {', '.join(NAMES[:players])}"]
        log = write(tmp_path / "game.log", "\n".join([*header, *lines, ""]))
        [report] = validate(log, layout=design_of(name))
        return report

    return judge


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(limits, "LOG_SEARCH_EVENTS", 20_000)


def games_of(name, way, most_turns=8):
    game = game_named(name)
    players = min(max(2, game.seats[0]), game.seats[-1])
    for seed in range(2 * FUZZ_ROUNDS // 100):
        random = Random(f"{name} {way} {seed}")
        played = random_game(game, players, random, most_turns)
        yield log_of(name, played, random, *WAYS[way]), played, random


def assert_replays(game, played):
    state = game.start(played.players)
    for turn in played.turns:
        assert game.due(state)[:2] == (turn.seat, turn.phase)
        state = game.apply(state, None)
        for _, event in turn.events:
            is_move = isinstance(event, Move)
            assert event in game.moves(state) if is_move else game.throw(state).allows(event)
            state = game.apply(state, event)
        assert state == turn.after
    assert state == played.state


def words(line):
    return [word for word in re.findall(r"[\w.]+", line.partition(": ")[2]) if word != "..."]


def assert_matches(name, lines, report):
    """Each line's words are, in their order, among those of the turn that was found for it."""
    found = dict(zip((each.line for each in report.sources), report.played.turns, strict=True))
    game = game_named(name)
    for number, line in enumerate(lines, FIRST_LINE):
        if line.startswith("winner"):
            winners = game.outcome(report.played.state).winners
            assert line == f"winner: {', '.join(NAMES[seat] for seat in winners) or 'none'}"
        elif line != "...":
            turn = found[number]
            assert line.startswith("round" if turn.phase is Phase.ROUND else NAMES[turn.seat])
            events, _, figures = line.rpartition("|") if "|" in line else ("", "", line)
            for figure, value in re.findall(
                rf"\b({'|'.join(game.figures)}) (\S+?)(?:,|$)", figures
            ):
                if figure and "pole" not in figure:
                    assert game.value(turn.after, figure, turn.seat) == float(value), line
            if name not in ("pole-race", "polar-rollers"):
                played = iter(words(in_part(name, turn, NoGap())))
                dice = {step.name for step in game.steps if step.head != step.last}
                assert all(word in dice or word in played for word in words(events)), line


class NoGap:
    """Stands in for chance, so that a turn is written with every event."""

    def randint(self, low, high):
        return low


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", GAMES)
def test_a_legal_game_is_never_illegal_and_a_game_that_is_found_fits(judge, little_work, name, way):
    for lines, played, _ in games_of(name, way):
        report = judge(name, lines, played.players)
        assert report.verdict not in ("illegal", "unreadable"), [*lines, report_text(report)]
        if report.verdict == "undecided":
            assert way != "checkpoints" or name in OWN, lines
            continue
        assert_replays(game_named(name), report.played)
        assert_matches(name, lines, report)
        for seat, player in enumerate(report.names):
            for figure, value in zip(
                game_named(name).figures, report.players[player].items(), strict=True
            ):
                if value[0] not in report.last_known.get(player, ()):
                    assert value[1] == game_named(name).value(played.state, figure, seat), lines
        assert not report.finished or report.played.outcome.winners == played.outcome.winners


def checkpoints_and_openings(name, turn, random):
    return in_full(name, turn) if turn.phase is Phase.ROUND else bare(name, turn)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_cut_to_checkpoints_is_consistent(judge, name):
    _, played, random = next(games_of(name, "checkpoints", most_turns=60))
    lines = log_of(name, played, random, [checkpoints_and_openings])
    report = judge(name, lines, played.players)
    assert report.verdict == "consistent", report_text(report)
    assert_replays(game_named(name), report.played)
    assert_matches(name, lines, report)


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", [name for name in GAMES if name not in NO_FLOOR])
def test_a_figure_that_no_game_has_is_illegal_on_its_line(judge, monkeypatch, name, way):
    monkeypatch.setattr(inquiry, "_FIRST_EVENTS", 3_000)
    lines, played, random = next(games_of(name, way))
    figure = re.compile(rf"\b({game_named(name).figures[0]}) \d+")
    lines.append(f"...\nAnn: {game_named(name).figures[0]} 0")
    at = random.choice([at for at, line in enumerate(lines) if figure.search(line)])
    lines = "\n".join([*lines[:at], figure.sub(r"\1 -900", lines[at])]).splitlines()
    report = judge(name, lines, played.players)
    assert report.verdict == "illegal", "\n".join([*lines, report_text(report)])
    assert [each.line for each in report.findings] == [FIRST_LINE + len(lines) - 1]


@pytest.mark.slow
def test_an_impossible_game_that_cannot_be_disproved_is_not_passed(judge, monkeypatch):
    monkeypatch.setattr(inquiry, "_FIRST_EVENTS", 3_000)
    monkeypatch.setattr(limits, "LOG_SEARCH_EVENTS", 3_000)
    assert judge("raid", "...; Ann: coins -900").verdict in ("illegal", "undecided")


def test_a_guess_at_the_cards_drawn_is_not_taken_for_a_fact(judge):
    turns = "Ann: score 0; Bob: score 11; Ann: score 0; Bob: score 11; Ann: score 31; Bob: score 42"
    assert judge("forage", turns).verdict == "consistent"


@pytest.mark.slow
def test_two_checkpoints_that_disagree_are_not_passed(judge):
    assert judge("yacht", "Ann: score 27, score 25").verdict == "illegal"


def test_a_set_line_takes_back_a_win_in_a_short_log(judge):
    turns = "...; Ann: score 95; Bob: score 0; Ann: 5 stop | score 100; set Ann score 95; Bob: 1"
    assert judge("pig", turns).verdict == "consistent"


def test_an_impossible_score_does_not_make_the_winner_line_an_error(judge):
    rounds = [f"round {n}: ...; Ann: score {3 * n}; Bob: score {2 * n}" for n in range(1, 13)]
    report = judge("bee-line", "; ".join([*rounds, "winner: Ann"]).replace("score 24", "score -24"))
    errors = [each.rule for each in report.findings if each.severity == "error"]
    assert (report.verdict, "winner" in errors) == ("illegal", False), report_text(report)


def test_an_illegal_game_has_no_guessed_figure_or_winner(judge):
    turns = "Ann: stop; Bob: 6 6 stop | score 13; set Bob score 100"
    report = judge("pig", turns)
    assert (report.verdict, report.winners) == ("illegal", [])
    assert "no result known\n  Ann  score not known" in report_text(report)


def test_an_error_that_tells_of_a_guess_says_so(judge):
    report = judge("shut-the-box", "Ann: 1 2; Ann: 1 2; Ann: 1 2 shut 3", players=1)
    assert report.verdict == "illegal"
    assert "one way to fill in the lines before it" in report_text(report)


@pytest.mark.parametrize("scores", ["Ann 200, Bob -3", "Ann 5000, Bob 90"])
def test_a_result_that_no_game_gives_is_illegal(judge, scores):
    report = judge("yacht", f"result: {scores}")
    assert (report.verdict, report.findings[0].rule) == ("illegal", "checkpoint")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "lines", "players"),
    [
        ("pig", ["...", "winner: Bob"], 2),
        ("shut-the-box", [*["Ann: ..."] * 5, "winner: Ann"], 1),
        ("pole-race", ["...", "round 9: comp 5", "Ann: supply 3", "winner: Ann"], 2),
    ],
)
def test_the_game_that_is_found_ends_as_the_winner_line_says(judge, name, lines, players):
    report = judge(name, lines, players)
    assert report.verdict == "consistent"
    assert_replays(game_named(name), report.played)
    assert_matches(name, lines, report)


def test_a_gap_may_hold_no_turn(judge):
    assert (
        judge("yacht", "...; Ann: 66666 fill yacht | score 50; Bob: score 3").verdict
        == "consistent"
    )


def test_checkpoints_alone_allow_any_turn_though_one_with_no_words_is_legal(tmp_path):
    turn = "{act: {choose: {wait: {unwritten: true}, work: {do: coins += 2}}}}"
    ending = "{rich: {when: coins > 9, winner: me}}"
    play = f"{{players: 1, state: {{player: {{coins: 0}}}}, turn: {turn}, endings: {ending}}}"
    write(tmp_path / "chores.yaml", f"play: {play}")
    games = (f"game: chores\nplayers: Ann\nAnn: coins {coins}\n" for coins in (0, 2, 3))
    reports = validate(write(tmp_path / "a.log", "".join(games)))
    assert [report.verdict for report in reports] == ["verified", "consistent", "illegal"]


def test_a_figure_that_was_only_guessed_is_not_reported(judge):
    report = judge("pig", "Ann: 4 stop; Bob: score 7; Ann: 4 5")
    assert report_text(report).splitlines()[-3:-1] == [
        "  Ann  score not known (was 4)",
        "  Bob  score 7",
    ]
    assert report.as_json()["last_known"] == {"Ann": ["score"]}


def test_an_ending_that_was_only_guessed_is_not_reported(judge):
    for turns in range(2, 7):
        report = judge("shut-the-box", ["Ann: ... shut"] * turns + ["Ann: 6 6"], players=1)
        assert (report.verdict, report.finished) == ("consistent", False)


@pytest.fixture
def hard_log(tmp_path, monkeypatch):
    """With too little work allowed to find how Bob could score so much."""
    monkeypatch.setattr(inquiry, "_FIRST_EVENTS", 10)
    monkeypatch.setattr(limits, "LOG_SEARCH_EVENTS", 10)
    monkeypatch.setattr(limits, "LOG_GUESSES", 300)
    text = "game: farkle\nplayers: Ann, Bob\nAnn: 223346\nBob: score 9850\nAnn: 223346\n"
    return write(tmp_path / "hard.log", text)


@pytest.mark.slow
def test_where_the_work_runs_out_the_game_is_undecided_at_that_line(hard_log):
    result = run("validate", hard_log)
    assert result.status == 3
    assert "hard.log:4:1: note: no legal game was found" in result.out
    assert "undecided: farkle, 3 turns, stopped at line 4" in result.out
    report = json.loads(run("validate", "--json", hard_log).out)
    assert (report["verdict"], report["findings"][0]["line"]) == ("undecided", 4)


@pytest.mark.slow
def test_an_illegal_game_sets_the_status_before_an_undecided_one(hard_log, tmp_path):
    illegal = write(tmp_path / "b.log", "game: pig\nplayers: Ann, Bob\nAnn: 7\n")
    assert run("validate", hard_log, illegal).status == 1


@pytest.mark.slow
def test_stats_counts_an_undecided_game_and_leaves_it_out(hard_log, tmp_path):
    legal = write(tmp_path / "b.log", "game: farkle\nplayers: Ann, Bob\nAnn: 223346\n")
    result = run("stats", hard_log, legal, "--games", 0)
    assert "1 undecided" in result.out + result.err


@pytest.mark.slow
def test_the_play_page_does_not_go_on_with_an_undecided_game(hard_log):
    before = hard_log.read_bytes()
    with pytest.raises(InputError, match=r"(?s)hard.log:4.*too much is left out"):
        Sitter(find_layout("farkle"), None, hard_log)
    assert hard_log.read_bytes() == before
