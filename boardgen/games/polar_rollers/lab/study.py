"""Polar Rollers as the lab sees it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, product
from math import floor
from random import Random

from boardgen.games.polar_rollers.lab.bots import Bot, CautiousBot, RandomBot, StrongBot
from boardgen.games.polar_rollers.lab.odds import ROLLS, Odds
from boardgen.games.polar_rollers.rules import Rules
from boardgen.games.polar_rollers.state import State, Turn
from boardgen.games.polar_rollers.values import Roll, Values
from boardgen.games.polar_rollers.writing import log_lines
from boardgen.games.protocol import Played
from boardgen.games.studying import Measure, Reading, pick

_ROLLS = float(ROLLS)  # Python multiplies two floats faster than a float and an int.


class PolarRollersStudy:
    prizes = ()

    def __init__(self, rules: Rules) -> None:
        self._values = values = Values(rules)
        rolls, ways = product(values.poses, values.poses), values.ways
        self._rolls = [roll for roll in rolls for _ in range(ways[roll[0]] * ways[roll[1]])]
        self._pose_keys = [f"pose.{name}" for name in values.names]
        self.endings = {"target": "One winner", "tie": "A tie"}
        self.measures = [
            Measure("freeze", "Turns", "Freeze rate", "turns"),
            Measure("points", "Turns", "Points a turn", "turns", is_share=False),
            Measure("rolls", "Turns", "Rolls a turn", "turns", is_share=False),
            Measure("overtaken", "Turns", "Leader overtaken", "games"),
            *(Measure(f"pose.{name}", "Poses", name, "bears") for name in values.names),
        ]

    @cached_property
    def _bots(self) -> dict[str, Bot]:
        odds = Odds(self._values)
        return {
            "strong": StrongBot(self._values, odds),
            "cautious": CautiousBot(self._values, odds),
            "random": RandomBot(),
        }

    def play(self, bots: Sequence[str], random: Random, most_turns: int) -> Played:
        state, seated = State(self._values, len(bots)), [self._bots[name] for name in bots]
        board = state.scoreboard
        while board.turns != board.last_turn and board.turns < most_turns:
            self._take_turn(state, seated[board.seat], random)
        return state.played()

    def _take_turn(self, state: State, bot: Bot, random: Random) -> None:
        pose, least = bot.start(state, random)
        if pose is not None:
            state.flip(pose)
        rolls, by_lot, chance = self._rolls, bot.takes_by_lot, random.random
        while True:
            roll = rolls[floor(chance() * _ROLLS)]
            take = pick(random, state.legal_takes(roll) or [None]) if by_lot else None
            if not state.roll(roll, take):
                return
            if state.points >= least and not bot.rolls_on(state, random):
                state.stop()
                return

    def read(self, played: Played) -> Reading:
        turns: Sequence[Turn] = played.history
        rolls: list[Roll] = []
        freezes = points = turns_with_rolls = 0
        for turn in turns:
            freezes += turn.frozen
            points += turn.points
            if turn.rolls:
                rolls += turn.rolls
                turns_with_rolls += 1
        bears = bytes(chain.from_iterable(rolls))
        counts = [
            ("freeze", freezes, len(turns)),
            ("points", points, len(turns)),
            ("rolls", len(rolls), turns_with_rolls),
            *[(key, bears.count(pose), len(bears)) for pose, key in enumerate(self._pose_keys)],
        ]
        if played.outcome:
            # Everyone else has had one turn since, so the next seat is the one that got there.
            counts.append(
                ("overtaken", len(turns) % played.players not in played.outcome.winners, 1)
            )
        return Reading(-(-len(turns) // played.players), len(turns), counts)

    def log_lines(self, names: Sequence[str], played: Played) -> Iterable[str]:
        return log_lines(self._values, names, played)
