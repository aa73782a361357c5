"""Words the faults that any game can have: a turn out of order, a wrong winner, a bad figure."""

from boardgen.base.message_words import counted, listed
from boardgen.engine import Game, Phase, State
from boardgen.engine.language.values import shown
from boardgen.engine.state import END
from boardgen.interfaces.reading import Fault
from boardgen.referee.notation.script import Entry, SetLine
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.positions import ENDING, ORDER, Position


def out_of_order(logged_game: LoggedGame, position: Position, entry: Entry) -> Fault:
    game = logged_game.game
    if position.state.step == END:
        message = f"this {'round' if entry.seat is None else 'turn'} comes after the end"
        why = _prospect(logged_game, position)
        return Fault("game-over", message, (why,), reads=end_reads(game))
    if entry.seat is None:
        message, *hints = _early_round(logged_game, position.state, entry)
    else:
        message, *hints = _wrong_player(logged_game, position, entry.seat)
    reads = {ORDER, *(game.rules.out.reads if game.rules.out else ())}
    return Fault("turn-order", message, tuple(hints), reads=reads)


def _early_round(logged_game: LoggedGame, state: State, entry: Entry) -> list[str]:
    due = logged_game.game.due(state)
    if due.phase is not Phase.TURN:
        return [f"this is round {due.round_number}, not {entry.number}"]
    return [f"round {state.round_number} is not over", _still_to_play(logged_game, state)]


def _wrong_player(logged_game: LoggedGame, position: Position, seat: int) -> list[str]:
    names, state = logged_game.names, position.state
    due = logged_game.game.due(state)
    if seat not in state.in_play:
        since = [each.line for each in position.back() if seat not in each.state.in_play][-1]
        return [f"{names[seat]} is out and takes no more turns", f"That happened on line {since}."]
    if due.phase is not Phase.TURN:
        over = f"Round {state.round_number} is over. " if state.round_number else ""
        return ["a round line must come before this turn", f"{over}Every round has its line."]
    order = f"The order is {', '.join(names)}."
    if logged_game.game.rules.first_passes and state.waiting:
        first = f"{names[state.first]} is first player in round {state.round_number}."
        order = f"{first} {_still_to_play(logged_game, state)}"
    return [f"it is {names[due.seat]}'s turn, not {names[seat]}'s", order]


def _still_to_play(logged_game: LoggedGame, state: State) -> str:
    return f"Still to play: {listed(logged_game.names[seat] for seat in state.waiting)}."


def refused_figure(logged_game: LoggedGame, said: SetLine) -> Fault | None:
    faults = (logged_game.notation.refuse_figure(*figure) for figure in said.figures)
    return next(filter(None, faults), None)


def wrong_winners(logged_game: LoggedGame, position: Position) -> Fault:
    if outcome := logged_game.game.outcome(position.state):
        winners = [logged_game.names[seat] for seat in outcome.winners]
        message = f"the winner is {listed(winners)}" if winners else "this game was lost"
        if len(winners) > 1:
            message = f"the game is a tie between {listed(winners)}"
        fix = f"Write `winner: {', '.join(winners) or 'none'}`."
    else:
        message = "the game is not over"
        fix = "Is a turn missing? A game that broke off has no `winner:` line."
    hints = (_prospect(logged_game, position), fix)
    return Fault("winner", message, hints, reads=end_reads(logged_game.game))


def end_reads(game: Game) -> set[str]:
    """The state that decides when the game ends and who wins."""
    finishing = (step for step in game.steps if step.stuck and step.stuck.finish is not None)
    stuck = (step.legality_reads for step in finishing)
    return {ORDER, ENDING, *game.rules.check_reads}.union(game.rules.score_reads, *stuck)


def _prospect(logged_game: LoggedGame, position: Position) -> str:
    """Say in a sentence or two why the game is over, or why it is not."""
    game, state = logged_game.game, position.state
    sentences = [_ending_met(game, position)]
    for name in game.figures:
        if name in end_reads(game):
            seats = enumerate(logged_game.names)
            pairs = (f"{player} {shown(game.value(state, name, seat))}" for seat, player in seats)
            sentences.append(f"{name.capitalize()}: {', '.join(pairs)}")
    return ". ".join(sentences) + "."


def _ending_met(game: Game, position: Position) -> str:
    if not (closing := position.state.closing):
        return "Every player is out" if position.state.step == END else "No ending has been met"
    ending = game.rules.endings[closing.ending]
    line = [each.line for each in position.back() if each.state.closing][-1]
    met = f'The ending "{ending.label}" was met on line {line}'
    if ending.when:
        met += f" ({ending.when.source})"
    if closing.left:
        return f"{met}, which leaves {counted(len(closing.left), 'more turn')} to play"
    return f"{met}, and the last turns have been played" if ending.after else met
