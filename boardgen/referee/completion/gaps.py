"""Makes up the turns that a line of `...` stands for."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from boardgen.base import limits
from boardgen.engine import Phase, State
from boardgen.engine.state import BETWEEN
from boardgen.referee.completion.drafts import Aim, Draft, due_seat
from boardgen.referee.completion.passages import Alteration, Passage
from boardgen.referee.completion.turn_solver import TurnSolver, share_of
from boardgen.referee.notation.script import Entry, Gap, ScriptLine, Winners
from boardgen.referee.search.logged_game import LoggedGame

_Models = dict[int | None, list[Draft | None]]
"""For each seat, and for the openings, the turns to play again. None asks for a new one."""


class GapPlayer:
    def __init__(
        self,
        logged_game: LoggedGame,
        script: Sequence[ScriptLine],
        solver: TurnSolver,
        random: Random,
    ) -> None:
        self._logged_game, self._game = logged_game, logged_game.game
        self._script, self._solver, self._random = script, solver, random

    def play(
        self, at: int, state: State, old: Passage | None, change: Alteration | None, tries: int
    ) -> Passage:
        gap, *later = self._script[at:]
        assert isinstance(gap, Gap)
        entry, olds = gap.resumes_with, old.drafts if old else ()
        if not entry and not any(isinstance(said, Winners) for said in later):
            return Passage(state, state)
        models: _Models = defaultdict(list)
        for each in olds:
            models[each.seat].append(each)
        laps, changed = len(models[entry.seat]) if entry else 0, None
        if change and olds and self._random.random() < 0.8:
            changed = self._turn_to_change(olds, change)
        elif change:
            laps = self._resize(models, laps)
        playing = {said.seat for said in later if isinstance(said, Entry)}
        drafts, after = list[Draft](), state
        while after.step == BETWEEN and len(drafts) < limits.LOG_TURNS_IN_GAP:
            if entry and self._resumes(after, entry, laps):
                break
            seat = due_seat(self._game, after)
            laps -= bool(entry and seat == entry.seat)
            model = models[seat].pop(0) if models[seat] else None
            if model and model is not changed and model.before == after:
                draft: Draft | None = model
            else:
                wishes = {} if model or not change else self._part_of(change, seat)
                aim = Aim({}, wishes, bool(entry), seat is not None and seat in playing)
                own = change if model is changed else None
                draft = self._solver.redraft(after, None, aim, model, own, tries)
            if not draft:
                break
            drafts.append(draft)
            after = draft.after
        return Passage(state, after, drafts)

    def _part_of(self, change: Alteration, seat: int | None) -> dict[str, float]:
        """What a new turn might gain toward what its player lacks."""
        lacks = ((name, lack) for (whose, name), lack in change.shortfalls.items() if whose == seat)
        return {name: share_of(lack, self._random) for name, lack in lacks}

    def _resumes(self, state: State, entry: Entry, laps: int) -> bool:
        """Whether the gap ends here. `laps` is how many more turns the entry's player has in it."""
        if entry.number is not None:
            _, phase, number = self._game.due(state)
            is_opening = phase is not Phase.TURN
            return is_opening and number >= entry.number
        is_gone = entry.seat is not None and entry.seat not in state.in_play
        return is_gone or (laps <= 0 and self._logged_game.is_due(state, entry))

    def _turn_to_change(self, drafts: Sequence[Draft], change: Alteration) -> Draft:
        seats = {seat for seat, _ in change.shortfalls}
        lacking = [
            draft for draft in drafts if draft.seat in seats or any(map(draft.uses, change.missing))
        ]
        return self._random.choice(lacking if lacking and self._random.random() < 0.7 else drafts)

    def _resize(self, models: _Models, laps: int) -> int:
        """Add a round of turns somewhere, or take one out."""
        at = self._random.randint(0, laps)
        if laps and self._random.random() < 0.5:
            for turns in models.values():
                del turns[at - 1 : at or None]
            return laps - 1
        for turns in models.values():
            turns.insert(at, None)
        return laps + 1
