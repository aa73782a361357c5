"""Plays a turn's line or a round line from a state, as nearly as it can be played there."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from boardgen.base.problems import InputError
from boardgen.engine import Phase, State
from boardgen.engine.corrections import with_figure, without_turn
from boardgen.engine.state import BETWEEN
from boardgen.referee.completion.distances import Distance, distance_to_out
from boardgen.referee.completion.drafts import Aim, Draft, cost_of_missing, is_number
from boardgen.referee.completion.passages import Alteration, Passage
from boardgen.referee.completion.turn_solver import TurnSolver
from boardgen.referee.notation.script import Entry, ScriptLine, SetLine
from boardgen.referee.search.line_search import past_unwritten
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.unchecked import handed_over

_COST_OF_NO_TURN = 1.5
_FAR = Distance(3)


class EntryPlayer:
    def __init__(
        self, logged_game: LoggedGame, script: Sequence[ScriptLine], solver: TurnSolver
    ) -> None:
        self._logged_game, self._game, self._solver = logged_game, logged_game.game, solver
        entries = [said for said in script if isinstance(said, Entry)]
        self.last = entries[-1] if entries else None
        self._last_of_seat = {entry.seat: entry for entry in entries}
        self._sets = [said for said in script if isinstance(said, SetLine)]
        self._next_line = {one.line: other.line for one, other in pairwise(entries)}
        self._refused_lines: set[int] = set()
        self.refused_on: set[str] = set()
        """The state that has kept a written line from being played."""
        self._as_written: dict[int, Draft | None] = {}

    def play(
        self, entry: Entry, state: State, old: Passage | None, change: Alteration | None, tries: int
    ) -> Passage:
        logged_game, game = self._logged_game, self._game
        (before, unwritten), missed = past_unwritten(logged_game, state, entry), None
        if not logged_game.is_due(before, entry):
            before, missed = handed_over(logged_game, before, entry), self._distance(before, entry)
        aim, earlier = self.aim(entry, before), old.drafts[0] if old and old.drafts else None
        draft, cost = self._legal(entry, before, aim, earlier, change, tries), 0.0
        if not draft:
            self._note_refusal(entry, before)
            draft = self._forced(entry, before, earlier)
            cost = max(1, len(draft.refused)) if draft else _COST_OF_NO_TURN
        after = draft.after if draft else without_turn(game, before)
        cost += aim.cost_of_leaving(draft) if draft else 0
        shortfalls = dict(missed.shortfalls if missed else {})
        for name, figure in self._figures(entry, before, draft.cursor if draft else None):
            assert entry.seat is not None
            if lack := round(figure - _figure(game.value(after, name, entry.seat)), 9):
                cost, shortfalls[entry.seat, name] = cost + cost_of_missing(lack), lack
                with suppress(InputError):
                    after = with_figure(game, after, entry.seat, name, figure)
        cost += missed.cost if missed else 0
        drafts = [draft] if draft else []
        return Passage(state, after, drafts, cost, shortfalls, unwritten, bool(missed))

    def _distance(self, state: State, entry: Entry) -> Distance:
        """How far the game is from this line being the next."""
        if state.step != BETWEEN or entry.seat not in (None, *state.in_play):
            return _FAR
        seat, phase, number = self._game.due(state)
        is_opening = phase is not Phase.TURN
        if is_opening:
            return _FAR if entry.number is None else Distance(abs(number - entry.number))
        return distance_to_out(self._game, state, seat)

    def _figures(self, entry: Entry, before: State, cursor: object) -> list[tuple[str, float]]:
        """What the line says that its player's figures come to."""
        value, reading = self._game.value, entry.reading
        gained = [(n, value(before, n, entry.seat) + gain) for n, gain in reading.gains().items()]
        return gained + [(name, figure) for name, figure, _ in reading.checkpoints(cursor)]

    def aim(self, entry: Entry, before: State) -> Aim:
        gains = {
            name: figure - _figure(self._game.value(before, name, entry.seat))
            for name, figure in self._figures(entry, before, None)
        }
        # A `set` line can take back the end of the game, or put a player back in.
        sets = [said for said in self._sets if said.line > entry.line]
        following = self._next_line.get(entry.line)
        goes_on = following is not None and all(said.line > following for said in sets)
        plays_again = entry.seat is not None and entry is not self._last_of_seat[entry.seat]
        stays_in = plays_again and all(said.seat != entry.seat for said in sets)
        return Aim(gains, {}, goes_on, stays_in)

    def _legal(
        self,
        entry: Entry,
        before: State,
        aim: Aim,
        old: Draft | None,
        change: Alteration | None,
        tries: int,
    ) -> Draft | None:
        reading, solver, written = entry.reading, self._solver, self._solver.written
        if reading.is_blank:
            return solver.redraft(before, None, aim, old, change, tries)
        if not (change or reading.is_searched or (old and old.is_guessed)):
            plain = written.plain(before, reading)
            if plain and not (plain.is_guessed and aim.is_missed_by(plain.gains(self._game))):
                return plain
        if not (meant := written.meaning(before, reading)):
            return None
        if not change and meant.is_searched and any(meant.gains().values()):
            # Only a turn with the right gain fits the line, so climb to that gain without it first.
            free = solver.redraft(before, None, aim, old, None, tries)
            if free and (draft := written.follow(before, meant, free.plan())):
                return draft
        return solver.redraft(before, meant, aim, old, change, tries if meant.is_searched else 1)

    def _note_refusal(self, entry: Entry, before: State) -> None:
        if entry.line not in self._refused_lines:
            self._refused_lines.add(entry.line)
            reads = self._solver.written.refused_on(before, entry.reading)
            self.refused_on |= self._game.flow.sources(reads)

    def _forced(self, entry: Entry, before: State, old: Draft | None) -> Draft | None:
        """Play the line as written, legal or not. If its card is gone, copy an earlier playing."""
        written = self._solver.written
        if draft := written.forced(before, entry.reading):
            return draft
        if not old and entry.line not in self._as_written:
            self._as_written[entry.line] = None
            with suppress(InputError):
                start = handed_over(self._logged_game, self._logged_game.start().state, entry)
                self._as_written[entry.line] = written.forced(start, entry.reading)
        model = old or self._as_written[entry.line]
        return model and written.replayed(before, model)


def _figure(value: object) -> float:
    return value if is_number(value) else 0
