"""The figures that are taken from games of Pole Race."""

from collections.abc import Sequence
from operator import lt
from typing import Any

from boardgen.engine import Game, Played, Turn
from boardgen.interfaces.measures import Count, GameMeasures, Measure, Prize, Unknowns


class Measures(GameMeasures):
    reads = frozenset({"wounds", "pole", "upgrades", "goals"})
    measures = (
        Measure("wound", "Turns", "Wound rate", "turns"),
        Measure("pole_boxes", "Turns", "Pole boxes a turn", "turns", is_share=False),
        Measure("out", "Players", "Put out by Wounds", "players"),
        Measure("upgrades", "Players", "Upgrades bought", "players", is_share=False),
    )

    def __init__(self, game: Game, players: int) -> None:
        super().__init__(game, players)
        upgrades = game.values["upgrades"]["rewards"].items()
        goals = game.values["achievements"]["goals"].items() if players > 1 else ()
        self.prizes = [
            *(Prize(f"upgrade.{key}", "Upgrade", up["name"], True) for key, up in upgrades),
            *(Prize(f"achievement.{k}", "Achievement", goal["name"], False) for k, goal in goals),
        ]
        self._heals = _heals(game.values)
        if players > 1:
            self.endings.pop("scale", None)

    def _of_each(self, played: Played, name: str) -> list[Any]:
        state, seats = played.state, range(played.players)
        return [self.game.value(state, name, seat) for seat in seats] if state else []

    def counts(self, played: Played, unknowns: Unknowns) -> list[Count]:
        wounds, pole = (self.game.rules.own.index(name) for name in ("wounds", "pole"))
        turns = _whole(unknowns.settled_turns(played, ["wounds"]))
        if self._heals:  # A turn may heal the Wound that it brought, which only its events show.
            turns = [turn for turn in turns if not turn.is_guessed]
        wounded = 0
        for turn in turns:
            within = [state for state, _ in turn.events] if self._heals else []
            marked = [s.players[turn.seat][wounds] for s in (turn.before, *within, turn.after)]
            wounded += any(map(lt, marked, marked[1:]))
        moved = _whole(unknowns.settled_turns(played, ["pole"]))
        boxes = sum([t.after.players[t.seat][pole] - t.before.players[t.seat][pole] for t in moved])
        counts: list[Count] = [("wound", wounded, len(turns)), ("pole_boxes", boxes, len(moved))]
        if played.outcome and played.state:
            if not unknowns.touch(["wounds"]):
                counts.append(("out", played.players - len(played.state.in_play), played.players))
            if not unknowns.touch(["upgrades"]):
                bought = sum(map(len, self._of_each(played, "upgrades")))
                counts.append(("upgrades", bought, played.players))
        return counts

    def prizes_won(self, played: Played, unknowns: Unknowns) -> list[list[str]]:
        if unknowns.touch(["upgrades", "goals"]):
            return []
        owned = zip(self._of_each(played, "upgrades"), self._of_each(played, "goals"), strict=True)
        return [
            [f"upgrade.{key}" for key in upgrades] + [f"achievement.{key}" for key in goals]
            for upgrades, goals in owned
        ]


def _whole(turns: Sequence[Turn]) -> list[Turn]:
    return [turn for turn in turns if turn.after.step < 0 and not turn.is_opening]


def _heals(value: object) -> bool:
    if isinstance(value, dict):
        return bool(value.get("heal")) or _heals(tuple(value.values()))
    return any(map(_heals, value)) if isinstance(value, tuple) else value == "heal"
