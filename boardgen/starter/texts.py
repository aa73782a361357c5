"""Writes the text of a new layout: a small game to rework, or a variant of another layout."""

import os
import re
import unicodedata
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from boardgen.base.bundled import EXAMPLES, bundled_layouts, layouts_by_name
from boardgen.base.problems import InputError, Place
from boardgen.design import Design
from boardgen.draw.fonts.shaper import shape_text
from boardgen.draw.fonts.theme_fonts import text_typeface
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.yaml.source import FORMAT, find_layout
from boardgen.layout.yaml.tree import Map
from boardgen.starter.excerpts import entry_text, quoted

_WIDEST_TITLE = 14
"""In ems: about 30 letters."""
_ANY_TITLE = "My game"
_ABOUT_VARIANTS = """\
# A variant: whatever it does not set comes from the layout that it extends.
#   - Change a value below, and everything that uses it follows.
#   - Delete a line to go back to the base's value, now and whenever the base changes.
#   - To take an entry out of the game, give it the value null. Deleting it is not enough.
#   - That holds inside { } too. To swap one key for another, write {old: null, new: 1}.
#   - A list replaces the base's whole list.
"""
_ABOUT_PLAY = """\
# Logs call this game {}. Once it is a game of your own, add a line with `game:` and its name.
# If you change the rules of play (see docs/play.md), reword the printed ones too."""


def blank_text(path: Path) -> str:
    """A small whole game, titled after its file."""
    template = files(__package__).joinpath("blank.yaml").read_text(encoding="utf-8")
    title = _title(path.stem)
    names = f"title: {quoted(title)}"
    if path.stem.lower() in bundled_layouts():  # Or its logs would be taken for that game's.
        names += f"\ngame: my-{path.stem}"
    elif title == _ANY_TITLE:  # The log sheet prints the game's name too.
        names += "\ngame: my-game"
    return template.replace(f"title: {_ANY_TITLE}", names, 1)


def variant_text(path: Path, base: Design) -> str:
    """A variant that repeats its base's values, ready to edit. An example's `play` comes too."""
    link = _link(path, base.path)
    lines = [_ABOUT_VARIANTS, f"format: {FORMAT}", f"extends: {quoted(link)}"]
    lines.append(f"title: {quoted(base.title)}\n")
    for key in ("rules", "values"):
        if isinstance(values := base.tree.get(key), Map) and values:
            lines.append(entry_text(base.tree, key))
            break
    if base.play and base.path.resolve().parent == EXAMPLES:
        lines += [_ABOUT_PLAY.format(base.game_name), entry_text(base.tree, "play")]
    return "\n".join(lines)


def _link(path: Path, base: Path) -> str:
    """How the file at `path` names `base`: a bundled game by name, as that works anywhere."""
    base = base.resolve()
    with suppress(InputError):
        found = find_layout(base.stem, path.parent, Place(str(path))).resolve()
        if found == base and base in layouts_by_name().values():
            return base.stem
    try:
        return Path(os.path.relpath(base, path.parent.resolve())).as_posix()
    except ValueError:  # It is on another drive.
        return base.as_posix()


def _title(stem: str) -> str:
    """A title that the starter is sure to have the letters and the room for."""
    words = re.sub(r"[-_\s]+", " ", unicodedata.normalize("NFC", stem)).strip()
    title = words[:1].upper() + words[1:]
    try:
        width = sum(sum(run.advances) for run in shape_text(title, (text_typeface(),)))
    except BadValueError:
        return _ANY_TITLE
    return title if 0 < width <= _WIDEST_TITLE else _ANY_TITLE
