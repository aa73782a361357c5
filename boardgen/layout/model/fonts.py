"""Describes the fonts of a theme."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from boardgen.layout.model import fields as f
from boardgen.layout.model.section import Section
from boardgen.layout.yaml.tree import Map, Node, Seq


class FontSource(Section):
    """A font file: TTF, OTF, a collection, WOFF or WOFF2. Its name alone is short for `file`."""

    SHORT_FOR = "file"
    ESSENTIAL = frozenset({"file", "face", "weight"})

    file: f.Name = Field(None, description="A TTF, OTF, TTC, WOFF or WOFF2 file.")
    face: f.Name = Field(
        None,
        description="The name of a face in a collection, or of a variable font's style. "
        "Default: the first.",
    )
    weight: Annotated[float | None, f.number_between(1, 1000)] = Field(
        None, description="Of a variable font. Default 400, and 700 for bold."
    )


def _listed(node: Node) -> list[Node]:
    return node if isinstance(node, Seq) else [node]


Sources = Annotated[tuple[FontSource, ...] | None, BeforeValidator(_listed)]


class Font(Section):
    """Font files. In a list, later files supply the characters that earlier ones lack."""

    ESSENTIAL = frozenset({"regular", "bold", "italic", "bold_italic"})

    regular: Sources = Field(None, description="The upright font.")
    bold: Sources = Field(None, description="Default: `regular`, made bold if it is variable.")
    italic: Sources = Field(None, description="Default: `regular`, slanted if it is variable.")
    bold_italic: Sources = Field(None, description="Default: `bold`.")

    @classmethod
    def spelled_out(cls, node: Node) -> Node:
        """A file, a list of files, or one file with its face and weight, is `regular`."""
        return node if isinstance(node, Map) and "file" not in node else Map.of("regular", node)
