"""Picking a game up after a slip, so that one slip gives one error.

The referee tries small changes to the log, and goes on with the one that lets most of it fit.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from boardgen.engine.states import BETWEEN, END
from boardgen.games.notation import UnreadableError
from boardgen.referee.line_search import Sitting
from boardgen.referee.log_search import LogSearch, Run
from boardgen.referee.positions import Miscount, Position
from boardgen.referee.retypings import retypings, without_a_part
from boardgen.referee.script import Entry, Gap, ScriptLine
from boardgen.referee.turn_search import Effort
from boardgen.referee.unchecked import on_trust

_LINES_AHEAD = 100
"""A change after which this many lines fit is taken to be the right one."""
_LINES_BACK = 60
_ORDER_RULES = ("turn-order", "game-over", "winner")
_MARK_THE_GAP = "A line of `...` can stand for what was not written down."
_EFFORT_OF_A_TRY = 5_000


class Repair(NamedTuple):
    position: Position
    """From which the game goes on."""
    script: Sequence[ScriptLine]
    start: int
    hint: str = ""


class Repairer:
    def __init__(
        self, sitting: Sitting, script: Sequence[ScriptLine], run: Run, effort: Effort
    ) -> None:
        assert run.miss
        self._sitting, self._script, self._effort = sitting, script, effort
        self._miss, self._index = run.miss, run.stopped_at
        self._is_order = run.miss.fault.rule in _ORDER_RULES and not run.miss.fault.span
        # Repairs may move lines, so each position is found by how far back it lies.
        self._before = dict(zip(range(run.stopped_at, -1, -1), run.position.back(), strict=False))

    def best(self) -> Repair:
        """The first change with which the rest fits; or else the one that gets furthest."""
        best, furthest = None, len(self._script) - self._index
        for repair in self._repairs():
            left = self._lines_left(repair)
            if left == 0:
                return repair
            if left < furthest:
                best, furthest = repair._replace(hint=""), left
            if self._effort.left < 0:
                break
        # A change that does not explain all the rest may fit by chance, and mislead later on.
        is_borne_out = self._is_order and furthest < len(self._script) - self._index - 2
        return best if best and (is_borne_out or self._miss.miscount) else self.in_doubt()

    def _lines_left(self, repair: Repair) -> int:
        stop = min(len(repair.script), self._index + _LINES_AHEAD)
        effort = Effort(_EFFORT_OF_A_TRY)
        try:
            run = LogSearch(self._sitting, repair.script, effort).run(
                repair.position, repair.start, stop
            )
        except UnreadableError:
            return len(repair.script)
        finally:
            self._effort.spent += effort.spent + 5
        return len(repair.script) - run.stopped_at if run.miss else 0

    def _from(self, index: int) -> Position:
        position = self._before[index]
        return position._replace(is_sole=True) if position.open else position

    def in_doubt(self) -> Repair:
        """Take the line as written, and stop checking whatever the slip may have changed."""
        position, said = self._from(self._index), self._script[self._index]
        after = on_trust(self._sitting.game, position, said) if isinstance(said, Entry) else None
        after = after or position.following(position.state, said.line)
        doubts = after.open | self._miss.rests_on - set(after.stated)
        if self._miss.fault.rule == "game-over" and position.state.step == END:
            after = position.following(position.state, said.line)
            return Repair(after, self._script[: self._index + 1], self._index + 1)
        return Repair(
            after._replace(open=frozenset(doubts), is_sole=True), self._script, self._index + 1
        )

    def _repairs(self) -> Iterator[Repair]:
        index, script, miss = self._index, self._script, self._miss
        said, position = script[index], self._from(index)
        if miss.miscount:
            name, difference = miss.miscount
            old = position.miscounts.get(name, Miscount(frozenset()))
            miscounts = {
                **position.miscounts,
                name: old._replace(forgiven=old.forgiven | {difference}),
            }
            yield Repair(position._replace(miscounts=miscounts), script, index)
        if not isinstance(said, Entry):
            yield Repair(position.following(position.state, said.line), script, index + 1)
        elif self._is_order:
            yield from self._reorderings(said)
        elif not miss.miscount:
            after = on_trust(self._sitting.game, position, said, is_doubted=False)
            yield from [Repair(after, script, index + 1)] if after else ()
        # With no line to follow, nothing could tell a right change from a wrong one.
        is_last = index + 1 == len(script)
        for at in range(index, max(-1, index - (1 if is_last else _LINES_BACK)), -1):
            if at in self._before and isinstance(entry := script[at], Entry):
                yield from self._retypings(at, entry, only_shorter=is_last)
            if at == index and isinstance(said, Entry) and not self._is_order:
                yield from self._reorderings(said)

    def _with(self, at: int, count: int, lines: Sequence[ScriptLine], hint: str) -> Repair:
        script = self._script
        return Repair(self._from(at), [*script[:at], *lines, *script[at + count :]], at, hint)

    def _reorderings(self, entry: Entry) -> Iterator[Repair]:
        index, script, game = self._index, self._script, self._sitting.game
        state = self._before[index].state
        if state.step != BETWEEN:
            return
        due = game.due(state)
        if entry.seat is None and due.is_opening and self._is_order:
            yield self._with(index, 1, [replace(entry, number=None)], "Is the number wrong?")
        above = script[index - 1] if index else None
        if self._is_order or (isinstance(above, Entry) and above.text == entry.text):
            yield self._with(index, 1, [], "This looks like one line too many.")
        if index + 1 < len(script):
            yield self._with(
                index, 2, [script[index + 1], entry], "This line and the next seem to be swapped."
            )
        if not self._is_order:
            return
        if entry.seat is not None and not due.is_opening and entry.seat != due.seat:
            yield self._with(index, 1, [replace(entry, seat=due.seat)], "Is the name wrong?")
        if entry.seat is None and entry.number is not None and due.is_opening:
            shift = entry.number - due.round_number
            rest = [
                replace(said, number=said.number - shift)
                if isinstance(said, Entry) and said.number
                else said
                for said in script[index:]
            ]
            yield self._with(index, len(rest), rest, "Is the number wrong?")
        what = (
            f"the line of round {due.round_number}"
            if due.is_opening
            else f"{self._sitting.names[due.seat]}'s turn"
        )
        hint = f"Is {what} missing above? {_MARK_THE_GAP}"
        yield self._with(index, 0, [Gap(entry.source, is_one_turn=True)], hint)
        hint = f"Are lines missing above? {_MARK_THE_GAP}"
        yield self._with(index, 0, [Gap(entry.source, resumes_with=entry)], hint)

    def _retypings(self, at: int, entry: Entry, only_shorter: bool) -> Iterator[Repair]:
        sitting = self._sitting
        texts = (
            without_a_part(entry.text)
            if only_shorter
            else retypings(entry, sitting.notation, sitting.names)
        )
        for text in dict.fromkeys(texts):
            with suppress(UnreadableError):
                reading = sitting.notation.read(text, sitting.names, entry.seat is None)
                if reading.is_bare and not entry.reading.is_bare:
                    continue
                reading.may_have_gaps = False
                tidy = " ".join(text.split()).strip(" ,|")
                # On the refused line itself, the rule has said what to change.
                is_news = at < self._index or self._miss.miscount
                hint = f"The rest fits if line {entry.line} reads `{tidy}`." if is_news else ""
                yield self._with(at, 1, [replace(entry, text=text, reading=reading)], hint)
