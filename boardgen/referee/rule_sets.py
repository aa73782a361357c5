"""Finds the rules that a log was played under."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from boardgen.base.bundled import bundled_layouts, layouts_by_name
from boardgen.base.message_words import guess
from boardgen.base.problems import InputError, Problem, error
from boardgen.design import Design, find_layout, load_design
from boardgen.design.migrations import as_first_released
from boardgen.design.revisions import saved_revisions
from boardgen.layout.files import Files, local_path
from boardgen.layout.yaml.source import layouts_in
from boardgen.referee.input.lines import word
from boardgen.referee.input.log_access import PROJECT_FOLDERS, LogAccess
from boardgen.referee.notation.game_notation import Notation

_CACHED = 64


class RuleSet(NamedTuple):
    """A design, with the notation in which its logs are read."""

    design: Design
    notation: Notation | None
    """None for a layout with no `play`."""


class UnknownGameError(InputError):
    """No layout goes by the name on a `game:` line."""


class Wanted(NamedTuple):
    """What a log's header says of its rules."""

    game: str
    folder: Path
    variant: str = ""
    revision: str = ""


def rule_set_of(design: Design) -> RuleSet:
    return RuleSet(design, Notation(design) if design.play else None)


def is_called(name: str, written: str) -> bool:
    """Whether a log's spelling stands for a name, apart from case, spaces and hyphens."""
    return _plain(name) == _plain(written)


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", word(name))


def revision_in(text: str) -> str:
    """The code on a `rules:` line, without a word that the kit prints before it."""
    return re.sub(r"^(?:rules|revision|rev\.?|\s)+", "", text.lower())


def is_game_of(design: Design, written: str) -> bool:
    """Whether a log's `game:` line names this design."""
    return any(is_called(name, written) for name in (design.game_name, design.name, design.title))


