"""Writing simulated games as a log that the referee can judge."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from boardgen.base.bundled import bundled_layouts
from boardgen.base.problems import InputError, error
from boardgen.base.reading import wide_encoding
from boardgen.base.writing import replacing, write_text
from boardgen.design import Design, load_design
from boardgen.design.revisions import FOLDER, revision_text
from boardgen.lab.simulating import game_of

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
        if not _is_bundled(design):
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


def _is_bundled(design: Design) -> bool:
    """The referee knows the bundled rules. Any others must be saved where it will look."""
    with suppress(InputError):
        return load_design(bundled_layouts()[game_of(design).name]).revision == design.revision
    return False
