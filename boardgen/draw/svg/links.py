"""Reads an SVG drawing with all that it links to.

resvg would open any file that a link names. So it is given no links to files: each is followed
here, under the layout's folder rules, and its picture or its tags are put into the drawing.
"""

import base64
import binascii
import gzip
import io
import re
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes

from boardgen.base import limits
from boardgen.base.files.text_encoding import Decoder, codec_named
from boardgen.base.files.user_files import known_encoding, read_bytes, read_text
from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.draw.geometry.rects import Rect
from boardgen.draw.pictures.raster import data_url, embedded_raster, load_raster
from boardgen.draw.svg.cleanup import prune, settle
from boardgen.draw.svg.css import Remarks, apply_css
from boardgen.draw.svg.document import Tag, ids, linking_properties, markup, parse_svg, split_url
from boardgen.draw.svg.reach import drawn_tags
from boardgen.draw.svg.viewport import settle_size, stretches_freely
from boardgen.draw.svg.vocabulary import LINKING_ELEMENTS
from boardgen.layout.files import Files

SUFFIXES = (".svg", ".svgz")
_PICTURES = ("image", "feImage")
_ON_THE_WEB = re.compile(r"(https?:)?//", re.IGNORECASE)
_OTHER_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["'](?!utf|us-ascii)([\w-]+)""", re.I)
_GZIP = b"\x1f\x8b"


class LinkedSvg(NamedTuple):
    root: Tag
    room: Rect
    drawn: list[Tag]
    """The tags that take part in the picture."""


