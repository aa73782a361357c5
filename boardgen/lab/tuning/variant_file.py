"""The short layout that `tune --out` writes: its base, and only what differs."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from boardgen.base.bundled import LAYOUTS, layouts_by_name
from boardgen.base.files.output_files import CHECKSUM
from boardgen.base.problems import printable
from boardgen.design import Design, find_layout
from boardgen.layout.yaml.tree import plain


class _Dumper(yaml.SafeDumper):
    """Layouts are read as text, so a value such as 12 needs no quotes to stay what it was."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        start: [(tag, pattern) for tag, pattern in kinds if tag.endswith((":null", ":merge"))]
        for start, kinds in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }


def variant_text(base: Design, tuned: Design, path: Path, comments: Iterable[str]) -> str:
    """The YAML of a variant that turns `base`, as its files have it, into `tuned`."""
    head = [f"# {printable(line)}" for line in comments]
    data = {"format": "1", "extends": _name_from(path.parent, base.path)}
    data |= _patch(plain(base.tree), plain(tuned.tree))
    parts = [
        yaml.dump(
            {key: value},
            Dumper=_Dumper,
            default_flow_style=None if isinstance(value, dict) else False,
            allow_unicode=True,
            sort_keys=False,
            width=100,
        )
        for key, value in data.items()
    ]
    return "\n".join([f"# Written by boardgen tune ({CHECKSUM}).", *head, "".join(parts)])


def folders_to_allow(base: Design, path: Path) -> list[Path]:
    """The folders that a variant at this path needs --allow for, to reach its base."""
    open_to_it = (path.parent.resolve(), LAYOUTS.resolve())
    folders = dict.fromkeys([base.path.parent, *base.files.allowed])
    return [each for each in folders if not any(map(each.resolve().is_relative_to, open_to_it))]


def _name_from(folder: Path, layout: Path) -> str:
    """How `extends` names a layout: by its bundled name if that finds it, or else by a path."""
    if layout in layouts_by_name().values() and find_layout(layout.stem, folder) == layout:
        return layout.stem
    try:
        return Path(os.path.relpath(layout.resolve(), folder.resolve())).as_posix()
    except ValueError:  # On Windows, it is on another drive.
        return layout.resolve().as_posix()


def _patch(old: Any, new: Any) -> dict[str, Any]:
    """What a variant must say to turn `old` into `new`. Maps merge, and a list is replaced."""
    patch: dict[str, Any] = {key: None for key in old if key not in new}
    for key, value in new.items():
        if (before := old.get(key)) != value:
            is_merged = isinstance(before, dict) and isinstance(value, dict)
            patch[key] = _patch(before, value) if is_merged else value
    return patch
