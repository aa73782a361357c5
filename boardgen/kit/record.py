"""What the previous build wrote, kept in a hidden file beside each of its outputs."""

import json
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from boardgen.kit.contents import Kit
from boardgen.layout.tree import plain


class BuildRecord(NamedTuple):
    files: list[str]
    """Names of outputs. Only these are ever removed, so a user's own files are safe."""
    pages: list[str]
    values: dict[str, Any]

    def encoded(self) -> bytes:
        return json.dumps(self._asdict()).encode()


def record_path(folder: Path, output: str) -> Path:
    return folder / f".{output}.json"


def read_record(path: Path) -> BuildRecord | None:
    try:
        record = BuildRecord(**json.loads(path.read_bytes()))
        if all(isinstance(name, str) for name in record.files + record.pages):
            return record._replace(files=[Path(name).name for name in record.files])
    except (OSError, ValueError, TypeError):
        pass
    return None


def watched_values(kit: Kit) -> dict[str, Any]:
    """The values that --changed reports on, under the keys that --set takes."""
    tree = kit.design.tree
    others = {key: plain(tree[key]) for key in ("title", "values", "theme") if key in tree}
    return {"rules": kit.design.values, **others}


def changed_pages(old: list[str], new: list[str], is_duplex: bool) -> list[int]:
    """A page that has only moved is not printed again. In duplex, a sheet's sides go together."""
    step = 2 if is_duplex else 1
    printed = Counter(tuple(old[start : start + step]) for start in range(0, len(old), step))
    changed: list[int] = []
    for start in range(0, len(new), step):
        sheet = tuple(new[start : start + step])
        printed[sheet] -= 1
        if printed[sheet] < 0:
            changed += range(start, start + step)
    return changed
