"""Reads a `set` line, which corrects a player's figures."""

import re
from collections.abc import Iterator

from boardgen.base.message_words import listed
from boardgen.engine import Game
from boardgen.interfaces.reading import UnreadableError
from boardgen.referee.input.lines import word
from boardgen.referee.notation.general.spelling import spelling_of
from boardgen.referee.notation.general.tokens import Tokens
from boardgen.referee.notation.names import PlayerNames

Figures = list[tuple[str, float]]


def read_set(text: str, names: PlayerNames, game: Game) -> tuple[int, Figures]:
    """The seat and the figures in a line that can be nothing else. Raises UnreadableError."""
    keyword, _, rest = " ".join(text.split()).partition(" ")
    if keyword != "set":
        hint = "A turn starts with a name and a colon. For a remark, start with `note:` or #."
        raise UnreadableError("this line has no colon", hint)
    if not (known := game.figures):
        hint = "Only a number under `state: player` can be set."
        raise UnreadableError("this game has no figure to set", hint)
    if not (splits := list(_names_and_figures(rest, game))):
        message = f"`set` takes a player, then {listed(known, 'or')}, then a figure"
        raise UnreadableError(message, f"For example: `set {names.names[0]} {known[0]} 9`.")
    # A name may end in a mark, or in what looks like a figure, so a whole name comes first.
    whole = {word(name) for name in names.names}
    for name, figures in splits:
        if word(name) in whole:
            return names.seat(word(name)), figures
    name, figures = splits[-1]
    return names.seat(word(name.rstrip(" ,|:"))), figures


def _names_and_figures(text: str, game: Game) -> Iterator[tuple[str, Figures]]:
    """Each way to part the text into a name and checkpoints, the longest name first."""
    for figure in map(str.lower, game.figures):  # A tab parts a figure from a number run on to it.
        text = re.sub(rf"\b{figure}(?=[0-9]+\b)", f"{figure}\t", text)
    tokens = Tokens(text, spelling_of(game, ()))
    try:
        found = tokens.checkpoints(game.figures)
    except UnreadableError as mistake:  # Its place in this text is not its place in the line.
        mistake.fault = mistake.fault._replace(span=None)
        raise
    for at, checkpoints in found.items():
        if checkpoints and (name := text[: tokens.spans[at][0]].replace("\t", "")):
            yield name, [(each.name, each.figure) for each in checkpoints]
