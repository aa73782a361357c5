"""Finds the piece that a document shows as `piece:cards/Sledge/back`, and draws it."""

import re

from boardgen.base.problems import Problem, error, suggest
from boardgen.draw.faces import FaceDrawer
from boardgen.draw.geometry.outline import Outline, named_shape
from boardgen.draw.scene import Face
from boardgen.kit.parts.listing import Part, parts_of
from boardgen.kit.parts.part_faces import part_faces
from boardgen.layout.values import AlreadyReportedError, Scope
from boardgen.layout.yaml.tree import Scalar

_SIDES = ("front", "back")


class PieceFigures:
    """Draws pieces for a document's figures, even those that this build leaves out."""

    def __init__(self, drawer: FaceDrawer, scope: Scope, problems: list[Problem]) -> None:
        self._expander, self._scope, self._problems = drawer.builder.expander, scope, problems
        self._drawer = FaceDrawer(self._expander, drawer.builder.resources, 0, drawer.saves_ink)
        self._parts: dict[str, list[Part]] = {}

    def find(self, path: Scalar) -> tuple[Face, Outline | None]:
        key, *steps = path.split("/")
        side = steps.pop() if steps and steps[-1] in _SIDES else "front"
        part = _chosen(self._parts_of(key, path), "/".join(steps), path)
        if side == "back" and not part.has_back:
            raise error(f"{key} has no back", path.place, "remove /back")
        scope = {**self._scope, **part.scope}
        faces = part_faces(part, part.size, scope, self._drawer, self._problems)
        return faces[_SIDES.index(side)], None if part.net else named_shape(part.shape, *part.size)

    def _parts_of(self, key: str, path: Scalar) -> list[Part]:
        components = self._expander.layout.components
        if key not in components:
            raise error(f"there is no component {key}", path.place, suggest(key, components))
        if components[key].document:
            raise error(f"{key} is a document, and not a piece", path.place)
        if components[key].broken:
            raise AlreadyReportedError
        if key not in self._parts:
            self._parts[key] = list(parts_of(key, components[key], self._expander, self._scope))
        if not self._parts[key]:
            raise error(f"{key} has no pieces in this build", path.place, "show another component")
        return self._parts[key]


def _chosen(parts: list[Part], name: str, path: Scalar) -> Part:
    """The part with this name, or else with this number from 1. With no name, the first."""
    if not name:
        return parts[0]
    for part in parts:
        if _words(part.name) == _words(name):
            return part
    if name.isdecimal() and len(name) < 9 and 1 <= int(name) <= len(parts):
        return parts[int(name) - 1]
    names = [part.name for part in parts if part.name]
    hint = suggest(name, names) or f"give a number from 1 to {len(parts)}"
    raise error(f"{parts[0].key} has no piece {name}", path.place, hint)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.casefold()) or [name]
