"""Records what a build wrote, in a hidden file beside each output, for the next build to read."""

import json
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from boardgen.base.files.output_files import would_be_lost
from boardgen.base.limits import MB
from boardgen.kit.build.drafts import Drafts
from boardgen.kit.model import Kit
from boardgen.layout.yaml.tree import plain
from boardgen.press.pdf.writer import is_untouched


class BuildRecord(NamedTuple):
    files: list[str]
    """Names of outputs. Only these are ever removed, so a user's own files are safe."""
    pages: list[str]
    """The digest of each page."""
    values: dict[str, Any]
    checksums: Mapping[str, str] = MappingProxyType({})
    """By file name, to tell whether the user has changed an output since."""

    def encoded(self) -> bytes:
        return json.dumps(self._asdict() | {"checksums": dict(self.checksums)}).encode()


def record_path(folder: Path, output: str) -> Path:
    return folder / f".{output}.json"


def read_record(path: Path) -> BuildRecord | None:
    try:
        record = BuildRecord(**json.loads(path.read_bytes()))
        if all(isinstance(name, str) for name in record.files + record.pages):
            names = [Path(name).name for name in record.files]
            return record._replace(files=names, checksums=dict(record.checksums))
    except (OSError, ValueError, TypeError):
        pass
    return None


def replace_record(
    path: Path,
    new: BuildRecord,
    written: Iterable[Path],
    drafts: Drafts,
    *,
    force: bool,
    tidy: bool = True,
) -> None:
    """Draft a build's record. Raises InputError if a `written` file would replace the user's.

    `tidy` removes what the previous build wrote and this one has not, unless it was changed.
    """
    old = read_record(path) or BuildRecord([], [], {})
    checksums = {file.name: _checksum(drafts.draft_of(file)) for file in written}
    for name, checksum in checksums.items():
        file = path.parent / name
        if not (force or _is_replaceable(file, old) or _checksum(file) == checksum):
            raise would_be_lost(file, "file")
    left_over = sorted(set(old.files) - set(new.files))
    if tidy:
        for file in (path.parent / name for name in left_over):
            if _is_replaceable(file, old):
                drafts.remove(file)
    else:
        new.files.extend(left_over)
        checksums = {**old.checksums, **checksums}
    drafts.write(path, new._replace(checksums=checksums).encoded())


def _is_replaceable(file: Path, record: BuildRecord) -> bool:
    if not file.is_file() or not file.stat().st_size:
        return True
    if file.name in record.checksums:
        return _checksum(file) == record.checksums[file.name]
    # The record was lost, or is from a release that kept no checksums.
    return is_untouched(file.read_bytes()) if file.suffix == ".pdf" else file.name in record.files


def _checksum(path: Path) -> str:
    """A checksum of a file's size and both ends, which is quick even on a huge PDF."""
    size = path.stat().st_size
    with path.open("rb") as file:
        start = zlib.crc32(file.read(MB))
        file.seek(max(MB, size - MB))
        return f"{size}-{zlib.crc32(file.read(), start):08x}"


def watched_values(kit: Kit) -> dict[str, Any]:
    """The values that --changed reports on, under the keys that --set takes."""
    tree = kit.design.tree
    others = {key: plain(tree[key]) for key in ("title", "values", "theme") if key in tree}
    return {"rules": kit.design.values, **others}


def changed_pages(old: list[str], new: list[str]) -> list[int]:
    """The indexes of the pages whose digests are new. A page that only moved is not one."""
    printed, changed = Counter(old), []
    for number, page in enumerate(new):
        printed[page] -= 1
        if printed[page] < 0:
            changed.append(number)
    return changed
