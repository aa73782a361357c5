"""Pole Race: a roll-and-write race to the North Pole."""

from collections.abc import Iterable, Mapping

from boardgen.games.pole_race.flaws import flaws
from boardgen.games.pole_race.rules import Rules
from boardgen.games.protocol import Flaw, Game
from boardgen.games.refereeing import Notation


class PoleRace:
    name = "pole-race"
    rules_model = Rules

    def flaws(self, rules: Rules) -> Iterable[Flaw]:
        return flaws(rules)

    def seats(self, rules: Rules) -> range:
        return rules.seats

    def facts(self, rules: Rules) -> Mapping[str, object]:
        from boardgen.games.pole_race.facts import facts

        return facts(rules)

    def notation(self, rules: Rules) -> Notation:
        from boardgen.games.pole_race.log.notation import PoleRaceNotation

        return PoleRaceNotation(rules)


GAME: Game = PoleRace()
