"""Writing simulated games as a log that the referee can judge."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from boardgen.base.files.output_files import CHECKSUM, OwnFile
from boardgen.base.problems import error
from boardgen.design import Design
from boardgen.design.revisions import save_revision

_HEADING = f"# Games played by bots, with boardgen simulate. ({CHECKSUM})\n"
_NOT_TEXT_LOGS = {".yaml", ".yml", ".csv", ".tsv", ".xlsx"}


@contextmanager
def saving_log(
    path: Path, design: Design, force: bool = False
) -> Iterator[Callable[[str], object]]:
    """Yield a function that adds text. The file appears only if the block succeeds."""
    if path.suffix.lower() in _NOT_TEXT_LOGS or str(path) == "-":
        hint = "name a file such as games.log; --force does not change this"
        raise error(f"cannot write a text log as {path}", hint=hint)
    with OwnFile(path, "simulated log", force).writing() as file:
        file.write(_HEADING)
        yield file.write
        file.flush()
        # Bundled rules too, as a later release may tune them.
        save_revision(design, path.parent)
