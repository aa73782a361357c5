"""Measures how far a game is from having ended as a `winner:` line says."""

from boardgen.engine import State
from boardgen.referee.completion.distances import Distance, distances_to_endings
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
    outcome = game.outcome(after)
    if outcome and outcome.winners == said.seats:
        return Passage(state, after, unwritten=unwritten)
    if outcome and said.seats and (scores := game.scores(after)) and all(map(is_number, scores)):
        lead = max(
            abs(scores[ours] - scores[said.seats[0]]) for ours in outcome.winners + said.seats
        )
        return Passage(state, after, cost=0.4 + cost_of_missing(lead) / 4)
    ways = distances_to_endings(game, after, said.seats)
    likely = [way for way in ways if last and any(seat == last.seat for seat, _ in way.shortfalls)]
    nearest = min(likely or ways, key=lambda way: way.steps, default=Distance(1))
    return Passage(state, after, cost=nearest.cost, shortfalls=nearest.shortfalls)