class RuleSetCache:
    """Loads each set of rules once, and remembers what it could not find."""

    def __init__(
        self, revision_folders: Sequence[Path], allowed: Sequence[Path], given: Design | None = None
    ) -> None:
        """`given` is the layout of --layout, in which a revision may be found too."""
        self._folders, self._allowed = list(revision_folders), allowed
        self._given = [given.files] if given else []
        self.find = lru_cache(maxsize=_CACHED)(self._search)
        self._loaded = lru_cache(maxsize=_CACHED)(self._load)

    def access(self, wanted: Wanted) -> LogAccess:
        return LogAccess(wanted.folder, self._allowed)

    def _search(self, wanted: Wanted) -> RuleSet | InputError:
        access = self.access(wanted)
        try:
            with access.without_outside_warnings():
                design = self._revision(wanted) if wanted.revision else self._current(wanted)
            return rule_set_of(design)
        except UnknownGameError as mistake:
            return mistake
        except InputError as mistake:
            return access.without_quotes(mistake)

    def _load(self, path: Path) -> Design | InputError:
        try:
            return load_design(path, allowed=self._allowed)
        except InputError as mistake:
            return mistake

    def _current(self, wanted: Wanted) -> Design:
        if isinstance(design := self._loaded(self._layout(wanted)), InputError):
            raise design
        return design

    def _layout(self, wanted: Wanted) -> Path:
        """The file that a log's `variant:` names, or else its `game:`."""
        access = self.access(wanted)
        path = _variant(wanted, access) if wanted.variant else self._named(wanted)
        if not access.may_judge_by(path):
            raise access.refusal(path, wanted.variant or str(path))
        return path

    def _named(self, wanted: Wanted) -> Path:
        """A file of the game's name, a layout that has it as `game:`, or else a bundled one."""
        for folder in _folders(wanted):
            if named := [path for path in layouts_in(folder) if is_called(path.stem, wanted.game)]:
                return named[0]
        by_name = layouts_by_name()
        bundled = next((by_name[name] for name in by_name if is_called(name, wanted.game)), None)
        if bundled and bundled in bundled_layouts().values():  # An example gives way to a copy.
            return bundled
        loaded = map(self._loaded, self._layouts_near(wanted))
        designs = [design for design in loaded if isinstance(design, Design)]
        fitting = [
            design
            for design in designs
            if is_called(design.game_name, wanted.game)
            if not (bundled and bundled.resolve() in design.files.used)
        ]
        # Variants share their game's name, and are made of more files than it is.
        if nearest := [each for each in fitting if each.path.parent == fitting[0].path.parent]:
            return min(nearest, key=lambda design: len(design.files.used)).path
        if bundled:
            return bundled
        own = (design.game_name for design in designs if design.play)
        hint = guess(wanted.game, dict.fromkeys([*bundled_layouts(), *own, *by_name]))
        if not hint.endswith("?"):
            hint += " Put your own layout beside the log, or name it with --layout."
        raise UnknownGameError(Problem(f'there is no game "{wanted.game}"', hint=hint))

    def _layouts_near(self, wanted: Wanted) -> list[Path]:
        paths = (path for folder in _folders(wanted) for path in layouts_in(folder)[:_CACHED])
        return list(filter(self.access(wanted).may_judge_by, paths))

    def _revision(self, wanted: Wanted) -> Design:
        """The design with a log's revision. If two games share it, the log's own comes first."""
        others, mistakes = [], list[InputError]()
        for design in self._with_revision(wanted, mistakes):
            if is_game_of(design, wanted.game):
                return design
            others.append(design)
        if others:
            return others[0]
        if mistakes:
            raise mistakes[0]
        raise error(
            f"cannot find the rules of revision {wanted.revision}",
            hint="`build` saves them in output/NAME/revisions: name that folder with --revisions, "
            "or judge the log under other rules with --layout",
        )

    def _with_revision(self, wanted: Wanted, mistakes: list[InputError]) -> Iterator[Design]:
        """All the rules that have the log's code, the surest first."""
        code, paths = wanted.revision, []
        with suppress(InputError):
            paths.append(self._layout(wanted))
            if (design := self._current(wanted)).revision == code:
                yield design
        try:
            yield from saved_revisions(code, [*self._folders, wanted.folder, Path()])
        except InputError as mistake:
            mistakes.append(mistake)
        bundled = (path for name, path in layouts_by_name().items() if is_called(name, wanted.game))
        paths = list(dict.fromkeys([*paths, *bundled, *self._layouts_near(wanted)]))
        for loaded in map(self._loaded, paths):
            if isinstance(loaded, Design) and loaded.revision == code:
                yield loaded
        for files in [*self._given, *(Files(path, self._allowed) for path in paths)]:
            yield from (old for old in as_first_released(files) if old.revision == code)


def _folders(wanted: Wanted) -> list[Path]:
    """Where `find_layout` looks for a name: from the log's folder, and from the current one."""
    starts = (wanted.folder, Path())
    return list(dict.fromkeys(start / folder for start in starts for folder in PROJECT_FOLDERS))


def _variant(wanted: Wanted, access: LogAccess) -> Path:
    """The file that `variant:` names, in another case of letters if need be."""
    name = wanted.variant.replace("\\", "/").strip("\"'")
    typed = wanted.folder / local_path(name, None)
    if not access.may_judge_by(typed):
        raise access.refusal(typed, wanted.variant)
    try:
        return find_layout(name, wanted.folder)
    except InputError:
        path = wanted.folder
        for part in Path(name).parts:
            spellings = (part.lower(), f"{part.lower()}.yaml")
            path = next((e for e in path.glob("*") if e.name.lower() in spellings), path / part)
        if path.is_file():
            return path
        if name.lower() in layouts_by_name():
            return layouts_by_name()[name.lower()]
        if access.permits(typed.parent):
            raise
        # The usual hint would name the files in that folder.
        raise error(f"there is no layout {name}") from None
