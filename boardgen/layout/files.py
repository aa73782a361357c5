"""Finds the files that a layout names, and keeps it to its own folder and the bundled files."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path

from boardgen.base.arguments import one_or_several
from boardgen.base.bundled import FONTS, LAYOUTS
from boardgen.base.files.user_files import unreadable
from boardgen.base.problems import InputError, Place, error

_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://|data:|file:|[\\/]{2}", re.IGNORECASE)


def local_path(name: str, named_at: Place | None) -> Path:
    """A typed file name as a path on this system. A web address is refused."""
    if named_at and _ADDRESS.match(name):
        hint = "save the file beside the layout and give its name"
        raise error(f"{name} is an address, and boardgen fetches nothing", named_at, hint)
    if "\0" in name:
        raise error("this is not a file name", named_at)
    return Path(name.replace("\\", "/") if named_at else name)


class Files:
    """Finds the files that one layout names, and refuses those that it may not read."""

    other_places: Callable[[Path, Path, Path], Iterable[Path]] | None = None
    """Gives more paths to try, from a folder, a name and the file that holds the name."""

    def __init__(self, layout: Path, allowed: Iterable[str | Path] = ()) -> None:
        self.layout, self.allowed = layout, tuple(map(Path, one_or_several(allowed)))
        self.used: set[Path] = set()
        """Every file that was asked for, so that a preview knows what to watch."""
        self._real_paths: dict[Path, Path] = {}
        self._folders = [_real(at).parts for at in (layout.parent, LAYOUTS, FONTS, *self.allowed)]
        self._found: dict[tuple[str, str], Path | None] = {}
        self._includers: dict[str, Path] = {}

    def find(self, name: str, named_at: Place) -> Path | None:
        """The file that a name in a layout stands for, if there is one."""
        key = (name, named_at.file)
        if key not in self._found:
            self._found[key] = self._search(name, named_at)
        return self._found[key]

    def require(self, name: str, named_at: Place) -> Path:
        if path := self.find(name, named_at):
            return path
        raise self.missing(name, named_at)

    def missing(self, name: str, named_at: Place) -> InputError:
        """The error for a name that leads to no file."""
        path = Path(named_at.file).parent / local_path(name, named_at)
        if not self.permits(path.parent):  # A hint would name the files there.
            return error(f"there is no file {path}", named_at)
        return unreadable(path, FileNotFoundError(), named_at)

    def note_include(self, part: Path, layout: Path) -> None:
        """Record who includes a part, so that the files it names are also looked for there."""
        self._includers.setdefault(str(part), layout)

    def whole_of(self, file: str) -> Path:
        """The layout of which this file is an included part, or else the file itself."""
        return self._with_includers(file)[-1]

    def permits(self, path: Path) -> bool:
        """Whether a file may be read. A symbolic link counts as the file that it leads to."""
        parts = self._real(path).parts
        return any(parts[: len(folder)] == folder for folder in self._folders)

    def admit(self, path: Path, name: str, named_at: Place | None) -> None:
        """Refuse a file that may not be read, whether or not it is there."""
        if not self.permits(path):
            flag = f"--allow {self._real(path).parent}"
            hint = f"move it in beside the layout or, if you trust the layout, pass {flag}"
            raise error(f"{name} is outside the layout's folder", named_at, hint)

    def _search(self, name: str, named_at: Place) -> Path | None:
        relative = local_path(name, named_at)
        self.admit(Path(named_at.file).parent / relative, name, named_at)
        holders = (*self._with_includers(named_at.file), self.layout)
        folders = (*(holder.parent for holder in holders), LAYOUTS, FONTS)
        for path in chain.from_iterable(self._places(f, relative, named_at) for f in folders):
            if self.permits(path):
                self.used.add(self._real(path))
                # Unlike Path.is_file, this takes an impossible name for a missing file.
                if os.path.isfile(path):  # noqa: PTH113
                    return path
        return None

    def _places(self, folder: Path, name: Path, named_at: Place) -> Iterator[Path]:
        yield folder / name
        if self.other_places:
            yield from self.other_places(folder, name, Path(named_at.file))

    def _with_includers(self, file: str) -> list[Path]:
        """A file, the file that includes it, the one that includes that, and so on."""
        includer = self._includers.get(file)
        return [Path(file), *(self._with_includers(str(includer)) if includer else ())]

    def _real(self, path: Path) -> Path:
        """A path with its links followed. The cache is a plain dict, so that it can be pickled."""
        if path not in self._real_paths:
            self._real_paths[path] = _real(path)
        return self._real_paths[path]


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
