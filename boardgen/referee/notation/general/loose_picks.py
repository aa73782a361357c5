"""Reads a move as written, legal or not, so that the engine can say what is wrong with it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from boardgen.base.problems import InputError
from boardgen.engine import Move, State
from boardgen.engine.language.values import in_order, typed
from boardgen.referee.notation.general.line_words import LineWords
from boardgen.referee.notation.general.pick_order import is_unordered
from boardgen.referee.notation.general.picks import found_picks
from boardgen.referee.notation.general.tokens import words_of


def loose_moves(line: LineWords, state: State, name: str, at: int) -> Iterator[tuple[Move, int]]:
    """The move whose name ends at `at`, with the position after its picks; none if it lacks any."""
    game, tokens, picks = line.context.game, line.tokens, tuple[Any, ...]()
    for to_come in reversed(range(len(game.steps[state.step].moves[name].picks))):
        options: list[Any] = []
        with suppress(InputError):  # An earlier pick that is not on offer may make no sense here.
            options = game.options(state, name, picks)
        last = _event_end(line, at)
        is_set = is_unordered(game, state.step, name, len(picks))
        found = _longest_option(line, options, at, last, is_set)
        if found and not to_come and found[1] < last:
            # What follows a legal move is the next event, unless it is too little to be one.
            is_stray = last in tokens.stops and found[1] + 1 == last
            if is_stray or not game.is_legal(state, Move(name, (*picks, found[0]))):
                found = None
        if not found and at == last:
            return
        value, at = found or _as_typed(line, options, at, last)
        picks += (in_order(value) if is_set and not found and type(value) is tuple else value,)
    yield Move(name, picks), at


def _longest_option(
    line: LineWords, options: list[Any], at: int, last: int, is_set: bool
) -> tuple[Any, int] | None:
    """The longest option that stands here. A list keeps its written order, unless it is a set."""
    found = (pick for pick in found_picks(line, options, at) if pick.end <= last)
    return next(((pick.value if is_set else pick.written, pick.end) for pick in found), None)


def _event_end(line: LineWords, at: int) -> int:
    """Where the next comma, move or checkpoint stands."""
    game, tokens = line.context.game, line.tokens
    names = [words_of(name) for step in game.steps for name in step.moves]
    checkpoints = tokens.checkpoints(game.figures)
    end = at
    while end not in checkpoints and end not in tokens.stops:
        if end > at and any(tokens.after(end, name) for name in names):
            break
        end += 1
    return end


def _as_typed(line: LineWords, options: list[Any], at: int, last: int) -> tuple[Any, int]:
    """Read a pick that is not on offer, in the options' shape: a list, a word or a number."""
    context, tokens = line.context, line.tokens
    is_list = any(isinstance(option, tuple) for option in options)
    digits = [item for option in options if isinstance(option, tuple) for item in option]
    runs_together = is_list and all(len(str(item)) == 1 for item in digits)
    known = context.texts_by_words
    items: list[Any] = []
    while at < last and (is_list or not items):
        word, end = (tokens.words[at], at + 1) if runs_together else tokens.whole(at)
        texts = {} if word.isdigit() else known
        phrases = ((tokens.after(at, words) or 0, text) for words, text in texts.items())
        after, text = max(phrases, default=(0, ""))
        items.append(text if after else word.upper() if context.is_cell(word) else typed(word))
        at = after or end
    return tuple(items) if is_list else items[0], at
