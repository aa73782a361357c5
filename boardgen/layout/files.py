"""The files that a layout may use: those in its own folder tree, and the bundled ones."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from boardgen.base.bundled import FONTS, LAYOUTS
from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.base.user_files import unreadable

_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://|data:|file:|[\\/]{2}", re.IGNORECASE)
_MOVED_ART = {
    LAYOUTS / "art" / game: LAYOUTS / game / "art" for game in ("pole-race", "polar-rollers")
}
"""Where stored layouts look for the bundled games' pictures, and where those are kept."""


def local_path(name: str, named_at: Place | None) -> Path:
    """A name as a path here, whichever system it was typed on."""
    if named_at and _ADDRESS.match(name):
        hint = "save the file beside the layout and give its name"
        raise error(f"{name} is an address, and boardgen fetches nothing", named_at, hint)
    if not name.isprintable() and "\0" in name:
        raise error("this is not a file name", named_at)
    return Path(name.replace("\\", "/") if named_at else name)


class Files:
    def __init__(self, layout: Path, allowed: Iterable[Path] = ()) -> None:
        self.layout = layout
        self.used: set[Path] = set()
        """Every file that was asked for, so that a preview knows what to watch."""
        self._real_paths: dict[Path, Path] = {}
        self._open_to_all = [_real(path) for path in (layout.parent, LAYOUTS, FONTS, *allowed)]
        self._found: dict[tuple[str, str], Path | None] = {}
        self._includers: dict[str, Path] = {}

    def find(self, name: str, named_at: Place) -> Path | None:
        key = (name, named_at.file)
        if key not in self._found:
            self._found[key] = self._search(name, named_at)
        return self._found[key]

    def require(self, name: str, named_at: Place) -> Path:
        if path := self.find(name, named_at):
            return path
        raise self.missing(name, named_at)

    def missing(self, name: str, named_at: Place) -> InputError:
        path = Path(named_at.file).parent / local_path(name, named_at)
        return unreadable(path, FileNotFoundError(), named_at)

    def note_include(self, part: Path, layout: Path) -> None:
        """An included file may use whatever the file that includes it may."""
        self._includers.setdefault(str(part), layout)

    def whole_of(self, file: str) -> Path:
        """The layout of which this file is an included part, or else the file itself."""
        return self.whole_of(str(self._includers[file])) if file in self._includers else Path(file)

    def admit_layout(self, base: Path, named_at: Place) -> Iterator[Problem]:
        """A layout anywhere may be extended or included, but no other file, nor unannounced."""
        if self._permits(base, named_at):
            return
        if _real(base).suffix.lower() not in (".yaml", ".yml"):
            raise self._outside(str(base), named_at)
        message = f"this builds on {_real(base)}, which is outside the layout's folder"
        yield Problem(message, named_at, "--allow FOLDER accepts it without a word", "warning")

    def _search(self, name: str, named_at: Place) -> Path | None:
        relative = local_path(name, named_at)
        own = Path(named_at.file).parent / relative
        if not self._permits(own, named_at):
            raise self._outside(name, named_at)
        folders = chain(self._folders_of(named_at.file), (self.layout.parent, LAYOUTS, FONTS))
        for path in _with_moved_art(folder / relative for folder in folders):
            if self._permits(path, named_at):
                self.used.add(self._real(path))
                # Unlike Path.is_file, this takes an impossible name for a missing file.
                if os.path.isfile(path):  # noqa: PTH113
                    return path
        return None

    def _folders_of(self, file: str) -> Iterator[Path]:
        """A file's own folder, and then those of the files that include it."""
        yield Path(file).parent
        if includer := self._includers.get(file):
            yield from self._folders_of(str(includer))

    def _permits(self, path: Path, named_at: Place) -> bool:
        real = self._real(path)
        folders = chain(self._open_to_all, map(self._real, self._folders_of(named_at.file)))
        return any(real.parts[: len(folder.parts)] == folder.parts for folder in folders)

    def _real(self, path: Path) -> Path:
        """Kept in a plain dict, as `Files` is pickled for worker processes."""
        if path not in self._real_paths:
            self._real_paths[path] = _real(path)
        return self._real_paths[path]

    def _outside(self, name: str, named_at: Place) -> InputError:
        hint = "move it in beside the layout or, if you trust the layout, pass --allow FOLDER"
        return error(f"{name} is outside the layout's folder", named_at, hint)


def _with_moved_art(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        yield path
        real = _real(path)
        for old, new in _MOVED_ART.items():
            if real.is_relative_to(old):
                yield new / real.relative_to(old)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
