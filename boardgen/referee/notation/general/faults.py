"""Explains why a line fits no turn, in the game's own words."""

import re
from collections.abc import Collection, Iterator, Sequence

from boardgen.base.message_words import counted, listed
from boardgen.engine import Game, Move, State
from boardgen.engine.language.values import shown
from boardgen.engine.rules import MoveRule
from boardgen.engine.state import END
from boardgen.interfaces.reading import DeadEnd, Fault, Reading
from boardgen.layout.maps.geometry import GridGeometry
from boardgen.referee.notation.general.context import LineContext
from boardgen.referee.notation.general.faces import refused_throw, wrong_faces
from boardgen.referee.notation.general.tokens import Tokens, words_of
from boardgen.referee.notation.written_numbers import not_a_number

NO_TURN = Fault("move", "no legal turn fits this line")
_MOVES_SHOWN = 8
_IN_PIECES = re.compile(r"-?[0-9]+(?:(?:, ?|[._'])[0-9]+)+")


def fault_at(context: LineContext, tokens: Tokens, end: DeadEnd, start: int) -> Fault:
    """Explain a dead end at the token `start`. Raises UnreadableError for a broken number."""
    game, state = context.game, end.state
    _check_figure(context, tokens, start)
    if state.step < 0:
        return _after_the_turn(context, tokens, end, start)
    if game.steps[state.step].throw:
        return wrong_faces(game.throw(state), tokens, start, context.texts_by_words)
    legal = legal_moves(context, state)
    if isinstance(end.event, Move):
        span = tokens.span(start, end.past.at)
        # In a fixed order with no map, a `require` that fails has always named the rule.
        is_require_first = game.rules.has_fixed_order and not game.rules.maps
        fault = None if is_require_first else _not_on_offer(context, state, end.event)
        fault = fault._replace(span=span) if fault else end.refusal(game, span, legal)
        return fault._replace(hints=(*_comma_hint(context, tokens, end), *fault.hints))
    message, stop = _not_a_move(context, tokens, state, start)
    hints = (*_name_hint(context, tokens, state, start), legal)
    return Fault("move", message, hints, tokens.span(start, stop))


def _comma_hint(context: LineContext, tokens: Tokens, end: DeadEnd) -> Iterator[str]:
    """A hint for a picked list that a comma has cut short, as a longer one is legal."""
    move, at = end.event, end.past.at
    assert isinstance(move, Move)
    is_cut = at in tokens.stops - tokens.firm_stops and at < len(tokens)
    if not (is_cut and move.picks and isinstance(items := move.picks[-1], tuple)):
        return
    ways = (each.picks[-1] for each in context.game.moves_named(end.state, move.name))
    following = (
        item for way in ways if isinstance(way, tuple) and len(way) > len(items) for item in way
    )
    if any(tokens.after(at, context.spelling.words(item)) for item in following):
        yield "A comma ends a move, so put only spaces between its picks."


def _name_hint(context: LineContext, tokens: Tokens, state: State, at: int) -> Iterator[str]:
    """A hint for picks that stand without the name of their move."""
    for move in context.game.moves(state):
        words = [word for each in list(context.spellings(move.picks))[-1] for word in each]
        if words and not words[0].isdigit() and tokens.after(at, tuple(words)):
            yield f"A move starts with its name, as in `{context.move_text(move)}`."
            return


def _not_on_offer(context: LineContext, state: State, move: Move) -> Fault | None:
    """Why a move is refused, if one of its picks is not on offer, whatever it may `require`."""
    game = context.game
    for index, listing in enumerate(game.steps[state.step].moves[move.name].picks.values()):
        pick, options = move.picks[index], game.options(state, move.name, move.picks[:index])
        if pick in options:
            continue
        message = f"{move.name} cannot pick {shown(pick) or 'nothing'} here"
        hints = (*_why_not(game, pick, options), legal_moves(context, state, like=move))
        return Fault("move", message, hints, None, listing.reads, is_refusal=True)
    return None


def _why_not(game: Game, pick: object, options: Sequence[object]) -> Iterator[str]:
    """Say which cells of a placement are at fault."""
    maps = (town.geometry for town in game.rules.maps.values())
    cells = {cell for each in maps if isinstance(each, GridGeometry) for cell in each.cells}
    ways = [option for option in options if isinstance(option, tuple)]
    offered = {item for way in ways for item in way}
    if not (isinstance(pick, tuple) and offered and offered <= cells):
        return
    if unknown := [shown(cell) for cell in pick if cell not in cells]:
        yield f"There is no {listed(unknown, 'or')} on the map."
    elif taken := [shown(cell) for cell in pick if cell not in offered]:
        yield f"No placement on offer covers {listed(taken, 'or')}: taken, or out of reach."
    elif all(len(way) != len(pick) for way in ways):
        yield f"No placement on offer has {counted(len(pick), 'cell')}."
    else:
        yield "These cells do not make the shape, or it may not lie there."


