"""Recovers from an error in a log, so that one slip gives one error.

The referee tries small changes to the log, and goes on with the one that lets most of it fit.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from boardgen.engine import Phase
from boardgen.engine.bounds.work import Work
from boardgen.engine.state import BETWEEN, END, Due
from boardgen.interfaces.reading import UnreadableError
from boardgen.referee.notation.script import Entry, Gap, LogEnd, ScriptLine, Winners
from boardgen.referee.search.log_search import LineError, LogSearch, SearchResult
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.positions import Miscount, Position
from boardgen.referee.search.retypings import retypings, without_a_part
from boardgen.referee.search.unchecked import adrift, as_written, on_trust
from boardgen.referee.search.walks.walk_search import as_walked

_LINES_AHEAD = 100
"""A change after which this many lines fit is taken to be the right one."""
_LINES_BACK, _FEW_LINES_BACK = 60, 8
_ORDER_RULES = ("turn-order", "game-over", "winner")
_MARK_THE_GAP = "A line of `...` can stand for what was not written down."
_EFFORT_OF_A_TRY, _COST_OF_A_TRY = 5_000, 5


class Repair(NamedTuple):
    position: Position
    """The position from which the game goes on, with the line of `script` at `start`."""
    script: Sequence[ScriptLine]
    start: int
    hint: str = ""


class Repairer:
    def __init__(
        self, logged_game: LoggedGame, script: Sequence[ScriptLine], run: SearchResult, effort: Work
    ) -> None:
        assert run.miss
        self._logged_game, self._script, self._effort = logged_game, script, effort
        self._miss, self._index, self._said = run.miss, run.stopped_at, script[run.stopped_at]
        self._is_order = run.miss.fault.rule in _ORDER_RULES and not run.miss.fault.span
        self._positions = list(run.position.back())[::-1]
        """The position before each line, up to the refused one."""
        # Where nothing is missing so far, a change that needs gaps to fit explains nothing.
        if not (logged_game.is_plain or any(each.notes for each in self._positions)):
            self._logged_game = replace(logged_game, is_strict=True)

    def best(self) -> Repair:
        """Find the first change with which the rest fits, or else the one that gets furthest."""
        unread = len(self._script) - self._index
        best, fewest_left = None, unread
        for repair in self._repairs():
            if (left := self._lines_left(repair)) == 0:
                return repair
            if left < fewest_left:
                best, fewest_left = repair._replace(hint=""), left
            if self._effort.left < 0:
                break
        if self._miss.miscount and not self._logged_game.is_plain:
            return best or next(self._taken_as_it_is())
        # A change that does not explain all the rest may fit by chance, and mislead later on.
        is_borne_out = self._is_order and self._logged_game.is_plain and fewest_left < unread - 2
        return best if best and (is_borne_out or self._miss.miscount) else self.in_doubt()

    def is_one_slip(self) -> bool:
        """Whether a miscount, or a line dropped, moved or renamed here, lets all the rest fit."""
        repairs = [*self._reorderings(self._said)] if isinstance(self._said, Entry) else []
        repairs += self._taken_as_it_is() if self._miss.miscount else ()
        return any(self._lines_left(repair) == 0 for repair in repairs)

    def in_doubt(self) -> Repair:
        """Take the line as written, and stop checking whatever the slip may have changed."""
        position, said, following = self._before(self._index), self._said, self._index + 1
        after = position.following(position.state, said.line)
        if self._miss.fault.rule == "game-over" and position.state.step == END:
            return Repair(after, self._script[:following], following)
        if not self._logged_game.is_plain:
            lost = adrift(self._logged_game, position, said)
            walked = isinstance(said, Entry) and as_walked(self._logged_game, position, said)
            return Repair(walked.doubting(lost.open) if walked else lost, self._script, following)
        if isinstance(said, Entry):
            after = on_trust(self._logged_game, position, said)
        doubted = self._miss.rests_on - {*after.stated}
        return Repair(after.doubting(doubted), self._script, following)

    def _lines_left(self, repair: Repair) -> int:
        position, script, start, _ = repair
        effort, stop = Work(_EFFORT_OF_A_TRY), min(len(script), self._index + _LINES_AHEAD)
        try:
            run = LogSearch(self._logged_game, script, effort).run(position, start, stop)
        except LineError:
            return len(script)
        finally:
            self._effort.spent += effort.spent + _COST_OF_A_TRY
        if run.position.is_adrift:
            return len(script)
        return len(script) - run.stopped_at if run.miss else 0

    def _before(self, index: int) -> Position:
        position = self._positions[index]
        return position._replace(is_sole=True) if position.open else position

    def _with(self, at: int, count: int, lines: Sequence[ScriptLine], hint: str) -> Repair:
        """Make the repair that puts some lines in place of `count` lines from `at` on."""
        script = [*self._script[:at], *lines, *self._script[at + count :]]
        return Repair(self._before(at), script, at, hint)

    def _repairs(self) -> Iterator[Repair]:
        """List the changes to try, the likeliest first."""
        index, said = self._index, self._said
        yield from self._taken_as_it_is()
        if isinstance(said, Entry) and self._is_order:
            yield from self._reorderings(said)
        # With no line to follow, nothing could tell a right change from a wrong one.
        is_last = all(isinstance(each, LogEnd) for each in self._script[index + 1 :])
        yield from self._retypings(index, only_shorter=is_last)
        if isinstance(said, Entry) and not self._is_order:
            yield from self._reorderings(said)
        if not (self._logged_game.is_plain or is_last):
            yield from self._earlier_misplacings()
        for at in reversed(range(index if is_last else max(0, index - _LINES_BACK), index)):
            yield from self._retypings(at, only_shorter=False)

    def _taken_as_it_is(self) -> Iterator[Repair]:
        """Suppose that the log is right: the table miscounted, or broke a rule, and played on."""
        index, said, position = self._index, self._said, self._before(self._index)
        if self._miss.miscount:
            name, difference = self._miss.miscount
            forgiven, carried = position.miscounts.get(name, Miscount())
            miscounts = {**position.miscounts, name: Miscount(forgiven | {difference}, carried)}
            yield Repair(position._replace(miscounts=miscounts), self._script, index)
        elif isinstance(said, Winners) and not self._logged_game.is_plain:
            yield self._with(index, 1, [LogEnd(said.source)], "")
        elif not isinstance(said, Entry):
            yield Repair(position.following(position.state, said.line), self._script, index + 1)
        elif not self._is_order:
            play = as_written if self._logged_game.is_plain else as_walked
            if after := play(self._logged_game, position, said):
                yield Repair(after, self._script, index + 1)

    def _reorderings(self, entry: Entry) -> Iterator[Repair]:
        index, script, state = self._index, self._script, self._positions[self._index].state
        if not self._logged_game.is_plain:
            yield from self._rearrangements(entry)
        if state.step != BETWEEN or not self._logged_game.is_plain:
            return
        due, above = self._logged_game.game.due(state), script[index - 1] if index else None
        if self._is_order and entry.seat is None and due.phase is not Phase.TURN:
            yield self._with(index, 1, [replace(entry, number=None)], "Is the number wrong?")
        if self._is_order or (isinstance(above, Entry) and above.text == entry.text):
            yield self._with(index, 1, [], "This looks like one line too many.")
        if index + 1 < len(script):
            hint = "This line and the next seem to be swapped."
            yield self._with(index, 2, [script[index + 1], entry], hint)
        if self._is_order:
            yield from self._relabellings(entry, due)
            yield from self._gaps(entry, due)

    def _rearrangements(self, entry: Entry) -> Iterator[Repair]:
        """The same changes, where it takes a walk to tell who is due."""
        index, script = self._index, self._script
        if entry.number is not None:
            yield self._with(index, 1, [replace(entry, number=None)], "Is the number wrong?")
        if (
            isinstance(below := script[min(index + 1, len(script) - 1)], Entry)
            and below is not entry
        ):
            yield self._with(index, 2, [below, entry], "This line and the next seem to be swapped.")
        above = script[index - 1] if index else None
        if self._is_order or (isinstance(above, Entry) and above.text == entry.text):
            yield self._with(index, 1, [], "This looks like one line too many.")
        for seat in range(len(self._logged_game.names)) if entry.seat is not None else ():
            if seat != entry.seat:
                yield self._with(index, 1, [replace(entry, seat=seat)], "Is the name wrong?")

    def _earlier_misplacings(self) -> Iterator[Repair]:
        """Drop or move a recent line, which may have fitted where it does not belong."""
        script = self._script
        for at in reversed(range(max(0, self._index - _FEW_LINES_BACK), self._index)):
            if isinstance(one := script[at], Entry):
                yield self._with(at, 1, [], f"The rest fits without line {one.line}.")
                if isinstance(other := script[at + 1], Entry):
                    hint = f"The rest fits if lines {one.line} and {other.line} change places."
                    yield self._with(at, 2, [other, one], hint)

    def _relabellings(self, entry: Entry, due: Due) -> Iterator[Repair]:
        if entry.seat not in (None, due.seat) and due.phase is Phase.TURN:
            yield self._with(self._index, 1, [replace(entry, seat=due.seat)], "Is the name wrong?")
        if entry.number is not None and due.phase is not Phase.TURN:
            shift, rest = entry.number - due.round_number, list(self._script[self._index :])
            for at, said in enumerate(rest):
                if isinstance(said, Entry) and said.number is not None:
                    rest[at] = replace(said, number=said.number - shift)
            yield self._with(self._index, len(rest), rest, "Is the number wrong?")

    def _gaps(self, entry: Entry, due: Due) -> Iterator[Repair]:
        what = f"{self._logged_game.names[due.seat]}'s turn"
        what = f"the line of round {due.round_number}" if due.phase is not Phase.TURN else what
        for gap, question in (
            (Gap(entry.source, is_one_turn=True), f"Is {what} missing above?"),
            (Gap(entry.source, resumes_with=entry), "Are lines missing above?"),
        ):
            yield self._with(self._index, 0, [gap], f"{question} {_MARK_THE_GAP}")

    def _retypings(self, at: int, only_shorter: bool) -> Iterator[Repair]:
        notation, names = self._logged_game.notation, self._logged_game.names
        if not isinstance(entry := self._script[at], Entry):
            return
        texts = without_a_part(entry.text) if only_shorter else retypings(entry, notation, names)
        # On the refused line itself, the broken rule has said what to change.
        is_news = at < self._index or self._miss.miscount
        for text in dict.fromkeys(texts):
            with suppress(UnreadableError):
                reading = entry.reread(notation, names, text)
                reading.may_have_gaps = False  # A line that says less would explain anything.
                if reading.is_bare == entry.reading.is_bare:
                    tidy = " ".join(text.split()).strip(" ,|")
                    hint = f"The rest fits if line {entry.line} reads `{tidy}`." if is_news else ""
                    yield self._with(at, 1, [replace(entry, text=text, reading=reading)], hint)
