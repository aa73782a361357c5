"""The slips that a designer makes in a layout: typos, wrong kinds, blanks and lost lines."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

from boardgen.layout.yaml.parser import parse_yaml
from boardgen.layout.yaml.tree import Map, Scalar, scalars
from tests.support import ROOT

GAMES = {
    "starter": ROOT / "boardgen/starter/blank.yaml",
    **{path.stem: path for path in sorted((ROOT / "layouts/examples").glob("*.yaml"))},
    **{path.stem: path for path in sorted((ROOT / "layouts").glob("*.yaml"))},
}
WRONG_VALUES = ("", "twenty", "-4", "0", "2.5", "[1, 2]", "{a: 1}", "[]", "null", "'1,000'")


class Slip(NamedTuple):
    file: Path
    line: int
    """From 1."""
    text: str
    """What the line becomes."""
    kind: str

    def make(self):
        """Spoils the file, and gives its text as it was."""
        before = self.file.read_text(encoding="utf-8")
        lines = before.split("\n")
        lines[self.line - 1] = self.text
        self.file.write_text("\n".join(lines), encoding="utf-8")
        return before


def copy_of(game, folder):
    """A game's layout in a folder of its own, with all that it includes."""
    if game == "starter":
        return Path(shutil.copy(GAMES[game], folder / "starter.yaml"))
    shutil.copytree(ROOT / "layouts", folder / "layouts", dirs_exist_ok=True)
    return folder / GAMES[game].relative_to(ROOT)


def slips_in(layout, section, random):
    """Slips in `rules` or `play`, in an order that the seed decides."""
    found = []
    for file in [layout, *sorted(layout.with_suffix("").glob("*.yaml"))]:
        node = parse_yaml(file.read_text(encoding="utf-8"), str(file), []).get(section)
        if isinstance(node, Map):
            found += _wrong_values(file, node, random)
            found += _typos_and_losses(file, node, random)
    random.shuffle(found)
    return found


def _wrong_values(file, node, random):
    for value in scalars(node):
        _, line, column, source = value.place[:4]
        if value and source[column - 1 :].startswith(value):
            wrong = random.choice(WRONG_VALUES)
            text = source[: column - 1] + wrong + source[column - 1 + len(value) :]
            yield Slip(file, line, text, f"value {wrong}")


def _typos_and_losses(file, node, random):
    for line, source in sorted(dict(_lines(node)).items()):
        yield Slip(file, line, "", "lost line")
        if words := list(re.finditer(r"[a-z_]{3,}", source.partition(" #")[0])):
            at = random.choice(words).start() + 1
            yield Slip(file, line, source[:at] + source[at + 1 :], "typo")


def _lines(node):
    if isinstance(node, Scalar):
        yield from enumerate((node.place.source, *node.lines_below), node.place.line)
        return
    if isinstance(node, Map):
        yield from ((place.line, place.source) for place in node.key_places.values())
    for part in node.values() if isinstance(node, Map) else node:
        yield from _lines(part)
