"""A move as it was written, legal or not, so that the engine can say what is wrong with it."""

from contextlib import suppress
from typing import Any

from boardgen.base.problems import InputError
from boardgen.engine import Move, State
from boardgen.engine.expressions.values import in_order, typed
from boardgen.referee.context import Context
from boardgen.referee.tokens import Tokens, items_of, words_of


def loose_move(
    context: Context, tokens: Tokens, state: State, name: str, at: int
) -> tuple[Move, int] | None:
    """`at` is the position after the move's name. Gives the position after its picks too."""
    game = context.game
    count = len(game.steps[state.step].moves[name].picks)
    picks: tuple[Any, ...] = ()
    for index in range(count):
        options: list[Any] = []
        with suppress(InputError):  # An earlier pick that is not on offer may make no sense here.
            options = game.options(state, name, picks)
        last = _event_end(context, tokens, at)
        ends = (
            (tokens.after_all(at, items_of(option, context.names)), option) for option in options
        )
        found = [(end, option) for end, option in ends if end is not None and end <= last]
        end, value = max(found, key=lambda each: each[0], default=(None, None))
        # What follows a legal move is the next event, unless it is too little to be one.
        is_cut_short = (
            index == count - 1
            and end is not None
            and end < last
            and (
                (last in tokens.stops and end + 1 == last)
                or not game.is_legal(state, Move(name, (*picks, value)))
            )
        )
        if end is None or is_cut_short:
            if at == last:
                return None
            value, end = _as_typed(context, tokens, options, at, last)
        picks, at = (*picks, value), end
    return Move(name, picks), at


def _event_end(context: Context, tokens: Tokens, at: int) -> int:
    """Where the next comma, move or checkpoint stands."""
    game = context.game
    names = [words_of(name) for step in game.steps for name in step.moves]
    checkpoints = tokens.checkpoints(game.figures)
    end = at
    while end not in checkpoints and end not in tokens.stops:
        if end > at and any(tokens.after(end, name) for name in names):
            break
        end += 1
    return end


def _as_typed(
    context: Context, tokens: Tokens, options: list[Any], at: int, last: int
) -> tuple[Any, int]:
    """A value of the same shape as the options: a list, or a single word or number."""
    is_list = any(isinstance(option, tuple) for option in options)
    digits = [item for option in options if isinstance(option, tuple) for item in option]
    runs_together = is_list and all(len(str(item)) == 1 for item in digits)
    known = {words_of(word): word for word in context.texts}
    items: list[Any] = []
    while at < last and (is_list or not items):
        word, end = (tokens.words[at], at + 1) if runs_together else tokens.whole(at)
        phrases = (
            (tokens.after(at, words) or 0, text)
            for words, text in known.items()
            if not word.isdigit()
        )
        after, text = max(phrases, default=(0, ""))
        items.append(text if after else typed(word))
        at = after or end
    return in_order(items) if is_list else items[0], at
