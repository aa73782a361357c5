"""Notices when a file that a layout was read from has changed."""

import asyncio
import os
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing
from pathlib import Path

from watchfiles import awatch

_QUIET_MS = 20
"""A save may be several writes and a rename. It is over after this long without one."""
_RECHECK_MS = 400
"""Network drives and some containers send no events, so files are also looked at this often."""


class StampedPaths(set[Path]):
    """A set of paths that remembers each file's time and size from when it was added."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        super().__init__()
        self._stamps: dict[Path, object] = {}
        for path in paths:
            self.add(path)

    def add(self, path: Path) -> None:
        if path not in self:
            super().add(path)
            self._stamps[path] = _stamp(path)

    def have_changed(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self._stamps.items())

    def folders(self) -> frozenset[Path]:
        """The folders to watch. A watch on a file would miss a new one renamed over it."""
        return frozenset(filter(os.path.isdir, {path.parent for path in self}))


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


async def file_changes(folders: Iterable[Path], stop: asyncio.Event) -> AsyncGenerator[None]:
    """Yield whenever something in the folders may have changed, until `stop` is set."""
    events = awatch(
        *folders,
        recursive=False,
        watch_filter=None,
        step=_QUIET_MS,
        debounce=_RECHECK_MS,
        rust_timeout=_RECHECK_MS,
        yield_on_timeout=True,
        stop_event=stop,
    )
    try:
        async with aclosing(events):
            async for _ in events:
                yield
    except (OSError, RuntimeError):
        # A folder has just gone, or the system has no watches left.
        while not stop.is_set():
            await asyncio.sleep(_RECHECK_MS / 1000)
            yield
