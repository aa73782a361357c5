"""Polar Rollers: roll two bears for tiles, and stop before you freeze."""

from collections.abc import Iterable, Mapping

from boardgen.games.polar_rollers.flaws import flaws
from boardgen.games.polar_rollers.rules import Rules
from boardgen.games.protocol import Flaw, Game
from boardgen.games.refereeing import Notation


class PolarRollers:
    name = "polar-rollers"
    rules_model = Rules

    def flaws(self, rules: Rules) -> Iterable[Flaw]:
        return flaws(rules)

    def seats(self, rules: Rules) -> range:
        return range(2, 7)

    def facts(self, rules: Rules) -> Mapping[str, object]:
        from boardgen.games.polar_rollers.facts import facts

        return facts(rules)

    def notation(self, rules: Rules) -> Notation:
        from boardgen.games.polar_rollers.log.notation import PolarRollersNotation

        return PolarRollersNotation(rules)


GAME: Game = PolarRollers()
