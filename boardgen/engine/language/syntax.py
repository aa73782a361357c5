"""Parsing an expression or a `do`, and finding each part of it in the YAML file."""

import ast
import re
import unicodedata
import warnings
from typing import Any, Literal, NamedTuple

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, error
from boardgen.engine.language.spelling import respelled
from boardgen.layout.yaml.tree import Scalar

MOVE = "move"
_HINTS = {
    r"&&|\|\||!(?!=)": "write and, or, not",
    r"[\u2018\u2019\u201c\u201d]": "use straight quotes, as in 'red'",
    r"^\s*=": "leave out the = at the start",
    r"=>|=<|<>|[\u2260\u2264\u2265]": "write >=, <= or !=",
    r"\b\d+d\d": "dice are thrown in a step of their own: roll: {into: dice, count: 2}",
    r"^else$": "for a condition that always holds, write true",
    r"\.(?:from|class|pass|yield|return|in|is|as|with)\b": "write this key in ['...']",
}
_ASSIGNS = re.compile(r"[^=!<>+*/%-]=[^=]")
_TOKEN = re.compile(r"\w+|[^\w\s,)\]}]")
_WORD = re.compile(r"(?:\w|[^\x00-\x7f])+")


class Parsed:
    """The syntax tree of one text. Raises InputError if it is not Python, or is too large."""

    def __init__(self, text: Scalar, mode: Literal["eval", "exec"], is_cell: bool = False) -> None:
        """`is_cell` says that the text is kept under `rules`, and so may come from a spreadsheet.

        A `do` may be spelt like a cell. One that Python can read as it stands is left alone.
        """
        self._is_cell = is_cell
        if len(text) > limits.PLAY_CHARACTERS:
            limit = f"the limit of {limits.PLAY_CHARACTERS:,} characters"
            raise error(f"this is over {limit}", text.place)
        try:
            self._parse(respelled(text) if is_cell else text, mode)
        except InputError:
            if is_cell or mode == "eval":
                raise
            self._parse(respelled(text), mode)

    def _parse(self, text: Scalar, mode: Literal["eval", "exec"]) -> None:
        self.text = text
        # An expression may run over several lines of YAML.
        self._code = (f"({text}\n)" if mode == "eval" else text).replace("\r", "\n")
        self._lines = self._code.split("\n")
        self._added = mode == "eval"
        if mode == "eval" and not text.strip():
            raise error("an expression belongs here", text.place)
        try:
            with warnings.catch_warnings(action="ignore"):
                self.tree: Any = ast.parse(self._code, mode=mode).body  # type: ignore[attr-defined]
        except SyntaxError as cause:
            raise self._syntax_error(cause, mode) from None
        except (RecursionError, MemoryError, ValueError):
            raise self._too_deep() from None
        level = self.tree if mode == "exec" else [self.tree]
        # A token adds at most two levels, so a short text needs no measuring.
        if 2 * len(_TOKEN.findall(text)) >= limits.PLAY_DEPTH - 2:
            for _ in range(limits.PLAY_DEPTH):
                level = [child for node in level for child in ast.iter_child_nodes(node)]
            if level:
                raise self._too_deep()
        if not text.isascii():
            self._restore_spelling()

    def nodes(self) -> list[ast.AST]:
        """Every node of the tree."""
        trees = self.tree if isinstance(self.tree, list) else [self.tree]
        return [node for tree in trees for node in ast.walk(tree)]

    def loop_names(self) -> set[str]:
        """The names after each `for` that is a statement."""
        targets = (node.target for node in self.nodes() if isinstance(node, ast.For))
        return {each.id for t in targets for each in ast.walk(t) if isinstance(each, ast.Name)}

    def _restore_spelling(self) -> None:
        """Python's parser normalises names, which changes some Thai and accented ones."""
        typed = {unicodedata.normalize("NFKC", word): word for word in _WORD.findall(self.text)}
        for node in self.nodes():
            if isinstance(node, ast.Name):
                node.id = typed.get(node.id, node.id)
            elif isinstance(node, ast.Attribute):
                node.attr = typed.get(node.attr, node.attr)

    def _too_deep(self) -> InputError:
        message = f"this is nested deeper than the limit of {limits.PLAY_DEPTH} levels"
        return error(message, self.text.place, "give parts of it names under `define`")

    def _syntax_error(self, cause: SyntaxError, mode: str) -> InputError:
        hint = "check that brackets and quotes are closed, and that nothing is left out"
        if isinstance(cause, IndentationError) or (mode == "exec" and "\n" not in self.text):
            hint = "for several statements, write `do: |` and put each on a line of its own"
        if mode == "exec" and self._is_cell:
            hint = "write statements such as coins += 1, each on a line of its own or between ;"
        if mode == "eval" and _ASSIGNS.search(self.text):
            hint = "to compare two values, write =="
        hint = next((words for sign, words in _HINTS.items() if re.search(sign, self.text)), hint)
        place = self._place(cause.lineno or 1, (cause.offset or 1) - 1)
        return error(f"this cannot be read: {cause.msg.partition('. ')[0]}", place, hint)

    def place_of(self, node: ast.AST) -> Place:
        line: int = getattr(node, "lineno", 1)
        start = self._lines[line - 1].encode()[: getattr(node, "col_offset", 0)]
        return self._place(line, len(start.decode()))

    def text_after(self, node: ast.expr) -> str:
        """The rest of the line on which a node ends."""
        return self._lines[(node.end_lineno or 1) - 1].encode()[node.end_col_offset :].decode()

    def _place(self, line: int, column: int) -> Place:
        above = sum(map(len, self._lines[: line - 1])) + line - 1
        return self.text.place_at(max(0, above + column - self._added))


class MoveStatement(NamedTuple):
    """The parts of `move(card, market, owned)`."""

    item: ast.expr
    source: ast.expr
    target: ast.expr


def move_in(node: ast.AST) -> MoveStatement | None:
    """The parts of a statement that calls `move`. A designer's action may have that name too."""
    match node:
        case ast.Expr(ast.Call(ast.Name(name), [item, source, target], [])) if name == MOVE:
            return MoveStatement(item, source, target)
    return None


def meaning(node: object) -> object:
    """A parsed tree as plain data, the same for any spacing and in any version of Python."""
    if isinstance(node, list):
        return list(map(meaning, node))
    if isinstance(node, ast.Constant):
        return repr(node.value)
    if not isinstance(node, ast.AST):
        return node
    fields = {name: meaning(value) for name, value in ast.iter_fields(node) if name != "ctx"}
    return [type(node).__name__, {name: value for name, value in fields.items() if value}]


def nodes_of(text: str) -> list[ast.AST]:
    """The syntax nodes of a text that can be read as an expression; otherwise none."""
    try:
        return list(ast.walk(Parsed(Scalar(text, Place("")), "eval").tree))
    except InputError:
        return []
