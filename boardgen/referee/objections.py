"""The referee's own objections, which hold for any game: order, checkpoints and the winner."""

from collections.abc import Collection, Sequence
from itertools import takewhile

from boardgen.base.wording import counted, listed
from boardgen.engine import Game, State
from boardgen.engine.expressions.values import shown
from boardgen.engine.states import BETWEEN, END
from boardgen.games.notation import Checkpoint, Fault, Reading
from boardgen.referee.notation import Notation
from boardgen.referee.positions import ORDER, Name, Position
from boardgen.referee.script import Adoption, Entry, Winners

_VALUES_TOLD = 3
_LONGEST_VALUE = 60


def is_due(game: Game, state: State, entry: Entry) -> bool:
    if state.step != BETWEEN:
        return False
    seat, is_opening, number = game.due(state)
    if entry.seat is None:
        return is_opening and entry.number in (None, number)
    return not is_opening and seat == entry.seat


def _ending_reads(game: Game) -> set[str]:
    scores = (ending.score.reads for ending in game.rules.endings if ending.score)
    # A game can also end because a player is stuck.
    stuck = (
        step.legality_reads for step in game.steps if step.stuck and step.stuck.finish is not None
    )
    return {ORDER, *game.rules.check_reads}.union(*scores, *stuck)


def out_of_order(game: Game, names: Sequence[str], position: Position, entry: Entry) -> Fault:
    state = position.state
    if state.step == END:
        message = f"this {'round' if entry.seat is None else 'turn'} comes after the end"
        return Fault(
            "game-over", message, (prospect(game, names, position),), reads=_ending_reads(game)
        )
    reads = {ORDER, *(game.rules.out.reads if game.rules.out else ())}
    due, is_opening, number = game.due(state)
    waiting = f"Still to play: {listed(names[seat] for seat in state.waiting)}."
    if entry.seat is None:
        message, why = f"round {state.round_number} is not over", waiting
        if is_opening:
            message, why = f"this is round {number}, not {entry.number}", ""
    elif entry.seat not in state.in_play:
        message = f"{names[entry.seat]} is out and takes no more turns"
        lines = [each.line for each in position.back() if entry.seat not in each.state.in_play]
        why = f"That happened on line {lines[-1]}."
    elif is_opening:
        message = "a round line must come before this turn"
        why = (
            f"Round {state.round_number} is over. " * bool(state.round_number)
            + "Every round has its line."
        )
    else:
        message = f"it is {names[due]}'s turn, not {names[entry.seat]}'s"
        why = f"The order is {', '.join(names)}."
        if game.rules.first_passes and state.waiting:
            why = f"{names[state.first]} is first player in round {state.round_number}. {waiting}"
        if before := next((each.line for each in position.back() if each.turns), 0):
            why += f" The line before is line {before}."
    return Fault("turn-order", message, (why,) * bool(why), reads=reads)


def wrong_winners(game: Game, names: Sequence[str], position: Position, said: Winners) -> Fault:
    why, reads = prospect(game, names, position), _ending_reads(game)
    if not (outcome := game.outcome(position.state)):
        fix = "Is a turn missing? A game that broke off has no `winner:` line."
        return Fault("winner", "the game is not over", (why, fix), reads=reads)
    winners = [names[seat] for seat in outcome.winners]
    message = f"the winner is {listed(winners)}" if winners else "this game was lost"
    if len(winners) > 1:
        message = f"the game is a tie between {listed(winners)}"
    return Fault(
        "winner", message, (why, f"Write `winner: {', '.join(winners) or 'none'}`."), reads=reads
    )


