"""Values derived from the rules, for layouts to print."""

from boardgen.games.pole_race.rules import Rules


def facts(rules: Rules) -> dict[str, object]:
    return {"pole_boxes": len(rules.pole)}
