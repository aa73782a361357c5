"""Makes one turn gain what the log says, by hill climbing from turns that are known."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from boardgen.engine import Event, Game, State
from boardgen.engine.bounds.work import Work
from boardgen.interfaces.reading import Reading
from boardgen.referee.completion.drafts import Aim, Draft, Plan
from boardgen.referee.completion.free_turns import FreeTurns, SurveyScope
from boardgen.referee.completion.mutations import lengthened, mutated, nudged, with_high_dice
from boardgen.referee.completion.passages import Alteration
from boardgen.referee.completion.repertoire import KnownTurn, Repertoire
from boardgen.referee.completion.written_turns import WrittenTurns

_EVENTS_IN_TRY = 10
_NEAR_MISS, _TRIES_AFTER_NEAR_MISS = 6, 3
_REPEATS = 2
"""A climb stops once it has met old turns this much more often than new ones."""
_MISSES = 4
"""A group of examples is given up after this many misses. A wide miss counts as several."""


class _Rated(NamedTuple):
    cost: float
    shortfall: float
    draft: Draft
    aim: Aim


class TurnSolver:
    def __init__(self, game: Game, random: Random, effort: Work) -> None:
        self._game, self._random, self._effort = game, random, effort
        self._free = FreeTurns(game, random, effort)
        self.written = WrittenTurns(game, random, effort)
        self.draws_freely = False
        """Whether turns also draw a card that gains nothing, to bring a new shuffle nearer."""
        self.repertoire = Repertoire(game, random)

    def survey(self, before: State, scope: SurveyScope) -> None:
        """Add the short turns that can be played from this state to the repertoire."""
        for draft in self._free.survey(before, scope):
            self.repertoire.add(draft, draft.gains(self._game))

    def redraft(
        self,
        before: State,
        reading: Reading | None,
        aim: Aim,
        old: Draft | None,
        change: Alteration | None,
        tries: int,
    ) -> Draft | None:
        """Make a legal turn much like the old one or, given a change, one that differs from it.

        With no reading, any throws and moves will do.
        """
        game, random = self._game, self._random
        if not old:
            return self._climb(before, reading, aim, None, tries)
        wishes = {name: gain for name, gain in old.gains(game).items() if name not in aim.gains}
        if not change:
            return self._climb(before, reading, aim._replace(wishes=wishes), old.plan(), tries)
        lacks, used = change.shortfalls, [item for item in change.missing if old.uses(item)]
        own = [name for seat, name in lacks if seat == old.seat and name in wishes]
        plan: Plan | None
        if own and old.seat is not None and random.random() < 0.7:
            name = random.choice(own)
            share = share_of(lacks[old.seat, name], random)
            wishes = {name: wishes.pop(name) + share, **wishes}
            plan = nudged(game, old, share, random) or mutated(game, old, share, random)
        elif used and random.random() < 0.7:
            item = random.choice(used)
            aim, plan = aim._replace(spares=(item, old.uses(item) - 1)), old.plan()
        else:
            wishes = wishes if random.random() < 0.5 else {}
            is_mutated = random.random() < 0.5
            plan = mutated(game, old, 0, random) if is_mutated else random.choice([None, ()])
        return self._climb(before, reading, aim._replace(wishes=wishes), plan, tries)

    def _climb(
        self, before: State, reading: Reading | None, aim: Aim, plan: Plan | None, tries: int
    ) -> Draft | None:
        """Find the best turn: try the plan, then the repertoire, then small changes."""
        effort, random = self._effort, self._random
        play = partial(self._played, before, reading, aim)
        stop = effort.spent + tries * _EVENTS_IN_TRY
        best = None if plan is None else self._tuned(play(plan))
        if not reading and (not best or best.cost):
            halfway, refused = (effort.spent + stop) // 2, set[Event]()
            for known in self.repertoire.suggestions(aim, refused):
                best = _better(best, self._tuned(play(known, refused)))
                if (best and not best.cost) or effort.spent > halfway:
                    break
        best = best or self._tuned(play(()))
        met, repeats = set[tuple[Event, ...]](), 0
        while (not best or best.cost) and effort.spent < stop and repeats <= len(met) + _REPEATS:
            plan = ()
            if best and random.random() < 0.9:
                plan = mutated(self._game, best.draft, best.shortfall, random)
            if rated := self._tuned(play(plan)):
                events = tuple(event for _, event in rated.draft.events)
                repeats += events in met
                met.add(events)
            best = _better(best, rated)
        if not best:
            return None
        return self._longer(best.draft, aim) if self.draws_freely and not best.cost else best.draft

    def _longer(self, draft: Draft, aim: Aim) -> Draft:
        """A turn that fits as well with one more card drawn, or else this one."""
        for plan in lengthened(self._game, draft, self._random):
            rated = self._played(draft.before, draft.reading, aim, plan)
            if rated and not rated.cost and len(rated.draft.events) > len(draft.events):
                return rated.draft
        return draft

    def one_like(
        self,
        examples: Sequence[KnownTurn],
        before: State,
        aim: Aim,
        names: Sequence[str],
        is_new: Callable[[Draft], bool],
        refused: set[Event],
    ) -> Draft | None:
        """A turn that changes these values as the examples do, fits the aim, and is new.

        `refused` gathers the events that were not legal, so that they are not tried again.
        """
        misses, play = 0.0, partial(self._played, before, None, aim)
        for _, effect, example in examples:
            if not effect.isdisjoint(refused):
                continue
            plan = with_high_dice(self._game, example, self._random)
            if not (rated := play(plan, refused)):
                continue
            if not is_new(rated.draft):
                return None
            rated = self._tuned(rated) or rated
            if rated.cost and not misses and abs(rated.shortfall) <= _NEAR_MISS:
                # What follows the change, such as a reward that it earns, may make up the rest.
                start = rated.draft.plan_to_last_change(self._game, names)
                tries = (self._tuned(play(start)) for _ in range(_TRIES_AFTER_NEAR_MISS))
                rated = next((each for each in tries if each and not each.cost), rated)
            if not rated.cost and is_new(rated.draft):
                return rated.draft
            misses += 1 + abs(rated.shortfall) // _MISSES
            if misses >= _MISSES:
                break
        return None

    def _tuned(self, best: _Rated | None) -> _Rated | None:
        """The turn with its dice changed, for as long as that brings it nearer to its aim."""
        while best and best.shortfall:
            _, shortfall, draft, aim = best
            plan = nudged(self._game, draft, shortfall, self._random)
            better = self._played(draft.before, draft.reading, aim, plan) if plan else None
            if not better or better.cost >= best.cost:
                break
            best = better
        return best

    def _played(
        self,
        before: State,
        reading: Reading | None,
        aim: Aim,
        plan: Plan,
        refused: set[Event] | None = None,
    ) -> _Rated | None:
        if reading:
            draft = self.written.follow(before, reading, plan)
        else:
            draft = self._free.follow(before, plan, refused)
        if not draft:
            return None
        gains = draft.gains(self._game)
        if draft.seat is not None and not reading:
            self.repertoire.add(draft, gains)
        return _Rated(aim.cost(draft, gains), aim.shortfall(gains), draft, aim)


def _better(old: _Rated | None, new: _Rated | None) -> _Rated | None:
    return new if new and (not old or new.cost <= old.cost) else old


def share_of(lack: float, random: Random) -> float:
    """Choose at random all that is lacking, or a part of it."""
    if random.random() < 0.5 or abs(lack) <= 1 or lack != int(lack):
        return lack
    return random.randint(1, int(abs(lack))) * (1 if lack > 0 else -1)
