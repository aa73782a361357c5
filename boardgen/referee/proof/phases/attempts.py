"""Chooses the lines with which a proof is tried. To take the others as a gap only allows more.

A few lines mostly show a slip: those just before it, or those that name the same card or cell.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from boardgen.engine.bounds.invariant import GIVING_UP, figure_bounds
from boardgen.engine.bounds.phases.case_splits import TooOpenError
from boardgen.engine.bounds.work import Work
from boardgen.engine.language.values import shown
from boardgen.interfaces.reading import Fault
from boardgen.referee.notation.general.turn_reading import GeneralReading
from boardgen.referee.notation.script import Entry, ScriptLine, SetLine
from boardgen.referee.proof.line_guide import Disproof
from boardgen.referee.proof.phases.prover import PhaseProver, Reach
from boardgen.referee.search.logged_game import LoggedGame

_QUICK_WORK, _THOROUGH_WORK, _WORK_FOR_THE_END = 150_000, 300_000, 150_000
"""The work for each choice of lines."""
_RELATED_LINES = 12


class Attempts:
    def __init__(self, logged_game: LoggedGame, script: Sequence[ScriptLine]) -> None:
        stop = next((n for n, said in enumerate(script) if isinstance(said, SetLine)), len(script))
        self._script, self._is_whole = script[:stop], stop == len(script)
        self._players, self._work = len(logged_game.names), Work(_QUICK_WORK)
        self._logged_game = logged_game
        self._prover = PhaseProver(logged_game, self._work)

    def disproof(self, suspect: int, is_thorough: bool) -> Disproof | None:
        """Find a line that no game reaches. The suspect gets most of the work."""
        work = _THOROUGH_WORK if is_thorough else _QUICK_WORK
        for lines in [range(len(self._script))] if is_thorough else self._choices(suspect):
            if isinstance(found := self._through(lines, work), Disproof):
                return found
        if is_thorough and suspect < len(self._script):
            found = self._through({*self._related(suspect), suspect}, work)
            return found if isinstance(found, Disproof) else None
        if beyond := self._beyond_bounds():
            return beyond
        self._work.limit = self._work.spent + work
        with suppress(*GIVING_UP, TooOpenError):
            for index, said in enumerate(self._script[suspect + 1 :], suspect + 1):
                if isinstance(fault := self._prover.after(self._prover.anywhere, said), Fault):
                    return Disproof(index, fault)
        return None

    def _beyond_bounds(self) -> Disproof | None:
        """Find a checkpoint that is more or less than any game can give."""
        game, names = self._logged_game.game, self._logged_game.names
        shared = self._logged_game.notation.shared_phases
        passing = {name for phase in shared for name in game.flow.writes(phase)}
        for index, said in enumerate(self._script):
            if not (isinstance(said, Entry) and isinstance(said.reading, GeneralReading)):
                continue
            words = said.reading.words
            for name, figure, span in words.checkpoints.get(words.sure_end, ()):
                least, most = figure_bounds(game, len(names))[name]
                # The bounds hold between phases, and a figure may pass them within one.
                if name not in passing and not least - 1 < figure < most + 1:
                    limit = (
                        f"less than {shown(least)}"
                        if figure < least
                        else f"more than {shown(most)}"
                    )
                    message = f"{name} cannot be {shown(figure)}: no game gives {limit}"
                    return Disproof(index, Fault("checkpoint", message, (), span))
        return None

    def is_surely_over(self) -> bool:
        last = range(max(0, len(self._script) - 2 * self._players - 2), len(self._script))
        reach = self._through(last, _WORK_FOR_THE_END) if self._is_whole else None
        with suppress(*GIVING_UP, TooOpenError):
            return isinstance(reach, Reach) and self._prover.is_over(reach)
        return False

    def _choices(self, suspect: int) -> Iterator[Collection[int]]:
        if suspect < len(self._script):
            yield range(max(0, suspect - 2 * self._players - 1), suspect + 1)
            if related := self._related(suspect):
                yield {*related, suspect}
            if 2 * self._players + 1 < suspect < _RELATED_LINES:
                yield range(suspect + 1)

    def _related(self, suspect: int) -> list[int]:
        """The latest lines that pick what the suspect does, and that give its player's figures."""
        said, earlier = self._script[suspect], list(enumerate(self._script[:suspect]))
        if not isinstance(said, Entry):
            return []
        entries = [(index, each) for index, each in earlier if isinstance(each, Entry)]
        own = [index for index, e in entries if e.seat == said.seat and e.reading.checkpoints()]
        wanted = _items_in(said)
        alike = [index for index, each in entries if wanted & _items_in(each)]
        return alike[-_RELATED_LINES:] + own[-1:]

    def _through(self, lines: Collection[int], work: int) -> Disproof | Reach | None:
        """Follow some lines. Gives the first that fails, or what is known at the last, or None."""
        self._work.limit = self._work.spent + work
        with suppress(*GIVING_UP, TooOpenError):
            reach = self._prover.start
            for index, said in enumerate(self._script[: max(lines, default=-1) + 1]):
                after = (
                    self._prover.after(reach, said)
                    if index in lines
                    else self._prover.past_gap(reach)
                )
                if isinstance(after, Fault):
                    return Disproof(index, after)
                reach = after
            return reach
        return None


def _items_in(entry: Entry) -> set[str]:
    """The words of a line that may name a card, a cell or a box."""
    if not isinstance(entry.reading, GeneralReading):
        return set()
    words = entry.reading.words
    places = (at for at in range(words.sure_end) if at not in words.tokens.joined)
    named = (words.tokens.whole(at)[0] for at in places if not words.starts_move(at))
    return {word for word in named if not word.isdigit()}