def prospect(game: Game, names: Sequence[str], position: Position) -> str:
    """A sentence or two on why the game is over, or is not."""
    state, reads = position.state, _ending_reads(game)
    figures = " ".join(_figures(game, names, state, name) for name in game.figures if name in reads)
    if not state.closing:
        why = "Every player is out" if state.step == END else "No ending has been met"
        return f"{why}. {figures}".strip()
    ending = game.rules.endings[state.closing.ending]
    line = [each.line for each in position.back() if each.state.closing][-1]
    met = f'The ending "{ending.label}" was met on line {line}'
    if ending.when:
        met += f" ({ending.when.source})"
    if left := state.closing.left:
        met += f", which leaves {counted(len(left), 'more turn')} to play"
    elif ending.after:
        met += ", and the last turns have been played"
    return f"{met}. {figures}".strip()


def _figures(game: Game, names: Sequence[str], state: State, name: str) -> str:
    each = (f"{player} {shown(game.value(state, name, seat))}" for seat, player in enumerate(names))
    return f"{name.capitalize()}: {', '.join(each)}."


def wrong_checkpoint(
    game: Game,
    names: Sequence[str],
    before: Position,
    after: Position,
    reading: Reading,
    checkpoint: Checkpoint,
) -> Fault:
    turn, name = after.turns[-1], checkpoint.name
    player, theirs = names[turn.seat], shown(checkpoint.figure)
    was, ours = (each.figure(game, turn.seat, name) for each in (before, after))
    agreed = next((each.line for each in before.back() if (turn.seat, name) in each.stated), 0)
    since = f"The log last gave this figure on line {agreed}. " if agreed else ""
    line = f"set {player} {name} {theirs}"
    fix = f"{since}If the table played on with {theirs}, drop it here and add `{line}`."
    if reading.is_guessing(name):
        message = f"no legal turn takes {player}'s {name} from {shown(was)} to {theirs}"
        return Fault("checkpoint", message, (fix,), reading.checkpoint_span(checkpoint))
    change = (
        "does not change it"
        if ours == was
        else f"{'adds' if ours > was else 'takes'} {shown(abs(ours - was))}"
    )
    hints = (
        f"{player} had {shown(was)}, and this turn {change}.",
        *reading.advice(turn, name, player),
        fix,
    )
    message = (
        f"{player}'s {name} {'are' if name.endswith('s') else 'is'} {shown(ours)}, not {theirs}"
    )
    return Fault("checkpoint", message, hints, reading.checkpoint_span(checkpoint))


def refused_figure(notation: Notation, said: Adoption) -> Fault | None:
    shorthand = notation.shorthand
    faults = (shorthand.refuse_figure(*figure) for figure in said.figures) if shorthand else ()
    return next(filter(None, faults), None)


def with_history(
    fault: Fault,
    notation: Notation,
    names: Sequence[str],
    position: Position,
    rests_on: Collection[Name],
) -> Fault:
    """Add the lasting values that a broken rule rests on, each with the line that set it."""
    game, told = notation.game, []
    lasting = set(fault.reads or ()).intersection(game.rules.under("player", "table"))
    for seat, name in sorted(set(rests_on) - position.open, key=str):
        if name not in lasting:
            continue
        value = game.value(position.state, name, seat)
        line = _unchanged_since(game, position, (seat, name))
        text = f"[{shown(value)}]" if isinstance(value, tuple) else shown(value)
        owner = "The table's" if seat is None else f"{names[seat]}'s"
        if change := notation.shorthand and notation.shorthand.last_change(name, value):
            told.append(f"{owner} {change}, on line {line}")
        elif line and len(text) <= _LONGEST_VALUE and not isinstance(value, dict):
            told.append(f"{owner} {name} since line {line}: {text}")
    history = (f"{'; '.join(told)}.",) if 0 < len(told) <= _VALUES_TOLD else ()
    return fault._replace(hints=(*history, *fault.hints))


def _unchanged_since(game: Game, position: Position, name: Name) -> int:
    value = game.value(position.state, name[1], name[0])
    same = takewhile(
        lambda each: game.value(each.state, name[1], name[0]) == value, position.back()
    )
    return [each.line for each in same][-1]
