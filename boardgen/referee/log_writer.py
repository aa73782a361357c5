"""Writes a played game as a log that the referee reads back as the same game."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from boardgen.base import limits
from boardgen.design import Design
from boardgen.engine import Event, Game, Move, Played, State, Turn
from boardgen.engine.bounds.work import Work
from boardgen.interfaces.reading import UnreadableError
from boardgen.referee.input.lines import read_line
from boardgen.referee.notation.game_notation import Notation
from boardgen.referee.notation.general.context import LineContext
from boardgen.referee.notation.names import players_text
from boardgen.referee.search.turn_search import TurnSearch

_EFFORT = 10_000
_latest: list[Notation] = []
"""Logs are written many at a time, so the notation of the latest design is kept."""


def game_text(design: Design, names: Sequence[str], played: Played) -> str:
    """The header, a line for each turn, and the winner if the game has ended."""
    text = [f"game: {design.game_name}", f"players: {players_text(names)}"]
    text.append(f"rules: {design.revision}")
    text += filter(None, (turn_line(design, names, turn) for turn in played.turns))
    if played.outcome:
        winners = ", ".join(names[seat] for seat in played.outcome.winners)
        text.append(f"winner: {winners or 'none'}")
    return "\n".join(text) + "\n"


def turn_line(design: Design, names: Sequence[str], turn: Turn) -> str:
    """Write one turn's line. It ends in `...` if in progress; an opening with no event has none."""
    notation = _notation_of(design)
    context, is_over = notation.context(tuple(names)), turn.after.step < 0
    if turn.is_opening and is_over and not turn.events:
        return ""
    label = f"round {turn.after.round_number}" if turn.is_opening else names[turn.seat]
    if not is_over:
        return " ".join(filter(None, [f"{label}:", _events(context, turn.events, True), "..."]))
    for text in _forms(notation, context, turn):
        # A designer's rules can make a short form mean something else too.
        if not notation.has_house_rules or _reads_back(notation, context, text, turn):
            break
    return f"{label}: {text}".rstrip()


def continuation_line(design: Design, names: Sequence[str], turn: Turn) -> str:
    """The rest of a turn whose line broke off with `...`. `turn` has only the later events."""
    notation = _notation_of(design)
    events, game = _events(notation.context(tuple(names)), turn.events, True), notation.game
    if turn.after.step >= 0:
        return f"... {events} ..."
    return f"... {_joined([events, _checkpoints(game, turn, game.figures)])}"


def _notation_of(design: Design) -> Notation:
    notation = next((each for each in _latest if each.design is design), None) or Notation(design)
    _latest[:] = [notation]
    return notation


def _forms(notation: Notation, context: LineContext, turn: Turn) -> Iterator[str]:
    """Ways to write a turn, the shortest first."""
    game, shorthand = notation.game, notation.shorthand
    if shorthand and (notation.has_short_opening or not turn.is_opening):
        others = [each for each in turn.events if not notation.is_short(*each)]
        figures = [name for name in game.figures if name not in shorthand.figures]
        extras = [_events(context, others, names_steps=True), _checkpoints(game, turn, figures)]
        parts = shorthand.parts(turn)
        at = len(parts) if turn.is_opening else -1
        yield _joined([*parts[:at], *extras, *parts[at:]])
    checkpoints = _checkpoints(game, turn, game.figures)
    if not shorthand:
        yield _joined([_events(context, turn.events), checkpoints])
    yield _joined([_events(context, turn.events, True, bool(shorthand)), checkpoints])


def _joined(parts: Iterable[str]) -> str:
    return " | ".join(filter(None, parts))


def _checkpoints(game: Game, turn: Turn, figures: Sequence[str]) -> str:
    names = () if turn.is_opening else figures
    values = ((name, game.value(turn.after, name, turn.seat)) for name in names)
    return ", ".join(f"{name} {value}" for name, value in values if type(value) is int)


def _events(
    context: LineContext,
    events: Sequence[tuple[State, Event]],
    in_full: bool = False,
    names_steps: bool = False,
) -> str:
    """Write events in the general notation. `in_full` writes every move and every comma.

    Otherwise a comma only follows a move with picks, or parts two throws of several dice.
    """
    text, previous = "", ""
    for state, event in events:
        step = context.game.steps[state.step]
        if isinstance(event, Move):
            if step.moves[event.name].is_unwritten and not in_full:
                continue
            words, kind = context.move_text(event), "picks" if event.picks else "move"
        else:
            words = context.faces_text(event or ())
            words = f"{step.name} {words}".rstrip() if names_steps else words
            kind = "dice" if len(event or ()) > 1 else "die"
        runs_on = previous == "picks" or (previous == "dice" and kind in ("die", "dice"))
        if previous:
            text += ", " if in_full or names_steps or runs_on else " "
        text, previous = text + words, kind
    return text


def _reads_back(notation: Notation, context: LineContext, text: str, turn: Turn) -> bool:
    """Whether the referee's first reading of the text, and any that it compares, is this turn."""
    game, line = notation.game, read_line(0, f"-: {text}")
    with suppress(UnreadableError):
        reading = notation.read(line.text if line else "", context.names, turn.is_opening)
        reading.may_have_gaps = False
        effort = Work(limits.LOG_EVENTS_IN_LINE if reading.hides_choices else _EFFORT)
        search, is_found = TurnSearch(game, reading, "", effort, 0), False
        for fit in search.fits(turn.before):
            stated = reading.checkpoints(fit.cursor)
            if all(game.value(fit.state, name) == figure for name, figure, _ in stated):
                is_found = not reading.gaps(fit.cursor) and _is_alike(game, fit.state, turn.after)
                if not (is_found and reading.hides_choices):
                    return is_found
        return is_found and not search.is_cut_short
    return False


def _is_alike(game: Game, one: State, other: State) -> bool:
    """Whether two states agree in all that outlasts the turn."""
    lasting = game.rules.under("table", "round")
    same_values = all(game.value(one, name) == game.value(other, name) for name in lasting)
    return same_values and one._replace(values=()) == other._replace(values=())
