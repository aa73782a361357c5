"""Works out the final figures and the winners of a log, leaving out all that was guessed."""

from collections.abc import Iterable, Sequence, Set
from itertools import chain

from boardgen.engine import Game, Outcome, State
from boardgen.engine.rules import read_by
from boardgen.referee.notation.script import ScriptLine, Winners
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.objections import end_reads
from boardgen.referee.search.positions import ORDER, Position


def standing(logged_game: LoggedGame, path: Sequence[Position]) -> dict[str, dict[str, float]]:
    """Each player's figures at the end. One that the log leaves open has its last known value."""
    game = logged_game.game
    last = path[-1]._replace(miscounts={}) if logged_game.as_played else path[-1]

    def figure(seat: int, name: str) -> float:
        known = (each for each in chain([last], reversed(path)) if (seat, name) not in each.open)
        return next(known).figure(game, seat, name)

    return {
        player: {
            logged_game.notation.figure_name(name): figure(seat, name) for name in game.figures
        }
        for seat, player in enumerate(logged_game.names)
    }


def last_known(logged_game: LoggedGame, last: Position) -> dict[str, list[str]]:
    """For each player who has any, the figures that are not known at this position."""
    figures, named = logged_game.game.figures, logged_game.notation.figure_name
    return {
        player: unknown
        for seat, player in enumerate(logged_game.names)
        if (unknown := [named(name) for name in figures if (seat, name) in last.open])
    }


def outcome_of(
    logged_game: LoggedGame,
    path: Sequence[Position],
    script: Sequence[ScriptLine],
    errors: Set[str],
) -> Outcome | None:
    """The result that the log shows, if it shows one. `errors` are the rules that it breaks."""
    game, state = logged_game.game, path[-1].state
    outcome, endings = game.outcome(state), game.rules.endings
    stated = next((said.seats for said in reversed(script) if isinstance(said, Winners)), None)
    is_known = _knows(logged_game, path[-1], _decided_by(game, state))
    if stated is not None and (
        logged_game.as_played or not errors or not (is_known or "winner" in errors)
    ):
        fitting = (ending for ending in endings if (ending.winner != "nobody") == bool(stated))
        return Outcome(stated, outcome.ending if outcome else next(fitting, endings[0]).name)
    if not outcome or is_known:
        return outcome
    from boardgen.referee.proof import is_surely_over

    score = state.closing and endings[state.closing.ending].score
    knows_scores = score and not errors and _knows(logged_game, path[-1], score.reads)
    return outcome if knows_scores and is_surely_over(logged_game, script) else None


def knows_whether_over(logged_game: LoggedGame, last: Position) -> bool:
    """Whether the log shows all that decides if the game has ended."""
    game = logged_game.game
    order = read_by(game.rules.order_rules if last.state.closing else ())
    return _knows(logged_game, last, game.flow.sources((end_reads(game) - {ORDER}) | order))


def _knows(logged_game: LoggedGame, last: Position, names: Iterable[str]) -> bool:
    return last.open.isdisjoint(logged_game.seated(names, None))


def _decided_by(game: Game, state: State) -> set[str]:
    """The state that shows that the game has ended as it did."""
    ending = game.rules.endings[state.closing.ending] if state.closing else None
    reads = set(read_by([ending.score, ending.winners])) if ending else set()
    if ending and ending.when:
        reads |= ending.when.reads
    elif ending:
        reads.update(*(step.legality_reads for step in game.steps if step.stuck))
    if ending and ending.after:  # The order of play decides when the last turns are over.
        reads |= read_by(game.rules.order_rules)
    if game.rules.out and (not ending or "in_play" in reads):
        reads |= game.rules.out.reads
    return game.flow.sources(reads)
