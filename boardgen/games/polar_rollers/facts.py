"""Values derived from the rules, for layouts to print."""

from boardgen.games.polar_rollers.rules import Rules


def facts(rules: Rules) -> dict[str, object]:
    return {"tiles": sum(pose.tiles for pose in rules.poses.values())}
