"""Reads Markdown into a document's blocks. HTML in it is only text."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from boardgen.base import limits
from boardgen.base.files.user_files import read_text
from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.layout.markdown import document as doc
from boardgen.layout.templates.markup import Span
from boardgen.layout.templates.template import Template
from boardgen.layout.yaml.tree import Scalar

_BRACES = re.compile(r"\\.|(\{\{|\}\}|\{[\w .-]+(?:\\?\|[^{}\n]*)?\}|[\ufdd0\ufdd1])")
_HIDDEN = re.compile("\ufdd0([0-9]+)\ufdd1")
"""Stands for a placeholder while Markdown is read, which would take its `|` and `*` for marks."""
_ICON = re.compile(r"(?<![A-Za-z0-9]):([A-Za-z][\w-]*):")
_CELL_END = re.compile(r"(?<!\\)\|")
_PAGE_BREAKS = ("\\pagebreak", "\\newpage")
_ALIGNMENTS = {"text-align:left": 0.0, "text-align:center": 0.5, "text-align:right": 1.0}
_UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")


class _MarkdownParser(MarkdownIt):
    """A parser that keeps addresses as typed, as they are printed or opened, never followed."""

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return url

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return True


def read_document(path: Path, named_at: Place, problems: list[Problem]) -> tuple[doc.Block, ...]:
    text = read_text(path, limits.DOCUMENT_BYTES, named_at)
    if not text.strip():
        raise error(f"{path} is empty", named_at, "write the rules in it")
    return _DocumentReader(text, str(path), problems).read()


class _DocumentReader:
    def __init__(self, text: str, file: str, problems: list[Problem]) -> None:
        self._file, self._problems, self._lines = file, problems, text.split("\n")
        self._hidden: list[str] = []
        self._masked = _BRACES.sub(self._hide, text).split("\n")
        self._line = 0
        """From 0: the line that is being read."""

    def read(self) -> tuple[doc.Block, ...]:
        # Past maxNesting the parser drops text, so a document is refused just before it.
        parser = _MarkdownParser("commonmark", {"html": False, "maxNesting": limits.NESTING + 4})
        found: dict[str, Any] = {}
        tokens = parser.enable("table").disable("text_join").parse("\n".join(self._masked), found)
        for token in tokens:
            if token.level > limits.NESTING and token.map:
                self._line = token.map[0]
                message = f"lists and quotes are nested past the limit of {limits.NESTING} here"
                raise error(message, self._place())
        tree = SyntaxTreeNode(tokens)
        if references := found.get("references"):
            self._warn_of_unused(references.values(), tree)
        return self._blocks(tree)

    def _warn_of_unused(self, references: Collection[dict[str, Any]], tree: SyntaxTreeNode) -> None:
        """Warn of a line such as `[Note]: soon`, which Markdown takes for a link and hides."""
        links = (node for node in tree.walk() if node.type in ("link", "image"))
        used = {link.attrs.get("href", link.attrs.get("src")) for link in links}
        for reference in references:
            if reference["href"] not in used:
                self._line = reference["map"][0]
                message = "this line defines a link that is never used, so it is not printed"
                hint = "to print it, put a backslash before its first ["
                self._problems.append(Problem(message, self._place(), hint, "warning"))

    def _hide(self, match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        self._hidden.append(match[1])
        return f"\ufdd0{len(self._hidden) - 1}\ufdd1"

    def _as_typed(self, text: str) -> str:
        return _HIDDEN.sub(lambda match: self._hidden[int(match[1])], text)

    def _place(self, text: str = "") -> Place:
        source = self._lines[min(self._line, len(self._lines) - 1)]
        return Place(self._file, self._line + 1, source.find(text) + 1 if text else 0, source)

    def _blocks(self, parent: SyntaxTreeNode) -> tuple[doc.Block, ...]:
        return tuple(map(self._block, parent.children))

    def _block(self, node: SyntaxTreeNode) -> doc.Block:
        self._line = node.map[0] if node.map else self._line
        place = self._place()
        match node.type:
            case "heading":
                return doc.Heading(int(node.tag[1]), self._paragraph(node))
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return doc.Listing(start, tuple(map(self._blocks, node.children)), place)
            case "blockquote":
                return doc.NoteBlock(self._blocks(node), place)
            case "table":
                return self._table(node, place)
            case "hr":
                return doc.Rule(place)
            case "fence" | "code_block":
                span = Span(self._as_typed(node.content).expandtabs(4), False, False)
                return doc.CodeBlock(doc.Paragraph((doc.Phrase(span, place),), (), place))
        is_break = node.children[0].content in _PAGE_BREAKS
        return doc.PageBreak(place) if is_break else self._paragraph(node)

    def _table(self, table: SyntaxTreeNode, place: Place) -> doc.TableBlock:
        rows: list[tuple[doc.Paragraph, ...]] = []
        header = table.children[0].children[0].children
        for row in (row for section in table.children for row in section.children):
            self._line = row.map[0] if row.map else self._line
            typed = _CELL_END.split(self._masked[self._line].lstrip("> \t").removeprefix("|"))
            if rows and "".join(typed[len(header) :]).strip():
                message = f"this row has more cells than the {len(header)} in the table's header"
                hint = "add a column, or write \\| for a bar inside a cell"
                self._problems.append(Problem(message, self._place(), hint))
            rows.append(tuple(map(self._paragraph, row.children)))
        alignments = tuple(_ALIGNMENTS.get(str(cell.attrs.get("style"))) for cell in header)
        return doc.TableBlock(tuple(rows), alignments, place)

    def _paragraph(self, node: SyntaxTreeNode) -> doc.Paragraph:
        place, figures = self._place(), list[doc.FigureBlock]()
        phrases = _not_empty(self._phrases(node.children[0], False, False, figures))
        return doc.Paragraph(phrases, tuple(figures), place)

    def _phrases(
        self, parent: SyntaxTreeNode, bold: bool, italic: bool, figures: list[doc.FigureBlock]
    ) -> Iterator[doc.Phrase]:
        for node in parent.children:
            if node.type == "text":
                yield from self._text(node.content, bold, italic)
            elif node.type in ("softbreak", "hardbreak"):
                yield doc.Phrase(Span(self._line_end(node), bold, italic), self._place())
                self._line += 1
            elif node.type in ("strong", "em"):
                is_strong = node.type == "strong"
                yield from self._phrases(node, bold or is_strong, italic or not is_strong, figures)
            elif node.type == "link":
                yield from self._phrases(node, bold, italic, figures)
                address = self._as_typed(str(node.attrs["href"]))
                label = self._as_typed("".join(n.content for n in node.walk() if n.token))
                if address[:1] not in "#" and not address.endswith(label or " "):
                    yield doc.Phrase(Span(f" ({address})", bold, italic), self._place())
            elif node.type == "image":
                figures += self._figure(node, figures)
            else:
                is_bold = bold or node.type == "code_inline"
                yield doc.Phrase(Span(self._as_typed(node.content), is_bold, italic), self._place())

    def _line_end(self, node: SyntaxTreeNode) -> str:
        """What a line break prints. A mere wrap gives a space, unless the script has none."""
        if node.type == "hardbreak":
            return "\n"
        return "" if _UNSPACED.match(self._place().source.rstrip()[-1:]) else " "

    def _text(self, text: str, bold: bool, italic: bool) -> Iterator[doc.Phrase]:
        for index, part in enumerate(_HIDDEN.split(text)):
            if index % 2 == 0:
                for at, words in enumerate(_ICON.split(part)):
                    is_icon = at % 2 == 1
                    place = self._place(f":{words}:" if is_icon else "")
                    yield doc.Phrase(Span(words, bold, italic, is_icon), place)
            elif template := self._template(self._hidden[int(part)]):
                yield doc.Phrase(Span("", bold, italic), template.place, template)

    def _template(self, typed: str) -> Template | None:
        try:
            return Template(Scalar(typed.replace("\\|", "|"), self._place(typed)))
        except InputError as mistake:
            self._problems += mistake.problems
            return None

    def _figure(
        self, node: SyntaxTreeNode, figures: list[doc.FigureBlock]
    ) -> list[doc.FigureBlock]:
        source = self._template(self._as_typed(str(node.attrs["src"])))
        caption = _not_empty(self._phrases(node, False, False, figures))
        options = self._as_typed(str(node.attrs.get("title", "")))
        return [doc.FigureBlock(source, caption, options, source.place)] if source else []


def _not_empty(phrases: Iterable[doc.Phrase]) -> tuple[doc.Phrase, ...]:
    return tuple(phrase for phrase in phrases if phrase.span.text or phrase.placeholder)
