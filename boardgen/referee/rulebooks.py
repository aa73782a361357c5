"""Finding the rules that a log was played under."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from boardgen.base.bundled import bundled_layouts
from boardgen.base.problems import InputError, error
from boardgen.design import Design, find_layout, game_of, load_design
from boardgen.design.revisions import find_revision
from boardgen.games.refereeing import Notation

LOCAL_LAYOUTS = Path("layouts")
_CACHED = 64


class Rulebook(NamedTuple):
    design: Design
    notation: Notation


class Wanted(NamedTuple):
    """What a log's header says of its rules."""

    game: str
    folder: Path
    variant: str = ""
    revision: str = ""


def rulebook_of(design: Design) -> Rulebook:
    return Rulebook(design, game_of(design, "judge logs by").notation(design.rules))


def revision_in(text: str) -> str:
    """The kit may print a word before the hash."""
    return re.sub(r"^(?:rules|revision|rev\.?|\s)+", "", text.lower())


class RulebookCache:
    """Loads each set of rules once, and remembers what it could not find."""

    def __init__(self, revision_folders: Sequence[Path]) -> None:
        self._folders = list(revision_folders)
        self._found = lru_cache(maxsize=_CACHED)(self._search)
        self._loaded = lru_cache(maxsize=_CACHED)(_load)

    def find(self, wanted: Wanted) -> Rulebook | InputError:
        return self._found(wanted)

    def _search(self, wanted: Wanted) -> Rulebook | InputError:
        try:
            return rulebook_of(self._revision(wanted) if wanted.revision else self._current(wanted))
        except InputError as mistake:
            return mistake

    def _current(self, wanted: Wanted) -> Design:
        local = LOCAL_LAYOUTS / f"{wanted.game}.yaml"
        if wanted.variant:
            path = _variant(wanted)
        else:
            path = local if local.is_file() else bundled_layouts()[wanted.game]
        if isinstance(design := self._loaded(path), InputError):
            raise design
        return design

    def _revision(self, wanted: Wanted) -> Design:
        with suppress(InputError):
            if (design := self._current(wanted)).revision == wanted.revision:
                return design
        if saved := find_revision(wanted.revision, [*self._folders, wanted.folder, Path()]):
            return saved
        for other in map(self._loaded, _layouts_near(wanted)):
            if isinstance(other, Design) and other.revision == wanted.revision:
                return other
        raise error(
            f"cannot find the rules of revision {wanted.revision}",
            hint="`build` saves them in output/NAME/revisions: name that folder with --revisions, "
            "or judge the log under other rules with --layout",
        )


def _load(path: Path) -> Design | InputError:
    try:
        return load_design(path)
    except InputError as mistake:
        return mistake


def _layouts_near(wanted: Wanted) -> Iterator[Path]:
    yield bundled_layouts()[wanted.game]
    for folder in (LOCAL_LAYOUTS, wanted.folder, Path()):
        yield from sorted(folder.glob("*.yaml"))[:_CACHED]


def _variant(wanted: Wanted) -> Path:
    """As typed, if there is such a file; otherwise in whatever case the folder has it."""
    name = wanted.variant.replace("\\", "/").strip("\"'")
    try:
        return find_layout(name, wanted.folder)
    except InputError:
        path = wanted.folder
        for part in Path(name).parts:
            spellings = (part.lower(), f"{part.lower()}.yaml")
            path = next((e for e in path.glob("*") if e.name.lower() in spellings), path / part)
        if path.is_file():
            return path
        if name.lower() in bundled_layouts():
            return bundled_layouts()[name.lower()]
        raise
