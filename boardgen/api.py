"""Offers `load` and `build`, the public functions for programs that use boardgen."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from boardgen.design import Design, load_design


def load(
    layout: str | Path, settings: Iterable[str] = (), allow: Iterable[str | Path] = ()
) -> Design:
    """A layout's checked rules. `layout` is a path or a bundled name; a setting is KEY=VALUE.

    `allow` are folders that the layout may use beside its own.
    """
    return load_design(layout, settings, allow)


def build(layout: str | Path, out: str | Path = "output", **options: Any) -> list[Path]:
    """Write a kit and return its files. `options` are the flags of `boardgen build`."""
    from boardgen.kit.build.builder import build_kit
    from boardgen.kit.options import Options

    formats = Options.for_formats(options.pop("format", None), **options)
    return [file for each in formats for file in build_kit(layout, Path(out), each).files]