def svg_text(data: bytes, place: Place) -> str:
    if data.startswith(_GZIP):
        try:
            with gzip.GzipFile(fileobj=io.BytesIO(data)) as packed:
                data = packed.read(limits.ART_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise error("this is not a whole compressed SVG file", place) from None
        if len(data) > limits.ART_BYTES:
            limit = limits.ART_BYTES // limits.MB
            raise error(f"unpacked, this art is over the limit of {limit} MB", place)
    declared = _OTHER_ENCODING.match(data)
    stated = codec_named(declared[1].decode(), place) if declared else None
    stated = stated or known_encoding(Path(place.file))
    return Decoder(place.file, stated).decode(data)


class DrawingReader:
    """Reads and styles an SVG file, and embeds what it links to.

    `set_fonts` is called on each drawing that has text, and returns its warnings.
    """

    def __init__(
        self, files: Files, language: str, set_fonts: Callable[[LinkedSvg], list[Problem]]
    ) -> None:
        self.files, self.language, self.set_fonts = files, language, set_fonts
        self.warnings: list[Problem] = []
        self.links = self.size = 0
        """How many files and pictures were brought in, and their bytes."""
        self._remarks: Remarks = {}
        self._open: list[str] = []

    def read(self, text: str, file: str) -> LinkedSvg:
        root = self._tree(text, file)
        if stretches_freely(root) and not self._open:
            message = "this art has no proportions of its own, so those of its viewBox are used"
            hint = "to fill its box as it does in a browser, write fit: stretch"
            self.warnings.append(Problem(message, root.place, hint, "note"))
        room = settle_size(root)
        self._open.append(file)
        self._bring_in_tags(root)
        drawn = drawn_tags(root, settle(root, self._remarks))
        self.warnings += (remark for tag in drawn for remark in self._remarks.get(tag, ()))
        self._embed_pictures(root, set(drawn))
        self._open.pop()
        drawing = LinkedSvg(root, room, drawn)
        if texts := [tag for tag in drawn if tag.name == "text"]:
            if sum(len(" ".join(tag.text.split())) for tag in texts) > limits.TEXT_CHARACTERS:
                message = f"this art is over the limit of {limits.TEXT_CHARACTERS:,} characters"
                raise error(message, texts[0].place)
            self.warnings += self.set_fonts(drawing)
        return drawing

    def _tree(self, text: str, file: str) -> Tag:
        root = parse_svg(text, file)
        apply_css(root, self._sheet, self._remarks)
        prune(root, self.language, self._remarks)
        return root

    def _find(self, address: str, place: Place) -> Path:
        self._count(0, place)
        return self.files.require(unquote(address), place)

    def _count(self, size: int, place: Place) -> None:
        self.links, self.size = self.links + (not size), self.size + size
        if self.links > limits.ART_LINKS:
            raise error(f"this art is over the limit of {limits.ART_LINKS:,} links", place)
        if self.size > limits.IMAGE_BYTES:
            limit = limits.IMAGE_BYTES // limits.MB
            raise error(f"what this art links to is over the limit of {limit} MB", place)

    def _linked_svg(self, path: Path, place: Place) -> str:
        if any(Path(file).resolve() == path.resolve() for file in self._open):
            raise error(f"{path.name} ends up linking to itself", place)
        text = svg_text(read_bytes(path, limits.ART_BYTES, place), Place(str(path)))
        self._count(len(text), place)
        return text

    def _sheet(self, address: str, place: Place) -> tuple[str, Place] | None:
        if _ON_THE_WEB.match(address):
            return None
        path = self._find(address, place)
        text = read_text(path, limits.ART_BYTES, place)
        self._count(len(text), place)
        return text, Place(str(path))

    def _bring_in_tags(self, root: Tag) -> None:
        """Make each link to a tag in another file a link to a copy of it among our own."""
        prefixes: dict[Path, str] = {}

        def local(address: str, place: Place) -> str:
            name, _, target = address.partition("#")
            if not name:
                return address
            path = self._find(name, place)
            prefixes.setdefault(Path(root.place.file).resolve(), "")
            if path.resolve() not in prefixes:
                prefixes[path.resolve()] = prefix = f"linked-file-{len(prefixes)}-"
                other = self._tree(self._linked_svg(path, place), str(path))
                for tag in other.walk():
                    _relink(tag, lambda to, _: f"#{prefix}{to[1:]}" if to[:1] == "#" else to)
                    if "id" in tag.attributes:
                        tag.attributes["id"] = prefix + tag.attributes["id"]
                whole = Tag("g", {"id": prefix}, other.place, [other])
                root.content.append(Tag("defs", {}, other.place, [whole]))
                waiting.extend(other.walk())
            return f"#{prefixes[path.resolve()]}{target}"

        waiting = list(root.walk())
        while waiting:
            if (tag := waiting.pop()).name not in _PICTURES:
                _relink(tag, local)
            else:
                _relink_properties(tag, local)

    def _embed_pictures(self, root: Tag, drawn: set[Tag]) -> None:
        own = {f"#{name}" for name in ids(root)}
        for tag in root.walk():
            address = tag.attributes.get("href", "")
            if address in own and tag.name in LINKING_ELEMENTS - {"image"}:
                continue
            tag.attributes.pop("href", None)
            if address and tag.name in _PICTURES and tag in drawn:
                tag.attributes["href"] = embedded = self._picture(address, tag.place)
                self._count(len(embedded), tag.place)

    def _picture(self, address: str, place: Place) -> str:
        if address[:5].lower() != "data:":
            path = self._find(address.partition("#")[0] or address, place)
            if path.suffix.lower() in SUFFIXES:
                return self._svg_address(self._linked_svg(path, place), str(path))
            return load_raster(path, place).as_url()
        self._count(0, place)
        data = _decoded(address, place)
        if not data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"<", _GZIP)):
            return embedded_raster(data, "the picture in this art", place).as_url()
        # Its own lines mean nothing to the designer, so its messages point at the link.
        start = len(self.warnings)
        try:
            embedded = self._svg_address(svg_text(data, place), place.file)
        except InputError as mistake:
            raise InputError(*(_moved(one, place) for one in mistake.problems)) from None
        self.warnings[start:] = [_moved(one, place) for one in self.warnings[start:]]
        return embedded

    def _svg_address(self, text: str, file: str) -> str:
        if len(self._open) > limits.ART_IN_ART:
            message = f"pictures in this art are nested past the limit of {limits.ART_IN_ART}"
            raise error(message, Place(file))
        return data_url("svg+xml", markup(self.read(text, file).root).encode())


def _relink(tag: Tag, change: Callable[[str, Place], str]) -> None:
    if tag.name in LINKING_ELEMENTS and "href" in tag.attributes:
        tag.attributes["href"] = change(tag.attributes["href"], tag.place)
    _relink_properties(tag, change)


def _relink_properties(tag: Tag, change: Callable[[str, Place], str]) -> None:
    for name in linking_properties(tag):
        done, rest = "", tag.attributes[name]
        while link := split_url(rest):
            before, address, rest = link
            done += f"{before}url({change(address, tag.place)})"
        tag.attributes[name] = done + rest


def _decoded(address: str, place: Place) -> bytes:
    kind, _, content = address.partition(",")
    data = unquote_to_bytes(content)
    try:
        return base64.b64decode(data + b"==") if kind.lower().endswith("base64") else data
    except binascii.Error:
        raise error("the picture in this art is not whole", place, "embed it again") from None


def _moved(problem: Problem, place: Place) -> Problem:
    return Problem(f"in this picture: {problem.message}", place, problem.hint, problem.severity)
