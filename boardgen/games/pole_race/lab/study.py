"""Pole Race as the lab sees it."""

from collections.abc import Iterable, Sequence
from random import Random

from boardgen.games.pole_race.lab.playing import Bot, play
from boardgen.games.pole_race.lab.simple import CautiousBot, RandomBot
from boardgen.games.pole_race.lab.strong import StrongBot
from boardgen.games.pole_race.moves import Turn
from boardgen.games.pole_race.rules import Rules
from boardgen.games.pole_race.values import Values
from boardgen.games.pole_race.writing import log_lines
from boardgen.games.protocol import Played
from boardgen.games.studying import Measure, Prize, Reading


class PoleRaceStudy:
    measures = (
        Measure("wound", "Turns", "Wound rate", "turns"),
        Measure("pole_boxes", "Turns", "Pole boxes a turn", "turns", is_share=False),
        Measure("out", "Players", "Put out by Wounds", "players"),
        Measure("upgrades", "Players", "Upgrades bought", "players", is_share=False),
    )

    def __init__(self, rules: Rules, players: int) -> None:
        self._values = values = Values(rules)
        self._bots: dict[str, Bot] = {
            "strong": StrongBot(values, players),
            "cautious": CautiousBot(values, players),
            "random": RandomBot(),
        }
        self.endings = {"pole": "At the Pole", "wounds": "By Wounds"}
        self.prizes = [
            Prize(f"upgrade.{key}", "Upgrade", upgrade.name, is_picked=True)
            for key, upgrade in rules.upgrades.rewards.items()
        ]
        if players == 1:
            self.endings["scale"] = "A scale ran out"
        else:
            self.prizes += [
                Prize(f"achievement.{key}", "Achievement", goal.name, is_picked=False)
                for key, goal in rules.achievements.goals.items()
            ]

    def play(self, bots: Sequence[str], random: Random, most_turns: int) -> Played:
        return play(self._values, [self._bots[name] for name in bots], random, most_turns)

    def read(self, played: Played) -> Reading:
        turns = [record for record in played.history if isinstance(record, Turn)]
        boards = {turn.seat: turn.board for turn in turns}
        prizes: list[list[str]] = [[] for _ in range(played.players)]
        for seat, board in boards.items():
            prizes[seat] += [f"upgrade.{key}" for key in board.upgrades]
        for turn in turns:
            for claim in turn.move.claims:
                prizes[turn.seat].append(f"achievement.{claim.goal}")
        out = sum(board.wounds >= self._values.wound_boxes for board in boards.values())
        counts = [
            ("wound", sum([turn.wounded for turn in turns]), len(turns)),
            ("pole_boxes", sum(board.pole for board in boards.values()), len(turns)),
        ]
        if played.outcome:
            bought = sum(len(board.upgrades) for board in boards.values())
            counts += [("out", out, played.players), ("upgrades", bought, played.players)]
        return Reading(len(played.history) - len(turns), len(turns), counts, prizes)

    def log_lines(self, names: Sequence[str], played: Played) -> Iterable[str]:
        return log_lines(names, played)
