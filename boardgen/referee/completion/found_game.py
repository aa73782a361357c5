"""Replays the game that the search has found from its start, as the referee's positions."""

from collections.abc import Sequence

from boardgen.engine import Event, Game, State, Turn
from boardgen.referee.completion.drafts import Draft
from boardgen.referee.completion.passages import Passage
from boardgen.referee.notation.script import Entry, Gap, ScriptLine, SetLine
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.open_names import (
    CHOICE_NOTE,
    GAP_NOTE,
    open_after_gap,
    open_after_turn,
)
from boardgen.referee.search.positions import Position
from boardgen.referee.search.turn_search import is_legal
from boardgen.referee.search.unchecked import past_set_line


def last_position(
    logged_game: LoggedGame, script: Sequence[ScriptLine], passages: Sequence[Passage]
) -> Position:
    """Replay the lines that have a passage, and give the position after the last of them."""
    position = logged_game.start()
    for said, passage in zip(script, passages, strict=False):
        if isinstance(said, SetLine):
            position = past_set_line(logged_game, position, said)
            continue
        state, turns = position.state, list[Turn]()
        played: list[Turn | Draft] = [*passage.unwritten, *passage.drafts]
        for turn in played:
            turns.append(_replayed(logged_game.game, state, turn))
            state = turns[-1].after
        position = position.following(state, said.line, turns)
        if isinstance(said, Entry):
            position = _after_entry(logged_game, position, said, passage.drafts[0])
        elif isinstance(said, Gap):
            guessed = [turn._replace(is_guessed=True) for turn in turns]
            unknown = position.open | open_after_gap(logged_game)
            position = position._replace(turns=guessed, notes=[GAP_NOTE], open=unknown)
    return position


def _replayed(game: Game, before: State, turn: Turn | Draft) -> Turn:
    seat, phase, _ = game.due(before)
    state, events = game.apply(before, None), list[tuple[State, Event]]()
    for was, event in turn.events:
        assert state.step == was.step
        assert is_legal(game, state, event)
        events.append((state, event))
        state = game.apply(state, event)
    return Turn(seat, phase, before, events, state)


def _after_entry(
    logged_game: LoggedGame, position: Position, entry: Entry, draft: Draft
) -> Position:
    reading = draft.reading or entry.reading
    notes, turn = reading.gaps(draft.cursor), position.turns[-1]
    notes = notes or [CHOICE_NOTE] * reading.hides_choices
    turns = [*position.turns[:-1], turn._replace(is_guessed=bool(notes))]
    position = position._replace(turns=turns, notes=notes)
    unknown = open_after_turn(logged_game, position, reading, reading.leaves_open(draft.cursor))
    stated = [(turn.seat, each.name) for each in reading.checkpoints(draft.cursor)]
    return position._replace(open=unknown).trusting(stated)
