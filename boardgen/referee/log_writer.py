"""Writes a played game as a log that the referee reads back as the same game."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from boardgen.base import limits
from boardgen.design import Design
from boardgen.engine import Event, Game, Move, Phase, Played, State, Turn
from boardgen.engine.bounds.work import Work
from boardgen.engine.state import END
from boardgen.interfaces.reading import UnreadableError
from boardgen.referee.input.lines import read_line, word
from boardgen.referee.notation.game_notation import Notation
from boardgen.referee.notation.general.context import LineContext
from boardgen.referee.notation.general.line_words import LineWords
from boardgen.referee.notation.names import players_text
from boardgen.referee.notation.phase_lines import CLOSING_PHASES, PHASE_LABELS
from boardgen.referee.search.turn_search import TurnSearch
from boardgen.referee.written_parts import written_parts

_EFFORT = 10_000
_latest: list[Notation] = []
"""Logs are written many at a time, so the notation of the latest design is kept."""


def game_text(design: Design, names: Sequence[str], played: Played) -> str:
    """The header, the lines of each turn, and the winner if the game has ended."""
    text = [f"game: {design.game_name}", f"players: {players_text(names)}"]
    text.append(f"rules: {design.revision}")
    text += (line for turn in played.turns for line in turn_lines(design, names, turn))
    if played.outcome:
        winners = ", ".join(names[seat] for seat in played.outcome.winners)
        text.append(f"winner: {winners or 'none'}")
    return "\n".join(text) + "\n"


def turn_line(design: Design, names: Sequence[str], turn: Turn) -> str:
    """The lines of `turn_lines` as one text."""
    return "\n".join(turn_lines(design, names, turn))


def turn_lines(design: Design, names: Sequence[str], turn: Turn) -> list[str]:
    """Write a turn or another phase, with a new line wherever another player acts.

    The last line ends in `...` if the phase is in progress. One with no event may need no line.
    """
    notation = _notation_of(design)
    context, game, is_over = notation.context(tuple(names)), notation.game, turn.after.step < 0
    label = _label(names, turn, turn.seat if turn.phase is Phase.TURN else None)
    is_short = notation.shorthand and turn.phase in (Phase.ROUND, Phase.TURN)
    if not (game.rules.has_fixed_order or (is_short and turn.events)):
        lines = _divided(context, turn, in_full=not is_over)
        return [*lines, *_closing_figures(context, turn)] if is_over else lines or [f"{label}: ..."]
    if turn.phase is not Phase.TURN and is_over and not turn.events:
        return []
    if not is_over:
        return [" ".join(filter(None, [f"{label}:", _events(context, turn.events, True), "..."]))]
    for text in _forms(notation, context, turn):
        # A designer's rules can make a short form mean something else too.
        if not notation.has_house_rules or _reads_back(notation, context, text, turn):
            break
    return [f"{label}: {text}".rstrip()]


def continuation_line(design: Design, names: Sequence[str], turn: Turn) -> str:
    """The rest of a turn whose line broke off with `...`. `turn` has only the later events."""
    notation = _notation_of(design)
    context, game = notation.context(tuple(names)), notation.game
    if turn.phase in notation.shared_phases:
        lines = _divided(context, turn, in_full=True)
        return "... " + "\n".join(lines) if lines else ""
    events = _events(context, turn.events, True)
    if turn.after.step >= 0:
        return f"... {events} ..."
    return f"... {_joined([events, _checkpoints(game, turn, game.figures)])}"


def _label(names: Sequence[str], turn: Turn, seat: int | None) -> str:
    """What stands before a line's colon. A player's name wins over the usual label of a phase."""
    if seat is not None:
        return names[seat]
    label, number = PHASE_LABELS[turn.phase], turn.after.round_number
    if turn.phase is Phase.ROUND:
        return f"{label} {number}"
    if label not in map(word, names):
        return label
    return f"{label} {number}" if turn.phase is Phase.ROUND_END else f"the {label}"


def _divided(context: LineContext, turn: Turn, in_full: bool) -> list[str]:
    """The lines of a phase in any order of play. A player's last one gives the figures."""
    parts, lines = list(written_parts(context.game, turn, in_full)), []
    last = {part.seat: part for part in parts} if turn.after.step < 0 else {}
    for part in parts:
        figures = ""
        if part.seat is not None and last.get(part.seat) is part:
            is_in_turn = turn.phase is Phase.TURN and part.seat == turn.seat
            figures = _figures(
                context, part.settled, part.seat, None if is_in_turn else turn.before
            )
        text = _joined([_events(context, part.events, in_full=True), figures])
        lines.append(f"{_label(context.names, turn, part.seat)}: {text}")
    if lines and turn.after.step >= 0:
        lines[-1] += " ..."
    return lines


