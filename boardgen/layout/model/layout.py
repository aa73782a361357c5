"""Describes a whole layout: its top-level keys, its theme and its components."""

from typing import Annotated

from pydantic import Field

from boardgen.base import limits
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.model import fields as f
from boardgen.layout.model.element import Element, Repeatable
from boardgen.layout.model.facts import ExampleSection
from boardgen.layout.model.fonts import Font
from boardgen.layout.model.measures import MeasureSection
from boardgen.layout.model.nets import Standee, TuckBox
from boardgen.layout.model.play import PlaySection
from boardgen.layout.model.screen import ScreenSection
from boardgen.layout.model.section import Section
from boardgen.layout.model.shape import ShapeSection
from boardgen.layout.model.style import Style
from boardgen.layout.yaml.tree import Map, Node

DOCUMENT_KEYS = ("document", "columns", "contents", "booklet")


class Theme(Section):
    """Colours and fonts by role."""

    ESSENTIAL = frozenset({"colors", "fonts"})

    colors: dict[str, f.Name] = Field({}, description="Names for colours. Text is `ink`.")
    fonts: dict[str, Font] = Field(
        {}, description="Names for fonts. `body` and `heading` are there from the start."
    )


def _columns(value: object) -> int:
    if value not in ("1", "2"):
        raise BadValueError("a document has 1 column or 2", "write columns: 2")
    return int(str(value))


class Component(Repeatable):
    """A kind of piece: a deck, a set of tiles, a board or a page."""

    BINDABLE = frozenset({"size", "copies", "title", "name", "backs", *DOCUMENT_KEYS})
    ESSENTIAL = frozenset(
        {"each", "as", "with", "when", "unless", "size", "front", "tuck_box", "document"}
    )

    size: f.PieceSize = Field(
        None,
        description="`[width, height]`, one length for a square, or a name such as `poker`, `a5`, "
        "`page` or `landscape`.",
    )
    copies: Annotated[int | None, f.whole_up_to(limits.PIECES)] = Field(
        None,
        description="Of each piece. Default: the row's `copies`, `count`, `quantity` or `qty`, "
        "or else 1.",
    )
    title: f.Name = Field(None, description="The component's bookmark in the PDF.")
    name: f.Name = Field(
        None, description="A piece's name in SVG and PNG file names. Default: the row's `name`."
    )
    front: Element | None = Field(None, description="The element that fills the front.")
    back: Element | None = Field(None, description="The element that fills the back, if any.")
    backs: Annotated[str | None, f.choice("fold", "duplex")] = Field(
        None, description="`fold` or `duplex` for this component, whatever `--backs` says."
    )
    standee: Standee | None = Field(
        None, description="`true`, or a map of keys: print each piece as a figure that stands up."
    )
    tuck_box: TuckBox | None = Field(
        None, description="Print a box: the component that it holds, or a map of keys."
    )
    document: f.Name = Field(
        None,
        description="A Markdown file to flow over pages. `front` and `back` are then its covers.",
    )
    columns: Annotated[int | None, f.ReadWith(_columns)] = Field(
        None, description="The columns of text on a `document`'s page: 1 (the default) or 2."
    )
    contents: f.Flag = Field(None, description="Give a `document` a list of contents.")
    booklet: f.Flag = Field(
        None, description="Print a `document` on both sides of sheets that fold in half."
    )

    @property
    def elements(self) -> list[Element]:
        """The outermost element of every face."""
        faces = [self.front, self.back, self.standee and self.standee.foot]
        if box := self.tuck_box:
            faces += [box.side, box.top, box.bottom]
        return [face for face in faces if isinstance(face, Element)]

    @classmethod
    def spelled_out(cls, node: Node) -> Node:
        """`standee: false` is no standee."""
        if isinstance(node, Map) and f.is_no(node.get("standee")):
            node = node.copy()
            del node["standee"]
        return node


class Layout(Section):
    """A boardgen layout: a game's values, and the components to print."""

    ESSENTIAL = frozenset({"theme", "art", "values", "styles", "fragments"})

    format: f.Name = Field(None, description="The version of the layout language: 1.")
    extends: f.Name = Field(
        None, description="A layout to start from: a bundled name, or a path from this file."
    )
    include: f.Names = Field(
        None, description="Files that hold more of this layout, as paths from this file."
    )
    title: f.Name = Field(None, description="The game's name. Default: the file's.")
    language: f.LanguageCode = Field(
        None, description="The kit's language, such as `de` or `pt-BR`. Default `en`."
    )
    words: f.Data = Field(
        None, description="Your own wording for what boardgen prints, such as the footer."
    )
    game: f.Name = Field(None, description="What logs call the game. Default: the file's name.")
    rules: f.Data = Field(
        None, description="The values that decide play. The revision is a hash of them."
    )
    shape: ShapeSection | None = Field(
        None, description="The [kinds, ranges, defaults and checks](shape.md) of the `rules`."
    )
    play: PlaySection | None = Field(
        None, description="The [rules of play](play.md), for the referee and the bots."
    )
    helpers: f.Name = Field(
        None, description="Use the log shorthand and tuned bot of `pole-race` or `polar-rollers`."
    )
    measures: dict[str, MeasureSection] | None = Field(
        None, description="Your own [figures for the lab](measures.md) to count."
    )
    define: dict[str, f.Value] | None = Field(
        None, description="[Facts](facts.md) worked out from the rules, to print as `{game.name}`."
    )
    examples: dict[str, ExampleSection] | None = Field(
        None, description="[Worked examples](facts.md#worked-examples) of play, to print."
    )
    values: f.Data = Field(
        None, description="Other data for placeholders, as `{values.name}`. Not in the revision."
    )
    theme: Theme | None = Field(None, description="Colours and fonts by role.")
    art: dict[str, f.Names] = Field({}, description="Names for image files, and for `:icons:`.")
    styles: dict[str, Style] = Field({}, description="Named sets of keys, for `style`.")
    fragments: dict[str, Element] = Field({}, description="Named elements, for `use`.")
    screen: ScreenSection | None = Field(
        None, description="The words and figures of `boardgen play`."
    )
    components: dict[str, Component] = Field({}, description="What to print, in order.")
