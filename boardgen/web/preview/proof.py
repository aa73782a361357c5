"""A proof is one version of a layout on one paper. Its faces are drawn only when needed."""

import secrets
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from boardgen.base import limits
from boardgen.base.problems import InputError, Problem, in_file_order
from boardgen.draw.digests import digest
from boardgen.kit.model import Faces, Kit
from boardgen.kit.options import Options
from boardgen.kit.placeholders.scope import PageNumbers
from boardgen.kit.print_run import PrintRun
from boardgen.layout.files import Files
from boardgen.layout.sizes import Size
from boardgen.press.sheet import Page
from boardgen.web.file_changes import StampedPaths


class _LazyFaces(Sequence[Faces]):
    def __init__(self, count: int, draw: Callable[[int], Faces]) -> None:
        self._count, self._draw = count, cache(draw)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, number: Any) -> Any:
        return self._draw(range(self._count)[number])


class _LazyKit(Kit):
    """A kit that draws a face, and so finds its mistakes, only when it is asked for."""

    rows_reported = limits.ROWS_REPORTED_IN_PREVIEW

    def draw_all(
        self, sizes: Iterable[Size], pages: PageNumbers, advance: Callable[[], None]
    ) -> Sequence[Faces]:
        all_sizes = list(sizes)

        def draw(number: int) -> Faces:
            faces, problems = self.draw(self.parts[number], all_sizes[number], pages)
            self._report(problems, self.parts[number])
            return faces

        return _LazyFaces(len(all_sizes), draw)


class Proof:
    """A kit to look at. It never raises a user's mistake: `problems` holds those found so far."""

    def __init__(self, files: Files, options: Options) -> None:
        self.id = secrets.token_hex(6)
        self.started = time.monotonic()
        self.options = options
        self.digests: list[str] = []
        """A hash of each piece that has been checked, by which the page finds what changed."""
        self.print_run: PrintRun | None = None
        self.sources = files.used = StampedPaths([files.layout.absolute()])
        self._folder = StampedPaths([files.layout.absolute().parent])
        self._fatal: tuple[Problem, ...] = ()
        self._unchecked: deque[int] = deque()
        try:
            self.print_run = PrintRun(_LazyKit(files, options, "quick"), options.jobs[0])
        except InputError as mistake:
            self._fatal = mistake.problems
            return
        parts = self.print_run.kit.parts
        self._unchecked.extend(range(len(parts)))
        # Most mistakes show on every piece of a component, so try one of each at once.
        firsts = {part.key: number for number, part in reversed(list(enumerate(parts)))}
        self._draw(firsts.values())

    @property
    def problems(self) -> tuple[Problem, ...]:
        kit = self.print_run.kit if self.print_run else None
        found = [*kit.traced(kit.problems), *kit.warnings] if kit else []
        return in_file_order([*self._fatal, *found])

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    @property
    def is_checked(self) -> bool:
        return not self._unchecked

    def is_stale(self) -> bool:
        # A new file, such as a missing base, may mend an error, so the folder counts too.
        return self.sources.have_changed() or (self.has_errors and self._folder.have_changed())

    def check(self, seconds: float) -> None:
        """Draw more of the pieces, to find their mistakes."""
        deadline = time.monotonic() + seconds
        while self._unchecked and time.monotonic() < deadline:
            number = self._unchecked.popleft()
            if self._draw([number]) and self.print_run:
                self.digests.append(digest(self.print_run.faces[number]))

    def face(self, number: int, side: int) -> Page | None:
        if not self.print_run or number >= len(self.print_run.faces) or not self._draw([number]):
            return None
        faces = self.print_run.faces[number][side : side + 1]
        return next((Page(face.width, face.height, face.marks) for face in faces), None)

    def sheet(self, number: int) -> Page | None:
        if not self.print_run or number >= len(self.print_run.sheets):
            return None
        pieces = (spot.piece.number for spot in self.print_run.sheets[number].placements)
        return next(self.print_run.pages([number])) if self._draw(pieces) else None

    def _draw(self, numbers: Iterable[int]) -> bool:
        """Draw these parts, and tell whether all of them could be drawn."""
        assert self.print_run
        try:
            return all([self.print_run.faces[number] for number in numbers])  # noqa: C419
        except InputError as mistake:
            self._fatal = mistake.problems
            self._unchecked.clear()
            return False
