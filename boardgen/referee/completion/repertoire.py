"""Keeps the turns that the search has met so far, filed by what they do, to be played again."""

from bisect import insort
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from boardgen.engine import Event, Game, State
from boardgen.engine.language.values import in_order
from boardgen.referee.completion.drafts import Aim, Draft, Plan, is_number, without

Effect = frozenset[Event]
"""Those events of a turn that changed something which outlasts it."""
Changes = tuple[object, ...]
"""For some values, what a turn did to each: a Swap, a number added, a new value or None."""
_Gains = tuple[float, ...]
_Plans = dict[Effect, Plan]
_PLANS_KEPT = 40
"""How many plans are kept that have the same gains."""
_EFFECTS_KEPT = 20_000


class KnownTurn(NamedTuple):
    rank: float
    effect: Effect
    draft: Draft


class Repertoire:
    def __init__(self, game: Game, random: Random) -> None:
        self._game, self._random, self._table_size = game, random, len(game.rules.under("table"))
        self._plans: dict[_Gains, _Plans] = {}
        self._kinds: list[dict[_Gains, dict[float, _Plans]]] = [{} for _ in game.figures]
        """For each figure, the same plans by their gains in the other figures and then in this."""
        self._examples: dict[Effect, Draft] = {}
        self._groups: dict[tuple[str, ...], tuple[int, dict[Changes, list[KnownTurn]]]] = {}
        """The results of `by_change`, each with how many of the examples it has filed."""

    def add(self, draft: Draft, gained: Mapping[str, float]) -> None:
        gains = tuple(gained.values())
        if (plans := self._plans.get(gains)) is None:
            plans = self._plans[gains] = {}
            for index, kinds in enumerate(self._kinds):
                kinds.setdefault(gains[:index] + gains[index + 1 :], {})[gains[index]] = plans
        effect = frozenset(
            [event for state, event, after in draft.transitions() if self._differ(state, after)]
        )
        if len(self._examples) < _EFFECTS_KEPT:
            self._examples.setdefault(effect, draft)
        if effect not in plans and len(plans) >= _PLANS_KEPT:
            del plans[next(iter(plans))]
        if effect not in plans or len(draft.events) < len(plans[effect]):
            plans[effect] = draft.plan()

    def _differ(self, one: State, other: State) -> bool:
        size = self._table_size
        return one.players != other.players or one.values[:size] != other.values[:size]

    def suggestions(self, aim: Aim, refused: Set[Event]) -> Iterator[Plan]:
        """List plans that once gained about what is wanted, the nearest first, one an effect."""
        figures, random, wanted = self._game.figures, self._random, {**aim.wishes, **aim.gains}
        if not (main := next(iter(aim.gains or aim.wishes), None)):
            return
        others = [name for name in figures if name != main]
        kinds = self._kinds[figures.index(main)]
        misses = {
            kind: sum(
                wanted.get(name, gain) != gain for name, gain in zip(others, kind, strict=True)
            )
            for kind in kinds
        }
        fewest = min(misses.values(), default=0)
        best = [kinds[kind] for kind in kinds if misses[kind] == fewest]
        random.shuffle(best)
        near = [(abs(gain - wanted[main]), plans) for each in best for gain, plans in each.items()]
        tried = set[Effect]()
        for _, plans in sorted(near, key=lambda each: each[0]):
            for effect, plan in random.sample(list(plans.items()), len(plans)):
                if effect.isdisjoint(refused) and effect not in tried:
                    tried.add(effect)
                    yield plan

    def by_change(self, names: tuple[str, ...]) -> Mapping[Changes, Sequence[KnownTurn]]:
        """Group the examples by how they change these values. Simple ones tend to come first."""
        done, groups = self._groups.get(names, (0, {}))
        for effect, draft in islice(self._examples.items(), done, None):
            group = groups.setdefault(tuple(self._change(draft, name) for name in names), [])
            rank = len(effect) + 1.5 * self._random.random()
            insort(group, KnownTurn(rank, effect, draft), key=lambda example: example.rank)
        self._groups[names] = len(self._examples), groups
        return groups

    def added_to(self, name: str) -> tuple[Any, ...]:
        """Each item that some turn has added to this list of its player's."""
        changes = (self._change(draft, name) for draft in self._examples.values())
        return in_order({item for each in changes if isinstance(each, Swap) for item in each.added})

    def _change(self, draft: Draft, name: str) -> object:
        was = self._game.value(draft.before, name, draft.seat)
        now = self._game.value(draft.after, name, draft.seat)
        if was == now:
            return None
        if isinstance(was, tuple) and isinstance(now, tuple):
            return Swap(in_order(without(now, was)), in_order(without(was, now)))
        return now - was if is_number(was) and is_number(now) else now


class Swap(NamedTuple):
    """How a list has changed."""

    added: tuple[Any, ...]
    removed: tuple[Any, ...]
