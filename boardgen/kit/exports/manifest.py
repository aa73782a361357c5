"""Writes manifest.csv, which says which images make which piece, and how many there are."""

import csv
import io
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from boardgen.base.tables.csv_cells import as_plain_text
from boardgen.kit.parts.listing import Part

MANIFEST = "manifest.csv"


class ManifestRow(NamedTuple):
    component: str
    name: str
    front: str
    back: str
    quantity: str
    size: str


def manifest_row(part: Part, front: str, back: str = "") -> ManifestRow:
    size = "{:g}x{:g}mm".format(*(round(side, 2) for side in part.size))
    return ManifestRow(as_plain_text(part.key), part.name, front, back, str(part.copies), size)


def other_entries(path: Path, rebuilt: Collection[str]) -> list[ManifestRow]:
    """The rows of an earlier manifest for the components that this build leaves alone."""
    keys = set(map(as_plain_text, rebuilt))
    with suppress(OSError, ValueError, TypeError, csv.Error):
        _, *rows = csv.reader(io.StringIO(path.read_text(encoding="utf-8")))
        return [earlier for row in rows if (earlier := ManifestRow(*row)).component not in keys]
    return []


def manifest_bytes(entries: Iterable[ManifestRow]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(as_plain_text, row) for row in (ManifestRow._fields, *entries))
    return text.getvalue().encode()