def _shared_items(one: Move, other: Move) -> int:
    """How many picks, or items of picked lists, two moves have in common."""
    first, second = (
        {item for pick in move.picks for item in (pick if isinstance(pick, tuple) else [pick])}
        for move in (one, other)
    )
    return len(first & second)


def in_general_words(game: Game, reading: Reading, end: DeadEnd) -> Fault:
    """Explain a shorthand's dead end by what the engine shows, as house rules may belie it."""
    if (fault := reading.fault(end)).is_refusal or reading.gaps(end.cursor):
        return fault if fault.is_refusal else NO_TURN  # A guess's dead end would tell nothing.
    state, event, span = end.state, end.event, fault.span
    if isinstance(event, Move):
        return end.refusal(game, span)
    if event is not None:
        return refused_throw(game.throw(state), event, span)
    if step := game.step_name(state):
        moves = [_quoted(name, rule) for name, rule in game.steps[state.step].moves.items()]
        hint = f"Due here: {listed(moves, 'or') if moves else 'a throw'}."
        message = f"the turn is at its step `{step}`, where this does not fit"
        return Fault(fault.rule, message, (hint,), span)
    for name, gain in reading.gains().items():
        if (added := game.value(state, name) - game.value(end.before, name, state.actor)) != gain:
            message = f"this turn adds {shown(added)} to {end.player}'s {name}, not {gain}"
            return Fault(fault.rule, message, (), span)
    return NO_TURN._replace(span=span)


def _check_figure(context: LineContext, tokens: Tokens, at: int) -> None:
    """Raises UnreadableError if the rest of the line is a checkpoint with a broken number."""
    moves = {name for step in context.game.steps for name in step.moves}
    for name in set(context.game.figures) - moves:
        if (end := tokens.after(at, words_of(name))) and (span := tokens.span(end, len(tokens))):
            figure = tokens.text[slice(*span)]
            if _IN_PIECES.fullmatch(figure) and at not in tokens.checkpoints(context.game.figures):
                raise not_a_number(figure, span)


def _not_a_move(context: LineContext, tokens: Tokens, state: State, at: int) -> tuple[str, int]:
    steps = context.game.steps
    for name in (name for step in steps for name in step.moves):
        if end := tokens.after(at, words_of(name)):
            is_due = name in steps[state.step].moves
            return f"{name} lacks its picks" if is_due else f"{name} is not a move here", end
    word, end = tokens.whole(at)
    return f"a move belongs here, not {word}" if word else "this turn is not finished", end


def _quoted(text: str, rule: MoveRule) -> str:
    return f"`{text}`{' (left out of logs)' if rule.is_unwritten else ''}"


def legal_moves(
    context: LineContext,
    state: State,
    without_picks: Collection[str] = (),
    like: Move | None = None,
) -> str:
    """A hint that lists the legal moves, those most `like` a move first.

    Those in `without_picks` are only named.
    """
    rules, moves = context.game.steps[state.step].moves, context.game.moves(state)
    if like:
        moves = sorted(moves, key=lambda move: -_shared_items(move, like))
    if without_picks:
        named = (move for move in moves if move.name in without_picks)
        others = [move for move in moves if move.name not in without_picks]
        moves = [*others, *dict.fromkeys(Move(move.name) for move in named)]
    texts = [_quoted(context.move_text(move), rules[move.name]) for move in moves[:_MOVES_SHOWN]]
    if more := len(moves[_MOVES_SHOWN:]):
        texts.append(f"{more:,} more")
    return f"Legal here: {listed(texts, 'or')}."


def _after_the_turn(context: LineContext, tokens: Tokens, end: DeadEnd, start: int) -> Fault:
    span = tokens.span(start, min(tokens.checkpoints(context.game.figures)))
    if end.state.step == END:
        return Fault("game-over", "the game has ended before this", (), span)
    done = tokens.text[: tokens.spans[start][0]].strip(" ,|")
    why = f"It ends with `{done}`." if done else "It has no throw or move."
    hints: tuple[str, ...] = (why, "Each turn takes a line of its own.")
    for step in (
        step for step in context.game.steps if step.stuck and not context.game.rules.has_fixed_order
    ):
        for name, _ in tokens.named(start, tuple(step.moves)):
            rules = [each.rule for each in step.moves[name].requirements]
            needs = f" It requires {listed(f'`{rule}`' for rule in rules)}." if rules else ""
            hints = (
                why,
                f"`{name}` was not legal here, so its step may have been passed over.{needs}",
            )
    return Fault("turn-over", f"{end.player}'s turn is over before this", hints, span)
