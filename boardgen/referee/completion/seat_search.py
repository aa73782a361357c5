"""Searches depth first through the different courses that one player's game can take.

Changing one line at a time fails where many lines must agree, as when the last must end on the very
last box of a track. Here each of a player's blank lines is played in every way that leaves them in
a new position. Positions are told apart by only a few values, so that there are not too many.
"""

from collections.abc import Iterator
from random import Random

from boardgen.engine import Event, Phase, State
from boardgen.engine.language.values import in_order
from boardgen.referee.completion.distances import Shortfalls, distance_to_out
from boardgen.referee.completion.drafts import Draft, is_number
from boardgen.referee.completion.line_player import LinePlayer
from boardgen.referee.completion.passages import Passage
from boardgen.referee.completion.repertoire import Changes, Swap
from boardgen.referee.completion.surveys import stated_figures, values_behind
from boardgen.referee.notation.script import Entry, Winners

_TRIES = 6


class SeatSearch:
    def __init__(self, lines: LinePlayer, random: Random) -> None:
        self._lines, self._game, self._random = lines, lines.game, random
        self._searched: set[int] = set()
        self._seat, self._names = 0, tuple[str, ...]()
        last = lines.script[-1]
        self._winners = last.seats if isinstance(last, Winners) else ()
        self._lacking: set[str] = set()
        self._seen: dict[object, float] = {}
        """For each line and position after it, the player's greatest distance from being out."""
        self.furthest: list[Passage] = []
        """The longest start of the log in which the player's lines fit. The others' may not."""

    def suits(self, seat: int) -> bool:
        blank = sum(self._is_blank(at, seat) for at in range(len(self._lines.script)))
        return blank > 0 and bool(set(self._game.rules.own) - stated_figures(self._lines.script))

    def _is_blank(self, at: int, seat: int) -> bool:
        said = self._lines.script[at]
        return isinstance(said, Entry) and said.seat == seat and said.reading.is_blank

    def steps(self, seat: int, lacks: Shortfalls, models: dict[int, Passage]) -> Iterator[None]:
        """Search, with a pause after each line. Other lines keep to `models`, or add to it."""
        lines, path = self._lines, list[Passage]()
        self._lacking = {name for whose, name in lacks if whose == seat}
        self._seat, self._names = seat, self._telling_names(seat)
        self._seen, self.furthest = {}, []
        pending = [self._ways(0, lines.start, models)]
        while pending and len(self.furthest) < len(lines.script):
            yield
            at = len(pending) - 1
            if not (passage := next(pending[-1], None)):
                pending.pop()
            elif not (passage.cost and seat in lines.blamed_seats(at, passage)):
                path[at:] = [passage]
                self.furthest = list(path) if len(path) > len(self.furthest) else self.furthest
                pending.append(self._ways(at + 1, passage.after, models))

    def _telling_names(self, seat: int) -> tuple[str, ...]:
        """Choose the values that tell positions apart: those behind checkpoints and refusals."""
        game, stated = self._game, stated_figures(self._lines.script)
        hidden = set(game.rules.own) - stated
        endings = (ending.when.reads for ending in game.rules.endings if ending.when)
        names = hidden & values_behind(game, stated).union(
            *endings, self._lacking, self._lines.entries.refused_on
        )
        indirect = hidden & game.flow.sources(stated, is_changing=True) - names
        others = sorted(indirect) * 2 + sorted(hidden & game.flow.path_reads(Phase.TURN) - names)
        if (seat in self._searched or not names) and others:
            names.add(self._random.choice(others))
        self._searched.add(seat)
        return tuple(sorted(names))

    def _ways(self, at: int, state: State, models: dict[int, Passage]) -> Iterator[Passage]:
        lines, said = self._lines, self._lines.script[at]
        if not (self._is_blank(at, self._seat) and lines.logged_game.is_due(state, said)):
            passage = lines.play(at, state, models.get(at), _TRIES)
            models.setdefault(at, passage)
            yield passage
            return
        assert isinstance(said, Entry)

        def is_new(draft: Draft) -> bool:
            return self._safety(draft) > self._seen.get((at, self._position(draft)), -1)

        aim, refused = lines.entries.aim(said, state), set[Event]()
        groups = lines.solver.repertoire.by_change(self._names)
        for changes in sorted(groups, key=self._promise, reverse=True):
            examples = groups[changes]
            if draft := lines.solver.one_like(examples, state, aim, self._names, is_new, refused):
                self._seen[at, self._position(draft)] = self._safety(draft)
                yield Passage(state, draft.after, [draft])

    def _position(self, draft: Draft) -> tuple[object, ...]:
        values = (self._game.value(draft.after, name, self._seat) for name in self._names)
        return tuple(in_order(value) if isinstance(value, tuple) else value for value in values)

    def _safety(self, draft: Draft) -> float:
        return distance_to_out(self._game, draft.after, self._seat).steps

    def _promise(self, changes: Changes) -> tuple[int, float, float]:
        """Rank a change: a player who owns more can mostly do more, and a winner has got far."""
        gained = sum(len(each.added) for each in changes if isinstance(each, Swap))
        wanted = self._names if self._seat in self._winners else self._lacking
        numbers = (each for name, each in zip(self._names, changes, strict=True) if name in wanted)
        return gained, sum(filter(is_number, numbers)), self._random.random()
