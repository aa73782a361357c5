"""Puts a new layout where the other commands will find it, and never over another file."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from boardgen.base.files.atomic_write import unwritable, write_text
from boardgen.base.problems import InputError, error
from boardgen.design import load_design
from boardgen.layout.yaml.source import SUFFIXES, layouts_in
from boardgen.starter.schema import SCHEMA_NAME, editor_line, schema_name, schema_text
from boardgen.starter.texts import blank_text, variant_text

_LAYOUTS = Path("layouts")
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*\\]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


def create_layout(name: str, base: str | None = None, allowed: Sequence[Path] = ()) -> Path:
    """Write a new layout, and a schema beside it unless one is there. Returns the layout's path."""
    path = _path_for(name)
    design = None if base is None else load_design(base, (), allowed)
    text = variant_text(path, design) if design else blank_text(path)
    shaped = design if design and "shape" in design.tree else None
    schema = path.with_name(schema_name(path) if shaped else SCHEMA_NAME)
    _create(path, f"{editor_line(schema.name)}\n{text}")
    if not os.path.lexists(schema):
        write_text(schema, schema_text(shaped))
    return path


def _path_for(name: str) -> Path:
    """Where a new layout goes: a path as typed, and a bare name in ./layouts if that is used."""
    path = Path(name)
    has_suffix = path.suffix.lower() in SUFFIXES
    _check_stem("" if name.endswith(("/", os.sep)) else path.stem if has_suffix else path.name)
    if has_suffix:
        return path
    is_bare = path.name == name
    for folder in (path.parent, _LAYOUTS) if is_bare else (path.parent,):
        for twin in (folder / (path.name + suffix) for suffix in SUFFIXES):
            if os.path.lexists(twin):
                raise _taken(twin)
    folder = _LAYOUTS if is_bare and layouts_in(_LAYOUTS) else path.parent
    return folder / (path.name + SUFFIXES[0])


def _check_stem(stem: str) -> None:
    """Refuse a name that some system could not use for a file or a folder."""
    if not stem.strip():
        raise error("the layout needs a name", hint="for example: boardgen new my-game")
    if _NOT_ON_WINDOWS.search(stem) or not stem.isprintable() or stem != stem.strip(". "):
        hint = "use letters, digits and hyphens; the title inside the file can be anything"
        raise error(f"'{stem}' cannot be a file name on every system", hint=hint)


def _create(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("x", encoding="utf-8", newline="\n")
    except OSError as cause:
        raise _taken(path) if os.path.lexists(path) else unwritable(path, cause) from None
    try:
        with file:
            file.write(text)
    except OSError as cause:
        path.unlink()
        raise unwritable(path, cause) from None


def _taken(path: Path) -> InputError:
    return error(f"{path} already exists", hint="choose another name: nothing is overwritten")
