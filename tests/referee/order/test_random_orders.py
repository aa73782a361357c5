"""Random games in any order of play: written in full, rearranged, with slips and with gaps."""

import os
import random
import re
from itertools import groupby

import pytest

from boardgen.engine import Move, Phase
from boardgen.engine.state import BETWEEN
from boardgen.referee.log_writer import game_text, turn_lines
from boardgen.referee.notation.general.context import LineContext
from boardgen.referee.search.turn_search import is_legal
from tests.referee.order.support import (
    LAYOUTS,
    NAMES,
    design_of,
    errors,
    judged,
    random_event,
    random_game,
)

pytestmark = pytest.mark.slow

ROUNDS = max(1, int(os.environ.get("FUZZ_ROUNDS", 0)) // 500)
MADE_UP = range(12 * ROUNDS)
every_game = pytest.mark.parametrize("name", [*LAYOUTS, *MADE_UP])
own_orders = pytest.mark.parametrize(
    "name", ["auction", "draft", "quiet", "raid", "shedding", "stall", "tricks", "white-dice"]
)


def games(name, count, most_turns=40):
    """Each as what was played, its players and the lines of its log."""
    for seed in range(count * ROUNDS):
        played = random_game(name, seed, most_turns)
        names = NAMES[: played.players]
        yield played, names, game_text(design_of(name), names, played).splitlines()[3:]


def events_of(turns):
    return [event for turn in turns for _, event in turn.events]


def terse_lines(name, played, rng, forgets=lambda turn, index: False):
    """A log as people might write it: with no needless word, and with lines broken at will."""
    game, lines = design_of(name).play, []
    context = LineContext(game, NAMES[: played.players])
    for turn in played.turns:
        label, may_break = None, False
        for index, (state, event) in enumerate(turn.events):
            step, poll = game.steps[state.step], state.agenda.is_in_a_part
            may_break |= poll
            if isinstance(event, Move):
                if step.moves[event.name].is_unwritten or len(game.moves(state)) == 1:
                    continue
            elif not event or forgets(turn, index):
                continue
            text = context.move_text(event) if step.moves else context.faces_text(event)
            is_players = poll or turn.phase is Phase.TURN
            own = NAMES[state.actor] if is_players else turn.phase.value.replace("_", " ")
            if own != label or (may_break and rng.random() < 0.5):
                lines.append(f"{own}: {text}")
            else:
                lines[-1] += f", {text}"
            label, may_break = own, poll
    if played.outcome:
        lines.append(
            f"winner: {', '.join(NAMES[seat] for seat in played.outcome.winners) or 'none'}"
        )
    return lines


def assert_replays(game, played):
    """The engine itself must allow every event of the game that the referee reports."""
    state = game.start(played.players)
    for turn in played.turns:
        assert state.step == BETWEEN
        assert game.due(state)[:2] == (turn.seat, turn.phase)
        state = game.apply(state, None)
        for was, event in turn.events:
            assert was == state
            assert is_legal(game, state, event)
            state = game.apply(state, event)
        assert state == turn.after


@every_game
def test_a_written_game_reads_back_as_the_same_game(name):
    for played, names, lines in games(name, 4):
        report = judged(name, lines, names)
        assert report.verdict == "verified", report.text
        assert_replays(design_of(name).play, report.played)
        told = events_of(played.turns)
        assert events_of(report.played.turns)[: len(told)] == told, report.text
        if played.outcome:
            assert report.played.turns == played.turns
            assert report.played.outcome == played.outcome
            assert report.turns == sum(turn.phase is Phase.TURN for turn in played.turns)


@pytest.mark.parametrize("name", [*LAYOUTS, *MADE_UP])
def test_a_game_with_all_silent_moves_left_out_is_verified(name):
    rng = random.Random(6)
    for played, names, _ in games(name, 2):
        report = judged(name, terse_lines(name, played, rng), names)
        assert report.verdict == "verified", report.text
        assert_replays(design_of(name).play, report.played)


@own_orders
def test_a_log_can_stop_after_any_event(name):
    design = design_of(name)
    for played, names, _ in games(name, 1, most_turns=7):
        lines = []
        for turn in played.turns:
            for count, (state, _) in enumerate(turn.events):
                begun = turn._replace(events=turn.events[:count], after=state)
                report = judged(name, [*lines, *turn_lines(design, names, begun)], names)
                assert report.verdict == "verified", report.text
                assert report.played.state == state, report.text
            lines += turn_lines(design, names, turn)


@pytest.mark.parametrize("name", ["draft", "goofspiel"])
def test_moves_that_are_chosen_together_may_come_in_any_order(name):
    design, rng = design_of(name), random.Random(1)
    for played, names, _ in games(name, 3):
        lines = []
        for turn in played.turns:
            written = turn_lines(design, names, turn)
            for is_players, group in groupby(written, key=lambda line: line.startswith(names)):
                group = list(group)
                is_free = is_players and turn.phase is not Phase.SETUP
                lines += rng.sample(group, len(group)) if is_free else group
        report = judged(name, lines, names)
        assert report.verdict == "verified", report.text
        assert report.played.turns == played.turns


@own_orders
def test_a_changed_event_is_judged_as_the_engine_judges_it(name):
    design, rng = design_of(name), random.Random(2)
    game = design.play
    for played, names, _ in games(name, 3, most_turns=16):
        every = [each for turn in played.turns for each in turn.events]
        for _ in range(4):
            at = rng.choice([at for at, turn in enumerate(played.turns) if turn.events])
            turn = played.turns[at]
            index = rng.randrange(len(turn.events))
            state, old = turn.events[index]
            new = random_event(game, rng.choice([s for s, _ in every if s.step == state.step]), rng)
            rules = game.steps[state.step].moves
            if isinstance(new, Move) and (
                rules[new.name].is_unwritten or rules[old.name].is_unwritten
            ):
                continue
            if is_legal(game, state, new) or (not isinstance(new, Move) and len(new) != len(old)):
                continue
            if (
                isinstance(new, Move)
                and any(rule.is_unwritten for rule in rules.values())
                and name == "quiet"
            ):
                continue  # It may be a later move, after silence.
            events = [*turn.events[:index], (state, new), *turn.events[index + 1 :]]
            turns = [*played.turns[:at], turn._replace(events=events), *played.turns[at + 1 :]]
            right, wrong = (
                game_text(design, names, played._replace(turns=each)).splitlines()[3:]
                for each in (played.turns, turns)
            )
            line = 3 + next(n for n, text in enumerate(wrong) if text != right[n])
            report = judged(name, wrong, names)
            if len(game.moves(state) if isinstance(new, Move) else "..") > 1:
                assert report.verdict == "illegal", report.text
                assert [each[0] for each in errors(report)] == [line], report.text


@own_orders
def test_a_wrong_checkpoint_is_one_error_on_its_line(name):
    rng = random.Random(3)
    for _, names, lines in games(name, 3, most_turns=16):
        places = [at for at, line in enumerate(lines) if re.search(r"\| .*\d$", line)]
        for at in rng.sample(places, min(2, len(places))):
            wrong = re.sub(r"\d+$", lambda figure: str(int(figure[0]) + 500), lines[at])
            report = judged(name, [*lines[:at], wrong, *lines[at + 1 :]], names)
            assert [each[:2] for each in errors(report)] == [(3 + at, "checkpoint")], report.text


@own_orders
def test_a_dropped_doubled_or_swapped_line_is_at_most_one_error(name):
    game, rng = design_of(name).play, random.Random(4)
    for _, names, lines in games(name, 2, most_turns=10):
        at = rng.randrange(len(lines) - 2)
        before, (one, other), after = lines[:at], lines[at : at + 2], lines[at + 2 :]
        for middle in ([other], [one, one, other], [other, one]):
            report = judged(name, [*before, *middle, *after], names)
            assert report.verdict != "unreadable", report.text
            assert len(errors(report)) <= 1, report.text
            assert all(line >= 3 + at for line, _, _ in errors(report)), report.text
            if report.verdict in ("verified", "consistent"):
                assert_replays(game, report.played)


@own_orders
def test_a_log_with_parts_left_out_is_never_illegal_and_claims_nothing_false(name):
    design, rng = design_of(name), random.Random(5)
    game = design.play
    for _, names, lines in games(name, 2, most_turns=8):
        at = rng.randrange(len(lines) - 2)
        label, _, text = lines[at].partition(": ")
        first, _, rest = text.partition(", ")
        shorter = [[f"{label}: ..."], ["..."], [f"{label}: {first.partition(' | ')[0]} ..."]]
        shorter += [[f"{label}: ... {rest}"]] * bool(rest and " | " not in first)
        shorter += [[]] * (label == "setup")
        for middle in shorter:
            report = judged(name, [*lines[:at], *middle, *lines[at + 1 :]], names)
            assert report.verdict in ("consistent", "undecided"), report.text
            if report.verdict == "undecided":
                continue
            assert_replays(game, report.played)
            whole = judged(name, lines, names)
            for player, figures in report.players.items():
                for figure in figures.keys() - report.last_known.get(player, ()):
                    assert figures[figure] == whole.players[player][figure], report.text


@pytest.mark.parametrize("name", ["auction", "raid", "shedding", "stall", *MADE_UP[:12]])
def test_throws_that_are_left_out_with_no_mark_leave_open_all_that_they_could_change(name):
    game, rng = design_of(name).play, random.Random(7)
    for played, names, _ in games(name, 3, most_turns=9):
        needs_line = (Phase.ROUND, Phase.TURN)
        turns = [
            turn
            for turn in played.turns
            if any(event and not isinstance(event, Move) for _, event in turn.events)
            if turn.phase not in needs_line or _has_written_choice(game, turn)
            if _is_followed_by_a_choice(game, played, turn)
        ]
        for vague in rng.sample(turns, min(1, len(turns))):
            short = terse_lines(name, played, rng, lambda turn, _, vague=vague: turn is vague)
            short = [line for line in short if not line.startswith("winner")]
            report = judged(name, short, names)
            assert report.verdict != "illegal", report.text
            if report.verdict != "consistent":
                continue
            assert_replays(game, report.played)
            whole = judged(name, terse_lines(name, played, rng), names)
            if [turn.phase for turn in whole.played.turns] != [t.phase for t in played.turns]:
                continue  # Silence let even the whole log be read as another game.
            assert not report.finished or report.winners == whole.winners, report.text
            for player, figures in report.players.items():
                for figure in figures.keys() - report.last_known.get(player, ()):
                    assert figures[figure] == whole.players[player][figure], report.text


def _is_followed_by_a_choice(game, played, turn):
    """A throw in that place could be taken for one of those that are left out."""
    following = played.turns[played.turns.index(turn) + 1 :][:1]
    return any(
        _has_written_choice(game, each._replace(events=each.events[:1])) for each in following
    )


def _has_written_choice(game, turn):
    moves = ((state, event) for state, event in turn.events if isinstance(event, Move))
    return any(
        len(game.moves(state)) > 1 and not game.steps[state.step].moves[move.name].is_unwritten
        for state, move in moves
    )
