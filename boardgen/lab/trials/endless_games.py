"""Words the error for a trial game that does not end, at the rule that keeps it going."""

from collections.abc import Sequence

from boardgen.base.problems import Place, Problem
from boardgen.engine import Game, Phase, Played, Turn
from boardgen.engine.rules import Expression
from boardgen.lab.statistics.phrases import many

_ENDINGS_HINT = "check that the {} change what the endings look at, and that they can get there"


def turns_of(game: Game, played: Played) -> int:
    """A game's length as its limit counts it: in turns or, if it has none, in rounds."""
    counted = Phase.TURN if game.rules.steps_in(Phase.TURN) else Phase.ROUND
    return sum(turn.phase is counted for turn in played.turns)


def never_ends(game: Game, played: Played, is_sure: bool) -> Problem:
    """The problem with a game that was cut off. It `is_sure` if no trial game has ended."""
    rules, length = game.rules, turns_of(game, played)
    verb = "never ends" if is_sure else "may never end"
    players, latest = many(played.players, "players"), played.turns[len(played.turns) // 2 :]
    unit = "turns" if rules.steps_in(Phase.TURN) else "rounds"

    def problem(message: str, place: Place, hint: str) -> Problem:
        return Problem(message, place, hint, "error" if is_sure else "warning")

    if rules.skip and unit == "turns" and all(turn.phase is not Phase.TURN for turn in latest):
        message = f"the game {verb}: in a trial game for {players}, everyone is skipped for ever"
        hint = "let something end the skip, or add an ending for when nobody can play"
        return problem(message, rules.skip.place, hint)
    if (over := rules.round_over) and _is_one_round(latest) and _waits_for_round(game, over):
        number = latest[0].after.round_number
        turns = sum(t.phase is Phase.TURN for t in played.turns if t.after.round_number == number)
        message = (
            f"a round {verb}: in a trial game for {players}, round_over did not hold "
            f"in {many(turns, 'turns')} of round {number}"
        )
        hint = "check that the turns can make this true, or else that they can meet an ending"
        return problem(message, over.place, hint)
    place = (rules.endings[0].when or rules.endings[0]).place if rules.endings else rules.place
    what = "no trial game" if is_sure else "not every trial game"
    message = f"the game {verb}: {what} for {players} met an ending in {many(length, unit)}"
    return problem(message, place, _ENDINGS_HINT.format(unit))


def _is_one_round(turns: Sequence[Turn]) -> bool:
    return turns[0].after.round_number == turns[-1].after.round_number


def _waits_for_round(game: Game, round_over: Expression) -> bool:
    """Whether rounds are meant to end. `round_over: false` may make a game one long round."""
    rules = game.rules
    return bool(
        round_over.reads
        or "round_number" in rules.check_reads
        or rules.steps_in(Phase.ROUND_END)
        or any(ending.after == "round" for ending in rules.endings)
    )
