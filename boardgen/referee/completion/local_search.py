"""Makes the lines of a log fit by local search, changing one of them at a time.

Lines are added one by one. When one does not fit, that line or an earlier one is played in another
way, and the change is kept if the lines so far fit no worse. A line that goes on failing counts for
more and more, which is the breakout method of Morris (1993).
"""

from collections.abc import Mapping
from random import Random

from boardgen.engine import State
from boardgen.referee.completion.line_player import LinePlayer
from boardgen.referee.completion.passages import Alteration, Passage
from boardgen.referee.notation.script import Entry, Gap

_TRIES_AT_FIRST, _TRIES_AT_CHANGE, _TRIES_AFTER_CHANGE = 40, 16, 6
_IDLE_CHANGES, _ADDED_WEIGHT = 10, 0.25
"""After so many changes that gain nothing, each failing line counts for so much more."""
_NOTHING = 1e-9


class LocalSearch:
    def __init__(self, lines: LinePlayer, random: Random, models: Mapping[int, Passage]) -> None:
        """`models` are ways to play some of the lines, to be tried first."""
        self._lines, self._random, self._models = lines, random, models
        self.passages: list[Passage] = []
        self._failing: list[int] = []
        self._weights: dict[int, float] = {}
        self._idle = 0

    def step(self) -> bool:
        """Add a line, or try one change. True if all lines so far then fit."""
        passages = self.passages
        if self._failing:
            self._repair(self._random.choice(self._failing))
            self._failing = [at for at, passage in enumerate(passages) if passage.cost]
        else:
            at, state = len(passages), passages[-1].after if passages else self._lines.start
            passages.append(self._lines.play(at, state, self._models.get(at), _TRIES_AT_FIRST))
            self._failing, self._weights = [at] if passages[-1].cost else [], {}
        return not self._failing

    def blamed_seats(self) -> set[int]:
        blamed = self._lines.blamed_seats
        return {seat for at in self._failing for seat in blamed(at, self.passages[at])}

    def _repair(self, failing: int) -> None:
        """Change one line in the hope that this one then fits, and play those after it again."""
        old, play, weight = self.passages, self._lines.play, self._weight
        change = old[failing].remedy(self._lines.game)
        start = self._line_to_change(failing, change)
        new = [play(start, old[start].before, old[start], _TRIES_AT_CHANGE, change)]
        gain = weight(start) * (old[start].cost - new[0].cost)
        at_stake = sum(weight(at) * old[at].cost for at in self._failing if at > start)
        for at in range(start + 1, len(old)):
            if gain + at_stake < -_NOTHING or self._is_alike(new[-1].after, old[at].before):
                break
            tries = _TRIES_AT_CHANGE if old[at].cost else _TRIES_AFTER_CHANGE
            new.append(play(at, new[-1].after, old[at], tries))
            gain += weight(at) * (old[at].cost - new[-1].cost)
            at_stake -= weight(at) * old[at].cost
        if gain >= -_NOTHING:
            old[start : start + len(new)] = new
        self._idle = 0 if gain > _NOTHING else self._idle + 1
        if self._idle >= _IDLE_CHANGES:
            self._idle = 0
            self._weights |= {at: weight(at) + _ADDED_WEIGHT for at in self._failing}

    def _weight(self, at: int) -> float:
        return self._weights.get(at, 1)

    def _is_alike(self, one: State, other: State) -> bool:
        canonical = self._lines.game.canonical
        return one.round_number == other.round_number and canonical(one) == canonical(other)

    def _line_to_change(self, failing: int, change: Alteration) -> int:
        """Choose a line at random: mostly a late one of the same player that leaves things out."""
        seats = self._lines.blamed_seats(failing, self.passages[failing])
        chances, nearness = [], 1.0
        for at in reversed(range(failing + 1)):
            said, drafts = self._lines.script[at], self.passages[at].drafts
            if isinstance(said, Gap):
                chance = 1.0 + len(drafts)
            elif isinstance(said, Entry):
                is_own = said.seat is None or said.seat in seats or not seats
                is_own |= any(draft.uses(item) for draft in drafts for item in change.missing)
                is_open = any(draft.is_guessed for draft in drafts)
                chance = (1 if is_own else 0.3) * (1 if is_open else 0.02)
            else:
                chance = 0.001
            chances.append(chance * (0.15 + nearness))
            nearness *= 0.6 ** min(1.0, chance)
        return failing - self._random.choices(range(failing + 1), chances)[0]
