"""An SVG file as a tree of tags, each with its line and with its CSS applied."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler

from defusedxml.expatreader import DefusedExpatParser

from boardgen.base import limits
from boardgen.base.problems import Place, error
from boardgen.draw.svg_art.values import unsupported

_SELECTOR = re.compile(r"(\*|[A-Za-z]*)((?:[.#][\w-]+)*)")
# Illustrator declares its namespaces as entities. Those are harmless: they hold only an address.
_NAMESPACE_ENTITY = re.compile(r"""<!ENTITY\s+(ns_\w+)\s+"(http://[\w./-]{1,100})"\s*>""")


@dataclass(eq=False)
class Tag:
    name: str
    attributes: dict[str, str]
    place: Place
    children: list["Tag"] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    def walk(self) -> Iterator["Tag"]:
        yield self
        for child in self.children:
            yield from child.walk()


class _TreeMaker(ContentHandler):
    def __init__(self, file: str, parser: Any) -> None:
        super().__init__()
        self.file, self.parser, self.count = file, parser, 0
        self.open = [Tag("", {}, Place(file))]

    def here(self) -> Place:
        return Place(self.file, self.parser.getLineNumber(), self.parser.getColumnNumber() + 1)

    def startElement(self, name: str, attrs: Any) -> None:
        self.count += 1
        if self.count > limits.ART_SHAPES:
            raise error(f"this art is over the limit of {limits.ART_SHAPES:,} shapes", self.here())
        if len(self.open) > limits.NESTING:
            raise error(f"this art is nested past the limit of {limits.NESTING}", self.here())
        attributes = {key.removeprefix("xlink:"): value.strip() for key, value in attrs.items()}
        tag = Tag(name.removeprefix("svg:"), attributes, self.here())
        self.open[-1].children.append(tag)
        self.open.append(tag)

    def endElement(self, name: str) -> None:
        self.open.pop()

    def characters(self, content: str) -> None:
        self.open[-1].text.append(content)


def parse_svg(text: str, file: str) -> Tag:
    for name, address in _NAMESPACE_ENTITY.findall(text)[:20]:
        text = text.replace(f'"&{name};"', f'"{address}"')
    text = _NAMESPACE_ENTITY.sub("", text)
    if entity := re.search("<!ENTITY", text):
        place = Place(file, text.count("\n", 0, entity.start()) + 1)
        raise error("SVG art may not declare an XML entity", place, "save it as plain SVG")
    # With forbid_external off, the usual DOCTYPE line is passed over; it is never fetched.
    parser = DefusedExpatParser(forbid_external=False)
    maker = _TreeMaker(file, parser)
    parser.setContentHandler(maker)
    try:
        parser.parse(io.StringIO(text.lstrip()))
    except SAXParseException as cause:
        place = Place(file, cause.getLineNumber() or 0, (cause.getColumnNumber() or 0) + 1)
        raise error(f"this is not valid SVG: {cause.getMessage()}", place) from None
    return maker.open[0].children[0]


def apply_css(root: Tag) -> None:
    """Turn style sheets and style attributes into plain attributes."""
    tags = list(root.walk())
    rules = [rule for tag in tags if tag.name == "style" for rule in _rules("".join(tag.text))]
    by_mark: dict[str, list[tuple[tuple[int, ...], set[str], dict[str, str]]]] = {}
    for order, (marks, declarations) in enumerate(rules):
        ids = sum(mark[0] == "#" for mark in marks)
        classes = sum(mark[0] == "." for mark in marks)
        weight = (ids, classes, len(marks), order)
        by_mark.setdefault(min(marks, default="*"), []).append((weight, marks, declarations))
    for tag in tags:
        own = {"*", tag.name, "#" + tag.attributes.get("id", "")}
        own.update("." + name for name in tag.attributes.get("class", "").split())
        matching = (rule for mark in own for rule in by_mark.get(mark, ()) if rule[1] <= own)
        for _, _, declarations in sorted(matching):
            tag.attributes.update(declarations)
        if inline := tag.attributes.get("style"):
            tag.attributes.update(_declarations(inline))


def _rules(sheet: str) -> Iterator[tuple[set[str], dict[str, str]]]:
    import tinycss2

    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type != "qualified-rule":
            raise unsupported(f"@{getattr(rule, 'at_keyword', 'rule')} in a style sheet")
        for selector in tinycss2.serialize(rule.prelude).split(","):
            if not (match := _SELECTOR.fullmatch(selector.strip())):
                raise unsupported(f"'{selector.strip()[:40]}' as a CSS selector")
            marks = {match[1], *re.findall(r"[.#][\w-]+", match[2])} - {"", "*"}
            yield marks, _declarations(rule.content)


def _declarations(block: Any) -> dict[str, str]:
    import tinycss2

    return {
        item.lower_name: tinycss2.serialize(item.value).strip()
        for item in tinycss2.parse_blocks_contents(block, skip_comments=True)
        if item.type == "declaration"
    }
