"""The players' figures after a log, and who won. Nothing that the referee guessed is reported."""

from collections.abc import Sequence

from boardgen.engine import Game, Outcome
from boardgen.referee.script import ScriptLine, Winners
from boardgen.referee.search.positions import Name, Position
from boardgen.referee.search.sitting import Sitting


def standing(sitting: Sitting, path: Sequence[Position]) -> dict[str, dict[str, float]]:
    game, unknown = sitting.game, _unknown_figures(sitting.game, path)
    last = path[-1]._replace(miscounts={}) if sitting.as_played else path[-1]

    def figure(seat: int, name: str) -> float:
        return unknown.get((seat, name), last.figure(game, seat, name))

    return {
        player: {sitting.notation.figure_name(name): figure(seat, name) for name in game.figures}
        for seat, player in enumerate(sitting.names)
    }


def _unknown_figures(game: Game, path: Sequence[Position]) -> dict[Name, float]:
    """Figures that a line of checkpoints alone left open, each with its last known value."""
    unknown: dict[Name, float] = {}
    for position in path:
        if position.is_bare and position.previous:
            seat = position.turns[-1].seat
            for name in game.figures:
                if (seat, name) in position.open:
                    unknown.setdefault((seat, name), position.previous.figure(game, seat, name))
        for stated in position.stated if unknown else ():
            unknown.pop(stated, None)
    return unknown


def outcome_of(
    sitting: Sitting, path: Sequence[Position], script: Sequence[ScriptLine], is_illegal: bool
) -> Outcome | None:
    game, state = sitting.game, path[-1].state
    outcome, endings = game.outcome(state), game.rules.endings
    stated = next((said.seats for said in reversed(script) if isinstance(said, Winners)), None)
    if stated is not None:
        if is_illegal and not sitting.as_played:
            return outcome
        fitting = (ending for ending in endings if (ending.winner != "nobody") == bool(stated))
        return Outcome(stated, outcome.ending if outcome else next(fitting, endings[0]).name)
    if outcome and state.closing and (when := endings[state.closing.ending].when):
        out = game.rules.out
        reads = when.reads | out.reads if out and "in_play" in when.reads else when.reads
        if not sitting.seated(reads, None).isdisjoint(_unknown_figures(game, path)):
            return None
    return outcome
