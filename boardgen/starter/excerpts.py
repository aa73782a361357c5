"""Writes a layout's values as YAML text again, with their comments wherever those can be kept."""

import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from pathlib import Path
from textwrap import dedent, indent

from boardgen.base import limits
from boardgen.base.files.user_files import read_text
from boardgen.base.problems import InputError, Place, printable
from boardgen.layout.yaml.parser import parse_yaml
from boardgen.layout.yaml.sheet_nodes import COPIES, Spreadsheet
from boardgen.layout.yaml.tree import Map, Node, Null, Seq, plain

_NEEDS_NO_QUOTES = re.compile(r"(?!null$)-?\w[\w .'()/+-]*(?<! )", re.IGNORECASE)


def quoted(text: str) -> str:
    """Text as a YAML value."""
    if _NEEDS_NO_QUOTES.fullmatch(text):
        return text
    return json.dumps(text, ensure_ascii=not text.isprintable())


def entry_text(parent: Map, key: str) -> str:
    """One key and its value. What aliases or `extends` put together is written out anew."""

    @cache
    def lines_of(file: str) -> list[str]:
        return read_text(Path(file), limits.LAYOUT_BYTES).split("\n")

    def entry(parent: Map, key: str) -> str:
        place, value = parent.key_places[key], parent[key]
        if isinstance(value, Spreadsheet):
            return _sheet_entry(key, value)
        typed = dedent("\n".join(_block(lines_of(place.file), place))).rstrip() + "\n"
        if _reads_as(typed, {key: plain(value)}):
            return typed
        if isinstance(value, Map) and value:
            inside = "".join(entry(value, inner) for inner in value)
            return f"{quoted(key)}:\n{indent(inside, '  ')}"
        return f"{quoted(key)}: {_in_brackets(value)}\n"

    return entry(parent, key)


def _sheet_entry(key: str, sheet: Spreadsheet) -> str:
    """A spreadsheet stays in its file. Comments show how to change a cell, or to swap the file."""
    lines = [f"{quoted(key)}:", f"  # These are the rows of {Path(sheet.place.file).name}."]
    for name, row in list(zip(sheet, sheet.rows, strict=True))[:1]:
        numbers = (each for each, cell in row.items() if str(cell).isdigit() and each != COPIES)
        column = next(numbers, list(row)[-1])
        cell = f"{quoted(name)}: {{{quoted(column)}: {_in_brackets(row[column])}}}"
        lines += ["  # To change a cell, write a line like this:", f"  # {cell}"]
    lines += ["  # To use a spreadsheet of your own, save it beside this file:", "  # from: my.csv"]
    return "".join(f"{printable(line)}\n" for line in lines)


def _block(lines: list[str], key: Place) -> Iterator[str]:
    """A key's line, the comments right above it, and all that is indented under it."""
    margin = " " * (key.column - 1)

    def is_note(line: str) -> bool:
        return line.startswith(margin + "#") and "yaml-language-server" not in line

    def is_inside(line: str) -> bool:
        return line.lstrip()[:1] in "#" or line.startswith((margin + " ", margin + "- "))

    below = list(takewhile(is_inside, lines[key.line :]))
    # Comments at the end are about the next key.
    while below and (not below[-1].strip() or is_note(below[-1])):
        below.pop()
    yield from reversed(list(takewhile(is_note, reversed(lines[: key.line - 1]))))
    yield from lines[key.line - 1 : key.line]
    yield from below


def _reads_as(text: str, data: object) -> bool:
    try:
        return plain(parse_yaml(text, "", [])) == data
    except InputError:
        return False


def _in_brackets(node: Node) -> str:
    if isinstance(node, Map):
        pairs = (f"{quoted(key)}: {_in_brackets(value)}" for key, value in node.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(node, Seq):
        return f"[{', '.join(map(_in_brackets, node))}]"
    return str(node) if isinstance(node, Null) else quoted(node)
