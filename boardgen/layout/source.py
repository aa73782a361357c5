"""Finding a layout and its bases, and reading them into one tree."""

from collections.abc import Collection, Iterable
from pathlib import Path

from boardgen.base import limits
from boardgen.base.bundled import bundled_layouts
from boardgen.base.problems import Place, Problem, error, suggest
from boardgen.base.user_files import read_text
from boardgen.layout.files import Files, local_path
from boardgen.layout.overrides import apply_setting, merge
from boardgen.layout.tree import Map, Null, Scalar
from boardgen.layout.yaml_parser import parse_yaml

FORMAT = 1
SUFFIXES = (".yaml", ".yml")


def layouts_in(folder: Path) -> list[Path]:
    found = (path for path in folder.glob("*") if path.suffix.lower() in SUFFIXES)
    return sorted(path for path in found if not path.name.startswith("."))


def layouts_at_hand() -> list[Path]:
    """What a command works on when it is given no layout."""
    return layouts_in(Path("layouts")) or list(bundled_layouts().values())


def find_layout(name: str | Path, folder: Path = Path(), named_at: Place | None = None) -> Path:
    """A path from `folder`, with or without its suffix, or the name of a layout.

    A name is looked for in the `layouts` folder there, and then among the bundled games.
    """
    path = folder / local_path(str(name), named_at)
    asking = Path(named_at.file).resolve() if named_at else None
    stems = [str(path), str(folder / "layouts" / name)]
    try:
        for candidate in [path, *(Path(stem + suffix) for stem in stems for suffix in SUFFIXES)]:
            # pole-race.yaml may extend the bundled game of the same name.
            if candidate.is_file() and (candidate == path or candidate.resolve() != asking):
                return candidate
        nearby = [other.name for other in layouts_in(path.parent)]
    except OSError as cause:
        raise error(f"cannot read {path}: {cause.strerror}", named_at) from None
    if bundled := bundled_layouts().get(str(name)):
        return bundled
    hint = suggest(path.name, [*bundled_layouts(), *nearby])
    raise error(f"there is no layout {name}", named_at, hint)


def read_tree(
    files: Files, settings: Iterable[str], top_keys: Collection[str], problems: list[Problem]
) -> Map:
    root = _read_with_bases(files.layout, None, (), files, problems)
    for setting in settings:
        root = apply_setting(root, setting, top_keys, problems)
    return root


def _read_with_bases(
    path: Path,
    named_at: Place | None,
    chain: tuple[Path, ...],
    files: Files,
    problems: list[Problem],
) -> Map:
    if path.resolve() in [link.resolve() for link in chain]:
        circle = " > ".join(link.name for link in (*chain, path))
        raise error(f"extends runs in a circle: {circle}", named_at, "remove one of these links")
    if len(chain) > limits.EXTENDS_DEPTH:
        raise error(f"extends is over the limit of {limits.EXTENDS_DEPTH} layouts", named_at)
    files.used.add(path.resolve())
    root = _read_one(path, named_at, problems)
    name = root.pop("extends", None)
    if name is None or isinstance(name, Null):
        return root
    if not isinstance(name, Scalar):
        raise error("extends takes one layout", name.place, "give a bundled name or a path")
    base = find_layout(name, path.parent, name.place)
    problems += files.admit_base(base, name.place)
    return merge(
        _read_with_bases(base, name.place, (*chain, path), files, problems), root, problems
    )


def _read_one(path: Path, named_at: Place | None, problems: list[Problem]) -> Map:
    root = parse_yaml(read_text(path, limits.LAYOUT_BYTES, named_at), str(path), problems)
    if not isinstance(root, Map):
        what = "this file is empty" if root == "" else "this is not a layout"
        raise error(what, root.place, "a layout has keys such as format, title and components")
    version = root.get("format")
    if version is not None and version not in (str(FORMAT), f"{FORMAT}.0"):
        hint = f"write format: {FORMAT}, or upgrade boardgen if the layout is from a later one"
        raise error(f"this boardgen reads format {FORMAT}, not {version}", version.place, hint)
    return root
