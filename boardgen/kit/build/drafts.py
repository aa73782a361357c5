"""Replaces all the files of a kit together, so that old and new ones are never mixed."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Self

from boardgen.base.files.atomic_write import spare_name, unwritable


class Drafts:
    """Files that take their places together when the block succeeds, and otherwise not at all."""

    def __init__(self) -> None:
        self._drafts: dict[Path, Path] = {}
        self._stale: list[Path] = []
        self._begun: set[Path] = set()

    def write(self, path: Path, data: bytes) -> None:
        with self.open(path) as file:
            file.write(data)

    @contextmanager
    def open(self, path: Path) -> Iterator[IO[bytes]]:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # Finds a file that a viewer holds open while every old file is still in place.
            with suppress(FileNotFoundError):
                path.open("r+b").close()
            with self._drafts.setdefault(path, spare_name(path)).open("wb") as file:
                yield file
        except OSError as cause:
            raise unwritable(path, cause) from None

    def draft_of(self, path: Path) -> Path:
        """Where what was written for `path` lies until the block ends."""
        return self._drafts[path]

    def remove(self, path: Path) -> None:
        self._stale.append(path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        try:
            if failure is None:
                self._commit()
        finally:
            for draft in self._drafts.values():
                with suppress(OSError):
                    draft.unlink()

    def _commit(self) -> None:
        """Rename every draft into place. Ctrl-C has to wait until all of them are there."""
        stop: BaseException | None = None
        while True:
            try:
                self._rename_the_rest()
                break
            except (KeyboardInterrupt, SystemExit) as signalled:
                stop = signalled
        if stop:
            raise stop

    def _rename_the_rest(self) -> None:
        for path, draft in self._drafts.items():
            try:
                if path not in self._begun or draft.exists():
                    self._begun.add(path)
                    draft.replace(path)
            except OSError as cause:
                raise unwritable(path, cause) from None
        for path in self._stale:
            with suppress(OSError):
                path.unlink()
