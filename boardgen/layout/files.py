"""The files that a layout may use: those in its own folder tree, and the bundled ones."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from boardgen.base.bundled import FONTS, LAYOUTS
from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.base.user_files import unreadable

_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://|data:|file:|[\\/]{2}", re.IGNORECASE)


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
        self._open_to_all = [_real(path) for path in (layout.parent, LAYOUTS, FONTS, *allowed)]
        self._found: dict[tuple[str, str], Path | None] = {}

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

    def admit_base(self, base: Path, named_at: Place) -> Iterator[Problem]:
        """A variant may extend a layout anywhere, but never any other file, nor unannounced."""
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
        for path in (own, *(folder / relative for folder in (self.layout.parent, LAYOUTS, FONTS))):
            if self._permits(path, named_at):
                self.used.add(_real(path))
                # Unlike Path.is_file, this takes an impossible name for a missing file.
                if os.path.isfile(path):  # noqa: PTH113
                    return path
        return None

    def _permits(self, path: Path, named_at: Place) -> bool:
        real = _real(path)
        folders = [_real(Path(named_at.file).parent), *self._open_to_all]
        return any(real.is_relative_to(folder) for folder in folders)

    def _outside(self, name: str, named_at: Place) -> InputError:
        hint = "move it in beside the layout or, if you trust the layout, pass --allow FOLDER"
        return error(f"{name} is outside the layout's folder", named_at, hint)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
