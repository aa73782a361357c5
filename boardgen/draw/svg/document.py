"""Parses an SVG file into a tree of tags that know their lines, and writes it back."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.draw.svg.vocabulary import REFERENCES

_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"
_USUAL_PREFIXES = {"": _SVG, "svg": _SVG, "xlink": _XLINK}
_PLAIN_NAME = re.compile(r"[A-Za-z][A-Za-z0-9-]*|xml:space")
_ONLY_IN_STYLE = ("mix-blend-mode", "isolation", "font-kerning", "image-rendering")
_KEYWORD = re.compile(r"[\w-]+:[\w-]+")
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_URL = re.compile(r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^"'()\s]*))\s*\)""", re.IGNORECASE)


@dataclass(eq=False)
class Tag:
    name: str
    """A tag from another namespace, such as an editor's own, has a colon in its name."""
    attributes: dict[str, str]
    place: Place
    content: list["Tag | str"] = field(default_factory=list)

    @property
    def children(self) -> list["Tag"]:
        return [part for part in self.content if isinstance(part, Tag)]

    @property
    def text(self) -> str:
        return "".join(part if isinstance(part, str) else part.text for part in self.content)

    def walk(self) -> Iterator["Tag"]:
        waiting: list[Tag | str] = [self]
        while waiting:
            if isinstance(tag := waiting.pop(), Tag):
                yield tag
                waiting += tag.content[::-1]

    def remark(self, message: str, hint: str = "") -> Problem:
        return Problem(message, self.place, hint, "warning")


def ids(root: Tag) -> dict[str, Tag]:
    """The tags by id. Where two share an id, the first has it."""
    return {tag.attributes["id"]: tag for tag in [*root.walk()][::-1] if "id" in tag.attributes}


def linking_properties(tag: Tag) -> list[str]:
    """The names of a tag's properties that may hold a url()."""
    names = [name for name, value in tag.attributes.items() if "(" in value and name in REFERENCES]
    return sorted(names)


def split_url(value: str) -> tuple[str, str, str] | None:
    """What stands before a value's first url(), the address in it, and what stands after."""
    if "(" not in value or not (match := _URL.search(value)):
        return None
    address = match[1] or match[2] or match[3] or ""
    return value[: match.start()], address.strip(), value[match.end() :]


class _XmlParser:
    """Builds the tree. It resolves namespaces, as expat refuses files that omit them."""

    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text.lstrip(), file
        self.lines_skipped = text[: len(text) - len(self.text)].count("\n")
        self.count, self.size, self.entities = 0, len(text), 0
        self.open = [(Tag("", {}, Place(file)), _USUAL_PREFIXES)]
        self.sheets: list[Tag | str] = []
        self.expat = parser = expat.ParserCreate()
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler = lambda text: self.open[-1][0].content.append(text)
        parser.EntityDeclHandler = self.entity
        parser.ProcessingInstructionHandler = self.instruction

    def parse(self) -> Tag:
        try:
            self.expat.Parse(self.text, True)
        except expat.ExpatError as cause:
            place = Place(self.file, cause.lineno + self.lines_skipped, cause.offset + 1)
            message = f"this is not valid SVG: {expat.ErrorString(cause.code)}"
            raise error(message, place, "save it again from your drawing program") from None
        root = self.open[0][0].children[0]
        if root.name != "svg":
            raise error("this is not an SVG file", root.place)
        root.content[:0] = self.sheets
        return root

    def here(self) -> Place:
        line, column = self.expat.CurrentLineNumber, self.expat.CurrentColumnNumber
        return Place(self.file, line + self.lines_skipped, column + 1)

    def start(self, name: str, given: dict[str, str]) -> None:
        self.count += 1
        if self.count > limits.ART_SHAPES:
            raise too_many_shapes(self.here())
        if len(self.open) > limits.NESTING:
            raise too_deep(self.here())
        parent, prefixes = self.open[-1]
        if declared := {key[6:]: given[key] for key in given if key.startswith("xmlns")}:
            prefixes = prefixes | declared
        attributes: dict[str, str] = {}
        for key, value in given.items():
            prefix, _, local = key.rpartition(":")
            if prefix and local == "href" and prefixes.get(prefix) == _XLINK:
                attributes.setdefault("href", value.strip())
            elif key == "xml:space" or not (prefix or key == "xmlns"):
                attributes[key] = value.strip()
        prefix, _, local = name.rpartition(":")
        name = local if prefixes.get(prefix) in (_SVG, "") else f"{prefix}:{local}"
        parent.content.append(tag := Tag(name, attributes, self.here()))
        self.open.append((tag, prefixes))

    def end(self, name: str) -> None:
        self.open.pop()

    def entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Allow a few plain-text entities, as Illustrator uses for namespaces and styles."""
        self.entities += 1
        if is_parameter or value is None or "&" in value or self.entities > limits.ART_ENTITIES:
            message = "SVG art may declare only a few XML entity names, for plain text"
            raise error(message, self.here(), "save it as plain SVG")
        self.size += len(value) * self.text.count(f"&{name};")
        if self.size > limits.ART_BYTES:
            limit = limits.ART_BYTES // limits.MB
            raise error(f"this XML entity takes the art over the limit of {limit} MB", self.here())

    def instruction(self, target: str, data: str) -> None:
        if target == "xml-stylesheet" and (link := re.search(r"""href=("[^"]*"|'[^']*')""", data)):
            self.sheets.append(Tag("style", {}, self.here(), [f"@import {link[1]};"]))


def parse_svg(text: str, file: str) -> Tag:
    return _XmlParser(text, file).parse()


def too_many_shapes(place: Place) -> InputError:
    message = f"this art is over the limit of {limits.ART_SHAPES:,} shapes"
    return error(message, place, "simplify it, or export it as PNG")


def too_deep(place: Place) -> InputError:
    return error(f"this art is nested past the limit of {limits.NESTING}", place)


def markup(tag: Tag, is_root: bool = True) -> str:
    attributes = {"xmlns": _SVG} | tag.attributes if is_root else tag.attributes
    if style := [f"{key}:{attributes[key]}" for key in _ONLY_IN_STYLE if key in attributes]:
        words = [declaration for declaration in style if _KEYWORD.fullmatch(declaration)]
        attributes = attributes | {"style": ";".join(words)}
    written = "".join(
        f' {key}="{value.translate(_ESCAPES)}"'
        for key, value in attributes.items()
        if _PLAIN_NAME.fullmatch(key)
    )
    inside = "".join(
        part.translate(_ESCAPES) if isinstance(part, str) else markup(part, False)
        for part in tag.content
    )
    return f"<{tag.name}{written}>{inside}</{tag.name}>"
