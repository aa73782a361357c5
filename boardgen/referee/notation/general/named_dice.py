"""Puts the named dice of one throw, as in `red 4, white 1 2`, in the order that the rules have."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from boardgen.engine import Game
from boardgen.engine.rules import Step
from boardgen.referee.notation.general.tokens import Tokens, words_of


class _NamedFaces(NamedTuple):
    """The tokens of a name and the faces after it."""

    step: Step
    start: int
    end: int


@lru_cache(maxsize=8)
def named_dice(game: Game) -> tuple[Step, ...]:
    """The steps that are one of several rolls of a throw."""
    return tuple(step for step in game.steps if step.head != step.last)


def put_in_order(game: Game, tokens: Tokens, is_end: Callable[[int], bool]) -> None:
    """Reorder the tokens. `is_end` tells the positions at which a move or a checkpoint starts."""
    throws: list[list[_NamedFaces]] = []
    for faces in _named_faces(game, tokens, is_end):
        latest = throws[-1] if throws else []
        is_next = latest and latest[-1].end == faces.start and faces.start not in tokens.gaps
        if is_next and all(
            each.step.head == faces.step.head and each.step is not faces.step for each in latest
        ):
            latest.append(faces)
        else:
            throws.append([faces])
    for throw in throws:
        if (ordered := sorted(throw, key=lambda faces: faces.step.index)) != throw:
            tokens.rearrange([range(faces.start, faces.end) for faces in ordered])


def _named_faces(
    game: Game, tokens: Tokens, is_end: Callable[[int], bool]
) -> Iterator[_NamedFaces]:
    def name_at(at: int) -> tuple[Step, int] | None:
        found = ((step, tokens.after(at, words_of(step.name))) for step in named_dice(game))
        return max(((step, end) for step, end in found if end), key=lambda s: s[1], default=None)

    at = 0
    while at < len(tokens):
        if not (name := name_at(at)):
            at += 1
            continue
        step, end = name
        while end < len(tokens) and not (end in tokens.stops or is_end(end) or name_at(end)):
            end += 1
        if end > name[1]:
            yield _NamedFaces(step, at, end)
        at = end
