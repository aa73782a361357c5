"""The figures that are taken from games of Pole Race."""

from operator import lt
from typing import Any

from boardgen.engine import Game, Played
from boardgen.interfaces.measures import Count, GameMeasures, Measure, Prize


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

    def counts(self, played: Played) -> list[Count]:
        turns = [turn for turn in played.turns if turn.after.step < 0 and not turn.is_opening]
        index, wounded = self.game.rules.own.index("wounds"), 0
        for turn in turns:
            # A turn may heal the Wound that it brought.
            within = [state for state, _ in turn.events] if self._heals else []
            wounds = [s.players[turn.seat][index] for s in (turn.before, *within, turn.after)]
            wounded += any(map(lt, wounds, wounds[1:]))
        boxes = sum(self._of_each(played, "pole"))
        counts: list[Count] = [("wound", wounded, len(turns)), ("pole_boxes", boxes, len(turns))]
        if played.outcome and played.state:
            out = played.players - len(played.state.in_play)
            bought = sum(map(len, self._of_each(played, "upgrades")))
            counts += [("out", out, played.players), ("upgrades", bought, played.players)]
        return counts

    def prizes_won(self, played: Played) -> list[list[str]]:
        owned = zip(self._of_each(played, "upgrades"), self._of_each(played, "goals"), strict=True)
        return [
            [f"upgrade.{key}" for key in upgrades] + [f"achievement.{key}" for key in goals]
            for upgrades, goals in owned
        ]


def _heals(value: object) -> bool:
    if isinstance(value, dict):
        return bool(value.get("heal")) or _heals(tuple(value.values()))
    return any(map(_heals, value)) if isinstance(value, tuple) else value == "heal"
