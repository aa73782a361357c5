"""Writing simulated games as a log that the referee can judge."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from boardgen.base.atomic_write import replacing, write_text
from boardgen.base.problems import error
from boardgen.base.user_files import wide_encoding
from boardgen.design import Design
from boardgen.design.revisions import FOLDER, revision_text

_HEADING = "# Games played by bots, with boardgen simulate.\n"
_NOT_TEXT_LOGS = {".yaml", ".yml", ".csv", ".tsv", ".xlsx"}


@contextmanager
def saving_log(path: Path, design: Design) -> Iterator[Callable[[str], object]]:
    """Yield a function that adds text. The file appears only if the block succeeds."""
    _check_target(path)
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        file.write(_HEADING)
        yield file.write
        file.flush()
        # Bundled rules too, as a later release may tune them.
        write_text(path.parent / FOLDER / f"{design.revision}.yaml", revision_text(design))


def _check_target(path: Path) -> None:
    if path.suffix.lower() in _NOT_TEXT_LOGS or str(path) == "-":
        raise error(f"cannot write a text log as {path}", hint="name a file such as games.log")
    if not path.exists():
        return
    if not path.is_file():
        raise error(f"{path} is not a file", hint="name a file such as games.log")
    with path.open("rb") as file:
        start = file.read(100_000)
    text = start.decode(wide_encoding(start) or "utf-8", errors="replace")
    if not text.startswith(_HEADING.strip()) and re.search(r"(?im)^\W*(game|players)\s*:", text):
        hint = "choose another name, or move that file away first"
        raise error(f"{path} holds games that were not simulated, so it is kept", hint=hint)
