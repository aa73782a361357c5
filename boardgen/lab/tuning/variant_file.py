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
from boardgen.layout.yaml.sheet_nodes import Spreadsheet
from boardgen.layout.yaml.tree import Map, plain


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
    data |= _patch(base.tree, tuned.tree, path.parent)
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


def _patch(old: Map, new: Map, folder: Path) -> dict[str, Any]:
    """What a variant must say to turn `old` into `new`. Maps merge, and a list is replaced."""
    if isinstance(new, Spreadsheet) and new.source != getattr(old, "source", None):
        return _other_sheet(new, folder)
    patch: dict[str, Any] = {key: None for key in old if key not in new}
    for key, value in new.items():
        if isinstance(before := old.get(key), Map) and isinstance(value, Map):
            patch |= {key: inner} if (inner := _patch(before, value, folder)) else {}
        elif (None if before is None else plain(before)) != plain(value):
            patch[key] = plain(value)
    return patch


def _other_sheet(sheet: Spreadsheet, folder: Path) -> dict[str, Any]:
    """The keys that name another spreadsheet, and the cells that --set has changed in it."""
    patch: dict[str, Any] = {key: plain(value) for key, value in sheet.source.items()}
    patch["from"] = _name_from(folder, Path(sheet.place.file))
    for name, row in zip(sheet, sheet.rows, strict=True):
        changed = {key: plain(cell) for key, cell in row.items() if cell.place.file == "--set"}
        patch |= {name: changed} if changed else {}
    return patch
