"""Draws a layout's pieces for the play page: boards to mark, and pictures of values."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace

from boardgen.base import limits
from boardgen.base.problems import InputError, Problem
from boardgen.design import Design
from boardgen.design.sheets.saved_form import with_printed_cells
from boardgen.draw.color import WHITE
from boardgen.draw.digests import digest
from boardgen.draw.resources import Resources
from boardgen.draw.scene import Face
from boardgen.kit.model import Kit
from boardgen.kit.options import Options
from boardgen.kit.parts.listing import Part
from boardgen.kit.placeholders.scope import PageNumbers
from boardgen.layout.files import Files
from boardgen.layout.model.element import Element
from boardgen.layout.yaml.tree import Map, Node, Scalar, Seq, plain
from boardgen.press.sheet import Page
from boardgen.press.svg import svg_bytes
from boardgen.table.pictures import BoardPicture, BoardSpot, ValuePicture
from boardgen.table.screen import in_words

_ICON_SIDE = 10.0
_WIDE = 1.5
"""A piece counts as wide if its width is more than this many times its height."""


class _ScreenKit(Kit):
    is_on_screen = True


class Pieces:
    """The table's `Pictures`. A piece with a mistake is left out, and adds to `problems`."""

    def __init__(self, files: Files, options: Options, players: int) -> None:
        self.kit = _ScreenKit(files, replace(options, players=players))
        self.problems = [problem for problem in self.kit.problems if problem.severity == "error"]
        self.section = self.kit.layout.screen
        self._resources = Resources(self.kit.layout, files)
        self._pages = PageNumbers({key: [] for key in self.kit.layout.components})
        self._faces: dict[str, Face] = {}
        self._svgs: dict[str, bytes] = {}
        self._pictures: dict[str, ValuePicture | None] = {}
        self._named = {part.name.casefold(): part for part in self.kit.parts if part.name}

    def boards(self) -> list[BoardPicture]:
        fragments = {name: part.origin for name, part in self.kit.layout.fragments.items()}
        components = self.kit.layout.components.items()
        bound = {key for key, one in components if _may_bind(one.origin, fragments, set())}
        parts = [part for part in self.kit.parts if part.key in bound]
        if len(parts) > limits.PIECES_ON_SCREEN:
            message = f"the play page shows up to the limit of {limits.PIECES_ON_SCREEN} pieces"
            self.problems.append(Problem(message, parts[-1].component.place))
            return []
        faces = ((part, *side) for part in parts for side in enumerate(self._drawn(part)))
        return [self._board(part, bool(side), face) for part, side, face in faces if face.bindings]

    def _board(self, part: Part, is_back: bool, face: Face) -> BoardPicture:
        title = str(part.component.title or in_words(part.key))
        name = " ".join(filter(None, (title, part.name, "back" * is_back)))
        spots = [
            BoardSpot(kind, expression, tick_box, (*rect.center, rect.width, rect.height))
            for kind, expression, tick_box, rect in face.bindings
        ]
        path, size = self._path_of(face), (face.width, face.height)
        return BoardPicture(part.key, title, name, is_back, part.is_page, path, size, spots)

    def picture_of(self, *names: str) -> ValuePicture | None:
        name = next((name for name in map(str.casefold, names) if name in self._named), None)
        if name is not None and name not in self._pictures:
            part = self._named[name]
            titles = [other.component.title for other in self.kit.parts if other.key == part.key]
            has_own_title = part.component.each is not None and len(set(titles)) == len(titles)
            words = str(part.component.title or "") if has_own_title else ""
            is_wide = part.size[0] > _WIDE * part.size[1]
            faces = self._drawn(part)
            self._pictures[name] = (
                ValuePicture(self._path_of(faces[0]), words, is_wide) if faces else None
            )
        return self._pictures[name] if name is not None else None

    def has(self, name: str) -> bool:
        return name.casefold() in self._named

    def color(self, name: str) -> str | None:
        try:
            return self._resources.color(Scalar(name, self.kit.layout.place)).over(WHITE).hex
        except InputError:
            return None

    def icon(self, name: Scalar) -> str | None:
        node = Map.of("image", name)
        node.put("padding", Scalar("0", name.place), name.place)
        front = Element.model_validate(node, context=self.problems)
        if not self.kit.parts:
            return None
        model = self.kit.parts[0]
        component = model.component.model_copy(update={"front": front, "back": None})
        faces = self._drawn(Part(model.key, component, model.scope, (_ICON_SIDE, _ICON_SIDE), 1))
        return self._path_of(faces[0]) if faces else None

    def _path_of(self, face: Face) -> str:
        """An address for a face. It is a digest of the content, so that a browser can cache it."""
        name = digest(face[:3])
        self._faces[name] = face
        return f"pictures/{name}"

    def svg(self, name: str) -> bytes | None:
        if name not in self._svgs and (face := self._faces.get(name)):
            page = Page(face.width, face.height, face.marks)
            self._svgs[name] = svg_bytes(page, "", transparent=True)
        return self._svgs.get(name)

    def _drawn(self, part: Part) -> tuple[Face, ...]:
        try:
            faces, problems = self.kit.draw(part, part.size, self._pages)
        except InputError as mistake:
            faces, problems = (), list(mistake.problems)
        errors = [problem for problem in problems if problem.severity == "error"]
        self.problems += errors
        return () if errors else faces


def pieces_under(layout: Design, options: Options, rules: Design, players: int) -> Pieces:
    """A layout's pieces, drawn under a game's own rules even if the file now has others."""
    if layout is rules:
        pieces = Pieces(layout.files, options, players)
        if pieces.kit.design.fingerprint == rules.fingerprint:
            return pieces
    sections = {key: plain(rules.tree[key]) for key in ("shape", "play") if key in rules.tree}
    # The pieces may print a value that was added after the game began.
    values = with_printed_cells(layout.values | rules.values, rules.rules, layout.printed_rules)
    sections = {"shape": None, **sections, "rules": values}
    settings = [*options.settings]
    for key, value in sections.items():  # A map would be merged, so each is cleared first.
        settings += [f"{key}=null", f"{key}={json.dumps(value, ensure_ascii=False, indent=1)}"]
    return Pieces(layout.files, replace(options, settings=settings), players)


def _may_bind(node: Node, fragments: Mapping[str, Node], seen: set[str]) -> bool:
    """Whether this node, or a fragment that it uses, has `shows`. If not, it need not be drawn."""
    if isinstance(node, Map) and "shows" in node:
        return True
    return any(_may_bind(inner, fragments, seen) for inner in _inside(node, fragments, seen))


def _inside(node: Node, fragments: Mapping[str, Node], seen: set[str]) -> Iterator[Node]:
    if isinstance(node, Seq):
        yield from node
    elif isinstance(node, Map):
        yield from node.values()
        if isinstance(used := node.get("use"), Scalar):
            for name in ({*fragments} if "{" in used else {used} & fragments.keys()) - seen:
                seen.add(name)
                yield fragments[name]
