"""Divides a played phase among the lines of a log, and decides which moves need no word."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from boardgen.engine import Event, Game, Move, State, Turn
from boardgen.engine.state import BETWEEN, END
from boardgen.referee.notation.phase_lines import is_choosing_together, shared_phases, writer_of
from boardgen.referee.search.walks.together import settles_figures

_STATES_LOOKED_AT = 200
Events = Sequence[tuple[State, Event]]
Openers = set[tuple[int | None, str]]
"""Moves with which a log may go on: the seat on whose line each would stand, and its name."""


class WrittenPart(NamedTuple):
    """The events of one line."""

    seat: int | None
    """None for the phase's own line."""
    events: Events
    settled: State
    """The state from which the line's checkpoints are taken."""


def written_parts(game: Game, turn: Turn, in_full: bool) -> Iterator[WrittenPart]:
    """A part for each run of one player's events. `in_full` keeps the unwritten moves."""
    events = [(state, event) for state, event in turn.events if event != ()]
    written = events if in_full else _with_words(game, turn, events) or events
    done = 0
    for seat, group in groupby(written, key=lambda each: writer_of(game, each[0])):
        own = list(group)
        done += len(own)
        later = (state for state, _ in written[done:])
        settled = (state for state in later if seat is None or settles_figures(game, state, seat))
        yield WrittenPart(seat, own, next(settled, turn.after))


def _with_words(game: Game, turn: Turn, events: Events) -> Events:
    """The events, without those unwritten moves that the referee is sure to read from silence."""
    kept = list[tuple[State, Event]]()
    following: Openers = set()
    reaches_next_phase = turn.phase in shared_phases(game)
    for state, event in reversed(events):
        writer, is_together = writer_of(game, state), is_choosing_together(game, state)
        if isinstance(event, Move) and _is_sole_silence(game, state, event):
            if reaches_next_phase:
                following, reaches_next_phase = following | _openers(game, turn.after), False
            # A move of this step that comes next in the log would be taken for this one.
            if following.isdisjoint((writer, name) for name in game.steps[state.step].moves):
                continue
        kept.append((state, event))
        own: Openers = {(writer, event.name)} if isinstance(event, Move) else set()
        following = following | own if is_together else own
        reaches_next_phase &= is_together
    return kept[::-1]


def _is_sole_silence(game: Game, state: State, move: Move) -> bool:
    """Whether a move is unwritten, and no other that is unwritten is legal."""
    rules = game.steps[state.step].moves
    if not rules[move.name].is_unwritten:
        return False
    is_alone = sum(rule.is_unwritten for rule in rules.values()) == 1 and not move.picks
    return is_alone or sum(rules[each.name].is_unwritten for each in game.moves(state)) == 1


def _openers(game: Game, after: State) -> Openers:
    """The moves that can be the first to be written after a state between turns."""
    found: Openers = set()
    pending = [(after, False)]
    for _ in range(_STATES_LOOKED_AT):
        if not pending:
            return found
        state, has_event = pending.pop()
        if state.step == BETWEEN and not has_event:  # A phase with an event always has a line.
            pending.append((game.apply(state, None), False))
        elif state.step in (BETWEEN, END):
            continue
        elif (step := game.steps[state.step]).throw:
            pending += [] if game.throw(state).count else [(game.apply(state, ()), has_event)]
        else:
            found.update((writer_of(game, state), name) for name in step.moves)
            names = (name for name, rule in step.moves.items() if rule.is_unwritten)
            silent = (move for name in names for move in game.moves_named(state, name))
            pending += ((game.apply(state, move), True) for move in silent)
    seats = (None, *range(len(after.players)))
    return {(seat, name) for seat in seats for step in game.steps for name in step.moves}
