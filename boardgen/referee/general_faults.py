"""Why a line in the general notation fits no turn, in the game's own words."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from boardgen.base.wording import counted, guess, listed
from boardgen.engine import Move, State, Throw
from boardgen.engine.expressions.values import shown
from boardgen.engine.states import END
from boardgen.games.notation import DeadEnd, Fault, UnreadableError, refusal_of
from boardgen.referee.context import Context
from boardgen.referee.tokens import Tokens, Words, words_of

_SHOWN = 8


def unknown_word(context: Context, tokens: Tokens, start: int) -> UnreadableError | None:
    for at in range(start, len(tokens)):
        word = tokens.words[at]
        if word not in context.known_words and not word.lstrip("-").replace(".", "").isdigit():
            hint = guess(word, context.vocabulary)
            return UnreadableError(f'unknown word "{word}"', hint, tokens.spans[at])
    return None


def fault_at(
    context: Context, tokens: Tokens, end: DeadEnd, start: int, faces: Sequence[Any]
) -> Fault:
    """`start` is where the event at fault begins; `faces` were read there, if a throw is due."""
    if mistake := unknown_word(context, tokens, start):
        raise mistake
    game, state = context.game, end.state
    if state.step < 0:
        return _after_the_turn(context, tokens, end, start)
    step = game.steps[state.step]
    if step.throw:
        return _wrong_throw(game.throw(state), tokens, end, start, faces)._replace(reads=None)
    legal = _legal_moves(context, state)
    if isinstance(end.event, Move):
        return refusal_of(game, end, tokens.span(start, end.past.at), legal)
    if start == len(tokens):
        return Fault("move", "this turn is not finished", (legal,))
    word, after = tokens.whole(start)
    message = f"a move belongs here, not {word}"
    for other in game.steps:
        for name in other.moves:
            if past := tokens.after(start, words_of(name)):
                after = past
                message = (
                    f"{name} lacks its picks" if other is step else f"{name} is not a move here"
                )
    return Fault("move", message, (legal,), tokens.span(start, after))


def _legal_moves(context: Context, state: State) -> str:
    rules = context.game.steps[state.step].moves
    moves = context.game.moves(state)
    texts = [
        f"`{context.move_text(move)}`" + " (left out of logs)" * rules[move.name].is_unwritten
        for move in moves[:_SHOWN]
    ]
    more = [f"{len(moves) - _SHOWN:,} more"] * (len(moves) > _SHOWN)
    return f"Legal here: {listed([*texts, *more], 'or')}."


def _after_the_turn(context: Context, tokens: Tokens, end: DeadEnd, start: int) -> Fault:
    span = tokens.span(start, min(tokens.checkpoints(context.game.figures)))
    if end.state.step == END:
        return Fault("game-over", "the game has ended before this", (), span)
    done = tokens.text[: tokens.spans[start][0]].strip(" ,|")
    why = f"It ends with `{done}`." if done else "It has no throw or move."
    hints = (why, "Each turn takes a line of its own.")
    return Fault("turn-over", f"{end.player}'s turn is over before this", hints, span)


def _wrong_throw(
    throw: Throw, tokens: Tokens, end: DeadEnd, start: int, faces: Sequence[Any]
) -> Fault:
    rule = "draw" if throw.is_draw else "dice"
    on_offer = _faces_text(throw)
    if end.event is not None:
        short = next(face for face in end.event if end.event.count(face) > throw.copies[face])
        message = f"only {throw.copies[short]} of {shown(short)} can be drawn"
        return Fault(
            rule, message, (f"Left to draw: {on_offer}.",), tokens.span(start, end.past.at)
        )
    at = start + sum(
        len("".join(words)) if words[0].isdigit() else len(words) for words in map(words_of, faces)
    )
    word, after = tokens.whole(at) if at < len(tokens) else ("", at)
    if word and not (faces and at in tokens.stops) and (word.isdigit() or not faces):
        if throw.is_draw:
            return Fault(
                rule,
                f"there is no {word} to draw",
                (f"Left to draw: {on_offer}.",),
                tokens.span(at, after),
            )
        if spellings(throw)[1] and word.isdigit():
            word, after = word[0], at + 1
        return Fault(rule, f"a die shows {on_offer}, not {word}", (), tokens.span(at, after))
    wanted = counted(throw.count, "item") if throw.is_draw else counted(throw.count, "die", "dice")
    kept = f"Write only the dice thrown, not the {counted(len(throw.kept), 'kept one')}."
    message = f"this {'draw' if throw.is_draw else 'throw'} has {wanted}, not {len(faces)}"
    return Fault(rule, message, (kept,) * bool(throw.kept), tokens.span(start, at))


def _faces_text(throw: Throw) -> str:
    faces = list(throw.copies)
    if (
        len(faces) > 2
        and all(type(face) is int for face in faces)
        and faces[-1] - faces[0] == len(faces) - 1
    ):
        return f"{faces[0]} to {faces[-1]}"
    more = ["others"] * (len(faces) > 2 * _SHOWN)
    return listed([*map(shown, faces[: 2 * _SHOWN]), *more], "or")


@lru_cache(maxsize=1024)
def spellings(throw: Throw) -> tuple[dict[str, list[tuple[Words, Any]]], bool]:
    """Each face and its words, by their first character; and whether digits may run together."""
    found = defaultdict(list)
    for face in sorted(throw.copies, key=lambda face: -len(words_of(face))):
        if words := words_of(face):
            found[words[0][0]].append((words, face))
    numbers = (words[0] for each in found.values() for words, _ in each if words[0].isdigit())
    return dict(found), all(len(number) == 1 for number in numbers)
