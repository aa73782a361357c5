"""Measures how far a game is from having ended as a `winner:` line says."""

from boardgen.engine import Game, State
from boardgen.referee.completion.distances import (
    NO_SHORTFALLS,
    Distance,
    Shortfalls,
    distances_to_endings,
)
from boardgen.referee.completion.drafts import cost_of_missing, is_number
from boardgen.referee.completion.passages import Passage
from boardgen.referee.notation.script import Entry, Winners
from boardgen.referee.search.line_search import past_unwritten
from boardgen.referee.search.logged_game import LoggedGame


def winners_passage(
    logged_game: LoggedGame, said: Winners, state: State, last: Entry | None
) -> Passage:
    """Play a `winner:` line. `last` is the log's last turn, which most likely ended the game."""
    game = logged_game.game
    after, unwritten = past_unwritten(logged_game, state)
    cost, shortfalls = distance_to_winners(game, after, said.seats, last.seat if last else None)
    return Passage(
        state, after, cost=cost, shortfalls=shortfalls, unwritten=() if cost else unwritten
    )


def distance_to_winners(
    game: Game, state: State, seats: tuple[int, ...], last: int | None
) -> tuple[float, Shortfalls]:
    """The cost of a state in which these seats should have won, and the figures that it lacks."""
    outcome = game.outcome(state)
    if outcome and outcome.winners == seats:
        return 0, NO_SHORTFALLS
    if outcome and seats and (scores := game.scores(state)) and all(map(is_number, scores)):
        lead = max(abs(scores[ours] - scores[seats[0]]) for ours in outcome.winners + seats)
        return 0.4 + cost_of_missing(lead) / 4, NO_SHORTFALLS
    ways = distances_to_endings(game, state, seats)
    likely = [way for way in ways if any(seat == last for seat, _ in way.shortfalls)]
    nearest = min(likely or ways, key=lambda way: way.steps, default=Distance(1))
    return nearest.cost, nearest.shortfalls
