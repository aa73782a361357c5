"""Finds a layout, its base and the files that it includes, and reads them into one tree."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from boardgen.base import limits
from boardgen.base.bundled import COMMON_PARTS, bundled_layouts, layouts_by_name
from boardgen.base.files.user_files import read_text
from boardgen.base.problems import InputError, Place, Problem, error, suggest
from boardgen.layout.files import Files, local_path
from boardgen.layout.yaml.overrides import merge
from boardgen.layout.yaml.parser import parse_yaml
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq

FORMAT = 1
SUFFIXES = (".yaml", ".yml")


def layouts_in(folder: Path) -> list[Path]:
    found = (path for path in folder.glob("*") if path.suffix.lower() in SUFFIXES)
    return sorted(path for path in found if not path.name.startswith("."))


def default_layouts() -> list[Path]:
    """What a command works on when it is given no layout. A part of another is left out."""
    found = layouts_in(Path("layouts"))
    parts = {part.resolve() for path in found for part in _parts_of(path)}
    whole = [path for path in found if path.resolve() not in parts]
    return whole or found or list(bundled_layouts().values())


def _parts_of(path: Path) -> Iterator[Path]:
    # A mistake is reported when the layout itself is read.
    with suppress(InputError):
        Files(path).admit(path, str(path), None)
        for name in _included_names(read_layer(path, None, []).get("include"), []):
            yield find_layout(name, path.parent, name.place)


def find_layout(
    name: str | Path,
    folder: Path = Path(),
    named_at: Place | None = None,
    files: Files | None = None,
) -> Path:
    """A path from `folder`, with or without its suffix, or the name of a layout.

    A name is looked for in the `layouts` folder there, and then among the bundled ones.
    Where a layout gives the name, its `files` say what it may use.
    """
    path, *others = _candidates(name, folder, named_at)
    if files:
        files.admit(path, str(name), named_at)
    asking = Path(named_at.file).resolve() if named_at else None
    try:
        for candidate in [path, *others]:
            # pole-race.yaml may extend the bundled game of the same name.
            if candidate.is_file() and (candidate == path or candidate.resolve() != asking):
                if files:
                    files.admit(candidate, str(name), named_at)
                return candidate
        may_list = not files or files.permits(path.parent)
        nearby = [other.name for other in layouts_in(path.parent)] if may_list else []
    except OSError as cause:
        raise error(f"cannot read {path}: {cause.strerror}", named_at) from None
    if bundled := layouts_by_name().get(str(name)) or (named_at and _bundled_part(str(name))):
        return bundled
    hint = suggest(path.name, [*layouts_by_name(), *nearby])
    raise error(f"there is no layout {name}", named_at, hint)


def first_base(layout: Path) -> Path:
    """The layout at the far end of a chain of `extends`, which must have been read already."""
    while name := _base_name(read_layer(layout, None, []).get("extends")):
        layout = find_layout(name, layout.parent, name.place)
    return layout


def _candidates(name: str | Path, folder: Path, named_at: Place | None) -> list[Path]:
    path = folder / local_path(str(name), named_at)
    stems = [str(path), str(folder / "layouts" / name)]
    return [path, *(Path(stem + suffix) for stem in stems for suffix in SUFFIXES)]


def _bundled_part(name: str) -> Path | None:
    """A file of a bundled layout, such as pole-race/theme.yaml, or a part for any layout."""
    for part in layouts_in(COMMON_PARTS):
        if name in (part.name, part.stem):
            return part
    for game, layout in layouts_by_name().items():
        for part in layouts_in(layout.with_suffix("")):
            if name in (f"{game}/{part.name}", f"{game}/{part.stem}"):
                return part
    return None


def read_layers(files: Files, problems: list[Problem]) -> list[Map]:
    """Each file of the layout, in the order in which they apply."""
    files.admit(files.layout, f"the file that {files.layout} links to", None)
    reader = _LayerReader(files, problems)
    reader.read(files.layout, None, ())
    return reader.layers


def merged(layers: Iterable[Map], problems: list[Problem]) -> Map:
    """One tree, with each file laid over those before it."""
    root, *others = layers
    for layer in others:
        root = merge(root, layer, problems)
        root.place = layer.place
    return root


class _LayerReader:
    """Lists files in the order that they apply: a file's base, what it includes, and itself."""

    def __init__(self, files: Files, problems: list[Problem]) -> None:
        self.files, self.problems = files, problems
        self.layers: list[Map] = []
        self._seen: set[Path] = set()

    def read(self, path: Path, named_at: Place | None, chain: tuple[Path, ...]) -> None:
        self.files.used.add(real := path.resolve())
        # Read again, a base that two files share would undo the changes of the first.
        if real in self._seen:
            return
        self._seen.add(real)
        layer, chain = read_layer(path, named_at, self.problems), (*chain, path)
        if base := _base_name(layer.pop("extends", None)):
            self.read(self._linked("extends", base, chain), base.place, chain)
        mistakes: list[Problem] = []
        for name in _included_names(layer.pop("include", None), mistakes):
            try:
                part = self._linked("include", name, chain)
                self.files.note_include(part, path)
                self.read(part, name.place, chain)
            except InputError as mistake:
                mistakes += mistake.problems
        if mistakes:
            raise InputError(*mistakes)
        self.layers.append(layer)

    def _linked(self, key: str, name: Scalar, chain: tuple[Path, ...]) -> Path:
        """The file that `extends` or `include` names in the last file of the chain."""
        folder = chain[-1].parent
        try:
            path = find_layout(name, folder, name.place, self.files)
        except InputError:
            # A preview then notices when the file is made.
            for candidate in filter(self.files.permits, _candidates(name, folder, name.place)):
                self.files.used.add(candidate.absolute())
            raise
        if path.resolve() in [link.resolve() for link in chain]:
            circle = " > ".join(link.name for link in (*chain, path))
            hint = "remove one of these links"
            raise error(f"{key} runs in a circle: {circle}", name.place, hint)
        if len(chain) > limits.EXTENDS_DEPTH:
            raise error(f"{key} is over the limit of {limits.EXTENDS_DEPTH} layouts", name.place)
        return path


def _base_name(node: Node | None) -> Scalar | None:
    if node is None or isinstance(node, Null):
        return None
    if not isinstance(node, Scalar) or not node:
        hint = "give a bundled name or a path; to add more files, list them under include"
        raise error("extends takes one layout", node.place, hint)
    return node


def _included_names(node: Node | None, problems: list[Problem]) -> Iterator[Scalar]:
    if node is None or isinstance(node, Null):
        return
    for name in node if isinstance(node, Seq) else [node]:
        if isinstance(name, Scalar) and name and not isinstance(name, Null):
            yield name
        else:
            hint = "for example: include: [rules.yaml, cards.yaml]"
            problems.append(Problem("include takes a file, or a list of files", name.place, hint))


def read_layer(path: Path, named_at: Place | None, problems: list[Problem]) -> Map:
    """One file of a layout, without those that it extends or includes."""
    root = parse_yaml(read_text(path, limits.LAYOUT_BYTES, named_at), str(path), problems)
    if not isinstance(root, Map):
        what = "this file is empty" if root == "" else "this is not a layout"
        raise error(what, root.place, "a layout has keys such as format, title and components")
    version = root.get("format")
    if version is not None and version not in (str(FORMAT), f"{FORMAT}.0"):
        hint = f"write format: {FORMAT}, or upgrade boardgen if the layout is from a later one"
        raise error(f"this boardgen reads format {FORMAT}, not {version}", version.place, hint)
    return root