def _closing_figures(context: LineContext, turn: Turn) -> Iterator[str]:
    """A line for each player whose figures have changed in the phase that closed the game."""
    if turn.phase in CLOSING_PHASES and turn.after.step == END:
        for seat, name in enumerate(context.names):
            if figures := _figures(context, turn.after, seat, turn.before):
                yield f"{name}: {figures}"


def _figures(context: LineContext, state: State, seat: int, before: State | None) -> str:
    """A player's checkpoints: all, or those that differ from `before`. None may read as a move."""
    game = context.game
    values = ((name, game.value(state, name, seat)) for name in _plain_figures(context))
    return ", ".join(
        f"{name} {value}"
        for name, value in values
        if type(value) is int and not (before and value == game.value(before, name, seat))
    )


@lru_cache(maxsize=8)
def _plain_figures(context: LineContext) -> list[str]:
    """The figures whose checkpoint cannot be taken for a move or a throw."""
    figures = context.game.figures
    return [name for name in figures if not LineWords(context, f"{name.lower()} 1", False).sure_end]


def _notation_of(design: Design) -> Notation:
    notation = next((each for each in _latest if each.design is design), None) or Notation(design)
    _latest[:] = [notation]
    return notation


def _forms(notation: Notation, context: LineContext, turn: Turn) -> Iterator[str]:
    """Ways to write a turn, the shortest first."""
    game, shorthand = notation.game, notation.shorthand
    if shorthand and (notation.has_short_opening or turn.phase is Phase.TURN):
        others = [each for each in turn.events if not notation.is_short(*each)]
        figures = [name for name in game.figures if name not in shorthand.figures]
        extras = [_events(context, others, names_steps=True), _checkpoints(game, turn, figures)]
        parts = shorthand.parts(turn)
        at = len(parts) if turn.phase is not Phase.TURN else -1
        yield _joined([*parts[:at], *extras, *parts[at:]])
    checkpoints = _checkpoints(game, turn, game.figures)
    if not shorthand:
        yield _joined([_events(context, turn.events), checkpoints])
    yield _joined([_events(context, turn.events, True, bool(shorthand)), checkpoints])


def _joined(parts: Iterable[str]) -> str:
    return " | ".join(filter(None, parts))


def _checkpoints(game: Game, turn: Turn, figures: Sequence[str]) -> str:
    names = () if turn.phase is not Phase.TURN else figures
    values = ((name, game.value(turn.after, name, turn.seat)) for name in names)
    return ", ".join(f"{name} {value}" for name, value in values if type(value) is int)


def _events(
    context: LineContext,
    events: Sequence[tuple[State, Event]],
    in_full: bool = False,
    names_steps: bool = False,
) -> str:
    """Write events in the general notation. `in_full` writes every move and every comma.

    Otherwise a comma only follows named dice or picks, or parts two throws of several dice.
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
            is_named = step.head != step.last
            words = f"{step.name} {words}".rstrip() if names_steps or is_named else words
            kind = "named" if is_named else "dice" if len(event or ()) > 1 else "die"
        runs_on = previous in ("picks", "named") or (previous == "dice" and kind in ("die", "dice"))
        if previous:
            text += ", " if in_full or names_steps or runs_on else " "
        text, previous = text + words, kind
    return text


def _reads_back(notation: Notation, context: LineContext, text: str, turn: Turn) -> bool:
    """Whether the referee's first reading of the text, and any that it compares, is this turn."""
    game, line = notation.game, read_line(0, f"-: {text}")
    with suppress(UnreadableError):
        reading = notation.read(
            line.text if line else "", context.names, turn.phase is not Phase.TURN
        )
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
