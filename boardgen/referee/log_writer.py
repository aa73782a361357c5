"""A played game as a log."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from weakref import WeakKeyDictionary

from boardgen.design import Design, play_of
from boardgen.engine import Game, Move, Played, State, Turn
from boardgen.engine.expressions.values import shown
from boardgen.games.notation import UnreadableError
from boardgen.referee.context import Context, value_text
from boardgen.referee.lines import read_line
from boardgen.referee.notation import Notation
from boardgen.referee.turn_search import Effort, TurnSearch

_EFFORT = 10_000
_NOTATIONS: WeakKeyDictionary[Game, Notation] = WeakKeyDictionary()


def game_text(design: Design, names: Sequence[str], played: Played) -> str:
    """The header, a line for each turn, and the winner if the game has ended."""
    text = [
        f"game: {design.game_name}",
        f"players: {', '.join(names)}",
        f"rules: {design.revision}",
    ]
    text += filter(None, (turn_line(design, names, turn) for turn in played.turns))
    if played.outcome:
        text.append(
            f"winner: {', '.join(names[seat] for seat in played.outcome.winners) or 'none'}"
        )
    return "\n".join(text) + "\n"


def turn_line(design: Design, names: Sequence[str], turn: Turn) -> str:
    """Empty for an opening with nothing thrown or chosen. A turn in progress ends in `...`."""
    game, names = play_of(design), tuple(names)
    if game not in _NOTATIONS:
        _NOTATIONS[game] = Notation(design)
    notation = _NOTATIONS[game]
    if turn.is_opening and not turn.events and turn.after.step < 0:
        return ""
    label = f"round {turn.after.round_number}" if turn.is_opening else names[turn.seat]
    texts = _texts(notation, names, turn)
    text = next(texts)
    if notation.is_house_ruled and turn.after.step < 0:
        # A designer's rules can make the shortest form mean something else too.
        while not _tells(notation, names, text, turn) and (fuller := next(texts, None)) is not None:
            text = fuller
    return f"{label}: {text}".rstrip()


def _texts(notation: Notation, names: Sequence[str], turn: Turn) -> Iterator[str]:
    """Ways to write a turn, the shortest first."""
    context, shorthand = notation.context(names), notation.shorthand
    if turn.after.step >= 0:
        yield f"{_events(context, turn.events, ', ', in_full=True)} ...".lstrip()
        return
    figures = () if turn.is_opening else notation.game.figures
    if shorthand and (not turn.is_opening or notation.has_short_opening):
        own = [
            (state, event) for state, event in turn.events if not notation.is_short(state, event)
        ]
        extras = [
            _events(context, own, ", ", names_steps=True),
            *_checkpoints(
                notation.game, turn, [name for name in figures if name not in shorthand.figures]
            ),
        ]
        with suppress(LookupError, TypeError, ValueError):  # House rules may have recast its state.
            *parts, last = shorthand.parts(turn)
            closing = [*extras, last] if not turn.is_opening else [last, *extras]
            yield " | ".join(filter(None, [*parts, *closing]))
    checkpoints = ", ".join(_checkpoints(notation.game, turn, figures))
    for separator, in_full in ((" ", False), (", ", False), (", ", True))[2 * bool(shorthand) :]:
        events = _events(context, turn.events, separator, in_full, names_steps=bool(shorthand))
        yield " | ".join(filter(None, [events, checkpoints]))


def _checkpoints(game: Game, turn: Turn, figures: Sequence[str]) -> list[str]:
    values = ((name, game.value(turn.after, name, turn.seat)) for name in figures)
    return [f"{name} {shown(value)}" for name, value in values if type(value) is int]


def _events(
    context: Context,
    events: Sequence[tuple[State, object]],
    separator: str,
    in_full: bool = False,
    names_steps: bool = False,
) -> str:
    """A comma follows a move with picks, and parts two throws of several dice."""
    text, follows = "", ""
    for state, event in events:
        step = context.game.steps[state.step]
        if isinstance(event, Move):
            if step.moves[event.name].is_unwritten and not in_full:
                continue
            words, kind = context.move_text(event), "picks" if event.picks else "single"
        else:
            assert isinstance(event, tuple)
            words = f"{step.name} " * names_steps + " ".join(map(value_text, event))
            kind = "dice" if len(event) > 1 else "single"
        needs_comma = follows == "picks" or (follows == "dice" and not isinstance(event, Move))
        text += (", " if needs_comma else separator if follows else "") + words
        follows = kind
    return text


def _tells(notation: Notation, names: Sequence[str], text: str, turn: Turn) -> bool:
    """Whether the referee's first reading of the text is this very turn."""
    line = read_line(0, f"-: {text}")
    with suppress(UnreadableError):
        reading = notation.read(line.text if line else "", names, turn.is_opening)
        search = TurnSearch(notation.game, reading, "", Effort(_EFFORT), guesses=0)
        for fit in search.fits(turn.before):
            if all(
                notation.game.value(fit.state, name, turn.seat) == figure
                for name, figure, _ in reading.checkpoints(fit.cursor)
            ):
                canonical = notation.game.canonical
                return (
                    not reading.gaps(fit.cursor)
                    and canonical(fit.state)[:-1] == canonical(turn.after)[:-1]
                    and _lasting(notation.game, fit.state) == _lasting(notation.game, turn.after)
                )
    return False


def _lasting(game: Game, state: State) -> list[object]:
    return [game.value(state, name) for name in game.rules.under("table", "round")]
