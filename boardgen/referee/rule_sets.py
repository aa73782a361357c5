"""Finding the rules that a log was played under."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from boardgen.base.bundled import EXAMPLES, layouts_by_name
from boardgen.base.message_words import guess
from boardgen.base.problems import InputError, Problem, error
from boardgen.design import Design, find_layout, load_design
from boardgen.design.revisions import find_revision
from boardgen.games import GAMES
from boardgen.layout.source import layouts_in
from boardgen.referee.lines import word
from boardgen.referee.notation import Notation

LOCAL_LAYOUTS = Path("layouts")
_CACHED = 64


class RuleSet(NamedTuple):
    design: Design
    notation: Notation | None
    """None for a layout with no `play`."""


class UnknownGameError(InputError):
    """No layout goes by the name on a `game:` line."""


class Wanted(NamedTuple):
    """What a log's header says of its rules."""

    game: str
    folder: Path
    variant: str = ""
    revision: str = ""


def rule_set_of(design: Design) -> RuleSet:
    return RuleSet(design, Notation(design) if design.play else None)


def is_called(name: str, written: str) -> bool:
    """Case, spaces and hyphens make no difference."""
    return _plain(name) == _plain(written)


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", word(name))


def revision_in(text: str) -> str:
    """The kit may print a word before the hash."""
    return re.sub(r"^(?:rules|revision|rev\.?|\s)+", "", text.lower())


class RuleSetCache:
    """Loads each set of rules once, and remembers what it could not find."""

    def __init__(self, revision_folders: Sequence[Path]) -> None:
        self._folders = list(revision_folders)
        self._found = lru_cache(maxsize=_CACHED)(self._search)
        self._loaded = lru_cache(maxsize=_CACHED)(_load)

    def find(self, wanted: Wanted) -> RuleSet | InputError:
        return self._found(wanted)

    def _search(self, wanted: Wanted) -> RuleSet | InputError:
        try:
            return rule_set_of(self._revision(wanted) if wanted.revision else self._current(wanted))
        except InputError as mistake:
            return mistake

    def _current(self, wanted: Wanted) -> Design:
        path = _variant(wanted) if wanted.variant else self._named(wanted)
        if isinstance(design := self._loaded(path), InputError):
            raise design
        return design

    def _named(self, wanted: Wanted) -> Path:
        """In each folder, a file of the game's name comes before one that has it as `game:`."""
        for name in GAMES:
            if is_called(name, wanted.game):
                # Old logs must not change their verdict for a variant that lies beside them.
                local = LOCAL_LAYOUTS / f"{name}.yaml"
                return local if local.is_file() else layouts_by_name()[name]
        known = list(GAMES)
        for folder in _folders(wanted):
            paths = layouts_in(folder)
            if named := [path for path in paths if is_called(path.stem, wanted.game)]:
                return named[0]
            designs = [
                each for each in map(self._loaded, paths[:_CACHED]) if isinstance(each, Design)
            ]
            fitting = [design for design in designs if is_called(design.game_name, wanted.game)]
            # Variants share their game's name, and are made of more files than it is.
            if fitting:
                return min(fitting, key=lambda design: len(design.files.used)).path
            known += [design.game_name for design in designs if design.play]
        hint = guess(wanted.game, dict.fromkeys(known))
        if not hint.endswith("?"):
            hint += " Put your own layout beside the log, or name it with --layout."
        raise UnknownGameError(Problem(f'there is no game "{wanted.game}"', hint=hint))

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
    bundled = layouts_by_name().values()
    yield from (path for path in bundled if is_called(path.stem, wanted.game))
    for folder in (LOCAL_LAYOUTS, wanted.folder, Path()):
        yield from layouts_in(folder)[:_CACHED]


def _folders(wanted: Wanted) -> list[Path]:
    return list(dict.fromkeys([wanted.folder, LOCAL_LAYOUTS, Path(), EXAMPLES]))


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
        if name.lower() in layouts_by_name():
            return layouts_by_name()[name.lower()]
        raise
