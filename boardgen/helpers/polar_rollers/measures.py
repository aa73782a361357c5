"""The figures that are taken from games of Polar Rollers."""

from itertools import chain

from boardgen.engine import Game, Outcome, Played, Turn
from boardgen.interfaces.measures import Count, GameMeasures, Measure, Unknowns


class Measures(GameMeasures):
    reads = frozenset({"total", "bears"})

    def __init__(self, game: Game, players: int) -> None:
        super().__init__(game, players)
        self._poses, self._total = game.values["poses"], game.rules.own.index("total")
        self._throws = {s.index for s in game.steps if s.throw and s.throw.into == "bears"}
        self.endings |= {"target": "One winner", "tie": "A tie"}
        self.measures = [
            Measure("freeze", "Turns", "Freeze rate", "turns"),
            Measure("points", "Turns", "Points a turn", "turns", is_share=False),
            Measure("rolls", "Turns", "Rolls a turn", "turns", is_share=False),
            Measure("overtaken", "Turns", "Leader overtaken", "games"),
            *(Measure(f"pose.{name}", "Poses", str(name), "bears") for name in self._poses),
        ]

    def ending(self, outcome: Outcome) -> str:
        return "tie" if len(outcome.winners) > 1 else outcome.ending

    def counts(self, played: Played, unknowns: Unknowns) -> list[Count]:
        total, throws = self._total, self._throws
        turns = [turn for turn in unknowns.settled_turns(played, ["total"]) if _is_whole(turn)]
        points = [t.after.players[t.seat][total] - t.before.players[t.seat][total] for t in turns]
        written = [
            self.game.course(turn)
            for turn in played.turns
            if _is_whole(turn) and not turn.is_guessed
        ]
        rolls = [event for step, event, _ in chain(*written) if step in throws and event]
        bears = list(chain(*rolls))
        counts: list[Count] = [
            ("freeze", points.count(0), len(turns)),
            ("points", sum(points), len(turns)),
            ("rolls", len(rolls), len(written)),
            *[(f"pose.{pose}", bears.count(pose), len(bears)) for pose in self._poses],
        ]
        closing = played.state.closing if played.state else None
        if played.outcome and closing and not unknowns.touch(["total", "round_number"]):
            counts.append(("overtaken", closing.seat not in played.outcome.winners, 1))
        return counts


def _is_whole(turn: Turn) -> bool:
    return turn.after.step < 0 and not turn.is_opening
